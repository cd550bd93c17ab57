package main

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/affinity/affinity/facts/factfile"
	"github.com/affinity/affinity/internal/phase"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/solver"
)

// runFlags are those of run. The short ones mean what they do in Soufflé.
type runFlags struct {
	factDir, outputDir  string
	includeDirs, macros []string
	noWarnings          bool
	solving             solveFlags
	onIR                runIRFlags
	proof               proofFlags
	format              formatFlag
}

func (a *app) runCommand() *cobra.Command {
	var flags runFlags
	command := &cobra.Command{
		Use:   "run RULES.dl [FILE.mlir]",
		Short: "Solve your own rules",
		Long: "Solve the rules of a Datalog file, written in Soufflé's language.\n\n" +
			"Each .input relation is read from NAME.facts, and each .output relation is\n" +
			"written to NAME.csv. If anything fails, no file is changed.\n\n" +
			"With an MLIR file, the rules can also read its facts (see 'affinity facts --list'),\n" +
			"include the shipped rules, report diagnostics and set attributes.\n\n" +
			"With --why or --why-not, it explains one fact and writes no relations.",
		Example: "  affinity run closure.dl -F facts -D results\n  affinity run closure.dl -D - --timeout 30s\n" +
			"  affinity run closure.dl --why 'path(1, 4)'\n" +
			"  affinity run checks.dl model.mlir\n  affinity run tag.dl model.mlir --emit-ir -o tagged.mlir",
		Args: func(command *cobra.Command, args []string) error {
			if len(args) > 0 && strings.HasSuffix(args[0], ".mlir") {
				return usageError("the rules come first: affinity run RULES.dl " + args[0])
			}
			if len(args) > 1 {
				return exactArgs("RULES.dl", "FILE.mlir")(command, args)
			}
			return exactArgs("RULES.dl")(command, args)
		},
		RunE: func(command *cobra.Command, args []string) error {
			if err := flags.proof.check(command, "format"); err != nil {
				return err
			}
			ctx, end := a.beginSolving(command, &flags.solving)
			defer end()
			if len(args) > 1 {
				return a.runOnIR(ctx, args[0], args[1], &flags)
			}
			if flags.onIR.emit || flags.onIR.verifyDiagnostics {
				return usageError("--emit-ir and --verify-diagnostics need a FILE.mlir")
			}
			return a.run(ctx, args[0], &flags)
		},
	}
	set := command.Flags()
	set.StringVarP(&flags.factDir, "fact-dir", "F", ".", "read fact files from `DIR`")
	set.StringVarP(&flags.outputDir, "output-dir", "D", ".", "write relations to `DIR`, or print them for -")
	set.StringArrayVarP(&flags.includeDirs, "include-dir", "I", nil, "also seek included files in `DIR`")
	set.StringArrayVarP(&flags.macros, "macro", "M", nil, "define macros, as in `'A=1 B'`")
	set.BoolVarP(&flags.noWarnings, "no-warn", "w", false, "show no warnings about the rules")
	flags.solving.registerSolver(command)
	flags.onIR.register(command)
	flags.format.register(command, formatText, formatJSON)
	set.Lookup("format").Usage = "the format of a proof"
	flags.proof.register(command, "emit-ir", "verify-diagnostics")
	return command
}

func (a *app) run(ctx context.Context, path string, flags *runFlags) error {
	program, err := a.compileRules(ctx, path, flags)
	if err != nil {
		return err
	}
	if flags.proof.asked {
		return a.explain(ctx, program, flags)
	}
	db := program.NewDatabase()
	files, err := directedFiles(program, db, flags)
	if err != nil {
		return err
	}
	// Even a small file of facts may lead to many.
	paceCollector(leastRoom, len(files.inputs) > 0)
	fileOptions := a.fileOptions(flags)
	if err := timed(ctx, "read", func() error { return factfile.Read(ctx, db, files.inputs, fileOptions) }); err != nil {
		return err
	}
	if err := timed(ctx, "solve", func() error { return program.Solve(ctx, db, a.solveOptions(files.wanted, flags)) }); err != nil {
		return err
	}
	return timed(ctx, "write", func() error { return factfile.Write(ctx, db, files.outputs, fileOptions) })
}

func (a *app) fileOptions(flags *runFlags) factfile.Options {
	return factfile.Options{Stdin: a.stdin, Warn: a.reportError, Stdout: a.stdout, Threads: flags.solving.threads, Batch: &a.outputs}
}

func timed(ctx context.Context, name string, work func() error) error {
	defer phase.Start(ctx, name)()
	return work()
}

func (a *app) compileRules(ctx context.Context, path string, flags *runFlags) (*solver.Program, error) {
	defer phase.Start(ctx, "compile")()
	sources, err := a.readSources([]string{path})
	if err != nil {
		return nil, err
	}
	program, err := solver.Compile(ctx, sources, flags.compileOptions())
	if err != nil {
		if _, onIR := rules.Compile(ctx, sources, flags.compileOptions()); onIR == nil {
			a.reportError(err)
			a.say("affinity: these rules are right if they are about MLIR; name a FILE.mlir after them\n")
			return nil, errReported
		}
		return nil, err
	}
	a.reportWarnings(program, flags)
	return program, nil
}

func (a *app) reportWarnings(program *solver.Program, flags *runFlags) {
	if flags.noWarnings {
		return
	}
	a.report(program.Warnings()...)
	if !flags.proof.asked && !hasResults(program) {
		a.say("affinity: these rules give no result, so none is solved; name a relation with .output or .printsize\n")
	}
}

func (f *runFlags) compileOptions() solver.Options {
	options := solver.Options{IncludeDirs: append(f.includeDirs, "."), Macros: map[string]string{}}
	for definition := range strings.FieldsSeq(strings.Join(f.macros, " ")) {
		name, value, hasValue := strings.Cut(definition, "=")
		if !hasValue {
			value = "1"
		}
		options.Macros[name] = value
	}
	return options
}

func (a *app) solveOptions(wanted []string, flags *runFlags) solver.SolveOptions {
	options := flags.solving.options().SolveOptions
	options.Wanted = wanted
	return options
}
