package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/rules/rewrite"
	"github.com/affinity/affinity/solver"
)

type rewriteFlags struct {
	reading                 inputFlags
	solving                 solveFlags
	proof                   proofFlags
	output                  outputFlag
	diff, fixpoint, explain bool
	maxRounds               int
}

func (a *app) rewriteCommand() *cobra.Command {
	var flags rewriteFlags
	command := &cobra.Command{
		Use:   "rewrite RULES.dl FILE",
		Short: "Apply the edits that rules derive, and keep the rest of the text",
		Long: "Print FILE with the edits that the rules derive. Only the lines that change differ.\n" +
			"If edits conflict or leave the module invalid, nothing is written.\n\n" +
			"In place of RULES.dl, name a shipped rewrite: " + strings.Join(rewrite.Names(), ", ") + ".",
		Example: "  affinity rewrite dead-code model.mlir --diff\n" +
			"  affinity rewrite mine.dl model.mlir --fixpoint -o model.mlir\n" +
			"  affinity rewrite dead-code model.mlir --why 'erase(%x)'",
		Args: exactArgs("RULES.dl", "FILE"),
		RunE: func(command *cobra.Command, args []string) error {
			if err := cmp.Or(flags.proof.check(command), flags.checkRounds(command)); err != nil {
				return err
			}
			ctx, end := a.beginSolving(command, &flags.solving)
			defer end()
			source, err := a.readRewrite(args[0])
			if err != nil {
				return err
			}
			if flags.proof.asked {
				return a.explainEdit(ctx, source, args[1], &flags)
			}
			return a.rewrite(ctx, source, args[1], &flags)
		},
	}
	flags.reading.register(command)
	flags.solving.registerSolver(command)
	flags.output.register(command)
	set := command.Flags()
	set.BoolVar(&flags.diff, "diff", false, "print a unified diff in place of the whole text")
	set.BoolVar(&flags.fixpoint, "fixpoint", false, "repeat the rules until they change nothing")
	set.IntVar(&flags.maxRounds, "max-rounds", 20, "with --fixpoint, fail if more than `N` rounds change something")
	set.BoolVar(&flags.explain, "explain", false, "report each edit and the rule that derives it")
	flags.proof.register(command, "diff", "fixpoint", "explain")
	return command
}

func (f *rewriteFlags) checkRounds(command *cobra.Command) error {
	switch {
	case command.Flags().Changed("max-rounds") && !f.fixpoint:
		return usageError("--max-rounds needs --fixpoint")
	case f.maxRounds < 1:
		return usageError("--max-rounds must be at least 1")
	default:
		return nil
	}
}

// readRewrite gives the rules of a file or, if there is no such file, those of a shipped rewrite.
func (a *app) readRewrite(name string) (solver.Source, error) {
	info, err := os.Stat(name)
	isFile := name == "-" || !errors.Is(err, fs.ErrNotExist) && (err != nil || !info.IsDir())
	switch {
	case !isFile && slices.Contains(rewrite.Names(), name):
		return rewrite.Shipped(name), nil
	case !isFile && !strings.ContainsAny(name, "./"):
		return solver.Source{}, usageError("'" + name + "' is neither a file nor a shipped rewrite: " + strings.Join(rewrite.Names(), ", "))
	}
	sources, err := a.readSources([]string{name})
	if err != nil {
		return solver.Source{}, err
	}
	return sources[0], nil
}

func (a *app) compileRewrite(ctx context.Context, source solver.Source) (*rewrite.Rewriter, error) {
	rewriter, err := rewrite.New(ctx, source)
	if err != nil {
		return nil, err
	}
	a.report(rewriter.Warnings()...)
	a.protectIncludes(rewriter.Set().Program())
	return rewriter, checkNoInputs(rewriter.Set().Program())
}

// checkNoInputs refuses rules that would miss the facts of their files. An .output may stay, for the sake of an analysis that is also run alone.
func checkNoInputs(program *solver.Program) error {
	for _, relation := range program.Relations() {
		for _, directive := range relation.Directives {
			if directive.Kind == "input" {
				return &diag.Diagnostic{
					Position: directive.Position, Severity: diag.Error, Message: "rewrite reads no fact file for '" + relation.Name + "'",
					Hint: "write the facts in the rule file, or in one that it includes",
				}
			}
		}
	}
	return nil
}

func (a *app) rewrite(ctx context.Context, source solver.Source, path string, flags *rewriteFlags) error {
	a.rewriting = true
	var rewriter *rewrite.Rewriter
	var compileErr error
	var compiling sync.WaitGroup
	compiling.Go(func() { rewriter, compileErr = a.compileRewrite(ctx, source) })
	parts, modules, err := a.readToRewrite(ctx, path, flags.reading)
	compiling.Wait()
	if err := cmp.Or(compileErr, err); err != nil {
		return err
	}
	options := rewrite.Options{SolveOptions: flags.solving.options().SolveOptions, Dialects: modules[0].Dialects, Explain: flags.explain}
	if flags.fixpoint {
		options.MaxRounds = flags.maxRounds
	}
	var edits []diag.Edit
	var last *rewrite.Result
	for i, part := range parts {
		options.Parsed = modules[i]
		if last, err = rewriter.Rewrite(ctx, part, options); err != nil {
			return err
		}
		a.report(last.Diagnostics...)
		edits = append(edits, last.Edits...)
	}
	var text string
	switch {
	case flags.diff:
		text, err = rewrite.Diff(edits)
	case len(parts) == 1:
		a.allowRewriting(modules[0])
		text = last.Text
	default:
		a.allowRewriting(modules[0])
		text, err = parts[0].Source.Apply(edits)
	}
	if err != nil {
		return err
	}
	return a.writeText(flags.output, text)
}

func (a *app) writeText(to outputFlag, text string) error {
	return a.writeOutput(to, func(out *bufio.Writer) error {
		_, err := out.WriteString(text)
		return err
	})
}

func (a *app) readToRewrite(ctx context.Context, path string, flags inputFlags) ([]asm.Part, []*ir.Module, error) {
	dialects, err := a.loadDialects(flags.specs)
	if err != nil {
		return nil, nil, err
	}
	parts, err := a.readParts(path, flags)
	if err != nil {
		return nil, nil, err
	}
	modules, err := a.parseParts(ctx, dialects, parts, flags)
	return parts, modules, err
}

func (a *app) explainEdit(ctx context.Context, source solver.Source, path string, flags *rewriteFlags) error {
	rewriter, err := a.compileRewrite(ctx, source)
	if err != nil {
		return err
	}
	question, err := rewriter.Set().Program().Ask(flags.proof.fact())
	if err != nil {
		return err
	}
	module, err := a.readModuleToExplain(ctx, path, flags.reading)
	if err != nil {
		return err
	}
	options := rules.ExplainOptions{Options: flags.solving.options(), MaxProofs: int(flags.proof.maxProofs)}
	answer, err := rewriter.Set().Explain(ctx, module, question, options)
	if err != nil {
		return err
	}
	return a.showAnswer(ctx, answer, &flags.proof, formatFlag{}, flags.output)
}
