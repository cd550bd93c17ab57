package builtin

import (
	"slices"
	"strings"

	"github.com/affinity/affinity/facts"
)

// IsEnumeration reports whether a type is algebraic, with no field in any branch.
// Soufflé stores such a value as the rank of its branch's name.
func IsEnumeration(t *facts.Type) bool {
	return t.Kind == facts.Variant && !slices.ContainsFunc(t.Branches, func(b facts.Branch) bool { return len(b.Fields) > 0 })
}

// BranchesByName gives the indexes of a type's branches in the order of their names,
// which is how Soufflé numbers them.
func BranchesByName(t *facts.Type) []facts.Value {
	order := make([]facts.Value, len(t.Branches))
	for i := range order {
		order[i] = facts.Value(i)
	}
	slices.SortFunc(order, func(a, b facts.Value) int { return strings.Compare(t.Branches[a].Name, t.Branches[b].Name) })
	return order
}
