package eval

import (
	"encoding/binary"
	"maps"
	"math"
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/lattice"
	"github.com/affinity/affinity/solver/internal/core"
)

// naive is the specification of the evaluator: it runs every rule on every
// fact, in the order written, until nothing changes. It needs each body to bind
// its variables from left to right, and orders all values as numbers.
type naive struct {
	db *facts.Database
	// rows has each relation's rows, by the values of their keys.
	rows []map[string][]core.Value
	// budget is the rows that may still be looked at.
	budget int
}

// bindings is never changed, only extended into a copy.
type bindings map[core.Var]core.Value

// solveNaively gives each relation's rows, or false if that is too much work.
func solveNaively(program *core.Program, db *facts.Database, budget int) ([][][]core.Value, bool) {
	n := &naive{db: db, budget: budget}
	for _, relation := range program.Relations {
		n.rows = append(n.rows, map[string][]core.Value{})
		if input := db.Relation(relation.Name); input != nil {
			for row := range input.Rows() {
				n.add(relation, slices.Clone(row))
			}
		}
	}
	for _, stratum := range program.Strata() {
		for changed := true; changed && n.budget > 0; {
			changed = false
			for _, index := range stratum {
				changed = n.derive(program, program.Relations[index]) || changed
			}
		}
		for _, rule := range program.Rules {
			if rule.DominatedBy != nil && slices.Contains(stratum, rule.Head.Relation.Index) {
				n.subsume(rule)
			}
		}
	}
	results := make([][][]core.Value, len(n.rows))
	for i, rows := range n.rows {
		results[i] = slices.SortedFunc(maps.Values(rows), slices.Compare)
	}
	return results, n.budget > 0
}

func (n *naive) derive(program *core.Program, relation *core.Relation) (changed bool) {
	var derived [][]core.Value
	for _, rule := range program.Rules {
		if rule.Head.Relation == relation && rule.DominatedBy == nil {
			n.satisfy(rule.Body, bindings{}, func(b bindings) {
				if row, ok := n.values(rule.Head.Args, b); ok {
					derived = append(derived, row)
				}
			})
		}
	}
	if rows := n.rows[relation.Index]; relation.Equivalence {
		for _, a := range rows {
			derived = append(derived, []core.Value{a[1], a[0]})
			n.budget -= len(rows)
			for _, b := range rows {
				if a[1] == b[0] && n.budget > 0 {
					derived = append(derived, []core.Value{a[0], b[1]})
				}
			}
		}
	}
	for _, row := range derived {
		changed = n.add(relation, row) || changed
	}
	return changed
}

func (n *naive) add(relation *core.Relation, row []core.Value) (changed bool) {
	keyed, absent := slices.Clone(row), len(relation.Cells) > 0
	for _, cell := range relation.Cells {
		keyed[cell.Column] = 0
		absent = absent && cell.Join == nil && row[cell.Column] == n.db.Lattice(relation.Columns[cell.Column].Type).Bottom()
	}
	key, _ := binary.Append(nil, binary.LittleEndian, keyed)
	old, known := n.rows[relation.Index][string(key)]
	for _, cell := range relation.Cells {
		switch at := cell.Column; {
		case !known:
		case cell.Join != nil:
			row[at], _ = n.value(cell.Join, bindings{0: old[at], 1: row[at]})
		default:
			row[at] = n.db.Lattice(relation.Columns[at].Type).Join(old[at], row[at])
		}
	}
	if absent || known && slices.Equal(old, row) {
		return false
	}
	n.rows[relation.Index][string(key)] = row
	return true
}

func (n *naive) subsume(rule *core.Rule) {
	rows := n.rows[rule.Head.Relation.Index]
	all := slices.Collect(maps.Values(rows))
	n.budget -= len(all) * len(all)
	maps.DeleteFunc(rows, func(_ string, row []core.Value) (dominated bool) {
		b, matches := n.matchAll(rule.Head.Args, row, bindings{})
		for _, other := range all {
			if b, ok := n.matchAll(rule.DominatedBy.Args, other, b); matches && ok && !slices.Equal(row, other) {
				n.satisfy(rule.Body, b, func(bindings) { dominated = true })
			}
		}
		return dominated
	})
}

