package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"syscall"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/affinity/affinity/internal/diag"
)

const (
	exitDone   = 0
	exitFailed = 1
	exitUsage  = 2
)

// errReported ends a command with exit status 1 after it has said why.
var errReported = errors.New("already reported")

// usageError is a mistake in the command line that only the command can see.
type usageError string

func (e usageError) Error() string { return string(e) }

// app is one run of the program: its streams, and how its errors end.
type app struct {
	stdin          io.Reader
	stdout, stderr io.Writer

	// started tells a command's own errors from cobra's, which are all about usage.
	started bool
}

func (a *app) execute(ctx context.Context, args []string) int {
	root := a.rootCommand()
	root.SetArgs(args)
	root.PersistentPreRunE = func(command *cobra.Command, _ []string) error {
		err := errors.Join(command.ValidateRequiredFlags(), command.ValidateFlagGroups())
		a.started = err == nil
		return err
	}
	command, err := root.ExecuteContextC(ctx)
	if err == nil || errors.Is(err, syscall.EPIPE) {
		return exitDone
	}
	if _, isUsage := errors.AsType[usageError](err); isUsage || !a.started {
		a.say("affinity: %v\nRun '%s --help' for usage.\n", err, command.CommandPath())
		return exitUsage
	}
	a.reportError(err)
	return exitFailed
}

// reportError shows an error as diagnostics if it has any, or as one plain line.
func (a *app) reportError(err error) {
	switch diagnostics := diag.Of(err); {
	case errors.Is(err, errReported):
	case diagnostics != nil:
		a.report(diagnostics...)
	default:
		a.say("affinity: %v\n", err)
	}
}

// report shows diagnostics on standard error.
func (a *app) report(diagnostics ...*diag.Diagnostic) {
	colour := wantsColour(a.stderr)
	for _, d := range diagnostics {
		a.say("%s", d.Render(colour))
	}
}

// say writes to standard error, whose own failure cannot be reported.
func (a *app) say(format string, args ...any) {
	_, _ = fmt.Fprintf(a.stderr, format, args...)
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func wantsColour(w io.Writer) bool {
	return os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && isTerminal(w)
}
