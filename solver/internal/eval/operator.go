package eval

import (
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/lattice"
	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/plan"
	"github.com/affinity/affinity/solver/internal/storage"
)

// pipeline is a plan with its tables, indexes and functions. Tasks share it, and do not change it.
type pipeline struct {
	*plan.Plan
	first     *operator
	operators []*operator
	// reads are the operators that read a table, and divided the scan whose rows are shared out among tasks.
	reads   []*operator
	divided *operator
	// head is nil for a query. It had version headVersion when the plan was made.
	head        *relation
	headVersion int
	// exclusive says that it uses tables of the database that other tasks may be adding to.
	exclusive bool
	distinct  bool
	// deltaRows is the size of the delta that it was planned for.
	deltaRows float64
	// counts has the rows that each operator has taken and given so far.
	counts []count
	// aggregates counts the operators that fold, and memos has the groups that each part has computed.
	aggregates int
	memos      [][]*memo
}

// count has the rows that an operator has taken and given, and those of its table that it has looked at.
type count struct{ in, out, visited int }

// operator is a step, or the end of a series of them.
type operator struct {
	*plan.Step
	run func(w *worker, op *operator, in *batch)
	// id is its place among the pipeline's operators.
	id          int
	next, inner *operator
	// owner is the operator whose inner pipeline this is part of, if any. Stops says that
	// this one passes over the rows for which the owner has its answer already.
	owner *operator
	stops bool

	// A Read or a Subtract has a table, and may have an index or a sorted index, which is then its lookup too.
	relation *relation
	version  int
	view     *storage.View
	table    *storage.Table
	lookup   storage.Lookup
	index    *storage.Index
	sorted   *storage.Sorted
	// keys are the slots of the lookup. Checks are compared with the rows that it finds,
	// and takes get their values from them. Wanted is the key that a scan is in place of.
	keys          []plan.Slot
	checks, takes []field
	wanted        core.Columns
	// old says that it reads the facts from before an update, which the table tells apart.
	old bool

	// results are the slots that an Evaluate computes values for.
	results   []field
	function  func([]core.Value) (core.Value, error)
	generator func([]core.Value, func(core.Value) bool) error
	sets      *lattice.Sets
	less      func(a, b core.Value) bool
	// memo is the place of an aggregate among those of its pipeline.
	memo int
}

// field pairs a slot with a column of a row, or with one of the values that an operator computes.
type field struct {
	slot   plan.Slot
	column int
	// binds says that the slot gets its value here. Otherwise it is compared: with
	// that of the field at the earlier column same, or, if that is core.NoColumn, with its own.
	binds bool
	same  int
}

// compile readies a plan to run. It takes over what it can from the plan before it, which may be nil.
func (s *solve) compile(planned *plan.Plan, before *pipeline) *pipeline {
	p := &pipeline{Plan: planned, distinct: planned.Distinct()}
	end := &operator{run: (*worker).answer}
	if head := planned.Rule.Head; head != nil {
		p.head = s.of(head)
		p.headVersion = p.head.version
		end.run = (*worker).derive
	}
	p.first = s.chain(p, planned.Steps, nil, end)
	p.counts = make([]count, len(p.operators))
	for op := p.first; op.Step != nil && op.Rows <= 4 && p.divided == nil; op = op.next {
		if first, end := op.scanRange(); op.Scans() && (end-first > 4 || op.Delta) {
			p.divided = op
		}
	}
	if before != nil && p.aggregates == 1 {
		p.memos = before.memos
	}
	return p
}

// chain gives the first operator of steps, which are followed by end.
func (s *solve) chain(p *pipeline, steps []plan.Step, owner, end *operator) *operator {
	operators := make([]operator, len(steps))
	next := end
	p.add(end, owner)
	for at := len(steps) - 1; at >= 0; at-- {
		op := &operators[at]
		op.Step = &steps[at]
		op.next = next
		p.add(op, owner)
		s.prepare(p, op)
		next = op
	}
	return next
}

func (p *pipeline) add(op, owner *operator) {
	op.id = len(p.operators)
	op.owner = owner
	p.operators = append(p.operators, op)
}

