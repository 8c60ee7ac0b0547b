package cover

import (
	"leitfaden/backend/guide"
	"leitfaden/backend/writer/builtin/study"
)

// shortGuide is a length in words below which only repetitions are left out.
const shortGuide = 1800

// budget returns how many words the excerpts and their titles may have.
func budget(s *study.Study, depth guide.Depth) int {
	// A guide stays within a fifth of its background and half of its primary sources.
	const background, primary = 0.197, 0.497
	const longestCovering = 60_000 // what has to be covered may take more room than any depth gives
	const ofRelevant = 0.42        // where much of the background is about something else
	var ofAll, ofTopic, toCover float64
	for _, part := range s.Parts {
		share, relevant := background, min(1, 2*part.Relevance)*float64(part.Words)
		if part.Document.Primary {
			share, toCover = primary, toCover+primary*relevant
		}
		ofAll, ofTopic = ofAll+share*float64(part.Words), ofTopic+max(share, ofRelevant)*relevant
	}
	longest := 24_000.0
	switch depth {
	case guide.Quick:
		longest /= 3
	case guide.Thorough:
		longest *= 1.5
	default:
	}
	return int(max(min(max(longest, min(toCover, longestCovering)), ofAll, ofTopic), shortGuide))
}
