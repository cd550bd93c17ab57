package eval

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/lattice"
	"github.com/affinity/affinity/solver/internal/core"
)

func function(name string, apply func(db *facts.Database, args []core.Value) (core.Value, error)) *core.Function {
	return &core.Function{Name: name, Bind: func(db *facts.Database) func([]core.Value) (core.Value, error) {
		return func(args []core.Value) (core.Value, error) { return apply(db, args) }
	}}
}

func arithmetic(name string, apply func(a, b int64) (int64, error)) *core.Function {
	f := function(name, func(_ *facts.Database, args []core.Value) (core.Value, error) {
		result, err := apply(int64(args[0]), int64(args[1]))
		return core.Value(result), err
	})
	f.Concurrent, f.MayFail = true, name == "divide"
	return f
}

func call(f *core.Function, args ...core.Expr) core.Expr { return &core.Call{Function: f, Args: args} }

// The arithmetic has few results, so that recursion ends.
var (
	mix     = arithmetic("mix", func(a, b int64) (int64, error) { return (3*a + b) % 11, nil })
	smaller = arithmetic("min", func(a, b int64) (int64, error) { return min(a, b), nil })
	larger  = arithmetic("max", func(a, b int64) (int64, error) { return max(a, b), nil })
	ifLess  = arithmetic("if_less", func(a, b int64) (int64, error) {
		if a >= b {
			return 0, core.ErrNoValue
		}
		return a, nil
	})
	divide = arithmetic("divide", func(a, b int64) (int64, error) {
		if b == 0 {
			return 0, errors.New("division by zero")
		}
		return a / b % 13, nil
	})
	upTo = &core.Generator{Name: "up_to", Bind: func(*facts.Database) func([]core.Value, func(core.Value) bool) error {
		return func(args []core.Value, yield func(core.Value) bool) error {
			for v := core.Value(0); v < args[0]%4 && yield(v); v++ {
			}
			return nil
		}
	}}
)

// unwidened hides a lattice's widening, whose result depends on the order of evaluation.
type unwidened struct{ lattice.Lattice }

func latticeType(name string, instance func() lattice.Lattice) *facts.Type {
	return &facts.Type{Name: name, Kind: facts.Lattice, NewLattice: instance}
}

var (
	numberType   = &facts.Type{Name: "number"}
	pairType     = &facts.Type{Name: "pair", Kind: facts.Record}
	minType      = &facts.Type{Name: "min"}
	maxType      = &facts.Type{Name: "max"}
	setType      = latticeType("set", func() lattice.Lattice { return new(lattice.Sets) })
	dualType     = latticeType("dual", func() lattice.Lattice { return new(lattice.DualSets) })
	flatType     = latticeType("flat", func() lattice.Lattice { return new(lattice.Flat) })
	intervalType = latticeType("interval", func() lattice.Lattice { return unwidened{new(lattice.Intervals)} })
	cellTypes    = []*facts.Type{setType, setType, dualType, flatType, intervalType, minType, maxType}
	joins        = map[*facts.Type]*core.Function{minType: smaller, maxType: larger}
)

// element gives the element of a cell's type that stands for one number.
func element(db *facts.Database, t *facts.Type, v core.Value) core.Value {
	if t.Kind != facts.Lattice {
		return v
	}
	switch instance := db.Lattice(t).(type) {
	case *lattice.Sets:
		return instance.Of(v)
	case *lattice.DualSets:
		return instance.Of(v, 1, v%3)
	case *lattice.Flat:
		return instance.Of(v)
	}
	return db.Lattice(t).(unwidened).Lattice.(*lattice.Intervals).Of(int64(v), int64(v))
}

func elementOf(t *facts.Type) *core.Function {
	return function("of", func(db *facts.Database, args []core.Value) (core.Value, error) { return element(db, t, args[0]), nil })
}

// generator makes a random stratified program, and its input.
type generator struct {
	*rand.Rand
	program *core.Program
	db      *facts.Database
	values  []core.Value
	// levels has each relation's; a rule reads no higher level than its head's.
	levels []int
	// plain asks for a program of atoms over numbers, where the planner has most choice.
	plain bool

	rule  *core.Rule
	bound map[*facts.Type][]core.Var
}

func pick[T any](g *generator, items ...T) T { return items[g.IntN(len(items))] }

func (g *generator) oneIn(n int) bool { return g.IntN(n) == 0 }

// rarely is oneIn for what a plain program lacks.
func (g *generator) rarely(n int) bool { return !g.plain && g.oneIn(n) }

