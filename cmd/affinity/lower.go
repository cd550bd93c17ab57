package main

import (
	"bufio"
	"context"
	"path/filepath"
	"strings"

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
		Short: "Lower GPU kernels and functions to SPIR-V",
		Long: "Print one complete spirv.module, or with -o NAME.spv write its binary. A gpu.func kernel, or a\n" +
			"function with spirv.entry_point_abi, becomes an entry point; without one, public functions\n" +
			"are exported by name. The module's spirv.target_env says what the device has.\n\n" +
			"What cannot be lowered is an error. With --partial it stays, behind\n" +
			"unrealized_conversion_cast, and the reason is a remark.",
		Example: "  affinity lower kernel.mlir -o kernel.spv\n" +
			"  affinity lower model.mlir --partial\n" +
			"  affinity facts kernel.mlir --rule-set lower",
		Args: exactArgs("FILE"),
		RunE: func(command *cobra.Command, args []string) error {
			if flags.options.IndexBits != 32 && flags.options.IndexBits != 64 {
				return usageError("--index-bits is 32 or 64")
			}
			if flags.wantsBinary() && (flags.options.Partial || flags.reading.split || flags.printing != printFlags{}) {
				return usageError("a .spv file holds one whole module as a binary, so it takes no --partial, --split-input-file or flag of printing")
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
	command.Flags().StringVar(&flags.options.GPUModule, "gpu-module", "", "lower only the gpu.module of this `NAME`")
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
	return a.writeOutput(flags.output, func(out *bufio.Writer) error {
		if flags.wantsBinary() {
			return lower.WriteBinary(out, modules[0])
		}
		return printModules(ctx, out, modules, flags.printing)
	})
}

func (f *lowerFlags) wantsBinary() bool {
	return strings.EqualFold(filepath.Ext(f.output.path), ".spv")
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
		report, err := lowering.Lower(ctx, module, f.options)
		switch {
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
