package builtin

import (
	"iter"
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/lattice"
	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/types"
)

// sets is what set<T> and must_set<T> have in common. No rule ever sees the
// universe of a must_set, since a cell that holds it is absent.
type sets interface {
	Of(members ...core.Value) core.Value
	Subtract(a, b core.Value) core.Value
	Len(set core.Value) int
	Members(set core.Value) iter.Seq[core.Value]
}

func (t table) addSets() {
	addSetsOf(t, types.Set, (*lattice.Sets).Join, (*lattice.Sets).Intersect)
	addSetsOf(t, types.MustSet, (*lattice.DualSets).Union, (*lattice.DualSets).Join)
}

func addSetsOf[L sets](t table, set types.Kinds, union, intersection func(L, core.Value, core.Value) core.Value) {
	rises := []Monotonicity{Increasing}
	addOver(t, "union", signature(set, rises, set, set), binary(union))
	addOver(t, "intersection", signature(set, rises, set, set), binary(intersection))
	addOver(t, "difference", signature(set, []Monotonicity{Increasing, Decreasing}, set, set), binary(sets.Subtract))
	addOver(t, "size", signature(types.Number, rises, set), func(s L, args []core.Value) core.Value {
		return core.Value(s.Len(args[0]))
	})
	addOver(t, "ord", signature(types.Number, nil, set), func(_ L, args []core.Value) core.Value { return args[0] })
	addOver(t, "subset", signature(types.Number, []Monotonicity{Decreasing, Increasing}, set, set), func(s L, args []core.Value) core.Value {
		return truth(intersection(s, args[0], args[1]) == args[0])
	})
}

// SetOf makes a set of its arguments.
func SetOf(of *types.Type) *core.Function {
	return over("{}", of, func(s sets, members []core.Value) core.Value { return s.Of(members...) })
}

// ConvertSet gives the set of another type that has the same members.
func ConvertSet(from, to *types.Type) *core.Function {
	return &core.Function{Name: "as", Bind: func(db *facts.Database) code {
		source, target := instanceOf[sets](db, from), instanceOf[sets](db, to)
		var members []core.Value
		return func(args []core.Value) (core.Value, error) {
			members = slices.AppendSeq(members[:0], source.Members(args[0]))
			return target.Of(members...), nil
		}
	}}
}

// MustSetHas tests whether its first argument, a must_set, has its second.
func MustSetHas(of *types.Type) *core.Function {
	return over("in", of, func(s *lattice.DualSets, args []core.Value) core.Value { return truth(s.Contains(args[0], args[1])) })
}
