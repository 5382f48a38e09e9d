package plain

import (
	"bufio"
	"context"
	"io"
	"sync"

	"invader/internal/script"
	"invader/internal/textfile"
)

// answers gives a line of the input at each call, until it ends or the program is stopped.
func answers(stopped context.Context, in io.Reader) func() (line string, ok bool) {
	lines := sync.OnceValue(func() *bufio.Scanner { return script.ScanLines(decoded(in)) })
	return func() (string, bool) {
		scanned := make(chan bool, 1)
		go func() { scanned <- stopped.Err() == nil && lines().Scan() }()
		select {
		case ok := <-scanned:
			if ok {
				return lines().Text(), true
			}
		case <-stopped.Done():
		}
		return "", false
	}
}

// decoded goes by the first byte alone, as waiting for a whole byte-order mark would hold back a first Enter.
func decoded(in io.Reader) io.Reader {
	buffered := bufio.NewReader(in)
	first, err := buffered.Peek(1)
	switch {
	case err != nil:
		return io.MultiReader() // a terminal ends its input only once
	case first[0] == 0xfe || first[0] == 0xff:
		return textfile.Decode(buffered)
	}
	return buffered
}
