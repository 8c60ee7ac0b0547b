package fetch

import (
	"context"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"sync"
	"time"

	"leitfaden/backend/fault"
)

// robotsCache holds the robots.txt of each origin (RFC 9309).
type robotsCache struct{ origins sync.Map }

// robotsKey keeps what a trusted request learned from requests that the guard checks.
type robotsKey struct {
	scheme, host string
	trusted      bool
}

type robotsFile struct {
	turn    chan struct{} // a lock that a cancelled caller need not wait for
	rules   rules
	known   bool  // rules were read once, and serve while the file cannot be reached
	failure error // why they were not
	expires time.Time
}

func (c *Client) obeyRobots(ctx context.Context, e exchange) error {
	entry, _ := c.robots.origins.LoadOrStore(robotsKey{e.address.Scheme, e.address.Host, e.trusted}, &robotsFile{turn: make(chan struct{}, 1)})
	file, _ := entry.(*robotsFile)
	select {
	case file.turn <- struct{}{}:
		defer func() { <-file.turn }()
	case <-ctx.Done():
		return ctx.Err()
	}
	if !time.Now().Before(file.expires) {
		found, err := c.readRobots(ctx, e)
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case err != nil:
			file.failure, file.expires = err, time.Now().Add(c.Scaled(2*time.Second))
		default:
			file.rules, file.known, file.expires = found, true, time.Now().Add(time.Hour)
		}
	}
	if !file.known {
		return file.failure
	}
	if !file.rules.allow(e.address.RequestURI()) {
		return fault.New(Disallowed, "the robots.txt of %s does not allow programs to read this page", e.address.Host)
	}
	return nil
}

func (c *Client) readRobots(ctx context.Context, page exchange) (rules, error) {
	reply, _, err := c.follow(ctx, exchange{
		address: page.address.ResolveReference(&url.URL{Path: "/robots.txt"}), trusted: page.trusted,
		gap: page.gap, patience: page.patience, limit: 512 << 10, cut: true,
	}, 5, nil)
	switch {
	case fault.CodeOf(err) == DeadLink:
		return nil, nil
	case err != nil:
		return nil, err
	case reply.Status >= http.StatusInternalServerError:
		return nil, fault.New(ServerError, "%s cannot serve its robots.txt (HTTP %d), which forbids reading it for now", page.address.Host, reply.Status)
	case reply.Status/100 == 2:
		return parseRobots(string(reply.Body)), nil
	default:
		return nil, nil
	}
}

type rule struct {
	pattern string
	allow   bool
}

type rules []rule

var agentToken = regexp.MustCompile(`^(\*|[A-Za-z_-]*)`)

// parseRobots returns the rules of all groups that name this product or, if
// there is none, of the groups for everyone.
func parseRobots(file string) rules {
	var ours, everyones rules
	var named, forUs, forEveryone, inRules bool
	for line := range strings.FieldsFuncSeq(strings.TrimPrefix(file, "\ufeff"), func(r rune) bool { return r == '\n' || r == '\r' }) {
		line, _, _ = strings.Cut(line, "#")
		field, value, _ := strings.Cut(line, ":")
		value = strings.TrimSpace(value)
		switch field = strings.ToLower(strings.TrimSpace(field)); field {
		case "user-agent":
			if inRules {
				forUs, forEveryone, inRules = false, false, false
			}
			token := agentToken.FindString(value)
			forUs = forUs || strings.EqualFold(token, product)
			forEveryone = forEveryone || token == "*"
			named = named || forUs
		case "allow", "disallow":
			inRules = true
			r := rule{pattern: percentNormal(value), allow: field == "allow"}
			if forUs && value != "" {
				ours = append(ours, r)
			}
			if forEveryone && value != "" {
				everyones = append(everyones, r)
			}
		}
	}
	if named {
		return ours
	}
	return everyones
}

// allow lets the longest matching rule decide; Allow wins a tie.
func (rs rules) allow(path string) bool {
	// In a pattern, a literal * or $ is written encoded.
	path = strings.NewReplacer("*", "%2A", "$", "%24").Replace(percentNormal(path))
	best := rule{allow: true}
	for _, r := range rs {
		if (len(r.pattern) > len(best.pattern) || len(r.pattern) == len(best.pattern) && r.allow) && r.matches(path) {
			best = r
		}
	}
	return best.allow
}

func (r rule) matches(path string) bool {
	pattern, toEnd := strings.CutSuffix(r.pattern, "$")
	if !toEnd {
		pattern += "*"
	}
	parts := strings.Split(strings.ReplaceAll(pattern, "$", "%24"), "*")
	rest, ok := strings.CutPrefix(path, parts[0])
	if !ok || len(parts) == 1 {
		return ok && rest == ""
	}
	for _, part := range parts[1 : len(parts)-1] {
		if _, rest, ok = strings.Cut(rest, part); !ok {
			return false
		}
	}
	return strings.HasSuffix(rest, parts[len(parts)-1])
}
