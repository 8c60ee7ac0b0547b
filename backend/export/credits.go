package export

import (
	"cmp"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"leitfaden/backend/guide"
	"leitfaden/backend/render"
)

// credit names a source. All of it is plain text that may be made public.
type credit struct {
	Number    int
	Title     string
	Publisher string
	Address   string // empty for a file
	Details   string // file name, date and licence
}

func credits(sources []guide.Source, say words, public func(string) string) []credit {
	all := make([]credit, len(sources))
	for i, source := range sources {
		c := credit{Number: i + 1, Title: public(source.Title), Publisher: public(source.Publisher)}
		var details []string
		if source.Local {
			name := public(source.Location)
			c.Title, c.Publisher = cmp.Or(c.Title, name), lastElement(c.Publisher)
			details = append(details, fmt.Sprintf(say.OwnFile, name))
		} else {
			c.Address = publicAddress(source.Location)
			c.Title = cmp.Or(c.Title, c.Address, say.Untitled)
		}
		if !source.Date.IsZero() {
			details = append(details, fmt.Sprintf(say.Retrieved, say.day(source.Date)))
		}
		if source.Licence != "" {
			details = append(details, fmt.Sprintf(say.Licence, render.Line(source.Licence)))
		}
		if c.Publisher == c.Title {
			c.Publisher = ""
		}
		c.Details = strings.Join(details, " · ")
		all[i] = c
	}
	return all
}

// publicNames returns a function that makes a line fit to be handed on: where
// it names a source, a file loses its folders and an address its keys. So do
// publishers, which take their folders' names when theirs alone are ambiguous.
func publicNames(sources []guide.Source) func(string) string {
	names := map[string]string{}
	for _, source := range sources {
		if !source.Local {
			names[source.Location] = publicAddress(source.Location)
			continue
		}
		names[source.Location], names[source.Publisher] = lastElement(source.Location), lastElement(source.Publisher)
	}
	var private, pairs []string
	for name, public := range names {
		if name != public {
			private = append(private, name)
		}
	}
	slices.SortFunc(private, func(a, b string) int { return len(b) - len(a) })
	for _, name := range private {
		pairs = append(pairs, name, names[name])
	}
	replacer := strings.NewReplacer(pairs...)
	return func(line string) string { return render.Line(replacer.Replace(line)) }
}

// lastElement knows both separators: a library may come from another system.
func lastElement(path string) string {
	path = strings.TrimRight(path, `/\`)
	return path[strings.LastIndexAny(path, `/\`)+1:]
}

var secretParameter = regexp.MustCompile(
	`(?i)^(.*[-_.])?(key|apikey|accesskey|\w*token|\w*secret|sig|signature|credential|password|passwd|pwd|auth|jwt|session|sessionid|sid)$`)

// publicAddress returns a web address without what grants access to it.
func publicAddress(location string) string {
	address, err := url.Parse(render.WebAddress(location))
	if err != nil {
		return ""
	}
	address.RawQuery = strings.Join(slices.DeleteFunc(strings.Split(address.RawQuery, "&"), func(parameter string) bool {
		name, _, _ := strings.Cut(parameter, "=")
		return secretParameter.MatchString(name)
	}), "&")
	return address.String()
}
