package main

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"invader/internal/textfile"
)

// sealedFile is an HTML or XML report whose last line vouches for the rest. One that
// has been edited is somebody's work, and is not written over. With no name, it goes nowhere.
type sealedFile struct{ name, command string }

func (f sealedFile) seal(text []byte) []byte {
	return fmt.Appendf(nil, "<!-- invader %s %08x -->\n", f.command, crc32.ChecksumIEEE(text))
}

func (f sealedFile) isOwn(file io.Reader) bool {
	const largest = 256 << 20
	text, err := io.ReadAll(io.LimitReader(file, largest))
	text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
	end := len(text) - len(f.seal(nil))
	return err == nil && end > 0 && bytes.Equal(text[end:], f.seal(text[:end]))
}

// check refuses, before a long run, a file that could not be written after it. It changes nothing.
func (f sealedFile) check() error {
	if f.name == "" || f.name == standardOutput {
		return nil
	}
	if err := refuseOthers(f.name, f.isOwn); err != nil {
		return err
	}
	info, missing := os.Lstat(f.name)
	if missing == nil && info.Mode()&fs.ModeNamedPipe != 0 {
		return nil // closing it would end its reader
	}
	file, err := os.OpenFile(f.name, os.O_WRONLY|os.O_CREATE, textfile.Mode)
	if err != nil {
		return textfile.Unwritable(f.name, err)
	}
	err = file.Close()
	if missing != nil {
		err = errors.Join(err, os.Remove(f.name))
	}
	return err
}

func (f sealedFile) write(cmd *cobra.Command, text []byte) error {
	text = append(text, f.seal(text)...)
	if f.name == standardOutput {
		_, err := cmd.OutOrStdout().Write(text)
		return err
	}
	file, err := create(f.name, f.isOwn)
	if err != nil {
		return err
	}
	_, err = file.Write(text)
	if err := errors.Join(err, file.Close()); err != nil {
		return textfile.Unwritable(f.name, err)
	}
	return nil
}
