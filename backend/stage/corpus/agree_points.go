package corpus

import (
	"context"
	"maps"
	"slices"
	"strings"

	"leitfaden/backend/engine"
	"leitfaden/backend/guide"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/store"
	"leitfaden/backend/writer"
)

// grouping is the judge's last word, and the mentions that it was about.
type grouping struct {
	Groups []writer.Group
	Judged map[string]bool
}

var (
	lastGrouping = store.NewCell[grouping]("grouping")
	// news says that a point was confirmed since the last round of research began.
	news = store.NewCell[bool]("news")
)

// AgreePoints makes the checklist: the judge groups mentions, and code counts
// their publishers.
func (s *Stage) AgreePoints(ctx context.Context, job *engine.Job) error {
	corpus := record.Corpus(job)
	mentions := withoutFalseQuotes(job, record.Mentions(job, corpus))
	groups, err := s.group(ctx, job, corpus, mentions)
	if err != nil {
		return err
	}
	documents := corpus.ByID()
	points := pointsOf(groups, mentions, documents)
	needed := witnessesNeeded(job, points, documents)
	confirm := func() {
		for i, point := range points {
			if point.Main || len(point.Publishers(documents)) >= needed {
				points[i].Status = guide.Confirmed
			}
		}
	}
	confirm()
	quotes := newQuarry(corpus, s.Brief.Lang)
	if err := s.findWitnesses(ctx, job, points, quotes); err != nil {
		return err
	}
	confirm()
	points = withWanted(points, s.Brief.Wanted, quotes)

	if confirmsMore(points, record.Checklist(job)) {
		news.Put(job, true)
	}
	record.Points.Clear(job)
	for _, point := range points {
		record.Points.Put(job, point.ID, point)
	}
	return nil
}

func withoutFalseQuotes(job *engine.Job, mentions []guide.Mention) []guide.Mention {
	refuted := map[string]bool{}
	for _, finding := range record.Findings.All(job) {
		if finding.Kind == guide.FalseQuote {
			refuted[finding.Item] = true
			record.Settle(job, finding, guide.FindingFixed, "")
		}
	}
	return slices.DeleteFunc(mentions, func(m guide.Mention) bool { return refuted[m.ID] })
}

// group asks the judge, unless there is no mention that it has not seen.
func (s *Stage) group(ctx context.Context, job *engine.Job, corpus guide.Corpus, mentions []guide.Mention) ([]writer.Group, error) {
	last, found := lastGrouping.Find(job)
	if !found {
		last = lastGrouping.Get(job.Previous)
	}
	present, unseen := map[string]bool{}, false
	for _, mention := range mentions {
		present[mention.ID] = true
		unseen = unseen || !last.Judged[mention.ID]
	}
	groups := validGroups(last.Groups, present)
	// The built-in writer picks one of several that say the same, so it has to pick again if one is gone.
	if unseen || s.Brief.Writer == guide.BuiltinWriter && len(present) < len(last.Judged) {
		survey := writer.Survey{Corpus: corpus, Mentions: mentions, Known: groups, Judged: last.Judged, Published: record.Book.IsSet(job.Previous)}
		judged, err := s.Researcher.GroupPoints(ctx, survey)
		if err != nil {
			return nil, err
		}
		groups = validGroups(judged, present)
	}
	lastGrouping.Put(job, grouping{groups, present})
	return groups, nil
}

// validGroups keeps each present mention in the first group that names it.
func validGroups(groups []writer.Group, present map[string]bool) (valid []writer.Group) {
	free := maps.Clone(present)
	for _, group := range groups {
		group.Witnesses = slices.DeleteFunc(slices.Clone(group.Witnesses), func(id string) bool { return !present[id] })
		if group.Mentions = record.Take(group.Mentions, free); len(group.Mentions) > 0 {
			valid = append(valid, group)
		}
	}
	return valid
}

func pointsOf(groups []writer.Group, mentions []guide.Mention, documents map[string]guide.Document) (points []guide.Point) {
	evidence := make(map[string]guide.Anchor, len(mentions))
	for _, mention := range mentions {
		evidence[mention.ID] = mention.Evidence
	}
	for _, group := range groups {
		point := guide.Point{ID: guide.ID("point", group.Mentions[0]), Title: group.Title, Mentions: group.Mentions, Status: guide.Unconfirmed}
		for _, id := range group.Mentions {
			point.Witnesses = append(point.Witnesses, evidence[id])
			point.Main = point.Main || group.Main && documents[evidence[id].Source].Primary
		}
		for _, id := range group.Witnesses {
			point.Witnesses = append(point.Witnesses, evidence[id])
		}
		points = append(points, point)
	}
	return points
}

// witnessesNeeded is two, unless only one publisher speaks of the topic. The
// guide then says so.
func witnessesNeeded(job *engine.Job, points []guide.Point, documents map[string]guide.Document) int {
	var all guide.Point
	for _, point := range points {
		all.Witnesses = append(all.Witnesses, point.Witnesses...)
	}
	if publishers := all.Publishers(documents); len(publishers) == 1 {
		record.Notes.Put(job, string(guide.NoteSinglePublisher), guide.Note{Kind: guide.NoteSinglePublisher, Detail: publishers[0]})
		return 1
	}
	record.Notes.Delete(job, string(guide.NoteSinglePublisher))
	return 2
}

// withWanted puts the points that the user asked for on the checklist. One that
// no source was seen to make starts from the likeliest quotes, as a gap.
func withWanted(points []guide.Point, wanted []string, quotes *quarry) []guide.Point {
	for _, title := range wanted {
		if i := slices.IndexFunc(points, func(p guide.Point) bool { return strings.EqualFold(p.Title, title) }); i >= 0 {
			points[i].Status = guide.Confirmed
			continue
		}
		point := guide.Point{ID: guide.ID("wanted", title), Title: title, Status: guide.Confirmed}
		for _, candidate := range quotes.best(title, 3) {
			point.Witnesses = append(point.Witnesses, candidate.Anchor)
		}
		points = append(points, point)
	}
	return points
}

func confirmsMore(points, before []guide.Point) bool {
	known := map[string]bool{}
	for _, point := range before {
		for _, id := range point.Mentions {
			known[id] = true
		}
	}
	return slices.ContainsFunc(points, func(p guide.Point) bool {
		return p.Status == guide.Confirmed && len(p.Mentions) > 0 && !slices.ContainsFunc(p.Mentions, func(id string) bool { return known[id] })
	})
}
