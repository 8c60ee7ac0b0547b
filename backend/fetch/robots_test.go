package fetch

import "testing"

func TestRobotsRules(t *testing.T) {
	const all = "User-agent: *\n"
	for _, c := range []struct {
		name, file, path string
		allowed          bool
	}{
		{"prefix", all + "Disallow: /p", "/private/a", false},
		{"case of paths", all + "Disallow: /P", "/private", true},
		{"empty rule", all + "Disallow:", "/a", true},
		{"longest wins", all + "Allow: /a\nDisallow: /a/b", "/a/b/c", false},
		{"allow wins a tie", all + "Disallow: /a\nAllow: /a", "/a", true},
		{"wildcard and end", all + "Disallow: /*.pdf$", "/x/y.pdf", false},
		{"past the end", all + "Disallow: /*.pdf$", "/y.pdf?page=2", true},
		{"exact end", all + "Disallow: /\nAllow: /$", "/a", false},
		{"query", all + "Disallow: /*?sort=", "/list?sort=up", false},
		{"encoded in the path", all + "Disallow: /über", "/%c3%bcber", false},
		{"encoded in the rule", all + "Disallow: /%7Eann", "/~ann", false},
		{"encoded slash", all + "Disallow: /a%2Fb", "/a/b", true},
		{"literal star", all + "Disallow: /a%2A", "/a*b", false},
		{"own group alone", all + "Disallow: /\n\nUser-agent: LEITFADEN/2\nDisallow:", "/a", true},
		{"own groups merge", "User-agent: leitfaden\nDisallow: /a\nUser-agent: b\nUser-agent: Leitfaden\nDisallow: /b", "/b", false},
		{"a part of the name", "User-agent: Leit\nDisallow: /", "/a", true},
		{"another's group", all + "Disallow: /a\nUser-agent: other\nDisallow: /", "/b", true},
		{"rule before any group", "Disallow: /a\n" + all + "Disallow: /b", "/a", true},
		{"untidy file", "\ufeffuser-AGENT : * # all\rnonsense\r\nCrawl-delay: x\r\n\r\n disallow:/a # no", "/a", false},
	} {
		if got := parseRobots(c.file).allow(c.path); got != c.allowed {
			t.Errorf("%s: allowed = %v", c.name, got)
		}
	}
}

func FuzzRobots(f *testing.F) {
	f.Add("User-agent: *\nDisallow: /a*b$ # c\r\nAllow: /%7e", "/a?b=%zz")
	f.Fuzz(func(t *testing.T, file, path string) {
		// Another program's group, before or after, has no say.
		const other = "\nUser-agent: other\nDisallow: /\n"
		if file = "User-agent: *\n" + file + "\nAllow:"; parseRobots(other+file+other).allow(path) != parseRobots(file).allow(path) {
			t.Error("another group changed the verdict")
		}
	})
}
