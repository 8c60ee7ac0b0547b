package llm

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/anthropics/anthropic-sdk-go/v2"
	"github.com/anthropics/anthropic-sdk-go/v2/option"

	"leitfaden/backend/skill"
)

const (
	probeTimeout = 5 * time.Second
	checkTimeout = time.Minute
	maxBodyBytes = 8 << 20
)

// Client is one model on one server. Runs that share it share its throttle.
type Client struct {
	config   Config
	host     string
	miniMax  bool
	http     *http.Client
	messages anthropic.MessageService
	throttle *throttle
	window   window
	// plain is set once the server has refused the thinking or sampling options.
	plain atomic.Bool

	probing sync.Mutex
	server  *Server
}

// Server is what is known about the model behind an address.
type Server struct {
	Model string `json:"model"`
	// Context is its size in tokens, or 0 if the server does not tell.
	Context  int `json:"context"`
	llamaCpp bool
}

// New validates the config. It makes no call and reads no environment variable
// but those that name a proxy.
func New(config Config) (*Client, error) {
	config, address, err := config.complete()
	if err != nil {
		return nil, err
	}
	// A redirect would carry the key and the user's text to another host.
	web := &http.Client{
		Transport:     &http.Transport{Proxy: http.ProxyFromEnvironment, IdleConnTimeout: time.Minute, MaxIdleConnsPerHost: config.Parallel},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	options := []option.RequestOption{
		option.WithoutEnvironmentDefaults(), option.WithBaseURL(config.URL), option.WithHTTPClient(web), option.WithMaxRetries(0),
	}
	if config.Key != "" {
		// Servers differ in which of the two headers they read.
		options = append(options, option.WithAuthToken(config.Key), option.WithHeader("X-Api-Key", config.Key))
	}
	return &Client{
		config: config, host: address.Host, miniMax: IsMiniMax(address), http: web,
		messages: anthropic.NewMessageService(options...), throttle: newThrottle(config.Parallel),
	}, nil
}

// Check makes one tiny call, outside any budget, and says what answered or
// what is wrong.
func (c *Client) Check(ctx context.Context) (Server, error) {
	ctx, cancel := context.WithTimeout(ctx, checkTimeout)
	defer cancel()
	server := c.probe(ctx)
	reply := c.send(ctx, server, skill.Prompt{User: CheckPrompt}, 16, nil)
	switch f := reply.failure; {
	case f == nil || f.code == CutOff:
		return server, nil
	case f.code == interrupted:
		return server, (&failure{code: Unavailable, detail: "no answer in time"}).err(c.host)
	default:
		return server, f.err(c.host)
	}
}

// CheckPrompt is all that Check sends.
const CheckPrompt = "Reply with the word OK."

// probe asks another server than MiniMax for what the config leaves open.
func (c *Client) probe(ctx context.Context) Server {
	c.probing.Lock()
	defer c.probing.Unlock()
	if c.server != nil {
		return *c.server
	}
	var props struct {
		Settings struct {
			Context int `json:"n_ctx"`
		} `json:"default_generation_settings"`
	}
	var models struct{ Data []struct{ ID string } }
	server, reached := Server{Model: c.config.Model}, c.miniMax || c.get(ctx, "/props", &props)
	if reached && server.Model == "" && c.get(ctx, "/v1/models", &models) {
		for _, model := range models.Data {
			if !strings.Contains(model.ID, "embed") {
				server.Model = cmp.Or(server.Model, model.ID)
			}
		}
	}
	server.Model = cmp.Or(server.Model, DefaultModel)
	server.Context, server.llamaCpp = cmp.Or(c.config.Context, props.Settings.Context), props.Settings.Context > 0
	if reached && ctx.Err() == nil {
		c.server = &server
	}
	return server
}

// get decodes an optional endpoint and reports whether the server is up.
func (c *Client) get(ctx context.Context, path string, into any) bool {
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, c.config.URL+path, http.NoBody)
	if err != nil {
		return false
	}
	if c.config.Key != "" {
		request.Header.Set("Authorization", "Bearer "+c.config.Key)
	}
	response, err := c.http.Do(request)
	if err != nil {
		return ctx.Err() != nil // a server that is slow to answer this is not asked again
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode == http.StatusOK {
		_ = json.NewDecoder(io.LimitReader(response.Body, maxBodyBytes)).Decode(into)
	}
	return response.StatusCode != http.StatusServiceUnavailable
}

// scrub keeps a key that a server echoes out of messages and the ledger.
func (c *Client) scrub(text string) string {
	// Local servers are often given a word as a key; that word may be in a guide.
	const shortestSecret = 8
	if len(c.config.Key) < shortestSecret {
		return text
	}
	return strings.ReplaceAll(text, c.config.Key, "[key]")
}
