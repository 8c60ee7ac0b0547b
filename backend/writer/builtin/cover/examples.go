package cover

import (
	"regexp"
	"strings"

	"leitfaden/backend/writer/builtin/excerpt"
)

// linkExamples ties what speaks of a piece of code to that code, and bars it if the code cannot be quoted.
func linkExamples(pool []candidate) {
	for i := range pool {
		c := &pool[i]
		ahead, behind := excerpt.Examples(c.text)
		if ahead {
			c.backReferences++
			if last := i + reachOf(pool, i, 1); !pool[last].showsCode() && pool[last].Evidence.End < c.part.End {
				c.state = barred
			}
		}
		if behind && c.part.HasCode {
			if first := i - reachOf(pool, i, -1); first < i && pool[first].showsCode() {
				c.recalls = append(c.recalls, first)
			} else {
				c.state = barred
			}
		}
	}
}

// reachOf counts the steps from a candidate to the nearest code in one direction, or to where the text breaks off.
func reachOf(pool []candidate, from, direction int) (steps int) {
	const farthest = 6
	for at := from; steps < farthest && (at == from || !pool[at].showsCode()); at += direction {
		if later := max(at, at+direction); later == len(pool) || !pool[later].adjoins {
			break
		}
		steps++
	}
	return steps
}

func (c *candidate) showsCode() bool { return strings.Contains(c.text, "```") }

// An entry for a function, or for a command whose syntax follows.
var signatureEntry = regexp.MustCompile("(?m)^ *- \\*\\*`(?:[^`\n]*\\(|.*:\n\n```)")

// describesEntry reports whether prose goes on about a function that a list further up in its part describes.
func (c *candidate) describesEntry() bool {
	const farthest = 4000 // bytes
	return c.form == excerpt.Prose && signatureEntry.MatchString(c.part.Document.Text[max(c.part.Start, c.Evidence.Start-farthest):c.Evidence.Start])
}

var listAhead = regexp.MustCompile(`^\n\n(?:- |1\. )\p{Ll}`)

// runsOn reports whether a candidate's last sentence goes on in the list after it.
func (c *candidate) runsOn() bool {
	return c.form == excerpt.Prose && !c.showsCode() && !strings.ContainsAny(c.text[len(c.text)-1:], ".!?") &&
		listAhead.MatchString(c.part.Document.Text[c.Evidence.End:])
}
