package extract_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
)

func TestMarkdownDialects(t *testing.T) {
	doc := check(t, "notes.MD", ticks(`---
title: "Hives"
---
<div class="x" markdown="1">
A **frame**{: .term} holds
the [comb][1].[^n] Write <name> or ´{: .kept}´.
</div>

![A frame](frame.png)

### Parts {#parts}
* floor
* roof

super
: a box for honey
^

!!! warning
    Wear a veil.

~~~yaml
a: {: b}
~~~

[1]: https://bees.example
[^n]: Made of wax.
`), `
# Hives

A **frame** holds the comb. Write \<name> or ´{: .kept}´.

## Parts

- floor
- roof
- **super**: a box for honey

**Warning:** Wear a veil.

´´´yaml
a: {: b}
´´´

Made of wax.`)
	if doc.Title != "Hives" {
		t.Errorf("title %q", doc.Title)
	}
}

func TestPlainTextRegainsItsStructure(t *testing.T) {
	check(t, "README", `Keeping Bees
============

Contents

1. Spring
2. Summer

1.1. Spring

A colony grows quickly once the willows flower, and the keeper has to in-
spect it every week. A well-kept colony rarely swarms, and even a well-
kept one may do so in a wet year.

  * Look for eggs in the middle of the nest, where the comb is warm and
    the cells are clean.
  * Add a box.

    $ weigh --all
      hive 1   31 kg

Month	Task
May	Split
`, `
# Keeping Bees

## 1.1. Spring

A colony grows quickly once the willows flower, and the keeper has to inspect it every week. A well-kept colony rarely swarms, and even a well-kept one may do so in a wet year.

- Look for eggs in the middle of the nest, where the comb is warm and the cells are clean.
- Add a box.

´´´
$ weigh --all
  hive 1   31 kg
´´´

| Month | Task |
| --- | --- |
| May | Split |`)
}

func TestLightMarkupInPlainText(t *testing.T) {
	check(t, "hives.rst", ticks(`.. _hives:

Hives
=====

.. index::
   single: hive

Call :func:´~scale.weigh´ with ´´unit="kg"´´ *before* you ´feed <https://bees.example>´_, since 2*a*b is *.txt::

   Weighing
   --------

   Done.

.. note:: Tare first.

.. code-block:: none
   :linenos:

   Hive 1 is light.

Scales
------

+--------+------------+
| Scale  | Use        |
+========+============+
| Spring | Lifts one  |
|        | side       |
+--------+------------+
| Beam   | Stays put  |
+--------+------------+

2. Second choice

Run it:

------------
$ weigh
------------
`), `
# Hives

Call ´scale.weigh´ with ´unit="kg"´ *before* you feed, since 2\*a\*b is \*.txt:

´´´
Weighing
--------

Done.
´´´

Note: Tare first.

´´´
Hive 1 is light.
´´´

## Scales

| Scale | Use |
| --- | --- |
| Spring | Lifts one side |
| Beam | Stays put |

2. Second choice

Run it:

´´´
$ weigh
´´´`)
}

func TestWrappedHeadingInPlainText(t *testing.T) {
	const answer = "They leave when the hive is crowded, and take the old queen with them, which is\n    the way in which a colony multiplies."
	check(t, "faq.txt", "Bees\n\n1.2. Why do bees swarm in May, and what can a keeper do about it in a small\ngarden?\n\n    "+answer,
		"# Bees\n\n## 1.2. Why do bees swarm in May, and what can a keeper do about it in a small garden?\n\n"+strings.ReplaceAll(answer, "\n   ", ""))
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	padding := strings.TrimSpace(strings.Repeat("Summ. ", 300))
	want := "# Bienen\n\n" + padding + "\n\nKöniginnen kosten 30 € – „süß“."
	encode := func(e encoding.Encoding) func(string) string {
		return func(s string) string {
			encoded, err := e.NewEncoder().String(s)
			if err != nil {
				t.Fatal(err)
			}
			return encoded
		}
	}
	for name, source := range map[string]string{
		"a.md":   want,
		"a.txt":  strings.TrimPrefix(want, "# "),
		"a.html": `<html><h1>Bienen</h1><p>` + padding + "\n<p>Königinnen kosten 30 € – „süß“.",
	} {
		for form, save := range map[string]func(string) string{
			"BOM":          encode(unicode.UTF8BOM),
			"UTF-16LE":     encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
			"UTF-16BE":     encode(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
			"Windows-1252": encode(charmap.Windows1252),
			"decomposed":   norm.NFD.String,
			"CRLF":         strings.NewReplacer("\n", "\r\n").Replace,
		} {
			t.Run(name+" "+form, func(t *testing.T) { check(t, name, save(source), want) })
		}
	}
}

func TestTracesOfKeyboardsAndTerminals(t *testing.T) {
	check(t, "a.md", "#\u00a0Log\n\n\x1b[32mAuf\u200clage\x1b[0m 👩\u200d🌾", "# Log\n\nAuflage 👩\u200d🌾")
}

func TestLateCharsetLabel(t *testing.T) {
	check(t, "page", "<html><!--"+strings.Repeat(" ", 2000)+`--><meta charset="windows-1250"><p>Pszczo`+"\xb3y", "Pszczoły")
}

func TestContentOutranksTheName(t *testing.T) {
	check(t, "paper.pdf", "<!DOCTYPE html><p>A <b>page</b>.", "A **page**.")
	check(t, "notes.html", "# Notes\n\nSome *text*.\n", "# Notes\n\nSome *text*.")
}
