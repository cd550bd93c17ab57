package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/internal/atomicfile"
	"github.com/affinity/affinity/internal/phase"
	"github.com/affinity/affinity/internal/terminal"
	"github.com/affinity/affinity/rules/project"
)

const (
	exitDone   = 0
	exitFailed = 1
	exitUsage  = 2
	// exitClosedPipe is what a shell reports of a process that SIGPIPE has ended.
	exitClosedPipe = 141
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
	// results is stdout, once the run has begun.
	results *resultStream

	// outputs holds the files that the command writes, and knows those that it has read.
	outputs atomicfile.Batch
	// partlyRead says that --part left out some of the input.
	partlyRead atomic.Bool
	stdinRead  atomic.Bool

	projectChoice projectFlags
	// project is nil unless a project file was read.
	project *project.Project

	phases   phase.Log
	progress *progressLine // nil unless standard error is a terminal

	// rewriting says that the command is rewrite.
	rewriting bool
	// started tells a command's own errors from cobra's, which are all about usage.
	started bool
	// interrupts takes Ctrl-C while there is a prompt.
	interrupts interrupts
	// abandoning is held by whoever is ending the process early.
	abandoning sync.Mutex
	// analysing says that rules will derive facts about most ops of the input.
	analysing bool
}

func (a *app) execute(ctx context.Context, args []string) int {
	a.progress = startProgress(a.stderr, &a.phases)
	defer a.progress.stop()
	a.watchStreams()
	ctx, release := a.stopOnSignal(phase.WithLog(ctx, &a.phases))
	defer release()
	defer a.outputs.Discard()

	root := a.rootCommand()
	root.SetArgs(args)
	refuseRepeats(root)
	root.PersistentPreRunE = func(command *cobra.Command, args []string) error {
		if err := cmp.Or(command.ValidateRequiredFlags(), checkFlagsHaveEffect(command), command.ValidateFlagGroups()); err != nil {
			return err
		}
		a.started = true
		return a.applyProject(command, args)
	}
	command, err := root.ExecuteContextC(ctx)
	if failure := a.results.finish(); failure != nil {
		// Cobra drops the error of printing help, and would call that of --version wrong usage.
		err = failure
		a.started = true
	}
	if err == nil {
		err = a.outputs.Commit()
	}
	switch {
	case err == nil:
		return exitDone
	case isClosedPipe(err):
		return exitClosedPipe
	}
	if _, isUsage := errors.AsType[usageError](err); isUsage || !a.started {
		if !command.HasParent() && len(args) > 0 && strings.HasSuffix(args[0], ".mlir") {
			err = usageError("a command comes first, as in: affinity analyze " + args[0])
		}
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
		_, _ = io.WriteString(a.stderr, d.Render(colour)) // as in say
	}
}

// say writes to standard error, whose own failure cannot be reported. That is for
// people even where it is a log, so it never gets a control character.
func (a *app) say(format string, args ...any) {
	_, _ = io.WriteString(a.stderr, terminal.PrintableLines(fmt.Sprintf(format, args...)))
}
