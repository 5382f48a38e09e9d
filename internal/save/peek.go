package save

import (
	"bufio"
	"io"
	"os"
)

// PackOf is the pack that a save names, read from its first line alone.
func PackOf(path string) (pack string, ok bool) {
	if checkKind(path) != nil {
		return "", false
	}
	f, err := os.Open(path)
	if err != nil {
		return "", false
	}
	defer f.Close()
	first, _ := bufio.NewReader(io.LimitReader(f, MaxSize)).ReadBytes('\n') // a torn line is no header
	var l Log
	err = l.readHeader(path, first)
	return l.Header.Pack, err == nil
}
