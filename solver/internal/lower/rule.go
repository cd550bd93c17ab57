// Package lower turns checked clauses into the core program's rules.
package lower

import (
	"github.com/affinity/affinity/solver/internal/builtin"
	"github.com/affinity/affinity/solver/internal/check"
	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/expand"
	"github.com/affinity/affinity/solver/internal/syntax"
	"github.com/affinity/affinity/solver/internal/types"
)

// Lowerer lowers the clauses of one program.
type Lowerer struct {
	Schema *check.Schema
	Report *syntax.Reporter
	// Functor gives the function behind a .functor. It is called for each use,
	// with the relation whose rule or join has that use.
	Functor func(functor *check.Functor, user *check.Relation) *core.Function

	user      *check.Relation
	variables []string
	// slots maps the clause's variables to the rule's, or to unnumbered.
	slots []core.Var
	body  []core.Literal
}

const unnumbered core.Var = -1

// Cells lists the lattice columns of a relation in its core form.
func (l *Lowerer) Cells(relation *check.Relation) {
	for i, column := range relation.Types {
		if column.Order == types.NotLattice {
			continue
		}
		cell := core.Cell{Column: i, Unchecked: check.IsSouffleLattice(column)}
		l.user, l.slots = relation, append(l.slots[:0], 0, 1)
		join, widen := l.Schema.Join(column, relation.Decl.Columns[i].Pos)
		if join != nil {
			cell.Join = l.value(join)
		}
		if widen != nil {
			cell.Widen = l.value(widen)
		}
		relation.Cells = append(relation.Cells, cell)
	}
}

// Rule lowers a clause. It gives nil if the body has a plain 'false'.
func (l *Lowerer) Rule(clause *check.Clause) *core.Rule {
	for _, literal := range clause.Body {
		if literal.Kind == syntax.Or {
			return nil
		}
	}
	l.user = clause.Head.Relation
	l.slots = l.slots[:0]
	for range clause.Variables {
		l.slots = append(l.slots, unnumbered)
	}
	l.variables, l.body = make([]string, 0, len(clause.Variables)), make([]core.Literal, 0, len(clause.Body))
	rule := &core.Rule{Position: l.Report.Position(clause.Rule.Pos), Text: clause.Rule.Text}
	l.literals(clause.Body)
	rule.Head = l.atom(clause.Head)
	if clause.Dominating != nil {
		rule.DominatedBy = new(l.atom(clause.Dominating))
	}
	rule.Body, rule.Variables = l.body, l.variables
	return rule
}

func (l *Lowerer) variable(variable *check.Variable) core.Var {
	slot := &l.slots[variable.Index]
	if *slot == unnumbered {
		*slot = l.fresh(expand.WrittenName(variable.Name))
	}
	return *slot
}

// all keeps nil apart from empty.
func (l *Lowerer) all(variables []*check.Variable) []core.Var {
	if variables == nil {
		return nil
	}
	numbered := make([]core.Var, len(variables))
	for i, variable := range variables {
		numbered[i] = l.variable(variable)
	}
	return numbered
}

func (l *Lowerer) fresh(name string) core.Var {
	l.variables = append(l.variables, name)
	return core.Var(len(l.variables) - 1)
}

// add takes a finished literal, since making one may add others.
func (l *Lowerer) add(literal core.Literal) { l.body = append(l.body, literal) }

func (l *Lowerer) literals(literals []*check.Node) {
	for _, literal := range literals {
		negated := literal.Kind == syntax.Not
		if negated {
			literal = literal.Args[0]
		}
		switch literal.Kind {
		case syntax.Atom:
			atom := l.atom(literal)
			atom.Negated = negated
			l.add(&atom)
		case syntax.Compare:
			if left, right := literal.Args[0], literal.Args[1]; testsFloats(literal) {
				l.test(l.call(literal, builtin.FloatsEqual(), l.value(left), l.value(right)), literal.Text == "!=")
			} else {
				l.compare(comparisons[literal.Text], left, right)
			}
		case syntax.Member:
			l.member(literal, negated)
		case syntax.Call:
			l.test(l.condition(literal), negated)
		default:
			l.test(core.Constant(0), false)
		}
	}
}

func (l *Lowerer) atom(n *check.Node) core.Atom {
	args := make([]core.Expr, len(n.Args))
	for i, arg := range n.Args {
		if column := n.Relation.Types[i]; column.Order == types.Flat {
			args[i] = l.flat(arg, column)
		} else {
			args[i] = l.value(arg)
		}
	}
	return core.Atom{Relation: &n.Relation.Relation, Args: args}
}

var comparisons = map[string]core.Comparison{
	"=": core.Equal, "!=": core.NotEqual, "<": core.Less, "<=": core.LessOrEqual, ">": core.Greater, ">=": core.GreaterOrEqual,
}

