package pdf

import (
	"errors"
	"math"
	"slices"
	"unicode"
	"unicode/utf16"

	"github.com/klippa-app/go-pdfium"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"

	"leitfaden/backend/extract/prose"
)

// A glyph is a character on a page. Coordinates are in points and follow the
// direction of writing; base grows down the page.
type glyph struct {
	char              rune
	left, right, base float64
	spaced            bool // white space precedes it
	font
}

type font struct {
	size  float64
	style prose.Style
	angle int // in degrees
}

type glyphReader struct {
	engine pdfium.Pdfium
	text   references.FPDF_TEXTPAGE
	styles map[string]prose.Style // by font name
}

func readPage(engine pdfium.Pdfium, ref requests.Page) (page, error) {
	size, err := engine.GetPageSize(&requests.GetPageSize{Page: ref})
	if err != nil {
		return page{}, err
	}
	text, err := engine.FPDFText_LoadPage(&requests.FPDFText_LoadPage{Page: ref})
	if err != nil {
		return page{}, err
	}
	glyphs, err := glyphReader{engine, text.TextPage, map[string]prose.Style{}}.all()
	_, closeErr := engine.FPDFText_ClosePage(&requests.FPDFText_ClosePage{TextPage: text.TextPage})
	p := page{lines: lines(upright(glyphs)), width: size.Width, height: size.Height}
	// On a wide page, things stand side by side that only the drawing order keeps apart.
	if p.height >= p.width {
		p.lines = inReadingOrder(p.lines)
	}
	return p, errors.Join(err, closeErr)
}

func (r glyphReader) all() (glyphs []glyph, err error) {
	count, err := r.engine.FPDFText_CountChars(&requests.FPDFText_CountChars{TextPage: r.text})
	if err != nil {
		return nil, err
	}
	var last glyph
	var lastHeight float32
	spaced := true
	for i := range count.Count {
		code, err := r.engine.FPDFText_GetUnicode(&requests.FPDFText_GetUnicode{TextPage: r.text, Index: i})
		if err != nil {
			return nil, err
		}
		g := glyph{char: readable(rune(code.Unicode & 0x1FFFFF)), spaced: spaced, font: last.font}
		if pair := utf16.DecodeRune(last.char, g.char); pair != unicode.ReplacementChar {
			glyphs[len(glyphs)-1].char = pair
			continue
		}
		if spaced = unicode.IsSpace(g.char); spaced {
			continue
		}
		// Typesetters put a minus into the options of commands.
		if last.char == '−' && !g.spaced {
			glyphs[len(glyphs)-1].char = '-'
		}
		box, boxErr := r.engine.FPDFText_GetLooseCharBox(&requests.FPDFText_GetLooseCharBox{TextPage: r.text, Index: i})
		origin, originErr := r.engine.FPDFText_GetCharOrigin(&requests.FPDFText_GetCharOrigin{TextPage: r.text, Index: i})
		if err := errors.Join(boxErr, originErr); err != nil {
			return nil, err
		}
		// Asking for the font is slow, so ask only where it may have changed.
		height := box.Rect.Top - box.Rect.Bottom
		if g.spaced || height != lastHeight || prose.IsWordRune(g.char) != prose.IsWordRune(last.char) {
			if g.font, err = r.font(i); err != nil {
				return nil, err
			}
		}
		sin, cos := math.Sincos(float64(g.angle) * math.Pi / 180)
		g.left, g.base = origin.X*cos+origin.Y*sin, origin.X*sin-origin.Y*cos
		g.right = max(float64(box.Rect.Left)*cos, float64(box.Rect.Right)*cos) + max(float64(box.Rect.Top)*sin, float64(box.Rect.Bottom)*sin)
		glyphs, last, lastHeight = append(glyphs, g), g, height
	}
	return glyphs, nil
}

// readable mends PDFium's code for a hyphen at the end of a line, and the
// private codes of symbol fonts, which in text are bullets.
func readable(char rune) rune {
	switch {
	case char == 2 || char == 0xFFFE || char == '‐':
		return '-'
	case char >= 0xF020 && char <= 0xF0FF:
		return '•'
	case char == prose.First(prose.PageMark):
		return ' '
	}
	return char
}

func (r glyphReader) font(index int) (font, error) {
	size, sizeErr := r.engine.FPDFText_GetFontSize(&requests.FPDFText_GetFontSize{TextPage: r.text, Index: index})
	matrix, matrixErr := r.engine.FPDFText_GetMatrix(&requests.FPDFText_GetMatrix{TextPage: r.text, Index: index})
	if err := errors.Join(sizeErr, matrixErr); err != nil {
		return font{}, err
	}
	m := matrix.Matrix
	f := font{
		size:  math.Round(size.FontSize*math.Hypot(float64(m.C), float64(m.D))*4) / 4,
		angle: int(math.Round(math.Atan2(float64(m.B), float64(m.A))*18/math.Pi)) * 10,
	}
	// A font that is drawn from pictures has no name, and so no style.
	if info, err := r.engine.FPDFText_GetFontInfo(&requests.FPDFText_GetFontInfo{TextPage: r.text, Index: index}); err == nil {
		if _, known := r.styles[info.FontName]; !known {
			r.styles[info.FontName] = prose.FontStyle(info.FontName)
		}
		f.style = r.styles[info.FontName]
	}
	return f, nil
}

// upright drops what runs across the page's text: watermarks, margin stamps.
func upright(glyphs []glyph) []glyph {
	angles := tally[int]{}
	for _, g := range glyphs {
		angles[g.angle]++
	}
	usual := angles.commonest()
	return slices.DeleteFunc(glyphs, func(g glyph) bool { return g.angle != usual })
}
