package placement

import (
	"iter"
	"slices"
	"sync"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/origin"
	"github.com/affinity/affinity/lattice"
	"github.com/affinity/affinity/rules"
)

// Tensor is a value in one copy of its function. A function has a copy for each
// chain of calls that reaches it.
type Tensor struct {
	// Value is the value's id in the Index.
	Value facts.Value
	Copy  int
}

// Site is an operation in one copy of its function.
type Site struct {
	// Op is the operation's id in the Index.
	Op   facts.Value
	Copy int
}

// State says how a tensor came by its devices, or why it has none.
type State string

// The states.
const (
	Placed  State = "placed"
	Default State = "default"
	Nowhere State = "nowhere"
	Unknown State = "unknown"
)

// Placement says where a tensor lives.
type Placement struct {
	State State
	// Devices are names without their "@", sorted. Callers must not change them.
	Devices []string
	// Predicted says that the answer rests on what IREE has yet to do.
	Predicted bool
	// Cause is, for a tensor that is Unknown, the first operation that makes it so.
	Cause *ir.Operation
}

// Result is the placement of every tensor in a module.
type Result struct {
	*rules.Result
	// Options are those of the analysis.
	Options Options

	// tables are read at the first question about a tensor. A live lint asks none after most edits.
	tables func() *tables
}

type tables struct {
	// first has copy 0 of each value, and further its other copies in order.
	first   []entry
	further map[facts.Value][]entry
	sets    [][]string
	callers map[Site]Site // from a copy of a function to the call that enters it
}

type entry struct {
	cause                                  *ir.Operation
	set                                    int32
	tracked, unknown, defaulted, predicted bool
}

func newResult(solved *rules.Result) *Result {
	r := &Result{Result: solved}
	r.tables = sync.OnceValue(r.readTables)
	return r
}

func (r *Result) readTables() *tables {
	t := &tables{
		first: make([]entry, r.Index.NumValues()), further: map[facts.Value][]entry{},
		sets: [][]string{nil}, callers: map[Site]Site{},
	}
	r.mark(t, "placed.tracked", func(e *entry, _ []facts.Value) { e.tracked = true })
	r.mark(t, "placed.affinity_unknown", func(e *entry, _ []facts.Value) { e.unknown = true })
	r.mark(t, "placed.defaulted", func(e *entry, _ []facts.Value) { e.defaulted = true })
	r.mark(t, "predicted", func(e *entry, _ []facts.Value) { e.predicted = true })
	r.mark(t, "unknown_because", func(e *entry, row []facts.Value) { e.cause = r.Index.Op(row[1]) })

	// A model has many tensors but few sets, so each set is spelled out once.
	sets, _ := r.Facts.Lattice(library.Relation(r.Facts, "placed.affinity").Columns()[1].Type).(*lattice.Sets)
	places := map[lattice.Value]int32{}
	r.mark(t, "placed.affinity", func(e *entry, row []facts.Value) {
		if places[row[1]] == 0 {
			places[row[1]] = int32(len(t.sets))
			t.sets = append(t.sets, r.names(sets.Members(row[1])))
		}
		e.set = places[row[1]]
	})

	for row := range library.Relation(r.Facts, "inlines").Rows() {
		t.callers[r.Site(row[1])] = r.Site(row[0])
	}
	return t
}

// Tensor reads a column of the rules' type Tensor.
func (r *Result) Tensor(record facts.Value) Tensor {
	site := r.Site(record)
	return Tensor{site.Op, site.Copy}
}

// Site reads a column of the rules' type Site. For nil, which a user's rule may give, Op is no operation's id.
func (r *Result) Site(record facts.Value) Site {
	fields := r.Facts.Records.Unpack(record)
	if fields == nil {
		return Site{Op: ^facts.Value(0)}
	}
	return Site{fields[0], int(fields[1])}
}

// mark changes the entry of each tensor in a relation's first column.
func (r *Result) mark(in *tables, relation string, change func(*entry, []facts.Value)) {
	for row := range library.Relation(r.Facts, relation).Rows() {
		switch t := r.Tensor(row[0]); {
		case t.Value >= facts.Value(len(in.first)) || t.Copy < 0:
		case t.Copy == 0:
			change(&in.first[t.Value], row)
		default:
			copies := in.further[t.Value]
			if missing := t.Copy - len(copies); missing > 0 {
				copies = append(copies, make([]entry, missing)...)
				in.further[t.Value] = copies
			}
			change(&copies[t.Copy-1], row)
		}
	}
}