func (s *solve) prepare(p *pipeline, op *operator) {
	op.stops = op.owner != nil && (op.owner.Op == plan.Exists || op.owner.Op == plan.Lacks) || op.Op == plan.Read && op.Bounds.FirstWins
	switch op.Op {
	case plan.Read:
		op.run = (*worker).read
		s.prepareRead(p, op)
	case plan.Subtract:
		op.run = (*worker).subtract
		s.prepareRead(p, op)
	case plan.Exclude:
		op.run = (*worker).exclude
	case plan.Expand:
		op.run = (*worker).expand
	case plan.Unite:
		op.run = (*worker).unite
		op.inner = s.chain(p, op.Inner, op, &operator{run: (*worker).collectSets})
	case plan.Exists, plan.Lacks:
		op.run = (*worker).exists
		op.inner = s.chain(p, op.Inner, op, &operator{run: (*worker).markFound})
	case plan.Evaluate:
		s.prepareEvaluation(p, op)
	}
}

func (s *solve) prepareRead(p *pipeline, op *operator) {
	r := s.of(op.Goal.Relation)
	args := op.Goal.Args
	p.reads = append(p.reads, op)
	op.relation = r
	op.version = r.version
	op.table = r.stored.Main
	op.old = op.Goal.Old && r.stored.IsVersioned()
	if op.SetColumn != op.table.SetColumn {
		op.view = r.stored.View(op.SetColumn)
		op.table = op.view.Table
	}
	for column := range op.Key.Each {
		op.keys = append(op.keys, args[column])
	}
	switch {
	case op.IsBounded():
		op.sorted = op.table.Sorted(op.Key, op.Bounds.Column, op.Bounds.Kind)
		op.lookup = op.sorted
	case op.Key != 0 || op.Op == plan.Subtract:
		op.index = r.stored.Index(op.table, op.Key)
		op.lookup = op.index
	}
	for _, f := range fields(op.Step, args, op.SetColumn) {
		switch {
		case f.binds && slices.Contains(op.Needed, f.slot):
			op.takes = append(op.takes, f)
		case !f.binds && (op.index == nil || !op.Key.Has(f.column)):
			op.checks = append(op.checks, f)
			if f.same == core.NoColumn && op.table.Place(f.column) >= 0 {
				op.wanted |= core.Column(f.column)
			}
		}
	}
}

// fields pairs each of slots, but that at skipped, with its place.
func fields(step *plan.Step, slots []plan.Slot, skipped int) []field {
	list := make([]field, 0, len(slots))
	for column, slot := range slots {
		if slot == plan.Any || column == skipped {
			continue
		}
		f := field{slot: slot, column: column, binds: step.Free(slot), same: core.NoColumn}
		if first := slices.IndexFunc(list, func(f field) bool { return f.slot == slot }); f.binds && first >= 0 {
			f.binds = false
			f.same = list[first].column
		}
		list = append(list, f)
	}
	return list
}

func (s *solve) prepareEvaluation(p *pipeline, op *operator) {
	goal := op.Goal
	op.results = fields(op.Step, append([]plan.Slot{goal.Result}, goal.Witnesses...), core.NoColumn)
	exclusive := true
	switch {
	case goal.Kind == plan.Compare && len(op.Binds) > 0:
		op.run = (*worker).assign
		exclusive = false
		op.results = fields(op.Step, op.Binds, core.NoColumn)
	case goal.Kind == plan.Compare:
		op.run = (*worker).compare
		exclusive = goal.Comparison.Kind == facts.Symbol && goal.Comparison.Op > core.NotEqual
		op.less = lessOf(s.db, goal.Comparison.Kind)
	case goal.Kind == plan.Record && !op.Free(goal.Result):
		op.run = (*worker).unpack
		exclusive = false
		op.results = fields(op.Step, goal.Args, core.NoColumn)
	case goal.Kind == plan.Record:
		op.run = (*worker).call
		op.function = func(fields []core.Value) (core.Value, error) { return s.db.Records.Pack(fields...), nil }
	case goal.Kind == plan.Call && !op.Free(goal.Result) && len(op.Binds) > 0:
		op.run = (*worker).invert
		exclusive = false
		op.results = fields(op.Step, op.Binds, core.NoColumn)
	case goal.Kind == plan.Call:
		op.run = (*worker).call
		exclusive = !goal.Call.Function.Concurrent
		op.function = goal.Call.Function.Bind(s.db)
	case goal.Kind == plan.Counter:
		op.run = (*worker).call
		op.function = func([]core.Value) (core.Value, error) {
			s.numbers++
			return s.numbers - 1, nil
		}
	case goal.Kind == plan.Round:
		op.run = (*worker).currentRound
		exclusive = false
	case goal.Kind == plan.Generate:
		op.run = (*worker).generate
		op.generator = goal.Generator.Bind(s.db)
	case goal.Kind == plan.Member:
		op.run = (*worker).member
		op.sets, _ = s.db.Lattice(goal.Member.Type).(*lattice.Sets)
	default:
		exclusive = s.prepareAggregate(p, op)
	}
	p.exclusive = p.exclusive || exclusive
}

