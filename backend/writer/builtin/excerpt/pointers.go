package excerpt

import (
	"regexp"
	"strings"

	"leitfaden/backend/text"
)

// What only makes sense on the source's own page.
var (
	layoutPhrases = phrasesOf(`
		this|next|previous|last|following|preceding|later|earlier|other|another|these chapter|chapters|section|sections|module|modules|unit|lesson|lecture|article|tutorial|video|appendix|sidebar|subsection
		this book|textbook|manual|handbook|guide|document|documentation|course|page|faq|post|paper|text|website|site|part|link
		the|this figure|figures|diagram|illustration|screenshot|video|chapter|sidebar|appendix|footnote
		the graph|picture|image|table|photo|plot shows|below|above|illustrates
		see|shown|described|discussed|mentioned|explained|listed|noted|given|seen|outlined|presented|defined|introduced above|below|here
		see|shown|described|discussed|mentioned|explained|noted|outlined earlier|later|previously|next|before
		described|discussed|mentioned|explained|outlined in
		^ see
		see also|chapter|section|figure|table
		see the documentation|description|discussion|section|chapter|manual|reference
		as|was|were previously|already|just mentioned|discussed|described|noted|seen
		as we|you know|saw|learned|discussed|mentioned|noted
		we|you will|ll|shall discuss|explore|cover|examine|return|learn|review|consider|look|focus|describe|talk|start|begin|now|turn
		we have|ve considered|seen|discussed|explored|covered|learned|already|just
		we head|move|return|discuss|discussed|explore|turn|now|next|consider|begin|describe|review|covered
		let s|us
		^ for more|further|additional information|details|detail|info
		for more|further|additional information|details|detail|info $
		for more|further|additional information|details|detail|info on|about|see
		for details $
		for details on|about|see
		^ refer to
		^ new|added in version
		please|also refer|see
		click|available|found here
		for extra|further|additional reading
		dashed|dotted|solid|gestrichelte|gestrichelten line|lines|linie
		x|y axis|achse
		starred|circled|shaded|highlighted corner|area|region|part|line|lines
		left|right|top|bottom panel
		to learn|read more
		watch this|these|the
		as you ve|have|may|will|ll
		learning objectives
		be able to $
		all rights reserved
		adapted from
		creative commons
		diesem|dieses|dieser|nächsten|nächste|vorigen|vorherigen|vorangegangenen|letzten|folgenden|späteren|vorliegenden kapitel|kapitels|kapiteln|abschnitt|abschnitts|abschnitten|artikel|artikels|anhang|video|beitrag
		diesem|dieses|dieser|diese|vorliegenden|unserem buch|buchs|buches|handbuch|handbuchs|dokument|dokuments|anleitung|faq|kurs|webseite
		siehe|vgl|näheres|nachzulesen|abbildung|abb|screenshot|bildschirmfoto|seitenleiste|fussnote|obige|obigen|obiger|obiges|obigem|aforementioned
		weiter|wie|dem|den|der|die|das|von oben
		weiter|wie unten
		oben|unten|zuvor|bereits|vorher|eben|später erwähnt|erwähnte|erwähnten|beschrieben|beschriebene|beschriebenen|genannt|genannte|genannten|gezeigt|gezeigten|gesehen|erläutert|erklärt|aufgeführten|besprochen|angesprochen
		weitere|weiteren|mehr|nähere|ausführliche|detaillierte|weiterführende|zusätzliche|genauere informationen|details|infos|einzelheiten|hinweise
		lesen sie dazu|hierzu|auch|bitte|mehr|dort|in|im
		o g
		nachfolgend sehen
		^ here we
		the previous|preceding principle|principles|example|examples|experiment|study|paragraph|sentence|discussion|model|effect
		^ next we
		list|code|example|output below|above
		^ lesen sie
		we emphasized|emphasised|noted|said|saw|mentioned|learned|introduced earlier|above|before|previously
		im folgenden vorgestellt|beschrieben|erläutert|erklärt
		^ informationen|details|information und|über|zu|zur|zum|about|on
		hier gezeigte|gezeigten|beschriebene|beschriebenen|vorgestellte|vorgestellten
		folgenden informationen
		informationen|details|einzelheiten dazu|hierzu|darüber|finden
		gehen|stellen|zeigen|besprechen|beleuchten|betrachten|schauen|erklären|widmen wir
		lassen sie uns
		wir wollen jetzt|nun|uns
		im kasten|buch
		alle rechte vorbehalten`)
	numberedPlace = regexp.MustCompile(`(?i)\b(?:abschnitt|tabelle|abbildung|beispiel|anhang|kapitel|seite|listing|section|table|figure|fig\.|example|appendix|chapter|page|box|exercise)s?[\s\x{a0}]+(?:\d|(?-i:[A-Z]\b))`)
	numberedStep  = regexp.MustCompile(`\b(?:in|im|aus|from) (?:Schritt|Fall|[Ss]tep|[Cc]ase) ?\d|\b(?:Zeilen?|Feld|[Ll]ines?) \d`)
	// What is left where a link, a formula or a picture was.
	hole = regexp.MustCompile(`\b(?:in|see|at|of|unter|auf) [.,)](?:\s|$)|\b(?:in|see) \d\d?\.\d\d?[.,)](?:\s|$)|(?:^|\s)\(\s*\)|\{[:#{%]|\\\\[(\[a-z]|©|→ *https?:|^\W*https?://|\b(?:above|below)[.,:)]|\b[Tt]he above\b`)
	// An author who speaks of himself is a stranger in a guide.
	firstPerson = regexp.MustCompile(`(?:^|[ (])(?:I (?:[a-z]+)|I['’](?:m|ve|ll|d)|[Ii]ch|[Mm]y|[Mm]eine[mnr]?) `)
	quotation   = regexp.MustCompile(`"[^"]*"|“[^”]*”|„[^“]*“|»[^«]*«`)
	exercise    = phrasesOf(`
		^ memorize|memorise|discuss|explain|describe|identify
		^ try|watch|view|visit|read|look|write|answer the|this|these|an|it|over|at|down
		^ try to remember|answer|guess|think
		^ compare and contrast
		^ now try|read|look|write
		^ think about|back
		have|ask a partner|friend|classmate
		^ take a look|moment|minute
		^ schauen|probieren|überlegen|diskutieren|erklären|beschreiben|besuchen sie`)
)

