package main

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/explorer/shardings"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/rules/affinity"
	"github.com/affinity/affinity/rules/memory"
	"github.com/affinity/affinity/rules/placement"
	"github.com/affinity/affinity/rules/sharding"
)

// This file has what annotate, analyze, why and lint do differently for a model that is sharded over a mesh.

// annotating picks the analysis for each module.
type annotating struct {
	solving    *solveFlags
	affinities *affinity.Analyzer
	shardings  func() (*sharding.Annotator, error)
}

func (a *app) newAnnotating(ctx context.Context, affinities *affinity.Analyzer, solving *solveFlags) annotating {
	compile := func() (*sharding.Annotator, error) { return startCompiling(ctx, a, solving, sharding.NewAnnotator)() }
	return annotating{solving, affinities, sync.OnceValues(compile)}
}

func (n annotating) annotate(ctx context.Context, module *ir.Module) (*rules.Result, error) {
	if sharding.IsSharded(module) {
		annotator, err := n.shardings()
		if err != nil {
			return nil, err
		}
		return annotator.Annotate(ctx, module, n.solving.options())
	}
	result, err := n.affinities.Annotate(ctx, module, n.solving.options())
	if err != nil {
		return nil, err
	}
	return result.Result, nil
}

// asksForShardings reports whether analyze and why are to show shardings. Whoever gives IREE's flags asks about its devices.
func asksForShardings(modules []*ir.Module, targets placement.Targets) bool {
	return !targets.Given() && slices.ContainsFunc(modules, sharding.IsSharded)
}

// solveSharded analyses modules. Its findings are what the rules of --rules reported.
func (a *app) solveSharded(
	ctx context.Context, modules []*ir.Module, solving *solveFlags, options sharding.Options,
) (results []*sharding.Result, findings, err error) {
	if plain := slices.IndexFunc(modules, func(m *ir.Module) bool { return !sharding.IsSharded(m) }); plain >= 0 {
		return nil, nil, fmt.Errorf("part %d has no mesh, and others have; give the two kinds of model in separate files", plain+1)
	}
	analyzer, err := startCompiling(ctx, a, solving, sharding.New)()
	if err != nil {
		return nil, nil, err
	}
	options.Options = solving.options()
	for _, module := range modules {
		result, err := analyzer.Analyze(ctx, module, options)
		if err != nil {
			return nil, nil, err
		}
		findings = cmp.Or(a.reportFindings(result.Result), findings)
		results = append(results, result)
	}
	return results, findings, nil
}

// shardedListing holds the flags of analyze that say what to show.
type shardedListing struct {
	format   string
	output   outputFlag
	all      bool
	function string
}

func (a *app) analyzeSharded(ctx context.Context, modules []*ir.Module, solving *solveFlags, listing shardedListing) error {
	results, findings, err := a.solveSharded(ctx, modules, solving, sharding.Options{Tensors: true})
	if err != nil {
		return err
	}
	listed, err := shardings.Of(results, listing.function)
	if err != nil {
		return err
	}
	return cmp.Or(a.writeOutput(listing.output, func(out *bufio.Writer) error {
		if listing.format == formatJSON {
			return writeJSON(out, struct {
				Version int                `json:"version"`
				Modules []shardings.Module `json:"modules"`
			}{jsonVersion, listed})
		}
		for i, module := range listed {
			if i > 0 {
				fmt.Fprintf(out, "\n%s\n\n", asm.Separator)
			}
			module.WriteText(out, listing.all || listing.function != "")
		}
		return nil
	}), findings)
}

func (a *app) whySharded(ctx context.Context, modules []*ir.Module, flags *whyFlags, name, device string) error {
	if device != "" {
		return usageError("a model with a mesh has no named devices; leave out '" + device + "' to see every axis")
	}
	results, findings, err := a.solveSharded(ctx, modules, &flags.solving, sharding.Options{Causes: true})
	if err != nil {
		return err
	}
	answer, err := shardings.Ask(results, name)
	if err != nil {
		return err
	}
	return cmp.Or(a.writeOutput(flags.output, func(out *bufio.Writer) error {
		if flags.format.name == formatJSON {
			return writeJSON(out, struct {
				Version int `json:"version"`
				shardings.Answer
			}{jsonVersion, answer})
		}
		answer.WriteText(out, flags.all)
		return nil
	}), findings)
}

func writeMemory(out *bufio.Writer, usages []memory.Usage) {
	if len(usages) == 0 {
		return
	}
	var rows [][]string
	for _, usage := range usages {
		where := fmt.Sprintf("at line %d", usage.Line)
		if usage.Dynamic > 0 {
			where += ", without " + diag.Count(usage.Dynamic, "tensor") + " of dynamic size"
		}
		rows = append(rows, []string{usage.Device, diag.Commas(usage.PeakBytes), where})
		for _, t := range usage.Largest {
			rows = append(rows, []string{"", diag.Commas(t.Bytes), fmt.Sprintf("%s, from line %d", t.Name, t.Line)})
		}
	}
	fmt.Fprintln(out, "\nPeak bytes in memory if nothing is fused, and the largest tensors there")
	writeColumns(out, "  ", "<><", rows)
}
