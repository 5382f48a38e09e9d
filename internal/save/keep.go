package save

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"

	"invader/internal/game"
	"invader/internal/textfile"
)

// Open opens a save to play on, and mends it if need be. Nothing is written unless accept takes the log.
// A sound save of an older format is left as it is until a line is added. Close the log when done.
func Open(path string, accept func(*Log) error) error {
	if _, err := os.Stat(path); err != nil {
		return textfile.Unreadable(path, err)
	}
	return withFile(path, func(f *file, old []byte) error {
		l, err := Parse(path, old)
		if err == nil {
			err = accept(l)
		}
		if err != nil {
			return err
		}
		// A sound save needs no rewriting, however long it is.
		if l.Notice == "" && bytes.HasPrefix(old, []byte(sumOpen)) && bytes.HasSuffix(old, []byte("\n")) {
			l.path, l.file = f.path, f
			return nil
		}
		return l.attach(f, old, l.Notice)
	})
}

// withFile claims a save and reads it. The file stays open unless use fails.
func withFile(path string, use func(f *file, old []byte) error) error {
	f, err := claim(path)
	if err != nil {
		return err
	}
	old, err := ReadFile(f.path)
	if err == nil {
		f.size, f.tail = int64(len(old)), tailOf(old)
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
func (l *Log) Keep(path string) error {
	return withFile(path, func(f *file, old []byte) error {
		damage, err := l.covers(path, old)
		if err != nil {
			return err
		}
		return l.attach(f, old, damage)
	})
}

// covers fails unless the log has every line of a file's text. It also says how that is damaged, if it is.
func (l *Log) covers(path string, old []byte) (damage string, err error) {
	text, err := l.Text()
	if err != nil || bytes.HasPrefix(text, old) {
		return "", err
	}
	other, err := Parse(path, old)
	if err != nil {
		return "", err
	}
	what, shared := "holds a different game", min(len(l.Lines), len(other.Lines))
	if sameHeader(l.Header, other.Header) && slices.EqualFunc(l.Lines[:shared], other.Lines[:shared], sameLine) {
		if shared == len(other.Lines) {
			return other.Notice, nil
		}
		what = "holds this game at a later point"
	}
	return "", textfile.Problem{
		File: path, What: what + ", and is left as it is",
		Fix: "save under another name, or play on from it with --from",
	}
}

// sameHeader overlooks the inherited rules, which an older save does not hold.
func sameHeader(a, b Header) bool {
	inherited := func(f game.File) bool { return f.Inherited }
	a.Files = slices.DeleteFunc(slices.Clone(a.Files), inherited)
	b.Files = slices.DeleteFunc(slices.Clone(b.Files), inherited)
	return reflect.DeepEqual(a, b)
}

// sameLine goes by the commands, since two versions write the same step differently.
func sameLine(a, b *Line) bool {
	if a.Link != b.Link || bytes.Equal(a.body, b.body) {
		return a.Link == b.Link
	}
	x, _ := a.Read()
	y, err := b.Read()
	return err == nil && x.Typed == y.Typed && x.Exact == y.Exact
}

// attach makes a file hold the log in place of old, and saves to it from now on. If old has damage, it is copied first.
func (l *Log) attach(f *file, old []byte, damage string) error {
	text, err := l.Text()
	if err != nil {
		return err
	}
	if damage != "" {
		kept := textfile.UnusedPath(f.path+".damaged", "")
		if err := textfile.Create(kept, old); err != nil {
			return unwritable(kept, err)
		}
		l.Notice = damage + "; the damaged file is kept as " + filepath.Base(kept)
	}
	if rest, grows := bytes.CutPrefix(text, old); grows {
		err = f.append(rest)
	} else {
		f, err = f.replace(text)
	}
	if err != nil {
		return err
	}
	_ = l.release() // all that an earlier file held is in this one
	l.path, l.file, l.rescued, l.version = f.path, f, "", Version
	return nil
}

// Close stops saving, and lets another copy open the game. It fails if
// another file has taken the save's place unnoticed, and says where the game is.
func (l *Log) Close() (err error) {
	// A save that is gone was deleted or renamed on purpose.
	if _, gone := os.Stat(l.path); gone == nil && l.rescued == "" && !l.file.intact() {
		err = l.rewrite()
	}
	if l.rescued != "" && err != nil {
		err = l.displaced("play on from that copy")
	}
	l.path, l.rescued = "", ""
	return errors.Join(err, l.release())
}

func (l *Log) release() error {
	f := l.file
	l.file = nil
	return f.close()
}
