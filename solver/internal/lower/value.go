package lower

import (
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/builtin"
	"github.com/affinity/affinity/solver/internal/check"
	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/syntax"
	"github.com/affinity/affinity/solver/internal/types"
)

// value lowers a value that is not flat. An aggregate or a range within it
// becomes a literal of the current body.
func (l *Lowerer) value(n *check.Node) core.Expr {
	switch n = n.Bare(); n.Kind {
	case syntax.Variable:
		return l.variable(n.Variable)
	case syntax.Wildcard:
		return core.Wildcard{}
	case syntax.Integer, syntax.Unsigned, syntax.Float:
		return core.Constant(n.Number)
	case syntax.String:
		return core.Symbol(n.Text)
	case syntax.Nil:
		return core.Constant(facts.Nil)
	case syntax.Record:
		return &core.Record{Fields: l.values(n.Args)}
	case syntax.Construct:
		return &core.Record{Fields: append([]core.Expr{core.Constant(n.Branch.Index)}, l.values(n.Args)...)}
	case syntax.Set:
		return l.call(n, builtin.SetOf(n.Type()), l.values(n.Args)...)
	case syntax.Cast:
		return l.call(n, builtin.ConvertSet(n.Args[0].Type(), n.Type()), l.value(n.Args[0]))
	case syntax.Aggregate, syntax.Fold:
		result := l.fresh(n.Text)
		l.aggregate(n, result)
		return result
	default:
		return l.application(n)
	}
}

func (l *Lowerer) values(nodes []*check.Node) []core.Expr {
	values := make([]core.Expr, len(nodes))
	for i, n := range nodes {
		values[i] = l.value(n)
	}
	return values
}

func (l *Lowerer) application(n *check.Node) core.Expr {
	switch {
	case n.Kind == syntax.Call && n.Text == "autoinc":
		return core.Counter{}
	case n.Kind == syntax.Call && n.Text == "recursive_iteration_cnt":
		return core.Round{}
	case n.Overload != nil && n.Overload.Generator != nil:
		result := l.fresh(n.Text)
		l.generate(n, result)
		return result
	}
	return l.call(n, l.function(n), l.values(n.Args)...)
}

func (l *Lowerer) function(n *check.Node) *core.Function {
	switch {
	case n.Functor != nil:
		return l.Functor(n.Functor, l.user)
	case n.Overload.Over == nil:
		return n.Overload.Function
	case len(n.Args) > 0 && n.Args[0].Kinds()&types.Opaque != 0:
		return n.Overload.Over(n.Args[0].Type())
	}
	return n.Overload.Over(n.Type())
}

func (l *Lowerer) call(n *check.Node, function *core.Function, args ...core.Expr) core.Expr {
	return &core.Call{Function: function, Args: args, Position: l.Report.Position(n.Pos)}
}

// flatType gives the lattice in which a flat value is best kept.
func (l *Lowerer) flatType(n *check.Node) *types.Type {
	if n = n.Bare(); n.Kind == syntax.Variable && n.Variable.Column != nil {
		return n.Variable.Column
	}
	element := l.Schema.Types.Builtin(n.Kinds())
	if element == nil {
		element = n.Type()
	}
	return l.Schema.Types.Instance("flat", element)
}

// commonFlatType leaves a variable as it is, in case the equality binds it.
func (l *Lowerer) commonFlatType(left, right *check.Node) *types.Type {
	if bare := right.Bare(); !left.Flat || bare.Kind == syntax.Variable && bare.Variable.Definition == left {
		return l.flatType(right)
	}
	return l.flatType(left)
}

// flat lowers any value to an element of a flat lattice.
func (l *Lowerer) flat(n *check.Node, of *types.Type) core.Expr {
	switch n = n.Bare(); {
	case n.Kind == syntax.Wildcard:
		return core.Wildcard{}
	case !n.Flat:
		return l.call(n, builtin.Lift(builtin.Identity(), []*types.Type{nil}, of, true), l.value(n))
	case n.Kind == syntax.Variable && l.flatType(n) == of:
		return l.variable(n.Variable)
	case n.Kind == syntax.Variable:
		return l.call(n, builtin.Lift(builtin.Identity(), []*types.Type{l.flatType(n)}, of, true), l.variable(n.Variable))
	case n.Kind == syntax.Call && n.Text == "top":
		return l.call(n, builtin.FlatTop(of))
	}
	args, lattices := make([]core.Expr, len(n.Args)), make([]*types.Type, len(n.Args))
	for i, arg := range n.Args {
		if arg.Flat {
			lattices[i] = l.flatType(arg)
			args[i] = l.flat(arg, lattices[i])
		} else {
			args[i] = l.value(arg)
		}
	}
	return l.call(n, builtin.Lift(l.function(n), lattices, of, n.Functor == nil), args...)
}
