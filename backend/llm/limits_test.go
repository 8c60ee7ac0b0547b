package llm

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"leitfaden/backend/fault"
)

func TestTheBudgetHoldsWithTwelveCallsAndTheirTwins(t *testing.T) {
	greedy := func(w http.ResponseWriter, call seen) {
		time.Sleep(3 * time.Millisecond)
		streams(valid, "end_turn", 20, int(call.body["max_tokens"].(float64)))(w, call)
	}
	for _, budget := range []int{100, 5_000, 100_000, 700_000} {
		r := newRig(t, Config{HedgeAfter: time.Millisecond}, greedy)
		r.resume(budget)
		errs := r.askMany(t.Context(), 40)
		if r.spent() > budget || r.spent() < budget-3_000 || !slices.ContainsFunc(errs, OverBudget) {
			t.Errorf("spent %d of %d", r.spent(), budget)
		}
		answered, booked := len(r.replies), len(r.calls)
		r.client.config.HedgeAfter = 0
		r.resume(DefaultBudget)
		if errs := r.askMany(t.Context(), 40); slices.ContainsFunc(errs, OverBudget) || len(r.calls)-booked != 40-answered {
			t.Errorf("with %d answered, resuming took %d calls", answered, len(r.calls)-booked)
		}
	}
}

func TestAReplyThatTheBudgetCutsOffIsOverBudget(t *testing.T) {
	r := newRig(t, Config{}, streams("===ANSWER===\nhal", "max_tokens", 20, 2_500))
	r.resume(3_000)
	if _, err := r.ask(t.Context(), saying("hello")); !OverBudget(err) || len(r.replies) > 0 {
		t.Error(err, r.replies)
	}
}

func TestTwelveCallsRunAtOnceAndNoMore(t *testing.T) {
	var lock sync.Mutex
	open, peak, full := 0, 0, make(chan struct{})
	r := newRig(t, Config{}, func(w http.ResponseWriter, call seen) {
		lock.Lock()
		open++
		peak = max(peak, open)
		lock.Unlock()
		if call.number == DefaultParallel-1 {
			time.Sleep(10 * time.Millisecond) // room for a thirteenth to show up
			close(full)
		}
		<-full
		lock.Lock()
		open--
		lock.Unlock()
		says(valid)(w, call)
	})
	if r.askMany(t.Context(), 40); peak > DefaultParallel || len(r.replies) != 40 {
		t.Errorf("peak %d, %d replies", peak, len(r.replies))
	}
}

func TestARateLimitNarrowsTheThrottleAndSuccessWidensIt(t *testing.T) {
	r := newRig(t, Config{}, refuses(429, "limit"), says(valid))
	_, _ = r.ask(t.Context(), saying("hello"))
	lanes := r.client.throttle
	lanes.limited(0) // from a call that began before the first limit
	widths := []int{lanes.width}
	for range 4 {
		lanes.limited(lanes.epoch)
		widths = append(widths, lanes.width)
	}
	for range 2 * successesToGrow {
		lanes.succeeded()
	}
	if widths = append(widths, lanes.width); !slices.Equal(widths, []int{6, 4, 4, 4, 2, 4}) {
		t.Errorf("widths %v", widths)
	}
}

func longRequest(sentences int) Request {
	request := saying(strings.Repeat("The kettle boils the water for the tea. ", sentences))
	request.Divisible = true
	return request
}

func TestSilentTruncationIsNoticedAndLearnedFrom(t *testing.T) {
	r := newRig(t, Config{}, func(w http.ResponseWriter, call seen) {
		streams(valid, "end_turn", min(2048, len(call.user)/4), 10)(w, call)
	})
	for _, sentences := range []int{400, 300} {
		if _, err := r.ask(t.Context(), longRequest(sentences)); fault.CodeOf(err) != TooLong {
			t.Fatal(err)
		}
	}
	if _, err := r.ask(t.Context(), longRequest(150)); err != nil || !slices.Equal(r.statuses(), []Status{StatusCutOff, StatusOK}) {
		t.Error(err, r.statuses())
	}
}

func TestDenseTextIsNotTakenForTruncated(t *testing.T) {
	for _, piece := range []string{"1 2 3 4 ", "a b ", "-------- ", "the and was ", "internationalization ", "Wörterbuchverzeichnis ", "漢字かな"} {
		if prompt := strings.Repeat(piece, 500); truncated(prompt, len([]rune(prompt))/5) {
			t.Errorf("%q", piece)
		}
	}
}

func TestTheServersOwnContextAndModelAreUsed(t *testing.T) {
	r := newRig(t, Config{URL: "/v1/"}, streams(valid, "end_turn", 1000, 10))
	r.mux.HandleFunc("GET /props", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = fmt.Fprint(w, `{"default_generation_settings":{"n_ctx":4096}}`)
	})
	r.mux.HandleFunc("GET /v1/models", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = fmt.Fprint(w, `{"data":[{"id":"tiny-embed"},{"id":"tiny-chat"}]}`)
	})
	if _, err := r.ask(t.Context(), longRequest(400)); fault.CodeOf(err) != TooLong || len(r.requests()) > 0 {
		t.Fatal(err)
	}
	if _, err := r.ask(t.Context(), longRequest(100)); err != nil {
		t.Fatal(err)
	}
	if body := r.requests()[0].body; body["model"] != "tiny-chat" || body["max_tokens"].(float64) > 4096-1000 || body["chat_template_kwargs"] == nil {
		t.Errorf("sent %v, %v", body["model"], body["max_tokens"])
	}
}

func TestCostFollowsThePrices(t *testing.T) {
	if cost := (Prices{Input: 2, Output: 8, Cached: 0.5}).Cost(Usage{Input: 3e6, Cached: 2e6, Output: 5e5}); cost != 7 {
		t.Errorf("cost %v", cost)
	}
}
