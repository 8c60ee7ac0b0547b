package outline

import (
	"slices"
	"strings"

	"leitfaden/backend/writer/builtin/excerpt"
)

// claim is how a heading stands to a chapter's sections.
type claim struct {
	*chapter
	suits  float64
	holds  float64 // the share of them that stands below it in its source
	names  float64 // the share that has its terms
	strays float64 // what it holds in other chapters, measured by this one
}

func claimOf(c *chapter, group []int, weights []float64) claim {
	cl, mass := claim{chapter: c, suits: c.suits(group, weights, false)}, massOf(group, weights)
	for i, weight := range weights {
		if slices.Contains(group, i) {
			cl.holds, cl.names = cl.holds+weight*c.under[i]/mass, cl.names+weight*c.naming[i]/mass
		} else {
			cl.strays += weight * c.under[i] / mass
		}
	}
	return cl
}

// widen retitles the chapters that are named after a small piece of themselves.
// A narrow heading gathers sections well, but promises less than they give.
func (ts *Themes) widen(chapters []*chapter, groups [][]int, possible []*chapter, sections []*section, weights []float64) {
	for g := range groups {
		group := groups[g]
		if len(group) < 2 {
			continue
		}
		current, others := claimOf(chapters[g], group, weights), slices.Concat(chapters[:g], chapters[g+1:])
		var wider, second claim
		for _, c := range possible {
			if c == current.chapter || slices.ContainsFunc(others, c.twinOf) || ts.obscure(c) {
				continue
			}
			rival := claimOf(c, group, weights)
			if rival.widens(current) && rival.suits/(1+rival.strays) > wider.suits/(1+wider.strays) {
				wider = rival
			}
			if rival.completes(current) && rival.suits > second.suits {
				second = rival
			}
		}
		if wider.chapter != nil {
			chapters[g], wider.core = wider.chapter, current.terms
			reclaim(g, chapters, groups, sections)
		} else if second.chapter != nil {
			current.title += current.and() + second.title
		}
	}
}

// and returns what joins two titles in the language of a chapter's heading, or "".
func (c *chapter) and() string {
	return map[string]string{"de": " und ", "en": " and "}[c.part.Document.Lang]
}

// obscure reports whether a heading that holds others is one term that no other publisher stresses.
func (ts *Themes) obscure(c *chapter) bool {
	terms := ts.of[c.part].terms
	return c.holdsOthers && len(terms) == 1 && ts.study.PublishersOf(terms[0]) < 2
}

// widens reports whether a heading covers a chapter better than its title does.
func (cl claim) widens(title claim) bool {
	const muchMore, little, least = 1.5, 0.2, 0.45
	if cl.suits < least*title.suits || cl.strays > 1 {
		return false
	}
	// The heading above it is as true to the text.
	if cl.holdsOthers && title.part.Under(cl.part) && cl.names >= title.names {
		return true
	}
	return cl.holds > max(little, muchMore*title.holds) && !title.holdsOthers && title.holds < little && (cl.holdsOthers || cl.holds > 2*little)
}

// completes reports whether a heading names a good piece of a chapter that its title leaves out.
func (cl claim) completes(title claim) bool {
	const minority, piece, least, longest = 0.35, 0.15, 0.5, 4
	both := title.title + " " + cl.title
	return title.holds < minority && !cl.holdsOthers && cl.holds > piece && cl.strays < piece && cl.suits > least*title.suits &&
		!cl.part.Under(title.part) && !title.part.Under(cl.part) && !cl.twinOf(title.chapter) &&
		excerpt.Length(both) <= longest && !strings.ContainsAny(both, ":?,(") && title.and() != "" && title.and() == cl.and() && !strings.Contains(both, title.and())
}

// reclaim gives a chapter the sections that stand below its heading, unless their own chapter's title accounts for them.
func reclaim(to int, chapters []*chapter, groups [][]int, sections []*section) {
	const most, some = 0.75, 0.3
	for g, c := range chapters {
		if g == to {
			continue
		}
		var kept, moved []int
		for _, i := range groups[g] {
			titled := slices.ContainsFunc(sections[i].terms, func(term string) bool { return slices.Contains(c.terms, term) })
			if chapters[to].under[i] > most && !titled && max(c.under[i], c.naming[i]) < some {
				moved = append(moved, i)
			} else {
				kept = append(kept, i)
			}
		}
		if len(kept) > len(moved) {
			groups[g], groups[to] = kept, append(groups[to], moved...)
		}
	}
}
