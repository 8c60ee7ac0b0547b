package llm

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"github.com/anthropics/anthropic-sdk-go/v2"
	"github.com/anthropics/anthropic-sdk-go/v2/option"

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
