package publish

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"time"

	"github.com/go-git/go-git/v5"
	"github.com/go-git/go-git/v5/plumbing/transport"
	"github.com/go-git/go-git/v5/plumbing/transport/client"

	"leitfaden/backend/fault"
	"leitfaden/backend/guide"
)

const (
	patience = 2 * time.Minute
	attempts = 3 // when others push at the same moment
)

// Push commits a version of a guide to the repository's default branch, and
// returns the branch's new head. On Forgejo, a missing repository is created,
// private. Nothing is kept locally and a version that is already there adds no
// commit, so a failed push can simply be repeated.
func Push(ctx context.Context, target Target, book guide.Book) (string, error) {
	if book.Draft {
		return "", fault.New(fault.Invalid, "a draft cannot be published")
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	head, err := target.head(ctx)
	if fault.CodeOf(err) == Missing {
		if err := target.create(ctx); err != nil {
			return "", err
		}
		head, err = target.head(ctx)
	}
	if err != nil {
		return "", err
	}
	for attempt := 1; ; attempt++ {
		commit, err := target.push(ctx, book)
		if err == nil {
			return commit, nil
		}
		moved, unknown := target.head(ctx)
		if unknown != nil || moved == head || attempt == attempts {
			return "", target.explain(ctx, err)
		}
		head = moved
	}
}

// Check finds out whether the token may write to the repository, and changes
// nothing. A repository that Push would create passes.
func Check(ctx context.Context, target Target) error {
	ctx, cancel := context.WithTimeout(ctx, patience/4)
	defer cancel()
	_, err := target.head(ctx)
	if fault.CodeOf(err) == Missing {
		_, err = target.forgejoUser(ctx)
	}
	return err
}

// head returns a fingerprint of the repository's branches, if it can be written to.
func (t Target) head(ctx context.Context) (string, error) {
	if err := t.Validate(); err != nil {
		return "", err
	}
	// Reading comes first: Forgejo answers a push to a missing repository with "forbidden".
	if _, err := t.branches(ctx, false); err != nil {
		return "", t.explain(ctx, err)
	}
	head, err := t.branches(ctx, true)
	if err != nil {
		return "", t.explain(ctx, err)
	}
	return head, nil
}

func (t Target) branches(ctx context.Context, toWrite bool) (string, error) {
	endpoint, err := transport.NewEndpoint(t.address())
	if err != nil {
		return "", err
	}
	protocol, err := client.NewClient(endpoint)
	if err != nil {
		return "", err
	}
	var session transport.Session
	if toWrite {
		session, err = protocol.NewReceivePackSession(endpoint, t.auth())
	} else {
		session, err = protocol.NewUploadPackSession(endpoint, t.auth())
	}
	if err != nil {
		return "", err
	}
	defer func() { _ = session.Close() }()
	advertised, err := session.AdvertisedReferencesContext(ctx)
	if errors.Is(err, transport.ErrEmptyRemoteRepository) {
		return "", nil
	} else if err != nil {
		return "", err
	}
	return fmt.Sprint(advertised.References), nil
}

func (t Target) push(ctx context.Context, book guide.Book) (string, error) {
	repository, err := t.clone(ctx)
	if err != nil {
		return "", err
	}
	head, err := commit(repository, book)
	if err != nil {
		return "", err
	}
	err = repository.PushContext(ctx, &git.PushOptions{Auth: t.auth()})
	if err != nil && !errors.Is(err, git.NoErrAlreadyUpToDate) {
		return "", err
	}
	return head.String(), nil
}

func (t Target) explain(ctx context.Context, err error) error {
	_, network := errors.AsType[*url.Error](err)
	switch {
	case errors.Is(ctx.Err(), context.Canceled):
		return ctx.Err()
	case errors.Is(err, transport.ErrAuthenticationRequired):
		return t.fail(Denied, "the git server did not accept the token", "")
	case errors.Is(err, transport.ErrAuthorizationFailed):
		return t.fail(Denied, "the token may not write to this repository (Forgejo asks for the scope write:repository)", err.Error())
	case errors.Is(err, transport.ErrRepositoryNotFound):
		return t.missing()
	case network, ctx.Err() != nil:
		return t.fail(Unreachable, "the git server cannot be reached", err.Error())
	}
	return t.fail(Rejected, "the git server did not take the guide", err.Error())
}

func (t Target) missing() error {
	return t.fail(Missing, "there is no repository at "+t.address()+", or the token may not see it", "")
}
