package library

import (
	"bytes"

	"leitfaden/backend/engine"
	"leitfaden/backend/export"
	"leitfaden/backend/fault"
	"leitfaden/backend/guide"
	"leitfaden/backend/stage/record"
)

// ExportName suggests a file name that is valid on every system.
func (l *Library) ExportName(id, format string) (string, error) {
	f, err := export.ParseFormat(format)
	if err != nil {
		return "", err
	}
	e, err := l.entry(id)
	return export.FileName(e.Title, f), err
}

// Export writes a version to a file, whole or not at all.
func (l *Library) Export(id string, version int, format, path string, replace bool) error {
	data, err := l.exported(id, version, format)
	if err != nil {
		return err
	}
	return export.SaveBytes(path, replace, data)
}

func (l *Library) exported(id string, version int, format string) ([]byte, error) {
	f, err := export.ParseFormat(format)
	if err != nil {
		return nil, err
	}
	var whole export.Guide
	_, err = lookAt(l, id, version, func(v volume) (struct{}, error) {
		usage := engine.StatusOf(v.Records).Usage
		whole = export.Guide{Book: v.book(), Usage: guide.Usage{Calls: usage.Calls, InputTokens: usage.InputTokens, OutputTokens: usage.OutputTokens}}
		if len(whole.Chapters) == 0 {
			return struct{}{}, fault.New(Unfinished, "nothing of %q has been written yet", v.entry.Title)
		}
		for _, source := range whole.Sources {
			if f == export.JSON {
				whole.Snapshots = append(whole.Snapshots, record.Snapshots.Get(v.Records, source.Snapshot))
			}
		}
		return struct{}{}, nil
	})
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	err = export.Write(&file, f, whole)
	return file.Bytes(), err
}
