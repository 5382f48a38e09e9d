package textfile

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"github.com/natefinch/atomic"
)

// Mode is a new file's, so that the umask alone says who may use it.
const Mode fs.FileMode = 0o666

var writeFixes = []struct {
	cause error
	fix   string
}{
	{fs.ErrNotExist, "make its folder, or check the path"},
	{fs.ErrPermission, "make it and its folder writable, or use another folder"},
	{syscall.EROFS, "use a disk that is not read-only"},
	{syscall.ENOSPC, "free some space, or use another disk"},
	{syscall.EDQUOT, "free some space, or use another disk"},
	{syscall.EFBIG, "raise the limit on a file's size, or use another disk"},
	{syscall.ENAMETOOLONG, "use a shorter name"},
	{syscall.ENOTDIR, "check the path, which has a file where a folder should be"},
	{syscall.EISDIR, "name a file inside that folder"},
}

// Unwritable explains why a file could not be made or written.
func Unwritable(name string, err error) Problem {
	problem := Problem{File: name, What: "cannot be written: " + cause(err), Fix: "check the path and the disk"}
	for _, known := range writeFixes {
		if errors.Is(err, known.cause) {
			problem.Fix = known.fix
		}
	}
	return problem
}

// Create writes a whole new file, or leaves none.
func Create(path string, text []byte) error {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, Mode)
	if err != nil {
		return err
	}
	_, err = f.Write(text)
	_ = f.Sync() // some file systems cannot
	if closed := f.Close(); err == nil {
		err = closed
	}
	if err != nil {
		_ = os.Remove(path) // the write's error is the one to tell
	}
	return err
}

// Replace writes a whole file or leaves the old one, whose mode it keeps. A link to it stays a link.
func Replace(path string, text []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	// The name is short whatever the file's is, and always the same, so one that a kill left is cleared here.
	name := fmt.Sprintf(".invader-%08x.tmp", crc32.ChecksumIEEE([]byte(filepath.Base(path))))
	temporary := filepath.Join(filepath.Dir(path), name)
	_ = os.Remove(temporary)
	if err := Create(temporary, text); err != nil {
		return err
	}
	defer os.Remove(temporary)
	if old, err := os.Stat(path); err == nil {
		if old.Mode()&0o200 == 0 { // renaming would get round its being read-only
			return fs.ErrPermission
		}
		_ = os.Chmod(temporary, old.Mode()) // some file systems have no modes
	}
	return atomic.ReplaceFile(temporary, path)
}

// UnusedPath is stem+suffix, or that with a number if it is taken.
func UnusedPath(stem, suffix string) string {
	path := stem + suffix
	for n := 2; ; n++ {
		if _, err := os.Lstat(path); err != nil {
			return path
		}
		path = fmt.Sprint(stem, "-", n, suffix)
	}
}
