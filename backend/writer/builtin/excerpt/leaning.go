package excerpt

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"leitfaden/backend/text"
)

var (
	// Openings that continue a thought.
	continuing = phrasesOf(`
		^ it|its|they|their|them|he|she|his|her|that|those|and|but|or|so|yet|still|then|next|now|finally|lastly|first|second|third|fourth|secondly|thirdly|here|both|neither|either|others|other|later|again|yes|no|well|ok|okay|indeed|rather|further|overall|together|eventually|maybe|perhaps|thereafter|afterwards|meanwhile|importantly|interestingly|unfortunately|specifically|clearly|regardless|more|even|like|which
		^ for example|instance
		^ in addition|contrast|fact|short|sum|summary|turn|particular|other|comparison|conclusion|both|either|each|essence|doing|that
		^ as a result|consequence
		^ as an example|illustration
		^ as expected|such|predicted
		^ by contrast|comparison
		^ on the other|contrary
		^ on one side|hand
		^ if so|not
		^ contrast|note the
		^ to illustrate|summarize|clarify
		^ of course
		^ after all|that
		^ the first|second|third|fourth|last|final|next|other|rest|remaining|two|three|result|reason|answer|point|idea|problem|difference|key|main|same|opposite|question|goal
		^ a second|third|fourth|final|further|related|similar
		^ one such|example|reason|explanation|possibility|solution|way
		^ er|ihm|ihn|ihre|seine|sein|deren|dessen|und|aber|oder|denn|doch|dann|nun|jetzt|so|also|auch|hier|dort|beide|beides|andere|weitere|ja|nein|zuerst|zuallererst|zunächst|schliesslich|zuletzt|zweitens|drittens|erstens|später|ebenso|genauso|ähnlich|ähnliches|gleiches|dasselbe|zusätzlich|alternativ|umgekehrt|ansonsten|sonst|leider|natürlich|tatsächlich|insbesondere|beispielsweise|weiterhin|darüberhinaus|desweiteren|ferner|ergänzend|analog|entsprechend|nachfolgend|abschliessend|gleichzeitig|letztlich|selbstverständlich|weiter
		^ das ist|sind|war|hat|kann|wird|heisst|bedeutet|gilt|geht|geschieht|gelingt|erfolgt|führt|macht|liegt|soll|sollte|lässt|betrifft|passiert|funktioniert|gleiche|ergebnis|erste|zweite|dritte|letzte|problem
		^ der|die aufrufe|erste|zweite|dritte|letzte|nächste|andere|anderen|beiden|grund|rest|unterschied|vorteil|nachteil
		^ ein|eine|einen weiterer|weitere|weiteres|weiteren|anderer|andere|anderes|zweite|zweiter|beispiel
		^ sie ist|hat|wird|kann|muss|enthält|besteht|bietet|gibt|dient|sind|werden|enthalten|bestehen|dienen|liegt
		^ a more recent
		^ an alternative|additional
		^ in the first|second|third|last|other
		^ for this|that
		^ im ersten|zweiten|dritten|letzten|anderen
		^ zum beispiel|glück|anderen|schluss
		^ im gegensatz|gegenzug|anschluss|beispiel|ergebnis|übrigen
		^ als nächstes|nächsten|letztes|erstes|beispiel|ergebnis|alternative
		^ mit anderen worten
		^ des weiteren
		^ darüber hinaus
		^ z b
		^ es`)
	// Openings whose "it" stands for nothing.
	impersonal = phrasesOf(`
		^ it is|s important|possible|often|easy|common|useful|necessary|well|widely|generally|recommended|best|hard|difficult|worth|believed|thought|good
		^ it turns|takes
		^ es gibt|empfiehlt|existieren|lohnt
		^ es ist|wird möglich|wichtig|ratsam|empfehlenswert|empfohlen|sinnvoll|üblich|oft|nicht`)
	// Openings that name what they compare with or concede.
	selfMade = phrasesOf(`
		^ even though|if|when
		^ in addition|contrast|comparison to|with
		^ more|rather than
		^ zusätzlich zu|zum|zur
		^ im gegensatz zu|zum|zur
		^ ähnlich|genauso|ebenso wie`)
	// Words that point back from anywhere in a sentence's first clause.
	pointingBack = phrasesOf(`
		this|these|such|however|also|thus|therefore|hence|consequently|furthermore|moreover|additionally|similarly|likewise|instead|nevertheless|nonetheless|conversely|alternatively|otherwise|another|accordingly|subsequently|subsequent|former|latter|too|then|now|here|again
		dies|diese|dieser|dieses|diesem|diesen|solche|solcher|solches|solchen|solchem|solch|derartige|jene|letztere|letzterer|letzteres|erstere|ersteres|dabei|dadurch|dafür|dagegen|daher|damit|danach|daneben|daran|darauf|daraufhin|daraus|darin|darum|darunter|davon|davor|dazu|deshalb|deswegen|demnach|dennoch|hierbei|hierfür|hierzu|hiermit|hier|dort|somit|folglich|jedoch|allerdings|hingegen|ausserdem|zudem|ebenfalls|trotzdem|stattdessen|andererseits|andernfalls|anschliessend|nämlich|also|auch|aber|dann|nun|jetzt|wiederum|ebenso`)
	// Words that speak of a case which the text has set up.
	knownCase = phrasesOf(`
		the|our participants|participant|subjects|researchers|authors|experimenter|experimenters|experiment|experiments|study|results|findings|example|task|group|groups|model|theory|effect|patient|story|procedure|debate|latter|former
		^ participants|subjects|results
		im beispiel
		in this|that|our|diesem|unserem case|example|way|situation|fall|beispiel
		die|der|den teilnehmer|probanden|versuchspersonen|forscher|autoren|studie|ergebnisse|ausgabe`)
	// Further into a paragraph, these have more often than not been named before.
	pronouns = phrasesOf(`^ you|we
it|its|they|them|their|he|she|his|her|him|those|each|other|same|er|ihn|ihm|deren|dessen|beiden|anderen`)
	demonstrative = phrasesOf(`this|these|diese|dieser|dieses|diesem|diesen|dies`)
	// As the first words under a heading, these point at the heading.
	meansHeading = phrasesOf(`
		^ this|these|diese|dieser|dieses
		^ dies ist|sind`)
	pointingAhead = phrasesOf(`
		^ this|these|diese|dieses|dieser list|table|command|commands|liste|tabelle|befehl|befehle
		like|with|use|is this|these $`)
	sequence       = phrasesOf(`first|zuerst|zunächst|then|next|now|finally|afterwards|dann|danach|anschliessend|nun|jetzt|schliesslich|zuletzt|abschliessend|nächstes`)
	trailingAdverb = regexp.MustCompile(`^[^,]* (?:dazu|davon|dafür|damit|darauf|daran)(?:\.|, (?:ebenso|sowie|aber))`)
	presentTense   = phrasesOf(`is|are|be|been|has|have|can|may|will|must|should|does|do`)
	afterVerb      = phrasesOf(`the|that|a|an|his|her|their|him|them|participants|subjects|people`)
	laboratory     = phrasesOf(`participants|subjects|experimenter|probanden|versuchspersonen`)
	bareNoun       = regexp.MustCompile(`^(?:(?:All|Most|Some|Each|One|None) of the|The) [a-z]+ (?:is|are|has|have|can|will|\w+ed) `)
	thirdPerson    = phrasesOf(`it|its|they|their|he|she|his|her|er|es|sie|dabei|dazu|damit|hier|dort|dann|then`)
	somebody       = phrasesOf(`he|she|him|er|ihn`)
	adding         = phrasesOf(`
		another|also|additionally|furthermore|moreover|auch|ausserdem|zudem|ebenfalls|weitere|weiterer|weiteres|zusätzlich
		^ other|andere
		^ in addition
		^ darüber hinaus
		^ darüberhinaus|desweiteren`)
	introducing = phrasesOf(`^ a|an|one|some`)
	counted     = phrasesOf(`
		the final|latter|former|past
		between|of the two $
		in this case
		ist anders
		this|these initial|early|earlier|first`)
	definite    = phrasesOf(`^ the|der|die|das`)
	imperative  = regexp.MustCompile(`^\p{Lu}\pL{3,}en Sie (?:die|das|den|ein|eine|einen) `)
	pastTense   = phrasesOf(`was|were|had|did`)
	year        = regexp.MustCompile(`\b(?:1[5-9]|20)\d\d`)
	label       = regexp.MustCompile(`^\*\*[\pL ]{1,20}(?:\*\*:|:\*\*) `)
	clauseBreak = regexp.MustCompile(`[,;:(—–]| (?:that|which|when|because|and|if|und) `)
)

