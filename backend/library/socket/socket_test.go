package socket_test

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"leitfaden/backend/fault"
	"leitfaden/backend/library/socket"
)

func TestAnswersAndErrorsArriveAtAnyDepthOfFolder(t *testing.T) {
	for _, folder := range []string{"", strings.Repeat("tief ü/", 20)} {
		home := filepath.Join(t.TempDir(), folder)
		// What a crash leaves behind is no obstacle.
		if err := errors.Join(os.MkdirAll(filepath.Join(home, ".leitfaden-socket"), 0o755), os.WriteFile(filepath.Join(home, ".leitfaden-socket", "socket"), nil, 0o666)); err != nil {
			t.Fatal(err)
		}
		if _, err := socket.Ask[int](t.Context(), home, 1); !errors.Is(err, socket.ErrNoOwner) {
			t.Errorf("before: %v", err)
		}
		server, err := socket.Listen(home, func(n int) (int, error) {
			if n < 0 {
				return 0, fault.New(fault.NotFound, "nothing at %d", n)
			}
			return 882 / n, nil
		})
		if err != nil {
			t.Fatal(err)
		}
		if _, err := socket.Ask[int](t.Context(), home, 0); fault.CodeOf(err) != fault.Internal {
			t.Errorf("a panic gave %v", err)
		}
		if n, err := socket.Ask[int](t.Context(), home, 21); n != 42 || err != nil {
			t.Errorf("got %d, %v", n, err)
		}
		if _, err := socket.Ask[int](t.Context(), home, -1); fault.CodeOf(err) != fault.NotFound || err.Error() != "nothing at -1" {
			t.Errorf("got %v", err)
		}
		if info, err := os.Stat(filepath.Join(home, ".leitfaden-socket")); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o700 {
			t.Errorf("the socket's folder: %v, %v", info, err)
		}
		server.Close()
		if left, _ := os.ReadDir(home); len(left) > 0 {
			t.Errorf("left behind: %v", left)
		}
	}
}
