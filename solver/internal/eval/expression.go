package eval

import (
	"cmp"
	"errors"
	"math"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/core"
)

// Evaluator gives the value of an expression for the values of its variables.
type Evaluator func(variables []core.Value) (core.Value, error)

// Compile gives the evaluator of an expression of variables, constants, records and calls.
// It is for single values, such as the join of two cells. Rules run as pipelines.
func Compile(db *facts.Database, expr core.Expr) Evaluator {
	var constant core.Value
	switch expr := expr.(type) {
	case core.Var:
		return func(variables []core.Value) (core.Value, error) { return variables[expr], nil }
	case *core.Record:
		return application(db, expr.Fields, func(fields []core.Value) (core.Value, error) { return db.Records.Pack(fields...), nil })
	case *core.Call:
		return application(db, expr.Args, expr.Function.Bind(db))
	case core.Constant:
		constant = core.Value(expr)
	case core.Symbol:
		constant = db.Symbols.Intern(string(expr))
	}
	return func([]core.Value) (core.Value, error) { return constant, nil }
}

func application(db *facts.Database, exprs []core.Expr, function func([]core.Value) (core.Value, error)) Evaluator {
	evaluators, args := make([]Evaluator, len(exprs)), make([]core.Value, len(exprs))
	for i, expr := range exprs {
		evaluators[i] = Compile(db, expr)
	}
	return func(variables []core.Value) (_ core.Value, err error) {
		for i, evaluate := range evaluators {
			if args[i], err = evaluate(variables); err != nil {
				return 0, err
			}
		}
		return function(args)
	}
}

// joinOf compiles a relation's join or widening. Where that has no value, the first argument stays.
func joinOf(db *facts.Database, relation *core.Relation, expr core.Expr) func(a, b core.Value) core.Value {
	if expr == nil {
		return nil
	}
	evaluate := Compile(db, expr)
	variables := make([]core.Value, 2)
	return func(a, b core.Value) core.Value {
		variables[0], variables[1] = a, b
		value, err := evaluate(variables)
		if errors.Is(err, core.ErrNoValue) {
			return a
		}
		if err != nil {
			fail(relation.Position, err)
		}
		return value
	}
}

// lessOf gives the order of a kind of value: symbols by their text, and floats as IEEE 754 has it.
func lessOf(db *facts.Database, kind facts.Kind) func(a, b core.Value) bool {
	switch kind {
	case facts.Number:
		return func(a, b core.Value) bool { return int64(a) < int64(b) }
	case facts.Float:
		return func(a, b core.Value) bool { return math.Float64frombits(a) < math.Float64frombits(b) }
	case facts.Symbol:
		return func(a, b core.Value) bool {
			// A cast can make a symbol that has no text.
			if max(a, b) >= core.Value(db.Symbols.Len()) {
				return a < b
			}
			return db.Symbols.Compare(a, b) < 0
		}
	}
	return cmp.Less[core.Value]
}