// pointsAway reports whether a text refers to the page, book or site that it stands in.
func pointsAway(markdown string) bool {
	prose := text.WithoutCode(markdown)
	words := text.Words(prose)
	return layoutPhrases.in(words) || strings.ContainsAny(prose, "0123456789") && numberedPlace.MatchString(markdown) || hole.MatchString(prose)
}

func quotable(sentence string) bool {
	return !pointsAway(sentence) && !numberedStep.MatchString(sentence) && !exercise.in(text.Words(text.WithoutCode(sentence))) &&
		!firstPerson.MatchString(quotation.ReplaceAllString(sentence, ""))
}

// complete reports whether a paragraph ends as prose does, unlike a label or a menu entry.
func complete(sentence string, beforeStructure bool) bool {
	bare := strings.TrimRight(sentence, `"'*_)]”“’»«`)
	return bare != "" && strings.ContainsAny(bare[len(bare)-1:], ".!?:") || beforeStructure && (Length(sentence) >= shortestLine || definite.in(text.Words(sentence))) || Length(sentence) >= shortestProse/2
}

// isFragment reports whether a paragraph starts in the middle of a sentence, as after a lost page.
func isFragment(sentence string) bool {
	first, _, more := strings.Cut(sentence, " ")
	return startsLower(first) && (!more || text.IsStopWord(first, ""))
}

var caption = regexp.MustCompile(`^\*{1,3}[^*].*\*$|^\W*(?:Abbildung|Abb\.|Tabelle|Beispiel|Listing|Figure|Fig\.|Table|Example)[\s\x{a0}]+\d+(?:[.-]\d+)*[.:]?\**[\s\x{a0}]+\**\p{Lu}`)

func isCaption(paragraph string) bool {
	if strings.HasSuffix(paragraph, "?") && Length(paragraph) < shortestProse/2 && !strings.Contains(paragraph, ". ") {
		return true
	}
	return caption.MatchString(paragraph) && (paragraph[len(paragraph)-1] != '*' || Length(paragraph) < shortestProse)
}

var (
	aside = regexp.MustCompile("`[^`\n]*`| \\((?:[^()\n]|\\([^()\n]*\\))*\\)| ?\\\\?\\[[^\\[\\]\n]{1,60}\\]")
	// A name and a year, a bare figure number, a footnote or a bibliography key.
	citation    = regexp.MustCompile(`^ \((?:[^()]*\pL[.,]* )(?:(?:1[6-9]|20)\d\d[a-z]?|n\.d\.|in press)(?:[,;/][^()]*)?\)$|^ \((?:\d+\.\d+|pp?\. [\d–-]+)\)$|^ ?\\?\[(?:[\d,– ]+|\^\w+|citation needed)\\?\]$|^ \\?\[\p{Lu}[\pL\d-]+\\?\]$`)
	wikiHeading = regexp.MustCompile(`^=+[^=\n]{1,80}=+ `)
	// English can do without such a clause.
	pointingClause = regexp.MustCompile(`^As (?:(?:you|we) (?:can |have |will )?)?(?:can be )?(?:see|seen|saw|shown|illustrated|depicted|discussed|mentioned|noted|described)(?: in (?:Figure|Table|Section|Chapter)[ \x{a0}][\d.]*\d| above| below| earlier| before| previously)?, `)
	pointer        = regexp.MustCompile(`(?i)^ \((?:see|cf\.|s\.) `)
)

// withoutAsides drops what stands in brackets only to point to another page or work.
func withoutAsides(markdown string) string {
	if strings.HasPrefix(markdown, "=") {
		markdown = wikiHeading.ReplaceAllString(markdown, "")
	}
	if strings.HasPrefix(markdown, "As ") {
		markdown = Capitalised(pointingClause.ReplaceAllString(markdown, ""))
	}
	if !strings.ContainsAny(markdown, "([") {
		return markdown
	}
	var kept strings.Builder
	read := 0
	for _, block := range text.Blocks(markdown) {
		if block.Kind == text.FenceBlock {
			continue
		}
		kept.WriteString(markdown[read:block.Start])
		kept.WriteString(aside.ReplaceAllStringFunc(block.Of(markdown), func(s string) string {
			if s[0] != '`' && (citation.MatchString(s) && strings.ToLower(s) != s || isBare(s) || pointer.MatchString(s) || pointsAway(s)) {
				return ""
			}
			return s
		}))
		read = block.End
	}
	return kept.String() + markdown[read:]
}

func isBare(aside string) bool {
	return citation.MatchString(aside) && !strings.Contains(strings.TrimSpace(aside), " ")
}
