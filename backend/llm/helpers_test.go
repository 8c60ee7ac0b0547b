package llm

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"leitfaden/backend/skill"
)

const valid = "===ANSWER===\nfine\n===END==="

type journal struct {
	mu      sync.Mutex
	calls   []Call
	replies map[string]string
}

func (j *journal) Book(_ context.Context, call Call) error {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.calls = append(j.calls, call)
	if call.Answers != "" {
		j.replies[call.Answers] = call.Reply
	}
	return nil
}

func (j *journal) Recall(_ context.Context, key string) (string, error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.replies[key], nil
}

func (j *journal) Remember(_ context.Context, key, reply string) error {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.replies[key] = reply
	return nil
}

func (j *journal) statuses() (all []Status) {
	for _, call := range j.calls {
		all = append(all, call.Status)
	}
	return all
}

func (j *journal) spent() (tokens int) {
	for _, call := range j.calls {
		tokens += call.Usage.Total()
	}
	return tokens
}

// seen is a request as the server got it.
type seen struct {
	number int // from 0
	header http.Header
	body   map[string]any
	user   string
	done   <-chan struct{}
}

type responder func(http.ResponseWriter, seen)

// rig is a client in front of a scripted server.
type rig struct {
	*journal
	client *Client
	run    *Run
	mux    *http.ServeMux
	lock   sync.Mutex
	seen   []seen
}

// newRig answers the calls in turn; the last responder answers all the rest.
func newRig(t *testing.T, config Config, script ...responder) *rig {
	t.Helper()
	r := &rig{journal: &journal{replies: map[string]string{}}, mux: http.NewServeMux()}
	r.mux.HandleFunc("POST /v1/messages", func(w http.ResponseWriter, request *http.Request) {
		call := seen{header: request.Header, done: request.Context().Done()}
		if json.NewDecoder(request.Body).Decode(&call.body) != nil {
			return
		}
		call.user = fmt.Sprint(call.body["messages"])
		r.lock.Lock()
		call.number = len(r.seen)
		r.seen = append(r.seen, call)
		r.lock.Unlock()
		script[min(call.number, len(script)-1)](w, call)
	})
	server := httptest.NewServer(r.mux)
	t.Cleanup(server.Close)
	config.URL, config.RetryBase = server.URL+config.URL, cmp.Or(config.RetryBase, time.Microsecond)
	var err error
	if r.client, err = New(config); err != nil {
		t.Fatal(err)
	}
	r.resume(0)
	return r
}

func (r *rig) resume(budget int) { r.run = r.client.NewRun(r.journal, budget, r.spent()) }

func (r *rig) requests() []seen {
	r.lock.Lock()
	defer r.lock.Unlock()
	return slices.Clone(r.seen)
}

func saying(user string) Request {
	return Request{Prompt: skill.Prompt{System: "Be brief.", User: user}}
}

func (r *rig) ask(ctx context.Context, request Request) (string, error) {
	return Ask(ctx, r.run, request, func(blocks skill.Blocks) (string, error) {
		if answer, found := blocks.Text("ANSWER"); found {
			return answer, nil
		}
		return "", errors.New("the answer is missing")
	})
}

// askMany asks distinct questions all at once.
func (r *rig) askMany(ctx context.Context, count int) []error {
	errs := make([]error, count)
	var group sync.WaitGroup
	for i := range errs {
		group.Go(func() { _, errs[i] = r.ask(ctx, saying(fmt.Sprint("question ", i))) })
	}
	group.Wait()
	return errs
}

func events(lines ...string) responder {
	return func(w http.ResponseWriter, _ seen) {
		w.Header().Set("Content-Type", "text/event-stream")
		for _, line := range lines {
			name, data, _ := strings.Cut(line, " ")
			_, _ = fmt.Fprintf(w, "event: %s\ndata: %s\n\n", name, data)
		}
	}
}

func delta(text string) string {
	quoted, _ := json.Marshal(text)
	return fmt.Sprintf(`content_block_delta {"delta":{"type":"text_delta","text":%s}}`, quoted)
}

func streams(text, stop string, input, output int) responder {
	return events(
		`message_start {"message":{"usage":{"input_tokens":0,"output_tokens":1}}}`, `ping {}`,
		`content_block_delta {"delta":{"type":"thinking_delta","thinking":"===END==="}}`,
		delta(text[:len(text)/2]), delta(text[len(text)/2:]),
		fmt.Sprintf(`message_delta {"delta":{"stop_reason":%q},"usage":{"input_tokens":%d,"output_tokens":%d}}`, stop, input, output),
		`message_stop {}`)
}

func says(text string) responder { return streams(text, "end_turn", 100, 10) }

func sends(status int, body string) responder {
	return func(w http.ResponseWriter, _ seen) {
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(status)
		_, _ = fmt.Fprint(w, body)
	}
}

func refuses(status int, message string) responder {
	return sends(status, fmt.Sprintf(`{"type":"error","error":{"type":"api_error","message":%q}}`, message))
}

func hangs(_ http.ResponseWriter, call seen) { <-call.done }
