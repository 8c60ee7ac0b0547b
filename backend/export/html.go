package export

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"slices"
	"strings"

	"leitfaden/backend/guide"
	"leitfaden/backend/render"
)

func writeHTML(w io.Writer, e edition) error {
	setter := typesetter{
		edition: e,
		link:    e.links(func(_ chapter, s section) string { return guide.LinkTo(s.ID) }),
		reference: func(p passage, claim render.Claim) render.Reference {
			return render.Reference{Label: sourceNumbers(claim), Note: fmt.Sprintf("e-%s-%d", p.Key, claim.Index)}
		},
	}
	style, script := asset("page.css")+render.CodeCSS, asset("page.js")
	return setter.templates("page.tmpl").Execute(w, map[string]any{
		"Book":   e,
		"Style":  template.CSS(style),
		"Script": template.JS(script),
		"Policy": "default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; style-src " + hash(style) + "; script-src " + hash(script),
	})
}

// sourceNumbers labels a claim so that it still says something on paper.
func sourceNumbers(claim render.Claim) string {
	var numbers []int
	for _, citation := range claim.Citations {
		numbers = append(numbers, citation.Source)
	}
	slices.Sort(numbers)
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(slices.Compact(numbers)), "[]"), " ", ",")
}

func hash(inline string) string {
	sum := sha256.Sum256([]byte(inline))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
