package library

import (
	"cmp"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"leitfaden/backend/extract"
	"leitfaden/backend/fetch"
	"leitfaden/backend/guide"
	"leitfaden/backend/library/view"
	"leitfaden/backend/llm"
)

// Estimate guesses what a request will cost, from the sizes of its files.
func (l *Library) Estimate(request view.Request) (view.Estimate, error) {
	inputs, err := withInputs(nil, request.Inputs)
	if err != nil {
		return view.Estimate{}, err
	}
	inForce := l.settings.InForce()
	estimate := view.Estimate{Writer: l.nextWriter(), Budget: cmp.Or(request.Budget, inForce.Budget)}
	textBytes := 0
	if !request.NoWeb {
		textBytes = textFromTheWeb(request.Depth)
	}
	for _, input := range inputs {
		files, size := textIn(input.Location)
		estimate.Files, textBytes = estimate.Files+files, textBytes+size
	}
	if estimate.Writer == guide.BuiltinWriter {
		return estimate, nil
	}
	address, err := url.Parse(cmp.Or(strings.TrimSpace(inForce.ModelURL), llm.DefaultURL))
	if err != nil {
		return estimate, err
	}
	estimate.Host, estimate.Remote, estimate.Model = address.Host, !llm.IsLocal(address.Hostname()), inForce.Model
	if llm.IsMiniMax(address) {
		estimate.Model = cmp.Or(inForce.Model, llm.DefaultModel)
	}
	usage := llm.Estimate(textBytes, string(request.Depth))
	estimate.Tokens, estimate.Cost = usage.Total(), inForce.Prices().Cost(usage)
	return estimate, nil
}

// The sizes below are rules of thumb.

func textFromTheWeb(depth guide.Depth) int {
	if depth == guide.Quick {
		return 250_000
	}
	return 700_000
}

// textIn leaves what cannot be read to the run, which names it.
func textIn(location string) (count, textBytes int) {
	if fetch.IsURL(location) {
		return 0, 100_000
	}
	files, _, _ := extract.Walk(location)
	for _, file := range files {
		if info, err := os.Stat(file.Path); err == nil {
			textBytes += int(float64(info.Size()) * shareOfText(file.Path))
		}
	}
	return len(files), textBytes
}

func shareOfText(path string) float64 {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".html", ".htm", ".xhtml", ".docx", ".epub":
		return 0.4
	case ".pdf":
		return 0.2
	case ".pptx":
		return 0.02
	}
	return 1
}
