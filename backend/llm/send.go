package llm

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"github.com/anthropics/anthropic-sdk-go/v2"
	"github.com/anthropics/anthropic-sdk-go/v2/option"
	"github.com/anthropics/anthropic-sdk-go/v2/packages/ssestream"

	"leitfaden/backend/skill"
)

var errSilent = errors.New("silent for too long")

// exchange is one request on the wire and what came back.
type exchange struct {
	text    string
	usage   Usage
	failure *failure
	// sent is false if the request never left; refused, if the server did no work.
	sent, refused bool
}

// send makes one streamed request. It calls heard, if set, on each sign of life.
func (c *Client) send(ctx context.Context, server Server, prompt skill.Prompt, maxTokens int, heard func()) exchange {
	call, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	watchdog := time.AfterFunc(c.config.Timeout, func() { cancel(errSilent) })
	defer watchdog.Stop()
	var sent atomic.Bool
	call = httptrace.WithClientTrace(call, &httptrace.ClientTrace{WroteRequest: func(httptrace.WroteRequestInfo) { sent.Store(true) }})

	params := anthropic.MessageNewParams{
		Model:     server.Model,
		MaxTokens: int64(maxTokens),
		Messages:  []anthropic.MessageParam{anthropic.NewUserMessage(anthropic.NewTextBlock(prompt.User))},
	}
	if prompt.System != "" {
		params.System = []anthropic.TextBlockParam{{Text: prompt.System}}
	}
	// The SDK's own stream hides errors that come as plain JSON with the status 200.
	var response *http.Response
	_, err := c.messages.New(call, params, append(c.sampling(server, prompt.Role),
		option.WithJSONSet("stream", true), option.WithRequestTimeout(24*time.Hour),
		option.WithResponseBodyInto(&response))...)

	var result exchange
	if refusal, ok := errors.AsType[*anthropic.Error](err); ok {
		result = exchange{refused: true, failure: classify(refusal.StatusCode, refusal.Response.Header, []byte(refusal.RawJSON()))}
	} else if err != nil {
		result = exchange{failure: broken(err)}
	} else {
		result = read(response, func() {
			watchdog.Reset(c.config.Timeout)
			if heard != nil {
				heard()
			}
		})
		_ = response.Body.Close()
	}
	result.sent, result.text = sent.Load() || err == nil || result.refused, c.scrub(result.text)
	if f := result.failure; f != nil {
		f.detail = shorten(c.scrub(f.detail))
		if f.code == Unavailable && ctx.Err() != nil {
			result.failure = &failure{code: interrupted, detail: "no longer needed"}
		} else if f.code == Unavailable && errors.Is(context.Cause(call), errSilent) {
			f.detail = fmt.Sprintf("no answer for %s", c.config.Timeout)
		}
	}
	return result
}

// sampling sets thinking and temperature by role: only the author may think.
func (c *Client) sampling(server Server, role string) []option.RequestOption {
	if c.plain.Load() {
		return nil
	}
	thinking, temperature := "disabled", 0.1
	switch role {
	case "author":
		thinking, temperature = "adaptive", 0.7
	case "extractor", "planner":
		temperature = 0.2
	}
	options := []option.RequestOption{option.WithJSONSet("temperature", temperature)}
	if strings.Contains(server.Model, "M3.1") { // cannot stop thinking, and by default does so at length
		return append(options, option.WithJSONSet("thinking.type", "adaptive"), option.WithJSONSet("output_config.effort", "low"))
	}
	if server.llamaCpp && thinking == "disabled" { // ignores the protocol's own switch
		options = append(options, option.WithJSONSet("chat_template_kwargs.enable_thinking", false))
	}
	return append(options, option.WithJSONSet("thinking.type", thinking))
}

func read(response *http.Response, heard func()) exchange {
	response.Body = struct {
		io.Reader
		io.Closer
	}{io.LimitReader(response.Body, 8*maxBodyBytes), response.Body}
	if response.StatusCode == http.StatusOK && strings.HasPrefix(response.Header.Get("Content-Type"), "text/event-stream") {
		return readStream(response, heard)
	}
	body, err := io.ReadAll(response.Body)
	if err != nil {
		return exchange{failure: broken(err)}
	}
	var whole message
	if json.Unmarshal(body, &whole) != nil || whole.Type != "message" || whole.BaseResp.Code != 0 {
		return exchange{refused: true, failure: classify(response.StatusCode, response.Header, body)}
	}
	result := exchange{failure: stopped(whole.StopReason)}
	result.usage.update(whole.Usage)
	for _, block := range whole.Content {
		result.text += block.Text
	}
	return result
}

// message holds the fields of a whole reply and of each stream event. Decoding
// them leniently lets servers differ in what they leave out.
type message struct {
	Type       string
	Content    []struct{ Text string }
	StopReason string `json:"stop_reason"`
	Usage      wireUsage
	Message    *message
	Delta      struct {
		Text       string
		StopReason string `json:"stop_reason"`
	}
	Block    struct{ Text string } `json:"content_block"`
	BaseResp struct {
		Code int `json:"status_code"`
	} `json:"base_resp"`
}

func readStream(response *http.Response, heard func()) (result exchange) {
	var text strings.Builder
	defer func() { result.text = text.String() }()
	events, stopReason := ssestream.NewDecoder(response), ""
	for events.Next() {
		raw := events.Event()
		var event message
		err := json.Unmarshal(raw.Data, &event)
		kind := cmp.Or(raw.Type, event.Type)
		switch {
		case kind == "error" || event.BaseResp.Code != 0:
			result.failure = classify(http.StatusOK, response.Header, raw.Data)
			return result
		case kind == "ping" || kind == "":
			continue
		case kind == "message_stop":
			result.failure = stopped(stopReason)
			return result
		case err != nil:
			result.failure = broken(errors.New("the stream is garbled"))
			return result
		case event.Message != nil:
			result.usage.update(event.Message.Usage)
		}
		heard()
		result.usage.update(event.Usage)
		text.WriteString(event.Block.Text + event.Delta.Text)
		stopReason = cmp.Or(event.Delta.StopReason, stopReason)
	}
	result.failure = broken(cmp.Or(events.Err(), errors.New("the reply ended early")))
	return result
}

func stopped(reason string) *failure {
	switch reason {
	case "max_tokens", "model_context_window_exceeded":
		return &failure{code: CutOff, detail: "it reached the output limit"}
	case "refusal":
		return &failure{code: Moderated, detail: "the model refused"}
	default:
		return nil
	}
}

func broken(err error) *failure {
	if inner, ok := errors.AsType[*url.Error](err); ok {
		err = inner.Err
	}
	return &failure{code: Unavailable, detail: err.Error()}
}

// shorten makes one line of what a server said.
func shorten(detail string) string {
	const most = 300
	runes := []rune(strings.Join(strings.Fields(detail), " "))
	if len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return string(runes)
}
