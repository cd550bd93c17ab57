// Package runner runs a program as Soufflé and "affinity run" do: it reads the
// files of its .input directives, solves it, and writes those of its .output and
// .printsize directives. No output replaces a file that the program reads, and
// none is written unless all are.
//
// [Run] and [Explain] do a whole job. [Files] has their steps, for a caller that
// solves in another way, such as with the facts of an MLIR module.
package runner

import (
	"context"
	"io"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/facts/factfile"
	"github.com/affinity/affinity/internal/phase"
	"github.com/affinity/affinity/solver"
)

// Options steer one run.
type Options struct {
	// FactDir and OutputDir hold the inputs and the outputs. Each is by default that of
	// the program's .pragma, or else the current folder. An OutputDir of "-" means Stdout.
	FactDir, OutputDir string
	// SolveOptions go to the solver. The outputs are computed besides what is Wanted.
	solver.SolveOptions
	// Stdin and Stdout serve the directives that name a standard stream.
	Stdin  io.Reader
	Stdout io.Writer
	// Warn, if set, is told of directives and files that are likely mistakes.
	Warn func(error)
	// Batch, if set, gets the outputs, and the caller commits it.
	Batch *factfile.Batch
	// ReplaceInputs lets an output replace any fact file that the program reads, as
	// Soufflé does. Some programs transform a folder of facts in place.
	ReplaceInputs bool
	// MaxProofs bounds how many facts Explain proves; zero means one.
	MaxProofs int
}

// Run reads a program's inputs, solves it and writes its outputs. It gives the solved
// database, which has only the outputs and what else is wanted.
func Run(ctx context.Context, program *solver.Program, options Options) (*facts.Database, error) {
	files, err := Open(program, options)
	if err != nil {
		return nil, err
	}
	options.Wanted = files.Wanted()
	if err := files.Read(ctx, options.Wanted); err != nil {
		return nil, err
	}
	options.DropsInput = true
	endPhase := phase.Start(ctx, "solve")
	err = program.Solve(ctx, files.Facts, options.SolveOptions)
	endPhase()
	if err != nil {
		return nil, err
	}
	return files.Facts, files.Write(ctx, nil)
}

// Explain reads the inputs that a fact such as path(1, _) depends on, and answers
// why it holds or does not. It writes nothing.
func Explain(ctx context.Context, program *solver.Program, fact string, options Options) (*solver.Explanation, error) {
	question, err := program.Ask(fact)
	if err != nil {
		return nil, err
	}
	files, err := Open(program, options)
	if err != nil {
		return nil, err
	}
	if err := files.Read(ctx, []string{question.Relation()}); err != nil {
		return nil, err
	}
	return question.Explain(ctx, files.Facts, solver.ExplainOptions{SolveOptions: options.SolveOptions, MaxProofs: options.MaxProofs})
}
