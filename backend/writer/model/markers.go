package model

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"leitfaden/backend/guide"
	"leitfaden/backend/text"
)

// A model meets facts as footnotes, [^1], and earlier sections as links, (#1):
// short, familiar, and harder to mistype than an id.
var (
	footnoteOrLink = regexp.MustCompile("`[^`\n]*`|" + `[ \t]*\[\^(\d[\d,^ ]*)\]|\[([^\[\]\n]*)\]\(#(\d+)\)`)
	afterFence     = regexp.MustCompile("(?m)^([ \t]*```+)[ \t]*(\\[\\^\\d)")
	afterRow       = regexp.MustCompile(`(?m)^(\|.*?)[ \t]*\|[ \t]*((?:\[\^\d+\][ \t]*)+)$`)
	wrappedInFence = regexp.MustCompile("(?s)\\A```(?:markdown|md)\n(.*)\n```\\z")
	titleOrNote    = regexp.MustCompile(`\A#{1,6} .*\n|(?m)^\[\^\d+\]:.*$`)
)

func footnote(n int) string { return fmt.Sprintf("[^%d]", n) }

// toModel writes a draft, or a finding on it, with the numbers that a prompt gives
// its facts and the earlier sections.
func toModel(draft string, facts []guide.Fact, known []guide.Section) string {
	var pairs []string
	for i, fact := range facts {
		pairs = append(pairs, guide.Marker(fact.ID), footnote(i+1))
	}
	for i, section := range known {
		pairs = append(pairs, guide.LinkTo(section.ID), "#"+strconv.Itoa(i+1))
	}
	for i, fact := range facts {
		pairs = append(pairs, fact.ID, footnote(i+1))
	}
	return guide.SectionLink.ReplaceAllString(strings.NewReplacer(pairs...).Replace(draft), "$1")
}

// fromModel is the way back. It fails on a text that marks no fact or an unknown one.
func fromModel(reply string, facts []guide.Fact, known []guide.Section) (string, error) {
	reply = strings.NewReplacer("⟦", "", "⟧", "").Replace(wrappedInFence.ReplaceAllString(reply, "$1"))
	reply = afterRow.ReplaceAllString(afterFence.ReplaceAllString(reply, "$1\n$2"), "$1$2 |")
	var err error
	convert := func(found string) string {
		parts := footnoteOrLink.FindStringSubmatch(found)
		if section, _ := strconv.Atoi(parts[3]); section >= 1 && section <= len(known) {
			return "[" + parts[2] + "](" + guide.LinkTo(known[section-1].ID) + ")"
		} else if parts[1] == "" {
			return cmp.Or(parts[2], found)
		}
		var markers strings.Builder
		for _, n := range numbersIn(parts[1]) {
			if n < 1 || n > len(facts) {
				err = fmt.Errorf("there is no fact %s", footnote(n))
				break
			}
			markers.WriteString(guide.Marker(facts[n-1].ID))
		}
		return markers.String()
	}
	draft := strings.TrimSpace(outsideFences(titleOrNote.ReplaceAllString(reply, ""), func(prose string) string {
		return footnoteOrLink.ReplaceAllStringFunc(prose, convert)
	}))
	if _, claims := guide.Unmark(draft); err == nil && len(claims) == 0 {
		err = errors.New("each claim must be followed by the marker of its fact, such as " + footnote(1))
	}
	return draft, err
}

// outsideFences changes all of a text but its code blocks.
func outsideFences(markdown string, change func(string) string) string {
	var changed strings.Builder
	read := 0
	for _, block := range text.Blocks(markdown) {
		if block.Kind == text.FenceBlock {
			changed.WriteString(change(markdown[read:block.Start]) + block.Of(markdown))
			read = block.End
		}
	}
	return changed.String() + change(markdown[read:])
}

// marked returns those of the facts that a draft marks.
func marked(draft string, facts []guide.Fact) []guide.Fact {
	var used []guide.Fact
	for _, fact := range facts {
		if strings.Contains(draft, guide.Marker(fact.ID)) {
			used = append(used, fact)
		}
	}
	return used
}
