package publish

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"regexp"
	"strings"
)

var repositoryAddress = regexp.MustCompile(`^(https?://.+)/([^/]+)/([^/]+?)(?:\.git)?$`)

// reply holds what is read from any answer of Forgejo's API.
type reply struct {
	status  int
	Login   string `json:"login"`
	Message string `json:"message"`
}

// create makes the missing repository, private, for the token's user or an organisation.
func (t Target) create(ctx context.Context) error {
	user, err := t.forgejoUser(ctx)
	if err != nil {
		return err
	}
	parts := repositoryAddress.FindStringSubmatch(t.address())
	owner, name, endpoint := parts[2], parts[3], "/user/repos"
	if !strings.EqualFold(owner, user) {
		endpoint = "/orgs/" + owner + "/repos"
	}
	body, err := json.Marshal(map[string]any{"name": name, "private": true, "auto_init": false, "default_branch": "main"})
	if err != nil {
		return err
	}
	answer, err := t.call(ctx, http.MethodPost, endpoint, body)
	if err != nil {
		return err
	}
	switch answer.status {
	case http.StatusCreated, http.StatusConflict: // a conflict: made meanwhile, or hidden; the push will tell
		return nil
	case http.StatusUnauthorized, http.StatusForbidden:
		return t.cannotCreate(answer)
	case http.StatusNotFound:
		return t.fail(Missing, "cannot create the repository: "+owner+" is neither the token's user nor an organisation", "")
	}
	return t.fail(Rejected, "cannot create the repository ("+http.StatusText(answer.status)+")", answer.Message)
}

// forgejoUser returns the token's user. Any other server just lacks the repository.
func (t Target) forgejoUser(ctx context.Context) (string, error) {
	if t.token() == "" || !repositoryAddress.MatchString(t.address()) {
		return "", t.missing()
	}
	answer, err := t.call(ctx, http.MethodGet, "/user", nil)
	switch {
	case err != nil:
		return "", err
	case answer.status == http.StatusUnauthorized, answer.status == http.StatusForbidden:
		return "", t.cannotCreate(answer)
	case answer.Login == "":
		return "", t.missing()
	}
	return answer.Login, nil
}

func (t Target) cannotCreate(answer reply) error {
	return t.fail(Denied, "the repository does not exist, and the token may not create it "+
		"(it needs write:repository and write:user, and for an organisation write:organization)", answer.Message)
}

func (t Target) call(ctx context.Context, method, endpoint string, body []byte) (reply, error) {
	base := repositoryAddress.FindStringSubmatch(t.address())[1]
	request, err := http.NewRequestWithContext(ctx, method, base+"/api/v1"+endpoint, bytes.NewReader(body))
	if err != nil {
		return reply{}, err
	}
	request.Header.Set("Authorization", "token "+t.token())
	request.Header.Set("Content-Type", "application/json")
	// The token goes to the address that the user gave, and nowhere else.
	direct := http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	response, err := direct.Do(request)
	if err != nil {
		return reply{}, t.explain(ctx, err)
	}
	defer func() { _ = response.Body.Close() }()
	answer := reply{status: response.StatusCode}
	_ = json.NewDecoder(io.LimitReader(response.Body, 1<<20)).Decode(&answer) // the status may be all there is
	return answer, nil
}
