package export

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"

	"leitfaden/backend/fault"
	"leitfaden/backend/render"
	"leitfaden/backend/text"
)

// Why a file was not saved.
const (
	Exists     fault.Code = "file-exists"
	Unwritable fault.Code = "unwritable"
)

const maxNameBytes = 120

var (
	notInName = regexp.MustCompile(`[<>:"/\\|?*\p{Cf}\p{Co}\p{Cn}\x{FFFD}]`)
	// Windows takes these for devices, whatever their extension.
	deviceName = regexp.MustCompile(`(?i)^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)`)
)

// FileName suggests a name for a guide's file that every system takes.
func FileName(title string, format Format) string {
	name := render.Line(notInName.ReplaceAllString(norm.NFC.String(title), " "))
	name = strings.TrimLeft(name, ".-~ ")
	name = strings.TrimRight(text.Prefix(name, maxNameBytes), ". ")
	if deviceName.MatchString(name) {
		name = "Leitfaden " + name
	}
	return cmp.Or(name, "Leitfaden") + "." + string(format)
}

// Save writes a file that appears whole or not at all. Unless replace is set, a
// file of that name stays as it is, and the error has the code Exists.
func Save(path string, replace bool, write func(io.Writer) error) error {
	return save(path, replace, 0o666, write)
}

// SaveBytes is Save for content that is at hand.
func SaveBytes(path string, replace bool, data []byte) error {
	return Save(path, replace, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// SavePrivate is Save for a file that only its owner may read, from the first byte on.
func SavePrivate(path string, replace bool, write func(io.Writer) error) error {
	return save(path, replace, 0o600, write)
}

func save(path string, replace bool, mode fs.FileMode, write func(io.Writer) error) error {
	old, err := os.Stat(path)
	switch {
	case path == "":
		return fault.New(fault.Invalid, "the file needs a name")
	case err != nil:
		// Creating the file will tell if anything but its absence is the matter.
	case old.IsDir():
		return fault.New(fault.Invalid, "%s is a folder: name a file in it", path)
	case !old.Mode().IsRegular():
		return fault.New(fault.Invalid, "%s is not an ordinary file", path)
	case !replace:
		return exists(path)
	default:
		mode &= old.Mode().Perm() // no more open to others than the file that it replaces
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	draft := filepath.Join(filepath.Dir(path), ".leitfaden-"+rand.Text()+".tmp")
	defer func() { _ = os.Remove(draft) }()
	if err := fill(draft, mode, write); err != nil {
		return unwritable(path, draft, err)
	}
	if !replace {
		// A link fails if the name was taken meanwhile. Not every file system has links.
		if err := os.Link(draft, path); err == nil {
			return nil
		}
		if _, err := os.Lstat(path); err == nil {
			return exists(path)
		}
	}
	if err := os.Rename(draft, path); err != nil {
		return fault.New(Unwritable, "cannot replace %s: %w", path, errors.Unwrap(err))
	}
	return nil
}

func fill(path string, mode fs.FileMode, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	buffer := bufio.NewWriter(file)
	return cmp.Or(write(buffer), buffer.Flush(), file.Sync(), file.Close())
}

func exists(path string) error { return fault.New(Exists, "%s already exists", path) }

// unwritable names the file that was asked for instead of its draft.
func unwritable(path, draft string, err error) error {
	cause, ok := errors.AsType[*fs.PathError](err)
	switch {
	case !ok || cause.Path != draft:
		return err
	case errors.Is(err, fs.ErrNotExist):
		return fault.New(Unwritable, "cannot write %s: the folder does not exist", path)
	}
	return fault.New(Unwritable, "cannot write %s: %w", path, cause.Err)
}
