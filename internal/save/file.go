package save

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"invader/internal/textfile"
)

// file is a save that is open for appending, under its lock.
type file struct {
	path string
	lock *flock.Flock
	out  *os.File
	size int64
	made bool // there was no file before

	// How it was last left, to tell another program's writes by.
	stat fs.FileInfo
	tail []byte

	dirty  chan struct{} // asks for a sync
	synced chan struct{} // closed when there will be no more
}

// tailSize is how much of a save is read back before each step.
const tailSize = 4 << 10

func unwritable(path string, err error) error {
	problem := textfile.Unwritable(path, err)
	problem.Fix = "nothing was changed; " + problem.Fix + ", and try again"
	return problem
}

func tooLarge(path string) error {
	return textfile.Problem{
		File: path, What: fmt.Sprintf("cannot be written: a save holds at most %d MB", MaxSize>>20),
		Fix: "nothing was changed; start a new game from what `show` prints",
	}
}

// claim opens a save, or makes an empty one, and locks it against a second copy of the program.
func claim(path string) (*file, error) {
	if err := checkKind(path); err != nil {
		return nil, err
	}
	_, absent := os.Stat(path)
	out, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, textfile.Mode)
	if err != nil {
		return nil, unwritable(path, err)
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	f := &file{path: path, lock: newLock(path), out: out, made: absent != nil}
	f.dirty, f.synced = make(chan struct{}, 1), make(chan struct{})
	go f.sync()
	got, err := f.lock.TryLock()
	if err == nil {
		f.stat, err = out.Stat()
	}
	if err != nil {
		return nil, errors.Join(unwritable(path, err), f.close())
	}
	// A copy that mends a save puts a new file in its place.
	if named, err := os.Stat(path); !got || err != nil || !os.SameFile(f.stat, named) {
		f.made = false
		const busy = "this game is open in another copy of invader"
		return nil, errors.Join(textfile.Problem{File: path, What: busy, Fix: "quit that one first"}, f.close())
	}
	return f, nil
}

func tailOf(text []byte) []byte { return bytes.Clone(text[max(0, len(text)-tailSize):]) }

// intact tells whether the file is still at its path, as it was last left. The tail
// gives away a write that kept the size, and came too soon to change the time.
func (f *file) intact() bool {
	if f == nil {
		return false
	}
	now, err := os.Stat(f.path)
	if err != nil || !os.SameFile(now, f.stat) || now.Size() != f.size || !now.ModTime().Equal(f.stat.ModTime()) {
		return false
	}
	tail := make([]byte, len(f.tail))
	_, err = f.out.ReadAt(tail, f.size-int64(len(tail)))
	return err == nil && bytes.Equal(tail, f.tail)
}

// replace closes the file, and gives one in its place that holds text.
func (f *file) replace(text []byte) (*file, error) {
	if len(text) > MaxSize {
		return nil, tooLarge(f.path)
	}
	_ = f.out.Close() // Windows replaces no file that is open
	if err := textfile.Replace(f.path, text); err != nil {
		return nil, unwritable(f.path, err)
	}
	_ = f.close() // all that it held is in the new one
	next, err := claim(f.path)
	if err == nil {
		next.size, next.tail = int64(len(text)), tailOf(text)
	}
	return next, err
}

// sync makes writes outlive a power cut. They already outlive a kill, so no key waits for it.
func (f *file) sync() {
	defer close(f.synced)
	for range f.dirty {
		_ = f.out.Sync() // some file systems cannot
	}
}

// append adds lines, or leaves the file as it was.
func (f *file) append(text []byte) error {
	if f.size+int64(len(text)) > MaxSize {
		return tooLarge(f.path)
	}
	if _, err := f.out.WriteAt(text, f.size); err != nil {
		_ = f.out.Truncate(f.size) // if this fails too, the next step finds the file changed
		return unwritable(f.path, err)
	}
	f.size, f.tail = f.size+int64(len(text)), tailOf(append(f.tail, tailOf(text)...))
	if stat, err := f.out.Stat(); err == nil {
		f.stat = stat
	}
	select {
	case f.dirty <- struct{}{}:
	default:
	}
	return nil
}

// close may be called again, to no effect.
func (f *file) close() error {
	if f == nil || f.lock == nil {
		return nil
	}
	close(f.dirty)
	<-f.synced
	err := f.out.Close()
	if errors.Is(err, fs.ErrClosed) {
		err = nil
	}
	if f.made && f.size == 0 {
		_ = os.Remove(f.path) // an empty file is no worse than none
	}
	err = errors.Join(err, unlock(f.lock))
	f.lock = nil
	return err
}
