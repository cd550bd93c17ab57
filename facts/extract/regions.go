package extract

import (
	"iter"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
)

const (
	// parentPoint is the op itself, as an end of a region edge.
	parentPoint = -1
	// unknownOperands is the first operand of a branch that no spec describes.
	unknownOperands = -1
)

var regionFacts = map[string]extractor{
	"block_edge":       extractBlockEdges,
	"region_successor": extractRegionSuccessors,
	"successor_input":  extractSuccessorInputs,
	"entry_operand":    extractEntryOperands,
	"yields":           marking(func(spec *dialect.Op) bool { return spec.Flow.IsYield }),
	"yield_operand":    forwarding(func(flow *dialect.Flow) dialect.Ref { return flow.Yields }),
	"reduced_operand": func(w *writer) {
		for op := range w.opsWhere(func(spec *dialect.Op) bool { return spec.Flow.Reduces.IsSet() }) {
			start, end := op.span(op.spec.Flow.Reducers)
			for position, index := range op.positions(op.spec.Flow.Reduces) {
				if start+position < end {
					w.Add(op.id, number(index), w.RegionID(op.Regions()[start+position]))
				}
			}
		}
	},
}

type operandRun struct{ first, count int }

func extractBlockEdges(w *writer) {
	for id, op := range w.ops.all {
		if len(op.Successors()) == 0 {
			continue
		}
		runs := make([]operandRun, len(op.Successors()))
		for i := range runs {
			runs[i].first = unknownOperands
		}
		if spec := w.specOf(op); spec != nil {
			for _, branch := range spec.Flow.Branches {
				specified{op, number(id), spec}.divideOperands(branch, runs)
			}
		}
		for index, to := range op.Successors() {
			w.Add(number(id), number(index), w.BlockID(to), number(runs[index].first), number(runs[index].count))
		}
	}
}

// divideOperands sets the run of each successor that a branch names.
func (op specified) divideOperands(branch dialect.Branch, runs []operandRun) {
	first, end := op.span(branch.With)
	var sizes []int64
	segmented := branch.With.IsSet() && branch.With.Group >= 0 &&
		op.spec.Operands[branch.With.Group].Arity == dialect.VariadicOfVariadic
	if segmented {
		sizes = op.Attr(op.spec.Operands[branch.With.Group].SizesAttribute).Ints()
	}
	for position, successor := range op.positions(branch.To) {
		runs[successor] = operandRun{first, end - first}
		if segmented {
			count := 0
			if position < len(sizes) {
				count = int(min(max(sizes[position], 0), int64(end-first)))
			}
			runs[successor].count = count
			first += count
		}
	}
}

func hasRegionFlow(spec *dialect.Op) bool { return len(spec.Flow.Edges) > 0 }

// points visits the ends of an edge that a reference stands for. Control that
// enters an empty region goes straight to the op's end, as in an scf.if with no else.
func (op specified) points(ref dialect.Ref, isTarget bool) iter.Seq[int] {
	return func(yield func(int) bool) {
		if ref.Kind == dialect.Parent {
			yield(parentPoint)
			return
		}
		for _, index := range op.positions(ref) {
			if op.Regions()[index].Entry() == nil {
				if !isTarget {
					continue
				}
				index = parentPoint
			}
			if !yield(index) {
				return
			}
		}
	}
}

func extractRegionSuccessors(w *writer) {
	for op := range w.opsWhere(hasRegionFlow) {
		for _, edge := range op.spec.Flow.Edges {
			for from := range op.points(edge.From, false) {
				for to := range op.points(edge.To, true) {
					w.Add(op.id, number(from), number(to))
				}
			}
		}
	}
}

func extractEntryOperands(w *writer) {
	for op := range w.opsWhere(hasRegionFlow) {
		for _, edge := range op.spec.Flow.Edges {
			for to := range op.points(edge.To, true) {
				for position, index := range op.positions(edge.With) {
					w.Add(op.id, number(to), number(position), number(index))
				}
			}
		}
	}
}

func extractSuccessorInputs(w *writer) {
	for op := range w.opsWhere(hasRegionFlow) {
		for _, edge := range op.spec.Flow.Edges {
			for to := range op.points(edge.To, true) {
				for position, v := range op.inputs(edge, to) {
					w.Add(op.id, number(to), number(position), w.ValueID(v))
				}
			}
		}
	}
}

// inputs gives the values that receive what an edge carries to a point.
func (op specified) inputs(edge dialect.Edge, to int) []*ir.Value {
	switch {
	case edge.As.Kind == dialect.Result && to == parentPoint:
		start, end := op.span(edge.As)
		return op.Results()[start:end]
	case edge.As.Kind == dialect.Argument && to != parentPoint:
		arguments := op.Regions()[to].Entry().Arguments()
		start, end := edge.As.Narrow(0, len(arguments))
		if edge.As.First {
			end = min(end, start+op.carried(edge))
		}
		if edge.As.Last {
			start = max(start, end-op.carried(edge))
		}
		return arguments[start:end]
	default:
		return nil
	}
}

// carried counts the values on an edge. An edge from a region carries as many
// as the edge that enters its target from the parent.
func (op specified) carried(edge dialect.Edge) int {
	for _, entry := range op.spec.Flow.Edges {
		if entry.With.IsSet() && entry.To == edge.To {
			start, end := op.span(entry.With)
			return end - start
		}
	}
	return len(op.Results())
}
