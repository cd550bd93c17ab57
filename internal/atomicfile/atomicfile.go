// Package atomicfile writes files so that each path holds either its old content
// or the whole of the new, whatever stops the writer.
//
// New content goes to a temporary file beside its target, and is renamed when all
// files of a [Batch] are whole. Devices and pipes cannot be replaced, so they are
// written directly, and a terminal gets no control characters. Start with batch.go; open.go tells the kinds of path apart.
//
// The usual library for this, google/renameio, does not build on Windows, syncs every
// file, and cannot make several files whole before it renames the first.
package atomicfile

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/affinity/affinity/internal/terminal"
)

const bufferSize = 1 << 16

// Write replaces the content of one path with what fill writes, unless fill fails.
func Write(path string, fill func(io.Writer) error) error {
	var batch Batch
	defer batch.Discard()
	f, err := batch.Create(path)
	if err != nil {
		return err
	}
	if err := fill(f); err != nil {
		return err
	}
	if err := f.Close(); err != nil {
		return err
	}
	return batch.Commit()
}

// File is a buffered output of a batch. Close it when it is whole.
type File struct {
	*bufio.Writer

	name string // as the user gave it
	file *os.File
	// target is the path that file is renamed to, or "" for a device or a pipe.
	target string
	// existed says that target had a content, which backup holds during a commit.
	existed bool
	backup  string
	// wasInput says that the old content cannot be made again, so the new must reach the disk first.
	wasInput bool
	// screen is set if file is a terminal.
	screen *terminal.Writer
	closed bool
}

func newFile(name string) *File {
	f := &File{name: name}
	f.Writer = bufio.NewWriterSize(namedWriter{f}, bufferSize)
	return f
}

// Direct gives the device, pipe or descriptor that gets the content as it is
// written, or nil if the content is held back until the commit.
func (f *File) Direct() *os.File {
	if f.target != "" {
		return nil
	}
	return f.file
}

// Close finishes writing. The old content stays in place until the commit.
func (f *File) Close() error {
	if f.closed {
		return nil
	}
	if err := f.Flush(); err != nil {
		return err
	}
	if err := f.finish(); err != nil {
		return f.failure(err)
	}
	if err := f.file.Close(); err != nil {
		return f.failure(err)
	}
	f.closed = true
	return nil
}

func (f *File) finish() error {
	switch {
	case f.screen != nil:
		return f.screen.Flush()
	case f.wasInput:
		return f.file.Sync()
	}
	return nil
}

// replace puts the new content in place, and can keep the old for restore.
func (f *File) replace(keepOld bool) error {
	if keepOld && f.existed {
		f.backup = f.file.Name() + ".old"
		// A link leaves no moment at which the path is missing, but not every file system has links.
		if os.Link(f.target, f.backup) != nil {
			if err := os.Rename(f.target, f.backup); err != nil {
				return f.failure(err)
			}
		}
	}
	err := os.Rename(f.file.Name(), f.target)
	if err == nil {
		return nil
	}
	if f.backup != "" {
		return errors.Join(f.failure(err), f.restore())
	}
	return f.failure(err)
}

// restore undoes replace.
func (f *File) restore() error {
	if !f.existed {
		return os.Remove(f.target)
	}
	if err := os.Rename(f.backup, f.target); err != nil {
		return err
	}
	f.dropBackup() // renaming one link of a file onto another leaves both
	return nil
}

func (f *File) dropBackup() {
	if f.backup != "" {
		_ = os.Remove(f.backup) // a stray copy loses nothing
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
	var out io.Writer = w.to.file
	if w.to.screen != nil {
		out = w.to.screen
	}
	n, err := out.Write(data)
	if err != nil {
		return n, w.to.failure(err)
	}
	return n, nil
}
