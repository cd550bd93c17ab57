package atomicfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// maxLinks is as many symbolic links as Linux follows.
const maxLinks = 40

func (f *File) open() error {
	old, err := os.Stat(f.name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	// Renaming onto a link would replace the link and not what it names.
	target := f.name
	for range maxLinks {
		if f.file, err = openDescriptor(target); f.file != nil || err != nil {
			return err
		}
		next, isLink := followLink(target)
		if !isLink {
			break
		}
		target = next
	}
	switch {
	case old == nil:
		return f.openBeside(target, 0o666)
	case old.Mode().IsRegular():
		return f.openToReplace(target, old)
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

func (f *File) openToReplace(target string, old fs.FileInfo) error {
	// A rename asks only the folder, so it would replace a read-only file.
	if err := checkWritable(target); err != nil {
		return err
	}
	err := f.openBeside(target, 0o600)
	if errors.Is(err, fs.ErrPermission) {
		return fmt.Errorf("%w; its folder must be writable, since the new file is made beside the old", withoutPath(err))
	}
	if err != nil {
		return err
	}
	keepOwner(f.file, old)
	_ = f.file.Chmod(old.Mode().Perm()) // some file systems have no modes
	return nil
}

// openBeside stays in the target's folder, since a rename cannot cross devices.
func (f *File) openBeside(target string, mode fs.FileMode) (err error) {
	folder, _ := filepath.Split(target)
	f.file, err = temporaries.create(folder, mode)
	f.target = target
	return err
}
