package outline

import (
	"cmp"
	"slices"
	"strings"

	"leitfaden/backend/writer/builtin/excerpt"
	"leitfaden/backend/writer/builtin/study"
)

// theme is a title that a section could have, with what the sources say under it.
type theme struct {
	title     string
	subject   string        // what the title is an aspect of, if it says too little alone
	terms     []string      // of both
	parts     []*study.Part // that it heads; none if it is a term in bold or the title of a box
	broad     bool          // it only names the topic
	namesWork bool          // it is the name of a whole work
	vector    study.Vector
}

// fullTitle returns the title with its subject.
func (t *theme) fullTitle() string {
	if t.subject == "" {
		return t.title
	}
	return t.subject + ": " + t.title
}

// Themes are the titles that a corpus offers.
type Themes struct {
	study   *study.Study
	of      map[*study.Part]*theme
	below   map[*study.Part]*stretch
	placeOf func(*passage) place
}

// stretch is a part with all that stands below it and is on the topic.
type stretch struct {
	words  int
	vector study.Vector
}

func stretches(s *study.Study) map[*study.Part]*stretch {
	below, blends := map[*study.Part]*stretch{}, map[*study.Part]study.Blend{}
	for _, part := range s.Parts {
		for above := part; above != nil && !part.Apparatus && part.Relevance >= study.OnTopic; above = above.Parent {
			if below[above] == nil {
				below[above], blends[above] = &stretch{}, study.Blend{}
			}
			below[above].words += part.Words
			blends[above].Add(part.Vector, float64(part.Words+1))
		}
	}
	for part, blend := range blends {
		below[part].vector = blend.Vector()
	}
	return below
}

// ThemesOf collects the headings.
func ThemesOf(s *study.Study) *Themes {
	const titleShare = 0.4
	ts := &Themes{study: s, of: map[*study.Part]*theme{}, below: stretches(s), placeOf: places(s)}
	byKey, blends := map[string]*theme{}, map[*theme]study.Blend{}
	add := func(t theme, in *study.Part, vector study.Vector) *theme {
		key := s.Key(t.fullTitle(), in)
		if byKey[key] == nil {
			t.terms = strings.Fields(key)
			t.namesWork = in.Parent == nil && workName.MatchString(t.title)
			t.broad = t.namesWork || !slices.ContainsFunc(t.terms, func(term string) bool { return !s.NamesTopic(term) })
			byKey[key], blends[&t] = &t, study.Blend{}
		}
		blends[byKey[key]].Add(vector, 1)
		return byKey[key]
	}
	for _, part := range s.Parts {
		if t, titled := ts.headingOf(part); titled {
			ts.of[part] = add(t, part, part.Vector)
			ts.of[part].parts = append(ts.of[part].parts, part)
		}
	}
	for t, blend := range blends {
		t.vector = study.Blend{}.Add(blend.Vector(), 1).Add(s.Vector(t.terms), titleShare).Vector()
	}
	return ts
}

// headingOf returns a part's heading as a theme, if it can stand in the guide.
func (ts *Themes) headingOf(part *study.Part) (theme, bool) {
	const longestTitle, longestSubject = 18, 6
	t, lang := theme{title: part.Title}, part.Document.Lang
	if question, _, asks := strings.Cut(t.title, "?"); asks {
		// Of a heading with several sentences, the first question.
		t.title = question + "?"
		if _, last, several := strings.Cut(t.title, "; "); several {
			t.title = excerpt.Capitalised(last)
		}
	}
	key := ts.study.Key(t.title, part)
	if whole := ts.of[part.Document.Parts[0]]; whole != nil && ts.below[part] != nil && excerpt.SumsUp(t.title) {
		// A summary is about the whole document, wherever it stands.
		t.subject = whole.title
		return t, true
	}
	if ts.below[part] == nil || key == "" || !excerpt.GoodTitle(t.title, lang) || excerpt.Length(t.title) > longestTitle || isFileName(part) {
		return t, false
	}
	for parent := part.Parent; parent != nil && t.subject == "" && ts.vague(t.title, part); parent = parent.Parent {
		if above := ts.of[parent]; above != nil && !above.broad && !slices.Contains(above.terms, key) {
			if subject := cmp.Or(above.subject, above.title); excerpt.Length(subject) <= longestSubject && !strings.ContainsAny(subject, "?:") {
				t.subject = subject
			}
		}
	}
	return t, t.subject != "" || !excerpt.Commonplace(t.title)
}

// isFileName reports whether a document's title is one word that its text does not dwell on.
func isFileName(part *study.Part) bool {
	return part == part.Document.Parts[0] && !strings.Contains(part.Title, " ") && (strings.ContainsAny(part.Title, "0123456789_") || part.Title == strings.ToLower(part.Title))
}

// vague reports whether a title needs the one above it: it fits any subject, or
// is one plain word that no other publisher stresses.
func (ts *Themes) vague(title string, part *study.Part) bool {
	key := ts.study.Key(title, part)
	return excerpt.Commonplace(title) ||
		excerpt.Length(title) == 1 && !strings.Contains(key, " ") && title == excerpt.Capitalised(title) && !strings.Contains(part.Heading, "`") &&
			title != strings.ToUpper(title) && ts.study.PublishersOf(key) < 2
}

// above returns the theme of a part, or of the nearest one above it that has a theme.
func (ts *Themes) above(part *study.Part) *theme {
	for ; part != nil; part = part.Parent {
		if t := ts.of[part]; t != nil {
			return t
		}
	}
	return nil
}
