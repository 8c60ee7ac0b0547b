package llm

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"time"

	"leitfaden/backend/fault"
)

// failure is why one call gave no valid reply.
type failure struct {
	code fault.Code
	// detail is what the server or the parser said.
	detail string
	// limited marks a rate limit, after which all calls slow down.
	limited    bool
	retryAfter time.Duration
	// maybeTooLong marks a token limit that may be per minute or per prompt.
	maybeTooLong bool
}

// interrupted is the code of a call that its caller or its twin made needless.
const interrupted fault.Code = "interrupted"

var (
	trailingCode = regexp.MustCompile(`\((\d{4})\)\W*$`)
	aboutContext = regexp.MustCompile(`(?i)exceed_context_size|context (window|length|size)|prompt is too long|too many tokens`)
	aboutBalance = regexp.MustCompile(`(?i)insufficient (balance|credit)|credit balance`)
	aboutOptions = regexp.MustCompile(`(?i)thinking|temperature|output_config`)
)

// errorBody covers the shapes in which servers report an error.
type errorBody struct {
	Error    json.RawMessage `json:"error"`
	Type     string          `json:"type"`
	Message  string          `json:"message"`
	BaseResp struct {
		Code    int    `json:"status_code"`
		Message string `json:"status_msg"`
	} `json:"base_resp"`
}

// describe returns an error body's type and message, with MiniMax's code last.
func describe(body []byte) (kind, message string) {
	var outer, inner errorBody
	if json.Unmarshal(body, &outer) != nil {
		return "", ""
	}
	if outer.BaseResp.Code != 0 {
		return "", fmt.Sprintf("%s (%d)", outer.BaseResp.Message, outer.BaseResp.Code)
	}
	if json.Unmarshal(outer.Error, &message) == nil {
		return "", message
	}
	if json.Unmarshal(outer.Error, &inner) == nil {
		return inner.Type, inner.Message
	}
	return outer.Type, outer.Message
}

// classify finds the real cause of a refusal. MiniMax's own code comes first,
// because it sends "no balance" and "moderated" with the status 500.
func classify(status int, header http.Header, body []byte) *failure {
	kind, message := describe(body)
	f := &failure{code: Unavailable, detail: cmp.Or(message, kind, "no reason given")}
	if status != http.StatusOK {
		f.detail = fmt.Sprintf("HTTP %d, %s", status, f.detail)
	}
	if seconds, err := strconv.ParseUint(header.Get("Retry-After"), 10, 16); err == nil {
		f.retryAfter = time.Duration(seconds) * time.Second
	}
	if found := trailingCode.FindStringSubmatch(message); found != nil && f.readCode(found[1]) {
		return f
	}
	switch {
	case aboutContext.MatchString(kind+" "+message) || status == http.StatusRequestEntityTooLarge:
		f.code = TooLong
	case status == http.StatusUnauthorized || kind == "authentication_error":
		f.code = BadKey
	case status == http.StatusPaymentRequired || aboutBalance.MatchString(message):
		f.code = NoBalance
	case status == http.StatusTooManyRequests || kind == "rate_limit_error":
		f.limited = true
	case status == http.StatusBadRequest || status == http.StatusUnprocessableEntity || strings.Contains(message, "(2013)"):
		f.code = Rejected
	case status >= 300 && status < 500 && status != http.StatusRequestTimeout && status != http.StatusConflict:
		f.code = Refused
	}
	return f
}

func (f *failure) readCode(code string) (known bool) {
	switch code {
	case "1000", "1001", "1013", "1024", "1033":
	case "1002", "1041", "2045":
		f.limited = true
	case "1039":
		f.limited, f.maybeTooLong = true, true
	case "1004", "2049":
		f.code = BadKey
	case "1008":
		f.code = NoBalance
	case "2056":
		f.code = QuotaSpent
	case "1026", "1027", "1042":
		f.code = Moderated
	default:
		return false
	}
	return true
}

// err words the failure for the person who has to act on it.
func (f *failure) err(host string) error {
	format := map[fault.Code]string{
		BadKey:       "%s does not accept the key (%s). Enter a valid key for this address, then resume",
		NoBalance:    "the account at %s has no balance left (%s). Top it up, then resume",
		QuotaSpent:   "the subscription's quota at %s is spent (%s). Resume once it has renewed, usually within 5 hours",
		Unavailable:  "the model at %s keeps failing (%s). Check the connection and the server, then resume",
		Refused:      "%s refuses the requests (%s). Check the model's address and name, then resume",
		TooWeak:      "the model at %s is too weak for this job: its replies keep missing the required form (%s). Choose a stronger model, then resume",
		SmallContext: "the context of the model at %s is too small (%s). Give it at least 16,000 tokens (Ollama: OLLAMA_CONTEXT_LENGTH, llama.cpp: --ctx-size), then resume",
		Moderated:    "the content filter at %s declined this text (%s)",
		Rejected:     "%s rejected this request (%s)",
		Unparsable:   "the model at %s gave no usable reply and may be too weak for this job (%s)",
		CutOff:       "the reply of the model at %s was cut off (%s)",
		TooLong:      "the prompt does not fit the context of the model at %s (%s)",
	}[f.code]
	return fault.New(f.code, format, host, f.detail)
}

func (f *failure) as(code fault.Code) *failure { return &failure{code: code, detail: f.detail} }

func (f *failure) status() Status {
	switch f.code {
	case Unavailable:
		return StatusInfrastructure
	case Unparsable:
		return StatusUnparsable
	case CutOff, TooLong:
		return StatusCutOff
	case Moderated, Rejected:
		return StatusError
	case interrupted:
		return StatusCancelled
	default:
		return StatusPaused
	}
}
