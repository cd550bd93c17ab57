package plan

import (
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/core"
)

var (
	equal   = &core.Compare{Op: core.Equal}
	unequal = &core.Compare{Op: core.NotEqual}
)

// A repeated record is sought among this many goals before it.
const recordsRemembered = 64

type flattener struct {
	catalog Catalog
	db      *facts.Database
	rule    *Rule
	goals   []*Goal
	aliases []core.Var
	// counting says that rows which differ under a wildcard are different matches.
	counting bool
}

// Flatten gives each part of each of the rule's expressions a slot and a goal.
// It adds the rule's constants to db. A rule whose head has no relation is a query.
func Flatten(source *core.Rule, catalog Catalog, db *facts.Database) *Rule {
	variables := len(source.Variables)
	rule := &Rule{
		Source: source, written: make([]core.Expr, variables),
		Values: make([]core.Value, variables, variables+2), Constant: make([]bool, variables, variables+2),
	}
	if head := source.Head.Relation; head != nil {
		rule.Head = catalog.Relation(head)
		rule.Scalar = head.Equivalence
	}
	f := &flattener{catalog: catalog, db: db, rule: rule, aliases: source.Aliases(), counting: source.Uses(core.Counter{})}
	f.body(source.Body)
	if source.DominatedBy == nil {
		rule.HeadArgs = f.exprs(source.Head.Args)
	} else {
		rows := []Slot{f.fresh(), f.fresh()}
		f.atom(&source.Head).Result = rows[0]
		f.atom(source.DominatedBy).Result = rows[1]
		f.add(Goal{Kind: Compare, Comparison: unequal, Args: rows, Result: Any})
		rule.HeadArgs = rows[:1]
		rule.Removes = true
	}
	rule.Goals = f.withLookups(f.goals)
	return rule
}

// withLookups gives a Lookup to each record that a positive atom must have, perhaps within another.
func (f *flattener) withLookups(goals []*Goal) []*Goal {
	holds := func(holder *Goal, record Slot) bool {
		return (holder.IsPositiveAtom() || holder.Lookup != nil) && slices.Contains(holder.Args, record)
	}
	for found := true; found; {
		found = false
		for _, goal := range slices.Backward(goals) {
			if goal.Kind != Record || goal.Lookup != nil || len(goal.Args) == 0 || len(goal.Args) >= core.MaxColumns {
				continue
			}
			if slices.ContainsFunc(goals, func(holder *Goal) bool { return holds(holder, goal.Result) }) {
				args := append([]Slot{goal.Result}, goal.Args...)
				goal.Lookup = &Goal{Kind: Atom, Relation: f.catalog.Records(len(goal.Args)), Args: args, Result: Any}
				found = true
			}
		}
	}
	return goals
}

func (f *flattener) add(goal Goal) *Goal {
	f.goals = append(f.goals, &goal)
	return &goal
}

func (f *flattener) fresh() Slot {
	f.rule.Values = append(f.rule.Values, 0)
	f.rule.Constant = append(f.rule.Constant, false)
	f.rule.written = append(f.rule.written, nil)
	return Slot(len(f.rule.Values) - 1)
}

func (f *flattener) constant(value core.Value) Slot {
	slot := f.fresh()
	f.rule.Values[slot] = value
	f.rule.Constant[slot] = true
	return slot
}

func (f *flattener) body(literals []core.Literal) {
	for _, literal := range literals {
		switch literal := literal.(type) {
		case *core.Atom:
			if literal.Negated && slices.ContainsFunc(literal.Args, hidesWildcard) {
				f.absence(literal)
			} else {
				f.atom(literal)
			}
		case *core.Compare:
			if literal.Op == core.Equal {
				f.equate(literal.Left, literal.Right)
			} else {
				f.add(Goal{Kind: Compare, Comparison: literal, Args: []Slot{f.expr(literal.Left), f.expr(literal.Right)}, Result: Any})
			}
		case *core.Generate:
			f.add(Goal{Kind: Generate, Generator: literal.Generator, Args: f.exprs(literal.Args), Result: f.expr(literal.Result)})
		case *core.Member:
			f.add(Goal{Kind: Member, Member: literal, Negated: literal.Negated, Args: []Slot{f.expr(literal.Set)}, Result: f.expr(literal.Element)})
		case *core.Aggregate:
			f.aggregate(literal, f.expr(literal.Result))
		}
	}
}

func (f *flattener) atom(atom *core.Atom) *Goal {
	args := make([]Slot, len(atom.Args))
	for i, arg := range atom.Args {
		args[i] = Any
		if arg != (core.Wildcard{}) || f.counting && !atom.Negated {
			args[i] = f.expr(arg)
		}
	}
	return f.add(Goal{Kind: Atom, Relation: f.catalog.Relation(atom.Relation), Negated: atom.Negated, Args: args, Result: Any})
}

func hidesWildcard(expr core.Expr) bool {
	record, ok := expr.(*core.Record)
	return ok && slices.ContainsFunc(record.Fields, func(e core.Expr) bool { return e == core.Wildcard{} || hidesWildcard(e) })
}

