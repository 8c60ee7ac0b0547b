//go:build unix

package cli_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"leitfaden/backend/example"
	standin "leitfaden/backend/testkit/model"
)

// binary is the real program, as "go build ." makes it.
var binary string

func TestMain(m *testing.M) {
	folder, err := os.MkdirTemp("", "leitfaden-test-")
	if err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(folder) }()
	binary = filepath.Join(folder, "leitfaden")
	build := exec.Command("go", "build", "-o", binary, "-ldflags", "-s -w -X main.version=1.2.3", "leitfaden")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := build.CombinedOutput(); err != nil {
		panic(fmt.Sprintf("%v: %s", err, out))
	}
	m.Run()
}

// shell runs the program in a folder of its own, with no variable but those given.
type shell struct {
	t         testing.TB
	dir, home string
	env       []string
	prelude   string // a command of sh that comes first
	as        *syscall.Credential
}

func newShell(t testing.TB) *shell {
	s := &shell{t: t, dir: t.TempDir(), home: filepath.Join(t.TempDir(), "my library")}
	s.env = []string{"LEITFADEN_HOME=" + s.home, "HOME=" + t.TempDir(), "LEITFADEN_RETRY_BASE=5ms"}
	if _, err := example.Install(filepath.Join(s.dir, "Quellen, alt")); err != nil {
		t.Fatal(err)
	}
	return s
}

func create(more ...string) []string {
	return append([]string{"create", "Kompost im Garten", "--no-web", "--reference", "Quellen, alt"}, more...)
}

func (s *shell) withModel() *standin.Server {
	model := standin.New()
	server := httptest.NewServer(model)
	s.t.Cleanup(server.Close)
	s.env = append(s.env, "LEITFADEN_MODEL_URL="+server.URL)
	return model
}

type process struct {
	*exec.Cmd
	t              testing.TB
	stdout, stderr bytes.Buffer
}

func (s *shell) start(args ...string) *process {
	p := &process{Cmd: exec.Command(binary, args...), t: s.t}
	if s.prelude != "" {
		p.Cmd = exec.Command("sh", append([]string{"-c", s.prelude + `; exec "$@"`, "sh", binary}, args...)...)
	}
	p.Dir, p.Env, p.Stdout, p.Stderr = s.dir, s.env, &p.stdout, &p.stderr
	p.SysProcAttr = &syscall.SysProcAttr{Credential: s.as}
	if err := p.Start(); err != nil {
		s.t.Fatal(err)
	}
	s.t.Cleanup(func() { _ = p.Process.Kill() })
	return p
}

// exits demands a status, and words on standard error. It returns standard output.
func (p *process) exits(status int, saying ...string) string {
	p.t.Helper()
	_ = p.Wait()
	if got := p.ProcessState.ExitCode(); got != status {
		p.t.Fatalf("%q ended with %d, want %d:\n%s%s", p.Args[1:], got, status, &p.stdout, &p.stderr)
	}
	contains(p.t, p.stderr.String(), saying...)
	return strings.TrimSpace(p.stdout.String())
}

func (s *shell) run(args ...string) string {
	s.t.Helper()
	return s.start(args...).exits(0)
}

func (s *shell) read(name string) string {
	s.t.Helper()
	data, err := os.ReadFile(filepath.Join(s.dir, name))
	if err != nil {
		s.t.Fatal(err)
	}
	return string(data)
}

func (s *shell) write(name, text string) {
	s.t.Helper()
	path := filepath.Join(s.dir, name)
	if err := cmp.Or(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
		s.t.Fatal(err)
	}
}

func contains(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in:\n%.2000s", part, text)
		}
	}
}

func decode[T any](t testing.TB, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v: %.500s", err, text)
	}
	return value
}

type line struct{ ID, Title, Status string }

func (s *shell) list() []line { return decode[[]line](s.t, s.run("list", "--json")) }

// startHeld starts a command, and returns once the model holds back its first section.
func (s *shell) startHeld(model *standin.Server, args ...string) (p *process, release func()) {
	arrived, released := make(chan struct{}), make(chan struct{})
	arrive, release := sync.OnceFunc(func() { close(arrived) }), sync.OnceFunc(func() { close(released) })
	s.t.Cleanup(release)
	model.On("write", func(_ standin.Prompt, own standin.Reply) standin.Reply {
		arrive()
		<-released
		return own
	})
	p = s.start(args...)
	select {
	case <-arrived:
	case <-time.After(time.Minute):
		s.t.Fatal("the run never came to writing")
	}
	return p, release
}
