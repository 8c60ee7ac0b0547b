package structure

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"leitfaden/backend/guide"
	"leitfaden/backend/text"
)

// The title of a section that has its chapter's, and another in case that says "overview" itself.
var (
	overviewOf     = map[string]string{"de": "%s im Überblick", "en": "%s at a glance"}
	introductionTo = map[string]string{"de": "%s: Einführung", "en": "%s: introduction"}
	saysOverview   = regexp.MustCompile(`(?i)überblick|übersicht|overview|glance|\?$`)
)

// named gives new chapters their ids, and makes sure that no two headings are alike.
func named(outline guide.Outline, lang string) guide.Outline {
	used := map[string]bool{}
	unique := func(title, otherwise string) string {
		title = text.OneLine(title)
		if used[strings.ToLower(title)] {
			title = otherwise
		}
		for base, n := title, 2; used[strings.ToLower(title)]; n++ {
			title = fmt.Sprintf("%s (%d)", base, n)
		}
		used[strings.ToLower(title)] = true
		return title
	}
	for i := range outline {
		chapter := &outline[i]
		chapter.ID = cmp.Or(chapter.ID, guide.ID("chapter", chapter.Sections[0].ID))
		chapter.Title = unique(chapter.Title, chapter.Title+": "+chapter.Sections[0].Title)
	}
	for _, chapter := range outline {
		for i, section := range chapter.Sections {
			otherwise := chapter.Title + ": " + section.Title
			if strings.EqualFold(section.Title, chapter.Title) {
				otherwise = fmt.Sprintf(overviewOf[lang], section.Title)
				if saysOverview.MatchString(section.Title) {
					otherwise = fmt.Sprintf(introductionTo[lang], strings.TrimSuffix(section.Title, "?"))
				}
			}
			chapter.Sections[i].Title = unique(section.Title, otherwise)
		}
	}
	return outline
}
