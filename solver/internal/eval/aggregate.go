package eval

import (
	"math"
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/plan"
	"github.com/affinity/affinity/solver/internal/storage"
)

// memo has an aggregate's results for the groups that it has been asked about.
// Its body reads only finished relations, so they hold for the whole stratum.
type memo struct {
	groups storage.Rows
	folds  []fold
	// work is what computing them took.
	work int
	// busy says that the last groups are being computed, or were when their task was cut short.
	busy bool
}

// fold is an aggregate over one group.
type fold struct {
	value   core.Value
	matches int
	// undefined says that a user's fold had no value.
	undefined bool
	// witnesses are the distinct bindings that attain value, end to end.
	witnesses []core.Value
}

// foldState is an aggregate at work on some new groups.
type foldState struct {
	folds []fold
	// seen has the ways that have been folded, if only distinct ones count.
	seen storage.Rows
}

// memo gives the task's memo of an aggregate. One that has many cheap groups starts afresh.
func (w *worker) memo(op *operator) *memo {
	const manyGroups, worthRemembering = 4 << 10, 32
	m := &w.task.pipeline.memos[w.task.part][op.memo]
	if *m == nil {
		*m = new(memo)
		(*m).busy = true
	}
	if own := *m; own.busy || len(own.folds) > manyGroups && own.work < worthRemembering*len(own.folds) {
		*own = memo{groups: own.groups, folds: own.folds[:0]}
		own.groups.Reset(len(op.Goal.Args))
	}
	return *m
}

func (w *worker) aggregate(op *operator, in *batch) {
	m := w.memo(op)
	args := w.columns(in, op.Goal.Args)
	groups := w.Numbers()[:in.count]
	m.groups.Intern(args, groups)
	// The first match of each new group stands for it.
	firsts := w.Numbers()[:0]
	for i, group := range groups {
		if int(group) == len(m.folds)+len(firsts) {
			firsts = append(firsts, int32(i))
		}
	}
	if len(firsts) > 0 {
		w.foldGroups(op, m, w.Pick(args, firsts), len(firsts))
	}
	witnesses := len(op.Goal.Witnesses)
	parents := w.Numbers()[:0]
	results := w.Columns(1 + witnesses)
	for i, group := range groups {
		f := &m.folds[group]
		value, ok := f.result(op.Goal.Aggregate.Fold)
		for at := 0; ok && (at == 0 || at < len(f.witnesses)); at += max(witnesses, 1) {
			results[0][len(parents)] = value
			for place, witness := range f.witnesses[at:][:witnesses] {
				results[1+place][len(parents)] = witness
			}
			parents = append(parents, int32(i))
			if len(parents) == batchSize {
				w.emit(op, in, parents, results, witnesses == 0)
				parents = parents[:0]
			}
		}
	}
	w.emit(op, in, parents, results, witnesses == 0)
}

// foldGroups runs the aggregate's body for some new groups, whose arguments are in columns.
func (w *worker) foldGroups(op *operator, m *memo, columns [][]core.Value, count int) {
	goal := op.Goal
	f := w.frames[op.id]
	groups := w.out(op)
	groups.count = count
	for at, slot := range goal.Args {
		groups.set(slot, columns[at])
	}
	m.busy = true
	m.folds = append(m.folds, make([]fold, count)...)
	f.fold.folds = m.folds[len(m.folds)-count:]
	f.fold.seen.Reset(1 + len(op.distinguishing()))
	clear(f.found[:count])
	if goal.Initial != plan.Any {
		for i, value := range w.column(groups, goal.Initial) {
			f.fold.folds[i].value = value
		}
	}
	before := w.task.work
	w.push(op.inner, w.withOrigins(op, groups))
	m.work += w.task.work - before
	m.busy = false
}

// distinguishing gives the slots in which two ways must differ for both to be folded, or nil if all are.
func (op *operator) distinguishing() []plan.Slot {
	goal := op.Goal
	switch {
	case len(goal.Witnesses) > 0:
		return append(slices.Clip(goal.Witnesses), goal.Target)
	case goal.Aggregate.Distinct == nil || goal.Aggregate.Fold == core.Min || goal.Aggregate.Fold == core.Max:
		return nil
	}
	return append([]plan.Slot{}, goal.Distinct...)
}

// fold ends the pipeline of an aggregate's body.
func (w *worker) fold(end *operator, in *batch) {
	op, f := end.owner, w.frames[end.owner.id]
	source, origins := op.Goal.Aggregate, in.values[op.Origin]
	var targets []core.Value
	if op.Goal.Target != plan.Any {
		targets = w.column(in, op.Goal.Target)
	}
	witnesses := w.columns(in, op.Goal.Witnesses)
	for _, i := range w.newWays(op, in) {
		group := &f.fold.folds[origins[i]]
		switch {
		case source.Fold == core.Count:
		case source.Fold == core.Min || source.Fold == core.Max:
			group.takeExtreme(op, targets[i], w.arguments(witnesses, int(i)))
			f.found[origins[i]] = true
		case source.Fold == core.Reduce:
			w.reduce(op, group, targets[i])
		case source.Fold == core.Sum && source.Kind != facts.Float:
			group.value += targets[i]
		default:
			group.value = math.Float64bits(math.Float64frombits(group.value) + asFloat(targets[i], source.Kind))
		}
		group.matches++
	}
}

// newWays gives the positions of the matches that are to be folded.
func (w *worker) newWays(op *operator, in *batch) []int32 {
	slots := op.distinguishing()
	if slots == nil {
		return w.positions(in.count)
	}
	seen := &w.frames[op.id].fold.seen
	rows := w.Numbers()[:in.count]
	ways := w.Numbers()[:0]
	before := seen.Len()
	seen.Intern(w.columns(in, append(slots, op.Origin)), rows)
	for i, row := range rows {
		if int(row) == before+len(ways) {
			ways = append(ways, int32(i))
		}
	}
	return ways
}

// countMembers is fold for a count whose last variable is still open.
func (w *worker) countMembers(end *operator, in *batch) {
	folds, sets := w.frames[end.owner.id].fold.folds, in.sets[end.keys[0]].sets
	for i, origin := range in.values[end.owner.Origin][:in.count] {
		folds[origin].matches += sets[i].Len()
	}
}

func (w *worker) reduce(op *operator, group *fold, target core.Value) {
	if group.undefined {
		return
	}
	w.args = append(w.args[:0], group.value, target)
	value, err := op.function(w.args)
	if err != nil {
		w.failed(op, err)
	}
	group.value = value
	group.undefined = err != nil
}

func (f *fold) takeExtreme(op *operator, target core.Value, witnesses []core.Value) {
	wantsLeast := op.Goal.Aggregate.Fold == core.Min
	if f.matches == 0 || wantsLeast && op.less(target, f.value) || !wantsLeast && op.less(f.value, target) {
		f.value = target
		f.witnesses = f.witnesses[:0]
	}
	if target == f.value {
		f.witnesses = append(f.witnesses, witnesses...)
	}
}

// result gives the aggregate, if it has a value.
func (f *fold) result(kind core.Fold) (core.Value, bool) {
	switch kind {
	case core.Count:
		return core.Value(f.matches), true
	case core.Sum, core.Reduce:
		return f.value, !f.undefined
	case core.Mean:
		return math.Float64bits(math.Float64frombits(f.value) / float64(f.matches)), f.matches > 0
	}
	return f.value, f.matches > 0
}

func asFloat(value core.Value, kind facts.Kind) float64 {
	switch kind {
	case facts.Float:
		return math.Float64frombits(value)
	case facts.Number:
		return float64(int64(value))
	}
	return float64(value)
}
