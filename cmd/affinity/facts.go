package main

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/facts/factfile"
	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/solver"
)

const defaultRuleSet = "affinity"

type factsFlags struct {
	reading   inputFlags
	solving   solveFlags
	format    formatFlag
	output    outputFlag
	relations []string
	ruleSet   string
	outputDir string
	list      bool
	internal  bool
	proof     proofFlags
}

func (a *app) factsCommand() *cobra.Command {
	var flags factsFlags
	command := &cobra.Command{
		Use:   "facts FILE",
		Short: "Show the facts of a module, extracted and derived",
		Long: "Show the facts that are extracted from a module, and those that a shipped rule\n" +
			"set derives from them, with source names and lines in place of ids.",
		Example: "  affinity facts --list\n  affinity facts model.mlir --relation flow --relation affinity\n  affinity facts model.mlir -D facts\n" +
			"  affinity facts model.mlir --why 'affinity(%x, _)'",
		Args: func(command *cobra.Command, args []string) error {
			if flags.list {
				return exactArgs()(command, args)
			}
			return exactArgs("FILE")(command, args)
		},
		RunE: func(command *cobra.Command, args []string) error {
			if err := flags.proof.check(command); err != nil {
				return err
			}
			if flags.proof.asked {
				name, _, _ := strings.Cut(flags.proof.fact(), "(")
				flags.relations = []string{strings.TrimSpace(name)}
			}
			ctx, end := a.beginSolving(command, &flags.solving)
			defer end()
			sets, err := a.chooseRelations(ctx, &flags)
			if err != nil {
				return err
			}
			if flags.proof.asked {
				return a.explainFact(ctx, sets[0].set, args[0], &flags)
			}
			if flags.list {
				return a.writeOutput(flags.output, func(out *bufio.Writer) error { return listRelations(out, sets, flags.format.name) })
			}
			return a.showFacts(ctx, args[0], sets, &flags)
		},
	}
	flags.reading.register(command)
	flags.solving.register(command)
	flags.format.register(command, formatText, formatJSON)
	flags.output.register(command)
	set := command.Flags()
	set.StringSliceVar(&flags.relations, "relation", nil, "show only the relation `NAME`, of whichever rule set has it")
	set.StringVar(&flags.ruleSet, "rule-set", "", "derive with the rule set `NAME` (default "+defaultRuleSet+"): "+strings.Join(rules.Names(), ", "))
	set.StringVarP(&flags.outputDir, "output-dir", "D", "", "write each relation to `DIR`/NAME.facts")
	set.BoolVar(&flags.list, "list", false, "describe the relations")
	set.BoolVar(&flags.internal, "internal", false, "also show the helpers of the shipped rules, which may change in any release")
	flags.proof.register(command, "relation", "output-dir", "list")
	command.MarkFlagsMutuallyExclusive("output-dir", "output")
	command.MarkFlagsMutuallyExclusive("output-dir", "format")
	return command
}

// chosenRelations are the relations to show of one rule set.
type chosenRelations struct {
	set       *rules.Set
	relations []*solver.Relation
}

