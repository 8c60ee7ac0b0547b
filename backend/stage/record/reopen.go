package record

import "strings"

// Reopen forgets that the guide does without a point, so that the next version
// looks for its facts again.
func Reopen(job Job, title string) {
	for _, point := range Points.All(job) {
		if strings.EqualFold(point.Title, title) && Selections.Get(job, point.ID).Waiver != "" {
			Selections.Delete(job, point.ID)
		}
	}
}
