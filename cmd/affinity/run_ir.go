package main

import (
	"cmp"
	"context"
	"slices"

	"github.com/spf13/cobra"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/facts/factfile"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/solver"
)

// runIRFlags are the flags of run that are about its MLIR file.
type runIRFlags struct {
	reading           inputFlags
	printing          printFlags
	output            outputFlag
	emit              bool
	verifyDiagnostics bool
}

func (f *runIRFlags) register(command *cobra.Command) {
	f.reading.register(command)
	f.printing.register(command)
	f.output.register(command)
	command.Flags().BoolVar(&f.emit, "emit-ir", false, "print the IR with the attributes that the rules set")
	registerVerifyDiagnostics(command, &f.verifyDiagnostics)
	command.MarkFlagsMutuallyExclusive("emit-ir", "verify-diagnostics")
}

func (a *app) runOnIR(ctx context.Context, rulesPath, irPath string, flags *runFlags) error {
	if flags.onIR.output.path != "-" && !flags.onIR.emit && !flags.proof.asked {
		return usageError("-o is where --emit-ir writes; relations go to -D DIR")
	}
	sources, err := a.readSources([]string{rulesPath})
	if err != nil {
		return err
	}
	set, err := rules.Compile(ctx, sources, flags.compileOptions())
	if err != nil {
		return err
	}
	a.reportWarnings(set.Program(), flags)
	if flags.proof.asked {
		return a.explainOnIR(ctx, set, irPath, flags)
	}
	if flags.onIR.verifyDiagnostics {
		return a.checkExpectations(ctx, irPath, flags.onIR.reading, func(module *ir.Module) (diag.List, error) {
			result, err := a.runOnModule(ctx, set, module, flags)
			if err != nil {
				return nil, err
			}
			return result.Diagnostics(), nil
		})
	}
	modules, err := a.readModules(ctx, irPath, flags.onIR.reading)
	if err != nil {
		return err
	}
	isWritten := func(relation *solver.Relation) bool { return relation.Output }
	if len(modules) > 1 && flags.outputDir != "-" && slices.ContainsFunc(set.Program().Relations(), isWritten) {
		return usageError("each part of the input would replace the last one's relations; print them with -D -, or pick one with --part N")
	}
	var findings error
	for _, module := range modules {
		result, err := a.runOnModule(ctx, set, module, flags)
		if err != nil {
			return err
		}
		findings = cmp.Or(a.reportFindings(result), findings)
	}
	if !flags.onIR.emit || findings != nil {
		return cmp.Or(a.outputs.Commit(), findings)
	}
	return a.writeModules(ctx, flags.onIR.output, modules, flags.onIR.printing)
}

func (a *app) runOnModule(ctx context.Context, set *rules.Set, module *ir.Module, flags *runFlags) (*rules.Result, error) {
	db := set.Program().NewDatabase()
	files, err := directedFiles(set.Program(), db, flags)
	if err != nil {
		return nil, err
	}
	fileOptions := a.fileOptions(flags)
	if err := timed(ctx, "read", func() error { return factfile.Read(ctx, db, files.inputs, fileOptions) }); err != nil {
		return nil, err
	}
	result, err := set.Run(ctx, module, rules.Options{SolveOptions: a.solveOptions(files.wanted, flags), Facts: db})
	if err != nil {
		return nil, err
	}
	if flags.onIR.emit {
		if err := result.SetAttributes(); err != nil {
			return nil, err
		}
	}
	fileOptions.Names = result.Name
	return result, timed(ctx, "write", func() error { return factfile.Write(ctx, db, files.outputs, fileOptions) })
}
