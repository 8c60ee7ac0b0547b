package inventory

import (
	"sort"
	"sync"

	"leitfaden/backend/guide"
	"leitfaden/backend/stage/reading"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/store"
	"leitfaden/backend/text"
)

// layouts parses a snapshot once, however many gaps lead into it.
type layouts struct {
	mutex      sync.Mutex
	bySnapshot map[string]layout
}

type layout struct {
	blocks  []text.Block
	outline text.Outline
}

func (l *layouts) of(r store.Reader, source guide.Source) layout {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	parsed, found := l.bySnapshot[source.Snapshot]
	if !found {
		snapshot := record.Snapshots.Get(r, source.Snapshot)
		parsed = layout{text.Blocks(snapshot), text.OutlineOf(snapshot)}
		if l.bySnapshot == nil {
			l.bySnapshot = map[string]layout{}
		}
		l.bySnapshot[source.Snapshot] = parsed
	}
	return parsed
}

// placeAround returns the place that reaches so many bytes to either side of a quote.
func (l *layouts) placeAround(r store.Reader, quote guide.Anchor, bytes int) reading.Place {
	source := record.Sources.Get(r, quote.Source)
	excerpt := func(span text.Span) string { return record.Excerpt(r, source, span) }
	return reading.Place{Source: source.ID, Passage: l.of(r, source).around(quote.Span, bytes, excerpt)}
}

// around loads only the blocks in reach.
func (l layout) around(at text.Span, bytes int, excerpt func(text.Span) string) text.Passage {
	first := sort.Search(len(l.blocks), func(i int) bool { return l.blocks[i].End > at.Start-bytes })
	after := sort.Search(len(l.blocks), func(i int) bool { return l.blocks[i].Start >= at.End+bytes })
	near := at
	if first < after {
		near = text.Span{Start: min(at.Start, l.blocks[first].Start), End: max(at.End, l.blocks[after-1].End)}
	}
	return l.outline.Passage(text.Around(excerpt(near), at.Shift(-near.Start), bytes, bytes).Shift(near.Start))
}
