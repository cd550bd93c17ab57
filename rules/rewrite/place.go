package rewrite

import (
	"fmt"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/ir"
)

// side is the place before or after an op.
type side struct {
	anchor *ir.Operation
	after  bool
}

// fate says whether an op is in the module after the edits.
type fate uint8

const (
	undecided fate = iota
	deciding
	stays
	erasedAlone  // its place is still there
	erasedAround // it goes with a block or an op that holds it
)

func (a *applier) isGone(op *ir.Operation) bool {
	return int(op.ID()) < len(a.fates) && a.fates[op.ID()] != stays
}

func (a *applier) isPlaceGone(op *ir.Operation) bool { return a.fates[op.ID()] == erasedAround }

func (a *applier) isValueGone(v *ir.Value) bool {
	switch {
	case int(v.ID()) >= len(a.dropped):
		return false
	case a.dropped[v.ID()] != nil:
		return true
	case v.Op() != nil:
		return a.isGone(v.Op())
	default:
		return a.erasedBlocks[v.Block()] != nil || a.isGone(v.Block().Parent())
	}
}

// follows gives the op whose place decides that of another: the anchor that it moves to, or else its parent.
func (a *applier) follows(op *ir.Operation) *ir.Operation {
	if e := a.moved[op.ID()]; e != nil {
		return a.index.Op(e.other)
	}
	return op.Parent()
}

// decideFates finds which ops go with what holds them once all have moved. Moves that form a cycle are a fault.
func (a *applier) decideFates() error {
	var chain []*ir.Operation
	for id := range a.index.NumOps() {
		op := a.index.Op(facts.Value(id))
		for ; op != nil && a.fates[op.ID()] == undecided; op = a.follows(op) {
			a.fates[op.ID()] = deciding
			chain = append(chain, op)
		}
		if op != nil && a.fates[op.ID()] == deciding {
			return a.cycleOfMoves(op)
		}
		for ; len(chain) > 0; chain = chain[:len(chain)-1] {
			last := chain[len(chain)-1]
			a.fates[last.ID()] = a.fateOf(last)
		}
	}
	return nil
}

func (a *applier) fateOf(op *ir.Operation) fate {
	switch leader := a.follows(op); {
	case leader == nil:
		return stays
	case a.moved[op.ID()] != nil && a.isPlaceGone(leader):
		return erasedAround
	case a.moved[op.ID()] != nil:
		return stays
	case a.isGone(leader) || len(a.erasedBlocks) > 0 && a.erasedBlocks[op.Block()] != nil:
		return erasedAround
	case a.erased[op.ID()] != nil:
		return erasedAlone
	default:
		return stays
	}
}

func (a *applier) cycleOfMoves(start *ir.Operation) error {
	var moves []*edit
	for op := a.follows(start); ; op = a.follows(op) {
		if e := a.moved[op.ID()]; e != nil {
			moves = append(moves, e)
		}
		if op == start {
			op = a.opOf(moves[0])
			return &fault{a.diagnostic(op, fmt.Sprintf("edits conflict: '%s' is moved next to or into itself", op.Name())), moves}
		}
	}
}

// eraserOf gives the edit by which an op is gone, or nil.
func (a *applier) eraserOf(op *ir.Operation) *edit {
	for ; op != nil && int(op.ID()) < len(a.erased); op = a.follows(op) {
		if e := a.erased[op.ID()]; e != nil {
			return e
		}
		if e := a.erasedBlocks[op.Block()]; e != nil {
			return e
		}
	}
	return nil
}

// place puts the moved and the new ops next to their anchors.
func (a *applier) place() error {
	created := a.arrivals
	a.arrivals = map[side][]*ir.Operation{}
	for _, e := range a.edits {
		if e.kind != moveBefore && e.kind != moveAfter {
			continue
		}
		op := a.opOf(e)
		anchor := a.index.Op(e.other)
		if a.isPlaceGone(anchor) {
			message := fmt.Sprintf("edits conflict: '%s' is moved into what is erased", op.Name())
			return &fault{a.diagnostic(op, message), []*edit{a.eraserOf(anchor), e}}
		}
		at := side{anchor, e.kind == moveAfter}
		a.arrivals[at] = append(a.arrivals[at], op)
		a.causes = append(a.causes, cause{op, e})
	}
	for at, ops := range created {
		a.arrivals[at] = append(a.arrivals[at], ops...)
	}
	// The patch must hear of each departure while the op is still where the text has it.
	for id := range a.index.NumOps() {
		op := a.index.Op(facts.Value(id))
		if a.moved[op.ID()] != nil || a.fates[op.ID()] == erasedAlone {
			a.patch.WillLeave(op)
		}
	}
	for id := 0; id < a.index.NumOps() && len(a.arrivals) > 0; id++ {
		if op := a.index.Op(facts.Value(id)); a.moved[op.ID()] == nil {
			a.placeAround(op, op, false)
		}
	}
	return nil
}

// placeAround puts ops on both sides of an anchor, and then those whose anchors they are. The root is the op
// at the start of that chain, which has not moved; the anchor is the root, or lies on one side of it.
func (a *applier) placeAround(anchor, root *ir.Operation, afterRoot bool) {
	for _, after := range [...]bool{false, true} {
		ops := definitionsFirst(a.arrivals[side{anchor, after}])
		delete(a.arrivals, side{anchor, after})
		if anchor == root {
			afterRoot = after
		}
		previous := anchor
		for _, op := range ops {
			if after {
				op.MoveAfter(previous)
			} else {
				op.MoveBefore(anchor)
			}
			previous = op
			a.patch.Placed(op, root, afterRoot)
		}
		for _, op := range ops {
			a.placeAround(op, root, afterRoot)
		}
	}
}

// definitionsFirst keeps the order of ops, but puts each before those of them that use it.
func definitionsFirst(ops []*ir.Operation) (ordered []*ir.Operation) {
	if len(ops) < 2 {
		return ops
	}
	waiting := make(map[*ir.Operation]bool, len(ops))
	for _, op := range ops {
		waiting[op] = true
	}
	var visit func(op *ir.Operation)
	visit = func(op *ir.Operation) {
		if !waiting[op] {
			return
		}
		waiting[op] = false
		for inner := range op.Walk() {
			for _, v := range inner.Operands() {
				visit(v.Op())
			}
		}
		ordered = append(ordered, op)
	}
	for _, op := range ops {
		visit(op)
	}
	return ordered
}
