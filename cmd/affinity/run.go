package main

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/facts/factfile"
	"github.com/affinity/affinity/internal/diag"
	"github.com/affinity/affinity/internal/phase"
	"github.com/affinity/affinity/solver"
)

// runFlags are those of run. The short ones mean what they do in Soufflé.
type runFlags struct {
	factDir, outputDir  string
	includeDirs, macros []string
	noWarnings          bool
	explainPlan         bool
	limits              limitFlags
	solving             solveFlags
}

func (a *app) runCommand() *cobra.Command {
	var flags runFlags
	command := &cobra.Command{
		Use:   "run RULES.dl",
		Short: "Solve your own rules",
		Long: "Solve the rules of a Datalog file, written in Soufflé's language.\n\n" +
			"Each .input relation is read from NAME.facts, and each .output relation is\n" +
			"written to NAME.csv. If anything fails, no file is changed.",
		Example: "  affinity run closure.dl -F facts -D results\n  affinity run closure.dl -D - --timeout 30s",
		Args:    exactArgs("RULES.dl"),
		RunE: func(command *cobra.Command, args []string) error {
			ctx, release := flags.limits.apply(flags.solving.stats.watch(command.Context()))
			defer release()
			defer a.reportStats(&flags.solving)
			return a.run(ctx, args[0], &flags)
		},
	}
	set := command.Flags()
	set.StringVarP(&flags.factDir, "fact-dir", "F", ".", "read fact files from `DIR`")
	set.StringVarP(&flags.outputDir, "output-dir", "D", ".", "write relations to `DIR`, or print them for -")
	set.StringArrayVarP(&flags.includeDirs, "include-dir", "I", nil, "also seek included files in `DIR`")
	set.StringArrayVarP(&flags.macros, "macro", "M", nil, "define macros, as in `'A=1 B'`")
	set.BoolVarP(&flags.noWarnings, "no-warn", "w", false, "show no warnings about the rules")
	set.BoolVar(&flags.explainPlan, "explain-plan", false, "show the plan of each rule, on standard error")
	set.VarP((*jobCount)(&flags.solving.threads), "jobs", "j", "use at most `N` threads (default: all cores)")
	flags.solving.stats.register(command)
	flags.limits.register(command)
	return command
}

func (a *app) run(ctx context.Context, path string, flags *runFlags) error {
	program, err := a.compileRules(ctx, path, flags)
	if err != nil {
		return err
	}
	db := program.NewDatabase()
	files, err := directedFiles(program, db, flags)
	if err != nil {
		return err
	}
	fileOptions := factfile.Options{Stdin: a.stdin, Stdout: a.stdout, Threads: flags.solving.threads}
	if err := timed(ctx, "read", func() error { return factfile.Read(ctx, db, files.inputs, fileOptions) }); err != nil {
		return err
	}
	if err := timed(ctx, "solve", func() error {
		progress := a.startProgress()
		defer progress.stop()
		return program.Solve(ctx, db, a.solveOptions(files.wanted, flags, progress))
	}); err != nil {
		return err
	}
	return timed(ctx, "write", func() error { return factfile.Write(ctx, db, files.outputs, fileOptions) })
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
	if err == nil && !flags.noWarnings {
		a.report(program.Warnings()...)
	}
	return program, err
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

func (a *app) solveOptions(wanted []string, flags *runFlags, progress *progressLine) solver.SolveOptions {
	options := flags.solving.options(input{}).SolveOptions
	options.Wanted, options.MaxFacts = wanted, int64(flags.limits.maxFacts)
	if flags.explainPlan {
		options.Plan = a.stderr
	} else if progress != nil {
		options.Progress = progress.update
	}
	return options
}

// programFiles is what a program's directives ask for.
type programFiles struct {
	inputs, outputs []*factfile.File
	// wanted names the relations of outputs.
	wanted []string
}

// directedFiles checks every directive. Inputs that no output depends on are left out.
func directedFiles(program *solver.Program, db *facts.Database, flags *runFlags) (programFiles, error) {
	files := programFiles{wanted: []string{}}
	inputs := map[*solver.Relation][]*factfile.File{}
	for _, relation := range program.Relations() {
		rows := db.Relation(relation.Name)
		for _, directive := range relation.Directives {
			file, err := factfile.Size(rows), error(nil)
			switch directive.Kind {
			case "input":
				file, err = factfile.Input(rows, flags.factDir, directive.Parameters)
				inputs[relation] = append(inputs[relation], file)
			case "output":
				file, err = factfile.Output(rows, flags.outputDir, directive.Parameters)
				fallthrough
			case "printsize":
				files.outputs, files.wanted = append(files.outputs, file), append(files.wanted, relation.Name)
			}
			if err != nil {
				return files, &diag.Diagnostic{Position: directive.Position, Severity: diag.Error, Message: err.Error()}
			}
		}
	}
	needs, err := program.Needs(files.wanted)
	for _, relation := range needs {
		files.inputs = append(files.inputs, inputs[relation]...)
	}
	return files, err
}
