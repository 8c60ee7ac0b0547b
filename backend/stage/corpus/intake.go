package corpus

import (
	"context"
	"os"
	"sync"

	"golang.org/x/sync/semaphore"

	"leitfaden/backend/engine"
	"leitfaden/backend/fault"
)

const (
	// maxCorpusBytes is the stated limit on the text of all sources together.
	maxCorpusBytes = 25 << 20
	// bytesAtOnce bounds the sources that are being taken apart, which takes many
	// times their size in memory. A larger one has its turn alone.
	bytesAtOnce = 4 << 20
	// maxCopiedFile bounds the user's own files of which the library keeps the bytes.
	maxCopiedFile = 10 << 20
)

func errTooMuchText() error {
	return engine.Fail(fault.New(fault.TooLarge, "the sources hold more than %d MB of text: give fewer, or make several guides", maxCorpusBytes>>20))
}

// intake keeps a run's reading within its limits while it goes on.
type intake struct {
	room *semaphore.Weighted

	lock  sync.Mutex
	sizes map[string]int // of the text, by source
	total int
}

func newIntake() *intake {
	return &intake{room: semaphore.NewWeighted(bytesAtOnce), sizes: map[string]int{}}
}

// enter waits until there is room for so many bytes, or the run ends.
func (in *intake) enter(ctx context.Context, size int64) (leave func()) {
	size = min(size, bytesAtOnce)
	if in.room.Acquire(ctx, size) != nil {
		return func() {}
	}
	return func() { in.room.Release(size) }
}

func fileSize(path string) int64 {
	info, err := os.Stat(path)
	if err != nil {
		return 0 // reading it will say why
	}
	return info.Size()
}

func (in *intake) count(source string, size int) {
	in.lock.Lock()
	defer in.lock.Unlock()
	in.total, in.sizes[source] = in.total+size-in.sizes[source], size
}

// check fails a run as soon as it has read too much. It does not know what was
// read before a pause, so the survey counts again.
func (in *intake) check() error {
	in.lock.Lock()
	defer in.lock.Unlock()
	if in.total > maxCorpusBytes {
		return errTooMuchText()
	}
	return nil
}
