// Package builtin gives the names of the language's functions their signatures,
// and says how each follows its arguments, for the check of monotonicity.
package builtin

import (
	"iter"
	"maps"
	"sync"

	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/types"
)

// Monotonicity says how a result moves when an argument rises: as a number, as a set,
// or from false to true.
type Monotonicity int8

// Negating one of these reverses it.
const (
	Decreasing Monotonicity = iota - 1
	Unknown
	Increasing
)

// Overload is a function at one signature. All the sets in it have one type.
type Overload struct {
	Parameters []types.Kinds
	// Variadic lets the last parameter repeat.
	Variadic bool
	// Result is a number in a test, where any but zero means true.
	Result types.Kinds

	// At most one of these is set. The evaluator itself supplies the counters.
	Function  *core.Function
	Generator *core.Generator
	// Over makes the function for the lattice of its first argument, if that is
	// one, or else for that of its result.
	Over func(lattice *types.Type) *core.Function

	monotonicities []Monotonicity // the last repeats
}

// Takes reports whether the overload can have that many arguments.
func (o *Overload) Takes(arguments int) bool {
	return arguments == len(o.Parameters) || o.Variadic && arguments > len(o.Parameters)
}

// Parameter gives the kinds that an argument may have.
func (o *Overload) Parameter(i int) types.Kinds { return o.Parameters[min(i, len(o.Parameters)-1)] }

// Monotonicity says how the result follows an argument.
func (o *Overload) Monotonicity(i int) Monotonicity {
	if o.monotonicities == nil {
		return Unknown
	}
	return o.monotonicities[min(i, len(o.monotonicities)-1)]
}

type table map[string][]*Overload

func (t table) add(name string, overload Overload) { t[name] = append(t[name], &overload) }

var functions = sync.OnceValue(func() table {
	t := table{}
	t.addIntrinsics()
	t.addSets()
	t.addIntervals()
	t.add("autoinc", Overload{Result: types.Number})
	t.add("recursive_iteration_cnt", Overload{Result: types.Unsigned})
	t.add("top", Overload{Result: types.Any &^ types.Opaque})
	return t
})

// Overloads gives the signatures of a function, an operator or a test.
func Overloads(name string) []*Overload { return functions()[name] }

// Names gives all that Overloads knows.
func Names() iter.Seq[string] { return maps.Keys(functions()) }

// IsTest reports whether the name is that of a condition, which has no value.
func IsTest(name string) bool {
	return name == "match" || name == "contains" || name == "subset" || name == "may_be"
}

func truth(holds bool) core.Value {
	if holds {
		return 1
	}
	return 0
}
