package webpage

import (
	"regexp"
	"slices"
	"strings"

	"leitfaden/backend/extract/prose"
)

// Headings below which the article is over.
var afterword = regexp.MustCompile(`(?i)^(\d+ |keine |ein |no |one )?(comments?|kommentare?|responses?|antworten|replies|thoughts|gedanken)( (zu|on|to) .*)?\W*$|` +
	`^(leave a (reply|comment)|(schreibe?|hinterlasse?)n? (sie )?eine?n? (kommentar|antwort)|kommentar (schreiben|verfassen|hinterlassen)|` +
	`(related|similar|more|recent|popular|latest) (posts|articles|stories|news)|(ähnliche|verwandte|weitere|neueste) (artikel|beiträge|nachrichten|meldungen|themen|news)|` +
	`you (may|might) also|das könnte (sie|dich|ihnen|dir|euch)|auch interessant|mehr zum thema|lesen sie auch|about the author|über den autor|share this|teilen mit)`)

// withoutAfterword cuts the blocks off at a heading, late in the text, that
// announces comments or other articles.
func withoutAfterword(blocks []prose.Block) []prose.Block {
	total, read := 0, 0
	for _, block := range blocks {
		total += len(block.Text.String())
	}
	for i, block := range blocks {
		text := block.Text.String()
		if len(text) < 150 && (block.Kind == prose.Heading && read > 500 || read > total*3/4) && afterword.MatchString(block.Text.Line()) &&
			(read > total*2/3 || strings.Contains(strings.ToLower(text), "omment")) {
			return blocks[:i]
		}
		read += len(text)
	}
	return blocks
}

// withoutEchoes keeps one of the copies that a page holds of a paragraph, for
// screens of different sizes or as its lead.
func withoutEchoes(blocks []prose.Block) []prose.Block {
	seen := map[string]bool{}
	return slices.DeleteFunc(blocks, func(block prose.Block) bool {
		if block.Kind != prose.Paragraph {
			return false
		}
		text := block.Text.Line()
		echo := seen[text] && len(text) > 2*shortestProse
		seen[text] = true
		return echo
	})
}
