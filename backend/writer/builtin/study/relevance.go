package study

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"leitfaden/backend/guide"
	"leitfaden/backend/text"
)

// OnTopic is the relevance below which a part is not quoted.
const OnTopic = 0.3

// judgeRelevance starts from the parts that name the topic, and goes on to those
// that speak the same language as they do.
func (s *Study) judgeRelevance(brief guide.Brief) {
	const (
		ramp       = 0.22 // of scores, over which relevance rises from 0 to 1
		byTitle    = 0.8
		vouchedFor = 0.6 // what the user wants covered, or has in another language than the topic
	)
	subjects := s.subjects(brief.Topic, brief.Lang)
	s.listed = subjects
	treated, inTitle := slices.ContainsFunc(subjects, s.treats), titleTest(brief.Topic, brief.Lang)
	spoken := s.inSourcesWords(subjects, inTitle)
	named := s.namingAny(spoken)
	// Where even the remotest parts are akin, the corpus has one subject: then a
	// middling score is no bad sign, and drawing sharper lines would split it.
	const remotest, mixed, sharp, plainlyUnrelated = 0.07, 0.3, 1.6, 0.2
	scores := s.spread(named, 1)
	remote := s.quantile(scores, remotest)
	if remote < mixed {
		scores = s.spread(named, sharp)
	}
	unrelated, own := max(plainlyUnrelated, min(0.37, 0.7-remote)), s.ownEvidence(scores, spoken)
	if len(spoken) > len(subjects) {
		unrelated = plainlyUnrelated // a guess at the topic is no ground for strictness
	}
	for i, part := range s.Parts {
		if treated {
			part.Relevance = max(0, min(1, (scores[i]-unrelated)/ramp))
			if remote < mixed {
				part.Relevance *= own[i] * own[i]
			}
			if inTitle(part) || part.Parent != nil && inTitle(part.Parent) {
				part.Relevance = max(part.Relevance, byTitle)
			}
		}
		if part.Document.Primary && (treated || s.mentions(subjects)) || part.Document.Lang != brief.Lang || len(subjects) == 0 {
			part.Relevance = max(part.Relevance, vouchedFor+(1-vouchedFor)*part.Relevance)
		}
	}
}

// ownEvidence says from 0 to 1 whether a part's own words bear out what it borrows
// from its surroundings. A chapter on the topic may well have sections on something else.
func (s *Study) ownEvidence(scores []float64, subjects [][]keyword) []float64 {
	const enough = 0.3 // of the kinship that relevant parts have
	evidence, keywords := s.bareKinship(scores), slices.Concat(subjects...)
	usual := max(s.quantile(evidence, 0.8), 1e-9)
	for i, part := range s.Parts {
		evidence[i] = max(0, min(1, evidence[i]/usual/enough))
		if slices.ContainsFunc(keywords, func(k keyword) bool { return k.countIn(part.counts) > 0 }) {
			evidence[i] = 1
		}
	}
	return evidence
}

// spread scores each part by its kinship with those that name the topic, then with
// those that are akin to them. A part that never names the topic stays suspect,
// and one that names it all the time needs no kin.
func (s *Study) spread(named []float64, sharpness float64) []float64 {
	scores := slices.Clone(named)
	for range 2 {
		for i, kinship := range s.kinship(scores) {
			scores[i] = math.Pow(0.6*kinship+0.4*named[i], sharpness)
		}
	}
	for i, kinship := range s.kinship(scores) {
		suspicion := 0.4 + 0.6*min(1, named[i]/0.1)
		scores[i] = max((0.8*kinship+0.2*named[i])*suspicion, 0.75*named[i])
	}
	return scores
}

// followFocus drops the parts on what the user does not want, and marks those on what they do.
func (s *Study) followFocus(brief guide.Brief) {
	wanted, unwanted := text.Wishes(brief.Focus)
	s.refused = s.subjects(strings.Join(unwanted, ","), brief.Lang)
	wished := s.subjects(wanted, brief.Lang)
	for _, part := range s.Parts {
		if part.Parent != nil && part.Parent.refused || s.Refuses(Terms(part.Title, part.Document.Lang)) {
			part.refused, part.Relevance = true, 0
		}
	}
	var single [][]keyword
	for _, k := range slices.Concat(wished...) {
		single = append(single, []keyword{k})
	}
	for i, naming := range s.namingAny(single) {
		s.Parts[i].Wished = naming
	}
}

func (s *Study) namingAny(subjects [][]keyword) []float64 {
	named := make([]float64, len(s.Parts))
	for _, subject := range subjects {
		for i, naming := range s.naming(subject) {
			named[i] = max(named[i], naming)
		}
	}
	return named
}

func (p *Part) size() float64 {
	if p.Apparatus {
		return 0
	}
	return float64(p.Words)
}

// naming says from 0 to 1 how often each part names a subject, compared with the
// parts that do so most. A word that no source dwells on only describes the
// subject, and has little say.
func (s *Study) naming(subject []keyword) []float64 {
	const dwelling, trace = 0.01, 1e-4 // shares of all words
	logs, weights := make([]float64, len(s.Parts)), 0.0
	for _, k := range subject {
		density := s.density(k)
		peak := max(trace, s.quantile(density, 0.98))
		usual, weight := max(s.quantile(density, 0.8), peak/3, trace), math.Pow(min(peak, dwelling), 1.5)
		for i := range logs {
			logs[i] += weight * math.Log(min(1, 0.01+density[i]/usual))
		}
		weights += weight
	}
	for i := range logs {
		logs[i] = math.Exp(logs[i] / weights)
	}
	return logs
}

// density returns how much of each part and its surroundings is a keyword.
func (s *Study) density(k keyword) []float64 {
	density := make([]float64, len(s.Parts))
	for i, part := range s.Parts {
		density[i] = k.countIn(part.counts) / max(1, part.size())
	}
	return s.inContext(density, 1500)
}

// inContext evens out a value for each part with that of the sections around it, the more so the shorter it is.
func (s *Study) inContext(values []float64, pull float64) []float64 {
	type sum struct{ value, words float64 }
	below, whole := map[*Part]sum{}, map[*Document]sum{}
	for i, part := range s.Parts {
		add := func(to sum) sum { return sum{to.value + values[i]*part.size(), to.words + part.size()} }
		whole[part.Document] = add(whole[part.Document])
		for above := part; above != nil; above = above.Parent {
			below[above] = add(below[above])
		}
	}
	evened, context := make([]float64, len(values)), map[*Part]float64{}
	for i, part := range s.Parts {
		around, nested := context[part.Parent]
		if !nested {
			around = whole[part.Document].value / max(1, whole[part.Document].words)
		}
		context[part] = (below[part].value + pull*around) / (below[part].words + pull)
		if below[part].words > part.size() {
			around = context[part]
		}
		evened[i] = (values[i]*part.size() + pull*around) / (part.size() + pull)
	}
	return evened
}

// quantile returns the value that so great a share of the text stays below.
func (s *Study) quantile(values []float64, share float64) float64 {
	var total float64
	order := make([]int, len(values))
	for i, part := range s.Parts {
		order[i], total = i, total+part.size()
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(values[a], values[b]) })
	left := share * total
	for _, i := range order {
		if left -= s.Parts[i].size(); left <= 0 {
			return values[i]
		}
	}
	return 0
}
