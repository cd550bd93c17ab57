package main

import (
	"context"
	"errors"
	"io"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/solver"
	"github.com/affinity/affinity/solver/runner"
)

// promptFlag is run's -i.
type promptFlag struct {
	wanted  bool
	command *cobra.Command
	// endSolving lifts the limits of the first solve. Each of the prompt's commands gets them afresh.
	endSolving func()
}

func (f *promptFlag) register(command *cobra.Command) {
	f.command = command
	command.Flags().BoolVarP(&f.wanted, "interactive", "i", false, "give a prompt to query, ask why, and add or retract facts")
	for _, name := range []string{"why", "why-not", "emit-ir", "verify-diagnostics"} {
		command.MarkFlagsMutuallyExclusive("interactive", name)
	}
}

func (f *promptFlag) check(command *cobra.Command, args []string) error {
	switch given := command.Flags().Changed; {
	case !f.wanted:
	case given("output-dir") || given("output") || given("dl-program"):
		return usageError("a prompt writes no files, so -D and -o have no use")
	case slices.Contains(args, "-"):
		return usageError("-i reads its commands from standard input, so the rules and the module must be files")
	}
	return nil
}

func promptOptions(options runner.Options, flags *runFlags) solver.PromptOptions {
	return solver.PromptOptions{
		ExplainOptions: solver.ExplainOptions{SolveOptions: options.SolveOptions, MaxProofs: options.MaxProofs},
		ProofDepth:     int(flags.proof.depth),
	}
}

func readForPrompt(ctx context.Context, program *solver.Program, options runner.Options) (*runner.Files, error) {
	files, err := runner.Open(program, options)
	if err != nil {
		return nil, err
	}
	return files, files.ReadAll(ctx)
}

func (a *app) promptOnFiles(ctx context.Context, program *solver.Program, options runner.Options, flags *runFlags) error {
	files, err := readForPrompt(ctx, program, options)
	if err != nil {
		return err
	}
	prompt, err := program.Prompt(ctx, files.Facts, promptOptions(options, flags))
	if err != nil {
		return err
	}
	return a.converse(prompt, flags)
}

func (a *app) promptOnIR(ctx context.Context, set *rules.Set, path string, options runner.Options, flags *runFlags) error {
	module, err := a.readModuleToExplain(ctx, path, flags.onIR.reading)
	if err != nil {
		return err
	}
	files, err := readForPrompt(ctx, set.Program(), options)
	if err != nil {
		return err
	}
	prompt, err := set.Prompt(ctx, module, files.Facts, promptOptions(options, flags))
	if err != nil {
		return err
	}
	return a.converse(prompt, flags)
}

// converse carries out the lines of standard input. Unless somebody is typing them, it fails in the end if any did.
func (a *app) converse(prompt *solver.Prompt, flags *runFlags) (failure error) {
	flags.prompt.endSolving()
	a.progress.stop()
	ctx := flags.prompt.command.Context()
	lines := a.newLineReader()
	a.interrupts.begin()
	if lines.keyboard != nil {
		a.say("Type 'help' for the commands, and Ctrl-D to leave.\n")
	}
	for {
		line, err := lines.read(ctx)
		if errors.Is(err, io.EOF) {
			return failure
		}
		if err != nil {
			return err
		}
		switch err := a.answer(ctx, prompt, line, &flags.solving.limits); {
		case err == nil:
		case errors.Is(err, solver.ErrQuit):
			return failure
		case ctx.Err() != nil || a.results.failure != nil:
			return err
		default:
			a.reportError(err)
			if lines.keyboard == nil {
				failure = errReported
			}
		}
	}
}

// answer carries out one line, until Ctrl-C or a limit stops it.
func (a *app) answer(ctx context.Context, prompt *solver.Prompt, line string, limits *limitFlags) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	a.interrupts.aimAt(stop)
	ctx, release := a.underLimits(ctx, limits)
	defer release()
	err := prompt.Do(ctx, line, a.stdout)
	if ctx.Err() != nil {
		runtime.GC() // what it has left would count against the next line's memory
	}
	return err
}

// interrupts lets Ctrl-C stop one command of a prompt, and not the process.
type interrupts struct {
	mutex sync.Mutex
	// stop ends the latest command. It is nil until there is a prompt.
	stop context.CancelCauseFunc
	last time.Time
}

func (i *interrupts) begin() { i.aimAt(func(error) {}) }

func (i *interrupts) aimAt(stop context.CancelCauseFunc) {
	i.mutex.Lock()
	defer i.mutex.Unlock()
	i.stop = stop
}

// take reports false if a Ctrl-C is to end the process: without a prompt, or right after another.
func (i *interrupts) take() bool {
	i.mutex.Lock()
	defer i.mutex.Unlock()
	if i.stop == nil || time.Since(i.last) < stopGrace {
		return false
	}
	i.last = time.Now()
	i.stop(errors.New("interrupted"))
	return true
}
