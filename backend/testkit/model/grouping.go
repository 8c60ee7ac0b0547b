package model

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"leitfaden/backend/text"
)

const (
	samePoint     = 0.14
	mentionsAtOne = 5
	factsASection = 6
)

var publisherLetter = regexp.MustCompile(`^\([A-Z*]+\) `)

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

func groupPoints(p Prompt) string {
	titles := entries(p.Input("POINTS"))
	for i, title := range titles {
		titles[i] = publisherLetter.ReplaceAllString(title, "")
	}
	var lines []string
	for _, group := range clusters(p.stemsOfEach(titles), samePoint, mentionsAtOne) {
		if len(group) > 1 {
			lines = append(lines, p.titleOf(pick(titles, group), nil, titleWords)+": "+numberList(group))
		}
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
	facts := entries(p.Input("FACTS"))
	sections := max(1, (len(facts)+factsASection/2)/factsASection)
	return p.titled(facts, slices.Collect(slices.Chunk(upTo(len(facts)), (len(facts)+sections-1)/sections)), 4)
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
