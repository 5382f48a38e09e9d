package script

import (
	"context"
	"os"
	"os/signal"
	"slices"
	"syscall"
)

// UntilStopped is a context that ends when the program is told to stop, so that
// a front end can close its save first. A second signal stops it at once.
func UntilStopped() (context.Context, context.CancelFunc) {
	heeded := slices.DeleteFunc([]os.Signal{os.Interrupt, syscall.SIGHUP}, signal.Ignored)
	stopped, stop := signal.NotifyContext(context.Background(), append(heeded, syscall.SIGTERM)...)
	context.AfterFunc(stopped, stop)
	return stopped, stop
}
