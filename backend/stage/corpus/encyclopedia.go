package corpus

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"

	"leitfaden/backend/engine"
	"leitfaden/backend/fault"
	"leitfaden/backend/fetch"
	"leitfaden/backend/text"
	"leitfaden/backend/websearch"
)

// entries is what one Wikipedia has on the topic.
type entries struct {
	senses    []websearch.Article // of the topic's very name, the main meaning first
	others    []websearch.Article // that the search found besides
	ambiguous bool
}

// lookUp settles the subject with the help of both Wikipedias. It fails only if neither answers.
func (s *Stage) lookUp(ctx context.Context, job *engine.Job) (subject, error) {
	subj := subject{Asked: s.asked(), Names: map[string]string{}, Vocabulary: map[string][]string{}, Rivals: map[string][][]string{}}
	home, err := s.entriesIn(ctx, s.Brief.Lang)
	if code := fault.CodeOf(err); code == fetch.Unreachable || code == fetch.Timeout || code == fetch.Throttled {
		return subj, err
	}
	var abroad entries
	var abroadErr error
	if len(home.senses) == 0 || !home.ambiguous && home.senses[0].Translation == "" {
		abroad, abroadErr = s.entriesIn(ctx, websearch.OtherLang(s.Brief.Lang))
	}
	if err != nil && abroadErr != nil {
		return subj, err
	}
	if err = cmp.Or(err, abroadErr); err != nil {
		reportSkipped(job, "plan", string(websearch.Wikipedia), err)
	}

	switch {
	case len(home.senses) == 0:
		s.adopt(ctx, job, &subj, abroad)
	case len(abroad.senses) > 0 && !abroad.ambiguous && abroad.senses[0].Translation == "":
		// Namesakes that no language link joins, and none parts.
		home.senses[0].Translation = abroad.senses[0].Title
		fallthrough
	default:
		s.adopt(ctx, job, &subj, home)
	}
	s.relate(ctx, job, &subj, slices.Concat(home.others, abroad.others))
	return subj, nil
}

var qualified = regexp.MustCompile(`^(.*?)(?: \(([^()]*)\))?$`)

// splitTitle parts "Name (kind)" into name and kind.
func splitTitle(title string) (name, qualifier string) {
	parts := qualified.FindStringSubmatch(text.OneLine(title))
	return parts[1], parts[2]
}

func (s *Stage) bearsTopicName(article websearch.Article) bool {
	name, _ := splitTitle(article.Title)
	return strings.EqualFold(name, strings.TrimSpace(s.Brief.Topic))
}

func (s *Stage) entriesIn(ctx context.Context, lang string) (entries, error) {
	topic := strings.TrimSpace(s.Brief.Topic)
	found, err := s.Searcher.Articles(ctx, websearch.Query{Text: topic, Lang: lang})
	if err != nil {
		return entries{}, err
	}
	hasNamesakes := slices.ContainsFunc(found, func(a websearch.Article) bool { return s.bearsTopicName(a) && !strings.EqualFold(a.Title, topic) })
	if wished := wishes(s.Brief.Focus); hasNamesakes && wished != "" {
		// The meaning in focus may be too rare for the first results.
		focused, _ := s.Searcher.Articles(ctx, websearch.Query{Text: topic + " " + wished, Lang: lang})
		found = append(found, focused...)
	}
	titles := []string{topic}
	for _, article := range found {
		titles = append(titles, article.Title)
	}
	// Without descriptions, titles alone have to tell the meanings apart.
	described, _ := s.Searcher.Describe(ctx, lang, titles)
	exact, hasExact := described[topic]
	if hasExact && !slices.ContainsFunc(found, func(a websearch.Article) bool { return a.Title == exact.Title }) {
		found = append(found, exact)
	}

	var e entries
	seen := map[string]bool{}
	for _, article := range found {
		if known, ok := described[article.Title]; ok {
			article.Title, article.Disambiguation, article.Translation = known.Title, known.Disambiguation, known.Translation
		}
		_, qualifier := splitTitle(article.Title)
		isExact := article.Title == exact.Title || !hasExact && strings.EqualFold(article.Title, topic)
		switch {
		case seen[article.Title]:
		case article.Disambiguation || qualifier == "disambiguation" || qualifier == "Begriffsklärung":
			e.ambiguous = e.ambiguous || isExact || s.bearsTopicName(article)
		case isExact:
			e.senses = slices.Insert(e.senses, 0, article)
		case s.bearsTopicName(article):
			e.senses = append(e.senses, article)
		default:
			e.others = append(e.others, article)
		}
		seen[article.Title] = true
	}
	if e.ambiguous && len(e.senses) == 0 {
		// The meanings go by other names, so the best results stand for them.
		best := min(len(e.others), 3)
		e.senses, e.others = e.others[:best:best], e.others[best:]
	}
	e.ambiguous = e.ambiguous || len(e.senses) > 1
	return e, nil
}

