package atomicfile

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"sync"
)

var errAbandoned = errors.New("the program is ending")

// temporarySet is the files that are neither committed nor discarded.
type temporarySet struct {
	mutex     sync.Mutex
	files     map[string]*os.File
	abandoned bool
}

var temporaries = &temporarySet{}

// Abandon discards every unfinished file and refuses new ones. It is for a
// process that must exit without waiting for its writers.
func Abandon() {
	s := temporaries
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.abandoned = true
	for path, file := range s.files {
		_ = file.Close() // Windows does not remove an open file
		_ = os.Remove(path)
	}
}

// create takes a folder that is empty or ends in a separator.
func (s *temporarySet) create(folder string, mode fs.FileMode) (*os.File, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.abandoned {
		return nil, errAbandoned
	}
	path := fmt.Sprintf("%s.affinity-%016x.tmp", folder, rand.Uint64())
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return nil, err
	}
	if s.files == nil {
		s.files = map[string]*os.File{}
	}
	s.files[path] = file
	return file, nil
}

func (s *temporarySet) rename(path, target string) error {
	err := os.Rename(path, target)
	if err == nil {
		s.forget(path)
	}
	return err
}

func (s *temporarySet) remove(path string) {
	_ = os.Remove(path) // the caller has a failure of its own to report
	s.forget(path)
}

func (s *temporarySet) forget(path string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	delete(s.files, path)
}
