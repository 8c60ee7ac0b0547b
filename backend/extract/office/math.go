package office

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"leitfaden/backend/extract/markup"
)

// formula writes an equation on one line, so that a over b never reads as ab.
func formula(n *node) string {
	part := func(name string) string { return formula(n.child(name)) }
	sign := func(name, usual string) string {
		if given := n.child(n.name + "Pr").child(name); given.exists() {
			return given.attr("val")
		}
		return usual
	}
	each := func(names ...string) (parts []string) {
		for _, child := range n.children {
			if len(names) == 0 || slices.Contains(names, child.name) {
				parts = append(parts, formula(child))
			}
		}
		return parts
	}
	switch n.name {
	case "t":
		return n.text
	case "del":
		return ""
	case "f":
		if sign("type", "") == "noBar" {
			return part("num") + "; " + part("den")
		}
		return grouped(part("num")) + "/" + grouped(part("den"))
	case "sub", "lim":
		index := strings.Join(each(), "")
		if lowered := markup.Lowered(index); lowered != index || index == "" {
			return lowered
		}
		return "_" + grouped(index)
	case "sup", "deg":
		return markup.Raised(strings.Join(each(), ""))
	case "rad":
		return part("deg") + "√" + grouped(part("e"))
	case "nary":
		return sign("chr", "∫") + part("sub") + part("sup") + " " + part("e")
	case "d":
		return sign("begChr", "(") + strings.Join(each("e"), sign("sepChr", "|")) + sign("endChr", ")")
	case "acc":
		return part("e") + cmp.Or(sign("chr", ""), "\u0302")
	case "bar":
		return part("e") + "\u0305"
	case "func":
		return part("fName") + " " + part("e")
	case "mr":
		return strings.Join(each("e"), ", ")
	case "m", "eqArr":
		return strings.Join(each("mr", "e"), "; ")
	}
	return strings.Join(each(), "")
}

// grouped puts brackets around all but one symbol or one number.
func grouped(term string) string {
	if utf8.RuneCountInString(term) == 1 || strings.Trim(term, "0123456789") == "" {
		return term
	}
	return "(" + term + ")"
}
