package lint

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/origin"
	"github.com/affinity/affinity/rules/sharding"
)

// namesDevices reports whether a module has any of IREE's attributes for devices.
func namesDevices(module *ir.Module) bool {
	return module.HasAttribute(func(a *ir.Attribute) bool { return strings.HasPrefix(a.Name(), "hal.device.") })
}

// lintSharded checks a model with a mesh. It runs the placement lints too if anything can come of them.
func (l *Linter) lintSharded(ctx context.Context, module *ir.Module, options Options) (*Report, error) {
	report := &Report{Findings: []Finding{}, Devices: []string{}, Traffic: []Route{}, Weights: []Weight{}}
	if len(l.extra) > 0 || options.Causes || options.Wanted != nil || options.Targets.Given() || namesDevices(module) {
		var err error
		report, err = l.lintPlacement(ctx, module, options, true)
		if err != nil {
			return nil, err
		}
		report.Predicted = report.Predicted && namesDevices(module)
	}

	analyzer, err := l.sharded.get(func() (*sharding.Analyzer, error) { return sharding.New(ctx) })
	if err != nil {
		return nil, err
	}
	asked := sharding.Options{Costs: true, Causes: options.Causes}
	asked.SolveOptions = options.SolveOptions
	asked.Session = options.Session
	asked.Wanted = nil // those are relations of the lints' own rules
	if options.Causes {
		asked.Wanted = library.Wanted(nil, "runs_at")
	}
	result, err := analyzer.Analyze(ctx, module, asked)
	if err != nil {
		return nil, err
	}
	report.Sharding = result
	report.Collectives = result.Collectives
	report.Memory = result.Memory

	for _, found := range result.Findings {
		if slices.Contains(options.Disabled, found.Name) {
			continue
		}
		f := Finding{Name: found.Name, Op: found.Op, Source: origin.OfOp(result.Index.Op(found.Op))}
		f.Diagnostic = result.At(f.Op, found.Severity, found.Cause).WithHint(found.Fix)
		f.Notes = found.Notes
		report.Findings = append(report.Findings, f)
	}
	slices.SortFunc(report.Findings, func(a, b Finding) int {
		return cmp.Or(diag.InTextOrder(a.Diagnostic, b.Diagnostic), cmp.Compare(a.Name, b.Name))
	})
	return report, nil
}