func generate(seed uint64) *generator {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 1)), program: &core.Program{}, db: &facts.Database{}}
	g.plain = g.oneIn(3)
	for v := range core.Value(pick(g, 3, 6, 12, 30, 150)) {
		g.values = append(g.values, v*pick[core.Value](g, 1, 1, 1, 1, 1000, 1<<33, 1<<64-1))
	}
	for level := range 4 {
		for range 1 + g.IntN(3) {
			g.declare(2 * level)
		}
		if g.rarely(5) {
			g.declareSubsumed(2*level + 1)
		}
	}
	for _, relation := range g.program.Relations {
		level := g.levels[relation.Index]
		if level == 0 || g.oneIn(3) {
			g.fill(relation)
		}
		for range min(level, 1) * (1 + g.IntN(3)) {
			g.addRule(relation)
		}
	}
	return g
}

func (g *generator) relation(level int, types ...*facts.Type) *core.Relation {
	relation := &core.Relation{Index: len(g.levels), Name: fmt.Sprint("r", len(g.levels))}
	for i, t := range types {
		relation.Columns = append(relation.Columns, facts.Column{Name: fmt.Sprint("c", i), Type: t})
		if join := joins[t]; join != nil {
			relation.Cells = append(relation.Cells, core.Cell{Column: i, Join: call(join, core.Var(0), core.Var(1))})
		} else if t.Kind == facts.Lattice {
			relation.Cells = append(relation.Cells, core.Cell{Column: i})
		}
	}
	g.program.Relations, g.levels = append(g.program.Relations, relation), append(g.levels, level)
	return relation
}

func (g *generator) declare(level int) {
	if g.rarely(12) {
		g.relation(level, numberType, numberType).Equivalence = true
		return
	}
	types := slices.Repeat([]*facts.Type{numberType}, pick(g, 0, 1, 1, 2, 2, 2, 2, 2, 2, 2, 3, 3))
	if len(types) > 0 && g.rarely(6) {
		types[g.IntN(len(types))] = pairType
	}
	for g.rarely(4) {
		types = append(types[max(len(types)-2, 0):], pick(g, cellTypes...))
	}
	g.relation(level, types...)
}

// declareSubsumed adds a relation that keeps the least value of each key.
func (g *generator) declareSubsumed(level int) {
	relation := g.relation(level, numberType, numberType)
	g.program.Rules = append(g.program.Rules, &core.Rule{
		Head:        core.Atom{Relation: relation, Args: []core.Expr{core.Var(0), core.Var(1)}},
		DominatedBy: &core.Atom{Relation: relation, Args: []core.Expr{core.Var(0), core.Var(2)}},
		Body:        []core.Literal{&core.Compare{Op: core.LessOrEqual, Left: core.Var(2), Right: core.Var(1)}},
		Variables:   []string{"key", "worse", "better"},
	})
}

func (g *generator) fill(relation *core.Relation) {
	input := g.db.Declare(relation.Name, relation.Columns)
	for range len(g.values) * pick(g, 0, 1, 1, 2, 2, 3, 8) / 2 {
		input.Add(g.row(relation)...)
	}
}

func (g *generator) row(relation *core.Relation) []core.Value {
	row := make([]core.Value, len(relation.Columns))
	for i, column := range relation.Columns {
		row[i] = element(g.db, column.Type, pick(g, g.values...))
		if column.Type == pairType {
			row[i] = pick(g, facts.Nil, g.db.Records.Pack(row[i], 1), g.db.Records.Pack(pick(g, g.values...), row[i]))
		}
	}
	return row
}

func (g *generator) addRule(head *core.Relation) {
	g.rule, g.bound = &core.Rule{}, map[*facts.Type][]core.Var{}
	level := g.levels[head.Index]
	for range 1 + g.IntN(3) {
		// An odd level is a subsumed relation's, which is not recursive.
		g.rule.Body = append(g.rule.Body, g.atom(level-level%2, false))
		for g.rarely(3) || g.oneIn(10) {
			g.rule.Body = append(g.rule.Body, g.condition(level)...)
		}
	}
	g.rule.Head.Relation = head
	for _, column := range head.Columns {
		g.rule.Head.Args = append(g.rule.Head.Args, g.expr(column.Type))
	}
	g.program.Rules = append(g.program.Rules, g.rule)
}

func (g *generator) fresh(t *facts.Type) core.Var {
	v := core.Var(len(g.rule.Variables))
	g.rule.Variables, g.bound[t] = append(g.rule.Variables, fmt.Sprint("v", v)), append(g.bound[t], v)
	return v
}

