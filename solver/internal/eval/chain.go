package eval

import "slices"

// A recursion that walks a chain or counts gains a fact or two in each round, and a round's
// bookkeeping would be most of its cost. So when one rule is all that has anything to do,
// and it reads only what it has just derived itself, its task goes on through the next rounds.

// isChain reports whether the variant's rounds need nothing of the scheduler, as long as their deltas stay small.
func (v *variant) isChain() bool {
	r, f := v.head, v.fixpoint
	if v.source != r || v.parts > 1 || len(r.readers) != 1 || len(r.removers) > 0 || r.log != nil || f.order != nil || len(f.limited) > 0 {
		return false
	}
	readsOthers := func(op *operator) bool { return op.relation == r && (op.lookup != nil || !op.Delta) }
	return !r.changed && !r.stored.Main.HasSets() && len(r.stored.Views()) == 0 && len(f.stratum.records) == 0 &&
		v.pipeline.aggregates == 0 && !slices.ContainsFunc(v.pipeline.reads, readsOthers)
}

// followChain runs more rounds of a task that has ended one. What the last derives stays in its output.
func (w *worker) followChain(t *task) {
	const fewFacts = 8
	v := t.variant
	v.head.lastWriter = v.rule.Source
	for t.output.Len() > 0 && t.output.Len() <= fewFacts && t.work < w.sizes.replanned {
		v.head.stored.Absorb(&t.output, &w.Scratch)
		t.output.Reset(len(v.rule.HeadArgs))
		changes := v.head.endCommit()
		if changes == 0 {
			return
		}
		w.countFacts(v.head, changes)
		v.fixpoint.round++
		t.round++
		v.noteRun()
		w.push(t.pipeline.first, &w.start)
	}
}
