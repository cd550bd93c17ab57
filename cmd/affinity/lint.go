package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/diag/sarif"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/rules/lint"
	"github.com/affinity/affinity/rules/placement"
)

type lintFlags struct {
	reading  inputFlags
	solving  solveFlags
	targets  targetFlags
	format   formatFlag
	output   outputFlag
	baseline baselineFlags
	disabled []string
	list     bool
	expected bool
	fix      bool
	diff     bool
}

func (a *app) lintCommand() *cobra.Command {
	var flags lintFlags
	command := &cobra.Command{
		Use:   "lint FILE",
		Short: "Find placement mistakes and waste, and count the bytes between devices",
		Long: "Find placement mistakes and waste, each at its root with a cause and a fix. Then show\n" +
			"the bytes moved between each pair of devices, and the weights on each.\n\n" +
			"A log of IR dumps gets a line for each pass, and the first pass that made things worse.\n" +
			"With --fix, print the source with its transfers mended, and report the traffic and the findings that are left.\n" +
			"The exit status is 1 if there is a finding that is not a mere note.",
		Example: "  affinity lint model.mlir\n  affinity lint model.mlir --iree-hal-target-device=hip[0] --iree-hal-target-device=hip[1]\n" +
			"  affinity lint model.mlir --disable needless-transfer --format sarif -o lint.sarif\n" +
			"  affinity lint model.mlir --fix --diff\n  affinity lint new.mlir --baseline old.mlir\n  affinity lint passes.log\n  affinity lint --list",
		Args: func(command *cobra.Command, args []string) error {
			if flags.list {
				return exactArgs()(command, args)
			}
			return exactArgs("FILE")(command, args)
		},
		RunE: func(command *cobra.Command, args []string) error {
			if flags.diff && !flags.fix {
				return usageError("--diff needs --fix")
			}
			ctx, end := a.beginSolving(command, &flags.solving)
			defer end()
			l, err := a.startLinting(ctx, &flags)
			switch {
			case err != nil:
				return err
			case flags.list:
				return l.listKinds(ctx)
			case flags.baseline.isGiven():
				return l.sinceBaseline(ctx, args[0])
			case flags.fix:
				return l.fixFile(ctx, args[0])
			case flags.expected:
				return a.checkExpectations(ctx, args[0], flags.reading, func(module *ir.Module) (diag.List, error) { return l.diagnostics(ctx, module) })
			}
			return l.file(ctx, args[0])
		},
	}
	flags.reading.register(command)
	flags.solving.register(command)
	flags.targets.register(command)
	flags.format.register(command, formatText, formatJSON, formatSARIF)
	flags.output.register(command)
	flags.baseline.register(command)
	registerVerifyDiagnostics(command, &flags.expected)
	registerDisable(command, &flags.disabled)
	command.Flags().BoolVar(&flags.list, "list", false, "list the lints")
	command.Flags().BoolVar(&flags.fix, "fix", false, "print the source with missing transfers inserted, and wasteful ones removed or hoisted")
	command.Flags().BoolVar(&flags.diff, "diff", false, "with --fix, print a unified diff in place of the whole text")
	return command
}

// linting is one run of the command.
type linting struct {
	*app
	flags   *lintFlags
	linter  *lint.Linter
	targets placement.Targets
}

func (a *app) startLinting(ctx context.Context, flags *lintFlags) (*linting, error) {
	targets, err := flags.targets.parse()
	if err != nil {
		return nil, err
	}
	linter, err := startCompiling(ctx, a, &flags.solving, lint.New)()
	if err != nil {
		return nil, err
	}
	return &linting{a, flags, linter, targets}, a.checkLintNames(ctx, linter, flags.disabled)
}

func registerDisable(command *cobra.Command, names *[]string) {
	command.Flags().StringSliceVar(names, "disable", nil, "turn off the lints with these `NAMES`, separated by commas")
}

// checkLintNames refuses a name that would turn nothing off.
func (a *app) checkLintNames(ctx context.Context, linter *lint.Linter, names []string) error {
	err := linter.CheckNames(ctx, names)
	if unknown := new(lint.UnknownNameError); errors.As(err, &unknown) {
		return a.blameUnknownLint(unknown)
	}
	return err
}

