package explain

import (
	"math"
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/eval"
)

// stamp has the evaluator solve the stratum again, with rules that note the order
// in which it meets the facts. That costs one call a fact, where a replay pays for
// each match. The order only guides the search, so no proof depends on its being right.
func (s *stratum) stamp() {
	tap := &core.Relation{Index: len(s.Program.Relations), Name: "<tap>"}
	program := &core.Program{Relations: append(slices.Clip(s.Program.Relations), tap)}
	var clock int32
	for _, t := range s.tables {
		t.stamps = slices.Repeat([]int32{math.MaxInt32}, t.count)
		program.Rules = append(append(program.Rules, t.sources...), t.tapRules(tap, &clock)...)
		result := *t.result()
		*t.result() = *t.given()
		defer func() { *t.result() = result }()
	}
	// If this fails, some rows have no stamp, and the replay finds them.
	_ = eval.Prepare(program).Solve(s.ctx, s.db, eval.Options{Wanted: []*core.Relation{s.tables[0].Relation}, Threads: 1})
}

// tapRules gives a rule that sees each new row and derives nothing, and one that
// draws it into the recursion.
func (t *table) tapRules(tap *core.Relation, clock *int32) []*core.Rule {
	row, names := core.Atom{Relation: t.Relation}, make([]string, len(t.Columns))
	for i, column := range t.Columns {
		row.Args, names[i] = append(row.Args, core.Var(i)), column.Name
	}
	note := func(values []Value) (Value, error) {
		if at := t.find(values); at >= 0 && at < len(t.stamps) && t.stamps[at] == math.MaxInt32 {
			*clock++
			t.stamps[at] = *clock
		}
		return 0, nil
	}
	function := &core.Function{Name: tap.Name, Bind: func(*facts.Database) func([]Value) (Value, error) { return note }}
	never := &core.Compare{Op: core.NotEqual, Left: &core.Call{Function: function, Args: row.Args}, Right: core.Constant(0)}
	return []*core.Rule{
		{Head: core.Atom{Relation: tap}, Body: []core.Literal{&row, never}, Variables: names, Position: t.Position},
		{Head: row, Body: []core.Literal{&row, &core.Atom{Relation: tap}}, Variables: names, Position: t.Position},
	}
}

// earliest gives the derivation of a fact whose last premise came first, if that
// was before the fact itself. A premise that is proved counts as the first of all.
func (f fact) earliest() (best derivation, found bool) {
	least := f.table.stamps[f.row]
	for _, r := range f.table.rules {
		if len(r.recursive) == 0 || least == 0 {
			continue
		}
		r.derive(f.row, func() bool {
			var last int32
			for _, g := range r.recursive {
				if premise := g.matched(r.backward.frame); !premise.proved() {
					last = max(last, premise.table.stamps[premise.row])
				}
			}
			if last < least {
				least, best = last, derivation{r.backward, append(best.frame[:0], r.backward.frame...)}
			}
			return least > 0
		})
	}
	return best, best.plan != nil
}
