package main

import (
	"bufio"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/affinity/affinity/internal/textfile"
	"github.com/affinity/affinity/ir"
)

// stdinName is what mlir-opt calls standard input in diagnostics.
const stdinName = "<stdin>"

// maxFileSize keeps every offset into a file within 32 bits.
const maxFileSize = 2 << 30

// readFile gives the bytes of a file, or of standard input for "-", and the
// name by which diagnostics call it. From then on, no output may replace the file.
func (a *app) readFile(path string) (name, text string, err error) {
	if path == "-" {
		if a.stdinRead.Swap(true) {
			return "", "", usageError("standard input can be read only once, and - names it twice")
		}
		if file, ok := a.stdin.(*os.File); ok {
			if info, err := file.Stat(); err == nil {
				a.outputs.ProtectInfo(stdinName, info)
			}
		}
		if text, err = textfile.ReadAll(a.stdin, maxFileSize); err != nil {
			return "", "", fmt.Errorf("cannot read standard input: %w", err)
		}
		return stdinName, text, nil
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return "", "", fmt.Errorf("%s is a folder; name a file in it", path)
	}
	if text, err = textfile.ReadFile(path, maxFileSize); err != nil {
		return "", "", fmt.Errorf("cannot read %s: %w", path, err)
	}
	a.outputs.Protect(path)
	return path, text, nil
}

// outputFlag is -o: where a command's result goes.
type outputFlag struct{ path string }

func (o *outputFlag) register(command *cobra.Command) {
	command.Flags().StringVarP(&o.path, "output", "o", "-", "write the result to `PATH`, whole or not at all")
}

// writeOutput sends a command's last result to the place that -o names, and then
// commits all its outputs. The writer is buffered and keeps its first error, so
// fill need not check each write.
func (a *app) writeOutput(to outputFlag, fill func(*bufio.Writer) error) error {
	if err := a.stageOutput(to, fill); err != nil {
		return err
	}
	return a.outputs.Commit()
}

func (a *app) stageOutput(to outputFlag, fill func(*bufio.Writer) error) error {
	if to.path == "-" {
		out := bufio.NewWriterSize(a.stdout, 1<<16)
		if err := fill(out); err != nil {
			return err
		}
		return out.Flush()
	}
	file, err := a.outputs.Create(to.path)
	if err != nil {
		return err
	}
	if file.Direct() != nil {
		a.progress.stop() // this may be the terminal
	}
	if err := fill(file.Writer); err != nil {
		return err
	}
	return file.Close()
}

// allowRewriting lets an output replace the file of a module, since it is the same
// program. That does not hold if only a part of the file was read, or if it is bytecode.
func (a *app) allowRewriting(module *ir.Module) {
	if !a.partlyRead.Load() && !module.FromBytecode {
		a.outputs.Unprotect(module.Source.Name)
	}
}

// colours says whether a result that goes to the given place may be coloured.
func (a *app) colours(to outputFlag) bool {
	return to.path == "-" && a.results.allowColours()
}
