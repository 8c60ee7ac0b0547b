package library_test

import (
	"encoding/json"
	"maps"
	"net/http"
	"net/http/cgi"
	"net/http/httptest"
	"os/exec"
	"strings"
	"sync/atomic"
	"testing"

	"leitfaden/backend/fault"
	"leitfaden/backend/guide"
	"leitfaden/backend/library"
	"leitfaden/backend/library/view"
	"leitfaden/backend/settings"
	"leitfaden/backend/testkit/web"
	"leitfaden/backend/websearch"
)

func TestAKeyChoosesTheModelAndNeverComesBack(t *testing.T) {
	d := newDesk(t)
	if e := must(d.Estimate(d.sample))(t); e.Writer != guide.BuiltinWriter || e.Tokens != 0 || e.Remote || e.Files < 2 {
		t.Errorf("without a key: %+v", e)
	}
	d.ok(d.SetKey(settings.Model, "sk-secret-123"))
	page := whole(d.Settings())(t)
	if page.Writer != guide.ModelWriter || !page.Keys[0].Set || page.KeyFile == "" || strings.Contains(string(must(json.Marshal(page))(t)), "secret") {
		t.Errorf("page: %+v", page)
	}
	standard := must(d.Estimate(d.sample))(t)
	d.sample.Depth = guide.Thorough
	if thorough := must(d.Estimate(d.sample))(t); !standard.Remote || standard.Host != "api.minimax.io" || standard.Cost <= 0 || thorough.Tokens <= standard.Tokens {
		t.Errorf("standard %+v, thorough %+v", standard, thorough)
	}
}

func TestChecksSayWhatIsWrong(t *testing.T) {
	w := web.Start()
	t.Cleanup(w.Close)
	d := newModelDesk(t, func(o *library.Options) {
		o.Fetch = w.Proxied()
		maps.Copy(o.Environment, w.Env(false))
	})
	for service, want := range map[settings.Service]fault.Code{
		settings.Model: "", settings.Wikipedia: "", settings.Tavily: websearch.NotSetUp, settings.Git: fault.Invalid, "fax": fault.Invalid,
	} {
		if check := d.Check(t.Context(), service); check.Code != string(want) || check.OK != (want == "") || check.Message == "" {
			t.Errorf("%s: %+v", service, check)
		}
	}
	if must(d.Estimate(d.sample))(t).Remote {
		t.Error("a model on this machine counts as remote")
	}
}

func TestPublishingIsOptInAndCatchesUpAfterAFailure(t *testing.T) {
	binary, err := exec.LookPath("git")
	if err != nil {
		t.Skip("git is not installed")
	}
	root := t.TempDir()
	git := func(args ...string) string {
		return strings.TrimSpace(string(must(exec.Command(binary, append([]string{"-C", root}, args...)...).Output())(t)))
	}
	git("init", "--bare", "-b", "main", "ann/guides.git")
	commits := func() string { return git("-C", "ann/guides.git", "rev-list", "--count", "--all") }
	backend := &cgi.Handler{Path: binary, Args: []string{"http-backend"}, Env: []string{"GIT_PROJECT_ROOT=" + root, "GIT_HTTP_EXPORT_ALL=1", "REMOTE_USER=ann"}}
	var down atomic.Bool
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, token, _ := r.BasicAuth(); token != "git-token" || down.Load() {
			http.Error(w, "no", http.StatusUnauthorized)
			return
		}
		backend.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)

	d := newDesk(t)
	id := d.finished()
	refresh := func() {
		d.ok(d.Refresh(id))
		d.ends(id, view.Done)
	}
	d.refused(fault.Invalid, d.SetPublishing(id, true))
	chosen := d.Preferences()
	chosen.GitURL = server.URL + "/ann/guides.git"
	d.ok(d.SaveSettings(chosen))
	d.ok(d.SetKey(settings.Git, "git-token"))
	if refresh(); commits() != "0" {
		t.Error("a guide was pushed unasked")
	}
	d.ok(d.SetPublishing(id, true))
	refresh()
	down.Store(true)
	refresh()
	refresh()
	if p := must(d.Publication(id))(t); p.Pushed != 3 || p.Error == "" || commits() != "1" {
		t.Errorf("after two failures: %+v, %s commits", p, commits())
	}
	down.Store(false)
	d.ok(d.Publish(t.Context(), id))
	if p := must(d.Publication(id))(t); p.Pushed != 5 || p.Error != "" || commits() != "3" {
		t.Errorf("after the repeat: %+v, %s commits", p, commits())
	}

	d.ok(d.SetPublishing(id, false))
	private := write(t, "privat.md", wormBin)
	for _, r := range []view.Revision{{Add: []guide.Input{{Location: private, Primary: true}}}, {Exclude: []string{private}}} {
		d.ok(d.Revise(id, r))
		d.ends(id, view.Done)
	}
	d.ok(d.Publish(t.Context(), id))
	if strings.Contains(git("-C", "ann/guides.git", "log", "--patch", "--all"), "Sickerwasser") || commits() != "4" {
		t.Errorf("%s commits: catching up must leave out the version that quotes an excluded file", commits())
	}
}
