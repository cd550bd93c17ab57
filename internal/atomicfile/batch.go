package atomicfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/affinity/affinity/internal/terminal"
)

var errDiscarded = errors.New("the run has been stopped")

// Batch is the outputs of one job. They take their places together or not at all,
// and none may replace an input of the job or another output. The zero Batch is
// empty. It is safe for concurrent use.
type Batch struct {
	mutex sync.Mutex
	// inputs are the protected files. Only those of one size need to be compared.
	inputs map[int64][]input
	// pending are the files that are written beside their targets, and targets is where they will go.
	pending []*File
	targets map[string]bool
	// folders are those that MakeFolder made, outermost first.
	folders   []string
	discarded bool
}

type input struct {
	name string
	info fs.FileInfo
	// rewritable says that Unprotect has named it.
	rewritable bool
}

// Protect makes it an error to replace the file at path, under whatever name.
// It does nothing if there is no such file.
func (b *Batch) Protect(path string) {
	if info, err := os.Stat(path); err == nil {
		b.ProtectInfo(path, info)
	}
}

// ProtectInfo is Protect for a file that is already open, such as standard input.
func (b *Batch) ProtectInfo(name string, info fs.FileInfo) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.inputs == nil {
		b.inputs = map[int64][]input{}
	}
	b.inputs[info.Size()] = append(b.inputs[info.Size()], input{name: name, info: info})
}

// Unprotect undoes Protect for a name, so that a job may write a new version of that input.
func (b *Batch) Unprotect(name string) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	for _, inputs := range b.inputs {
		for i := range inputs {
			if inputs[i].name == name {
				inputs[i].rewritable = true
			}
		}
	}
}

// isInput reports whether the job has read a file, and refuses one that it may not rewrite.
func (b *Batch) isInput(old fs.FileInfo) (found bool, _ error) {
	for _, in := range b.inputs[old.Size()] {
		if !os.SameFile(in.info, old) {
			continue
		}
		if !in.rewritable {
			return true, fmt.Errorf("that would replace the input %s; write to another path", in.name)
		}
		found = true
	}
	return found, nil
}

// MakeFolder makes a folder and those above it. Discard removes them again.
func (b *Batch) MakeFolder(path string) error {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.discarded {
		return errDiscarded
	}
	var missing []string
	for folder := filepath.Clean(path); folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if _, err := os.Lstat(folder); !errors.Is(err, fs.ErrNotExist) {
			break
		}
		missing = append(missing, folder)
	}
	slices.Reverse(missing)
	b.folders = append(b.folders, missing...)
	return withoutPath(os.MkdirAll(path, 0o777))
}

// Create starts a new content for path, which Commit puts in place.
func (b *Batch) Create(path string) (*File, error) {
	if path == "" {
		return nil, errors.New("cannot write to an empty path")
	}
	f := newFile(path)
	if err := b.open(f); err != nil {
		return nil, f.failure(err)
	}
	if f.target == "" && terminal.Is(f.file) {
		f.screen = &terminal.Writer{To: f.file}
	}
	return f, nil
}

// Commit closes the files and puts them all in place. If one fails, the others get their old content back.
func (b *Batch) Commit() error {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.discarded {
		return errDiscarded
	}
	for _, f := range b.pending {
		if err := f.Close(); err != nil {
			return err
		}
	}
	for i, f := range b.pending {
		isLast := i == len(b.pending)-1
		if err := f.replace(!isLast); err != nil {
			for _, replaced := range b.pending[:i] {
				err = errors.Join(err, replaced.restore())
			}
			return err
		}
	}
	for _, f := range b.pending {
		f.dropBackup()
	}
	b.pending = nil
	b.targets = nil
	b.folders = nil
	return nil
}

// Discard drops all that is not committed, and ends the batch. It does not wait
// for writers, so it suits a process that is about to exit.
func (b *Batch) Discard() {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.discarded = true
	// The caller has a failure of its own to report, so these go unchecked.
	for _, f := range b.pending {
		_ = f.file.Close() // Windows does not remove an open file
		_ = os.Remove(f.file.Name())
	}
	for _, folder := range slices.Backward(b.folders) {
		_ = os.Remove(folder)
	}
}
