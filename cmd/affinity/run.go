package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/internal/phase"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/solver"
	"github.com/affinity/affinity/solver/functorlib"
	"github.com/affinity/affinity/solver/runner"
)

// runFlags are those of run. The short ones mean what they do in Soufflé.
type runFlags struct {
	factDir, outputDir  string
	includeDirs, macros []string
	replaceInputs       bool
	noWarnings          bool
	functors            functorlib.Options
	souffle             souffleFlags
	launcher            launcherFlags
	solving             solveFlags
	onIR                runIRFlags
	proof               proofFlags
	prompt              promptFlag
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
			"With --why or --why-not, it explains one fact and writes no relations.\n" +
			"With -i, it gives a prompt to query, ask why, and add or retract facts.\n\n" +
			"It takes Soufflé's command lines: -o alone writes a script that runs the rules,\n" +
			"and the flags that only choose how Soufflé runs, such as -c and -m, are accepted.",
		Example: "  affinity run closure.dl -F facts -D results\n  affinity run closure.dl -D - --timeout 30s\n" +
			"  affinity run closure.dl --why 'path(1, 4)'\n  affinity run closure.dl -i\n" +
			"  affinity run checks.dl model.mlir\n  affinity run tag.dl model.mlir --emit-ir -o tagged.mlir",
		Args: func(command *cobra.Command, args []string) error {
			if flags.souffle.version {
				return nil
			}
			if len(args) > 0 && strings.HasSuffix(args[0], ".mlir") {
				return usageError("the rules come first: affinity run RULES.dl " + args[0])
			}
			if len(args) > 1 {
				return exactArgs("RULES.dl", "FILE.mlir")(command, args)
			}
			return exactArgs("RULES.dl")(command, args)
		},
		RunE: func(command *cobra.Command, args []string) error {
			if flags.souffle.version {
				return a.printSouffleVersion()
			}
			if err := flags.launcher.translate(&flags.onIR.output); err != nil {
				return err
			}
			flags.leaveFoldersToPragmas(command)
			if err := cmp.Or(flags.checkUse(command, len(args) > 1), flags.prompt.check(command, args)); err != nil {
				return err
			}
			a.warnOfReports(command, &flags)
			ctx, end := a.beginSolving(command, &flags.solving)
			flags.prompt.endSolving = sync.OnceFunc(end)
			defer flags.prompt.endSolving()
			if len(args) > 1 {
				return a.runOnIR(ctx, args[0], args[1], &flags)
			}
			return a.run(ctx, args[0], &flags)
		},
	}
	set := command.Flags()
	set.StringVarP(&flags.factDir, "fact-dir", "F", ".", "read fact files from `DIR`")
	set.StringVarP(&flags.outputDir, "output-dir", "D", ".", "write relations to `DIR`, or print them for -")
	set.StringArrayVarP(&flags.includeDirs, "include-dir", "I", nil, "also seek included files in `DIR`")
	set.StringArrayVarP(&flags.macros, "macro", "M", nil, "define macros, as in `'A=1 B'`")
	set.BoolVar(&flags.replaceInputs, "replace-inputs", false, "let a relation be written over a fact file that was read")
	set.BoolVarP(&flags.noWarnings, "no-warn", "w", false, "show no warnings about the rules")
	set.StringArrayVarP(&flags.functors.Dirs, "library-dir", "L", nil, "seek libraries of functors in `DIR`")
	set.StringArrayVarP(&flags.functors.Names, "libraries", "l", nil, "take functors from the library `NAME` (default: functors)")
	set.IntVar(&flags.functors.WordSize, "word-size", 0, "the `BITS` of a number in those libraries: 32 or 64")
	flags.souffle.register(command)
	flags.launcher.register(command)
	flags.solving.registerSolver(command)
	flags.onIR.register(command)
	set.Lookup("output").Usage = "write the IR, the proof, or else a script that runs the rules, to `PATH`"
	flags.format.register(command, formatText, formatJSON)
	set.Lookup("format").Usage = "the format of a proof"
	flags.proof.register(command, "emit-ir", "verify-diagnostics")
	flags.prompt.register(command)
	return command
}

// leaveFoldersToPragmas drops the defaults of -F and -D, so that a program's own come before them.
func (f *runFlags) leaveFoldersToPragmas(command *cobra.Command) {
	given := command.Flags().Changed
	if !given("fact-dir") {
		f.factDir = ""
	}
	if !given("output-dir") {
		f.outputDir = ""
	}
}

