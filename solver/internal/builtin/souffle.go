package builtin

import (
	"math"
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/types"
)

// The functions here have no name in the language. The checker adds calls of them
// where Soufflé's meaning is not that of the stored bits.

// EqualFloats yields the floats that are equal to its argument, as IEEE 754 has it:
// both zeros for a zero, and none for NaN.
func EqualFloats() *Overload {
	generate := func(args []core.Value, yield func(core.Value) bool) error {
		const signBit = 1 << 63
		if f := math.Float64frombits(args[0]); !math.IsNaN(f) && yield(args[0]) && f == 0 {
			yield(args[0] ^ signBit)
		}
		return nil
	}
	bind := func(*facts.Database) func([]core.Value, func(core.Value) bool) error { return generate }
	return &Overload{Parameters: []types.Kinds{types.Float}, Result: types.Float, Generator: &core.Generator{Name: "equal_floats", Bind: bind}}
}

// RankOfBranch gives the number that Soufflé has for a value of an enumeration.
func RankOfBranch(t *types.Type) *Overload {
	order := BranchesByName(&t.Type)
	return &Overload{Result: types.Number, Function: &core.Function{Name: "ord", Bind: func(db *facts.Database) code {
		return func(args []core.Value) (core.Value, error) {
			fields := db.Records.Unpack(args[0])
			if len(fields) != 1 {
				return 0, core.ErrNoValue
			}
			return core.Value(slices.Index(order, fields[0])), nil
		}
	}}}
}

// BranchOfRank is the inverse of RankOfBranch.
func BranchOfRank(t *types.Type) *Overload {
	order := BranchesByName(&t.Type)
	return &Overload{Result: types.Variant, Function: &core.Function{Name: "as", Bind: func(db *facts.Database) code {
		return func(args []core.Value) (core.Value, error) {
			if args[0] >= core.Value(len(order)) {
				return 0, core.ErrNoValue
			}
			return db.Records.Pack(order[args[0]]), nil
		}
	}}}
}
