package extract_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"
)

// relations takes pairs of a type, which also serves as the id, and a target.
func relations(pairs ...string) string {
	var xml strings.Builder
	for i := 0; i < len(pairs); i += 2 {
		fmt.Fprintf(&xml, `<Relationship Id=%q Type="http://x/%[1]s" Target=%q/>`, pairs[i], pairs[i+1])
	}
	return "<Relationships>" + xml.String() + "</Relationships>"
}

func docx(t *testing.T, body string) string {
	t.Helper()
	return archive(t, map[string]string{
		"_rels/.rels":                  relations("officeDocument", "word/document.xml"),
		"word/_rels/document.xml.rels": relations("styles", "styles.xml", "numbering", "numbering.xml"),
		"word/styles.xml":              `<styles><style styleId="berschrift1"><name val="heading 1"/></style><style styleId="V1"><name val="toc 1"/></style></styles>`,
		"word/numbering.xml": `<numbering><abstractNum abstractNumId="0"><lvl ilvl="0"><numFmt val="decimal"/></lvl><lvl ilvl="1"><numFmt val="bullet"/></lvl></abstractNum>
			<num numId="1"><abstractNumId val="0"/></num></numbering>`,
		"word/document.xml": "<document><body>" + body + "</body></document>",
	})
}

func TestDOCX(t *testing.T) {
	p := func(format, text string) string { return "<p><pPr>" + format + "</pPr><r><t>" + text + "</t></r></p>" }
	item := func(level, text string) string {
		return p(`<numPr><ilvl val="`+level+`"/><numId val="1"/></numPr>`, text)
	}
	code := func(text string) string {
		return `<p><r><rPr><rFonts ascii="Consolas"/></rPr><t>` + text + "</t></r></p>"
	}
	check(t, "a.docx", docx(t, p(`<pStyle val="V1"/>`, "Honig 3")+p(`<pStyle val="berschrift1"/>`, "Honig")+
		`<p><r><t>Er ist </t></r><del><r><t>sauer</t></r></del><ins><r><rPr><b/></rPr><t>süß</t></r></ins><r><t>.</t></r></p>`+
		item("0", "Ernten")+item("1", "im Juli")+item("0", "Rühren")+code("if reif:")+code("  ernte()")+
		"<tbl><tr><tc>"+p("", "Sorte")+"</tc><tc>"+p("", "Farbe")+"</tc></tr><tr><tc>"+p("", "Raps")+"</tc><tc>"+p("", "hell")+"</tc></tr></tbl>",
	), "# Honig\n\nEr ist **süß**.\n\n1. Ernten\n   - im Juli\n2. Rühren\n\n´´´\nif reif:\n  ernte()\n´´´\n\n| Sorte | Farbe |\n| --- | --- |\n| Raps | hell |")
}

func TestEquationsAndDropCapsInDOCX(t *testing.T) {
	r := func(text string) string { return "<r><t>" + text + "</t></r>" }
	check(t, "a.docx", docx(t, `<p><pPr><framePr dropCap="drop"/></pPr>`+r("T")+"</p><p>"+r("he side is ")+
		"<oMath><f><num>"+r("a+b")+"</num><den><rad><deg/><e><sSup><e>"+r("x")+"</e><sup>"+r("3")+"</sup></sSup></e></rad></den></f></oMath>"+r(".")+
		"</p><p><r><rPr><b/></rPr><t>Never open the hive in frost</t></r></p>",
	), "The side is (a+b)/(√(x³)).\n\n# Never open the hive in frost")
}

func TestSmartArt(t *testing.T) {
	const graphic, data = `<relIds dm="d"/>`, `<dataModel><pt/><pt><t><p><r><t>Egg</t></r></p></t></pt><pt><t><p><r><t>Larva</t></r></p></t></pt></dataModel>`
	check(t, "a.docx", archive(t, map[string]string{
		"_rels/.rels": relations("officeDocument", "word/a.xml"), "word/_rels/a.xml.rels": relations("d", "data.xml"),
		"word/a.xml": "<body><p>" + graphic + "</p></body>", "word/data.xml": data,
	}), "- Egg\n- Larva")
	check(t, "a.pptx", archive(t, map[string]string{
		"_rels/.rels": relations("officeDocument", "ppt/a.xml"), "ppt/_rels/a.xml.rels": relations("s", "1.xml"), "ppt/_rels/1.xml.rels": relations("d", "data.xml"),
		"ppt/a.xml": `<sldIdLst><sldId id="s"/></sldIdLst>`, "ppt/1.xml": "<sld>" + graphic + "</sld>", "ppt/data.xml": data,
	}), "- Egg\n- Larva")
}

func TestPPTX(t *testing.T) {
	shape := func(role, text string) string {
		return `<sp><ph type="` + role + `"/><p><r><t>` + text + "</t></r></p></sp>"
	}
	doc := check(t, "a.pptx", archive(t, map[string]string{
		"_rels/.rels":                     relations("officeDocument", "ppt/presentation.xml"),
		"ppt/presentation.xml":            `<p xmlns:r="r"><sldIdLst><sldId id="7" r:id="c"/><sldId id="8" r:id="b"/><sldId id="9" r:id="a"/></sldIdLst></p>`,
		"ppt/_rels/presentation.xml.rels": relations("a", "1.xml", "b", "2.xml", "c", "/ppt/3.xml"),
		"ppt/3.xml":                       "<sld>" + shape("body", "Made by workers") + shape("title", "Wax") + shape("sldNum", "1") + "</sld>",
		"ppt/_rels/3.xml.rels":            relations("notesSlide", "notes.xml"),
		"ppt/notes.xml":                   "<notes>" + shape("body", "Glands make it.") + "</notes>",
		"ppt/2.xml":                       `<sld show="0">` + shape("title", "Hidden") + "</sld>",
		"ppt/1.xml":                       "<sld>" + shape("title", "Resin") + shape("body", "Seals gaps") + "</sld>",
	}), "# Wax\n\n- Made by workers\n\nGlands make it.\n\n# Resin\n\n- Seals gaps")
	checkPages(t, doc, "# Wax", "# Resin", "# Resin")
}

func epub(t *testing.T, more map[string]string) string {
	t.Helper()
	parts := map[string]string{
		"META-INF/container.xml": `<container><rootfile full-path="book/content.opf"/></container>`,
		"book/content.opf": `<package><title>Bees</title><rights>CC0</rights>
			<item id="n" href="nav.xhtml" media-type="application/xhtml+xml" properties="nav"/>
			<item id="a" href="a.xhtml" media-type="application/xhtml+xml"/><item id="b" href="b%20c.xhtml" media-type="application/xhtml+xml"/>
			<itemref idref="n"/><itemref idref="b"/><itemref idref="a"/></package>`,
		"book/nav.xhtml": "<p>Contents</p>",
		"book/a.xhtml":   `<html><body><h1>Two</h1><p>Autumn.<a epub:type="noteref" href="n">1</a></p></body></html>`,
		"book/b c.xhtml": `<?xml version="1.0"?><html><head><title/></head><body><h1>One</h1><p>Spring.</p></body></html>`,
	}
	maps.Copy(parts, more)
	return archive(t, parts)
}

func TestEPUB(t *testing.T) {
	doc := check(t, "a.epub", epub(t, nil), "# One\n\nSpring.\n\n# Two\n\nAutumn.")
	if doc.Title != "Bees" || doc.Licence != "CC0" {
		t.Errorf("title %q, licence %q", doc.Title, doc.Licence)
	}
}
