package explain

import (
	"math"
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/core"
)

// fold is an aggregate over one group.
type fold struct {
	value   Value
	defined bool
	// witnesses has a record of each binding that attains value.
	witnesses facts.Records
}

func variables(vars []core.Var) []core.Expr {
	exprs := make([]core.Expr, len(vars))
	for i, v := range vars {
		exprs[i] = v
	}
	return exprs
}

func picksOne(a *core.Aggregate) bool { return a.Fold == core.Min || a.Fold == core.Max }

// ways compiles the search of an aggregate's body, in a plan of its own. The search
// takes its group from a frame, and visits each way with the value of the target.
func (r *rule) ways(g *goal) (inner *plan, search func(frame []Value, visit func(target Value) bool)) {
	a, _ := g.literal.(*core.Aggregate)
	inner = r.newPlan()
	for _, v := range a.Outer {
		inner.bound[v] = true
	}
	var seen facts.Records
	var visitor func(Value) bool
	run := inner.chain(g.inner, func() op {
		target, distinct := inner.evaluator(a.Target), inner.evaluators(variables(a.Distinct))
		return func() bool {
			// Ways that agree on Distinct may still differ in a witness.
			if a.Distinct != nil && !picksOne(a) {
				key, _ := distinct()
				if count := seen.Len(); seen.Pack(key...) <= Value(count) {
					return true
				}
			}
			value, ok := target()
			return !ok || visitor(value)
		}
	})
	return inner, func(frame []Value, visit func(Value) bool) {
		seen, visitor = facts.Records{}, visit
		copy(inner.frame, frame)
		run()
	}
}

func (p *plan) aggregate(g *goal) step {
	a, _ := g.literal.(*core.Aggregate)
	compute, group := p.folder(g), p.evaluators(append(variables(a.Outer), a.Initial))
	isResult := p.matcher(a.Result)
	if wasBound := p.frame[a.Result:]; a.Fold == core.Mean || a.Fold == core.Sum && a.Kind == facts.Float {
		exactly := isResult
		isResult = func(v Value) bool { return exactly(v) || nearly(v, wasBound[0]) }
	}
	isWitness := p.matchers(variables(a.Witnesses))
	var groups facts.Records
	var folds []*fold
	return func(next op) op {
		return func() bool {
			key, ok := group()
			if !ok {
				return true
			}
			at := int(groups.Pack(key...)) - 1
			if at == len(folds) {
				folds = append(folds, compute(key[len(key)-1]))
			}
			f := folds[at]
			if !f.defined || !isResult(f.value) {
				return true
			}
			for i := range max(f.witnesses.Len(), 1) {
				if p.spend(); isWitness(f.witnesses.Unpack(Value(i+1))) && !next() {
					return false
				}
			}
			return true
		}
	}
}

// nearly allows for the solver having added floats in another order.
func nearly(a, b Value) bool {
	const tolerance = 1e-9
	x, y := math.Float64frombits(a), math.Float64frombits(b)
	return math.Abs(x-y) <= tolerance*math.Abs(x)
}

// folder gives a function that computes an aggregate for the group in the frame.
func (p *plan) folder(g *goal) func(initial Value) *fold {
	a, _ := g.literal.(*core.Aggregate)
	inner, search := p.rule.ways(g)
	witnesses := inner.evaluators(variables(a.Witnesses))
	var reduce func([]Value) (Value, error)
	if a.Fold == core.Reduce {
		reduce = a.Reducer.Bind(p.db)
	}
	return func(initial Value) *fold {
		f, count := &fold{value: initial, defined: !picksOne(a)}, 0
		search(p.frame, func(target Value) bool {
			switch count++; {
			case a.Fold == core.Count:
				f.value++
			case a.Fold == core.Reduce:
				value, err := reduce([]Value{f.value, target})
				f.value, f.defined = value, err == nil
			case picksOne(a):
				if order, ordered := p.compare(a.Kind, target, f.value); !f.defined || ordered && order != 0 && order < 0 == (a.Fold == core.Min) {
					*f = fold{value: target, defined: true}
				}
				if values, _ := witnesses(); target == f.value && len(values) > 0 {
					f.witnesses.Pack(values...)
				}
			case a.Fold == core.Sum && a.Kind != facts.Float:
				f.value += target
			default:
				f.value = math.Float64bits(math.Float64frombits(f.value) + toFloat(a.Kind, target))
			}
			return f.defined
		})
		if a.Fold == core.Mean {
			f.value, f.defined = math.Float64bits(math.Float64frombits(f.value)/float64(count)), count > 0
		}
		return f
	}
}

func toFloat(kind facts.Kind, v Value) float64 {
	return [...]float64{facts.Number: float64(int64(v)), facts.Unsigned: float64(v), facts.Float: math.Float64frombits(v)}[kind]
}

// folded gives the proofs of what an aggregate took in: each way to satisfy its
// body or, for a least or greatest, one way that attains it.
func (e *explainer) folded(at scene, g *goal) (premises []*Proof) {
	a, _ := g.literal.(*core.Aggregate)
	inner, search := at.rule.ways(g)
	seen := map[*Proof]bool{}
	search(at.frame, func(target Value) bool {
		differs := func(v core.Var) bool { return inner.frame[v] != at.frame[v] }
		if picksOne(a) && (target != at.frame[a.Result] || slices.ContainsFunc(a.Witnesses, differs)) {
			return true
		}
		for _, premise := range e.premises(derivation{inner, e.keep(inner.frame)}, g.inner, nil) {
			if !seen[premise] {
				seen[premise], premises = true, append(premises, premise)
			}
		}
		return !picksOne(a)
	})
	return premises
}
