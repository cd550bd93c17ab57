package eval

import (
	"slices"

	"github.com/affinity/affinity/solver/internal/plan"
)

// fixpoint is relations that grow together until their rules give nothing new.
type fixpoint struct {
	stratum *stratum
	// limited are the relations that have a limit on their size.
	limited []*relation
	// widening are those whose cells can widen.
	widening []*relation
	// round counts the commits so far.
	round int
	// pending says that some of its rules wait in the queue.
	pending bool
	// then goes on once it is reached.
	then func()

	rules []*plan.Rule
	// keys counts its rows of sets and cells, and committed the times that one of those has grown.
	// When that reaches orderAt, it is considered for an order.
	keys, committed, orderAt int
	order                    *flowOrder
	// unordered says that a relation which the order does not hold back has changed in this round.
	unordered bool
}

func (st *stratum) newFixpoint(then func()) *fixpoint {
	return &fixpoint{stratum: st, then: then, orderAt: int(st.sizes.relaid)}
}

// begin starts a fixpoint with the next round.
func (st *stratum) begin(relations []*relation, rules []*plan.Rule, then func()) {
	f := st.newFixpoint(then)
	f.rules = rules
	for _, r := range relations {
		r.fixpoint = f
		if r.declared != nil && r.declared.SizeLimit > 0 {
			f.limited = append(f.limited, r)
		}
		if r.widens() {
			f.widening = append(f.widening, r)
		}
		if len(rules) > 0 {
			st.explainLayout(r, "")
		}
	}
	for _, rule := range rules {
		f.add(rule)
	}
	for _, r := range relations {
		// Only a delta that a rule or a log reads is kept. An equivalence has settled that already.
		r.stored.Recursive = r.stored.Equivalence && r.stored.Recursive || len(r.readers)+len(r.removers) > 0 || r.log != nil
	}
	st.active = append(st.active, f)
}

// add makes a variant of the rule for each of its recursive atoms, or queues it if it has none.
func (f *fixpoint) add(rule *plan.Rule) {
	st := f.stratum
	if len(rule.Goals) == 0 {
		f.addFact(rule)
		return
	}
	recursive := rule.Recursive()
	if len(recursive) == 0 {
		st.enqueue(f.newVariant(rule, nil))
	}
	for at, delta := range recursive {
		v := f.newVariant(rule, delta)
		source := st.of(delta.Relation)
		for _, earlier := range recursive[:at] {
			v.earlier = append(v.earlier, st.of(earlier.Relation))
		}
		if rule.Removes {
			source.removers = append(source.removers, v)
		} else {
			source.readers = append(source.readers, v)
		}
	}
}

// addFact saves a rule with no body a plan. A source may state a great many.
func (f *fixpoint) addFact(rule *plan.Rule) {
	st := f.stratum
	head := f.stratum.of(rule.Head)
	st.addFact(head, rule)
	head.lastWriter = rule.Source
	st.noteChange(head)
	if stats := st.statsOf(rule.Source); stats != nil && head.declared != nil {
		stats.Matches++
	}
}

// widen is for a fixpoint that has come to rest. It reports whether any cells waited for that.
func (f *fixpoint) widen() (waited bool) {
	for _, r := range f.widening {
		if r.stored.Widen() {
			f.stratum.noteChange(r)
			waited = true
		}
	}
	return waited
}

// isFull reports whether a relation has reached its limit, which ends the recursion.
func (f *fixpoint) isFull() bool {
	return slices.ContainsFunc(f.limited, func(r *relation) bool { return r.Len() >= r.declared.SizeLimit })
}
