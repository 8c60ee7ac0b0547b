package export_test

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"leitfaden/backend/export"
	"leitfaden/backend/testkit/librarytest"
)

func program(t *testing.T, name string) string {
	path, err := exec.LookPath(name)
	if err != nil && os.Getenv("CI") == "" {
		t.Skip(name, "is not installed")
	}
	must(t, err)
	return path
}

func epubcheck(t *testing.T, book string) {
	path, err := filepath.EvalSymlinks(program(t, "epubcheck"))
	must(t, err)
	command := []string{path, "--failonwarnings", book}
	if filepath.Ext(path) == ".jar" { // as Debian installs it
		command = append([]string{"java", "-XX:TieredStopAtLevel=1", "-jar"}, command...)
	}
	if out, err := exec.Command(command[0], command[1:]...).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
}

func TestEPUBIsValid(t *testing.T) {
	path := filepath.Join(t.TempDir(), "guide.epub")
	must(t, os.WriteFile(path, exported(t, export.EPUB, sample()), 0o600))
	epubcheck(t, path)
}

func TestEPUBsOfCorporaAreValid(t *testing.T) {
	lib := librarytest.Open(t)
	for _, corpus := range librarytest.Corpora(t, lib) {
		path := filepath.Join(t.TempDir(), corpus.Name+".epub")
		must(t, lib.Export(corpus.Guide, 0, "epub", path, false))
		epubcheck(t, path)
	}
}

// reader uses the page in a frame, and writes down what it saw.
const reader = `<link rel="icon" href="data:,"><iframe src="/guide" width="390" height="800"></iframe><output></output><script>
onload = () => {
  const page = frames[0].document, shown = (selector) => [...page.querySelectorAll(selector)].filter((e) => e.checkVisibility());
  const seen = [shown('.note').length];
  page.querySelector('.claim').click();
  seen.push(shown('.note blockquote').length);
  page.querySelector('.note.chosen .close').click();
  seen.push(shown('.note').length, shown('nav').length);
  page.querySelector('#menu').click();
  for (const value of ['groesse', 'ALERT(1', 'nirgends']) {
    Object.assign(page.querySelector('#search'), { value }).oninput();
    seen.push(shown('#results a').length);
  }
  const before = frames[0].getComputedStyle(page.body).backgroundColor;
  page.querySelector('#theme').click();
  seen.push(before !== frames[0].getComputedStyle(page.body).backgroundColor, page.documentElement.scrollWidth <= 390);
  frames[0].location.hash = page.querySelector('.reference').hash;
  seen.push(shown('.note:target').length, frames[0].performance.getEntriesByType('resource').length);
  document.querySelector('output').textContent = seen.join(' ');
};
</script>`

func TestHTMLInABrowser(t *testing.T) {
	page := exported(t, export.HTML, sample())
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/html")
		switch r.URL.Path {
		case "/":
			fmt.Fprint(w, reader)
		case "/guide":
			_, _ = w.Write(page)
		default:
			t.Errorf("the page asked for %s", r.URL)
		}
	}))
	defer server.Close()
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	out, err := exec.CommandContext(ctx, program(t, "chromium"), "--headless", "--no-sandbox", "--disable-background-networking",
		"--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--dump-dom", server.URL).Output()
	must(t, err)
	if want := "<output>0 2 0 0 2 1 0 true true 1 0</output>"; !strings.Contains(string(out), want) {
		t.Errorf("want %s in %.200s", want, out)
	}
}
