package eval

import (
	"context"
	"time"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/bitset"
	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/plan"
	"github.com/affinity/affinity/solver/internal/storage"
)

// An operator takes a batch of partial matches. It finds the ways to extend
// them, as a list of parents: the position in that batch of each match that goes
// on. It then makes the next batch, from its own columns and the parents' live
// ones, and calls the next operator with it. So a whole pipeline needs only one
// batch for each operator, however many matches pass through it.

const batchSize = storage.BatchSize

// batch is partial matches, as a column for each slot that is live.
type batch struct {
	count  int
	values []*[batchSize]core.Value
	sets   []setColumn
}

// setColumn has the sets of an open variable.
type setColumn struct {
	sets   *[batchSize]bitset.Set
	domain *storage.Domain
}

func (b *batch) set(slot plan.Slot, column []core.Value) {
	b.values[slot] = (*[batchSize]core.Value)(column[:batchSize])
}

func (b *batch) open(slot plan.Slot, sets []bitset.Set, domain *storage.Domain) {
	if len(b.sets) < len(b.values) {
		b.sets = append(b.sets, make([]setColumn, len(b.values)-len(b.sets))...)
	}
	b.sets[slot] = setColumn{(*[batchSize]bitset.Set)(sets[:batchSize]), domain}
}

// frame is what one operator keeps while it runs.
type frame struct {
	out    batch
	buffer bitset.Buffer
	sieve  bitset.Sieve
	// found marks the rows for which an inner pipeline has given its answer.
	found [batchSize]bool
	union unionState
	fold  foldState
}

// task is one part of a run of a variant, or a run of a query.
type task struct {
	variant     *variant
	pipeline    *pipeline
	part, parts int
	round       int
	// chains says that it may go on through later rounds.
	chains bool
	output storage.Output
	// answer takes the matches of a query, and returns false to end it. It is nil from then on.
	answer func(columns [][]core.Value, count int) bool

	counts  []count
	matches int64
	elapsed time.Duration
	// work is counted in rows. The limits are checked when it passes checkAt, and the task is cut short at limit.
	work, checkAt, limit int

	// cutShort says that it passed its limit, or that a function had a failure.
	cutShort bool
	failure  failure
	// stopped is the cause of a stop of the whole solve.
	stopped error
}

// failure is the error of a goal's function.
type failure struct {
	goal *plan.Goal
	err  error
}

// interruption is the panic that ends a task.
type interruption struct{}

const (
	// Limits are checked once in so much work.
	checkedWork = 16 << 10
	// batchWork is what a call of an operator costs beside its rows.
	batchWork = 12
)

func (t *task) reset(v *variant) {
	p := v.pipeline
	t.start(p, v.next, v.parts, v.limit())
	t.variant = v
	t.round = v.round
	t.output.Reset(len(v.rule.HeadArgs))
	head := v.head.stored
	t.output.Distinct = !head.Distinct && !head.FewRepeats || p.distinct && v.delta == nil && v.head.hasOnly(v) && !v.repeats
}

func (t *task) start(p *pipeline, part, parts, limit int) {
	t.pipeline = p
	t.part = part
	t.parts = parts
	t.counts = append(t.counts[:0], make([]count, len(p.operators))...)
	t.matches, t.work = 0, 0
	t.limit, t.checkAt = limit, min(limit, checkedWork)
	t.cutShort = false
	t.failure = failure{}
	t.stopped = nil
	for p.aggregates > 0 && len(p.memos) <= part {
		p.memos = append(p.memos, make([]*memo, p.aggregates))
	}
}

// worker is the state of one thread.
type worker struct {
	*solve
	storage.Scratch
	task   *task
	frames []*frame
	// start is the batch that a pipeline starts from.
	start batch
	// constant marks the slots of the task's rule that have values from the start.
	constant []bool
	args     []core.Value
}

func (w *worker) runTask(t *task) {
	if w.Stats == nil {
		w.runPipeline(t, nil, nil)
		return
	}
	start := time.Now()
	w.runPipeline(t, nil, nil)
	t.elapsed = time.Since(start)
}

// runPipeline starts a task from one match, in which the given slots have those values.
func (w *worker) runPipeline(t *task, given []plan.Slot, values []core.Value) {
	p := t.pipeline
	w.task = t
	w.constant = p.Rule.Constant
	for len(w.frames) < len(p.operators) {
		w.frames = append(w.frames, new(frame))
	}
	mark := w.Mark()
	defer func() {
		w.Release(mark)
		w.task = nil
		if caught := recover(); caught != nil && caught != (interruption{}) {
			panic(caught)
		}
	}()
	w.fit(&w.start)
	w.start.count = 1
	for i, slot := range given {
		w.start.set(slot, w.Values())
		w.start.values[slot][0] = values[i]
	}
	w.push(p.first, &w.start)
	if t.chains {
		w.followChain(t)
	}
}

