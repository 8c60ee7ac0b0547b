package guide

import "regexp"

// Goal is something that the reader will understand: a theme of the guide.
type Goal struct {
	ID     string   `json:"id"`
	Title  string   `json:"title"`
	Points []string `json:"points"`
	// Sections is the architect's own note, if it made them along with the goal.
	Sections []Section `json:"sections,omitempty"`
}

// Section is a few facts on one concept, in reading order.
type Section struct {
	ID    string   `json:"id"` // derives from its facts
	Goal  string   `json:"goal"`
	Title string   `json:"title"`
	Facts []string `json:"facts"`
}

// Chapter is a group of sections, in reading order.
type Chapter struct {
	ID       string    `json:"id"`
	Title    string    `json:"title"`
	Sections []Section `json:"sections"`
}

// Outline is the chapters in reading order.
type Outline []Chapter

// Sections returns all sections in reading order.
func (o Outline) Sections() (sections []Section) {
	for _, chapter := range o {
		sections = append(sections, chapter.Sections...)
	}
	return sections
}

// SectionLink matches a Markdown link to a section, with its text and the id.
var SectionLink = regexp.MustCompile(`\[([^\]\n]*)\]\(#s-([^)\s]*)\)`)

// LinkTo returns the target of a Markdown link to a section.
func LinkTo(section string) string { return "#s-" + section }

// Facts returns the facts of all sections in reading order.
func (o Outline) Facts() (facts []string) {
	for _, section := range o.Sections() {
		facts = append(facts, section.Facts...)
	}
	return facts
}

// FurtherTopics is the title, by language, of the chapter for what fits no other.
var FurtherTopics = map[string]string{"de": "Weitere Themen", "en": "Further topics"}
