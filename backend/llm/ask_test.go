package llm

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"leitfaden/backend/fault"
)

func TestAValidReplyIsBookedAndNeverPaidForTwice(t *testing.T) {
	r := newRig(t, Config{}, events(
		`message_start {"message":{"usage":{"input_tokens":5,"output_tokens":1}}}`, delta(valid),
		`message_delta {"delta":{"stop_reason":"end_turn"},"usage":{"input_tokens":90,"output_tokens":20,"cache_read_input_tokens":600}}`,
		`message_stop {}`))
	for range 2 {
		if answer, err := r.ask(t.Context(), saying("hello")); answer != "fine" || err != nil {
			t.Fatal(answer, err)
		}
		r.resume(0)
	}
	if len(r.requests()) != 1 || len(r.calls) != 1 {
		t.Fatalf("%d requests, %d rows", len(r.requests()), len(r.calls))
	}
	if call := r.calls[0]; call.Usage != (Usage{Input: 690, Output: 20, Cached: 600}) || call.User != "hello" || call.Reply != valid {
		t.Errorf("booked %+v", call)
	}
}

func TestEachSeatOfAPanelIsAskedOnItsOwn(t *testing.T) {
	r := newRig(t, Config{}, says(valid))
	for seat := range 3 {
		request := saying("vote")
		request.Seat = seat
		_, _ = r.ask(t.Context(), request)
	}
	if len(r.replies) != 3 {
		t.Errorf("%d distinct prompts", len(r.replies))
	}
}

func TestPassingFaultsAreRetriedAndBooked(t *testing.T) {
	for name, c := range map[string]struct {
		fault responder
		want  Status
	}{
		"rate limit":         {refuses(429, "slow down"), StatusInfrastructure},
		"overloaded":         {refuses(529, "busy"), StatusInfrastructure},
		"proxy page":         {sends(502, "<html>"), StatusInfrastructure},
		"error inside a 200": {sends(200, `{"base_resp":{"status_code":1002,"status_msg":"rate limit"}}`), StatusInfrastructure},
		"error in a stream":  {events(delta(valid), `error {"code":500,"message":"oops","type":"server_error"}`), StatusInfrastructure},
		"early end":          {events(delta(valid)), StatusInfrastructure},
		"garbled stream":     {events(`content_block_delta {"delta":`, `message_stop {}`), StatusInfrastructure},
		"dropped connection": {func(http.ResponseWriter, seen) { panic(http.ErrAbortHandler) }, StatusInfrastructure},
		"empty":              {says(""), StatusUnparsable},
		"chatter alone":      {says("I cannot help with that."), StatusUnparsable},
		"wrong block":        {says("===OTHER===\nx\n===END==="), StatusUnparsable},
		"ends in mid-block":  {says("===ANSWER===\nwro"), StatusUnparsable},
		"goes round in circles": {func(w http.ResponseWriter, call seen) {
			events(slices.Repeat([]string{delta("And the next point is that the tea is hot. ")}, 200)...)(w, call)
			hangs(w, call)
		}, StatusUnparsable},
		"cut off": {streams("===ANSWER===\nwrong\n===END===", "max_tokens", 100, 10), StatusCutOff},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, Config{}, c.fault, says(valid))
			answer, err := r.ask(t.Context(), saying("hello"))
			if answer != "fine" || err != nil || !slices.Equal(r.statuses(), []Status{c.want, StatusOK}) {
				t.Fatal(answer, err, r.statuses())
			}
			if reworded := r.calls[0].User != r.calls[1].User; reworded != (c.want != StatusInfrastructure) {
				t.Errorf("the retry was %q", r.calls[1].User)
			}
		})
	}
}

func TestLastingFaultsAreToldApartByTheirCause(t *testing.T) {
	for name, c := range map[string]struct {
		fault  responder
		code   fault.Code
		calls  int
		pauses bool
		advice string
	}{
		"bad key":                {refuses(401, "login fail"), BadKey, 1, true, "Enter a valid key"},
		"bad key inside a 200":   {sends(200, `{"base_resp":{"status_code":2049,"status_msg":"invalid"}}`), BadKey, 1, true, "Enter a valid key"},
		"no balance as a 500":    {refuses(500, "insufficient balance (1008)"), NoBalance, 1, true, "Top it up"},
		"no balance in a stream": {events(`error {"type":"error","error":{"message":"insufficient balance (1008)"}}`), NoBalance, 1, true, "Top it up"},
		"quota as a 429":         {refuses(429, "usage limit exceeded (2056)"), QuotaSpent, 1, true, "renewed"},
		"unknown model":          {refuses(404, "no such model"), Refused, 1, true, "address and name"},
		"outage":                 {refuses(500, "internal (1000)"), Unavailable, 4, true, "Check the connection"},
		"small context":          {refuses(400, "context window exceeds limit (2013)"), SmallContext, 1, true, "OLLAMA_CONTEXT_LENGTH"},
		"moderated as a 500":     {refuses(500, "input new_sensitive (1026)"), Moderated, 1, false, "content filter"},
		"bad parameter":          {refuses(400, "invalid params (2013)"), Rejected, 1, false, "invalid params"},
		"never usable":           {says("Gladly!"), Unparsable, 3, false, "too weak"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, Config{}, append(slices.Repeat([]responder{c.fault}, c.calls), says(valid))...)
			_, err := r.ask(t.Context(), saying("hello"))
			if fault.CodeOf(err) != c.code || !strings.Contains(err.Error(), c.advice) || len(r.calls) != c.calls {
				t.Fatalf("%s after %d calls: %v", fault.CodeOf(err), len(r.calls), err)
			}
			_, next := r.ask(t.Context(), saying("another"))
			if Pauses(err) != c.pauses || ConcernsItem(err) == c.pauses || errors.Is(next, err) != c.pauses {
				t.Errorf("after %v the next question gave %v", err, next)
			}
		})
	}
}

