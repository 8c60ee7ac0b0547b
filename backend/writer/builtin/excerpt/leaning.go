package excerpt

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"leitfaden/backend/text"
)

var (
	// Openings that continue a thought.
	continuing = phrasesOf(`
		^ it|its|they|their|them|he|she|his|her|that|those|and|but|or|so|yet|still|then|next|now|finally|lastly|first|second|third|fourth|secondly|thirdly|here|both|neither|either|others|other|later|again|yes|no|well|ok|okay|indeed|rather|further|overall|together|thereafter|afterwards|meanwhile|importantly|interestingly|unfortunately|specifically|clearly|regardless|more|even|like|which
		^ for example|instance
		^ in addition|contrast|fact|short|sum|summary|turn|particular|other|comparison|conclusion|both|either|each|essence|doing|that
		^ as a result|consequence
		^ as an example|illustration
		^ as expected|such|predicted
		^ by contrast|comparison
		^ on the other|contrary
		^ to illustrate|summarize|clarify
		^ of course
		^ after all|that
		^ the first|second|third|fourth|last|final|next|other|rest|remaining|two|three|result|reason|answer|point|idea|problem|difference|key|main|same|opposite|question|goal
		^ a second|third|fourth|final|further|related|similar
		^ one such|example|reason|explanation|possibility|solution|way
		^ er|ihm|ihn|ihre|seine|sein|deren|dessen|und|aber|oder|denn|doch|dann|nun|jetzt|so|also|auch|hier|dort|beide|beides|andere|weitere|ja|nein|zuerst|zunächst|schliesslich|zuletzt|zweitens|drittens|erstens|später|ebenso|genauso|ähnlich|ähnliches|gleiches|dasselbe|zusätzlich|alternativ|umgekehrt|ansonsten|sonst|leider|natürlich|tatsächlich|insbesondere|beispielsweise|weiterhin|ferner|ergänzend|analog|entsprechend|nachfolgend|abschliessend|gleichzeitig|letztlich|selbstverständlich|weiter
		^ das ist|sind|war|hat|kann|wird|heisst|bedeutet|gilt|geht|geschieht|gelingt|erfolgt|führt|macht|liegt|soll|sollte|lässt|betrifft|passiert|funktioniert|gleiche|ergebnis|erste|zweite|dritte|letzte|problem
		^ der|die erste|zweite|dritte|letzte|nächste|andere|anderen|beiden|grund|rest|unterschied|vorteil|nachteil
		^ ein|eine|einen weiterer|weitere|weiteres|weiteren|anderer|andere|anderes|zweite|zweiter|beispiel
		^ sie ist|hat|wird|kann|muss|enthält|besteht|bietet|gibt|dient|sind|werden|enthalten|bestehen|dienen|liegt
		^ zum beispiel|anderen|schluss
		^ im gegensatz|gegenzug|anschluss|beispiel|ergebnis|übrigen
		^ als nächstes|letztes|erstes|beispiel|ergebnis|alternative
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
	// Words that point back from anywhere in a sentence's first clause.
	pointingBack = phrasesOf(`
		this|these|such|however|also|thus|therefore|hence|consequently|furthermore|moreover|additionally|similarly|likewise|instead|nevertheless|nonetheless|conversely|alternatively|otherwise|another|accordingly|subsequently|former|latter|too|then|here|again
		dies|diese|dieser|dieses|diesem|diesen|solche|solcher|solches|solchen|solchem|solch|derartige|jene|letztere|letzterer|letzteres|erstere|ersteres|dabei|dadurch|dafür|dagegen|daher|damit|danach|daneben|daran|darauf|daraufhin|daraus|darin|darum|darunter|davon|davor|dazu|deshalb|deswegen|demnach|dennoch|hierbei|hierfür|hierzu|hiermit|hier|dort|somit|folglich|jedoch|allerdings|hingegen|ausserdem|zudem|ebenfalls|trotzdem|stattdessen|andererseits|andernfalls|anschliessend|nämlich|also|auch|aber|dann|nun|wiederum|ebenso`)
	// Words that speak of a case which the text has set up.
	knownCase = phrasesOf(`
		the|our participants|participant|subjects|researchers|authors|experimenter|experimenters|experiment|experiments|study|results|findings|example|task|group|groups|model|theory|effect|patient|story|latter|former
		^ participants|subjects|results
		in this|that|our|diesem|unserem case|example|way|situation|fall|beispiel
		die|der|den teilnehmer|probanden|versuchspersonen|forscher|autoren|studie|ergebnisse|ausgabe`)
	// Further into a paragraph, these have more often than not been named before.
	pronouns      = phrasesOf(`it|its|they|them|their|he|she|his|her|him|those|each|other|same|er|ihn|ihm|deren|dessen|beiden|anderen`)
	demonstrative = phrasesOf(`this|these|diese|dieser|dieses|diesem|diesen|dies`)
	pastTense     = phrasesOf(`was|were|had|did`)
	year          = regexp.MustCompile(`\b(?:1[5-9]|20)\d\d`)
	label         = regexp.MustCompile(`^\*\*[\pL ]{1,20}(?:\*\*:|:\*\*) `)
	clauseBreak   = regexp.MustCompile(`[,;:(—–]| (?:that|which|when|because|and|if|und) `)
)

// Leans reports whether a text's first sentence needs what stood before it. One
// that opens its paragraph gets the benefit of the doubt.
func Leans(markdown string, opensParagraph bool) bool {
	line, _, _ := strings.Cut(label.ReplaceAllString(markdown, ""), "\n")
	if line == "" || line[0] == '|' {
		return false
	}
	sentence := strings.ReplaceAll(text.WithoutCode(text.Sentences(line, text.Span{End: len(line)})[0].Of(line)), "``", "X")
	first, _ := utf8.DecodeRuneInString(sentence)
	words := text.Words(strings.NewReplacer("such as", "", "sowohl", "", "als auch", "", "also known", "", "also called", "").Replace(sentence))
	clause := words[:min(len(words), firstClause(sentence))]
	switch {
	case first == '(', unicode.IsLower(first) && !opensParagraph, len(words) < 4:
		return true
	case continuing.in(words) && !impersonal.in(words), pointingBack.in(clause), knownCase.in(clause):
		return true
	case opensParagraph:
		return false
	default:
		return pronouns.in(clause[:min(len(clause), 6)]) && !impersonal.in(words) || demonstrative.in(words[:min(len(words), 14)]) ||
			pastTense.in(clause) && !year.MatchString(sentence)
	}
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
	^ for example|instance imagine|suppose|consider
	^ here is|are|s
	^ hier ein|eine|einige|ist|sind`)

// announces reports whether a text's last sentence promises something that it does not give.
func announces(prose string) bool {
	line := prose[strings.LastIndexByte(prose, '\n')+1:]
	sentences := text.Sentences(line, text.Span{End: len(line)})
	if len(sentences) == 0 || slices.Contains([]byte("-|`"), line[0]) && len(line) < len(prose) || stepNumber.MatchString(line) {
		return false
	}
	last := sentences[len(sentences)-1].Of(line)
	return strings.HasSuffix(strings.TrimRight(last, `"”“*)`), "?") || announcing.in(text.Words(last)) && !strings.Contains(last, ": ")
}
