package main

import (
	"cmp"
	"context"
	"io"
	"runtime"
	"slices"
	"sync"

	"github.com/spf13/cobra"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/solver"
)

// costliestRules is how many rules --stats lists.
const costliestRules = 20

// solveFlags are those of every command that runs shipped rules.
type solveFlags struct {
	extra       []string
	threads     int
	maxFacts    uint64
	explainPlan bool
	limits      limitFlags
	stats       statsFlag
	costs       []solver.RuleStats
	progress    *progressLine
	plans       io.Writer // nil without --explain-plan
}

func (f *solveFlags) register(command *cobra.Command) {
	command.Flags().StringArrayVar(&f.extra, "rules", nil, "add the rules in `EXTRA.dl` to the shipped ones")
	f.registerSolver(command)
}

// registerSolver leaves out --rules.
func (f *solveFlags) registerSolver(command *cobra.Command) {
	command.Flags().Uint64Var(&f.maxFacts, "max-facts", 0, "stop after deriving `N` facts")
	command.Flags().BoolVar(&f.explainPlan, "explain-plan", false, "show the plan of each rule, on standard error")
	f.registerResources(command)
}

// registerResources has only the flags that mean something without rules.
func (f *solveFlags) registerResources(command *cobra.Command) {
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
	if f.explainPlan {
		f.plans = messageWriter{a}
	}
	ctx, release := a.underLimits(command.Context(), &f.limits)
	return ctx, func() {
		release()
		a.reportStats(f)
	}
}

// messageWriter writes as say does.
type messageWriter struct{ *app }

func (w messageWriter) Write(text []byte) (int, error) {
	w.say("%s", text)
	return len(text), nil
}

// options steer one run, of which several may not overlap if --stats or --explain-plan is given.
func (f *solveFlags) options() rules.Options {
	var options rules.Options
	options.Threads = f.threads
	options.MaxFacts = int64(f.maxFacts)
	options.Plan = f.plans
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

// ruleSet is the Go API of a shipped rule set, such as *lint.Linter.
type ruleSet interface{ Set() *rules.Set }

// startCompiling compiles shipped rules, with those of --rules, beside whatever comes
// next. The function that it gives waits for them, and shows their warnings.
func startCompiling[Compiled ruleSet](
	ctx context.Context, a *app, solving *solveFlags, compile func(context.Context, ...solver.Source) (Compiled, error),
) (wait func() (Compiled, error)) {
	var compiled Compiled
	var compiling sync.WaitGroup
	extra, err := a.readSources(solving.extra)
	if err == nil {
		compiling.Go(func() { compiled, err = compile(ctx, extra...) })
	}
	return func() (Compiled, error) {
		compiling.Wait()
		if err != nil {
			return compiled, err
		}
		a.report(compiled.Set().Program().Warnings()...)
		if len(extra) == 0 {
			return compiled, nil
		}
		return compiled, a.acceptAddedRules(compiled.Set().Program())
	}
}

// readAndCompile parses a file while it compiles rules.
func readAndCompile[Compiled ruleSet](
	ctx context.Context, a *app, path string, reading inputFlags, solving *solveFlags,
	compile func(context.Context, ...solver.Source) (Compiled, error),
) ([]*ir.Module, Compiled, error) {
	wait := startCompiling(ctx, a, solving, compile)
	a.analysing = true
	modules, readErr := a.readModules(ctx, path, reading)
	compiled, err := wait()
	return modules, compiled, cmp.Or(err, readErr)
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
