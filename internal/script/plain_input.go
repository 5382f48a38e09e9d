package script

import (
	"bufio"
	"context"
	"io"
	"os"
	"os/signal"
	"slices"
	"sync"
	"syscall"

	"invader/internal/textfile"
)

// UntilStopped is a context that ends when the program is told to stop, so that
// a front end can close its save first. A second signal stops it at once.
func UntilStopped() (context.Context, context.CancelFunc) {
	heeded := slices.DeleteFunc([]os.Signal{os.Interrupt, syscall.SIGHUP}, signal.Ignored)
	stopped, stop := signal.NotifyContext(context.Background(), append(heeded, syscall.SIGTERM)...)
	context.AfterFunc(stopped, stop)
	return stopped, stop
}

// answers gives a line of the input at each call, until it ends or the program is stopped.
func answers(stopped context.Context, in io.Reader) func() (line string, ok bool) {
	lines := sync.OnceValue(func() *bufio.Scanner { return scanLines(decoded(in)) })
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