// atom gives an atom over a relation of at most that level.
func (g *generator) atom(level int, negated bool) *core.Atom {
	count := 0
	for count < len(g.levels) && g.levels[count] <= level {
		count++
	}
	atom := &core.Atom{Relation: g.program.Relations[max(g.IntN(count), g.IntN(count)*g.IntN(2))], Negated: negated}
	for _, column := range atom.Relation.Columns {
		atom.Args = append(atom.Args, g.pattern(column.Type, negated))
	}
	return atom
}

func (g *generator) pattern(t *facts.Type, negated bool) core.Expr {
	isCell := t != numberType && t != pairType
	switch {
	case g.oneIn(10) || negated && isCell:
		return core.Wildcard{}
	case t == pairType && g.oneIn(2):
		return &core.Record{Fields: []core.Expr{g.pattern(numberType, negated), g.pattern(numberType, negated)}}
	case negated || !isCell && len(g.bound[t]) > 1 && g.IntN(5) < 2 || !isCell && g.oneIn(15):
		return g.expr(t)
	}
	return g.fresh(t)
}

// expr gives an expression whose variables are bound. Over a lattice it is monotone.
func (g *generator) expr(t *facts.Type) core.Expr {
	switch bound := g.bound[t]; {
	case len(bound) > 0 && !g.rarely(6):
		return pick(g, bound...)
	case t == pairType:
		return &core.Record{Fields: []core.Expr{g.expr(numberType), g.expr(numberType)}}
	case t != numberType:
		return call(elementOf(t), g.expr(numberType))
	case len(bound) > 0 && g.oneIn(2):
		return call(mix, pick(g, bound...), g.expr(t))
	}
	return core.Constant(pick(g, g.values[:3]...))
}

func (g *generator) condition(level int) []core.Literal {
	a, b := g.expr(numberType), g.expr(numberType)
	equate := func(value core.Expr) core.Literal {
		return &core.Compare{Op: core.Equal, Left: g.fresh(numberType), Right: value}
	}
	switch choice := g.IntN(10); {
	case choice < 2 || g.plain && choice < 8:
		return []core.Literal{g.atom(level-1, true)}
	case choice < 4 || g.plain:
		return []core.Literal{&core.Compare{Op: core.Comparison(g.IntN(6)), Left: a, Right: b}}
	case choice == 4:
		return []core.Literal{equate(pick(g, a, call(mix, a, b), call(ifLess, a, b)))}
	case choice == 5:
		guard := &core.Compare{Op: core.NotEqual, Left: b, Right: core.Constant(0)}
		return []core.Literal{guard, equate(call(divide, a, b))}
	case choice == 6:
		return []core.Literal{&core.Generate{Generator: upTo, Args: []core.Expr{a}, Result: g.fresh(numberType)}}
	case len(g.bound[setType]) > 0:
		return []core.Literal{&core.Member{Set: pick(g, g.bound[setType]...), Type: setType, Element: g.pattern(numberType, false)}}
	}
	return []core.Literal{g.aggregate(level)}
}

func (g *generator) aggregate(level int) *core.Aggregate {
	a, outside := &core.Aggregate{Fold: pick(g, core.Count, core.Count, core.Sum, core.Min, core.Max)}, g.bound
	a.Outer = slices.Clone(outside[numberType][max(len(outside[numberType])-2, 0):])
	g.bound = map[*facts.Type][]core.Var{numberType: slices.Clone(a.Outer)}
	for range 1 + g.IntN(2) {
		a.Body = append(a.Body, g.atom(level-1, false))
	}
	if g.oneIn(4) {
		a.Body = append(a.Body, g.atom(level-1, true))
	}
	if a.Fold != core.Count {
		a.Target = g.expr(numberType)
	}
	if locals := g.bound[numberType][len(a.Outer):]; len(locals) > 0 && (a.Fold == core.Min || a.Fold == core.Max) && g.oneIn(2) {
		a.Witnesses = []core.Var{pick(g, locals...)}
	}
	if g.oneIn(3) {
		a.Distinct = append([]core.Var{}, g.bound[numberType]...)
	}
	g.bound = outside
	g.bound[numberType] = append(g.bound[numberType], a.Witnesses...)
	a.Result = g.fresh(numberType)
	return a
}

// shuffled gives the program with each body in a random order.
func (g *generator) shuffled() *core.Program {
	program := &core.Program{Relations: g.program.Relations}
	for _, rule := range g.program.Rules {
		copied := *rule
		copied.Body = slices.Clone(rule.Body)
		g.Shuffle(len(rule.Body), func(i, j int) { copied.Body[i], copied.Body[j] = copied.Body[j], copied.Body[i] })
		program.Rules = append(program.Rules, &copied)
	}
	return program
}
