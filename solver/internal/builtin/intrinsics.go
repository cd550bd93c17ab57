package builtin

import (
	"math"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/functor"
	"github.com/affinity/affinity/solver/internal/types"
)

func (t table) addIntrinsics() {
	for name := range functor.Names() {
		for _, intrinsic := range functor.Lookup(name) {
			overload := Overload{
				Variadic: intrinsic.Variadic, Result: types.KindOf(intrinsic.Result),
				Function: intrinsic.Function, Generator: intrinsic.Generator, monotonicities: monotonicitiesOf(name, intrinsic),
			}
			for _, kind := range intrinsic.Parameters {
				overload.Parameters = append(overload.Parameters, types.KindOf(kind))
			}
			t.add(name, overload)
		}
	}
	t.addGCD(types.Number, func(v core.Value) core.Value { return min(v, -v) })
	t.addGCD(types.Unsigned, func(v core.Value) core.Value { return v })
}

// monotonicitiesOf takes arithmetic not to overflow.
func monotonicitiesOf(name string, intrinsic functor.Overload) []Monotonicity {
	switch {
	case name == "-" && len(intrinsic.Parameters) == 1:
		return []Monotonicity{Decreasing}
	case name == "-":
		return []Monotonicity{Increasing, Decreasing}
	case name == "+" && intrinsic.Result != facts.Symbol, name == "min", name == "max",
		(name == "to_float" || name == "to_number") && intrinsic.Parameters[0] != facts.Symbol:
		return []Monotonicity{Increasing}
	}
	return nil
}

func (t table) addGCD(kind types.Kinds, magnitude func(core.Value) core.Value) {
	gcd := func(args []core.Value) (core.Value, error) {
		a, b := magnitude(args[0]), magnitude(args[1])
		for b != 0 {
			a, b = b, a%b
		}
		return a, nil
	}
	t.add("gcd", Overload{Parameters: []types.Kinds{kind, kind}, Result: kind, Function: pure("gcd", gcd)})
}

// FloatsEqual tests two floats as IEEE 754 does.
func FloatsEqual() *core.Function {
	return pure("==", func(args []core.Value) (core.Value, error) {
		return truth(math.Float64frombits(args[0]) == math.Float64frombits(args[1])), nil
	})
}

// code is a function as the evaluator calls it.
type code = func(args []core.Value) (core.Value, error)

func pure(name string, function code) *core.Function {
	return &core.Function{Name: name, Concurrent: true, Bind: func(*facts.Database) code { return function }}
}

// over makes a function that cannot fail, on a database's instance of a lattice.
func over[L any](name string, of *types.Type, function func(instance L, args []core.Value) core.Value) *core.Function {
	return &core.Function{Name: name, Bind: func(db *facts.Database) code {
		instance := instanceOf[L](db, of)
		return func(args []core.Value) (core.Value, error) { return function(instance, args), nil }
	}}
}

// instanceOf relies on the type table, which makes each lattice's instances.
func instanceOf[L any](db *facts.Database, of *types.Type) L {
	instance, _ := db.Lattice(&of.Type).(L)
	return instance
}

// addOver adds a function that over makes for each lattice that it is used on.
func addOver[L any](t table, name string, signature Overload, function func(instance L, args []core.Value) core.Value) {
	signature.Over = func(of *types.Type) *core.Function { return over(name, of, function) }
	t.add(name, signature)
}

func signature(result types.Kinds, monotonicities []Monotonicity, parameters ...types.Kinds) Overload {
	return Overload{Parameters: parameters, Result: result, monotonicities: monotonicities}
}

func binary[L any](method func(L, core.Value, core.Value) core.Value) func(L, []core.Value) core.Value {
	return func(instance L, args []core.Value) core.Value { return method(instance, args[0], args[1]) }
}
