package sharding

import (
	"cmp"
	"iter"
	"slices"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/ir/origin"
)

// Tensor is a value with its sharding. A value that its function's calls, or a
// constant's uses, split in different ways is a Tensor for each way.
type Tensor struct {
	Name     string `json:"name"`
	Function string `json:"function"`
	Line     int    `json:"line"`
	Column   int    `json:"column"`
	Type     string `json:"type"`
	// Sharding is as Shardy writes it: [{"data"}, {}].
	Sharding string `json:"sharding"`
	// Dimensions has the axes of each dimension, from major to minor. A sub-axis is "model:(1)2".
	Dimensions [][]string `json:"dimensions"`
	// Bytes is the size of one device's shard, or nil if the shape is dynamic.
	Bytes *int64 `json:"bytes"`
	// Stated says that an annotation is on the tensor, or on its use.
	Stated bool         `json:"stated"`
	Source origin.Stack `json:"source,omitempty"`
	// Value is its id in the Index.
	Value facts.Value `json:"-"`

	// instance is the rules' record for one copy of the value with this sharding.
	instance facts.Value
}

// IsReplicated reports that no axis splits the tensor.
func (t Tensor) IsReplicated() bool {
	return !slices.ContainsFunc(t.Dimensions, func(axes []string) bool { return len(axes) > 0 })
}

// Cause says what a collective is for.
type Cause string

// The causes, in the order in which their collectives run around one operation.
const (
	// Operand is for an operand that is needed with another sharding.
	Operand Cause = "operand"
	// Edges is for neighbouring shards that exchange elements, as in a convolution.
	Edges Cause = "edges"
	// Written is for a collective of the program's own.
	Written Cause = "written"
	// Sum is for partial results that are combined.
	Sum Cause = "sum"
	// Output is for a result that is computed with another sharding than its own.
	Output Cause = "result"
)

var causeOrder = []Cause{Operand, Edges, Written, Sum, Output}

// Collective is one exchange between devices. One in a function is listed for each chain of calls.
type Collective struct {
	// Kind is "all-reduce", "all-gather", "reduce-scatter", "all-to-all",
	// "collective-permute" or "collective-broadcast".
	Kind string   `json:"kind"`
	Axes []string `json:"axes"`
	// Line and Column are those of the operation that needs it.
	Line   int `json:"line"`
	Column int `json:"column"`
	// Bytes is the size of its result on one device.
	Bytes int64 `json:"bytes"`
	// Times is how often it runs, or nil in a branch or a loop of unknown length.
	Times *int64 `json:"times"`
	Cause Cause  `json:"cause"`
	// Reason is the cause in words.
	Reason string       `json:"reason"`
	Source origin.Stack `json:"source,omitempty"`
	// Op and Value are the ids in the Index of the operation, and of the tensor that moves.
	Op    facts.Value `json:"-"`
	Value facts.Value `json:"-"`
	// Moment is the operation's number in the program with its calls inlined, as in memory.Point.
	Moment int `json:"-"`

	place facts.Value
	step  int64
}

// Finding is one costly surprise.
type Finding struct {
	// Name is the lint's, such as "reshard-in-loop".
	Name       string
	Severity   diag.Severity
	Op         facts.Value
	Cause, Fix string
	Notes      []*diag.Diagnostic
}

func (r *Result) rows(relation string) iter.Seq[[]facts.Value] {
	return library.Relation(r.Facts, relation).Rows()
}

func (r *Result) text(symbol facts.Value) string { return r.Facts.Symbols.Text(symbol) }

func (r *Result) position(op facts.Value) extract.Position {
	entity, _ := r.Index.Describe(extract.OpKind, op)
	return entity.Position
}

// ifKnown gives nil for the negative number by which the rules say "unknown".
func ifKnown(v facts.Value) *int64 {
	n := int64(v)
	if n < 0 {
		return nil
	}
	return &n
}

// readTensors fills r.Tensors, and gives what it read for the causes to build on.
func (r *Result) readTensors() *causes {
	c := &causes{instances: map[facts.Value]instance{}, axes: map[facts.Value][]layoutAxis{}, statedBy: map[facts.Value]facts.Value{}}
	for row := range r.rows("described_tensor") {
		c.instances[row[0]] = instance{value: row[1], layout: row[2], sharding: r.text(row[3]), bytes: row[4]}
	}
	for row := range r.rows("layout_axis") {
		c.axes[row[0]] = append(c.axes[row[0]], layoutAxis{dim: int(row[1]), index: int(row[2]), part: row[3], name: r.text(row[4])})
	}
	for _, axes := range c.axes {
		slices.SortFunc(axes, func(a, b layoutAxis) int { return cmp.Or(a.dim-b.dim, a.index-b.index) })
	}
	for row := range r.rows("stated_by") {
		c.statedBy[row[0]] = row[1]
	}

	type variant struct{ value, layout facts.Value }
	listed := map[variant]bool{}
	r.Tensors = []Tensor{}
	for row := range r.rows("value_tensor") {
		key := variant{row[0], c.instances[row[1]].layout}
		if !listed[key] && r.Index.Value(key.value) != nil {
			listed[key] = true
			r.Tensors = append(r.Tensors, r.tensor(c, key.value, row[1]))
		}
	}
	slices.SortFunc(r.Tensors, func(a, b Tensor) int {
		return cmp.Or(cmp.Compare(a.Value, b.Value), cmp.Compare(a.Sharding, b.Sharding))
	})
	return c
}

