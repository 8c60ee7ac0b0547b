package fetch

import (
	"testing"

	"pgregory.net/rapid"
)

func TestSpellingsOfOnePageShareAKey(t *testing.T) {
	groups := [][]string{
		{"https://a.invalid/docs/", "HTTP://WWW.A.invalid:80/docs/index.html#top", " https://a.invalid./x/../docs?utm_source=mail&gclid=1 "},
		{"https://a.invalid/Docs"},
		{"https://a.invalid:8443/docs"},
		{"https://a.invalid/docs?a=1&b=%c3%a4", "https://a.invalid/docs?b=ä&a=%31"},
		{"https://bücher.invalid/über", "https://xn--bcher-kva.invalid/%C3%BCber"},
	}
	seen := map[string]bool{}
	for _, group := range groups {
		key := Key(group[0])
		if seen[key] {
			t.Errorf("%s shares the key %q with another page", group[0], key)
		}
		seen[key] = true
		for _, address := range group {
			if Key(address) != key {
				t.Errorf("Key(%q) = %q, want %q", address, Key(address), key)
			}
		}
	}
}

func TestDomain(t *testing.T) {
	for address, want := range map[string]string{
		"https://docs.example.co.uk/a": "example.co.uk", "https://ann.github.io/": "ann.github.io", "http://www.example.org:81": "example.org",
		"http://192.0.2.1:81/": "192.0.2.1:81", "http://[2001:db8::1]/": "[2001:db8::1]", "http://wiki/": "wiki", "mailto:a@example.org": "",
	} {
		if got := Domain(address); got != want {
			t.Errorf("Domain(%q) = %q, want %q", address, got, want)
		}
	}
}

func TestNormalisingTwiceChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		once, err := Parse(rapid.StringMatching(`https?://(www\.)?[aBü]{1,3}\.invalid(:80|:443)?(/([aB ü.]|%2F|%c3%a4){0,3}){0,4}(\?([a=&ü+ ]|%26|utm_x=){0,5})?(#x)?`).Draw(t, "address"))
		if err != nil {
			t.Fatal(err)
		}
		if twice, err := Parse(once.String()); err != nil || twice.String() != once.String() {
			t.Fatalf("%s became %v (%v)", once, twice, err)
		}
	})
}
