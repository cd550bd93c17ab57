package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"unsafe"

	"github.com/spf13/cobra"

	"github.com/affinity/affinity/internal/atomicfile"
)

// stdinName is what mlir-opt calls standard input in diagnostics.
const stdinName = "<stdin>"

// readFile gives the bytes of a file, or of standard input for "-", and the
// name by which diagnostics call it.
func (a *app) readFile(path string) (name, text string, err error) {
	if path == "-" {
		var all strings.Builder
		if _, err := io.Copy(&all, a.stdin); err != nil {
			return "", "", fmt.Errorf("cannot read standard input: %w", err)
		}
		return stdinName, all.String(), nil
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return "", "", fmt.Errorf("%s is a folder; name a file in it", path)
	}
	data, err := os.ReadFile(path)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return "", "", fmt.Errorf("cannot read %s: %w", path, failure.Err)
	}
	// Nothing else holds data, and a copy would double the memory of a large model.
	return path, unsafe.String(unsafe.SliceData(data), len(data)), err
}

// outputFlag is -o: where a command's result goes.
type outputFlag struct{ path string }

func (o *outputFlag) register(command *cobra.Command) {
	command.Flags().StringVarP(&o.path, "output", "o", "-", "write the result to `PATH`, whole or not at all")
}

// writeOutput sends what fill writes to the place that -o names. The writer is
// buffered and keeps its first error, so fill need not check each write.
func (a *app) writeOutput(to outputFlag, fill func(*bufio.Writer) error) error {
	if to.path == "-" {
		out := bufio.NewWriterSize(a.stdout, 1<<16)
		if err := fill(out); err != nil {
			return err
		}
		return out.Flush()
	}
	file, err := atomicfile.Create(to.path)
	if err != nil {
		return err
	}
	defer file.Discard()
	if !file.Replaces() {
		a.progress.stop() // this may be the terminal
	}
	if err := fill(file.Writer); err != nil {
		return err
	}
	return file.Commit()
}

// colours says whether a result that goes to the given place may be coloured.
func (a *app) colours(to outputFlag) bool {
	return to.path == "-" && wantsColour(a.stdout)
}