func (n *naive) satisfy(body []core.Literal, b bindings, found func(bindings)) {
	if n.budget -= 10; n.budget <= 0 {
		return
	}
	if len(body) == 0 {
		found(b)
		return
	}
	next := func(b bindings, holds bool) {
		if holds {
			n.satisfy(body[1:], b, found)
		}
	}
	switch literal := body[0].(type) {
	case *core.Atom:
		some := false
		n.budget -= len(n.rows[literal.Relation.Index])
		for _, row := range n.rows[literal.Relation.Index] {
			extended, ok := n.matchAll(literal.Args, row, b)
			some = some || ok
			next(extended, ok && !literal.Negated)
		}
		next(b, literal.Negated && !some)
	case *core.Compare:
		if right, ok := n.value(literal.Right, b); ok && literal.Op == core.Equal {
			next(n.match(literal.Left, right, b))
		} else if left, alsoOK := n.value(literal.Left, b); ok && alsoOK {
			l, r := int64(left), int64(right)
			next(b, []bool{core.NotEqual: l != r, core.Less: l < r, core.LessOrEqual: l <= r, core.Greater: l > r, core.GreaterOrEqual: l >= r}[literal.Op])
		}
	case *core.Generate:
		args, _ := n.values(literal.Args, b)
		_ = literal.Generator.Bind(n.db)(args, func(v core.Value) bool { next(n.match(literal.Result, v, b)); return true })
	case *core.Member:
		set, _ := n.value(literal.Set, b)
		some := false
		for member := range n.db.Lattice(literal.Type).(*lattice.Sets).Members(set) {
			extended, ok := n.match(literal.Element, member, b)
			some = some || ok
			next(extended, ok && !literal.Negated)
		}
		next(b, literal.Negated && !some)
	case *core.Aggregate:
		n.aggregate(literal, b, next)
	}
}

func (n *naive) aggregate(a *core.Aggregate, b bindings, next func(bindings, bool)) {
	var ways []bindings
	var targets []int64
	var sum int64
	n.satisfy(a.Body, b, func(way bindings) {
		agrees := func(other bindings) bool {
			return !slices.ContainsFunc(a.Distinct, func(v core.Var) bool { return way[v] != other[v] })
		}
		if a.Distinct != nil && slices.ContainsFunc(ways, agrees) {
			return
		}
		target, _ := n.value(a.Target, way)
		ways, targets, sum = append(ways, way), append(targets, int64(target)), sum+int64(target)
	})
	switch {
	case a.Fold == core.Count:
		next(n.match(a.Result, core.Value(len(ways)), b))
	case a.Fold == core.Sum:
		next(n.match(a.Result, core.Value(sum), b))
	case len(ways) == 0:
	case a.Fold == core.Mean:
		next(n.match(a.Result, math.Float64bits(float64(sum)/float64(len(ways))), b))
	default:
		best := slices.Min(targets)
		if a.Fold == core.Max {
			best = slices.Max(targets)
		}
		for i, way := range ways {
			witnessed := maps.Clone(b)
			for _, witness := range a.Witnesses {
				witnessed[witness] = way[witness]
			}
			if targets[i] == best {
				next(n.match(a.Result, core.Value(best), witnessed))
			}
		}
	}
}

func (n *naive) matchAll(patterns []core.Expr, values []core.Value, b bindings) (bindings, bool) {
	ok := len(patterns) == len(values)
	for i := 0; ok && i < len(values); i++ {
		b, ok = n.match(patterns[i], values[i], b)
	}
	return b, ok
}

func (n *naive) match(pattern core.Expr, value core.Value, b bindings) (bindings, bool) {
	switch pattern := pattern.(type) {
	case core.Wildcard:
		return b, true
	case *core.Record:
		return n.matchAll(pattern.Fields, n.db.Records.Unpack(value), b)
	case core.Var:
		if _, bound := b[pattern]; !bound {
			b = maps.Clone(b)
			b[pattern] = value
		}
	}
	own, ok := n.value(pattern, b)
	return b, ok && own == value
}

func (n *naive) values(exprs []core.Expr, b bindings) ([]core.Value, bool) {
	values, ok := make([]core.Value, len(exprs)), true
	for i := 0; ok && i < len(exprs); i++ {
		values[i], ok = n.value(exprs[i], b)
	}
	return values, ok
}

func (n *naive) value(expr core.Expr, b bindings) (core.Value, bool) {
	switch expr := expr.(type) {
	case core.Var:
		return b[expr], true
	case core.Constant:
		return core.Value(expr), true
	case *core.Record:
		fields, ok := n.values(expr.Fields, b)
		return n.db.Records.Pack(fields...), ok
	case *core.Call:
		if args, ok := n.values(expr.Args, b); ok {
			value, err := expr.Function.Bind(n.db)(args)
			return value, err == nil
		}
	}
	return 0, false
}