// checkUse refuses the flags that would have no effect.
func (f *runFlags) checkUse(command *cobra.Command, hasIR bool) error {
	if size := f.functors.WordSize; command.Flags().Changed("word-size") && size != 32 && size != 64 {
		return usageError("--word-size must be 32 or 64")
	}
	for _, folder := range f.includeDirs {
		if _, err := os.Stat(folder); err != nil && !f.launcher.running {
			return usageError("-I: there is no folder " + folder)
		}
	}
	if given := command.Flags().Changed; given("output-dir") && (given("why") || given("why-not")) && !f.launcher.running {
		return usageError("a proof writes no relations, so -D has no use; -o names the proof's file")
	}
	return cmp.Or(f.proof.check(command, "format"), f.onIR.checkUse(command, hasIR), f.souffle.check())
}

func (a *app) run(ctx context.Context, path string, flags *runFlags) error {
	sources, err := a.readRules(path, flags)
	if err != nil {
		return err
	}
	program, err := a.compileRules(ctx, sources, flags)
	switch {
	case err != nil, flags.souffle.onlyChecks():
		return err
	case flags.onIR.output.path != "-" && !flags.proof.asked:
		return a.writeLauncher(ctx, sources, program, flags)
	}
	return a.withFunctors(program, flags, func(options runner.Options) error {
		if flags.proof.asked {
			return a.explain(ctx, program, options, flags)
		}
		// Even a small file of facts may lead to many.
		paceCollector(leastRoom, slices.ContainsFunc(program.Relations(), func(r *solver.Relation) bool { return r.Input }))
		if flags.prompt.wanted {
			return a.promptOnFiles(ctx, program, options, flags)
		}
		_, err := runner.Run(ctx, program, options)
		return err
	})
}

// readRules reads a rule file, and adds the pragmas of the command line.
func (a *app) readRules(path string, flags *runFlags) ([]solver.Source, error) {
	sources, err := a.readSources([]string{path})
	if err != nil {
		return nil, err
	}
	if flags.launcher.running {
		sources[0].Text = withoutLauncherHeader(sources[0].Text)
	}
	if pragmas := flags.souffle.pragmaText(); pragmas != "" {
		sources = append(sources, solver.Source{Name: "<command line>", Text: pragmas})
	}
	return sources, nil
}

// withFunctors calls work while the libraries of the program's functors are loaded.
func (a *app) withFunctors(program *solver.Program, flags *runFlags, work func(runner.Options) error) error {
	if len(program.Functors()) == 0 && (len(flags.functors.Names) > 0 || flags.functors.WordSize != 0) && !flags.noWarnings {
		// Soufflé accepts this, and a project's script may give the same flags to all its programs.
		a.say("affinity: warning: the rules declare no functor, so -l and --word-size have no effect\n")
	}
	flags.functors.Warn = a.reportDoubt
	libraries, err := functorlib.Load(program, flags.functors)
	if err != nil {
		return err
	}
	for _, path := range libraries.Paths {
		a.outputs.Protect(path)
	}
	options := runner.Options{
		FactDir: flags.factDir, OutputDir: flags.outputDir, SolveOptions: flags.solving.options().SolveOptions,
		Stdin: a.stdin, Stdout: a.stdout, Warn: a.reportDoubt, Batch: &a.outputs, MaxProofs: int(flags.proof.maxProofs),
	}
	options.ReplaceInputs = flags.replaceInputs
	options.Functions = libraries.Functions
	return cmp.Or(work(options), libraries.Close())
}

// reportDoubt shows a warning that need not have a place.
func (a *app) reportDoubt(warning error) {
	if diag.Of(warning) == nil {
		warning = fmt.Errorf("warning: %w", warning)
	}
	a.reportError(warning)
}

func (a *app) compileRules(ctx context.Context, sources []solver.Source, flags *runFlags) (*solver.Program, error) {
	defer phase.Start(ctx, "compile")()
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
	a.report(slices.DeleteFunc(program.Warnings(), flags.souffle.silences)...)
	if !flags.proof.asked && !flags.prompt.wanted && !hasResults(program) {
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

// hasResults says whether a program writes, counts or reports anything.
func hasResults(program *solver.Program) bool {
	return slices.ContainsFunc(program.Relations(), func(relation *solver.Relation) bool {
		return relation.Prelude && relation.Derived ||
			slices.ContainsFunc(relation.Directives, func(directive solver.Directive) bool { return directive.Kind != "input" })
	})
}