// tensor describes a value with the sharding of one of its instances.
func (r *Result) tensor(c *causes, value, id facts.Value) Tensor {
	found := c.instances[id]
	entity, _ := r.Index.Describe(extract.ValueKind, value)
	typ := r.Index.ValueType(value)
	t := Tensor{
		Name: entity.Name, Function: r.Function(value), Line: entity.Position.Line, Column: entity.Position.Column, Type: typ.String(),
		Sharding: found.sharding, Dimensions: make([][]string, len(typ.Shape())), Bytes: ifKnown(found.bytes),
		Value: value, instance: id,
	}
	for dim := range t.Dimensions {
		t.Dimensions[dim] = []string{}
	}
	for _, axis := range c.axes[found.layout] {
		t.Dimensions[axis.dim] = append(t.Dimensions[axis.dim], axis.name)
	}
	_, t.Stated = c.statedBy[id]
	if v := r.Index.Value(value); v != nil && v.Op() != nil {
		t.Source = origin.OfOp(v.Op())
	}
	return t
}

// Function gives the nearest symbol around a value, with its "@".
func (r *Result) Function(value facts.Value) string {
	op, _ := r.Index.Cell(value)
	switch v := r.Index.Value(value); {
	case v != nil && v.Op() != nil:
		op = v.Op()
	case v != nil:
		op = v.Block().Region().Parent()
	}
	for op.Attr("sym_name") == nil && op.Parent() != nil {
		op = op.Parent()
	}
	return origin.Symbol(op)
}

func (r *Result) readCollectives() []Collective {
	runs := map[facts.Value][]layoutAxis{}
	for row := range r.rows("collective_spelling.run") {
		runs[row[0]] = append(runs[row[0]], layoutAxis{index: int(row[1]), name: r.text(row[3]) + r.text(row[4])})
	}
	for _, axes := range runs {
		slices.SortFunc(axes, func(a, b layoutAxis) int { return a.index - b.index })
	}
	all := []Collective{}
	for row := range r.rows("listed_collective") {
		op := row[1]
		position := r.position(op)
		c := Collective{
			Kind: r.text(row[5]), Axes: []string{}, Line: position.Line, Column: position.Column, Bytes: int64(row[7]), Times: ifKnown(row[8]),
			Cause: Cause(r.text(row[9])), Reason: r.text(row[10]), Source: origin.OfOp(r.Index.Op(op)),
			Op: op, Value: row[4], Moment: int(row[2]), place: row[0], step: int64(row[3]),
		}
		for _, axis := range runs[row[6]] {
			c.Axes = append(c.Axes, axis.name)
		}
		all = append(all, c)
	}
	slices.SortFunc(all, func(a, b Collective) int {
		return cmp.Or(
			a.Moment-b.Moment, slices.Index(causeOrder, a.Cause)-slices.Index(causeOrder, b.Cause),
			cmp.Compare(a.Value, b.Value), cmp.Compare(a.step, b.step), cmp.Compare(a.Bytes, b.Bytes), slices.Compare(a.Axes, b.Axes),
		)
	})
	return all
}

func (r *Result) readFindings() []Finding {
	type subject struct{ name, op, value facts.Value }
	notes := map[subject][]*diag.Diagnostic{}
	for row := range r.rows("surprise_note") {
		about := subject{row[0], row[1], row[2]}
		notes[about] = append(notes[about], r.At(row[3], diag.Note, r.text(row[4])))
	}
	severities := map[facts.Value]diag.Severity{}
	for row := range r.rows("surprise_kind") {
		severities[row[0]] = diag.Severity(r.text(row[1]))
	}
	var all []Finding
	for row := range r.rows("surprise") {
		related := notes[subject{row[0], row[1], row[2]}]
		slices.SortFunc(related, diag.InTextOrder)
		all = append(all, Finding{
			Name: r.text(row[0]), Severity: cmp.Or(severities[row[0]], diag.Warning),
			Op: row[1], Cause: r.text(row[3]), Fix: r.text(row[4]), Notes: related,
		})
	}
	return all
}
