// Package affinity finds the devices that each tensor of a module lives on, as
// IREE does. docs/placement.md describes it.
//
// The analysis is the .dl files here: start with graph.dl, which says how devices pass
// through a program. The Go code reads the answer, and sets it as IREE's attributes.
package affinity

import (
	"context"
	"iter"
	"slices"
	"strings"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/lattice"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/solver"
)

// Analyzer is the compiled affinity rules. It is safe for concurrent use.
type Analyzer struct {
	set *rules.Set
}

// New compiles the affinity rules, with any that the caller adds to them.
func New(ctx context.Context, extra ...solver.Source) (*Analyzer, error) {
	set, err := rules.Compile(ctx, append([]solver.Source{rules.Shipped("affinity/affinity.dl")}, extra...), solver.Options{})
	if err != nil {
		return nil, err
	}
	return &Analyzer{set}, nil
}

// Set gives the rules, for asking about any of their relations.
func (a *Analyzer) Set() *rules.Set { return a.set }

// Placement says where a tensor lives. With no Devices it is placed nowhere,
// unless it is Unknown.
type Placement struct {
	// Devices are sorted by their text. Callers must not change them.
	Devices []*ir.Attribute
	// Unknown says that the tensor comes from somewhere that cannot be seen.
	Unknown bool
	// Default says that nothing places the tensor, so that it fell to the default device.
	Default bool
}

// Result is the placement of every tensor in a module.
type Result struct {
	*rules.Result

	tracked, unknown, defaulted []bool
	devices                     deviceSets
}

// Analyze places the tensors of a module. It adds to options.Wanted what it needs.
func (a *Analyzer) Analyze(ctx context.Context, module *ir.Module, options rules.Options) (*Result, error) {
	options.Wanted = library.Wanted(options.Wanted, "tracked", "affinity", "affinity_unknown", "defaulted")
	solved, err := a.set.Run(ctx, module, options)
	if err != nil {
		return nil, err
	}
	values := solved.Index.NumValues()
	return &Result{
		Result:    solved,
		tracked:   members(solved, "tracked", values),
		unknown:   members(solved, "affinity_unknown", values),
		defaulted: members(solved, "defaulted", values),
		devices:   readSets(solved, "affinity", values),
	}, nil
}

// Of gives the placement of a value, and false if it is no tensor or resource.
func (r *Result) Of(v *ir.Value) (Placement, bool) {
	id := r.Index.ValueID(v)
	return r.placement(id), r.tracked[id]
}

// All yields each tensor's id in the Index, with its placement. Results and
// arguments come in the order of the text, then globals and functions' results.
func (r *Result) All() iter.Seq2[facts.Value, Placement] {
	return func(yield func(facts.Value, Placement) bool) {
		for id, tracked := range r.tracked {
			if tracked && !yield(facts.Value(id), r.placement(facts.Value(id))) {
				return
			}
		}
	}
}

func (r *Result) placement(id facts.Value) Placement {
	return Placement{Devices: r.devices.of(id), Unknown: r.unknown[id], Default: r.defaulted[id]}
}

// members marks the ids in a relation's first column.
func members(solved *rules.Result, relation string, ids int) []bool {
	marks := make([]bool, ids)
	for row := range library.Relation(solved.Facts, relation).Rows() {
		if row[0] < facts.Value(ids) {
			marks[row[0]] = true
		}
	}
	return marks
}

// deviceSets is a relation from ids to sets of devices. A model has many
// tensors but few sets, so each set is spelled out once.
type deviceSets struct {
	places   []int32           // by id, into distinct
	distinct [][]*ir.Attribute // the first is the empty set
}

func (s deviceSets) of(id facts.Value) []*ir.Attribute { return s.distinct[s.places[id]] }

func readSets(solved *rules.Result, name string, ids int) deviceSets {
	relation := library.Relation(solved.Facts, name)
	sets, _ := solved.Facts.Lattice(relation.Columns()[1].Type).(*lattice.Sets)
	read := deviceSets{places: make([]int32, ids), distinct: [][]*ir.Attribute{nil}}
	places := map[lattice.Value]int32{}
	for row := range relation.Rows() {
		place, known := places[row[1]]
		if !known {
			place = int32(len(read.distinct))
			places[row[1]] = place
			read.distinct = append(read.distinct, sortedDevices(solved, sets.Members(row[1])))
		}
		if row[0] < facts.Value(ids) {
			read.places[row[0]] = place
		}
	}
	return read
}

func sortedDevices(solved *rules.Result, ids iter.Seq[lattice.Value]) []*ir.Attribute {
	var devices []*ir.Attribute
	for id := range ids {
		if device := solved.Index.Attr(id); device != nil {
			devices = append(devices, device)
		}
	}
	slices.SortFunc(devices, func(a, b *ir.Attribute) int { return strings.Compare(a.String(), b.String()) })
	return devices
}