// chooseRelations finds each relation that is asked for in the first rule set that has it.
func (a *app) chooseRelations(ctx context.Context, flags *factsFlags) ([]chosenRelations, error) {
	names, err := flags.ruleSetNames()
	if err != nil {
		return nil, err
	}
	extra, err := a.readSources(flags.solving.extra)
	if err != nil {
		return nil, err
	}
	var chosen []chosenRelations
	seen := map[string]bool{}
	missing := slices.Clone(flags.relations)
	for i, name := range names {
		sources := []solver.Source{wholeRuleSet(name)}
		if i > 0 && len(extra) > 0 {
			sources = append(sources, wholeRuleSet(names[0])) // the added rules may use its relations
		}
		sources = append(sources, extra...)
		set, err := rules.Compile(ctx, sources, solver.Options{})
		if err != nil {
			return nil, err
		}
		if i == 0 {
			a.report(set.Program().Warnings()...)
		}
		a.protectIncludes(set.Program())
		if err := rules.CheckNoFileDirectives(set.Program()); err != nil {
			return nil, err
		}
		found := chosenRelations{set: set}
		for _, relation := range set.Program().Relations() {
			hasFacts := relation.Derived || extract.Extracts(relation.Name)
			isUsual := flags.relations == nil && (hasFacts || flags.list) && (flags.internal || !library.IsInternal(relation.Name))
			if !seen[relation.Name] && (isUsual || slices.Contains(missing, relation.Name)) {
				found.relations = append(found.relations, relation)
			}
			seen[relation.Name] = true
		}
		if found.relations != nil {
			chosen = append(chosen, found)
		}
		missing = slices.DeleteFunc(missing, func(name string) bool { return seen[name] })
		if flags.relations != nil && len(missing) == 0 {
			break
		}
	}
	if len(missing) > 0 && seen[library.Prefix+missing[0]] {
		return nil, usageError(fmt.Sprintf("'%s' is a helper of the shipped rules, and may change in any release; ask for %s", missing[0], library.Prefix+missing[0]))
	}
	if len(missing) > 0 {
		return nil, unknownName("relation", missing[0], seen, "see 'affinity facts --list'")
	}
	return chosen, nil
}

func wholeRuleSet(name string) solver.Source { return rules.Shipped(name + "/" + name + ".dl") }

// ruleSetNames gives the rule sets to look in, in order.
func (f *factsFlags) ruleSetNames() ([]string, error) {
	all := rules.Names()
	switch {
	case f.ruleSet != "" && !slices.Contains(all, f.ruleSet):
		return nil, usageError(fmt.Sprintf("there is no rule set '%s'; choose one of %s", f.ruleSet, strings.Join(all, ", ")))
	case f.ruleSet != "":
		return []string{f.ruleSet}, nil
	case f.list || f.relations != nil:
		return append([]string{defaultRuleSet}, slices.DeleteFunc(all, func(name string) bool { return name == defaultRuleSet })...), nil
	default:
		return []string{defaultRuleSet}, nil
	}
}

func unknownName(kind, name string, known map[string]bool, otherwise string) error {
	return usageError(fmt.Sprintf("there is no %s '%s'; %s", kind, name, cmp.Or(diag.DidYouMean(name, maps.Keys(known)), otherwise)))
}

// solvedRelations are chosen relations with their facts in one module.
type solvedRelations struct {
	*rules.Result
	relations []*solver.Relation
}

func (a *app) showFacts(ctx context.Context, path string, sets []chosenRelations, flags *factsFlags) error {
	modules, err := a.readModules(ctx, path, flags.reading)
	if err != nil {
		return err
	}
	if flags.outputDir != "" && len(modules) > 1 {
		return usageError("-D holds the facts of one module; pick one with --part N")
	}
	solved := make([][]solvedRelations, len(modules))
	for i, module := range modules {
		for _, chosen := range sets {
			options := flags.solving.options()
			for _, relation := range chosen.relations {
				options.Wanted = append(options.Wanted, relation.Name)
			}
			result, err := chosen.set.Run(ctx, module, options)
			if err != nil {
				return err
			}
			solved[i] = append(solved[i], solvedRelations{result, chosen.relations})
		}
	}
	if flags.outputDir != "" {
		return a.writeFactFiles(ctx, solved[0], flags.outputDir)
	}
	return a.writeOutput(flags.output, func(out *bufio.Writer) error { return printFacts(out, solved, flags.format.name) })
}

func (a *app) writeFactFiles(ctx context.Context, sets []solvedRelations, dir string) error {
	for _, solved := range sets {
		files := make([]*factfile.File, len(solved.relations))
		for i, relation := range solved.relations {
			var err error
			if files[i], err = factfile.Output(solved.Facts.Relation(relation.Name), dir, map[string]string{"filename": relation.Name + ".facts"}); err != nil {
				return err
			}
		}
		if err := factfile.Write(ctx, solved.Facts, files, factfile.Options{Stdout: a.stdout, Names: solved.Name, Batch: &a.outputs}); err != nil {
			return err
		}
	}
	return nil
}
