// Package model is a stand-in for a language model, for tests. It serves the
// Messages protocol and answers each task from the prompt's own content, by
// counting words. It copies sentences, so it neither rewrites nor translates.
package model

import (
	"cmp"
	"encoding/json"
	"fmt"
	"log"
	"net/http"
	"slices"
	"strings"
	"sync"
)

const bytesPerToken = 4

// Reply is what the server sends for one call.
type Reply struct {
	Text string
	// StopReason defaults to end_turn.
	StopReason string
	// Status, if set, makes the reply an error with Text as its message.
	Status int
}

// Override replaces the stand-in's own reply to a prompt. It may be called
// concurrently, and may block to hold a call back.
type Override func(prompt Prompt, own Reply) Reply

// Server is the stand-in. It records the prompts that it sees.
type Server struct {
	mu        sync.Mutex
	overrides map[string]Override
	prompts   []Prompt
}

// New returns a stand-in that knows every task of the shipped skills.
func New() *Server { return &Server{overrides: map[string]Override{}} }

// On sets the override for a task skill or, with "", for all that have none.
// A nil override removes it.
func (s *Server) On(task string, override Override) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.overrides[task] = override
}

// Prompts returns the prompts seen for a task skill or, with "", all of them.
func (s *Server) Prompts(task string) []Prompt {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(s.prompts), func(p Prompt) bool { return task != "" && p.Task != task })
}

type request struct {
	Model     string
	MaxTokens int `json:"max_tokens"`
	Stream    bool
	System    content
	Messages  []struct{ Content content }
}

// content is a string or a list of text blocks.
type content string

func (c *content) UnmarshalJSON(data []byte) error {
	var blocks []struct{ Text string }
	if json.Unmarshal(data, &blocks) != nil {
		return json.Unmarshal(data, (*string)(c))
	}
	for _, block := range blocks {
		*c += content(block.Text)
	}
	return nil
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodPost || !strings.HasSuffix(r.URL.Path, "/v1/messages") {
		refuse(w, Reply{Status: http.StatusNotFound, Text: "the stand-in serves only POST /v1/messages"})
		return
	}
	var asked request
	if err := json.NewDecoder(r.Body).Decode(&asked); err != nil || len(asked.Messages) == 0 {
		refuse(w, Reply{Status: http.StatusBadRequest, Text: "the body is not a Messages request"})
		return
	}
	prompt := readPrompt(string(asked.System), string(asked.Messages[len(asked.Messages)-1].Content))
	reply := s.reply(prompt)
	if reply.Status != 0 {
		refuse(w, reply)
		return
	}
	if most := asked.MaxTokens * bytesPerToken; most > 0 && len(reply.Text) > most {
		reply = Reply{Text: strings.ToValidUTF8(reply.Text[:most], ""), StopReason: "max_tokens"}
	}
	deliver(w, asked, prompt, reply)
}

func (s *Server) reply(prompt Prompt) Reply {
	s.mu.Lock()
	s.prompts = append(s.prompts, prompt)
	override := s.overrides[prompt.Task]
	if override == nil {
		override = s.overrides[""]
	}
	s.mu.Unlock()
	text, known := answer(prompt)
	reply := Reply{Text: text}
	if !known {
		reply = Reply{Status: http.StatusBadRequest, Text: fmt.Sprintf("the stand-in does not know the task %q", prompt.Task)}
		log.Print(reply.Text)
	}
	if override != nil {
		return override(prompt, reply)
	}
	return reply
}

type object = map[string]any

func refuse(w http.ResponseWriter, reply Reply) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(reply.Status)
	_ = json.NewEncoder(w).Encode(object{"type": "error", "error": object{"type": "api_error", "message": reply.Text}})
}

func deliver(w http.ResponseWriter, asked request, prompt Prompt, reply Reply) {
	stop := cmp.Or(reply.StopReason, "end_turn")
	usage := object{"input_tokens": (len(prompt.System) + len(prompt.User)) / bytesPerToken, "output_tokens": len(reply.Text) / bytesPerToken}
	message := object{"id": "msg_standin", "type": "message", "role": "assistant", "model": asked.Model}
	if !asked.Stream {
		message["content"], message["stop_reason"], message["usage"] = []object{{"type": "text", "text": reply.Text}}, stop, usage
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(message)
		return
	}
	message["content"], message["usage"] = []object{}, object{"input_tokens": 0, "output_tokens": 0}
	w.Header().Set("Content-Type", "text/event-stream")
	for _, event := range []object{
		{"type": "message_start", "message": message},
		{"type": "content_block_start", "index": 0, "content_block": object{"type": "text", "text": ""}},
		{"type": "content_block_delta", "index": 0, "delta": object{"type": "text_delta", "text": reply.Text}},
		{"type": "content_block_stop", "index": 0},
		{"type": "message_delta", "delta": object{"stop_reason": stop}, "usage": usage},
		{"type": "message_stop"},
	} {
		data, _ := json.Marshal(event)
		_, _ = fmt.Fprintf(w, "event: %s\ndata: %s\n\n", event["type"], data)
	}
}
