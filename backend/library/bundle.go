package library

import (
	"archive/zip"
	"encoding/json"
	"io"
	"maps"
	"slices"
	"strings"

	"leitfaden/backend/engine"
	"leitfaden/backend/export"
	"leitfaden/backend/library/view"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/store"
)

// SaveBundle writes what a second opinion needs to a ZIP file: the findings,
// every attempt with its prompts and replies, the draft, the pipeline and the skills.
func (l *Library) SaveBundle(id, path string, replace bool) error {
	files, err := look(l, id, l.bundle)
	if err != nil {
		return err
	}
	return export.SavePrivate(path, replace, func(w io.Writer) error {
		archive := zip.NewWriter(w)
		for _, name := range slices.Sorted(maps.Keys(files)) {
			file, err := archive.Create(name)
			if err != nil {
				return err
			}
			if _, err := io.WriteString(file, files[name]); err != nil {
				return err
			}
		}
		return archive.Close()
	})
}

func (l *Library) bundle(e *entry, records *store.Records) (map[string]string, error) {
	type history struct {
		Task     engine.Task    `json:"task"`
		Attempts []view.Attempt `json:"attempts"`
	}
	status := statusOf(e, records, l.prices())
	data := map[string]any{"status.json": status, "findings.json": record.Findings.All(records), "ledger.json": engine.Ledger(records)}
	for _, node := range status.Nodes {
		var tasks []history
		for _, task := range engine.TasksOf(records, node.ID) {
			tasks = append(tasks, history{task, attemptsOf(records, task.ID, l.prices())})
		}
		if len(tasks) > 0 {
			data["attempts/"+node.ID+".json"] = tasks
		}
	}
	files := recipesOf(records)
	for name, value := range data {
		encoded, err := json.MarshalIndent(value, "", " ")
		if err != nil {
			return nil, err
		}
		files[name] = string(encoded)
	}
	if !e.Drafted {
		return files, nil
	}
	var draft strings.Builder
	err := export.Write(&draft, export.Markdown, export.Guide{Book: volume{records, e, e.Version}.book()})
	files["draft.md"] = draft.String()
	return files, err
}
