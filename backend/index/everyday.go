package index

import "strings"

// everydayWords frame a question but seldom name its subject. Guides use them so
// little that by rarity alone they would outweigh the words that do.
var everydayWords = map[language]string{
	"de": ` warum wieso weshalb woher wohin wozu wofur womit wodurch woran worauf worin wovon wann wen wem wessen
		meinem meinen meiner meines dein deine bin bist jemand nichts ding dinge sache sachen
		eigentlich uberhaupt einmal mal bitte gern gerne wirklich genau einfach irgendwie irgendwo
		nie niemals manche manchmal oft bestimmte bestimmten bestimmter bestimmtes gut besser besten
		tun tue tut machen mache macht gehen gehe geht kommen komme kommt bekommen bekomme bekommt
		geben gebe nehmen nehme nimmt bringen bringe bringt lasse werde wollen will mochte
		brauchen brauche braucht wissen weiss sehen sehe sieht finden finde findet
		heisst bedeuten bedeutet passiert funktioniert `,
	"en": ` something anything everything nothing someone anyone somebody myself ourselves people one ones
		thing things way ways kind kinds sort lot really actually ever never always still good better best like
		get gets got make makes made take takes goes come comes put keep
		want need know tell mean means called happen happens help helps `,
}

func (l language) isEveryday(folded string) bool {
	for word := range strings.FieldsSeq(everydayWords[l]) {
		if word == folded {
			return true
		}
	}
	return false
}
