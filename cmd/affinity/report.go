package main

import (
	"bufio"
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"github.com/affinity/affinity/explorer"
	"github.com/affinity/affinity/explorer/compare"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/rules/lint"
	"github.com/affinity/affinity/rules/placement"
)

type reportFlags struct {
	reading  inputFlags
	solving  solveFlags
	targets  targetFlags
	output   outputFlag
	disabled []string
	baseline string
}

func (a *app) reportCommand() *cobra.Command {
	var flags reportFlags
	command := &cobra.Command{
		Use:   "report FILE -o PAGE.html",
		Short: "Write one page that shows how a model is split, and where its traffic goes",
		Long: "Write one HTML file that needs no network: a map of the devices or mesh axes along the program,\n" +
			"the transfers and collectives by cause, the findings of lint with their fixes, and the source\n" +
			"with why each tensor is where it is.",
		Example: "  affinity report model.mlir -o model.html\n  affinity report new.mlir --baseline old.mlir -o change.html",
		Args:    exactArgs("FILE"),
		RunE: func(command *cobra.Command, args []string) error {
			if flags.output.path == "-" && isTerminal(a.stdout) {
				return usageError("name the page to write with -o PAGE.html")
			}
			ctx, end := a.beginSolving(command, &flags.solving)
			defer end()
			return a.writePage(ctx, &flags, args[0])
		},
	}
	flags.reading.register(command)
	flags.solving.register(command)
	flags.targets.register(command)
	flags.output.register(command)
	registerDisable(command, &flags.disabled)
	registerBaseline(command, &flags.baseline)
	return command
}

func (a *app) writePage(ctx context.Context, flags *reportFlags, path string) error {
	targets, err := flags.targets.parse()
	if err := cmp.Or(err, checkOneStandardInput(path, flags.baseline)); err != nil {
		return err
	}
	wait := startCompiling(ctx, a, &flags.solving, lint.New)
	a.analysing = true
	part, module, readErr := a.readOnePart(ctx, path, flags.reading)
	linter, err := wait()
	if err := cmp.Or(err, readErr); err != nil {
		return err
	}
	if err := a.checkLintNames(ctx, linter, flags.disabled); err != nil {
		return err
	}
	options := lint.Options{Options: placement.Options{Options: flags.solving.options(), Targets: targets}, Disabled: flags.disabled}
	explained := options
	explained.Causes = true
	linted, err := linter.Lint(ctx, module, explained)
	if err != nil {
		return err
	}
	if err := linter.SuggestFixes(ctx, part, linted, options); err != nil {
		return err
	}

	var change *compare.Change
	if flags.baseline != "" {
		_, earlier, err := a.readOnePart(ctx, flags.baseline, flags.reading)
		if err != nil {
			return err
		}
		before, err := linter.Lint(ctx, earlier, options)
		if err != nil {
			return err
		}
		change, err = compare.Reports(before, linted)
		if err != nil {
			return err
		}
	}
	err = a.writeOutput(flags.output, func(out *bufio.Writer) error { return explorer.WriteComparison(ctx, out, linted, change) })
	if linted.Placement == nil {
		return err
	}
	return cmp.Or(err, a.reportFindings(linted.Placement.Result))
}

func (a *app) readOnePart(ctx context.Context, path string, flags inputFlags) (asm.Part, *ir.Module, error) {
	dialects, err := a.loadDialects(flags.specs)
	if err != nil {
		return asm.Part{}, nil, err
	}
	parts, err := a.readParts(path, flags)
	if err != nil {
		return asm.Part{}, nil, err
	}
	if len(parts) > 1 {
		return asm.Part{}, nil, usageError("a page shows one module; pick one with --part N")
	}
	modules, err := a.parseParts(ctx, dialects, parts, flags)
	if err != nil {
		return asm.Part{}, nil, err
	}
	return parts[0], modules[0], nil
}
