package prose

import (
	"regexp"
	"strconv"
	"strings"
)

const bullets = "•●○◦▪■□‣⁃∙·▶►▸➢➤✓"

var (
	noteLabel        = regexp.MustCompile(`(?i)^(note|tip|important|warning|caution|attention|hinweis|anmerkung|tipp|wichtig|warnung|achtung|vorsicht)$`)
	sequel           = regexp.MustCompile(`(?i)\s*[(\[](\d{1,2}( ?/ ?\d{1,2})?|cont(\.|['’]d\.?|inued)?|forts(\.|etzung))[)\]]$`)
	itemMarker       = regexp.MustCompile(`^\s*(?:[` + bullets + `]\s*|[-–*+]\s+|\(?(\d{1,2})[.)]\s+)`)
	dateStart        = regexp.MustCompile(`^\s*\d+\.\s+(Januar|Februar|März|April|Mai|Juni|Juli|August|September|Oktober|November|Dezember|Jahrhundert)\b`)
	sectionNumber    = regexp.MustCompile(`^(?:(?:Kapitel|Chapter|Anhang|Appendix|Teil|Part) (?:\d+|[A-Z]|[IVX]+)\b[.:]?|((?:\d{1,2}|[A-Z])(?:\.\d{1,2})+|\d{1,2})\.?)\s+\S`)
	contentsTitle    = regexp.MustCompile(`(?i)^((table of )?contents|inhalt(sverzeichnis|sübersicht)?|on this page|auf dieser seite):?$`)
	figureCaption    = regexp.MustCompile(`^(Abbildung|Abb\.|Bild|Figure|Fig\.) ?[\dA-Z]+([.-]\d+)*(:|\. | [–—|] )`)
	placeholderTitle = regexp.MustCompile(`(?i)^(microsoft (word|powerpoint) -|untitled|unbenannt|powerpoint.pr|word document$|(folie|slide|do[ck]ument) ?\d*$)|\.(docx?|pptx?|pdf|dvi|tex|indd|odt|html?)$`)

	monoFont   = regexp.MustCompile(`(?i)mono([^t]|$)|courier|consol|menlo|monaco|typewriter|nimbusmon|cursor|(source|fira|cascadia) ?code|cm(sl|i)?tt|sftt|(t1?|tc)xb?tt|ectt`)
	boldFont   = regexp.MustCompile(`(?i)bold|black|heavy|demi|-medi(ital)?$|cm(ss)?bx|sf[bs]x`)
	italicFont = regexp.MustCompile(`(?i)ital|oblique|-(bold)?it$|cmti|cmsl\d|sfti`)
)

// ItemMarker reads the bullet or number that opens a typed list item. The
// length is 0 if there is none.
func ItemMarker(line string) (length, number int) {
	line = line[:min(len(line), 60)]
	match := itemMarker.FindStringSubmatch(line)
	if match == nil || dateStart.MatchString(line) {
		return 0, 0
	}
	number, _ = strconv.Atoi(match[1])
	return len(match[0]), number
}

// IsBullet reports whether r opens an item wherever it stands, unlike a dash.
func IsBullet(r rune) bool { return strings.ContainsRune(bullets, r) }

// IsNoteLabel reports whether line is the title of a boxed note or warning.
func IsNoteLabel(line string) bool { return len(line) < 12 && noteLabel.MatchString(line) }

// SlideSubject returns a slide's title without a mark such as "(2/3)" or "(cont.)".
func SlideSubject(title string) string { return sequel.ReplaceAllString(title, "") }

// SectionDepth returns 3 for "1.2.3 Title", 1 for "Chapter 1. Title", and 0
// for a line without a section number.
func SectionDepth(line string) int {
	match := sectionNumber.FindStringSubmatch(line)
	if match == nil {
		return 0
	}
	return strings.Count(match[1], ".") + 1
}

// IsContentsTitle reports whether line heads a table of contents.
func IsContentsTitle(line string) bool { return len(line) < 30 && contentsTitle.MatchString(line) }

// IsFigureCaption reports whether line opens the caption of a picture.
func IsFigureCaption(line string) bool { return figureCaption.MatchString(line) }

// IsPlaceholderTitle recognises what programs write when the author gave no title.
func IsPlaceholderTitle(title string) bool { return placeholderTitle.MatchString(title) }

// FontStyle returns the style that a font's name tells.
func FontStyle(name string) (style Style) {
	if monoFont.MatchString(name) {
		style |= Mono
	}
	if boldFont.MatchString(name) {
		style |= Bold
	}
	if italicFont.MatchString(name) {
		style |= Italic
	}
	return style
}
