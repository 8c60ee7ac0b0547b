package model

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"

	"leitfaden/backend/guide"
	"leitfaden/backend/skill"
	"leitfaden/backend/text"
	"leitfaden/backend/writer"
)

const (
	draftsAReview = 8
	proven        = "[ok]"
)

var (
	warning   = regexp.MustCompile(`(?i)achtung|vorsicht|warn|gefahr|gefährlich|caution|danger`)
	lineMarks = regexp.MustCompile(`(?m)^[ >]*(?:[-*|]|\d{1,2}[.)]) | \|$`)
)

// reviewCase is a draft as a judge sees it.
type reviewCase struct {
	place int
	shown string
}

// Review checks several drafts a call. Code settles the claims that repeat
// their whole quote. At the standard depth, a second reviewer looks only
// at the claims that could harm a reader.
func (w *Writer) Review(ctx context.Context, drafts []writer.Draft, seat int) ([][]writer.Objection, error) {
	secondLook := seat > 0 && w.brief.Depth != guide.Thorough
	var cases []reviewCase
	for i, draft := range drafts {
		shown, open := showDraft(draft, func(claim string, facts []guide.Fact) bool {
			return isQuoted(claim, facts) || secondLook && !isRisky(claim)
		})
		if open > 0 || !secondLook {
			cases = append(cases, reviewCase{i, shown})
		}
	}
	found, err := batch[reviewCase, []writer.Objection]{
		task: "review", seat: seat,
		values: func(cases []reviewCase) skill.Values {
			return skill.Values{"texts": headed("Text", cases, func(c reviewCase) string { return c.shown })}
		},
		parse: func(cases []reviewCase, reply skill.Blocks) ([][]writer.Objection, error) {
			return readVerdicts(reply, cases, readObjections)
		},
		declined: func(reviewCase) [][]writer.Objection {
			return [][]writer.Objection{{{Untrue: true, Detail: "the model's content filter declined to review this text"}}}
		},
	}.askAll(ctx, w, cases, draftsAReview)
	objections := make([][]writer.Objection, len(drafts))
	for i := range found {
		objections[cases[i].place] = found[i]
	}
	return objections, err
}

// isQuoted reports whether a claim repeats the whole quote of its one fact,
// apart from white space, emphasis and the marks of lists and tables.
func isQuoted(claim string, facts []guide.Fact) bool {
	bare := func(s string) string {
		return text.OneLine(strings.NewReplacer("**", "", " | ", ": ").Replace(lineMarks.ReplaceAllString(lean(s), "")))
	}
	return len(facts) == 1 && bare(claim) == bare(facts[0].Quotes())
}

func isRisky(claim string) bool {
	return strings.ContainsAny(claim, "0123456789") || text.Negations(claim) > 0 || warning.MatchString(claim) ||
		strings.Contains(claim, "```") || slices.ContainsFunc(text.CodeIn(claim), isCommand)
}

// isCommand tells code with arguments or options from a mere name or path.
func isCommand(code string) bool { return code[0] == '-' || strings.ContainsAny(code, " =(") }

// showDraft gives a judge the text, and the quotes of the claims that are not
// settled. It withholds the facts, which a model wrote too.
func showDraft(draft writer.Draft, settled func(claim string, facts []guide.Fact) bool) (shown string, open int) {
	facts := factsOf(draft)
	markdown, claims := guide.Unmark(draft.Text)
	var body strings.Builder
	read := 0
	for _, claim := range claims {
		body.WriteString(markdown[read:claim.End])
		if read = claim.End; strings.HasSuffix(claim.Of(markdown), "```") {
			body.WriteString("\n")
		}
		markers := strings.Join(mapped(claim.Facts, guide.Marker), "")
		if settled(guide.SectionLink.ReplaceAllString(claim.Of(markdown), "$1"), marked(markers, facts)) {
			markers = proven
		} else {
			open++
		}
		body.WriteString(markers)
	}
	body.WriteString(markdown[read:])
	shown = text.OneLine(draft.Title) + "\n" + toModel(body.String(), facts, nil) + "\n### Quotes"
	for i, fact := range facts {
		if strings.Contains(body.String(), guide.Marker(fact.ID)) {
			shown += "\n" + footnote(i+1) + conflictNote(draft.Assignment, facts, fact) + "\n" + quoted(fact.Quotes())
		}
	}
	return shown, open
}

func readObjections(_ reviewCase, lines []string) ([]writer.Objection, error) {
	var objections []writer.Objection
	for _, line := range lines {
		word, detail, err := readWord(line, "ok", "untrue", "unclear")
		switch {
		case err != nil:
			return nil, err
		case word == "ok":
		case len(text.Words(detail)) == 0:
			return nil, errors.New("a fault needs the words at fault and a reason")
		default:
			objections = append(objections, writer.Objection{Untrue: word == "untrue", Detail: detail})
		}
	}
	return objections, nil
}

// JudgeRepeats has two judges agree before a sentence counts as a repetition.
// Parallel sentences on different things take no judge.
func (w *Writer) JudgeRepeats(ctx context.Context, echoes []writer.Echo) ([]bool, error) {
	judge := verdicts("repeat-verdict",
		func(echoes []writer.Echo) skill.Values {
			return skill.Values{"pairs": showPairs(echoes, func(e writer.Echo) (string, string) { return e.Earlier, e.Later })}
		}, readYes[writer.Echo])
	judged, err := unanimous(ctx, w, judge, slices.DeleteFunc(slices.Clone(echoes), areParallel), func(repeats bool) bool { return repeats })
	if err != nil {
		return nil, err
	}
	return mapped(echoes, func(echo writer.Echo) (repeats bool) {
		if !areParallel(echo) {
			repeats, judged = judged[0], judged[1:]
		}
		return repeats
	}), nil
}

// areParallel reports whether each sentence has code or a number that the other lacks.
func areParallel(echo writer.Echo) bool {
	earlier, later := guide.SectionLink.ReplaceAllString(echo.Earlier, "$1"), guide.SectionLink.ReplaceAllString(echo.Later, "$1")
	return addsDetail(earlier, later) && addsDetail(later, earlier)
}

func addsDetail(sentence, other string) bool {
	numbers := text.Numbers(other)
	return slices.ContainsFunc(text.CodeIn(sentence), func(code string) bool { return !strings.Contains(other, code) }) ||
		slices.ContainsFunc(text.Numbers(sentence), func(number string) bool { return !slices.Contains(numbers, number) })
}

// BreakTie upholds a finding that the panel may not look at.
func (w *Writer) BreakTie(ctx context.Context, draft writer.Draft, finding guide.Finding) (bool, error) {
	judge := verdicts("tie-break",
		func([]writer.Draft) skill.Values {
			shown, _ := showDraft(draft, func(string, []guide.Fact) bool { return false })
			return skill.Values{"text": shown, "objection": toModel(text.OneLine(finding.Detail), factsOf(draft), nil)}
		}, readYes[writer.Draft])
	judge.declined = func(writer.Draft) []bool { return []bool{true} }
	return majority(ctx, w, judge, draft)
}
