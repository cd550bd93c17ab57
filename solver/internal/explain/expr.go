package explain

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/lattice"
	"github.com/affinity/affinity/solver/internal/core"
)

// evaluator gives an expression's value, if it has one. A function that fails has
// none: the solve succeeded, so it never met those arguments in a body that holds.
type evaluator func() (Value, bool)

func isPattern(expr core.Expr) bool {
	switch expr.(type) {
	case *core.Call, core.Counter, core.Round:
		return false
	}
	return true
}

// known reports whether the expressions can be evaluated.
func (p *plan) known(exprs ...core.Expr) bool { return p.determined(exprs, false) }

// closed reports whether matching the patterns would bind nothing.
func (p *plan) closed(patterns ...core.Expr) bool { return p.determined(patterns, true) }

func (p *plan) determined(exprs []core.Expr, wildcards bool) bool {
	all := true
	for _, expr := range exprs {
		core.EachPart(expr, func(part core.Expr) {
			switch part := part.(type) {
			case core.Var:
				all = all && p.bound[part]
			case core.Wildcard:
				all = all && wildcards
			case core.Counter:
				all = false
			case core.Round:
				all = all && p.replaying
			}
		})
	}
	return all
}

func (p *plan) evaluator(expr core.Expr) evaluator {
	var constant Value
	switch expr := expr.(type) {
	case core.Var:
		slot := &p.frame[expr]
		return func() (Value, bool) { return *slot, true }
	case core.Round:
		return func() (Value, bool) { return Value(p.rule.table.stratum.round), true }
	case *core.Record:
		return p.application(expr.Fields, func(fields []Value) (Value, error) { return p.db.Records.Pack(fields...), nil })
	case *core.Call:
		return p.application(expr.Args, expr.Function.Bind(p.db))
	case core.Constant:
		constant = Value(expr)
	case core.Symbol:
		constant = p.db.Symbols.Intern(string(expr))
	}
	return func() (Value, bool) { return constant, true }
}

func (p *plan) application(args []core.Expr, function func([]Value) (Value, error)) evaluator {
	load := p.evaluators(args)
	return func() (Value, bool) {
		values, ok := load()
		if !ok {
			return 0, false
		}
		result, err := function(values)
		return result, err == nil
	}
}

// evaluators gives the values in a buffer that it reuses.
func (p *plan) evaluators(exprs []core.Expr) func() ([]Value, bool) {
	each, values := make([]evaluator, len(exprs)), make([]Value, len(exprs))
	for i, expr := range exprs {
		each[i] = p.evaluator(expr)
	}
	return func() (_ []Value, ok bool) {
		for i, evaluate := range each {
			if values[i], ok = evaluate(); !ok {
				return nil, false
			}
		}
		return values, true
	}
}

// matcher binds the free variables of a pattern, and compares the rest.
func (p *plan) matcher(expr core.Expr) func(Value) bool {
	switch expr := expr.(type) {
	case core.Wildcard:
		return func(Value) bool { return true }
	case *core.Record:
		fields := p.matchers(expr.Fields)
		return func(v Value) bool { return v != facts.Nil && fields(p.db.Records.Unpack(v)) }
	case core.Var:
		if slot := &p.frame[expr]; !p.bound[expr] {
			p.bound[expr] = true
			return func(v Value) bool { *slot = v; return true }
		}
	}
	evaluate := p.evaluator(expr)
	return func(v Value) bool {
		own, ok := evaluate()
		return ok && own == v
	}
}

func (p *plan) matchers(exprs []core.Expr) func([]Value) bool {
	each := make([]func(Value) bool, len(exprs))
	for i, expr := range exprs {
		each[i] = p.matcher(expr)
	}
	return func(values []Value) bool {
		if len(values) != len(each) {
			return false
		}
		for i, matches := range each {
			if !matches(values[i]) {
				return false
			}
		}
		return true
	}
}

func (p *plan) comparison(c *core.Compare) func() bool {
	if c.Op == core.Equal {
		source, target := c.Left, c.Right
		if !p.known(source) {
			source, target = target, source
		}
		evaluate, matches := p.evaluator(source), p.matcher(target)
		return func() bool {
			value, ok := evaluate()
			return ok && matches(value)
		}
	}
	load := p.evaluators([]core.Expr{c.Left, c.Right})
	return func() bool {
		sides, ok := load()
		if !ok || c.Op == core.NotEqual {
			return ok && sides[0] != sides[1]
		}
		order, ordered := p.compare(c.Kind, sides[0], sides[1])
		return ordered && [...]bool{core.Less: order < 0, core.LessOrEqual: order <= 0, core.Greater: order > 0, core.GreaterOrEqual: order >= 0}[c.Op]
	}
}

// compare orders two values. A float that is not a number is not ordered.
func (s speller) compare(kind facts.Kind, a, b Value) (order int, ordered bool) {
	switch {
	case kind == facts.Number:
		return cmp.Compare(int64(a), int64(b)), true
	case kind == facts.Float:
		x, y := math.Float64frombits(a), math.Float64frombits(b)
		return cmp.Compare(x, y), !math.IsNaN(x) && !math.IsNaN(y)
	case kind == facts.Symbol && max(a, b) < Value(s.db.Symbols.Len()):
		return strings.Compare(s.db.Symbols.Text(a), s.db.Symbols.Text(b)), true
	}
	return cmp.Compare(a, b), true
}

func (p *plan) member(m *core.Member) step {
	sets, _ := p.db.Lattice(m.Type).(*lattice.Sets)
	if p.known(m.Element) {
		load := p.evaluators([]core.Expr{m.Set, m.Element})
		return func(next op) op {
			return func() bool {
				values, ok := load()
				if !ok {
					return !m.Negated // so that neither the test nor its negation holds
				}
				return !sets.Contains(values[0], values[1]) || next()
			}
		}
	}
	evaluate, matches := p.evaluator(m.Set), p.matcher(m.Element)
	return func(next op) op {
		return func() bool {
			set, ok := evaluate()
			if !ok {
				return !m.Negated
			}
			for member := range sets.Members(set) {
				if p.spend(); matches(member) && !next() {
					return false
				}
			}
			return true
		}
	}
}

func (p *plan) generate(g *core.Generate) step {
	load, generator, tests := p.evaluators(g.Args), g.Generator.Bind(p.db), p.bound[g.Result]
	matches := p.matcher(g.Result)
	return func(next op) op {
		return func() bool {
			goOn := true
			if args, ok := load(); ok {
				// A generator that fails yields nothing, as for an evaluator.
				_ = generator(slices.Clone(args), func(v Value) bool {
					if p.spend(); !matches(v) {
						return true
					}
					goOn = next()
					return goOn && !tests
				})
			}
			return goOn
		}
	}
}
