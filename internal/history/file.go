package history

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"

	"invader/internal/textfile"
)

// file is a save that is open for appending, under its lock.
type file struct {
	path    string
	lock    *flock.Flock
	out     *os.File
	size    int64
	syncing sync.WaitGroup
}

func unwritable(path string, err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return textfile.Problem{File: path, What: "cannot be written: " + err.Error(), Fix: "nothing was changed; free some space or make the folder writable, and try again"}
}

// claim locks a save against a second copy of the program.
func claim(path string) (*file, error) {
	if real, err := filepath.EvalSymlinks(path); err == nil {
		path = real
	}
	lock := flock.New(filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+".lock"))
	switch got, err := lock.TryLock(); {
	case err != nil:
		return nil, unwritable(path, err)
	case !got:
		return nil, textfile.Problem{File: path, What: "this game is open in another copy of invader", Fix: "quit that one first"}
	}
	return &file{path: path, lock: lock}, nil
}

// Open opens a save to play on, saving every step. Close it when done.
func Open(path string) (*History, error) {
	if _, err := os.Stat(path); err != nil {
		return nil, textfile.Unreadable(path, err)
	}
	f, err := claim(path)
	if err != nil {
		return nil, err
	}
	old, err := readFile(path)
	var h *History
	if err == nil {
		h, err = Parse(path, old)
	}
	if err == nil {
		err = h.attach(f, old, h)
	}
	if err != nil {
		return nil, errors.Join(err, f.close())
	}
	return h, nil
}

// Keep saves the game so far, and every step from now on. A file that is
// already there must be this same game at an earlier point. Close it when done.
func (h *History) Keep(path string) error {
	f, err := claim(path)
	if err != nil {
		return err
	}
	var earlier *History
	old, err := readFile(path)
	if _, statErr := os.Stat(path); errors.Is(statErr, fs.ErrNotExist) || err == nil && len(old) == 0 {
		err = nil
	} else if err == nil {
		earlier, err = h.earlier(path, old)
	}
	if err == nil {
		err = h.attach(f, old, earlier)
	}
	if err != nil {
		return errors.Join(err, f.close())
	}
	return nil
}

// earlier reads a file that is to be saved over, and refuses unless nothing in it would be lost.
func (h *History) earlier(path string, old []byte) (*History, error) {
	earlier, err := Parse(path, old)
	if err != nil {
		return nil, err
	}
	theirs, theirErr := earlier.text()
	ours, ourErr := h.text()
	if err = errors.Join(theirErr, ourErr); err == nil && !bytes.HasPrefix(ours, theirs) {
		err = textfile.Problem{File: path, What: "holds a different game, and is left as it is", Fix: "save under another name, or play on from it with --from"}
	}
	return earlier, err
}

// text is the whole save.
func (h *History) text() ([]byte, error) {
	text, err := h.headerLine()
	if err != nil {
		return nil, err
	}
	return h.encode(text, h.journal)
}

// attach brings the file up to date, keeping a copy of a damaged one, and opens it for appending.
func (h *History) attach(f *file, old []byte, earlier *History) error {
	text, err := h.text()
	if err != nil {
		return err
	}
	if earlier != nil && earlier.Notice != "" {
		kept := unusedPath(f.path+".damaged", "")
		if err := atomic.WriteFile(kept, bytes.NewReader(old)); err != nil {
			return unwritable(kept, err)
		}
		h.Notice = earlier.Notice + "; the damaged file is kept as " + filepath.Base(kept)
	}
	if !bytes.Equal(text, old) {
		if err := atomic.WriteFile(f.path, bytes.NewReader(text)); err != nil {
			return unwritable(f.path, err)
		}
	}
	if f.out, err = os.OpenFile(f.path, os.O_WRONLY, 0); err != nil {
		return unwritable(f.path, err)
	}
	f.size, h.file = int64(len(text)), f
	return nil
}

// unusedPath is stem+suffix, or that with a number if it is taken.
func unusedPath(stem, suffix string) string {
	path := stem + suffix
	for n := 2; ; n++ {
		if _, err := os.Lstat(path); err != nil {
			return path
		}
		path = fmt.Sprint(stem, "-", n, suffix)
	}
}

// write adds records to the journal, and to the file if there is one.
func (h *History) write(records []record) error {
	if f := h.file; f != nil {
		text, err := h.encode(nil, records)
		if err != nil {
			return err
		}
		if _, err := f.out.WriteAt(text, f.size); err != nil {
			_ = f.out.Truncate(f.size) // if this fails too, the next write covers the torn line
			return unwritable(f.path, err)
		}
		f.size += int64(len(text))
		// The write already outlives a kill. Outliving a power cut need not hold up a key.
		f.syncing.Go(func() { _ = f.out.Sync() })
	}
	h.journal = append(h.journal, records...)
	return nil
}

// Path is the file that every step is saved to, or "".
func (h *History) Path() string {
	if h.file == nil {
		return ""
	}
	return h.file.path
}

// Close stops saving, and lets another copy open the game.
func (h *History) Close() error {
	f := h.file
	if h.file = nil; f == nil {
		return nil
	}
	return f.close()
}

func (f *file) close() (err error) {
	if f.syncing.Wait(); f.out != nil {
		err = f.out.Close()
	}
	return errors.Join(err, f.lock.Unlock())
}
