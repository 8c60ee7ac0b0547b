package writing

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"leitfaden/backend/engine"
	"leitfaden/backend/fault"
	"leitfaden/backend/guide"
	"leitfaden/backend/stage/reading"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/text"
	"leitfaden/backend/writer"
)

const (
	maxSectionWords = 240
	lengthTolerance = 1.25
	maxColumns      = 4
)

var (
	// A pointer into a source's layout, which leads nowhere in the guide.
	layoutPointer = regexp.MustCompile(`(?i)\b(?:Abschnitt|Abbildung|Tabelle|Kapitel|Anhang|Section|Figure|Table|Chapter|Appendix) \d+`)
	// A link to the web, with its address.
	webLink = regexp.MustCompile(`(?:\]\(|<)(https?://[^\s<>()]+)`)
)

// Lint finds the defects of a text that code can see.
func (s *Stage) Lint(_ context.Context, job *engine.Job) error {
	p := pieceAt(job, job.Item)
	l := linter{Draft: s.draft(job, p)}
	l.markdown, l.claims = guide.Unmark(p.Text)
	l.checkMarkers()
	l.checkBacking()
	l.checkLinks(func(target string) bool {
		plan, found := record.Plans.Find(job, target)
		return found && !plan.Takeaways && plan.Position < p.Position
	})
	// Quotations are what they are: only a text in the author's own words can be reworded.
	if s.Brief.Writer == guide.ModelWriter {
		l.checkParagraphs()
		l.checkAddresses()
		l.checkWording(s.Brief.Lang)
	}
	for i := range l.findings {
		l.findings[i] = p.finding("lint", l.findings[i])
	}
	record.Reconcile(job, slices.DeleteFunc(p.defects(job), func(f guide.Finding) bool { return f.Node != "lint" }), l.findings)
	p.Linted = p.TextID()
	record.Drafts.Put(job, p.ID, p.Draft)
	job.Send(record.Whole("review", engine.Small))
	return nil
}

type linter struct {
	writer.Draft
	markdown string
	claims   []guide.Claim
	findings []guide.Finding
}

func (l *linter) flag(kind fault.Code, severity guide.Severity, format string, args ...any) {
	l.findings = append(l.findings, guide.Finding{Kind: kind, Severity: severity, Detail: fmt.Sprintf(format, args...)})
}

func (l *linter) checkMarkers() {
	marked := record.Set(guide.MarkedFacts(l.Text))
	for _, fact := range l.Facts {
		if !marked[fact.ID] && !l.Takeaways {
			l.flag(guide.MissingMarker, guide.Blocking, "no claim states and marks the fact %q", excerpt(fact.Text))
		}
		delete(marked, fact.ID)
	}
	for _, claim := range l.claims {
		if slices.ContainsFunc(claim.Facts, func(id string) bool { return marked[id] }) {
			l.flag(guide.ForeignMarker, guide.Blocking, "%q marks a fact that does not belong here", excerpt(claim.Of(l.markdown)))
		}
	}
}

// checkBacking holds each claim's numbers against its own quotes, and its code
// against all of the section's.
func (l *linter) checkBacking() {
	quotes := map[string]string{}
	var all strings.Builder
	for _, fact := range l.Facts {
		held := slices.Concat(fact.Headings, []string{l.Publishers[fact.Source], l.Context[fact.ID]})
		for _, anchor := range fact.Anchors {
			held = append(held, anchor.Quote)
		}
		quotes[fact.ID] = strings.Join(held, "\n\n") + "\n\n"
		all.WriteString(quotes[fact.ID])
	}
	end := 0
	for _, claim := range l.claims {
		said, own := guide.SectionLink.ReplaceAllString(claim.Of(l.markdown), ""), ""
		for _, id := range claim.Facts {
			own += quotes[id]
		}
		for _, number := range reading.LooseNumbers(said, own) {
			l.flag(guide.Unbacked, guide.Blocking, "the number %s is in no quote of the claim %q", number, excerpt(said))
		}
		end = claim.End
	}
	for _, code := range reading.LooseCode(guide.SectionLink.ReplaceAllString(l.markdown, ""), all.String()) {
		l.flag(guide.Unbacked, guide.Blocking, "the code `%s` is in no quote", code)
	}
	if rest := l.markdown[end:]; len(text.Words(rest)) > 0 && !guide.SectionLink.MatchString(rest) {
		l.flag(guide.Unbacked, guide.Blocking, "no marker follows %q", excerpt(rest))
	}
}

// checkParagraphs finds a paragraph that borrows the marker of the next one.
// Only a lead-in may, or the explanation of a list, table or code block.
func (l *linter) checkParagraphs() {
	for _, claim := range l.claims {
		said := claim.Of(l.markdown)
		units := text.Units(said)
		for i := 1; i < len(units); i++ {
			last, next := units[i-1], units[i]
			sentence := last.Of(said)
			if last.Kind == text.Sentence && next.Kind == text.Sentence && last.Block != next.Block &&
				strings.HasSuffix(sentence, ".") && len(text.Words(sentence)) > 3 && !guide.SectionLink.MatchString(sentence) {
				l.flag(guide.Unbacked, guide.Blocking, "no marker follows %q", excerpt(sentence))
			}
		}
	}
}

func (l *linter) checkLinks(isEarlier func(section string) bool) {
	for _, link := range guide.SectionLink.FindAllStringSubmatch(l.markdown, -1) {
		if !isEarlier(link[2]) {
			l.flag(guide.BadLink, guide.Blocking, "the link %q does not lead to an earlier section", link[1])
		}
	}
}

func (l *linter) checkAddresses() {
	for _, link := range webLink.FindAllStringSubmatch(l.markdown, -1) {
		if !slices.ContainsFunc(l.Facts, func(f guide.Fact) bool { return strings.Contains(f.Quotes(), link[1]) }) {
			l.flag(guide.Unbacked, guide.Blocking, "the address %s is in no quote", link[1])
		}
	}
}

func (l *linter) checkWording(lang string) {
	words, factWords := 0, 0
	for _, unit := range text.Units(l.markdown) {
		said := unit.Of(l.markdown)
		switch {
		case unit.Kind == text.Code:
			continue
		case unit.Kind == text.Heading:
			l.flag(guide.BadStyle, guide.Style, "a section has no headings of its own: %q", said)
		case unit.Kind == text.Row && strings.Count(said, "|")-strings.Count(said, `\|`) > maxColumns+1:
			l.flag(guide.BadStyle, guide.Style, "a table has at most %d columns", maxColumns)
		}
		if pointer := layoutPointer.FindString(said); pointer != "" {
			l.flag(guide.BadStyle, guide.Style, "%q points into a source's layout", pointer)
		}
		words += len(text.Words(guide.SectionLink.ReplaceAllString(said, "$1")))
	}
	for _, fact := range l.Facts {
		factWords += len(text.Words(fact.Text))
	}
	if limit := max(maxSectionWords, factWords); float64(words) > lengthTolerance*float64(limit) {
		l.flag(guide.TooLong, guide.Style, "the text has %d words; %d are enough", words, limit)
	}
	if found := text.Language(l.markdown); found != "" && found != lang {
		l.flag(guide.WrongLanguage, guide.Blocking, "the text is in %q, the guide in %q", found, lang)
	}
}

// excerpt shortens a text to what identifies it in a finding.
func excerpt(s string) string {
	const most = 24
	words := strings.Fields(s)
	if len(words) > most {
		words = append(words[:most], "…")
	}
	return strings.Join(words, " ")
}
