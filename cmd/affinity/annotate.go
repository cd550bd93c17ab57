package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/rules/affinity"
)

func (a *app) annotateCommand() *cobra.Command {
	var (
		reading  inputFlags
		solving  solveFlags
		printing printFlags
		output   outputFlag
	)
	command := &cobra.Command{
		Use:   "annotate FILE",
		Short: "Print the IR with IREE's stream.affinities attributes, or Shardy's sdy.sharding",
		Long: "Print the IR with the devices of each op, operand and result, in the attributes\n" +
			"that iree-opt --iree-stream-annotate-affinities sets. A model with a mesh gets the shardings\n" +
			"that Shardy's propagation gives.",
		Example: "  affinity annotate model.mlir -o annotated.mlir",
		Args:    exactArgs("FILE"),
		RunE: func(command *cobra.Command, args []string) error {
			ctx, end := a.beginSolving(command, &solving)
			defer end()
			modules, analysis, err := readAndCompile(ctx, a, args[0], reading, &solving, affinity.New)
			if err != nil {
				return err
			}
			annotating := a.newAnnotating(ctx, analysis, &solving)
			var findings error
			for _, module := range modules {
				result, err := annotating.annotate(ctx, module)
				if err != nil {
					return err
				}
				findings = cmp.Or(a.reportFindings(result), findings)
				if printing.generic {
					groupResults(module)
				}
			}
			return cmp.Or(a.writeModules(ctx, output, modules, printing), findings)
		},
	}
	reading.register(command)
	solving.register(command)
	printing.register(command)
	output.register(command)
	return command
}

// groupResults gives each op's results one name, as in %x:2. That is how iree-opt prints the generic
// form, so that what reads its annotations line by line reads these too.
func groupResults(module *ir.Module) {
	for op := range module.Walk() {
		results := op.Results()
		if len(results) < 2 || op.Inexact() {
			continue
		}
		label, _ := results[0].Label()
		for i, result := range results {
			result.SetLabel(label, i)
		}
	}
}
