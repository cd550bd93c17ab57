package eval

import (
	"slices"

	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/plan"
)

// restrict narrows a recursion to what is asked of it, if its relation is not
// wanted for itself and every later rule reads it with a constant in one column.
func (st *stratum) restrict(rules []*plan.Rule) {
	t := st.targets[0]
	if len(st.targets) > 1 || st.inRounds || !st.enabled(Demand) || !t.isOrdinary() || st.wanted[t.declared.Index] ||
		!slices.ContainsFunc(rules, func(rule *plan.Rule) bool { return len(rule.Recursive()) > 0 }) {
		return
	}
	queries := st.queries[t.declared.Index]
	for column := range t.Domains {
		var values []core.Value
		for _, query := range queries {
			switch arg := query.Args[column].(type) {
			case core.Constant:
				values = append(values, core.Value(arg))
			case core.Symbol:
				values = append(values, st.db.Symbols.Intern(string(arg)))
			}
		}
		if len(values) < len(queries) {
			continue
		}
		if demand, finders := plan.Restrict(st.store, rules, column); demand != nil {
			own := st.helper(demand, finders...)
			for _, value := range values {
				own.targets[0].seeds = append(own.targets[0].seeds, demand.Internal(0, value))
			}
			own.run()
			return
		}
	}
}
