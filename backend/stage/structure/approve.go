package structure

import (
	"slices"

	"leitfaden/backend/fault"
	"leitfaden/backend/guide"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/store"
)

var approved = store.NewCell[bool]("outline-approved")

var droppedReason = map[string]string{"de": "bei der Durchsicht der Gliederung gestrichen", "en": "dropped in the review of the outline"}

// Approve ends the review of the outline with the user's version of it: renamed,
// reordered, or with parts dropped. Points that lose all their facts are waived.
func Approve(job record.Job, edited guide.Outline, lang string) error {
	outline, _ := adopt(edited, record.Outline.Get(job).Sections())
	if len(outline) == 0 {
		return fault.New(fault.Invalid, "the outline needs at least one section")
	}
	kept := record.Set(outline.Facts())
	dropped := func(fact string) bool { return !kept[fact] }
	for point, selection := range record.Selections.Map(job) {
		if !slices.ContainsFunc(selection.Kept, dropped) {
			continue
		}
		if selection.Kept = slices.DeleteFunc(selection.Kept, dropped); len(selection.Kept) == 0 {
			selection.Waiver = droppedReason[lang]
		}
		record.Selections.Put(job, point, selection)
		ownFacts.Put(job, point, slices.DeleteFunc(ownFacts.Get(job, point), dropped))
	}
	record.Outline.Put(job, named(outline, lang))
	approved.Put(job, true)
	return nil
}
