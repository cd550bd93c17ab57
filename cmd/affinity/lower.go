package main

import (
	"bufio"

	"github.com/spf13/cobra"

	"github.com/affinity/affinity/internal/diag"
	"github.com/affinity/affinity/rules/lower"
)

func (a *app) lowerCommand() *cobra.Command {
	var (
		reading  inputFlags
		solving  solveFlags
		printing printFlags
		output   outputFlag
		options  lower.Options
	)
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
			if options.IndexBits != 32 && options.IndexBits != 64 {
				return usageError("--index-bits is 32 or 64")
			}
			ctx, end := a.beginSolving(command, &solving)
			defer end()
			in, lowering, err := readAndCompile(ctx, a, args[0], reading, &solving, lower.New)
			if err != nil {
				return err
			}
			options.Run = solving.options(in)
			var problems diag.List
			for _, module := range in.modules {
				remarks, err := lowering.Lower(ctx, module, options)
				if err != nil && diag.Of(err) == nil {
					return err
				}
				a.report(remarks...)
				problems = append(problems, diag.Of(err)...)
			}
			if len(problems) > 0 {
				return problems
			}
			return a.writeOutput(output, func(out *bufio.Writer) error { return printModules(ctx, out, in, printing) })
		},
	}
	reading.register(command)
	solving.register(command)
	printing.register(command)
	output.register(command)
	command.Flags().BoolVar(&options.Partial, "partial", false, "lower what can be, and leave the rest untouched")
	command.Flags().IntVar(&options.IndexBits, "index-bits", 32, "make index an integer of `N` bits: 32 or 64")
	return command
}
