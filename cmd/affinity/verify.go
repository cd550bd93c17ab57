package main

import (
	"bufio"
	"cmp"
	"context"
	"runtime"
	"sync"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/diag/sarif"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/ir/expect"
	"github.com/affinity/affinity/rules/verify"
)

type verifyFlags struct {
	reading  inputFlags
	solving  solveFlags
	format   formatFlag
	output   outputFlag
	expected bool
}

func (a *app) verifyCommand() *cobra.Command {
	var flags verifyFlags
	command := &cobra.Command{
		Use:   "verify FILE...",
		Short: "Report every violated constraint",
		Long: "Check MLIR as mlir-opt does, and report every faulty op.\n\n" +
			"A folder stands for the .mlir files below it. Ops that are read inexactly are\n" +
			"counted and not judged. With --verify-diagnostics it stops where mlir-opt does.",
		Example: "  affinity verify model.mlir\n  affinity verify tests --split-input-file --verify-diagnostics\n" +
			"  affinity verify models --rules no_f64.dl --format sarif -o verify.sarif",
		Args: func(command *cobra.Command, args []string) error {
			return exactArgs("FILE")(command, args[:min(len(args), 1)])
		},
		RunE: func(command *cobra.Command, args []string) error {
			ctx, end := a.beginSolving(command, &flags.solving)
			defer end()
			return a.verify(ctx, args, &flags)
		},
	}
	flags.reading.register(command)
	flags.solving.register(command)
	flags.format.register(command, formatText, formatJSON, formatSARIF)
	flags.output.register(command)
	registerVerifyDiagnostics(command, &flags.expected)
	return command
}

// verifiedFile is the outcome for one file.
type verifiedFile struct {
	File        string    `json:"file"`
	Diagnostics diag.List `json:"diagnostics"`
	InexactOps  int       `json:"inexact_ops"`
}

// verification is one run of the command.
type verification struct {
	*app
	flags    *verifyFlags
	verifier *verify.Verifier
	parsing  asm.ParseOptions
	options  verify.Options
	reading  sync.Mutex // reading a log may write a note
}

func (a *app) verify(ctx context.Context, args []string, flags *verifyFlags) error {
	paths, err := mlirFiles(args)
	if err != nil {
		return err
	}
	v, err := a.startVerification(ctx, flags)
	if err != nil {
		return err
	}
	files := make([]verifiedFile, len(paths))
	workers, ctx := errgroup.WithContext(ctx)
	workers.SetLimit(cmp.Or(max(flags.solving.threads, 0), runtime.GOMAXPROCS(0)))
	if flags.solving.stats.wanted || flags.solving.explainPlan {
		workers.SetLimit(1)
	}
	for i, path := range paths {
		workers.Go(func() (err error) {
			files[i], err = v.file(ctx, path)
			return err
		})
	}
	if err := workers.Wait(); err != nil {
		return err
	}
	return v.show(files)
}

func (a *app) startVerification(ctx context.Context, flags *verifyFlags) (*verification, error) {
	dialects, err := a.loadDialects(flags.reading.specs)
	if err != nil {
		return nil, err
	}
	extra, err := a.readSources(flags.solving.extra)
	if err != nil {
		return nil, err
	}
	verifier, err := verify.New(ctx, extra...)
	if err != nil {
		return nil, err
	}
	a.report(verifier.Warnings()...)
	if added := verifier.Added(); added != nil {
		if err := a.acceptAddedRules(added.Program()); err != nil {
			return nil, err
		}
	}
	return &verification{
		app: a, flags: flags, verifier: verifier, parsing: asm.ParseOptions{Dialects: dialects},
		options: verify.Options{Options: flags.solving.options(), StopEarly: flags.expected},
	}, nil
}

// file makes a diagnostic of a file that cannot be read, so that the others are still checked.
func (v *verification) file(ctx context.Context, path string) (verifiedFile, error) {
	file := verifiedFile{File: path, Diagnostics: diag.List{}}
	v.reading.Lock()
	parts, err := v.readParts(path, v.flags.reading)
	v.reading.Unlock()
	if err != nil {
		if file.Diagnostics = diag.Of(err); file.Diagnostics == nil {
			file.Diagnostics = diag.List{{Position: diag.Position{File: path}, Severity: diag.Error, Message: err.Error()}}
		}
		return file, nil
	}
	file.File = parts[0].Source.Name
	found, err := expect.InParts(ctx, parts, v.parsing, v.flags.expected, func(module *ir.Module) (diag.List, error) {
		report, err := v.verifier.Verify(ctx, module, v.options)
		if err != nil {
			return nil, err
		}
		file.InexactOps += report.InexactOps
		return report.Diagnostics, nil
	})
	file.Diagnostics = append(file.Diagnostics, found...)
	return file, err
}

func (v *verification) show(files []verifiedFile) error {
	var all diag.List
	inexact := 0
	for _, file := range files {
		all = append(all, file.Diagnostics...)
		inexact = inexact + file.InexactOps
	}
	isText := v.flags.format.name == formatText
	if isText {
		v.report(all...)
	}
	if !isText || v.flags.output.path != "-" {
		if err := v.writeOutput(v.flags.output, func(out *bufio.Writer) error { return v.write(out, files, all) }); err != nil {
			return err
		}
	}
	if inexact > 0 {
		v.say("affinity: ops read inexactly and not judged: %d; to judge their structure, print with --mlir-print-op-generic, or load a spec with --dialect\n", inexact)
	}
	if all.Err() != nil {
		return errReported
	}
	return nil
}

func (v *verification) write(out *bufio.Writer, files []verifiedFile, all diag.List) error {
	switch v.flags.format.name {
	case formatJSON:
		return writeJSON(out, struct {
			Version int            `json:"version"`
			Files   []verifiedFile `json:"files"`
		}{jsonVersion, files})
	case formatSARIF:
		findings := make([]sarif.Finding, len(all))
		for i, d := range all {
			findings[i] = sarif.Finding{Rule: "verify", Diagnostic: d}
		}
		return writeJSON(out, sarif.New(buildVersion(), findings))
	}
	for _, d := range all {
		if _, err := out.WriteString(d.Render(false)); err != nil {
			return err
		}
	}
	return nil
}
