package llm

import "cmp"

// bytesPerToken is the rule of thumb for text that no server has counted.
const bytesPerToken = 4

// Usage counts tokens.
type Usage struct {
	// Input includes Cached.
	Input  int `json:"input"`
	Output int `json:"output"`
	Cached int `json:"cached"`
}

// Total is what counts against a budget.
func (u Usage) Total() int { return u.Input + u.Output }

type wireUsage struct {
	Input        int `json:"input_tokens"`
	Output       int `json:"output_tokens"`
	CacheRead    int `json:"cache_read_input_tokens"`
	CacheWritten int `json:"cache_creation_input_tokens"`
}

// update overwrites provisional counts with those that a later event holds.
func (u *Usage) update(w wireUsage) {
	u.Cached = cmp.Or(max(0, w.CacheRead), u.Cached)
	if fresh := max(0, w.Input) + max(0, w.CacheWritten); fresh > 0 || w.CacheRead > 0 {
		u.Input = fresh + u.Cached
	}
	u.Output = cmp.Or(max(0, w.Output), u.Output)
}

// Prices are in US dollars per million tokens.
type Prices struct {
	Input  float64 `json:"input"`
	Output float64 `json:"output"`
	Cached float64 `json:"cached"`
}

// DefaultPrices are those of MiniMax-M3.
func DefaultPrices() Prices { return Prices{Input: 0.30, Output: 1.20, Cached: 0.06} }

// Cost is in US dollars.
func (p Prices) Cost(u Usage) float64 {
	return (float64(u.Input-u.Cached)*p.Input + float64(u.Cached)*p.Cached + float64(u.Output)*p.Output) / 1e6
}

// Estimate says what a guide from this many bytes of source text will use, at
// the depth "quick", "standard" or "thorough".
func Estimate(sourceBytes int, depth string) Usage {
	// Even a tiny guide pays for each task's instructions.
	const fixedInput, fixedOutput = 15_000, 3_000
	input, output := 3.1, 0.6
	if depth == "thorough" {
		input, output = 6.5, 1.0
	}
	tokens := float64(sourceBytes) / bytesPerToken
	return Usage{Input: fixedInput + int(input*tokens), Output: fixedOutput + int(output*tokens)}
}
