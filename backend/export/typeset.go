package export

import (
	"embed"
	"html/template"

	"leitfaden/backend/render"
)

//go:embed assets
var assets embed.FS

func asset(name string) string {
	content, err := assets.ReadFile("assets/" + name)
	if err != nil {
		panic(err) // the name is wrong: assets are compiled in
	}
	return string(content)
}

// note is the evidence behind one claim.
type note struct {
	render.Reference
	Quotations []quotation
}

// typesetter fills the templates that HTML and EPUB share.
type typesetter struct {
	edition
	link      func(section string) string
	reference func(passage, render.Claim) render.Reference
	notes     []note // of the texts set since the template last asked for them
}

func (t *typesetter) templates(file string) *template.Template {
	return template.Must(template.New(file).Funcs(template.FuncMap{
		"say":    func() words { return t.Say },
		"anchor": render.Anchor,
		"text":   t.text,
		"quote":  func(quote string) template.HTML { return sanitised(render.Quote(quote)) },
		"notes": func() (notes []note) {
			notes, t.notes = t.notes, nil
			return notes
		},
	}).ParseFS(assets, "assets/book.tmpl", "assets/"+file))
}

func (t *typesetter) text(p passage) template.HTML {
	return sanitised(render.Options{Link: t.link, Note: func(claim render.Claim) render.Reference {
		reference := t.reference(p, claim)
		t.notes = append(t.notes, note{reference, t.evidence(claim)})
		return reference
	}}.HTML(p.Markdown, p.Citations))
}

// sanitised trusts what package render returns, whose last step is the sanitiser.
func sanitised(rendered string) template.HTML { return template.HTML(rendered) }