// testsFloats finds the comparisons that follow IEEE 754, where zero equals minus
// zero and NaN equals nothing. As in Soufflé, an '=' that binds a variable or
// joins two goes by the bits.
func testsFloats(n *check.Node) bool {
	left := n.Args[0].Bare()
	right := n.Args[1].Bare()
	if n.Args[0].Kinds() != types.Float || left.Flat || right.Flat || left.Kind == syntax.Wildcard || right.Kind == syntax.Wildcard {
		return false
	}
	joins := left.Kind == syntax.Variable && right.Kind == syntax.Variable
	return n.Text == "!=" || n.Text == "=" && !joins && !n.Defines()
}

func (l *Lowerer) compare(op core.Comparison, left, right *check.Node) {
	comparison := &core.Compare{Op: op, Kind: left.Kinds().Stored()}
	if left.Flat || right.Flat {
		common := l.commonFlatType(left, right)
		comparison.Kind = common.Kind
		comparison.Left = l.flat(left, common)
		comparison.Right = l.flat(right, common)
		l.add(comparison)
		return
	}
	left = left.Bare()
	right = right.Bare()
	if op == core.Equal && (l.byField(left, right) || l.directly(left, right) || l.directly(right, left)) {
		return
	}
	comparison.Left, comparison.Right = l.value(left), l.value(right)
	l.add(comparison)
}

// byField lowers the equality of two values that have the same constructor.
func (l *Lowerer) byField(left, right *check.Node) bool {
	if !check.SameShape(left, right) {
		return false
	}
	for i, field := range left.Args {
		l.compare(core.Equal, field, right.Args[i])
	}
	return true
}

// directly lowers an equality that needs no comparison: a variable that names an
// aggregate or a range, or a wildcard.
func (l *Lowerer) directly(target, value *check.Node) bool {
	defined := target.Kind == syntax.Variable && target.Variable.Definition != nil && target.Variable.Definition.Bare() == value
	switch {
	case target.Kind == syntax.Wildcard:
		l.value(value)
	case defined && value.Kind == syntax.Aggregate:
		l.aggregate(value, l.variable(target.Variable))
	case defined && value.Overload != nil && value.Overload.Generator != nil:
		l.generate(value, l.variable(target.Variable))
	default:
		return false
	}
	return true
}

func (l *Lowerer) test(truth core.Expr, negated bool) {
	op := core.NotEqual
	if negated {
		op = core.Equal
	}
	l.add(&core.Compare{Op: op, Left: truth, Right: core.Constant(0)})
}

func (l *Lowerer) condition(n *check.Node) core.Expr {
	if subject := n.Args[0]; subject.Flat {
		of := l.flatType(subject)
		return l.call(n, builtin.FlatMayBe(of), l.flat(subject, of), l.value(n.Args[1]))
	}
	return l.value(n)
}

func (l *Lowerer) member(n *check.Node, negated bool) {
	element, whole := n.Args[0], n.Args[1]
	switch {
	case whole.Flat && negated:
		of := l.flatType(whole)
		l.add(&core.Compare{Op: core.NotEqual, Kind: of.Kind, Left: l.flat(element, of), Right: l.flat(whole, of)})
	case whole.Flat:
		of := l.flatType(whole)
		constant := l.call(n, builtin.FlatConstant(of), l.flat(whole, of))
		l.add(&core.Compare{Kind: element.Kinds().Stored(), Left: l.value(element), Right: constant})
	case whole.Kinds() == types.Set:
		l.add(&core.Member{Element: l.value(element), Set: l.value(whole), Type: &whole.Type().Type, Negated: negated})
	case negated:
		l.test(l.call(n, builtin.MustSetHas(whole.Type()), l.value(whole), l.value(element)), true)
	default:
		// The evaluator looks only into plain sets.
		plain := l.Schema.Types.Instance("set", whole.Type().Element)
		set := l.call(n, builtin.ConvertSet(whole.Type(), plain), l.value(whole))
		l.add(&core.Member{Element: l.value(element), Set: set, Type: &plain.Type})
	}
}

var folds = map[string]core.Fold{"count": core.Count, "sum": core.Sum, "min": core.Min, "max": core.Max, "mean": core.Mean}

func (l *Lowerer) aggregate(n *check.Node, result core.Var) {
	aggregate := &core.Aggregate{Fold: folds[n.Text], Kind: n.Kinds().Stored(), Result: result}
	aggregate.Outer, aggregate.Witnesses, aggregate.Distinct = l.all(n.Scope.Outer), l.all(n.Scope.Witnesses), l.all(n.Scope.Distinct)
	if n.Kind == syntax.Fold {
		aggregate.Fold = core.Reduce
		aggregate.Reducer = l.function(n)
		aggregate.Initial = l.value(n.Args[2])
	}
	enclosing := l.body
	l.body = nil
	l.literals(n.Args[0].Args)
	if len(n.Args) > 1 {
		aggregate.Target = l.value(n.Args[1])
	}
	aggregate.Body = l.body
	l.body = enclosing
	l.add(aggregate)
}

func (l *Lowerer) generate(n *check.Node, result core.Var) {
	l.add(&core.Generate{Generator: n.Overload.Generator, Args: l.values(n.Args), Result: result})
}
