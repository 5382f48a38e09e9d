package save

import (
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// newLock is on a file beside the save, since a lock on the save would keep readers out too.
func newLock(path string) *flock.Flock {
	return flock.New(filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+".lock"))
}

func unlock(lock *flock.Flock) error {
	defer os.Remove(lock.Path()) // which Windows refuses while another copy has it open
	return lock.Unlock()
}
