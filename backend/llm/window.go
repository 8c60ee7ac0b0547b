package llm

import (
	"fmt"
	"strings"
	"sync"
	"unicode"
)

const (
	maxOutputTokens = 32_000
	// denseBytesPerToken errs towards many tokens, as German and code need.
	denseBytesPerToken = 3
)

// window keeps prompts within the model's context, and learns its size from
// the prompts that did not fit.
type window struct {
	mu sync.Mutex
	// longest is the most bytes that a prompt may have, or 0 while none has failed.
	longest int
}

// fit returns how many tokens the reply to a prompt of this size may have.
func (w *window) fit(server Server, bytes int) (int, *failure) {
	w.mu.Lock()
	defer w.mu.Unlock()
	tokens := bytes / denseBytesPerToken
	if w.longest > 0 && bytes > w.longest {
		return 0, &failure{code: TooLong, detail: fmt.Sprintf("about %d tokens, of which it reads %d", tokens, w.longest/denseBytesPerToken)}
	}
	if server.Context == 0 {
		return maxOutputTokens, nil
	}
	if tokens > server.Context*2/3 { // the rest is for the reply
		return 0, &failure{code: TooLong, detail: fmt.Sprintf("about %d tokens and a reply, in a context of %d", tokens, server.Context)}
	}
	return min(maxOutputTokens, server.Context-tokens), nil
}

// shrink remembers that prompts beyond this many bytes do not fit.
func (w *window) shrink(bytes int) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.longest == 0 || bytes < w.longest {
		w.longest = max(1, bytes)
	}
}

// truncated reports whether a server counted fewer tokens than any tokenizer
// makes of the prompt, as happens when it silently drops a part.
func truncated(prompt string, counted int) bool {
	words := strings.FieldsFunc(prompt, func(r rune) bool { return !unicode.IsLetter(r) })
	letters := 0
	for _, word := range words {
		letters += len([]rune(word))
	}
	const mostLettersPerToken = 6
	fewest := max(min(len(words), letters/bytesPerToken), letters/mostLettersPerToken)
	return counted > 0 && counted < fewest*9/10
}