// position is where a sentence stands. The further in, the likelier it goes on from something.
type position int

const (
	underHeading position = iota
	opensParagraph
	afterStructure // a list, a table or code
	withinParagraph
)

// Turns that have such a word without pointing back.
var harmless = strings.NewReplacer("such as", "", "als auch", "", "Auch wenn", "Obwohl", "auch wenn", "", "sondern auch", "", "selbst dann", "", "nur dann", "", "but also", "", "and then", "and", "also known", "", "also called", "", "``", "X")

// leans reports whether a text's first sentence needs what stood before it.
func (c *cutter) leans(markdown string, at position) bool {
	line, _, _ := strings.Cut(label.ReplaceAllString(markdown, ""), "\n")
	if line == "" {
		return false
	}
	sentence := harmless.Replace(text.WithoutCode(FirstSentence(line)))
	words := text.Words(sentence)
	clause := words[:min(len(words), firstClause(sentence))]
	switch first := firstRune(sentence); {
	case first == '(', unicode.IsLower(first) && at == withinParagraph, len(words) < 3:
		return true
	case LeadsIn(line) && pointingAhead.in(words), at == underHeading && meansHeading.in(words):
		return false
	case continuing.in(words) && !impersonal.in(words) && !selfMade.in(words), pointingBack.in(clause) && !bringsTerm(sentence, words), knownCase.in(clause), trailingAdverb.MatchString(sentence):
		return true
	case at != underHeading && counted.in(words):
		return true
	case at == underHeading:
		return false
	case !c.history && recounts(clause) && !introducing.in(clause) && !year.MatchString(sentence):
		return true
	case laboratory.in(words) && !year.MatchString(sentence):
		return true
	case at == afterStructure && definite.in(words):
		return true
	case at != withinParagraph:
		beforeComma, _, _ := strings.Cut(sentence, ",")
		return demonstrative.in(words[:min(Length(beforeComma), 14)])
	default:
		return pronouns.in(clause[:min(len(clause), 6)]) && !impersonal.in(words) || demonstrative.in(words[:min(len(words), 14)]) || somebody.in(words) && !year.MatchString(sentence) || bareNoun.MatchString(sentence)
	}
}

