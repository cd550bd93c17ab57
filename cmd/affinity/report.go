package main

import (
	"bufio"
	"cmp"

	"github.com/spf13/cobra"

	"github.com/affinity/affinity/explorer"
	"github.com/affinity/affinity/rules/lint"
	"github.com/affinity/affinity/rules/placement"
)

func (a *app) reportCommand() *cobra.Command {
	var (
		reading  inputFlags
		solving  solveFlags
		targets  targetFlags
		output   outputFlag
		disabled []string
	)
	command := &cobra.Command{
		Use:   "report FILE -o PAGE.html",
		Short: "Write one page on which to explore a model's placement",
		Long: "Write one HTML file that needs no network: the source by device, the findings of lint,\n" +
			"the traffic between devices, and for each tensor why it is where it is.",
		Example: "  affinity report model.mlir -o model.html",
		Args:    exactArgs("FILE"),
		RunE: func(command *cobra.Command, args []string) error {
			devices, err := targets.parse()
			if err != nil {
				return err
			}
			if output.path == "-" && isTerminal(a.stdout) {
				return usageError("name the page to write with -o PAGE.html")
			}
			ctx, end := a.beginSolving(command, &solving)
			defer end()
			modules, linter, err := readAndCompile(ctx, a, args[0], reading, &solving, lint.New)
			if err != nil {
				return err
			}
			if len(modules) > 1 {
				return usageError("a page shows one module; pick one with --part N")
			}
			if err := a.checkLintNames(ctx, linter, disabled); err != nil {
				return err
			}
			options := placement.Options{Options: solving.options(), Targets: devices, Causes: true}
			linted, err := linter.Lint(ctx, modules[0], lint.Options{Options: options, Disabled: disabled})
			if err != nil {
				return err
			}
			return cmp.Or(
				a.writeOutput(output, func(out *bufio.Writer) error { return explorer.WriteReport(ctx, out, linted) }),
				a.reportFindings(linted.Placement.Result))
		},
	}
	reading.register(command)
	solving.register(command)
	targets.register(command)
	output.register(command)
	registerDisable(command, &disabled)
	return command
}
