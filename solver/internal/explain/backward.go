package explain

import (
	"slices"

	"github.com/affinity/affinity/solver/internal/core"
)

// The searches of a recursion may look at so many derivations, and so many more for each step that they go back.
const (
	leastCandidates    = 4 << 10
	candidatesPerLevel = 16
)

// backwardSearch goes breadth first through the facts that one could rest on, in the finished
// relations. Where facts have few derivations, that costs no more than the proof, however
// large the recursion is. A fact is accepted only after its premises, so none rests on itself.
type backwardSearch struct {
	// allowance counts the derivations that it may still look at.
	allowance int
	// goal is the fact that is sought, and next are those that are yet to be visited.
	goal *fact
	next []*fact
}

// reached is what searches know of a fact that has no derivation yet.
type reached struct {
	// goal is that of the last search which came to it.
	goal    *fact
	waiting []*candidate
}

// candidate is a derivation that waits for some of its premises.
type candidate struct {
	derivation
	head    *fact
	missing int
}

// searchBackwards reports whether it has found a derivation for a fact before it spread too wide.
func (t *relation) searchBackwards(goal *fact) bool {
	b := t.searches[t.history]
	if b == nil {
		b = new(backwardSearch)
		// The finished relations lack the values that a lattice had on the way.
		if !slices.ContainsFunc(t.history.Members(), func(r *core.Relation) bool { return len(r.Cells) > 0 }) {
			b.allowance = leastCandidates
		}
		t.searches[t.history] = b
	}
	b.goal, b.next = goal, nil
	b.reach(goal)
	for level := []*fact(nil); len(b.next) > 0 && b.allowance > 0; {
		level, b.next = b.next, level[:0]
		b.allowance += candidatesPerLevel
		for _, f := range level {
			b.visit(f)
			if goal.derivation.found() {
				return true
			}
		}
	}
	return false
}

// reach queues a fact, once in each search.
func (b *backwardSearch) reach(f *fact) {
	if f.reached == nil {
		f.reached = new(reached)
	}
	if f.reached.goal != b.goal {
		f.reached.goal = b.goal
		b.next = append(b.next, f)
	}
}

func (b *backwardSearch) visit(head *fact) {
	for _, d := range fromResult(head.relation.recursive, head.row, b.allowance) {
		if head.derivation.found() {
			return
		}
		b.allowance--
		b.consider(&candidate{derivation: d, head: head})
	}
}

func (b *backwardSearch) consider(c *candidate) {
	for _, g := range c.rule.recursive {
		premise, _ := c.premise(g)
		if premise.reached == nil && premise.deriveAtOnce() {
			continue
		}
		b.reach(premise)
		premise.reached.waiting = append(premise.reached.waiting, c)
		c.missing++
	}
	if c.missing == 0 {
		b.accept(c)
	}
}

// accept gives a fact its derivation, and then each fact that was waiting only for that.
func (b *backwardSearch) accept(first *candidate) {
	for ready := []*candidate{first}; len(ready) > 0; ready = ready[1:] {
		head := ready[0].head
		if head.derivation.found() {
			continue
		}
		head.derivation = ready[0].derivation
		for _, c := range head.reached.waiting {
			c.missing--
			if c.missing == 0 {
				ready = append(ready, c)
			}
		}
		head.reached = nil
	}
}
