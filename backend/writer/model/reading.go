package model

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"leitfaden/backend/guide"
	"leitfaden/backend/skill"
	"leitfaden/backend/text"
	"leitfaden/backend/writer"
)

// mostCited keeps a careless range from making half a passage one quote.
const mostCited = 12

// A passage has room for one fact in so many bytes, and for a few at least.
const (
	bytesAFact  = 450
	fewestFacts = 10
)

var (
	pointLine = regexp.MustCompile(`^(?:#+|!)[ *]*(!?)\s*(.*)$`)
	factLine  = regexp.MustCompile(`^[-*\[ ]*(` + numberList + `)\]?(?:\s*:\s*(.*))?$`)
)

// ReadPoints reads a passage once.
func (w *Writer) ReadPoints(ctx context.Context, passage writer.Passage) ([]writer.Reading, error) {
	if w.brief.Depth != guide.Thorough {
		return w.read(ctx, "point-extraction", 0, passage, skill.Values{"source": describeSource(passage)})
	}
	readings, err := w.read(ctx, "point-listing", 0, passage, skill.Values{"source": describeSource(passage)})
	for i := range readings {
		readings[i].Facts = nil
	}
	return readings, err
}

// ReadFacts reads a passage closely.
func (w *Writer) ReadFacts(ctx context.Context, passage writer.Passage, reader int) ([]writer.Statement, error) {
	return statements(w.read(ctx, "fact-extraction", reader, passage, skill.Values{"source": describeSource(passage)}))
}

// FillGap reads a passage for one point.
func (w *Writer) FillGap(ctx context.Context, point guide.Point, passage writer.Passage, round int) ([]writer.Statement, error) {
	return statements(w.read(ctx, "gap-extraction", round, passage, skill.Values{"point": text.OneLine(point.Title)}))
}

func statements(readings []writer.Reading, err error) ([]writer.Statement, error) {
	return slices.Concat(mapped(readings, func(r writer.Reading) []writer.Statement { return r.Facts })...), err
}

func describeSource(passage writer.Passage) string {
	description := clip(text.OneLine(strings.Join(slices.Compact(append([]string{passage.Source.Title}, passage.Headings...)), " > ")), 300)
	if passage.Source.Primary {
		return description + "\nThe guide must cover this source, so take the topic broadly, and count every point that a student must know as central."
	}
	return description
}

func (w *Writer) read(ctx context.Context, task string, seat int, passage writer.Passage, values skill.Values) ([]writer.Reading, error) {
	return batch[text.Unit, writer.Reading]{
		task: task, seat: seat,
		values: func(units []text.Unit) skill.Values {
			shown := numberUnits(passage.Text, units)
			all := skill.Values{"passage": shown}
			maps.Copy(all, values)
			if task == "point-extraction" || task == "fact-extraction" {
				all["count"] = strconv.Itoa(max(fewestFacts, len(shown)/bytesAFact))
			}
			return all
		},
		parse: func(units []text.Unit, reply skill.Blocks) ([]writer.Reading, error) {
			return parseReadings(reply, units, task != "point-listing")
		},
	}.ask(ctx, w, text.Units(passage.Text))
}

// numberUnits gives each unit a line and a number. A heading has one too: it may
// be all that names a fact's subject.
func numberUnits(markdown string, units []text.Unit) string {
	return joined(units, "\n", func(n int, unit text.Unit) string {
		if unit.Kind == text.Code {
			return fmt.Sprintf("%d:\n%s", n, unit.Of(markdown))
		}
		return fmt.Sprintf("%d: %s", n, text.OneLine(lean(unit.Of(markdown))))
	})
}

func parseReadings(reply skill.Blocks, units []text.Unit, needsFacts bool) ([]writer.Reading, error) {
	block, err := textOf(reply, "POINTS")
	if err != nil || isNone(block) {
		return nil, err
	}
	var readings []writer.Reading
	for line := range strings.Lines(block) {
		line = strings.TrimSpace(line)
		if point := pointLine.FindStringSubmatch(line); point != nil {
			readings = append(readings, writer.Reading{Title: cleanTitle(point[2]), Main: point[1] != "" || line[0] == '!'})
		} else if fact := factLine.FindStringSubmatch(line); fact != nil && len(readings) > 0 {
			addFact(&readings[len(readings)-1], fact[2], evidence(numbersIn(fact[1]), units))
		}
	}
	readings = slices.DeleteFunc(readings, func(r writer.Reading) bool {
		return r.Title == "" || len(r.Evidence.Spans) == 0 && !needsFacts || len(r.Facts) == 0 && needsFacts
	})
	if len(readings) == 0 {
		return nil, errors.New("each point needs a line with # and its title, then lines that open with the numbers they cite and a colon")
	}
	return readings, nil
}

func addFact(reading *writer.Reading, statement string, cited writer.Evidence) {
	if len(reading.Evidence.Spans) == 0 {
		reading.Evidence = cited
	}
	if len(text.Words(statement)) > 1 { // one word is the format's example, copied
		reading.Facts = append(reading.Facts, writer.Statement{Title: reading.Title, Text: statement, Evidence: cited})
	}
}

// evidence joins cited neighbours into one span. A number that the passage does
// not have makes the whole citation void, and the fact gets a new anchor later.
func evidence(numbers []int, units []text.Unit) writer.Evidence {
	if slices.Min(numbers) < 1 || slices.Max(numbers) > len(units) {
		return writer.Evidence{}
	}
	numbers = numbers[:min(len(numbers), mostCited)]
	slices.Sort(numbers)
	var spans []text.Span
	for i, n := range numbers {
		if i > 0 && numbers[i-1] == n-1 {
			spans[len(spans)-1].End = units[n-1].End
		} else {
			spans = append(spans, units[n-1].Span)
		}
	}
	return writer.Evidence{Spans: spans}
}