func (l *linting) listKinds(ctx context.Context) error {
	if l.flags.format.name == formatSARIF {
		return usageError("--list has no SARIF form; choose text or json")
	}
	kinds, err := l.linter.Kinds(ctx)
	if err != nil {
		return err
	}
	return l.writeOutput(l.flags.output, func(out *bufio.Writer) error {
		if l.flags.format.name == formatJSON {
			return writeJSON(out, struct {
				Version int         `json:"version"`
				Lints   []lint.Kind `json:"lints"`
			}{jsonVersion, kinds})
		}
		rows := make([][]string, len(kinds))
		for i, kind := range kinds {
			rows[i] = []string{kind.Name, string(kind.Severity), kind.Summary}
		}
		writeColumns(out, "", "<<<", rows)
		return nil
	})
}

func (l *linting) options() lint.Options {
	options := placement.Options{Options: l.flags.solving.options(), Targets: l.targets}
	return lint.Options{Options: options, Disabled: l.flags.disabled}
}

func (l *linting) module(ctx context.Context, module *ir.Module) (*lint.Report, error) {
	return l.linter.Lint(ctx, module, l.options())
}

// diagnostics gives what --verify-diagnostics compares with a part's comments.
func (l *linting) diagnostics(ctx context.Context, module *ir.Module) (diag.List, error) {
	report, err := l.module(ctx, module)
	if err != nil {
		return nil, err
	}
	found := report.Diagnostics()
	for _, f := range report.Findings {
		found = append(found, f.Named())
	}
	return found, nil
}

func (l *linting) file(ctx context.Context, path string) error {
	dialects, err := l.loadDialects(l.flags.reading.specs)
	if err != nil {
		return err
	}
	file, err := l.openFile(path)
	if err != nil {
		return err
	}
	if dumps := file.Dumps(); len(dumps) > 1 && l.flags.reading.part == "" {
		return l.log(ctx, dialects, dumps)
	}
	return l.parts(ctx, dialects, file)
}

func (l *linting) parts(ctx context.Context, dialects *dialect.Registry, file asm.Part) error {
	parts, err := l.chooseParts(file, l.flags.reading)
	if err != nil {
		return err
	}
	modules, err := l.parseParts(ctx, dialects, parts, l.flags.reading)
	if err != nil {
		return err
	}
	reports, err := l.reports(ctx, parts, modules)
	if err != nil {
		return err
	}
	var status error
	for _, report := range reports {
		if report.Placement != nil {
			status = cmp.Or(l.reportFindings(report.Placement.Result), status)
		}
		status = cmp.Or(statusOf(report), status)
	}
	return cmp.Or(l.writeOutput(l.flags.output, func(out *bufio.Writer) error {
		switch l.flags.format.name {
		case formatJSON:
			return writeJSON(out, modulesJSON{Version: jsonVersion, Modules: reports})
		case formatSARIF:
			return writeSARIF(out, allFindings(reports))
		}
		writeReports(out, reports, l.colours(l.flags.output))
		return nil
	}), status)
}

type modulesJSON struct {
	Version int            `json:"version"`
	Modules []*lint.Report `json:"modules"`
	// Fixed has the reports on the text that --fix gives.
	Fixed []*lint.Report `json:"fixed,omitempty"`
}

// reports lints the modules of some parts. The findings have their fixes if the format can show them.
func (l *linting) reports(ctx context.Context, parts []asm.Part, modules []*ir.Module) ([]*lint.Report, error) {
	reports := make([]*lint.Report, len(modules))
	for i, module := range modules {
		report, err := l.module(ctx, module)
		if err == nil && l.flags.format.name != formatText {
			err = l.linter.SuggestFixes(ctx, parts[i], report, l.options())
		}
		if err != nil {
			return nil, err
		}
		reports[i] = report
	}
	return reports, nil
}

func allFindings(reports []*lint.Report) (all []lint.Finding) {
	for _, report := range reports {
		all = append(all, report.Findings...)
	}
	return all
}

// statusOf gives errReported if a report has a finding that is no note.
func statusOf(report *lint.Report) error {
	if len(report.Counts()) > 0 {
		return errReported
	}
	return nil
}

func writeSARIF(out *bufio.Writer, findings []lint.Finding) error {
	results := make([]sarif.Finding, len(findings))
	for i, f := range findings {
		results[i] = sarif.Finding{Rule: f.Name, Diagnostic: f.Located()}
	}
	return writeJSON(out, sarif.New(buildVersion(), results))
}
