// Package study looks at the corpus as a whole: how its documents are built,
// which terms matter, and which parts are about the topic.
package study

import (
	"cmp"
	"sort"
	"strings"

	"leitfaden/backend/guide"
	"leitfaden/backend/text"
	"leitfaden/backend/writer/builtin/excerpt"
)

// Study is what is known of a corpus. It does not change once made.
type Study struct {
	Documents []*Document
	Parts     []*Part // of all documents, in order

	bySource  map[string]*Document
	holders   map[string]int       // how many parts use a term
	publisher map[string]string    // who uses a term, or several
	halves    map[string][2]string // of compounds
	topic     []string             // its terms and their halves
	listed    [][]keyword          // the subjects of the topic
	refused   [][]keyword
	phrases   []*Phrase
	byTerm    map[string][]holder
	byKey     map[string]*Phrase
}

// Document is a source with its parts.
type Document struct {
	guide.Document
	Parts []*Part
}

// Part is a heading with the text up to the next one.
type Part struct {
	text.Span
	Document    *Document
	Parent      *Part
	Heading     string // as it stands there
	Title       string
	Key         string   // of its title
	Gist        []string // the terms of its title, without those that any title could have
	Apparatus   bool     // references, exercises and the like
	Titled      bool     // its heading can stand in the guide, or leaves it to the one above
	HoldsOthers bool     // headings stand below it
	HasCode     bool
	Words       int
	Stressed    []Stress
	Vector      Vector
	Relevance   float64 // from 0, about something else, to 1
	Wished      float64 // from 0 to 1, how much it is about the focus

	level   int
	refused bool
	counts  map[string]float64
}

// Of studies a corpus.
func Of(corpus guide.Corpus, brief guide.Brief) *Study {
	s := &Study{bySource: map[string]*Document{}, holders: map[string]int{}, publisher: map[string]string{}}
	for _, source := range corpus {
		document := &Document{Document: source}
		if !brief.KeepLanguage || document.Lang == "" {
			document.Lang = brief.Lang
		}
		document.divide()
		s.Documents, s.Parts, s.bySource[source.ID] = append(s.Documents, document), append(s.Parts, document.Parts...), document
	}
	for _, part := range s.Parts {
		for term := range part.counts {
			s.holders[term]++
			if first, known := s.publisher[term]; !known {
				s.publisher[term] = part.Document.Publisher
			} else if first != part.Document.Publisher {
				s.publisher[term] = several
			}
		}
	}
	s.splitCompounds()
	s.topic = s.WithHalves(Terms(brief.Topic, brief.Lang))
	for _, part := range s.Parts {
		part.Vector = s.weigh(part.counts)
	}
	if len(s.Parts) > 0 {
		s.judgeRelevance(brief)
		s.followFocus(brief)
		s.narrowTopic()
	}
	s.collectPhrases()
	s.indexParts()
	return s
}

// PartAt returns the part of a source that holds an offset, or nil if the source is unknown.
func (s *Study) PartAt(source string, offset int) *Part {
	document := s.bySource[source]
	if document == nil {
		return nil
	}
	after := sort.Search(len(document.Parts), func(i int) bool { return document.Parts[i].Start > offset })
	return document.Parts[after-1]
}

// StartsWith reports whether a span is the first text under the part's heading.
func (p *Part) StartsWith(span text.Span) bool {
	return span.Start-p.Start <= len(p.Heading)+len("###### \n\n")
}

// Under reports whether a part is the other one, or stands below its heading.
func (p *Part) Under(other *Part) bool {
	for ; p != nil; p = p.Parent {
		if p == other {
			return true
		}
	}
	return false
}

func (d *Document) divide() {
	part := &Part{Document: d, Heading: d.Title, Title: excerpt.Title(d.Title), counts: map[string]float64{}}
	d.Parts = []*Part{part}
	for i, block := range text.Blocks(d.Text) {
		if block.Kind != text.HeadingBlock {
			part.read(block)
			continue
		}
		// A document that starts with a heading such as "1. Introduction" keeps its own title above that.
		if heading := excerpt.Title(text.HeadingText(block.Of(d.Text))); i > 0 || excerpt.Commonplace(heading) && heading != part.Title {
			parent := part
			for parent != nil && (parent.level >= block.Level || excerpt.NumberedApart(parent.Heading, text.HeadingText(block.Of(d.Text)))) {
				parent = parent.Parent
			}
			part = &Part{Span: block.Span, Document: d, Parent: parent, counts: map[string]float64{}}
			if d.Parts = append(d.Parts, part); parent != nil {
				parent.HoldsOthers = true
			}
		}
		part.Heading, part.level = text.HeadingText(block.Of(d.Text)), block.Level
		part.Title = excerpt.Title(part.Heading)
		for _, term := range Terms(part.Title, d.Lang) {
			part.counts[term] += inHeading
		}
	}
	for _, part := range d.Parts {
		part.Titled = excerpt.GoodTitle(part.Title, d.Lang) || excerpt.Frames(part.Title)
		part.Apparatus = part.Parent != nil && part.Parent.Apparatus || excerpt.InApparatus([]string{part.Heading}) ||
			excerpt.LikelyApparatus(part.Title) && !part.dwellsOnTitle()
	}
}

// inHeading is how many uses a term in a heading counts for.
const inHeading = 2

// dwellsOnTitle reports whether a part's text is about the first word of its title.
func (p *Part) dwellsOnTitle() bool {
	const leastUses, wordsPerUse = 4, 100
	terms := Terms(p.Title, p.Document.Lang)
	return strings.Contains(p.Heading, "`") || len(terms) > 0 && p.counts[terms[0]]-inHeading >= max(leastUses, float64(p.Words)/wordsPerUse)
}

func (p *Part) read(block text.Block) {
	content := block.Of(p.Document.Text)
	p.End = block.End
	p.Words += excerpt.Length(content)
	if block.Kind == text.FenceBlock {
		p.HasCode = true
		return
	}
	lang := cmp.Or(text.Language(content), p.Document.Lang)
	for _, term := range Terms(content, lang) {
		p.counts[term]++
	}
	p.Stressed = append(p.Stressed, stressesIn(p.Document.Text, block.Span)...)
}
