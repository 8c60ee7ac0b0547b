package library

import (
	"cmp"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"leitfaden/backend/fault"
	"leitfaden/backend/fetch"
	"leitfaden/backend/guide"
	"leitfaden/backend/library/view"
)

// Limits on what the user types.
const (
	maxTopic  = 500  // characters; also of a title and a wanted point
	maxNote   = 4000 // characters of a focus, a note or a reason
	maxInputs = 2000
)

// briefOf checks a request and fills in its defaults.
func (l *Library) briefOf(request view.Request) (brief guide.Brief, err error) {
	brief = guide.Brief{
		Lang: cmp.Or(request.Lang, "de"), Depth: cmp.Or(request.Depth, guide.Standard), NoWeb: request.NoWeb, Writer: l.nextWriter(),
		KeepLanguage: request.KeepLanguage, ReviewOutline: request.ReviewOutline,
	}
	if brief.Topic, err = typed("topic", request.Topic, maxTopic); err != nil {
		return brief, err
	}
	if strings.TrimSpace(request.Focus) != "" {
		if brief.Focus, err = typed("focus", request.Focus, maxNote); err != nil {
			return brief, err
		}
	}
	if brief.Inputs, err = withInputs(nil, request.Inputs); err != nil {
		return brief, err
	}
	return brief, cmp.Or(checkChoices(brief), checkBudget(request.Budget))
}

func checkChoices(brief guide.Brief) error {
	switch {
	case brief.Lang != "de" && brief.Lang != "en":
		return fault.New(fault.Invalid, "the language must be de or en, not %q", brief.Lang)
	case !slices.Contains([]guide.Depth{guide.Quick, guide.Standard, guide.Thorough}, brief.Depth):
		return fault.New(fault.Invalid, "the depth must be quick, standard or thorough, not %q", brief.Depth)
	case brief.Writer != guide.BuiltinWriter && brief.Writer != guide.ModelWriter:
		return fault.New(fault.Invalid, "the writer must be builtin or model, not %q", brief.Writer)
	}
	return nil
}

func checkBudget(tokens int) error {
	if tokens < 0 {
		return fault.New(fault.Invalid, "the budget cannot be negative")
	}
	return nil
}

// typed returns what the user typed as one clean line.
func typed(what, text string, limit int) (string, error) {
	if !utf8.ValidString(text) {
		return "", fault.New(fault.Invalid, "the %s is not UTF-8 text", what)
	}
	text = norm.NFC.String(text)
	if n := utf8.RuneCountInString(text); n > limit {
		return "", fault.New(fault.TooLarge, "the %s has %d characters, and the limit is %d", what, n, limit)
	}
	line := strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) || r == '\uFEFF' }), " ")
	if !strings.ContainsFunc(line, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }) {
		return "", fault.New(fault.Invalid, "the %s needs at least one word", what)
	}
	return line, nil
}

// withInputs adds inputs, each once. One that is named both ways must be covered.
func withInputs(inputs, added []guide.Input) ([]guide.Input, error) {
	if len(inputs)+len(added) > maxInputs {
		return nil, fault.New(fault.TooLarge, "a guide takes up to %d files, folders and addresses: give their folder instead", maxInputs)
	}
	for _, input := range added {
		location, err := locate(input.Location)
		if err != nil {
			return nil, err
		}
		if i := slices.IndexFunc(inputs, func(in guide.Input) bool { return in.Location == location }); i >= 0 {
			inputs[i].Primary = inputs[i].Primary || input.Primary
		} else {
			inputs = append(inputs, guide.Input{Location: location, Primary: input.Primary})
		}
	}
	return inputs, nil
}

// locate returns an address as it is, and a path that exists as an absolute one.
func locate(location string) (string, error) {
	if fetch.IsURL(location) {
		location = strings.TrimSpace(location)
		if address, err := url.Parse(location); err == nil && address.User != nil {
			return "", fault.New(fault.Invalid, "the address at %s holds a user name or password, which would end up in the guide: save the page, and give the file", address.Host)
		}
		_, err := fetch.Parse(location)
		return location, err
	}
	if location == "" {
		return "", fault.New(fault.Invalid, "a source needs a path or an address")
	}
	path, err := absolute(location)
	if err == nil {
		_, err = os.Stat(path)
	}
	if errors.Is(err, fs.ErrNotExist) {
		return "", fault.New(fault.NotFound, "%s does not exist (a web address starts with https://)", location)
	}
	return path, err
}

// absolute also reads ~ as the home folder: no shell does that for the window.
func absolute(path string) (string, error) {
	if first, rest, _ := strings.Cut(filepath.ToSlash(path), "/"); first == "~" {
		home, err := os.UserHomeDir()
		return filepath.Join(home, rest), err
	}
	return filepath.Abs(path)
}
