package history

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"invader/internal/textfile"
)

// Open opens a save to play on, saving every step. Close it when done.
func Open(path string) (h *History, err error) {
	if _, err := os.Stat(path); err != nil {
		return nil, textfile.Unreadable(path, err)
	}
	err = withFile(path, func(f *file, old []byte) error {
		h, err = Parse(path, old)
		if err != nil {
			return err
		}
		text := old
		// A sound save needs no rewriting, however long it is.
		if h.Notice != "" || !bytes.HasPrefix(old, []byte(sumOpen)) || !bytes.HasSuffix(old, []byte("\n")) {
			text, err = h.text()
		}
		if err == nil {
			err = h.keepDamaged(f.path, old, h.Notice)
		}
		if err != nil {
			return err
		}
		return h.attach(f, old, text)
	})
	if err != nil {
		return nil, err
	}
	return h, nil
}

// withFile claims a save and reads it. The file stays open unless use fails.
func withFile(path string, use func(f *file, old []byte) error) error {
	f, err := claim(path)
	if err != nil {
		return err
	}
	old, err := f.read()
	if err == nil {
		err = use(f, old)
	}
	if err != nil {
		return errors.Join(err, f.close())
	}
	return nil
}

// Vacant tells whether a new save may go at a path: nothing is there, or an empty file.
func Vacant(path string) bool {
	info, err := os.Stat(path)
	return errors.Is(err, fs.ErrNotExist) || err == nil && info.Mode().IsRegular() && info.Size() == 0
}

// Keep saves the game so far, and every step from now on. A file that is
// already there must be this same game at an earlier point. Close it when done.
func (h *History) Keep(path string) error {
	text, err := h.text()
	if err != nil {
		return err
	}
	return withFile(path, func(f *file, old []byte) error {
		damage, err := heldIn(path, old, text)
		if err == nil {
			err = h.keepDamaged(f.path, old, damage)
		}
		if err != nil {
			return err
		}
		return h.attach(f, old, text)
	})
}

// heldIn fails unless text has every step of old. It also says how old is damaged, if it is.
func heldIn(path string, old, text []byte) (damage string, err error) {
	if bytes.HasPrefix(text, old) {
		return "", nil
	}
	earlier, err := Parse(path, old)
	if err != nil {
		return "", err
	}
	own, err := earlier.text()
	if err != nil || bytes.HasPrefix(text, own) {
		return earlier.Notice, err
	}
	what := "holds a different game"
	if bytes.HasPrefix(own, text) {
		what = "holds this game at a later point"
	}
	return "", textfile.Problem{
		File: path, What: what + ", and is left as it is",
		Fix: "save under another name, or play on from it with --from",
	}
}

// keepDamaged copies a save that is about to be mended, if it has any damage.
func (h *History) keepDamaged(path string, old []byte, damage string) error {
	if damage == "" {
		return nil
	}
	kept := textfile.UnusedPath(path+".damaged", "")
	if err := textfile.Create(kept, old); err != nil {
		return unwritable(kept, err)
	}
	h.Notice = damage + "; the damaged file is kept as " + filepath.Base(kept)
	return nil
}

// attach makes a file hold text in place of old, and saves to it from now on.
func (h *History) attach(f *file, old, text []byte) (err error) {
	if rest, grows := bytes.CutPrefix(text, old); grows {
		err = f.append(rest)
	} else {
		f, err = f.rewrite(text)
	}
	if err != nil {
		return err
	}
	_ = h.release() // all that an earlier file held is in this one
	h.path, h.file, h.rescued = f.path, f, ""
	return nil
}

// write adds records to the journal, and to the file if there is one.
func (h *History) write(records []record) error {
	if h.path != "" {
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

// Path is the file that the game is saved in, or "".
func (h *History) Path() string { return cmp.Or(h.rescued, h.path) }

// Close stops saving, and lets another copy open the game. It fails if
// another file has taken the save's place unnoticed, and says where the game is.
func (h *History) Close() (err error) {
	// A save that is gone was deleted or renamed on purpose.
	if _, gone := os.Stat(h.path); gone == nil && h.rescued == "" {
		err = h.recoverFile()
	}
	if h.rescued != "" && err != nil {
		err = h.displaced("play on from that copy")
	}
	h.path, h.rescued = "", ""
	return errors.Join(err, h.release())
}

func (h *History) release() error {
	f := h.file
	h.file = nil
	if f == nil {
		return nil
	}
	return f.close()
}
