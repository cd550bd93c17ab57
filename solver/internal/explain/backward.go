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
	// waiting has an entry for each fact that has been reached, and next those that are yet to be visited.
	waiting map[*fact][]*candidate
	next    []*fact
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
	b.waiting, b.next = map[*fact][]*candidate{goal: nil}, []*fact{goal}
	defer func() { b.waiting, b.next = nil, nil }()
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
		waiting, reached := b.waiting[premise]
		if premise.derivation.found() || !reached && premise.deriveAtOnce() {
			continue
		}
		if !reached {
			b.next = append(b.next, premise)
		}
		b.waiting[premise] = append(waiting, c)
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
		for _, c := range b.waiting[head] {
			c.missing--
			if c.missing == 0 {
				ready = append(ready, c)
			}
		}
	}
}
