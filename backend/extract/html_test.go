package extract_test

import (
	"strings"
	"testing"
)

const manualHead = `<!doctype html><meta name="generator" content="DocBook">`

func TestHTMLBecomesCanonicalMarkdown(t *testing.T) {
	for name, c := range map[string]struct{ html, want string }{
		"ranks close up":      {`<h2>A<a href="#a">¶</a></h2><p>x</p><h5>B</h5><p>y</p><h3>C</h3><p>z</p>`, "# A\n\nx\n\n## B\n\ny\n\n## C\n\nz"},
		"inline styles":       {"<p>A <b>bold </b>and\n <a href=x><i>slanted</i></a> <code>ls <em>dir</em></code>.</p>", "A **bold** and *slanted* ´ls dir´."},
		"invisible marks":     {"<p>Ho\u00adnig\u200b und\u00a0Wa\u0308rme<sup><a href=#n>1</a></sup> (<a href=#f>[link]</a>).</p>", "Honig und Wärme."},
		"powers and formulas": {`<p>10<sup>3</sup> CO<sub>2</sub> <span style="display:none"><math alttext="\frac a b"><mfrac></mfrac></math></span></p>`, `10³ CO₂ ´\frac a b´`},
		"needed escapes":      {"<p>1. a_b * c, *d* &lt;e&gt; [f]</p>", `1\. a_b * c, \*d\* \<e> [f]`},
		"code leaves a list": {
			"<ol><li>Run:<div class=highlight-sh><pre>a  <b>b</b>\n\n\t```</pre></div><li>Wait<ul><li>long</ul></ol>",
			"1. Run:\n\n´´´´sh\na  b\n\n\t´´´\n´´´´\n\n2. Wait\n   - long",
		},
		"definitions":   {"<dl><dt>Drone:<dd><p>A male bee.</p></dl>", "- **Drone**: A male bee."},
		"spanned cells": {"<table><tr><td>a<td>b<tr><td rowspan=2>c|d<td>e<tr><td>f</table>", "| a | b |\n| --- | --- |\n| c\\|d | e |\n| c\\|d | f |"},
		"footnotes":     {"<div class=footnotes><div class=footnote><p>Only in May.</div></div>", "> Only in May."},
		"admonition":    {"<div class=tip><table><tr><td rowspan=2><img><th>Tip<tr><td><p>Move slowly.</table></div>", "**Tip**: Move slowly."},
		"captions":      {"<figure><img><figcaption>A hive</figcaption></figure><figure><pre>x</pre><figcaption>Listing</figcaption></figure>", "´´´\nx\n´´´\n\nListing"},
		"navigation":    {"<div class=navheader>Next</div><div class=toc>1. A</div><p><a href=b>Only a link</a></p>", "Only a link"},
		"line breaks":   {"<p>One,<br>Two<br>three.<br>Four<br>• five</p>", "One, Two three.\n\nFour\n\n- five"},
	} {
		t.Run(name, func(t *testing.T) { check(t, "page", manualHead+c.html, c.want) })
	}
}

func TestArticleLosesWhatSurroundsIt(t *testing.T) {
	text := func(subject string) string {
		return strings.TrimSpace(strings.Repeat("This sentence tells at some length about "+subject+". ", 6))
	}
	doc := check(t, "https://bees.example/swarms", `<html><title>Swarms | Bee News</title><link rel=license href="https://creativecommons.org/licenses/by-sa/4.0/">
		<div id=cookie-bar><p>`+text("cookies")+`</div><ul><li><a href=/>Home</a><li><a href="https://shop.example">Shop</a></ul>
		<div class="layout has-sidebar"><h1>Swarms</h1><div class=byline>By the editors</div><p>`+text("the lead")+`</p>
		<div class=entry-content><p>`+text("queens")+`<p>`+text("scouts")+`<div class=shareButtons>Pass it on</div>
		<p>See <a href="https://lab.example/study#top">the study</a> and <a href="https://bees.example/more">our notes</a> for all the details.</div>
		<div class=box><h3><a href=/other>Other news</a></h3><p>`+text("others")+`</div>
		<div id=comments>`+strings.Repeat("<p>"+text("opinions"), 9)+`</div></div>`,
		"# Swarms\n\n"+text("the lead")+"\n\n"+text("queens")+"\n\n"+text("scouts")+"\n\nSee the study and our notes for all the details.")
	if doc.Title != "Swarms" || doc.Licence != "CC BY-SA 4.0" {
		t.Errorf("title %q, licence %q", doc.Title, doc.Licence)
	}
}

func TestShortPagesKeepTheirText(t *testing.T) {
	check(t, "page", `<html><script>count()</script><h1>Syrup</h1><ul><li>3 kg sugar<li>2 l water</ul><p>Stir well.`,
		"# Syrup\n\n- 3 kg sugar\n- 2 l water\n\nStir well.")
	check(t, "page", `<html><h1>Banners</h1><p>Most sites ask you to accept cookies, and few readers do.`,
		"# Banners\n\nMost sites ask you to accept cookies, and few readers do.")
}

func TestWikiPageKeepsTheWordsOfItsLinks(t *testing.T) {
	check(t, "https://wiki.example/Hive", `<html><head><meta property="mw:pageId" content="1"><title>Hive</title></head>
		<body class=mw-parser-output><div class=hatnote>For the game, see there.</div><p>A hive houses bees.<sup class="mw-ref"><a href="./Hive#n">[1]</a></sup>
		<h2>Links</h2><ul><li><a href="https://guild.example/">Guild</a></ul><h2>References</h2><ol class="mw-references"><li>A book</ol>`,
		"# Hive\n\nA hive houses bees.\n\n## Links\n\n- Guild")
}

func TestDoxygenPage(t *testing.T) {
	check(t, "hive.html", `<html><head><meta name="generator" content="Doxygen 1.9.1"><title>Apiary: Hive</title></head><body><div id="top">Apiary 2.0</div>
		<div class="header"><div class="summary">Members</div><div class="headertitle"><div class="title">Hive</div></div></div>
		<div class="contents"><h2><span class="permalink"><a href="#w">◆ </a></span>weigh()</h2><p>Returns the weight.</p></div></body></html>`,
		"# Hive\n\n## weigh()\n\nReturns the weight.")
}
