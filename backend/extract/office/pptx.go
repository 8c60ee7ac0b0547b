package office

import (
	"slices"

	"leitfaden/backend/extract/markup"
	"leitfaden/backend/extract/prose"
)

func (a *archive) pptx(name string) (blocks []prose.Block) {
	slides := slices.Collect(a.xml(name).first("sldIdLst").all("sldId"))
	if len(slides) > prose.MaxPages {
		a.fail(prose.ErrTooManyPages(len(slides)))
		return nil
	}
	parts := a.related(name).byID
	var marks, lastTitle string
	for _, entry := range slides {
		marks += prose.PageMark
		part := parts[entry.attr("id")]
		content := a.slide(part)
		// Slides that carry one title make one section.
		if len(content) > 0 && content[0].Kind == prose.Heading {
			title := prose.SlideSubject(content[0].Text.Line())
			if title == lastTitle {
				content = content[1:]
			}
			lastTitle = title
		}
		if len(content) > 0 {
			content[0].Prepend(marks)
			blocks, marks = append(blocks, content...), ""
		}
		if len(blocks) > prose.MaxBlocks {
			a.fail(prose.ErrTooMuchText())
		}
	}
	return blocks
}

// slide returns the title, the other shapes, and then the speaker's notes.
func (a *archive) slide(name string) (blocks []prose.Block) {
	sld, parts := a.xml(name).first("sld"), a.related(name)
	if sld.attr("show") == "0" {
		return nil
	}
	for shape := range sld.all("sp", "tbl", "relIds") {
		placeholder := shape.first("ph")
		switch role := placeholder.attr("type"); {
		case shape.name == "relIds":
			blocks = append(blocks, a.diagram(shape, parts)...)
		case shape.name == "tbl":
			if rows := grid(shape, slideText); slices.ContainsFunc(slices.Concat(rows...), func(t prose.Text) bool { return !t.Blank() }) {
				blocks = append(blocks, prose.Block{Kind: prose.Table, Rows: rows})
			}
		case role == "sldNum" || role == "ftr" || role == "hdr" || role == "dt" || slideText(shape).Blank():
		case role == "ctrTitle":
			blocks = slices.Insert(blocks, 0, prose.Block{Kind: prose.Heading, Level: 1, Text: slideText(shape)})
		case role == "title":
			blocks = slices.Insert(blocks, 0, prose.Block{Kind: prose.Heading, Level: 2, Text: slideText(shape)})
		default:
			blocks = append(blocks, textBox(shape, placeholder.exists() && role != "subTitle")...)
		}
	}
	for shape := range a.optional(parts.byType["notesSlide"]).all("sp") {
		if shape.first("ph").attr("type") == "body" {
			blocks = append(blocks, textBox(shape, false)...)
		}
	}
	return blocks
}

// textBox reads a shape. Placeholders have bullets unless they say otherwise.
func textBox(shape *node, bulleted bool) (blocks []prose.Block) {
	counts := map[int]int{}
	for p := range shape.all("p") {
		format := p.child("pPr")
		block := prose.Block{Level: number(format.attr("lvl")), Text: slideText(p)}
		delete(counts, block.Level+1)
		switch {
		case block.Text.Blank():
			continue
		case isCode(block.Text):
			blocks = withCodeLine(blocks, block.Text)
			continue
		case format.child("buAutoNum").exists():
			counts[block.Level]++
			block.Kind, block.Number = prose.Item, counts[block.Level]
		case format.child("buChar").exists() || bulleted && !format.child("buNone").exists():
			block.Kind = prose.Item
		}
		blocks = append(blocks, block)
	}
	return blocks
}

func slideText(n *node) (text prose.Text) {
	for run := range n.all("p", "r", "br", "oMath") {
		if run.name == "oMath" {
			text = append(text, prose.Span{Text: formula(run)})
			continue
		}
		format := run.child("rPr")
		span := prose.Span{Text: run.child("t").text, Style: prose.FontStyle(format.child("latin").attr("typeface")) & prose.Mono}
		if run.name != "r" {
			text, span.Text = append(text, slideText(run)...), "\n"
		}
		if format.attr("b") == "1" {
			span.Style |= prose.Bold
		}
		if format.attr("i") == "1" {
			span.Style |= prose.Italic
		}
		if shift := format.attr("baseline"); number(shift) > 0 {
			span.Text = markup.Raised(span.Text)
		} else if prose.First(shift) == '-' {
			span.Text = markup.Lowered(span.Text)
		}
		text = append(text, span)
	}
	return text
}