// prepareAggregate reports whether the fold itself uses the database's tables.
func (s *solve) prepareAggregate(p *pipeline, op *operator) bool {
	source, steps := op.Goal.Aggregate, op.Inner
	op.run = (*worker).aggregate
	op.less = lessOf(s.db, source.Kind)
	op.memo = p.aggregates
	p.aggregates++
	end := &operator{run: (*worker).fold}
	if last := len(steps) - 1; source.Fold == core.Count && source.Distinct == nil && last >= 0 && steps[last].Op == plan.Expand {
		end = &operator{run: (*worker).countMembers, keys: []plan.Slot{steps[last].Set}}
		steps = steps[:last]
	}
	op.inner = s.chain(p, steps, op, end)
	if source.Fold == core.Reduce {
		op.function = source.Reducer.Bind(s.db)
	}
	return source.Fold == core.Reduce || source.Kind == facts.Symbol
}

// isStale reports whether a table that the pipeline uses has been replaced.
func (p *pipeline) isStale() bool {
	for _, op := range p.reads {
		if op.version != op.relation.version {
			return true
		}
	}
	return p.head != nil && p.headVersion != p.head.version
}

// scanRange gives the rows, or the places in the delta, that a scan goes through.
func (op *operator) scanRange() (first, end int) {
	switch t := op.table; {
	case t == nil:
		return 0, 0
	case op.Delta:
		return t.Delta.From, t.Delta.To
	case op.view != nil && t.Visible == 0:
		// The view has yet to be built.
		return 0, int(op.relation.Combinations(core.AllColumns(len(op.Goal.Args)) &^ core.Column(op.SetColumn)))
	default:
		return t.FirstLive, t.Visible
	}
}

// count adds up the counts of a task, and notes the scans that an index would have saved.
func (p *pipeline) count(t *task) {
	for id, c := range t.counts {
		p.counts[id].in += c.in
		p.counts[id].out += c.out
		p.counts[id].visited += c.visited
	}
	for _, op := range p.reads {
		if op.lookup == nil && op.wanted != 0 && !op.Delta {
			op.relation.stored.NoteScan(op.wanted, t.counts[op.id].in*op.table.Visible/t.parts)
		}
	}
}

// observe adds to feedback the fan-out of each join that has taken rows enough to tell.
func (p *pipeline) observe(feedback []plan.Observation, deltaRows float64) []plan.Observation {
	const enough = 32
	note := func(seen plan.Observation) {
		feedback = slices.DeleteFunc(feedback, func(old plan.Observation) bool { return old.Site == seen.Site && old.Key == seen.Key })
		feedback = append(feedback, seen)
	}
	for _, op := range p.reads {
		c := p.counts[op.id]
		if op.index != nil && op.wanted != 0 && c.visited > enough {
			note(plan.Observation{Site: op.Site, Key: op.Key, Fanout: float64(c.visited) / float64(c.in)})
		}
		if op.stops && op.owner.Op == plan.Exists && len(op.owner.Inner) == 1 {
			c = p.counts[op.owner.id]
		} else if op.stops || op.Op != plan.Read || op == p.divided {
			continue
		}
		if c.in+c.out < enough {
			continue
		}
		seen := plan.Observation{Site: op.Site, Fanout: (float64(c.out) + 0.5) / float64(c.in)}
		if op.Delta {
			seen.Fanout /= deltaRows
		}
		note(seen)
	}
	return feedback
}
