package cli

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"golang.org/x/term"

	"leitfaden/backend/library/view"
	"leitfaden/backend/text"
)

// progress shows a run: redrawn in place on a terminal, as plain lines in a pipe.
type progress struct {
	out   io.Writer
	width int // 0 in a pipe

	drawn int               // lines on the terminal
	said  map[string]string // the last line of each stage in a pipe
	last  time.Time
}

// quietFor is the least time between two lines on the same stage in a pipe.
const quietFor = 10 * time.Second

func newProgress(out io.Writer) *progress {
	p := &progress{out: out, said: map[string]string{}}
	if file, ok := out.(*os.File); ok && os.Getenv("TERM") != "dumb" && understandsEscapes(file) {
		p.width, _, _ = term.GetSize(int(file.Fd()))
	}
	return p
}

// stageProgress sums up the nodes of a stage.
type stageProgress struct {
	name        string
	done, total int
	round       int
	passed      bool
	busy        []string
}

func stagesOf(s view.Status) (stages []stageProgress) {
	for index, name := range s.Stages {
		stage := stageProgress{name: name, passed: s.Status == view.Done || index < slices.Index(s.Stages, s.Stage)}
		for _, node := range s.Nodes {
			if node.Stage != name {
				continue
			}
			stage.done, stage.total = stage.done+node.Done, stage.total+node.Open+node.Running+node.Done+node.Failed
			stage.round = max(stage.round, node.Round)
			if node.Running > 0 {
				stage.busy = append(stage.busy, node.ID)
			}
		}
		stages = append(stages, stage)
	}
	return stages
}

func (s stageProgress) String() string {
	if s.passed {
		rounds := ""
		if s.round > 1 {
			rounds = " in " + counted(s.round, "round")
		}
		return fmt.Sprintf("%-10s done, %s%s", s.name, counted(s.total, "task"), rounds)
	}
	if s.total == 0 {
		return s.name
	}
	return strings.TrimSpace(fmt.Sprintf("%-10s %d of %d tasks  %s", s.name, s.done, s.total, strings.Join(s.busy, ", ")))
}

func (p *progress) show(s view.Status) {
	if p.width > 0 {
		p.redraw(s)
		return
	}
	for _, stage := range stagesOf(s) {
		line, said := stage.String(), p.said[stage.name]
		if stage.total > 0 && line != said && (said == "" || stage.passed || time.Since(p.last) > quietFor) {
			_, _ = fmt.Fprintln(p.out, line)
			p.said[stage.name], p.last = line, time.Now()
		}
	}
}

func (p *progress) redraw(s view.Status) {
	var rows []string
	for _, stage := range stagesOf(s) {
		mark := "·"
		if stage.passed {
			mark = "✓"
		} else if stage.name == s.Stage {
			mark = "▸"
		}
		rows = append(rows, mark+" "+stage.String())
	}
	if s.Status.Active() && s.Spent.Calls > 0 {
		rows = append(rows, "  "+spending(s.Spent))
	}
	for i, row := range rows {
		rows[i] = text.Shorten(row, p.width-1) // a row that wraps would spoil the count
	}
	const up, eraseBelow = "\x1b[A", "\x1b[J"
	_, _ = fmt.Fprintln(p.out, "\r"+strings.Repeat(up, p.drawn)+eraseBelow+strings.Join(rows, "\n"))
	p.drawn = len(rows)
}
