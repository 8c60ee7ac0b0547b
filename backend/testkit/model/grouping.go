package model

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"leitfaden/backend/text"
)

const (
	samePoint     = 0.05
	mentionsAtOne = 5
	factsASection = 7
)

var (
	publisherLetter = regexp.MustCompile(`^\([A-Z*]+\) `)
	factCount       = regexp.MustCompile(`\((\d+)\)$`)
)

func nameThemes(p Prompt) string {
	titles := strings.Split(p.Input("POINTS"), "\n")
	sets := p.stemsOfEach(titles)
	var themes []string
	for _, part := range partition(sets, numberAfter(askedCount, p.rules)) {
		themes = append(themes, p.titleOf(pick(titles, part), frequencies(sets), 9))
	}
	return Block("THEMES", themes...)
}

func sortPoints(p Prompt) string {
	themes := p.stemsOfEach(entries(p.Input("THEMES")))
	index := text.NewIndex(themes)
	return verdicts(entries(p.Input("POINTS")), func(title string) string {
		for _, match := range index.Best(p.stems(title), 1) {
			return strconv.Itoa(match.Doc + 1)
		}
		return strconv.Itoa(1 + len(title)%len(themes))
	})
}

// groupPoints pairs points of different sources, the most alike first, and lets
// one that is left over join its likeliest pair.
func groupPoints(p Prompt) string {
	titles := entries(p.Input("POINTS"))
	sources := make([]string, len(titles))
	for i, title := range titles {
		sources[i] = publisherLetter.FindString(title)
		titles[i] = title[len(sources[i]):]
	}
	similar := text.SimilarPairs(p.stemsOfEach(titles), samePoint)
	similar = pick(similar, ranked(len(similar), func(i int) float64 { return similar[i].Score }))
	var groups [][]int
	home := map[int]int{}
	for _, pair := range similar {
		if home[pair.A] == 0 && home[pair.B] == 0 && (sources[pair.A] != sources[pair.B] || pair.Score == 1) {
			groups = append(groups, []int{pair.A, pair.B})
			home[pair.A], home[pair.B] = len(groups), len(groups)
		}
	}
	for _, pair := range similar {
		placed, left := pair.A, pair.B
		if home[placed] == 0 {
			placed, left = left, placed
		}
		if g := home[placed] - 1; g >= 0 && home[left] == 0 && len(groups[g]) < mentionsAtOne {
			groups[g], home[left] = append(groups[g], left), g+1
		}
	}
	lines := make([]string, len(groups))
	for i, group := range groups {
		lines[i] = p.titleOf(pick(titles, group), nil, titleWords) + ": " + numberList(group)
	}
	return blocks(Block("GROUPS", lines...), Block("DROP"))
}

// titled writes groups with titles of their keywords, no two alike.
func (p Prompt) titled(texts []string, groups [][]int, words int) string {
	background, taken := frequencies(p.stemsOfEach(texts)), map[string]bool{}
	lines := make([]string, len(groups))
	for i, group := range groups {
		title := p.titleOf(pick(texts, group), background, words)
		if taken[title] {
			title = p.titleOf(pick(texts, group), background, words+2)
		}
		taken[title], lines[i] = true, title+": "+numberList(group)
	}
	return Block("GROUPS", lines...)
}

func setGoals(p Prompt) string {
	titles := entries(p.Input("POINTS"))
	return p.titled(titles, partition(p.stemsOfEach(titles), numberAfter(askedCount, p.rules)), 3)
}

func groupSections(p Prompt) string {
	titles := entries(p.Input("POINTS"))
	var groups [][]int
	facts := 0
	for i, title := range titles {
		count := numberAfter(factCount, title)
		if i == 0 || facts+count > factsASection {
			groups, facts = append(groups, nil), 0
		}
		groups[len(groups)-1], facts = append(groups[len(groups)-1], i), facts+count
	}
	return p.titled(titles, groups, 4)
}

func splitChapters(p Prompt) string {
	var lines []string
	first := 0
	for _, chapter := range strings.Split("\n"+p.Input("OUTLINE"), "\n## ")[1:] {
		title, sections, _ := strings.Cut(chapter, "\n")
		last := first + len(entries(sections))
		lines, first = append(lines, fmt.Sprintf("%s: %s", title, numberList(upTo(last)[first:]))), last
	}
	return blocks(Block("GROUPS", lines...), Block("RENAME"))
}

func orderChapters(p Prompt) string {
	return Block("ORDER", numberList(upTo(len(entries(p.Input("CHAPTERS"))))))
}
