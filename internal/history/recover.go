package history

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"invader/internal/textfile"
)

// recoverFile makes sure that the next step goes to the end of this game's save, whatever other programs
// have done to it. It is written anew if that loses nothing; otherwise the game is kept beside it.
func (h *History) recoverFile() error {
	if h.file != nil && h.file.intact() {
		return nil
	}
	text, err := h.text()
	if err != nil {
		return err
	}
	_ = h.release() // it is no longer this game's
	ours := Vacant(h.path)
	err = withFile(h.path, func(f *file, old []byte) error {
		damage, err := heldIn(h.path, old, text)
		ours = err == nil && damage == ""
		if !ours {
			return h.displaced("")
		}
		return h.attach(f, old, text)
	})
	if ours {
		return err
	}
	if err := h.rescue(text); err != nil {
		const fix = "move that one away before you quit, as this game has no other copy"
		return errors.Join(h.displaced(fix), err)
	}
	return h.displaced("nothing was changed; move the other file away and try again, or quit and play on from the copy")
}

// rescue keeps the game beside its save. No step is taken until the save is back, so once is enough.
func (h *History) rescue(text []byte) error {
	if h.rescued != "" {
		return nil
	}
	path := textfile.UnusedPath(strings.TrimSuffix(h.path, Suffix), Suffix)
	if err := textfile.Create(path, text); err != nil {
		return textfile.Unwritable(path, err)
	}
	h.rescued = path
	return nil
}

func (h *History) displaced(fix string) error {
	what := "has been replaced by another file"
	if h.rescued != "" {
		what += fmt.Sprint(", so this game is kept as ", filepath.Base(h.rescued))
	}
	return textfile.Problem{File: h.path, What: what, Fix: fix}
}
