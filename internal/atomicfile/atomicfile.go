// Package atomicfile writes a file so that its path holds either the old
// content or the whole of the new, whatever stops the writer.
package atomicfile

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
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
	if path == "" {
		return nil, errors.New("cannot write to an empty path")
	}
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

// Replaces says that the content is held back until Commit. A device, a pipe or
// an open descriptor gets it as it is written.
func (f *File) Replaces() bool { return f.target != "" }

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
	if err := temporaries.rename(f.file.Name(), f.target); err != nil {
		return f.failure(err)
	}
	f.target = ""
	return nil
}

// Discard drops the new content. It does nothing after Commit.
func (f *File) Discard() {
	_ = f.file.Close() // the content is being thrown away
	if f.target != "" {
		temporaries.remove(f.file.Name())
	}
}

// failure names the user's path, not the temporary one.
func (f *File) failure(err error) error {
	return fmt.Errorf("cannot write %s: %w", f.name, withoutPath(err))
}

func withoutPath(err error) error {
	switch err.(type) { //nolint:errorlint // one of ours that wraps these has dropped the path already
	case *os.PathError, *os.LinkError:
		return errors.Unwrap(err)
	}
	return err
}

type namedWriter struct{ to *File }

func (w namedWriter) Write(data []byte) (int, error) {
	n, err := w.to.file.Write(data)
	if err != nil {
		return n, w.to.failure(err)
	}
	return n, nil
}
