package index

import (
	"maps"
	"slices"
	"strconv"

	"github.com/blevesearch/bleve/v2/analysis"
	"github.com/blevesearch/bleve/v2/document"

	bleve "github.com/blevesearch/bleve_index_api"

	"leitfaden/backend/guide"
	"leitfaden/backend/render"
)

// Place is a section of a guide. A chapter's introduction and takeaways are a
// place without SectionID, and with the chapter's title as Section.
type Place struct {
	GuideID   string `json:"guideId"`
	Guide     string `json:"guide"`
	ChapterID string `json:"chapterId"`
	Chapter   string `json:"chapter"`
	SectionID string `json:"sectionId"`
	Section   string `json:"section"`
}

// entry is a place with its words: one document of the index.
type entry struct {
	Place
	Lang language
	Text string
}

// Fields with a twin for each language.
const (
	fieldText         = "text"    // stems with their positions, the heading's too
	fieldHeading      = "heading" // stems
	fieldContext      = "context" // stems of the chapter's and the guide's title
	fieldParts        = "parts"   // beginnings of words, parts of compounds, glued pairs
	fieldHeadingParts = "headingParts"
	fieldSpelling     = "spelling" // whole words, to correct typing errors by
)

// Fields for all languages.
const (
	fieldTags  = "tags" // the language, the guide, the section; tagOverview
	fieldEntry = "entry"

	tagOverview = "overview"
)

const (
	shortestBeginning = 2
	longestBeginning  = 20
	shortestPart      = 4
)

func (l language) field(name string) string { return string(l) + "." + name }

func guideTag(id string) string               { return "guide " + id }
func sectionTag(guide, section string) string { return "section " + guide + " " + section }
func entryID(guide string, n int) string      { return guide + " " + strconv.Itoa(n) }

// addBook returns the number of entries that it added.
func addBook(batch *bleve.Batch, book guide.Book) int {
	lang := languageOf(book.Lang)
	var entries []entry
	for _, chapter := range book.Chapters {
		place := Place{GuideID: book.ID, Guide: book.Title, ChapterID: chapter.ID, Chapter: chapter.Title, Section: chapter.Title}
		entries = append(entries, entry{place, lang, render.Plain(chapter.Intro + "\n\n" + chapter.Summary)})
		for _, section := range chapter.Sections {
			place.SectionID, place.Section = section.ID, section.Title
			entries = append(entries, entry{place, lang, render.Plain(section.Markdown)})
		}
	}
	words := lexicon{lang: lang, known: map[string]*lexeme{}, stems: map[string]bool{}}
	read := make([][]*lexeme, len(entries))
	for n, e := range entries {
		read[n] = words.read(e.Section + "\n" + e.Text)
	}
	words.takeApart()
	for n, e := range entries {
		batch.Update(e.document(entryID(book.ID, n), read[n], words))
	}
	return len(entries)
}

func (e entry) document(id string, content []*lexeme, words lexicon) *document.Document {
	parts, spellings := map[string]bool{}, map[string]bool{}
	for i, w := range wordsOf(e.Section + "\n" + e.Text) {
		if w.glued {
			parts[pair(content[i-1].stem, content[i].stem)] = true
		}
		if !spellings[content[i].folded] {
			spellings[content[i].folded] = true
			for _, part := range content[i].parts {
				parts[part] = true
			}
		}
	}
	heading := words.read(e.Section)
	var headingParts []string
	for _, x := range heading {
		headingParts = append(headingParts, x.parts...)
	}
	tags := []string{string(e.Lang), guideTag(e.GuideID), sectionTag(e.GuideID, e.SectionID)}
	if e.SectionID == "" {
		tags = append(tags, tagOverview)
	}

	doc := document.NewDocument(id)
	add := func(field string, options bleve.FieldIndexingOptions, list []string) {
		doc.AddField(document.NewTextFieldCustom(field, nil, nil, bleve.IndexField|options, terms(list)))
	}
	add(e.Lang.field(fieldText), bleve.IncludeTermVectors, stemsOf(content))
	add(e.Lang.field(fieldHeading), 0, stemsOf(heading))
	add(e.Lang.field(fieldHeadingParts), bleve.SkipFreqNorm, headingParts)
	add(e.Lang.field(fieldContext), bleve.SkipFreqNorm, stemsOf(words.read(e.Guide+"\n"+e.Chapter)))
	add(e.Lang.field(fieldParts), bleve.SkipFreqNorm, slices.Collect(maps.Keys(parts)))
	add(e.Lang.field(fieldSpelling), bleve.SkipFreqNorm, slices.Collect(maps.Keys(spellings)))
	add(fieldTags, bleve.SkipFreqNorm, tags)
	e.store(doc)
	return doc
}

// stored lists what is kept of an entry, in the order of its fields' array positions.
func (e *entry) stored() []*string {
	return []*string{&e.GuideID, &e.Guide, &e.ChapterID, &e.Chapter, &e.SectionID, &e.Section, (*string)(&e.Lang), &e.Text}
}

func (e entry) store(doc *document.Document) {
	for i, value := range e.stored() {
		doc.AddField(document.NewTextFieldWithIndexingOptions(fieldEntry, []uint64{uint64(i)}, []byte(*value), bleve.StoreField))
	}
}

func loadEntry(view bleve.IndexReader, number uint64) (e entry, err error) {
	id, err := view.ExternalID(bleve.NewIndexInternalID(nil, number))
	if err != nil {
		return e, err
	}
	doc, err := view.Document(id)
	if err != nil {
		return e, err
	}
	values := e.stored()
	doc.VisitFields(func(field bleve.Field) {
		if field.Name() == fieldEntry {
			*values[field.ArrayPositions()[0]] = string(field.Value())
		}
	})
	return e, nil
}

// terms is a field that is already analysed.
type terms []string

func (t terms) Analyze([]byte) analysis.TokenStream {
	tokens, stream := make([]analysis.Token, len(t)), make(analysis.TokenStream, len(t))
	for i, term := range t {
		tokens[i] = analysis.Token{Term: []byte(term), Position: i + 1}
		stream[i] = &tokens[i]
	}
	return stream
}
