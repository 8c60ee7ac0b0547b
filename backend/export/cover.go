package export

import (
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"leitfaden/backend/render"
)

const (
	coverWidth, coverHeight = 1200, 1800
	threadAt, textAt        = 130, 200 // from the left
	titleTop, titleHeight   = 420, 1050
	largestTitle            = 132
	smallestTitle           = 60
)

// cover draws the title beside a brass thread. It is a PNG, since the shelves of
// many e-readers show no SVG.
func cover(e edition) (string, error) {
	typeface, err := opentype.Parse(gomedium.TTF)
	if err != nil {
		return "", err
	}
	ink, paper, brass := color.RGBA{0x17, 0x18, 0x1c, 0xff}, color.RGBA{0xf3, 0xf1, 0xeb, 0xff}, color.RGBA{0xe0, 0xb2, 0x5c, 0xff}
	picture := image.NewRGBA(image.Rect(0, 0, coverWidth, coverHeight))
	draw.Draw(picture, picture.Bounds(), image.NewUniform(ink), image.Point{}, draw.Src)
	draw.Draw(picture, image.Rect(threadAt, 0, threadAt+7, coverHeight), image.NewUniform(brass), image.Point{}, draw.Src)

	for _, block := range []struct {
		text      string
		top, size int
		colour    color.Color
	}{{e.Say.Kind, titleTop - 130, 54, brass}, {e.Title, titleTop, largestTitle, paper}, {e.Version, coverHeight - 210, 42, brass}} {
		pen := font.Drawer{Dst: picture, Src: image.NewUniform(block.colour)}
		if err := letter(pen, typeface, block.text, block.top, block.size); err != nil {
			return "", err
		}
	}
	var encoded strings.Builder
	err = png.Encode(&encoded, picture)
	return encoded.String(), err
}

// letter sets a text at the largest size, up to the one given, at which it fits
// with no word broken.
func letter(pen font.Drawer, typeface *opentype.Font, text string, top, size int) (err error) {
	text = render.Line(strings.Map(func(r rune) rune {
		if glyph, _ := typeface.GlyphIndex(nil, r); glyph == 0 {
			return ' '
		}
		return r
	}, text))
	for ; ; size -= 6 {
		if pen.Face, err = opentype.NewFace(typeface, &opentype.FaceOptions{Size: float64(size), DPI: 72}); err != nil {
			return err
		}
		lines, broken := wrap(text, pen.Face)
		leading := size * 6 / 5
		if size > smallestTitle && (len(lines)*leading > titleHeight || broken) {
			continue
		}
		for i, line := range lines[:min(len(lines), titleHeight/leading)] {
			pen.Dot = fixed.P(textAt, top+size+i*leading)
			pen.DrawString(line)
		}
		return nil
	}
}

func wrap(text string, face font.Face) (lines []string, brokenWord bool) {
	line := ""
	for _, r := range text {
		if r != ' ' && font.MeasureString(face, line+string(r)).Ceil() > coverWidth-textAt-100 {
			cut := strings.LastIndexAny(line, " -/") + 1
			if cut == 0 {
				cut, brokenWord = len(line), true
			}
			lines, line = append(lines, line[:cut]), line[cut:]
		}
		line += string(r)
	}
	return append(lines, line), brokenWord
}
