package render_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/alecthomas/chroma/v3"
	"github.com/alecthomas/chroma/v3/lexers"

	"leitfaden/backend/render"
)

func TestCodeGoesWithoutColoursWhenItsLexerGivesUp(t *testing.T) {
	lexers.Register(chroma.MustNewLexer(&chroma.Config{Name: "brittle"}, func() chroma.Rules {
		return chroma.Rules{"root": {
			{Pattern: `if`, Type: chroma.Keyword},
			{Pattern: `>`, Type: chroma.Operator, Mutator: chroma.MutatorFunc(func(*chroma.LexerState) error { return errors.New("gave up") })},
			{Pattern: `\s`, Type: chroma.Text},
		}}
	}))
	for code, want := range map[string]string{"if": `<span class="hl-keyword">if</span>`, "if >": "if &gt;"} {
		if got := render.Text("```brittle\n"+code+"\n```", nil); !strings.Contains(got, "<code>"+want+"</code>") {
			t.Errorf("got %q, want %q in it", got, want)
		}
	}
}
