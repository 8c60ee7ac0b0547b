package extract

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"leitfaden/backend/fault"
)

// Limits on the files that a person brings.
const (
	MaxFileSize = 200 << 20
	MaxFiles    = 10_000
)

// File is a file to read.
type File struct {
	Path      string // absolute
	Publisher string // the file's name if given alone, else its top-level entry in the given folder
}

// Skipped is a file or folder that cannot be read.
type Skipped struct {
	Path string
	Err  error
}

// Walk lists the file at path, or the files below it in order of their names.
// It passes over hidden files, links to what it has seen, and the pictures,
// styles and scripts that come with saved pages.
func Walk(path string) ([]File, []Skipped, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, nil, errUnreadable(path, err)
	}
	info, err := os.Stat(path)
	if err != nil {
		return nil, nil, errUnreadable(path, err)
	}
	w := walker{seen: map[string]bool{}}
	if info.IsDir() {
		w.root, _ = filepath.EvalSymlinks(path)
		err = w.visit(path, "")
	} else {
		err = w.visit(path, filepath.Base(path))
	}
	if err == nil && len(w.files) > MaxFiles {
		err = fault.New(fault.TooLarge, "%s holds more than %d files: choose a smaller folder", path, MaxFiles)
	}
	if err != nil {
		return nil, nil, err
	}
	return w.files, w.skipped, nil
}

type walker struct {
	root    string          // the given folder, with links resolved
	seen    map[string]bool // paths with links resolved
	files   []File
	skipped []Skipped
}

func (w *walker) visit(path, publisher string) error {
	info, err := os.Stat(path)
	if err != nil {
		return errUnreadable(path, err)
	}
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return errUnreadable(path, err)
	}
	// A link to a folder around the given one is a loop too.
	if w.seen[target] || strings.HasPrefix(w.root, strings.TrimSuffix(target, string(filepath.Separator))+string(filepath.Separator)) && target != w.root {
		return nil
	}
	w.seen[target] = true
	if info.IsDir() {
		return w.folder(path, publisher)
	}
	if err := checkFile(path, info); err != nil {
		return err
	}
	w.files = append(w.files, File{path, norm.NFC.String(publisher)})
	return nil
}

func (w *walker) folder(path, publisher string) error {
	entries, err := os.ReadDir(path)
	if err != nil {
		return errUnreadable(path, err)
	}
	for _, entry := range entries {
		below, name := filepath.Join(path, entry.Name()), publisher
		if len(w.files) > MaxFiles || isClutter(below) || entry.Type()&fs.ModeSymlink != 0 && isLoop(below) {
			continue
		}
		if name == "" {
			name = entry.Name()
		}
		if err := w.visit(below, name); err != nil {
			w.skipped = append(w.skipped, Skipped{below, err})
		}
	}
	return nil
}

// isLoop reports whether a link leads through links back to itself. Such an
// error is the only one of EvalSymlinks that names no path.
func isLoop(link string) bool {
	_, err := filepath.EvalSymlinks(link)
	_, namesPath := errors.AsType[*fs.PathError](err)
	return err != nil && !namesPath
}

func isClutter(path string) bool {
	name := strings.ToLower(filepath.Base(path))
	if strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") || strings.HasSuffix(name, "~") ||
		slices.Contains([]string{"thumbs.db", "desktop.ini", "__macosx", "node_modules"}, name) ||
		slices.Contains(strings.Fields(".png .jpg .jpeg .gif .webp .avif .svg .ico .bmp .css .js .mjs .map .woff .woff2 .ttf .otf .eot"), filepath.Ext(name)) {
		return true
	}
	// Browsers save a page's assets in a folder named after it.
	for _, ending := range []string{"_files", "-Dateien"} {
		if page, ok := strings.CutSuffix(path, ending); ok && (exists(page+".html") || exists(page+".htm")) {
			return true
		}
	}
	return false
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// ReadFile reads a file of at most MaxFileSize.
func ReadFile(path string) ([]byte, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, errUnreadable(path, err)
	}
	if err := checkFile(path, info); err != nil {
		return nil, err
	}
	data, err := os.ReadFile(filepath.Clean(path))
	if err != nil {
		return nil, errUnreadable(path, err)
	}
	return data, nil
}

func checkFile(path string, info fs.FileInfo) error {
	if !info.Mode().IsRegular() {
		return fault.New(Unreadable, "%s is not an ordinary file", path)
	}
	if info.Size() > MaxFileSize {
		return errFileTooLarge()
	}
	file, err := os.Open(filepath.Clean(path))
	if err != nil {
		return errUnreadable(path, err)
	}
	return file.Close()
}

func errFileTooLarge() error {
	return fault.New(fault.TooLarge, "the file is larger than the limit of %d MB", MaxFileSize>>20)
}

func errUnreadable(path string, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return fault.New(fault.NotFound, "%s does not exist", path)
	}
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	return fault.New(Unreadable, "%s cannot be read: %w", path, err)
}