// fit makes room in a batch for the slots of the task's plan.
func (w *worker) fit(b *batch) {
	if slots := w.task.pipeline.Slots; len(b.values) < slots {
		b.values = make([]*[batchSize]core.Value, slots+8)
	}
}

// push runs an operator on a batch that is not empty.
func (w *worker) push(op *operator, in *batch) {
	w.task.counts[op.id].in += in.count
	w.spend(in.count + batchWork)
	mark := w.Mark()
	op.run(w, op, in)
	w.Release(mark)
}

func (w *worker) spend(work int) {
	t := w.task
	t.work += work
	if t.work > t.checkAt {
		w.check()
	}
}

// check ends the task if it, or the solve, has passed a limit.
func (w *worker) check() {
	t := w.task
	t.checkAt = min(t.limit, t.work+checkedWork)
	if w.ctx.Err() != nil {
		t.stopped = context.Cause(w.ctx)
	} else if v := t.variant; v != nil && !v.rule.Removes {
		t.stopped = w.excess(v.head, t.output.Sure())
		if w == w.crew.workers[0] {
			w.reportProgress(v.rule.Source, t.output.Sure())
		}
	}
	t.cutShort = t.work > t.limit
	if t.stopped != nil || t.cutShort {
		panic(interruption{})
	}
}

// out gives the batch that an operator fills for the next.
func (w *worker) out(op *operator) *batch {
	out := &w.frames[op.id].out
	w.fit(out)
	return out
}

// column gives the values of a slot in a batch.
func (w *worker) column(in *batch, slot plan.Slot) []core.Value {
	if int(slot) >= len(w.constant) || !w.constant[slot] {
		return in.values[slot][:in.count]
	}
	column, value := w.Values()[:in.count], w.task.pipeline.Rule.Values[slot]
	for i := range column {
		column[i] = value
	}
	return column
}

func (w *worker) columns(in *batch, slots []plan.Slot) [][]core.Value {
	columns := w.List(len(slots))
	for at, slot := range slots {
		columns[at] = w.column(in, slot)
	}
	return columns
}

// forward completes an operator's batch with what its parents keep, and pushes it on.
// Ascending says that no parent is there twice, or before an earlier one.
func (w *worker) forward(op *operator, in *batch, parents []int32, ascending bool) {
	if len(parents) == 0 {
		return
	}
	out := w.out(op)
	out.count = len(parents)
	unchanged := ascending && out.count == in.count
	for _, slot := range op.Keep {
		if unchanged {
			out.values[slot] = in.values[slot]
			continue
		}
		column := w.Values()
		storage.Pick(column, in.values[slot][:], parents)
		out.set(slot, column)
	}
	for _, slot := range op.KeepSets {
		if unchanged {
			out.open(slot, in.sets[slot].sets[:], in.sets[slot].domain)
			continue
		}
		sets := w.Sets()
		storage.Pick(sets, in.sets[slot].sets[:], parents)
		out.open(slot, sets, in.sets[slot].domain)
	}
	w.task.counts[op.id].out += out.count
	w.push(op.next, out)
}

// positions gives the numbers below count, in order.
func (w *worker) positions(count int) []int32 {
	list := w.Numbers()[:count]
	for i := range list {
		list[i] = int32(i)
	}
	return list
}

// derive ends a rule's pipeline: it offers the matches to the head.
func (w *worker) derive(_ *operator, in *batch) {
	t, p := w.task, w.task.pipeline
	head, args := p.head.stored, p.Rule.HeadArgs
	switch {
	case p.Rule.Removes:
		t.matches += int64(in.count)
		t.output.Append(w.columns(in, args), in.count, &w.Scratch)
	case p.OpenHead:
		keys := w.List(len(args) - 1)
		for at, column := range head.Main.KeyColumns {
			keys[at] = w.column(in, args[column])
		}
		sets, members := in.sets[args[head.SetColumn()]].sets[:in.count], 0
		for _, set := range sets {
			members += set.Len()
		}
		t.matches += int64(members)
		head.OfferSets(&t.output, keys, sets, &w.Scratch)
		w.spend(4*in.count + members/64)
	default:
		t.matches += int64(in.count)
		head.Offer(&t.output, w.columns(in, args), in.count, &w.Scratch)
		w.spend(3 * in.count)
	}
}

// answer ends a query's pipeline. A query that has its answer is most often about to
// end by itself, which is far cheaper than an interruption, so it gets a little more work.
func (w *worker) answer(_ *operator, in *batch) {
	const grace = 512
	if t := w.task; t.answer != nil && !t.answer(w.columns(in, t.pipeline.Rule.HeadArgs), in.count) {
		t.answer = nil
		t.limit, t.checkAt = t.work+grace, t.work+grace
	}
}

// recordTable gives the records that the task may read.
func (w *worker) recordTable() *facts.Records {
	if w.task.pipeline.exclusive || w.task.variant == nil {
		return &w.db.Records
	}
	return &w.known
}

// oneIf is 1 for true. A loop that advances by it has no branch to mispredict.
func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}
