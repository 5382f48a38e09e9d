package tests

import (
	"bytes"
	"os"
	"testing"
)

func TestNoTextFileIsTooLongToRead(t *testing.T) {
	const most = 300_000
	for _, path := range filesUnder(t, "..", "") {
		info, err := os.Lstat(path)
		if err != nil {
			t.Fatal(err)
		}
		// As for git, a file with a zero byte is not text.
		if info.Size() > most && !bytes.Contains(contents(t, path), []byte{0}) {
			t.Errorf("%s has %d bytes; keep a text file to %d", path, info.Size(), most)
		}
	}
}
