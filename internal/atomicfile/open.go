package atomicfile

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
)

// maxLinks is as many symbolic links as Linux follows.
const maxLinks = 40

func (b *Batch) open(f *File) error {
	old, err := os.Stat(f.name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	// Renaming onto a link would replace the link and not what it names.
	target := f.name
	for range maxLinks {
		f.file, err = openDescriptor(target)
		if f.file != nil || err != nil {
			return err
		}
		next, isLink := followLink(target)
		if !isLink {
			break
		}
		target = next
	}
	if old == nil || old.Mode().IsRegular() {
		return b.openBeside(f, target, old)
	}
	f.file, err = os.OpenFile(f.name, os.O_WRONLY, 0)
	return err
}

// followLink takes one step, even to where there is no file yet. It does not
// clean the path, since ".." after a linked folder is not the folder before it.
func followLink(path string) (next string, isLink bool) {
	next, err := os.Readlink(path)
	if err != nil || filepath.IsAbs(next) {
		return next, err == nil
	}
	folder, _ := filepath.Split(path)
	return folder + next, true
}

// openBeside makes the temporary file in the target's folder, since a rename
// cannot cross devices. old is nil if the target is new.
func (b *Batch) openBeside(f *File, target string, old fs.FileInfo) error {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.discarded {
		return errDiscarded
	}
	folder, _ := filepath.Split(target)
	mode := fs.FileMode(0o666)
	if old != nil {
		wasInput, err := b.isInput(old)
		// A rename asks only the folder, so it would replace a read-only file.
		if err := cmp.Or(err, checkWritable(target)); err != nil {
			return err
		}
		f.wasInput = wasInput
		mode = 0o600
	}
	if err := b.claim(target); err != nil {
		return err
	}
	file, err := os.OpenFile(fmt.Sprintf("%s.affinity-%016x.tmp", folder, rand.Uint64()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if old != nil && errors.Is(err, fs.ErrPermission) {
		return fmt.Errorf("%w; its folder must be writable, since the new file is made beside the old", withoutPath(err))
	}
	if err != nil {
		return err
	}
	if old != nil {
		keepOwner(file, old)
		_ = file.Chmod(old.Mode().Perm()) // some file systems have no modes
	}
	f.file = file
	f.target = target
	f.existed = old != nil
	b.pending = append(b.pending, f)
	return nil
}

// claim refuses a target that another output has, however the two paths are spelled.
func (b *Batch) claim(target string) error {
	folder, name := filepath.Split(target)
	folder, err := filepath.EvalSymlinks(cmp.Or(folder, "."))
	if err != nil {
		return err
	}
	path, err := filepath.Abs(filepath.Join(folder, name))
	if err != nil {
		return err
	}
	if b.targets[path] {
		return errors.New("another output goes to the same file; give each its own")
	}
	if b.targets == nil {
		b.targets = map[string]bool{}
	}
	b.targets[path] = true
	return nil
}
