// Package sharding finds how each tensor of a model is split over a mesh of devices, which
// collectives that takes, and how much memory, without compiling the model.
//
// The analysis is the .dl files here. Start at sharding.dl, which follows Shardy's
// propagation; collectives.dl follows XLA's partitioner. The Go files only run the rules
// and arrange their answers. docs/sharding.md is the manual.
package sharding

import (
	"context"
	"slices"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/rules/memory"
	"github.com/affinity/affinity/solver"
)

// IsSharded reports whether a module has a mesh, or distributes a tensor in XLA's older notation.
func IsSharded(module *ir.Module) bool {
	isSharding := func(a *ir.Attribute) bool {
		name := a.Name()
		return name == "sdy.mesh" || name == "sdy.sharding" || name == "sdy.sharding_per_value" || distributes(a.Entries().Get(olderSharding))
	}
	if module.HasAttribute(isSharding) {
		return true
	}
	for op := range module.Walk() {
		if distributes(op.Attrs().Get(olderSharding)) {
			return true
		}
	}
	return false
}

// distributes reports whether a sharding in the older notation says more than "replicated",
// which JAX used to write even in a model for one device.
func distributes(older *ir.Attribute) bool {
	return older != nil && older.Str() != "{replicated}"
}

const olderSharding = "mhlo.sharding"

// Annotator is the compiled propagation alone. It is safe for concurrent use.
type Annotator struct {
	set *rules.Set
}

// NewAnnotator compiles the propagation, with any rules that the caller adds to it.
func NewAnnotator(ctx context.Context, extra ...solver.Source) (*Annotator, error) {
	set, err := compile(ctx, "sharding/annotate.dl", extra)
	if err != nil {
		return nil, err
	}
	return &Annotator{set}, nil
}

// Set gives the rules, for asking about any of their relations.
func (a *Annotator) Set() *rules.Set { return a.set }

// Annotate sets sdy.sharding on each operation with a result that is split.
func (a *Annotator) Annotate(ctx context.Context, module *ir.Module, options rules.Options) (*rules.Result, error) {
	result, err := run(ctx, a.set, module, options)
	if err != nil {
		return nil, err
	}
	return result, result.SetAttributes()
}

// Analyzer is the compiled rules. It is safe for concurrent use.
type Analyzer struct {
	set *rules.Set
}

// New compiles the rules, with any that the caller adds to them.
func New(ctx context.Context, extra ...solver.Source) (*Analyzer, error) {
	set, err := compile(ctx, "sharding/lints.dl", extra)
	if err != nil {
		return nil, err
	}
	return &Analyzer{set}, nil
}

func compile(ctx context.Context, path string, extra []solver.Source) (*rules.Set, error) {
	return rules.Compile(ctx, append([]solver.Source{rules.Shipped(library.PathPrefix + path)}, extra...), solver.Options{})
}

// run fails with a diag.List if an annotation makes no sense.
func run(ctx context.Context, set *rules.Set, module *ir.Module, options rules.Options) (*rules.Result, error) {
	options.Wanted = library.Wanted(options.Wanted, "malformed")
	result, err := set.Run(ctx, module, options)
	if err != nil {
		return nil, err
	}
	var problems diag.List
	for row := range library.Relation(result.Facts, "malformed").Rows() {
		problems = append(problems, result.At(row[0], diag.Error, result.Facts.Symbols.Text(row[1])))
	}
	slices.SortFunc(problems, diag.InTextOrder)
	return result, problems.Err()
}

// Set gives the rules, for asking about any of their relations.
func (a *Analyzer) Set() *rules.Set { return a.set }

// Options say what to derive. What is not asked for costs nothing, and is empty in the Result.
type Options struct {
	rules.Options
	// Tensors is for Result.Tensors.
	Tensors bool
	// Costs is for Result.Collectives, Memory and Findings.
	Costs bool
	// Causes is for Result.Why and WhyCollective. It includes Tensors and Result.Collectives.
	Causes bool
}

// Result is what the rules derived for one module.
type Result struct {
	*rules.Result
	// Meshes has the axes of each mesh, as Shardy writes them: "data"=2, "model"=4.
	Meshes []string
	// Tensors are in the order of the text.
	Tensors []Tensor
	// Collectives are in the order in which they run.
	Collectives []Collective
	// Memory has one entry, which holds for each device.
	Memory []memory.Usage
	// Findings are in no order.
	Findings []Finding

	causes *causes
}

const shardMemory memory.Instance = "shard_memory"

// Analyze propagates the shardings of a module. It adds to options.Wanted what it needs.
func (a *Analyzer) Analyze(ctx context.Context, module *ir.Module, options Options) (*Result, error) {
	withTensors := options.Tensors || options.Causes
	withCollectives := options.Costs || options.Causes
	wanted := []string{"mesh_axes_text"}
	if withTensors {
		wanted = append(wanted, "described_tensor", "value_tensor", "layout_axis", "stated_by")
	}
	if withCollectives {
		wanted = append(wanted, "listed_collective", "collective_spelling.run")
	}
	if options.Costs {
		wanted = slices.Concat(wanted, shardMemory.Relations(), []string{"surprise", "surprise_kind", "surprise_note"})
	}
	if options.Causes {
		wanted = append(wanted, "got_from", "stopped", "involved")
	}
	options.Wanted = library.Wanted(options.Wanted, wanted...)
	solved, err := run(ctx, a.set, module, options.Options)
	if err != nil {
		return nil, err
	}

	result := &Result{Result: solved, Meshes: []string{}}
	for row := range result.rows("mesh_axes_text") {
		result.Meshes = append(result.Meshes, result.text(row[1]))
	}
	slices.Sort(result.Meshes)
	if withTensors {
		result.causes = result.readTensors()
	}
	if withCollectives {
		result.Collectives = result.readCollectives()
	}
	if options.Costs {
		result.Memory = shardMemory.Read(solved)
		result.Findings = result.readFindings()
	}
	if options.Causes {
		result.readCauses()
	}
	return result, nil
}
