package graph

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v4"

	"leitfaden/backend/fault"
	"leitfaden/backend/yamlerr"
)

// Broken is the code of a refused pipeline. Its message is "file:line: reason".
const Broken fault.Code = "pipeline-broken"

const (
	format   = 1
	maxBytes = 64 << 10
)

// Known lists the workers and skills that a pipeline may name.
type Known struct{ Workers, Skills []string }

type document struct {
	Format   int      `yaml:"format"`
	Stages   []string `yaml:"stages"`
	Defaults defaults `yaml:"defaults"`
	Nodes    []Node   `yaml:"nodes"`
	Edges    []Edge   `yaml:"edges"`
}

type defaults struct {
	MaxParallel int `yaml:"max_parallel"`
	MaxAttempts int `yaml:"max_attempts"`
}

// layout is the document again, as the places where its parts stand.
type layout struct {
	Format, Stages yaml.Node
	Nodes, Edges   []yaml.Node
}

// Parse reads a pipeline and checks it. file only names it in errors.
func Parse(file string, data []byte, known Known) (*Graph, error) {
	g := &Graph{file: file}
	if len(data) > maxBytes {
		return nil, g.refuse(1, "the file is larger than %d KB", maxBytes>>10)
	}
	var places layout
	doc := document{Defaults: defaults{MaxParallel: 1, MaxAttempts: 1}}
	err := decode(data, &doc)
	// A newer format explains any unknown field, so it is reported first.
	if yaml.Load(data, &places, yaml.WithSingleDocument()) == nil && doc.Format != format && (err == nil || doc.Format > format) {
		return nil, g.refuse(places.Format.Line, "format must be %d, not %d", format, doc.Format)
	}
	g.Stages = doc.Stages
	// Each entry is decoded again over its defaults, so that a written 0 stays one.
	for _, place := range places.Nodes {
		node := Node{line: place.Line, Skills: []string{}, MaxParallel: doc.Defaults.MaxParallel, MaxAttempts: doc.Defaults.MaxAttempts}
		err = errors.Join(err, place.Load(&node))
		g.Nodes = append(g.Nodes, node)
	}
	for _, place := range places.Edges {
		edge := Edge{line: place.Line, Kind: Normal}
		err = errors.Join(err, place.Load(&edge))
		g.Edges = append(g.Edges, edge)
	}
	if err != nil {
		return nil, g.explain(err)
	}
	if err := g.check(known, places.Stages.Line); err != nil {
		return nil, err
	}
	return g, nil
}

func decode(data []byte, into *document) error {
	loader, err := yaml.NewLoader(bytes.NewReader(data), yaml.WithKnownFields())
	if err != nil {
		return err
	}
	if err := loader.Load(into); errors.Is(err, io.EOF) {
		return errors.New("the file is empty")
	} else if err != nil {
		return err
	}
	var second yaml.Node
	if err := loader.Load(&second); err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	if len(second.Content) > 0 && second.Content[0].Tag != "!!null" {
		return &yaml.LoadError{Mark: yaml.Mark{Line: second.Line}, Message: "a second document starts here"}
	}
	return nil
}

var (
	unknownField = regexp.MustCompile(`field (.*) not found in type .*`)
	wrongType    = regexp.MustCompile(`cannot construct !!\w+ ?(.*?) ?into .*`)
)

// explain words the first of the loader's complaints without Go's types.
func (g *Graph) explain(err error) error {
	line, reason := yamlerr.Locate(err)
	reason = unknownField.ReplaceAllString(reason, `unknown field "$1"`)
	reason = wrongType.ReplaceAllString(reason, `wrong kind of value $1`)
	return g.refuse(line, "%s", strings.TrimSpace(reason))
}

func (g *Graph) refuse(line int, reason string, args ...any) error {
	return fault.New(Broken, "%s:%d: %s", g.file, max(line, 1), fmt.Sprintf(reason, args...))
}