// absence negates an atom whose records cannot be built, by counting its matches.
func (f *flattener) absence(atom *core.Atom) {
	count := &core.Aggregate{Fold: core.Count, Body: []core.Literal{&core.Atom{Relation: atom.Relation, Args: atom.Args}}}
	for _, arg := range atom.Args {
		core.EachPart(arg, func(part core.Expr) {
			if v, ok := part.(core.Var); ok {
				count.Outer = append(count.Outer, v)
			}
		})
	}
	f.aggregate(count, f.constant(0))
}

func (f *flattener) aggregate(source *core.Aggregate, result Slot) {
	goal := Goal{Kind: Aggregate, Aggregate: source, Result: result, Target: Any, Initial: Any}
	for _, v := range source.Outer {
		goal.Args = append(goal.Args, f.expr(v))
	}
	for _, v := range source.Distinct {
		goal.Distinct = append(goal.Distinct, f.expr(v))
	}
	for _, v := range source.Witnesses {
		goal.Witnesses = append(goal.Witnesses, Slot(v))
	}
	if source.Initial != nil {
		goal.Initial = f.expr(source.Initial)
		goal.Args = append(goal.Args, goal.Initial)
	}
	outer, counting := f.goals, f.counting
	f.goals = nil
	f.counting = counts(source)
	f.body(source.Body)
	if source.Target != nil {
		goal.Target = f.expr(source.Target)
	}
	goal.Body = f.withLookups(f.goals)
	f.goals, f.counting = outer, counting
	f.add(goal)
}

func (f *flattener) equate(left, right core.Expr) {
	leftRecord, _ := left.(*core.Record)
	rightRecord, _ := right.(*core.Record)
	switch _, rightIsVar := right.(core.Var); {
	case left == core.Wildcard{} || right == core.Wildcard{}:
	case leftRecord != nil && rightRecord != nil && len(leftRecord.Fields) == len(rightRecord.Fields):
		for i, field := range leftRecord.Fields {
			f.equate(field, rightRecord.Fields[i])
		}
	case rightIsVar:
		f.into(left, f.expr(right))
	default:
		f.into(right, f.expr(left))
	}
}

func (f *flattener) exprs(exprs []core.Expr) []Slot {
	slots := make([]Slot, len(exprs))
	for i, expr := range exprs {
		slots[i] = f.expr(expr)
	}
	return slots
}

func (f *flattener) expr(expr core.Expr) Slot {
	switch expr := expr.(type) {
	case core.Var:
		return Slot(f.aliases[expr])
	case core.Constant:
		slot := f.constant(core.Value(expr))
		f.rule.written[slot] = expr
		return slot
	case core.Symbol:
		slot := f.constant(f.db.Symbols.Intern(string(expr)))
		f.rule.written[slot] = expr
		return slot
	case core.Wildcard:
		return f.fresh()
	}
	if record, ok := expr.(*core.Record); ok {
		return f.record(f.exprs(record.Fields))
	}
	slot := f.fresh()
	f.into(expr, slot)
	f.fold(slot)
	return slot
}

// record gives the slot of a record, which is one slot wherever a body repeats it.
func (f *flattener) record(fields []Slot) Slot {
	for _, goal := range f.goals[max(len(f.goals)-recordsRemembered, 0):] {
		if goal.Kind == Record && slices.Equal(goal.Args, fields) && !f.rule.Constant[goal.Result] {
			return goal.Result
		}
	}
	slot := f.add(Goal{Kind: Record, Args: fields, Result: f.fresh()}).Result
	f.fold(slot)
	return slot
}

// fold computes now the goal just added, which gives slot, if it depends only on constants.
func (f *flattener) fold(slot Slot) {
	last := len(f.goals) - 1
	goal := f.goals[last]
	if goal.Kind != Record && goal.Kind != Call || goal.Kind == Call && goal.Call.Function.MayFail {
		return
	}
	args := make([]core.Value, len(goal.Args))
	for i, arg := range goal.Args {
		if !f.rule.Constant[arg] {
			return
		}
		args[i] = f.rule.Values[arg]
	}
	var err error
	if goal.Kind == Record {
		f.rule.Values[slot] = f.db.Records.Pack(args...)
	} else if f.rule.Values[slot], err = goal.Call.Function.Bind(f.db)(args); err != nil {
		return
	}
	f.rule.Constant[slot] = true
	f.goals = f.goals[:last]
}

// into adds the goals that make result the value of expr.
func (f *flattener) into(expr core.Expr, result Slot) {
	switch expr := expr.(type) {
	case *core.Call:
		f.add(Goal{Kind: Call, Call: expr, Args: f.exprs(expr.Args), Result: result})
	case *core.Record:
		f.add(Goal{Kind: Record, Args: f.exprs(expr.Fields), Result: result})
	case core.Counter:
		f.add(Goal{Kind: Counter, Result: result})
	case core.Round:
		f.add(Goal{Kind: Round, Result: result})
	default:
		if value := f.expr(expr); value != result {
			f.add(Goal{Kind: Compare, Comparison: equal, Args: []Slot{result, value}, Result: Any})
		}
	}
}
