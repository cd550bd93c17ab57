package main

import (
	"github.com/spf13/cobra"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/ir"
)

func (a *app) printCommand() *cobra.Command {
	var (
		reading  inputFlags
		printing printFlags
		output   outputFlag
		running  solveFlags
		expected bool
	)
	command := &cobra.Command{
		Use:   "print FILE",
		Short: "Parse MLIR and print it",
		Long: "Parse MLIR and print it, with aliases expanded, keys sorted and values under their\n" +
			"source names. The IR is not verified.",
		Example: "  affinity print model.mlir --generic\n  affinity print passes.log --part cse",
		Args:    exactArgs("FILE"),
		RunE: func(command *cobra.Command, args []string) error {
			ctx, end := a.beginSolving(command, &running)
			defer end()
			if expected {
				return a.checkExpectations(ctx, args[0], reading, func(*ir.Module) (diag.List, error) { return nil, nil })
			}
			modules, err := a.readModules(ctx, args[0], reading)
			if err != nil {
				return err
			}
			return a.writeModules(ctx, output, modules, printing)
		},
	}
	reading.register(command)
	printing.register(command)
	output.register(command)
	running.registerResources(command)
	registerVerifyDiagnostics(command, &expected)
	return command
}
