// Package socket lets other processes of the same user put questions to the
// process that owns a library: one JSON question and one answer per connection.
package socket

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"sync"
	"time"

	"leitfaden/backend/fault"
)

// ErrNoOwner means that nobody listens, or that the owner has just left.
var ErrNoOwner = errors.New("no process answers for the library")

const (
	socketName = "socket"
	// A peer that is stopped must not hold the other side for ever.
	questionWait = 2 * time.Second
	answerWait   = 10 * time.Minute
)

type answer[A any] struct {
	Value A            `json:"value"`
	Fault *fault.Error `json:"fault"`
}

// Server answers until it is closed.
type Server struct {
	listener net.Listener
	home     string
	busy     sync.WaitGroup
}

// Listen answers the questions put to home. The caller must own the library:
// what an earlier owner left behind is removed.
func Listen[Q, A any](home string, reply func(Q) (A, error)) (*Server, error) {
	tidy(home)
	folder := runFolder(home)
	if err := os.Mkdir(folder, 0o700); err != nil {
		return nil, err
	}
	listener, err := listenIn(folder)
	if err != nil { // the path is too long for a socket, or its file system has none
		listener, err = listenElsewhere(home)
	}
	if err != nil {
		return nil, err
	}
	s := &Server{listener: listener, home: home}
	s.busy.Go(func() {
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			s.busy.Go(func() { serve(conn, reply) })
		}
	})
	return s, nil
}

// listenIn relies on the folder's mode to keep other users out.
func listenIn(folder string) (net.Listener, error) {
	return new(net.ListenConfig).Listen(context.Background(), "unix", filepath.Join(folder, socketName))
}

func listenElsewhere(home string) (net.Listener, error) {
	folder, err := os.MkdirTemp("", "leitfaden-")
	if err != nil {
		return nil, err
	}
	if err := os.WriteFile(pointerFile(home), []byte(folder), 0o600); err != nil {
		return nil, errors.Join(err, os.Remove(folder))
	}
	return listenIn(folder)
}

func serve[Q, A any](conn net.Conn, reply func(Q) (A, error)) {
	defer func() { _ = conn.Close() }()
	var question Q
	if conn.SetReadDeadline(time.Now().Add(questionWait)) != nil || json.NewDecoder(conn).Decode(&question) != nil {
		return
	}
	var result answer[A]
	err := fault.Catch(func() (err error) { // another's question must not end the owner
		result.Value, err = reply(question)
		return err
	})
	if err != nil {
		result.Fault = &fault.Error{Code: fault.CodeOf(err), Message: err.Error()}
	}
	_ = conn.SetWriteDeadline(time.Now().Add(10 * questionWait))
	_ = json.NewEncoder(conn).Encode(result) // an asker that has left needs no answer
}

// Close finishes the answers under way.
func (s *Server) Close() {
	_ = s.listener.Close()
	s.busy.Wait()
	tidy(s.home)
}

// Ask puts a question to the owner of home.
func Ask[A any](ctx context.Context, home string, question any) (A, error) {
	var result answer[A]
	conn, err := new(net.Dialer).DialContext(ctx, "unix", filepath.Join(socketFolder(home), socketName))
	if err != nil {
		return result.Value, ErrNoOwner
	}
	defer func() { _ = conn.Close() }()
	ctx, cancel := context.WithTimeout(ctx, answerWait)
	defer cancel()
	defer context.AfterFunc(ctx, func() { _ = conn.Close() })()
	if err = json.NewEncoder(conn).Encode(question); err == nil {
		err = json.NewDecoder(conn).Decode(&result)
	}
	switch {
	case err != nil && ctx.Err() != nil:
		return result.Value, fmt.Errorf("the process that holds the library did not answer: %w", ctx.Err())
	case err != nil:
		return result.Value, ErrNoOwner
	case result.Fault != nil:
		return result.Value, result.Fault
	}
	return result.Value, nil
}

func runFolder(home string) string   { return filepath.Join(home, ".leitfaden-socket") }
func pointerFile(home string) string { return filepath.Join(runFolder(home), "elsewhere") }

func socketFolder(home string) string {
	if elsewhere, err := os.ReadFile(pointerFile(home)); err == nil {
		return string(elsewhere)
	}
	return runFolder(home)
}

// tidy removes only what Listen makes, and folders only if that leaves them empty.
func tidy(home string) {
	folder := socketFolder(home)
	for _, path := range []string{filepath.Join(folder, socketName), pointerFile(home), folder, runFolder(home)} {
		_ = os.Remove(path)
	}
}
