package corpus

import (
	"context"

	"leitfaden/backend/engine"
	"leitfaden/backend/guide"
	"leitfaden/backend/stage/reading"
	"leitfaden/backend/stage/record"
)

const (
	passageBytes         = 12_000
	thoroughPassageBytes = 40_000 // for points alone
)

func readAll() engine.Next { return record.Whole("extract_points", engine.Small) }

// ExtractPoints reads each passage of the corpus, once.
func (s *Stage) ExtractPoints(ctx context.Context, job *engine.Job) error {
	if job.Item == record.All {
		return s.handOutPassages(job)
	}
	var task errand
	if err := job.Decode(&task); err != nil {
		return err
	}
	sheet := reading.Open(job, task.Place)
	if mentions, ok := s.borrowReading(job, sheet.Source, task.Place); ok {
		record.Readings.Put(job, task.Key(), task.join(mentions))
		return nil
	}
	readings, err := s.Researcher.ReadPoints(ctx, sheet.Passage)
	mentions := make([]guide.Mention, len(readings))
	for i, read := range readings {
		mentions[i] = sheet.Mention(read)
	}
	record.Readings.Put(job, task.Key(), task.join(mentions))
	return sheet.Forgive(job, "extract_points", err)
}

func (s *Stage) handOutPassages(job *engine.Job) error {
	corpus, err := s.survey(job)
	if err != nil {
		return err
	}
	size := passageBytes
	if s.Brief.Depth == guide.Thorough {
		size = thoroughPassageBytes
	}
	var ids []string
	for _, document := range corpus {
		ids = append(ids, document.ID)
		for _, task := range s.errands(job, document, size) {
			switch {
			case record.Readings.Has(job, task.Key()):
			case task.settled():
				record.Readings.Put(job, task.Key(), task.Kept)
			default:
				job.Send(engine.Next{Node: "extract_points", Item: task.Key(), Label: task.Label(document.Source), Class: engine.Large, Input: task})
			}
		}
	}
	record.InUse.Put(job, ids)
	job.Send(record.Whole("agree_points", engine.Medium))
	return nil
}
