package builtin

import (
	"errors"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/lattice"
	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/types"
)

// Identity gives its argument. Lifted, it moves a value into a flat lattice.
func Identity() *core.Function {
	return pure("flat", func(args []core.Value) (core.Value, error) { return args[0], nil })
}

// FlatTop gives the top of a flat lattice.
func FlatTop(of *types.Type) *core.Function {
	return over("top", of, func(l *lattice.Flat, _ []core.Value) core.Value { return l.Top() })
}

// FlatMayBe tests whether a flat value is top or a given constant.
func FlatMayBe(of *types.Type) *core.Function {
	return over("may_be", of, func(l *lattice.Flat, args []core.Value) core.Value {
		constant, ok := l.Constant(args[0])
		return truth(args[0] == l.Top() || ok && constant == args[1])
	})
}

// FlatConstant gives the constant of a flat value, and no value for top.
func FlatConstant(of *types.Type) *core.Function {
	return &core.Function{Name: "in", Bind: func(db *facts.Database) code {
		instance := instanceOf[*lattice.Flat](db, of)
		return func(args []core.Value) (core.Value, error) {
			if constant, ok := instance.Constant(args[0]); ok {
				return constant, nil
			}
			return 0, core.ErrNoValue
		}
	}}
}

// Lift makes a function of constants one of flat values, which gives top if any
// of them is top. A nil parameter stays a plain value.
//
// Where the function has no value, or an intrinsic fails, the result is top too:
// a division by zero in the analysed program must not end its analysis.
func Lift(function *core.Function, parameters []*types.Type, result *types.Type, intrinsic bool) *core.Function {
	bind := func(db *facts.Database) code {
		apply := function.Bind(db)
		target := instanceOf[*lattice.Flat](db, result)
		sources, constants := make([]*lattice.Flat, len(parameters)), make([]core.Value, len(parameters))
		for i, parameter := range parameters {
			if parameter != nil {
				sources[i] = instanceOf[*lattice.Flat](db, parameter)
			}
		}
		return func(args []core.Value) (core.Value, error) {
			for i, source := range sources {
				known := true
				constants[i] = args[i]
				if source != nil {
					constants[i], known = source.Constant(args[i])
				}
				if !known {
					return target.Top(), nil
				}
			}
			value, err := apply(constants)
			switch {
			case err == nil:
				return target.Of(value), nil
			case intrinsic || errors.Is(err, core.ErrNoValue):
				return target.Top(), nil
			}
			return 0, err
		}
	}
	return &core.Function{Name: function.Name, Bind: bind, MayFail: function.MayFail && !intrinsic}
}
