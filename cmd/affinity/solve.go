package main

import (
	"cmp"
	"context"
	"runtime"
	"slices"

	"github.com/spf13/cobra"

	"github.com/affinity/affinity/internal/diag"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/solver"
)

// costliestRules is how many rules --stats lists.
const costliestRules = 20

// solveFlags are those of every command that runs shipped rules.
type solveFlags struct {
	extra    []string
	threads  int
	limits   limitFlags
	stats    statsFlag
	costs    []solver.RuleStats
	progress *progressLine
}

func (f *solveFlags) register(command *cobra.Command) {
	command.Flags().StringArrayVar(&f.extra, "rules", nil, "add the rules in `EXTRA.dl` to the shipped ones")
	f.registerSolver(command)
}

// registerSolver leaves out --rules.
func (f *solveFlags) registerSolver(command *cobra.Command) {
	command.Flags().VarP((*jobCount)(&f.threads), "jobs", "j", "use at most `N` threads (default: all cores)")
	f.limits.register(command)
	f.stats.register(command)
}

// beginSolving gives a command's context, under its limits. Call end when the work is done.
func (a *app) beginSolving(command *cobra.Command, f *solveFlags) (ctx context.Context, end func()) {
	if f.threads > 0 {
		// Extraction and printing use the cores that the runtime has.
		runtime.GOMAXPROCS(min(f.threads, runtime.GOMAXPROCS(0)))
	}
	f.progress = a.progress
	ctx, release := a.underLimits(command.Context(), &f.limits)
	return ctx, func() {
		release()
		a.reportStats(f)
	}
}

// options steer one run, of which several may not overlap if --stats is given.
func (f *solveFlags) options() rules.Options {
	var options rules.Options
	options.Threads, options.MaxFacts = f.threads, int64(f.limits.maxFacts)
	if f.progress != nil {
		options.Progress = f.progress.update
	}
	if f.stats.wanted {
		options.Stats = func(cost solver.RuleStats) { f.costs = append(f.costs, cost) }
	}
	return options
}

// readSources reads rule files.
func (a *app) readSources(paths []string) ([]solver.Source, error) {
	sources := make([]solver.Source, len(paths))
	for i, path := range paths {
		var err error
		if sources[i].Name, sources[i].Text, err = a.readFile(path); err != nil {
			return nil, err
		}
	}
	return sources, nil
}

// readAndCompile parses a file while it compiles rules, with those of --rules.
func readAndCompile[Compiled interface{ Set() *rules.Set }](
	ctx context.Context, a *app, path string, reading inputFlags, solving *solveFlags,
	compile func(context.Context, ...solver.Source) (Compiled, error),
) (modules []*ir.Module, compiled Compiled, err error) {
	extra, err := a.readSources(solving.extra)
	if err != nil {
		return modules, compiled, err
	}
	done := make(chan error)
	go func() {
		var err error
		compiled, err = compile(ctx, extra...)
		done <- err
	}()
	a.analysing = true
	modules, err = a.readModules(ctx, path, reading)
	if err = cmp.Or(<-done, err); err != nil {
		return modules, compiled, err
	}
	a.report(compiled.Set().Program().Warnings()...)
	return modules, compiled, nil
}

// reportFindings shows what rules reported, and gives errReported if any is an error.
func (a *app) reportFindings(result *rules.Result) error {
	findings := diag.List(result.Diagnostics())
	a.report(findings...)
	if findings.Err() != nil {
		return errReported
	}
	return nil
}

// reportStats shows the time by phase, then the costliest rules.
func (a *app) reportStats(f *solveFlags) {
	a.reportPhases(&f.stats)
	slices.SortStableFunc(f.costs, func(a, b solver.RuleStats) int { return cmp.Compare(b.Time, a.Time) })
	for _, cost := range f.costs[:min(len(f.costs), costliestRules)] {
		a.say("%9.2f ms %10d rows  %s  %s\n", cost.Time.Seconds()*1000, cost.Matches, cost.Relation, cost.Position)
	}
}
