// Package atomicfile writes a file so that its path holds either the old
// content or the whole of the new, whatever stops the writer.
package atomicfile

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
)

const bufferSize = 1 << 16

// File is a buffered file that appears at its path on Commit.
type File struct {
	*bufio.Writer

	name   string
	file   *os.File
	target string // "" for a device or a pipe, which is written directly
	closed bool
}

// Create starts a new content for path. The caller ends with Commit or Discard.
func Create(path string) (*File, error) {
	f := &File{name: path}
	if err := f.open(); err != nil {
		return nil, f.failure(err)
	}
	f.Writer = bufio.NewWriterSize(namedWriter{f}, bufferSize)
	return f, nil
}

// Write replaces the content of path with what fill writes, unless fill fails.
func Write(path string, fill func(io.Writer) error) error {
	f, err := Create(path)
	if err != nil {
		return err
	}
	defer f.Discard()
	if err := fill(f); err != nil {
		return err
	}
	return f.Commit()
}

// Close finishes writing but leaves the old content in place, so that several
// files can all be whole before any is committed.
func (f *File) Close() error {
	if f.closed {
		return nil
	}
	if err := f.Flush(); err != nil {
		return err
	}
	if err := f.file.Close(); err != nil {
		return f.failure(err)
	}
	f.closed = true
	return nil
}

// Commit puts the new content in place.
func (f *File) Commit() error {
	if err := f.Close(); err != nil || f.target == "" {
		return err
	}
	if err := os.Rename(f.file.Name(), f.target); err != nil {
		return f.failure(err)
	}
	f.target = ""
	return nil
}

// Discard drops the new content. It does nothing after Commit.
func (f *File) Discard() {
	_ = f.file.Close() // the content is being thrown away
	if f.target != "" {
		_ = os.Remove(f.file.Name())
	}
}

func (f *File) open() (err error) {
	old, err := os.Stat(f.name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return f.openBeside(f.name)
	case err != nil:
		return err
	case !old.Mode().IsRegular():
		f.file, err = os.OpenFile(f.name, os.O_WRONLY, 0)
		return err
	}
	// Renaming onto a link would replace the link and not what it names.
	target, err := filepath.EvalSymlinks(f.name)
	if err != nil {
		return err
	}
	if err := f.openBeside(target); err != nil {
		return err
	}
	_ = f.file.Chmod(old.Mode().Perm()) // some file systems have no modes
	return nil
}

// openBeside stays in the target's folder, since a rename cannot cross devices.
func (f *File) openBeside(target string) (err error) {
	temporary := filepath.Join(filepath.Dir(target), fmt.Sprintf(".affinity-%016x.tmp", rand.Uint64()))
	f.file, err = os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	f.target = target
	return err
}

// failure names the user's path, not the temporary one.
func (f *File) failure(err error) error {
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return fmt.Errorf("cannot write %s: %w", f.name, err)
}

type namedWriter struct{ to *File }

func (w namedWriter) Write(data []byte) (int, error) {
	n, err := w.to.file.Write(data)
	if err != nil {
		return n, w.to.failure(err)
	}
	return n, nil
}
