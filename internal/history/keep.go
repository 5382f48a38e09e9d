package history

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"invader/internal/textfile"
)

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

// Vacant tells whether a new save may go at a path: nothing is there, or an empty file.
func Vacant(path string) bool {
	info, err := os.Stat(path)
	return errors.Is(err, fs.ErrNotExist) || err == nil && info.Mode().IsRegular() && info.Size() == 0
}

// Keep saves the game so far, and every step from now on. A file that is
// already there must be this same game at an earlier point. Close it when done.
func (h *History) Keep(path string) error {
	f, err := claim(path)
	if err != nil {
		return err
	}
	var old []byte
	var earlier *History
	if !Vacant(path) {
		if old, err = readFile(path); err == nil {
			earlier, err = Parse(path, old)
		}
	}
	if err == nil {
		err = h.attach(f, old, earlier)
	}
	if err != nil {
		return errors.Join(err, f.close())
	}
	return nil
}

// attach brings a file up to date and saves to it from now on. It held old, which reads as earlier.
func (h *History) attach(f *file, old []byte, earlier *History) error {
	text, err := old, error(nil)
	// A sound save that has just been opened needs no rewriting, however long it is.
	if earlier != h || h.Notice != "" || !bytes.HasPrefix(old, []byte(sumOpen)) || !bytes.HasSuffix(old, []byte("\n")) {
		text, err = h.text()
	}
	if err == nil && earlier != nil && earlier != h {
		err = earlier.fitsIn(f.path, text)
	}
	if err != nil {
		return err
	}
	if earlier != nil && earlier.Notice != "" {
		kept := unusedPath(f.path+".damaged", "")
		if err := replace(kept, old); err != nil {
			return err
		}
		h.Notice = earlier.Notice + "; the damaged file is kept as " + filepath.Base(kept)
	}
	if err := f.open(old, text); err != nil {
		return err
	}
	_ = h.Close() // all that an earlier file held is in this one
	h.file = f
	return nil
}

// fitsIn refuses to be saved over by a text that would lose any of this history.
func (h *History) fitsIn(path string, text []byte) error {
	own, err := h.text()
	if err != nil || bytes.HasPrefix(text, own) {
		return err
	}
	what := "holds a different game"
	if bytes.HasPrefix(own, text) {
		what = "holds this game at a later point"
	}
	return textfile.Problem{File: path, What: what + ", and is left as it is", Fix: "save under another name, or play on from it with --from"}
}

// write adds records to the journal, and to the file if there is one.
func (h *History) write(records []record) error {
	if h.file != nil {
		text, err := h.encode(nil, records)
		if err == nil {
			err = h.recoverFile()
		}
		if err == nil {
			err = h.file.append(text)
		}
		if err != nil {
			return err
		}
	}
	h.journal = append(h.journal, records...)
	return nil
}

// recoverFile writes the save anew if it was deleted or replaced while open,
// since steps would otherwise go to a file that nobody can find.
func (h *History) recoverFile() error {
	f := h.file
	if isAt(f.out, f.path) {
		return nil
	}
	text, err := h.text()
	if err != nil {
		return err
	}
	var old []byte
	if !Vacant(f.path) {
		if old, err = readFile(f.path); err != nil || !bytes.HasPrefix(text, old) {
			return textfile.Problem{File: f.path, What: "has been replaced by another file", Fix: "nothing was changed; move that one away, and try again"}
		}
	}
	return f.open(old, text)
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
