package main

import (
	"cmp"
	"context"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/solver"
	"github.com/affinity/affinity/solver/runner"
)

// runIRFlags are the flags of run that are about its MLIR file.
type runIRFlags struct {
	reading           inputFlags
	printing          printFlags
	output            outputFlag
	emit              bool
	verifyDiagnostics bool
	// needIR and needEmit name the flags that mean nothing without a file, and without --emit-ir.
	needIR, needEmit []string
}

func (f *runIRFlags) register(command *cobra.Command) {
	f.needIR = flagsAdded(command, func() {
		f.reading.register(command)
		f.needEmit = flagsAdded(command, func() { f.printing.register(command) })
		command.Flags().BoolVar(&f.emit, "emit-ir", false, "print the IR with the attributes that the rules set")
		registerVerifyDiagnostics(command, &f.verifyDiagnostics)
	})
	f.output.register(command)
	command.MarkFlagsMutuallyExclusive("emit-ir", "verify-diagnostics")
}

// flagsAdded names the flags that register adds to a command.
func flagsAdded(command *cobra.Command, register func()) []string {
	names := func() (all []string) {
		command.Flags().VisitAll(func(flag *pflag.Flag) { all = append(all, flag.Name) })
		return all
	}
	before := names()
	register()
	return slices.DeleteFunc(names(), func(name string) bool { return slices.Contains(before, name) })
}

func (f *runIRFlags) checkUse(command *cobra.Command, hasIR bool) error {
	given := command.Flags().Changed
	if i := slices.IndexFunc(f.needIR, given); i >= 0 && !hasIR {
		return usageError("--" + f.needIR[i] + " needs a FILE.mlir")
	}
	if i := slices.IndexFunc(f.needEmit, given); i >= 0 && !f.emit {
		return usageError("--" + f.needEmit[i] + " needs --emit-ir")
	}
	return nil
}

func (a *app) runOnIR(ctx context.Context, rulesPath, irPath string, flags *runFlags) error {
	if flags.onIR.output.path != "-" && !flags.onIR.emit && !flags.proof.asked {
		return usageError("-o is where --emit-ir writes; relations go to -D DIR")
	}
	sources, err := a.readRules(rulesPath, flags)
	if err != nil {
		return err
	}
	set, err := rules.Compile(ctx, sources, flags.compileOptions())
	if err != nil {
		return err
	}
	a.reportWarnings(set.Program(), flags)
	if flags.souffle.onlyChecks() {
		return nil
	}
	return a.withFunctors(set.Program(), flags, func(options runner.Options) error {
		if flags.proof.asked {
			return a.explainOnIR(ctx, set, irPath, options, flags)
		}
		if flags.prompt.wanted {
			return a.promptOnIR(ctx, set, irPath, options, flags)
		}
		return a.runOnModules(ctx, set, irPath, options, flags)
	})
}

func (a *app) runOnModules(ctx context.Context, set *rules.Set, irPath string, options runner.Options, flags *runFlags) error {
	if flags.onIR.verifyDiagnostics {
		return a.checkExpectations(ctx, irPath, flags.onIR.reading, func(module *ir.Module) (diag.List, error) {
			result, err := runOnModule(ctx, set, module, options, flags.onIR.emit)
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
		result, err := runOnModule(ctx, set, module, options, flags.onIR.emit)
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

func runOnModule(ctx context.Context, set *rules.Set, module *ir.Module, options runner.Options, setAttributes bool) (*rules.Result, error) {
	files, err := runner.Open(set.Program(), options)
	if err != nil {
		return nil, err
	}
	options.Wanted = files.Wanted()
	if err := files.Read(ctx, options.Wanted); err != nil {
		return nil, err
	}
	result, err := set.Run(ctx, module, rules.Options{SolveOptions: options.SolveOptions, Facts: files.Facts})
	if err != nil {
		return nil, err
	}
	if setAttributes {
		if err := result.SetAttributes(); err != nil {
			return nil, err
		}
	}
	return result, files.Write(ctx, result.Name)
}
