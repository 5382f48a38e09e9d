//go:build !windows

package save

import (
	"os"

	"github.com/gofrs/flock"
)

// newLock is on the save itself, so that not even a kill leaves anything behind.
func newLock(path string) *flock.Flock { return flock.New(path, flock.SetFlag(os.O_RDWR)) }

func unlock(lock *flock.Flock) error { return lock.Unlock() }
