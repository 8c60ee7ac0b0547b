package llm

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"
	"unicode"

	"github.com/anthropics/anthropic-sdk-go/v2/packages/ssestream"
)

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
		if looping(text.String()) {
			result.failure = &failure{code: Unparsable, detail: "the reply keeps repeating itself"}
			return result
		}
		stopReason = cmp.Or(event.Delta.StopReason, stopReason)
	}
	result.failure = broken(cmp.Or(events.Err(), errors.New("the reply ended early")))
	return result
}

// looping spots a weak model that would say one thing until its context is full.
func looping(text string) bool {
	const phrase, stretch, repeats = 60, 2_000, 12
	return len(text) >= stretch && strings.Count(text[len(text)-stretch:], text[len(text)-phrase:]) >= repeats &&
		strings.ContainsFunc(text[len(text)-phrase:], unicode.IsLetter)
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
