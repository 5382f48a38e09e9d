package save

import (
	"errors"
	"path/filepath"
	"strings"

	"invader/internal/textfile"
)

// rewrite makes sure that the next line goes to the end of this game's save, in today's format, whatever other
// programs have done to it. It is written anew if that loses nothing; otherwise the game is kept beside it.
func (l *Log) rewrite() error {
	_ = l.release() // it may no longer be this game's
	ours := Vacant(l.path)
	err := withFile(l.path, func(f *file, old []byte) error {
		damage, err := l.covers(l.path, old)
		ours = err == nil && damage == ""
		if !ours {
			return l.displaced("")
		}
		return l.attach(f, old, "")
	})
	if ours {
		return err
	}
	if err := l.rescue(); err != nil {
		return errors.Join(l.displaced("move that one away before you quit, as this game has no other copy"), err)
	}
	return l.displaced("nothing was changed; move the other file away and try again, or quit and play on from the copy")
}

// rescue keeps the game beside its save. No step is taken until the save is back, so once is enough.
func (l *Log) rescue() error {
	text, err := l.Text()
	if err != nil || l.rescued != "" {
		return err
	}
	path := textfile.UnusedPath(strings.TrimSuffix(l.path, Suffix), Suffix)
	if err := textfile.Create(path, text); err != nil {
		return textfile.Unwritable(path, err)
	}
	l.rescued = path
	return nil
}

func (l *Log) displaced(fix string) error {
	what := "has been replaced by another file"
	if l.rescued != "" {
		what += ", so this game is kept as " + filepath.Base(l.rescued)
	}
	return textfile.Problem{File: l.path, What: what, Fix: fix}
}
