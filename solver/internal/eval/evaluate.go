package eval

import (
	"errors"
	"math"
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/plan"
	"github.com/affinity/affinity/solver/internal/storage"
)

// emit pushes on the parents whose results fit. There is a column of results for
// each of the operator's, with a value for each parent. Ascending is as for forward.
func (w *worker) emit(op *operator, in *batch, parents []int32, results [][]core.Value, ascending bool) {
	mark := w.Mark()
	for _, f := range op.results {
		if f.binds {
			continue
		}
		var wanted []core.Value
		if f.same == core.NoColumn {
			wanted = w.Values()
			storage.Pick(wanted, w.column(in, f.slot), parents)
		} else {
			wanted = results[f.same]
		}
		chosen := w.Numbers()
		kept := 0
		for i, value := range results[f.column][:len(parents)] {
			chosen[kept] = int32(i)
			kept += oneIf(value == wanted[i])
		}
		storage.Pick(parents, parents, chosen[:kept])
		parents = parents[:kept]
		for _, column := range results {
			storage.Pick(column, column, chosen[:kept])
		}
	}
	out := w.out(op)
	for _, f := range op.results {
		if f.binds {
			out.set(f.slot, results[f.column])
		}
	}
	w.forward(op, in, parents, ascending)
	w.Release(mark)
}

// failed ends the task on a function's error. That a function has no value is none,
// and a query takes every error so: the solve has met none where a body holds.
func (w *worker) failed(op *operator, err error) {
	if t := w.task; t.variant != nil && !errors.Is(err, core.ErrNoValue) {
		t.cutShort = true
		t.failure = failure{op.Goal, err}
		panic(interruption{})
	}
}

// arguments gives one row of columns. It is valid until the next call.
func (w *worker) arguments(columns [][]core.Value, i int) []core.Value {
	w.args = w.args[:0]
	for _, column := range columns {
		w.args = append(w.args, column[i])
	}
	return w.args
}

func (w *worker) call(op *operator, in *batch) {
	args := w.columns(in, op.Goal.Args)
	parents := w.Numbers()[:0]
	results := w.Columns(1)
	for i := range in.count {
		value, err := op.function(w.arguments(args, i))
		if err != nil {
			w.failed(op, err)
			continue
		}
		results[0][len(parents)] = value
		parents = append(parents, int32(i))
	}
	w.spend(in.count * (2 + 16*oneIf(op.Goal.Kind != plan.Call || !op.Goal.Call.Function.Concurrent)))
	w.emit(op, in, parents, results, true)
}

// invert binds an argument of a call whose result is known.
func (w *worker) invert(op *operator, in *batch) {
	goal := op.Goal
	index := slices.Index(goal.Args, op.Binds[0])
	results := w.Columns(1)
	others := w.column(in, goal.Args[1-index])
	for i, result := range w.column(in, goal.Result) {
		results[0][i] = goal.Call.Function.Inverse(index, result, others[i])
	}
	w.emit(op, in, w.positions(in.count), results, true)
}

// assign binds one side of an equality to the other.
func (w *worker) assign(op *operator, in *batch) {
	known := op.Goal.Args[:1]
	if op.Free(known[0]) {
		known = op.Goal.Args[1:]
	}
	w.emit(op, in, w.positions(in.count), w.columns(in, known), true)
}

func (w *worker) currentRound(op *operator, in *batch) {
	results := w.Columns(1)
	for i := range in.count {
		results[0][i] = core.Value(w.task.round)
	}
	w.emit(op, in, w.positions(in.count), results, true)
}

func (w *worker) unpack(op *operator, in *batch) {
	records := w.recordTable()
	parents := w.Numbers()[:0]
	results := w.Columns(len(op.Goal.Args))
	for i, record := range w.column(in, op.Goal.Result) {
		fields := records.Unpack(record)
		if len(fields) != len(results) || record == facts.Nil {
			continue
		}
		for at, value := range fields {
			results[at][len(parents)] = value
		}
		parents = append(parents, int32(i))
	}
	w.emit(op, in, parents, results, true)
}

func (w *worker) compare(op *operator, in *batch) {
	comparison := op.Goal.Comparison
	left, right := w.column(in, op.Goal.Args[0]), w.column(in, op.Goal.Args[1])
	if comparison.Op == core.Greater || comparison.Op == core.GreaterOrEqual {
		left, right = right, left
	}
	strict := comparison.Op == core.Less || comparison.Op == core.Greater
	parents := w.Numbers()
	kept := 0
	for i, a := range left {
		var holds bool
		switch b := right[i]; {
		case comparison.Op <= core.NotEqual:
			holds = a == b == (comparison.Op == core.Equal)
		case comparison.Kind == facts.Number:
			holds = oneIf(int64(a) < int64(b))|oneIf(a == b)&^oneIf(strict) != 0
		case strict:
			holds = op.less(a, b)
		case comparison.Kind == facts.Float:
			holds = math.Float64frombits(a) <= math.Float64frombits(b)
		default:
			holds = !op.less(b, a)
		}
		parents[kept] = int32(i)
		kept += oneIf(holds)
	}
	w.forward(op, in, parents[:kept], true)
}

// yielder gathers the values that an operator yields for one match after another.
type yielder struct {
	*worker
	op      *operator
	in      *batch
	parents []int32
	results [][]core.Value
	parent  int32
	// wanted, if the result is bound already, has its values.
	wanted []core.Value
}

func (w *worker) newYielder(op *operator, in *batch) *yielder {
	y := &yielder{worker: w, op: op, in: in, parents: w.Numbers()[:0], results: w.Columns(1)}
	if !op.Free(op.Goal.Result) {
		y.wanted = w.column(in, op.Goal.Result)
	}
	return y
}

// yield takes a value for the present parent, and reports whether more are wanted.
func (y *yielder) yield(value core.Value) bool {
	if y.wanted != nil && value != y.wanted[y.parent] {
		y.spend(1)
		return true
	}
	y.results[0][len(y.parents)] = value
	y.parents = append(y.parents, y.parent)
	if len(y.parents) == batchSize {
		y.flush()
	}
	return y.wanted == nil && !y.isAnswered(y.op, y.in, y.parent)
}

func (y *yielder) flush() {
	y.emit(y.op, y.in, y.parents, y.results, false)
	y.parents = y.parents[:0]
}

func (w *worker) generate(op *operator, in *batch) {
	args := w.columns(in, op.Goal.Args)
	y := w.newYielder(op, in)
	// The generator is still running while later operators use the worker's arguments.
	own := make([]core.Value, len(args))
	yield := y.yield
	for y.parent = 0; int(y.parent) < in.count; y.parent++ {
		copy(own, w.arguments(args, int(y.parent)))
		if err := op.generator(own, yield); err != nil {
			w.failed(op, err)
		}
	}
	y.flush()
}

func (w *worker) member(op *operator, in *batch) {
	sets := w.column(in, op.Goal.Args[0])
	if op.Free(op.Goal.Result) {
		y := w.newYielder(op, in)
		yield := y.yield
		for parent, set := range sets {
			y.parent = int32(parent)
			op.sets.Members(set)(yield)
		}
		y.flush()
		return
	}
	parents := w.Numbers()
	kept := 0
	for i, element := range w.column(in, op.Goal.Result) {
		parents[kept] = int32(i)
		kept += oneIf(op.sets.Contains(sets[i], element) != op.Goal.Negated)
	}
	w.forward(op, in, parents[:kept], true)
}
