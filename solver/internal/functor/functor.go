// Package functor is the table of intrinsic functors and string constraints,
// with Soufflé's meaning over 64-bit values.
//
// The table is filled on first use, from one file for each family of functors.
// Start with [Overload], then arithmetic.go.
package functor

import (
	"iter"
	"maps"
	"slices"
	"sync"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/core"
)

// Value is an argument or a result.
type Value = facts.Value

// Overload is a functor at one signature. It has a Function or a Generator.
type Overload struct {
	Parameters []facts.Kind
	// Variadic says that there may be any number of the one parameter.
	Variadic  bool
	Result    facts.Kind
	Function  *core.Function
	Generator *core.Generator
}

// Lookup gives the overloads of a name as it is written: "+", "band", "cat".
// The constraints "match" and "contains" are functions that give 1 or 0.
func Lookup(name string) []Overload { return intrinsics()[name] }

// Resolve gives the overload of name that takes arguments of these kinds.
func Resolve(name string, args ...facts.Kind) (Overload, bool) {
	for _, overload := range Lookup(name) {
		if overload.accepts(args) {
			return overload, true
		}
	}
	return Overload{}, false
}

// Names yields the name of each functor, in no order.
func Names() iter.Seq[string] { return maps.Keys(intrinsics()) }

func (o Overload) accepts(args []facts.Kind) bool {
	if o.Variadic {
		return !slices.ContainsFunc(args, func(kind facts.Kind) bool { return kind != o.Parameters[0] })
	}
	return slices.Equal(args, o.Parameters)
}

type table map[string][]Overload

type (
	call   = func(args []Value) (Value, error)
	binder = func(db *facts.Database) call
)

var intrinsics = sync.OnceValue(func() table {
	t := table{}
	t.addArithmetic()
	t.addConversions()
	t.addStrings()
	t.addRanges()
	return t
})

// add enters a function that needs the database's tables.
func (t table) add(name string, bind binder, result facts.Kind, parameters ...facts.Kind) *Overload {
	function := &core.Function{Name: name, Bind: bind}
	t[name] = append(t[name], Overload{Parameters: parameters, Result: result, Function: function})
	return &t[name][len(t[name])-1]
}

// addPure enters a function of its arguments alone.
func (t table) addPure(name string, f call, result facts.Kind, parameters ...facts.Kind) *Overload {
	overload := t.add(name, func(*facts.Database) call { return f }, result, parameters...)
	overload.Function.Concurrent = true
	return overload
}

func truth(holds bool) Value {
	if holds {
		return 1
	}
	return 0
}
