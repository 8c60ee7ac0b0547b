package library

import (
	"slices"
	"strings"

	"leitfaden/backend/fault"
	"leitfaden/backend/guide"
	"leitfaden/backend/library/view"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/stage/structure"
	"leitfaden/backend/store"
)

// Waive lets a finding pass that holds up a run, for a reason that the guide
// will show. The start of the finding's id is enough.
func (l *Library) Waive(id, finding, reason string) error {
	reason, err := typed("reason", reason, maxNote)
	if err != nil {
		return err
	}
	return l.change(id, func(e *entry, records *store.Records) error {
		matches := slices.DeleteFunc(blocking(e, records), func(f guide.Finding) bool { return finding == "" || !strings.HasPrefix(f.ID, finding) })
		if len(matches) == 0 {
			return fault.New(fault.NotFound, "no finding %q holds up the run", finding)
		}
		for _, match := range matches { // several nodes may report the same finding
			if match.ID != matches[0].ID {
				return fault.New(fault.Invalid, "several findings have an id that starts with %q", finding)
			}
			record.Waive(records, match, reason)
		}
		return nil
	})
}

// Outline returns the newest version's outline, and the points left out of it.
func (l *Library) Outline(id string) (view.OutlineReview, error) {
	return look(l, id, func(_ *entry, records *store.Records) (view.OutlineReview, error) {
		review := view.OutlineReview{Chapters: record.Outline.Get(records)}
		for _, point := range record.AllPoints(records) {
			if point.Status == guide.Unconfirmed {
				review.Unconfirmed = append(review.Unconfirmed, point.Title)
			}
		}
		return review, nil
	})
}

// ApproveOutline ends the review with the user's version of the outline, and
// lets the writing begin. With points to take in, their facts are gathered
// first, and the outline comes back for review.
func (l *Library) ApproveOutline(id string, chapters []guide.Chapter, takeIn []string) error {
	return l.start(id, func(e *entry, records *store.Records) error {
		if e.Code != guide.OutlineReview {
			return fault.New(fault.Invalid, "%q has no outline that waits for review", e.Title)
		}
		if err := structure.Approve(records, chapters, e.Lang); err != nil || len(takeIn) == 0 {
			return err
		}
		return l.revise(e, records, view.Revision{Want: takeIn})
	})
}
