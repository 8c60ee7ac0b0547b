package edition

import (
	"leitfaden/backend/guide"
	"leitfaden/backend/library/diff"
	"leitfaden/backend/library/view"
	"leitfaden/backend/render"
)

// Change is a section that is not as it was. Kind is empty if only its id differs.
type Change struct {
	Kind          view.Change
	Chapter       string
	Before, After guide.BookSection
}

// Compare returns the changes in reading order, then the sections that are gone.
// A section's id follows its facts, so one with a new id is known by its title.
func Compare(before, after guide.Book) (changes []Change) {
	if len(before.Chapters) == 0 {
		return nil
	}
	earlier, later := sectionsOf(before), sectionsOf(after)
	unmatched, byTitle := map[string]guide.BookSection{}, map[string]string{}
	for _, s := range earlier {
		unmatched[s.ID], byTitle[s.Title] = s.BookSection, s.ID
	}
	stays := map[string]bool{}
	for _, s := range later {
		stays[s.ID] = true
	}
	for _, s := range later {
		was, known := unmatched[s.ID]
		if namesake := byTitle[s.Title]; !known && !stays[namesake] {
			was, known = unmatched[namesake]
		}
		delete(unmatched, was.ID)
		change := Change{Chapter: s.chapter, Before: was, After: s.BookSection}
		if !known {
			change.Kind = view.Added
		} else if wording(was) != wording(s.BookSection) {
			change.Kind = view.Changed
		}
		if change.Kind != "" || was.ID != s.ID {
			changes = append(changes, change)
		}
	}
	for _, s := range earlier {
		if _, gone := unmatched[s.ID]; gone {
			changes = append(changes, Change{Kind: view.Removed, Chapter: s.chapter, Before: s.BookSection})
		}
	}
	return changes
}

// View shows the change word by word.
func (c Change) View() view.SectionChange {
	section := c.After
	if c.Kind == view.Removed {
		section = c.Before
	}
	return view.SectionChange{
		ID: section.ID, Chapter: c.Chapter, Title: section.Title, Change: c.Kind,
		Edits: diff.Words(render.Plain(c.Before.Markdown), render.Plain(c.After.Markdown)),
	}
}

type placed struct {
	guide.BookSection
	chapter string
}

func sectionsOf(book guide.Book) (sections []placed) {
	for _, chapter := range book.Chapters {
		for _, section := range chapter.Sections {
			sections = append(sections, placed{section, chapter.Title})
		}
	}
	return sections
}

// wording leaves out the targets of links, which change with other sections' ids.
func wording(s guide.BookSection) string {
	return s.Title + "\n" + guide.SectionLink.ReplaceAllString(s.Markdown, "$1")
}
