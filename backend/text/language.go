package text

import (
	"regexp"
	"strings"
)

var germanStopWords = setOf(`ab aber alle allem allen aller allerdings alles als also am an andere anderem anderen anderer anderes
	auch auf aus ausserdem b bei beide beiden beim bereits bis bzw d da dabei dadurch dafür daher damit dann daran darauf daraus darf darin
	darüber das dass davon dazu dem den denen denn der deren des deshalb dessen dich die dies diese diesem diesen dieser dieses dir doch dort du
	durch dürfen ebenfalls ein eine einem einen einer eines einige einigen er es etwa etwas falls für ganz gegen gibt h habe haben hat hatte
	hatten hier ich ihm ihn ihnen ihr ihre ihrem ihren ihrer ihres im immer in indem ins ist ja je jede jedem jeden jeder jedes jedoch jetzt kann kein
	keine keinem keinen keiner können könnte könnten lassen lässt man mehr mein meine mich mir mit mittels muss müssen nach nicht noch nun nur ob oder
	ohne schon sehr sei sein seine seinem seinen seiner seit selbst sich sie sind so sogar solche solchen soll sollen sollte sollten sondern sowie
	sowohl um und uns unser unsere unter über viel viele vielen vom von vor war waren was wäre während weil welche welchem welchen welcher
	welches wenn wer werden wie wieder wir wird wo wobei worden wurde wurden würde würden z zu zudem zum zur zwar zwischen`)

var englishStopWords = setOf(`a about above after again against al all also although am among an and another any are as at be because been
	before being below between both but by can cannot could d did didn do does doesn doing don down during e each either et even few for from further g
	had has have having he her here hers him his how however i if in into is isn it its itself just ll m many may me might more most much must my
	no nor not now of off often on once only onto or other others our out over own rather re s same shall she should since so some such t than
	that the their them themselves then there therefore these they this those though through thus to too under until up upon us ve very
	was we well were what when where whereas whether which while who whom whose why will with within without would yet you your yourself`)

// IsStopWord reports whether a case-folded word carries no content: in German
// for "de", in English for "en", and otherwise in either.
func IsStopWord(word, lang string) bool {
	return lang != "en" && germanStopWords[word] || lang != "de" && englishStopWords[word]
}

var address = regexp.MustCompile(`https?://\S+`)

// Language returns "de" or "en", or "" if the prose is too short to tell or in neither.
func Language(s string) string {
	const leastWords, leastShare = 2, 0.12
	var german, english, total int
	for _, word := range Words(proseOf(s)) {
		total++
		switch inGerman, inEnglish := germanStopWords[word], englishStopWords[word]; {
		case len(word) == 1 || inGerman == inEnglish:
		case inGerman:
			german++
		default:
			english++
		}
	}
	switch most := max(german, english); {
	case most < leastWords || float64(most) < leastShare*float64(total) || german == english:
		return ""
	case german > english:
		return "de"
	default:
		return "en"
	}
}

// proseOf returns the text without code, tables and addresses. Tables stay if they are all there is.
func proseOf(markdown string) string {
	var prose, tables strings.Builder
	for _, block := range Blocks(markdown) {
		switch block.Kind {
		case FenceBlock:
		case TableBlock:
			tables.WriteString(block.Of(markdown) + "\n")
		default:
			prose.WriteString(block.Of(markdown) + "\n")
		}
	}
	if prose.Len() < tables.Len()/10 {
		prose.WriteString(tables.String())
	}
	return address.ReplaceAllString(WithoutCode(prose.String()), " ")
}