// sense is a meaning of the topic's name, with its article.
type sense struct {
	websearch.Article
	location string
	loaded   download
	text     string
}

func (s *Stage) readArticle(ctx context.Context, job *engine.Job, article websearch.Article) (sense, error) {
	t := target{Location: locationOf(s.Searcher.Address(article))}
	loaded := s.download(ctx, job, t)
	snap, err := s.snapshotOf(ctx, job, t, loaded)
	if last, had := s.lastSnapshot(job, t); err != nil && had {
		snap, err = last, nil
		loaded.URL, loaded.Body = t.Location, last.bytes(job)
	}
	return sense{article, t.Location, loaded, snap.Text}, err
}

// adopt takes one of the senses as the subject, in both languages.
func (s *Stage) adopt(ctx context.Context, job *engine.Job, subj *subject, e entries) {
	var senses []sense
	for _, article := range s.likeliest(e.senses) {
		read, err := s.readArticle(ctx, job, article)
		if err == nil {
			senses = append(senses, read)
		} else if fault.CodeOf(err) != OtherMeaning {
			reportSkipped(job, "plan", read.location, err)
		}
	}
	if len(senses) == 0 {
		return
	}
	at := s.chooseSense(ctx, job, senses)
	chosen := senses[at]
	rivals := slices.Delete(senses, at, at+1)
	subj.Title = chosen.Title
	if e.ambiguous {
		_, subj.Qualifier = splitTitle(chosen.Title)
		subj.Meaning = strings.TrimSuffix(chosen.Title+": "+chosen.Description, ": ")
	}
	s.learn(job, subj, chosen, rivals)

	if chosen.Translation == "" {
		return
	}
	var translations []sense
	for i, original := range slices.Concat([]sense{chosen}, rivals) {
		if original.Translation == "" {
			continue
		}
		read, err := s.readArticle(ctx, job, websearch.Article{Lang: websearch.OtherLang(original.Lang), Title: original.Translation})
		if err == nil {
			translations = append(translations, read)
		} else if i == 0 {
			reportSkipped(job, "plan", read.location, err)
			return
		}
	}
	s.learn(job, subj, translations[0], translations[1:])
}

// learn notes what the topic's article in one language says about it.
func (s *Stage) learn(job *engine.Job, subj *subject, own sense, rivals []sense) {
	name, _ := splitTitle(own.Title)
	subj.Names[own.Lang], subj.Vocabulary[own.Lang] = name, vocabulary(own.text, own.Lang)
	for _, rival := range rivals {
		subj.Rivals[own.Lang] = append(subj.Rivals[own.Lang], vocabulary(rival.text, own.Lang))
	}
	subj.Own = append(subj.Own, own.location)
	s.handOver(job, own)
	links, official := s.outsideLinks(own.loaded.Page)
	subj.Links = append(subj.Links, links...)
	// A site is clearly the topic's own if the article says so and the domain carries the name.
	label, _, _ := strings.Cut(fetch.Domain(official), ".")
	if letters := strings.Join(text.Words(name), ""); subj.Official == "" && letters != "" && strings.Contains(strings.ReplaceAll(label, "-", ""), letters) {
		subj.Official = official
	}
}

// relate adds further articles, first those with the topic in their title.
func (s *Stage) relate(ctx context.Context, job *engine.Job, subj *subject, articles []websearch.Article) {
	titled := func(a websearch.Article) bool { return s.topicShare(*subj, a.Title, a.Lang) >= 0.5 }
	rank := func(a websearch.Article) int {
		return slices.Index([]bool{titled(a) && a.Lang == s.Brief.Lang, titled(a), true}, true)
	}
	slices.SortStableFunc(articles, func(a, b websearch.Article) int { return rank(a) - rank(b) })
	room := s.quota().articles
	if len(subj.Own) == 0 {
		room += 2
	}
	for i, article := range articles[:min(len(articles), room)] {
		subj.Related = append(subj.Related, locationOf(s.Searcher.Address(article)))
		if len(subj.Own) > 0 || i >= 2 || !titled(article) {
			continue
		}
		// A topic without an article of its own borrows the links of the nearest.
		if read, err := s.readArticle(ctx, job, article); err == nil {
			s.handOver(job, read)
			links, _ := s.outsideLinks(read.loaded.Page)
			subj.Links = append(subj.Links, links...)
		}
	}
}

// handOver spares fetch a second request for an article.
func (s *Stage) handOver(job *engine.Job, article sense) {
	if !s.isExcluded(article.location) && !slices.ContainsFunc(s.Brief.Inputs, s.isInput(article.location)) {
		downloaded.Put(job, article.location, article.loaded)
	}
}