// recounts reports whether an English clause is in the past tense, as in the middle of a story or an experiment.
func recounts(clause []string) bool {
	if pastTense.in(clause) || presentTense.in(clause) {
		return pastTense.in(clause)
	}
	// An -ed word is the verb if an object or a clause follows it.
	for i := 1; i+1 < len(clause); i++ {
		if strings.HasSuffix(clause[i], "ed") && afterVerb.in(clause[i+1:i+2]) {
			return true
		}
	}
	return false
}

// isHistory reports whether the past tense is a text's usual one.
func isHistory(passage string) bool {
	count := func(a, b string) int { return strings.Count(passage, a) + strings.Count(passage, b) }
	return count(" was ", " were ") > 2*count(" is ", " are ")
}

// firstClause returns how many words stand before a sentence has said what it is about.
func firstClause(sentence string) int {
	const least, most = 4, 10
	for _, at := range clauseBreak.FindAllStringIndex(sentence, -1) {
		if length := Length(sentence[:at[0]]); length >= least {
			return min(length, most)
		}
	}
	return most
}

var announcing = phrasesOf(`
	following|follows|folgende|folgenden|folgendes|folgender|folgendem|folgendermassen|folgt
	there are two|three|four|five|several
	es gibt zwei|drei|vier|fünf|mehrere|verschiedene
	gibt es zwei|drei|vier|fünf|mehrere|verschiedene
	^ imagine|suppose|consider|angenommen
	^ for example|instance imagine|suppose|consider|think
	^ here is|are|s
	nachfolgend|anbei sehen|finden|ein|eine
	^ hier ein|eine|einige|ist|sind`)

// announces reports whether a text's last sentence promises something that it does not give.
func announces(prose string) bool {
	line := prose[strings.LastIndexByte(prose, '\n')+1:]
	sentences := text.Sentences(line, text.Span{End: len(line)})
	if len(sentences) == 0 || slices.Contains([]byte("-|`"), line[0]) && len(line) < len(prose) || stepNumber.MatchString(line) {
		return false
	}
	last := sentences[len(sentences)-1].Of(line)
	inQuote := strings.Count(line, `"`)%2 == 1 && !strings.Contains(line, "`") || strings.Count(line, "“") > strings.Count(line, "”")+strings.Count(line, "„")
	return inQuote && Length(line) < longestProcedure/2 || strings.HasSuffix(strings.TrimRight(last, `"”“*)`), "?") || announcing.in(text.Words(last)) && !strings.Contains(last, ": ")
}

// goesOn reports whether a sentence after a piece of code is the next step of the same procedure.
func goesOn(sentence string) bool {
	words := text.Words(text.WithoutCode(sentence))
	return startsLower(sentence) || imperative.MatchString(sentence) || sequence.in(words[:min(len(words), 10)])
}

// PointsBack reports whether a text's first sentence has a "this" anywhere. It may well mean something else than what went before.
func PointsBack(markdown string) bool {
	return demonstrative.in(text.Words(FirstSentence(markdown)))
}

// MeansHeading reports whether the first words under a heading go on from it: they point at it, or are a bare list.
func MeansHeading(first string) bool {
	return FormOf(first) == Item || strings.HasPrefix(first, "|") || meansHeading.in(text.Words(first))
}

func startsLower(s string) bool { return unicode.IsLower(firstRune(s)) }

func startsUpper(s string) bool { return unicode.IsUpper(firstRune(s)) }

// bringsTerm reports whether a sentence introduces a term in bold, and an "also" further in is all that points back.
func bringsTerm(sentence string, words []string) bool {
	return strings.Contains(sentence, " **") && adds(words) && !adding.in(words[:1])
}

// adds reports whether a sentence only says that it is one more thing, so that anything may stand before it.
func adds(words []string) bool {
	opening := words[:min(len(words), 8)]
	return adding.in(opening) && !demonstrative.in(words) && !thirdPerson.in(opening)
}
