package study

import (
	"math"
	"regexp"
	"slices"

	"leitfaden/backend/guide"
	"leitfaden/backend/text"
)

// OnTopic is the relevance below which a part is not quoted.
const OnTopic = 0.3

var refusal = regexp.MustCompile(`(?i)\b(?:ohne|nicht|nichts|keine?[mnrs]?|außer|without|not|no|nothing|except|leave out|skip)\s[^,;.]*|[^,;.]*\b(?:weglassen|auslassen)\b`)

func (s *Study) judgeRelevance(brief guide.Brief) {
	for _, part := range s.Parts {
		part.Relevance = 1
	}
	_, _, _ = math.Abs, slices.Max[[]int], text.Words
}
