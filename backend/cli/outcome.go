package cli

import (
	"cmp"
	"context"
	"strconv"
	"strings"

	"leitfaden/backend/guide"
	"leitfaden/backend/library"
	"leitfaden/backend/library/view"
	"leitfaden/backend/text"
)

// follow shows a run until it ends or the user interrupts it, says how it
// ended, and prints the guide's id last.
func (p Program) follow(ctx context.Context, lib *library.Library, id string, asJSON bool) error {
	display := newProgress(p.Stderr)
	unsubscribe := lib.Subscribe(func(view.Event) {
		if s, err := lib.Status(id); err == nil {
			display.show(s)
		}
	})
	_, err := lib.Wait(ctx, id)
	if ctx.Err() != nil {
		err = lib.Pause(id)
	}
	unsubscribe()
	var s view.Status
	if err == nil {
		s, err = lib.Status(id)
	}
	if err != nil {
		p.print("%s", id)
		return err
	}
	display.show(s)
	if s.Status == view.Done {
		p.noteSkipped(lib, id)
	}
	p.note("%s", outcome(s))
	if publication, _ := lib.Publication(id); s.Status == view.Done && publication.On && publication.Error != "" {
		p.note("The push to git failed: %s\nTo repeat it:  leitfaden publish %s", publication.Error, id)
	}
	if asJSON {
		err = p.printJSON(s.Guide)
	} else {
		p.print("%s", id)
	}
	switch s.Status {
	case view.Done:
		return err
	case view.Failed:
		return status(exitError)
	default:
		return status(exitPaused)
	}
}

const skippedShown = 10

// noteSkipped names the sources that the guide does without.
func (p Program) noteSkipped(lib *library.Library, id string) {
	figures, _ := lib.Figures(id, 0) // the guide is done all the same
	for i, source := range figures.Skipped {
		if i == skippedShown {
			p.note("Skipped %d more; the window lists them under Figures.", len(figures.Skipped)-i)
			return
		}
		reason := strings.TrimPrefix(cmp.Or(source.Detail, source.Code), source.Location+": ")
		p.note("Skipped %s: %s", text.OneLine(source.Location), text.OneLine(reason))
	}
}

// outcome says where a guide stands, and which commands lead on.
func outcome(s view.Status) string {
	var out lines
	switch {
	case s.Status == view.Done:
		out.add("Done: %s, %s, %.0f%% of the checklist.", counted(s.Chapters, "chapter"), counted(s.Words, "word"), 100*s.Coverage)
	case s.Status.Active():
		out.add("%s.", capital(string(s.Status)))
	default:
		out.add("%s: %s", capital(strings.ReplaceAll(string(s.Status), "-", " ")), s.Reason.Message)
	}
	if s.Spent.Calls > 0 {
		out.add("Spent: %s.", spending(s.Spent))
	}
	for _, finding := range s.Blocking {
		out.add("  %s  %s: %s", finding.ID, text.OneLine(finding.Subject), text.OneLine(finding.Detail))
	}
	if s.Status != view.Done && s.Published > 0 {
		out.add("Version %d stays readable.", s.Published)
	}
	if s.Status == view.Done {
		out.add("To read it:  leitfaden export %s --format html", s.ID)
	}
	for _, way := range s.Reason.Ways {
		if purpose, command := wayOn(way, s); command != "" {
			out.add("%-28s leitfaden %s", "To "+purpose+":", strings.ReplaceAll(command, "ID", s.ID))
		}
	}
	return out.String()
}

func wayOn(way view.Way, s view.Status) (purpose, command string) {
	otherLang := map[string]string{"de": "en", "en": "de"}[s.Lang]
	ways := map[view.Way][2]string{
		view.Retry:        {"go on", "resume ID"},
		view.RaiseBudget:  {"go on", "resume ID --budget " + strconv.Itoa(max(2*s.Budget, s.Budget+100_000))},
		view.AddSource:    {"add a source", "revise ID --source FILE"},
		view.TakeBack:     {"take a source back", "revise ID --exclude PATH"},
		view.RewordTopic:  {"reword the topic", "revise ID --topic TOPIC"},
		view.ReadDraft:    {"read the draft", "export ID --draft --format html"},
		view.Waive:        {"let a finding pass", "waive ID FINDING --reason TEXT"},
		view.SaveBundle:   {"get a second opinion", "bundle ID --out review.zip"},
		view.KeepLanguage: {"quote in the original", "revise ID --keep-language"},
		view.SwitchLang:   {"use the other language", "revise ID --lang " + otherLang},
		view.UseModel:     {"have a model translate", "revise ID --writer " + guide.ModelWriter + "   (needs MINIMAX_API_KEY or LEITFADEN_MODEL_URL)"},
		view.TryExample:   {"see an example", "example"},

		view.ReviewOutline: {"review the outline", "  (the window)"},
	}
	if way == view.Retry && s.Status == view.Failed {
		return "try again", ways[way][1]
	}
	return ways[way][0], ways[way][1]
}