func TestACutOffPromptIsNeverSentAgainAsItWas(t *testing.T) {
	r := newRig(t, Config{}, streams("===ANSWER===\nhal", "max_tokens", 100, 10))
	request := saying("a long list")
	request.SplitsCutOff = true
	for range 2 {
		if _, err := r.ask(t.Context(), request); fault.CodeOf(err) != CutOff {
			t.Fatal(err)
		}
		r.resume(0)
	}
	if len(r.requests()) != 1 {
		t.Errorf("%d requests", len(r.requests()))
	}
}

func TestARunInWhichNothingWorksPausesSoonWithOneReason(t *testing.T) {
	faults := []responder{refuses(429, "limit"), says(""), refuses(500, "oops"), events(delta("x")), says("Gladly!")}
	for want, server := range map[fault.Code]responder{
		Unavailable: func(w http.ResponseWriter, call seen) { faults[call.number%len(faults)](w, call) },
		TooWeak:     says("Gladly!"),
	} {
		r := newRig(t, Config{}, server)
		reasons := map[string]fault.Code{}
		for _, err := range r.askMany(t.Context(), 100) {
			if Pauses(err) {
				reasons[err.Error()] = fault.CodeOf(err)
			}
		}
		if len(reasons) != 1 || len(r.requests()) > 60 || len(r.calls) != len(r.requests()) {
			t.Errorf("%d requests, %d rows, reasons %v", len(r.requests()), len(r.calls), reasons)
		}
		for reason, code := range reasons {
			if code != want {
				t.Errorf("want %s, got %s", want, reason)
			}
		}
	}
}

func TestASilentCallGetsATwinAndBothAreBooked(t *testing.T) {
	r := newRig(t, Config{HedgeAfter: 20 * time.Millisecond}, hangs, says(valid))
	if answer, err := r.ask(t.Context(), saying("hello")); answer != "fine" || err != nil {
		t.Fatal(answer, err)
	}
	if !slices.Equal(r.statuses(), []Status{StatusOK, StatusCancelled}) || r.calls[0].Twin == r.calls[1].Twin || r.calls[1].Usage.Input == 0 {
		t.Errorf("booked %+v", r.calls)
	}
}

func TestATwinThatFailsLeavesTheFirstCallItsChance(t *testing.T) {
	twinFailed := make(chan struct{})
	r := newRig(t, Config{HedgeAfter: 20 * time.Millisecond},
		func(w http.ResponseWriter, call seen) { <-twinFailed; says(valid)(w, call) },
		func(w http.ResponseWriter, call seen) { says("Gladly!")(w, call); close(twinFailed) })
	if answer, err := r.ask(t.Context(), saying("hello")); answer != "fine" || err != nil || len(r.calls) != 2 {
		t.Error(answer, err, r.statuses())
	}
}

func TestACallThatStaysSilentTimesOut(t *testing.T) {
	r := newRig(t, Config{Timeout: 5 * time.Millisecond}, hangs)
	if _, err := r.ask(t.Context(), saying("hello")); fault.CodeOf(err) != Unavailable || !strings.Contains(err.Error(), "no answer for 5ms") {
		t.Error(err)
	}
}

func TestCancellingEndsACallAndStillBooksIt(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	r := newRig(t, Config{}, func(w http.ResponseWriter, call seen) { cancel(); hangs(w, call) })
	if _, err := r.ask(ctx, saying("hello")); !errors.Is(err, context.Canceled) || !slices.Equal(r.statuses(), []Status{StatusCancelled}) {
		t.Error(err, r.statuses())
	}
}

func TestAnUnstreamedReplyIsRead(t *testing.T) {
	r := newRig(t, Config{}, sends(200, `{"type":"message","stop_reason":"end_turn","base_resp":{"status_code":0},
		"content":[{"type":"thinking","thinking":"hm"},{"type":"text","text":"===ANSWER===\nfine\n===END==="}]}`))
	if answer, err := r.ask(t.Context(), saying("hello")); answer != "fine" || err != nil || r.spent() == 0 {
		t.Error(answer, err, r.spent())
	}
}