func (r *Result) names(symbols iter.Seq[facts.Value]) []string {
	var names []string
	for symbol := range symbols {
		names = append(names, r.Facts.Symbols.Text(symbol))
	}
	slices.Sort(names)
	return names
}

// Devices lists the devices that are declared or that place something, sorted.
func (r *Result) Devices() []string {
	return r.names(func(yield func(facts.Value) bool) {
		for row := range library.Relation(r.Facts, "known_device").Rows() {
			if !yield(row[0]) {
				return
			}
		}
	})
}

// Values yields the id of each value that is a tensor. Results and arguments
// come in the order of the text, then globals and functions' results.
func (r *Result) Values() iter.Seq[facts.Value] {
	return func(yield func(facts.Value) bool) {
		for id, e := range r.tables().first {
			if e.tracked && !yield(facts.Value(id)) {
				return
			}
		}
	}
}

// Copies yields each copy of a value with its placement, and nothing if it is no tensor.
func (r *Result) Copies(value facts.Value) iter.Seq2[Tensor, Placement] {
	return func(yield func(Tensor, Placement) bool) {
		if value >= facts.Value(len(r.tables().first)) || !r.tables().first[value].tracked || !yield(Tensor{value, 0}, r.placement(r.tables().first[value])) {
			return
		}
		for i, e := range r.tables().further[value] {
			if !yield(Tensor{value, i + 1}, r.placement(e)) {
				return
			}
		}
	}
}

// Variant is the copies of a value that are placed alike.
type Variant struct {
	Placement
	Tensors []Tensor
}

// Variants groups the copies of a value by their state and devices, in the order of the calls.
func (r *Result) Variants(value facts.Value) []Variant {
	var variants []Variant
	for t, p := range r.Copies(value) {
		i := slices.IndexFunc(variants, func(v Variant) bool { return v.State == p.State && slices.Equal(v.Devices, p.Devices) })
		if i < 0 {
			i = len(variants)
			variants = append(variants, Variant{Placement: p})
		}
		variants[i].Tensors = append(variants[i].Tensors, t)
	}
	return variants
}

// Of gives the placement of a tensor that Copies or a relation gave.
func (r *Result) Of(t Tensor) Placement {
	if t.Copy == 0 {
		return r.placement(r.tables().first[t.Value])
	}
	return r.placement(r.tables().further[t.Value][t.Copy-1])
}

func (r *Result) placement(e entry) Placement {
	p := Placement{State: Placed, Devices: r.tables().sets[e.set], Predicted: e.predicted, Cause: e.cause}
	switch {
	case e.unknown:
		p.State = Unknown
	case e.defaulted:
		p.State = Default
	case e.set == 0:
		p.State = Nowhere
	}
	return p
}

// Calls gives the chain of calls that a copy of an operation stands for, the
// innermost first. It ends at a function whose calls are merged.
func (r *Result) Calls(site Site) []*ir.Operation {
	var calls []*ir.Operation
	for op := r.Index.Op(site.Op); op != nil; {
		call, inlined := r.tables().callers[Site{r.Index.OpID(op), site.Copy}]
		if !inlined {
			op = op.Parent()
			continue
		}
		site = call
		op = r.Index.Op(call.Op)
		calls = append(calls, op)
	}
	return calls
}

// Definition gives the operation that gives a tensor: its producer, its global,
// or the one whose argument or result it is.
func (r *Result) Definition(t Tensor) Site {
	op, _ := r.Index.Cell(t.Value)
	switch v := r.Index.Value(t.Value); {
	case v == nil:
	case v.Op() != nil:
		op = v.Op()
	default:
		op = v.Block().Parent()
	}
	return Site{r.Index.OpID(op), t.Copy}
}

// Function gives the name of the function that a value is in, with its "@", or
// "" for a global and for what no function holds.
func (r *Result) Function(value facts.Value) string {
	var function *ir.Operation
	op := r.Index.Op(r.Definition(Tensor{Value: value}).Op)
	if v := r.Index.Value(value); v != nil && v.Op() != nil {
		op = op.Parent()
	} else if _, position := r.Index.Cell(value); v == nil && position < 0 {
		return ""
	}
	for ; op != nil && op.Name() != "builtin.module"; op = op.Parent() {
		function = op
	}
	if function == nil {
		return ""
	}
	return origin.Symbol(function)
}
