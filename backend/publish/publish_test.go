package publish_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/cgi"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"leitfaden/backend/fault"
	"leitfaden/backend/guide"
	"leitfaden/backend/publish"
)

const token = "s3cret-token"

// forge is git's own http-backend, behind Forgejo's way of logging in and creating repositories.
type forge struct {
	*httptest.Server
	t          *testing.T
	root       string
	created    []string
	beforePush func(http.ResponseWriter) (answered bool)
	noAPI      bool
}

func newForge(t *testing.T) *forge {
	binary, err := exec.LookPath("git")
	if err != nil {
		t.Skip("git is not installed")
	}
	f := &forge{t: t, root: t.TempDir()}
	backend := &cgi.Handler{Path: binary, Args: []string{"http-backend"}, Stderr: t.Output(),
		Env: []string{"GIT_PROJECT_ROOT=" + f.root, "GIT_HTTP_EXPORT_ALL=1", "REMOTE_USER=ann"}}
	f.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, password, _ := r.BasicAuth()
		switch isAPI := strings.HasPrefix(r.URL.Path, "/api/v1/"); {
		case password != token && r.Header.Get("Authorization") != "token "+token:
			http.Error(w, "unknown token "+password, http.StatusUnauthorized)
		case isAPI && f.noAPI:
			http.NotFound(w, r)
		case r.URL.Path == "/api/v1/user":
			fmt.Fprint(w, `{"login":"ann"}`)
		case isAPI:
			f.create(w, r)
		case strings.HasSuffix(r.URL.Path, "/git-receive-pack") && f.beforePush != nil && f.beforePush(w):
		default:
			backend.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(f.Close)
	return f
}

func (f *forge) create(w http.ResponseWriter, r *http.Request) {
	var wish struct {
		Name    string
		Private bool
	}
	_ = json.NewDecoder(r.Body).Decode(&wish)
	owner := map[string]string{"/api/v1/user/repos": "ann", "/api/v1/orgs/club/repos": "club"}[r.URL.Path]
	if owner == "" {
		http.NotFound(w, r)
		return
	}
	f.created = append(f.created, fmt.Sprintf("%s/%s private=%v", owner, wish.Name, wish.Private))
	f.git("init", "--bare", "-b", "main", owner+"/"+wish.Name+".git")
	w.WriteHeader(http.StatusCreated)
}

func (f *forge) git(args ...string) string {
	command := exec.Command("git", append([]string{"-c", "user.name=Ann", "-c", "user.email=ann@example.org", "-c", "core.quotepath=off"}, args...)...)
	command.Dir, command.Env = f.root, append(os.Environ(), "GIT_CONFIG_GLOBAL="+os.DevNull)
	out, err := command.CombinedOutput()
	if err != nil {
		f.t.Errorf("git %v: %v: %s", args, err, out)
	}
	return strings.TrimSpace(string(out))
}

// pushByHand adds a file as somebody else would.
func (f *forge) pushByHand(name string) {
	work := f.t.TempDir()
	f.git("clone", "ann/guides.git", work)
	if err := os.WriteFile(filepath.Join(work, name), []byte("mine"), 0o600); err != nil {
		f.t.Error(err)
	}
	f.git("-C", work, "add", ".")
	f.git("-C", work, "commit", "-m", name)
	f.git("-C", work, "push", "origin", "HEAD")
}

func (f *forge) target(repository string) publish.Target {
	return publish.Target{URL: f.URL + "/" + repository + ".git", Token: token}
}

func (f *forge) push(book guide.Book) string {
	f.t.Helper()
	commit, err := publish.Push(f.t.Context(), f.target("ann/guides"), book)
	if err != nil {
		f.t.Fatal(err)
	}
	return commit
}

func (f *forge) expect(want string, args ...string) {
	f.t.Helper()
	if got := f.git(append([]string{"--git-dir", "ann/guides.git"}, args...)...); got != want {
		f.t.Errorf("git %v:\n%s\nwant:\n%s", args, got, want)
	}
}

func book(id, title string, version int) guide.Book {
	return guide.Book{
		ID: id, Title: title, Version: version, Lang: "en",
		Chapters: []guide.BookChapter{{Title: "Knots", Sections: []guide.BookSection{{ID: "a", Title: "Bowline", Markdown: "It holds."}}}},
		Sources:  []guide.Source{{Title: "Logbook", Local: true, Location: "/home/ann/log.md"}},
	}
}

func TestOneCommitForEachVersion(t *testing.T) {
	f := newForge(t)
	first := f.push(book("a1", "../Sailing", 1))
	if again := f.push(book("a1", "../Sailing", 1)); again != first {
		t.Error("the same version made a second commit")
	}
	f.push(book("b2", "Größen", 1))
	head := f.push(book("a1", "At sea", 2))

	if fmt.Sprint(f.created) != "[ann/guides private=true]" {
		t.Error(f.created)
	}
	f.expect(head, "rev-parse", "main")
	f.expect("At sea: version 2\nGrößen: version 1\n../Sailing: version 1", "log", "--format=%s")
	f.expect("größen-b2/README.md\ngrößen-b2/SOURCES.md\nsailing-a1/README.md\nsailing-a1/SOURCES.md", "ls-tree", "-r", "--name-only", "main")
	f.expect("# Sources: At sea\n\n1. Logbook · File log.md", "show", "main:sailing-a1/SOURCES.md")
	f.expect("main:sailing-a1/README.md:It holds.", "grep", "It holds", "main", "--", "sailing-a1")
	f.expect("", "fsck", "--strict", "--no-progress")
}

func TestWorkOfOthersIsKept(t *testing.T) {
	f := newForge(t)
	f.git("init", "--bare", "-b", "trunk", "ann/guides.git")
	f.pushByHand("earlier.txt")
	f.beforePush = func(http.ResponseWriter) bool {
		f.beforePush = nil
		f.pushByHand("meanwhile.txt")
		return false
	}
	f.push(book("a1", "Sailing", 1))
	f.expect("Sailing: version 1\nmeanwhile.txt\nearlier.txt", "log", "--format=%s", "trunk")
	f.expect("earlier.txt\nmeanwhile.txt\nsailing-a1", "ls-tree", "--name-only", "trunk")
}

func TestEmptyRepositoryWithAnotherDefaultBranch(t *testing.T) {
	f := newForge(t)
	f.git("init", "--bare", "-b", "master", "ann/guides.git")
	f.push(book("a1", "Sailing", 1))
	f.push(book("a1", "Sailing", 2))
	f.expect("Sailing: version 2\nSailing: version 1", "log", "--format=%s", "--all")
}

func TestFailedPushCanBeRepeated(t *testing.T) {
	f := newForge(t)
	f.beforePush = func(w http.ResponseWriter) bool {
		http.Error(w, "no room for "+token, http.StatusForbidden)
		return true
	}
	_, err := publish.Push(t.Context(), f.target("ann/guides"), book("a1", "Sailing", 1))
	if fault.CodeOf(err) != publish.Denied || strings.Contains(err.Error(), token) {
		t.Fatal(err)
	}
	f.beforePush = nil
	f.push(book("a1", "Sailing", 1))
	f.expect("Sailing: version 1", "log", "--format=%s")
}

func TestLargeGuide(t *testing.T) {
	f, large := newForge(t), book("a1", "Sailing", 1)
	var text strings.Builder
	for i := range 40_000 {
		text.WriteString(guide.ID(fmt.Sprint(i)) + "\n\n")
	}
	large.Chapters[0].Intro = text.String()
	f.expect(f.push(large), "rev-parse", "main")
}

func TestOrganisation(t *testing.T) {
	f := newForge(t)
	if err := publish.Check(t.Context(), f.target("club/shelf")); err != nil || len(f.created) > 0 {
		t.Fatal(err, f.created)
	}
	if _, err := publish.Push(t.Context(), f.target("club/shelf"), book("a1", "Sailing", 1)); err != nil || f.created[0] != "club/shelf private=true" {
		t.Fatal(err, f.created)
	}
}

func TestErrorsNameTheirCause(t *testing.T) {
	f, plain, gone := newForge(t), newForge(t), newForge(t)
	plain.noAPI = true
	gone.Close()
	for target, want := range map[publish.Target]fault.Code{
		{URL: f.URL + "/ann/guides.git", Token: "wrong-token"}: publish.Denied,
		f.target("stranger/guides"):                            publish.Missing,
		plain.target("ann/guides"):                             publish.Missing,
		gone.target("ann/guides"):                              publish.Unreachable,
	} {
		_, err := publish.Push(t.Context(), target, book("a1", "Sailing", 1))
		if fault.CodeOf(err) != want || strings.Contains(err.Error(), target.Token) {
			t.Errorf("%s: %v, want %s", target.URL, err, want)
		}
	}
	if _, err := publish.Push(t.Context(), f.target("ann/guides"), guide.Book{Draft: true}); fault.CodeOf(err) != fault.Invalid {
		t.Error(err)
	}
}

func TestValidate(t *testing.T) {
	for _, address := range []string{"", "/tmp/x", "git@example.org:a/b.git", "https://example.org/", "https://a:" + token + "@example.org/a/b", "http://example.org/a/b"} {
		if err := (publish.Target{URL: address, Token: token}).Validate(); fault.CodeOf(err) != fault.Invalid || strings.Contains(err.Error(), token) {
			t.Errorf("%q: %v", address, err)
		}
	}
}
