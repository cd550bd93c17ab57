package explain

import (
	"slices"

	"github.com/affinity/affinity/lattice"
	"github.com/affinity/affinity/solver/internal/core"
)

// A replayed cell is widened after some turns, if that does not overshoot the
// result, and after many more it is taken straight to the result.
const (
	turnsBeforeWidening = 8
	turnsBeforeJumping  = 1 << 10
)

// cells replays the lattice columns of a table.
type cells struct {
	table   *table
	columns []cell
	widens  bool
	// values are the table's rows, with each cell as rules see it in this round.
	values    []Value
	histories []history
}

type cell struct {
	column      int
	instance    lattice.Lattice
	join, widen func(old, next Value) Value
}

// history has each contribution that was news to a row, in order.
type history struct {
	contributions []contribution
	// committed counts those that are part of the row's current value.
	committed int
	turns     int
	// versions are kept for a set, one for each turn.
	versions []version
}

// contribution is a row that was joined in. If before is set, it is the widening of that row.
type contribution struct {
	values, before []Value
	reason         reason
}

func newCells(t *table) *cells {
	c := &cells{table: t, values: slices.Clone(t.values), histories: make([]history, t.count)}
	for _, declared := range t.Cells {
		column := cell{column: declared.Column, join: t.binary(declared.Join), widen: t.binary(declared.Widen)}
		if declared.Join == nil {
			column.instance = t.stratum.db.Lattice(t.Columns[declared.Column].Type)
			column.join = column.instance.Join
			if widener, ok := column.instance.(lattice.Widener); ok {
				column.widen = widener.Widen
			}
		}
		c.columns, c.widens = append(c.columns, column), c.widens || column.widen != nil
	}
	return c
}

// binary compiles an expression over two variables, which gives the first where it has no value.
func (t *table) binary(expr core.Expr) func(a, b Value) Value {
	if expr == nil {
		return nil
	}
	p := (&rule{table: t, slots: 2}).newPlan()
	evaluate := p.evaluator(expr)
	return func(a, b Value) Value {
		p.frame[0], p.frame[1] = a, b
		if value, ok := evaluate(); ok {
			return value
		}
		return a
	}
}

func (c *cells) current(row int) []Value { return rowOf(c.values, row, len(c.table.Columns)) }

// covers reports whether each cell of upper is at or above that of lower.
func (c *cells) covers(upper, lower []Value) bool {
	if sets := c.table.sets; sets != nil {
		return sets.Subset(lower[c.columns[0].column], upper[c.columns[0].column])
	}
	return !slices.ContainsFunc(c.columns, func(cell cell) bool {
		high, low := upper[cell.column], lower[cell.column]
		return high != low && cell.join(high, low) != high
	})
}

// joined gives the join of two rows, of which the first may be nil.
func (c *cells) joined(a, b []Value) []Value {
	if a == nil {
		return b
	}
	result := c.table.stratum.keep(a)
	for _, cell := range c.columns {
		result[cell.column] = cell.join(a[cell.column], b[cell.column])
	}
	return result
}

func (c *cells) reached(row int, values []Value) bool {
	return c.histories[row].committed > 0 && c.covers(c.current(row), values)
}

func (c *cells) add(row int, values []Value, by *plan) {
	isSet := func(cell cell) bool { return cell.instance == nil || values[cell.column] != cell.instance.Bottom() }
	earlier := c.histories[row].contributions
	repeated := len(earlier) > 0 && c.covers(earlier[len(earlier)-1].values, values)
	if s := c.table.stratum; !repeated && !c.reached(row, values) && slices.ContainsFunc(c.columns, isSet) && c.covers(c.table.row(row), values) {
		c.contribute(row, contribution{values: s.keep(values), reason: s.reasonOf(by)})
	}
}

func (c *cells) contribute(row int, news contribution) {
	h, s := &c.histories[row], c.table.stratum
	if h.committed == len(h.contributions) {
		s.fresh = append(s.fresh, fact{c.table, row})
	}
	h.contributions = append(h.contributions, news)
}

// commit joins the contributions of the last round into a row.
func (c *cells) commit(row int) {
	h, current := &c.histories[row], c.current(row)
	var next []Value
	if h.committed > 0 {
		next = current
	}
	if news := h.contributions[h.committed:]; c.table.sets != nil && len(news) > 1 {
		next = c.joined(next, c.union(news))
	} else {
		for _, contribution := range news {
			next = c.joined(next, contribution.values)
		}
	}
	if h.turns++; c.widens && h.turns > turnsBeforeWidening {
		if wide := c.widened(row, next); !slices.Equal(wide, next) {
			h.contributions, next = append(h.contributions, contribution{values: wide, before: next}), wide
		}
	}
	if c.table.sets != nil {
		h.versions = append(h.versions, version{set: next[c.columns[0].column], from: h.committed, to: len(h.contributions)})
	}
	h.committed = len(h.contributions)
	copy(current, next)
}

// union joins sets without storing the unions on the way.
func (c *cells) union(contributions []contribution) []Value {
	column, sets := c.columns[0].column, make([]Value, len(contributions))
	for i, contribution := range contributions {
		sets[i] = contribution.values[column]
	}
	result := slices.Clone(contributions[0].values)
	result[column] = c.table.sets.JoinAll(sets)
	return result
}

func (c *cells) widened(row int, next []Value) []Value {
	wide, result := slices.Clone(next), c.table.row(row)
	for _, cell := range c.columns {
		if old := c.current(row)[cell.column]; cell.widen != nil && old != next[cell.column] {
			wide[cell.column] = cell.widen(old, next[cell.column])
		}
	}
	switch {
	case c.covers(result, wide):
		return wide
	case c.histories[row].turns > turnsBeforeJumping:
		return result
	}
	return next
}

// widenStalled takes one row to the result, where the solver, in its own order,
// widened and the replay has not. The row that grew most often is the likeliest.
func (c *cells) widenStalled() bool {
	best, turns := -1, 0
	for row := 0; c.widens && row < len(c.histories); row++ {
		c.table.stratum.spend()
		if c.histories[row].turns > turns && !c.reached(row, c.table.row(row)) {
			best, turns = row, c.histories[row].turns
		}
	}
	if best >= 0 {
		c.contribute(best, contribution{values: c.table.row(best), before: slices.Clone(c.current(best))})
	}
	return best >= 0
}
