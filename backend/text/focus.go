package text

import (
	"regexp"
	"strings"
)

var refusal = regexp.MustCompile(`(?i)\b(?:ohne|nicht|nichts|keine?[mnrs]?|außer|without|not|no|nothing|except|leave out|skip)\s([^,;.]*)|([^,;.]*)\b(?:weglassen|auslassen)\b`)

// Wishes divides a German or English request into what it asks for and the things that it asks to leave out.
func Wishes(request string) (wanted string, unwanted []string) {
	for _, match := range refusal.FindAllStringSubmatch(request, -1) {
		unwanted = append(unwanted, strings.TrimSpace(match[1]+match[2]))
	}
	return strings.Trim(refusal.ReplaceAllString(request, ""), " ,;."), unwanted
}
