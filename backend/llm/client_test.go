package llm

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"leitfaden/backend/fault"
)

func TestAmbientCredentialsAreNeverUsed(t *testing.T) {
	for _, name := range []string{"ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "MINIMAX_API_KEY"} {
		t.Setenv(name, "secret-ambient")
	}
	t.Setenv("ANTHROPIC_CUSTOM_HEADERS", "X-Extra: secret-header")
	r := newRig(t, Config{}, says(valid))
	if _, err := r.ask(t.Context(), saying("hello")); err != nil {
		t.Fatal(err)
	}
	if header := fmt.Sprint(r.requests()[0].header); strings.Contains(header, "secret") {
		t.Error(header)
	}
}

func TestDefaultsFollowTheAddress(t *testing.T) {
	for address, want := range map[string]struct {
		model string
		hedge time.Duration
	}{
		"":                                      {DefaultModel, defaultHedgeAfter},
		"https://api.minimaxi.com/anthropic/v1": {DefaultModel, defaultHedgeAfter},
		"http://api.minimax.io/anthropic":       {"", defaultHedgeAfter},
		"https://api.minimax.io.example.org":    {"", defaultHedgeAfter},
		"http://localhost:11434":                {},
		"http://192.168.1.20:8080":              {},
		"http://[::1]:1234":                     {},
	} {
		if got, _, err := (Config{URL: address}).complete(); err != nil || got.Model != want.model || got.HedgeAfter != want.hedge {
			t.Errorf("%q: %+v, %v", address, got, err)
		}
	}
	if got, _, _ := (Config{NoHedge: true}).complete(); got.HedgeAfter != 0 || got.Model != DefaultModel {
		t.Errorf("%+v", got)
	}
	for _, address := range []string{"localhost:11434", "ftp://example.org", "https://ann:secret@example.org", "http://"} {
		if _, err := New(Config{URL: address}); fault.CodeOf(err) != fault.Invalid || strings.Contains(err.Error(), "secret") {
			t.Errorf("%q: %v", address, err)
		}
	}
}

func TestAKeyDoesNotFollowARedirect(t *testing.T) {
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("the redirect was followed") }))
	defer other.Close()
	r := newRig(t, Config{Key: "secret-key"}, func(w http.ResponseWriter, _ seen) {
		w.Header().Set("Location", other.URL+"/v1/messages")
		w.WriteHeader(http.StatusTemporaryRedirect)
	})
	if _, err := r.ask(t.Context(), saying("hello")); fault.CodeOf(err) != Refused || r.requests()[0].header.Get("X-Api-Key") != "secret-key" {
		t.Error(err)
	}
}

func TestAnEchoedKeyReachesNeitherMessageNorLedger(t *testing.T) {
	r := newRig(t, Config{Key: "secret-key"}, says("Your key is secret-key."), refuses(401, "secret-key is wrong"))
	if _, err := r.ask(t.Context(), saying("hello")); fault.CodeOf(err) != BadKey || strings.Contains(fmt.Sprint(err, r.calls), "secret-key") {
		t.Error(err, r.calls)
	}
}

func TestThinkingAndTemperatureFollowRoleAndModel(t *testing.T) {
	for _, c := range []struct{ model, role, want string }{
		{DefaultModel, "extractor", "map[type:disabled] 0.2"},
		{DefaultModel, "judge", "map[type:disabled] 0.1"},
		{DefaultModel, "author", "map[type:adaptive] 0.7"},
		{"MiniMax-M3.1-Flash", "judge", "map[type:adaptive] 0.1"},
	} {
		r := newRig(t, Config{Model: c.model}, says(valid))
		request := saying("hello")
		request.Prompt.Role = c.role
		_, _ = r.ask(t.Context(), request)
		body := r.requests()[0].body
		if got := fmt.Sprint(body["thinking"], body["temperature"]); got != c.want || body["stream"] != true || body["max_tokens"] != 32000.0 {
			t.Errorf("%+v: sent %v", c, body)
		}
	}
}

func TestOptionsThatAServerRefusesAreDropped(t *testing.T) {
	r := newRig(t, Config{}, refuses(400, "thinking.type is not supported"), says(valid))
	if _, err := r.ask(t.Context(), saying("hello")); err != nil || r.requests()[1].body["thinking"] != nil {
		t.Error(err)
	}
}

func TestCheckSaysWhatAnsweredOrWhatIsWrong(t *testing.T) {
	r := newRig(t, Config{Model: "tiny"}, says("OK"), refuses(500, "insufficient balance (1008)"))
	if server, err := r.client.Check(t.Context()); err != nil || server.Model != "tiny" {
		t.Error(server, err)
	}
	if _, err := r.client.Check(t.Context()); fault.CodeOf(err) != NoBalance {
		t.Error(err)
	}
}
