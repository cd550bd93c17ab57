package main

import (
	"bufio"
	"context"

	"github.com/spf13/cobra"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/rules/lower"
)

type lowerFlags struct {
	reading           inputFlags
	solving           solveFlags
	printing          printFlags
	output            outputFlag
	options           lower.Options
	verifyDiagnostics bool
}

func (a *app) lowerCommand() *cobra.Command {
	var flags lowerFlags
	command := &cobra.Command{
		Use:   "lower FILE",
		Short: "Lower functions, scf, arith and buffers to SPIR-V",
		Long: "Print one complete spirv.module. A function with spirv.entry_point_abi becomes a compute\n" +
			"shader for Vulkan; without one, public functions are exported by name.\n\n" +
			"What cannot be lowered is an error. With --partial it stays, behind\n" +
			"unrealized_conversion_cast, and the reason is a remark.",
		Example: "  affinity lower kernel.mlir | mlir-translate --no-implicit-module --serialize-spirv -o kernel.spv\n" +
			"  affinity lower model.mlir --partial\n" +
			"  affinity facts kernel.mlir --rule-set lower",
		Args: exactArgs("FILE"),
		RunE: func(command *cobra.Command, args []string) error {
			if flags.options.IndexBits != 32 && flags.options.IndexBits != 64 {
				return usageError("--index-bits is 32 or 64")
			}
			ctx, end := a.beginSolving(command, &flags.solving)
			defer end()
			if flags.verifyDiagnostics {
				return a.checkLowering(ctx, args[0], &flags)
			}
			return a.lower(ctx, args[0], &flags)
		},
	}
	flags.reading.register(command)
	flags.solving.register(command)
	flags.printing.register(command)
	flags.output.register(command)
	command.Flags().BoolVar(&flags.options.Partial, "partial", false, "lower what can be, and leave the rest untouched")
	command.Flags().IntVar(&flags.options.IndexBits, "index-bits", 32, "make index an integer of `N` bits: 32 or 64")
	registerVerifyDiagnostics(command, &flags.verifyDiagnostics)
	return command
}

func (a *app) lower(ctx context.Context, path string, flags *lowerFlags) error {
	modules, lowering, err := readAndCompile(ctx, a, path, flags.reading, &flags.solving, lower.New)
	if err != nil {
		return err
	}
	findings, err := flags.lowerAll(ctx, lowering, modules...)
	if err != nil {
		return err
	}
	a.report(findings...)
	if findings.Err() != nil {
		return errReported
	}
	return a.writeOutput(flags.output, func(out *bufio.Writer) error { return printModules(ctx, out, modules, flags.printing) })
}

func (a *app) checkLowering(ctx context.Context, path string, flags *lowerFlags) error {
	lowering, err := startCompiling(ctx, a, &flags.solving, lower.New)()
	if err != nil {
		return err
	}
	return a.checkExpectations(ctx, path, flags.reading, func(module *ir.Module) (diag.List, error) { return flags.lowerAll(ctx, lowering, module) })
}

// lowerAll lowers each module that it can, and gives the errors and remarks of all.
func (f *lowerFlags) lowerAll(ctx context.Context, lowering *lower.Lowerer, modules ...*ir.Module) (findings diag.List, _ error) {
	f.options.Options = f.solving.options()
	for _, module := range modules {
		switch report, err := lowering.Lower(ctx, module, f.options); {
		case err == nil:
			findings = append(findings, report.Diagnostics...)
		case diag.Of(err) != nil:
			findings = append(findings, diag.Of(err)...)
		default:
			return nil, err
		}
	}
	return findings, nil
}
