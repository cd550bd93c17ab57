package rewrite

import (
	"fmt"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/ir"
)

// fault is an error that edits are to blame for.
type fault struct {
	*diag.Diagnostic
	edits []*edit
}

type operand struct {
	op    *ir.Operation
	index int
}

type attribute struct {
	op   *ir.Operation
	name string
}

// plan has the one edit, if any, for each part of a module that an edit can claim.
type plan struct {
	module *ir.Module
	index  *extract.Index

	// These go by the ids of the module. An op that replace_op replaces is erased by that edit, and so are its results replaced.
	erased, moved        []*edit
	replaced, dropped    []*edit // of values; a dropped one is erased while its op or block stays
	erasedBlocks         map[*ir.Block]*edit
	operands             map[operand]*edit
	attributes           map[attribute]*edit
	droppedFunctionTypes map[operand]bool // the results that a function loses
}

func newPlan(index *extract.Index, edits []*edit) (*plan, error) {
	m := index.Module()
	p := &plan{
		module: m, index: index,
		erased: make([]*edit, m.NumOps()), moved: make([]*edit, m.NumOps()),
		replaced: make([]*edit, m.NumValues()), dropped: make([]*edit, m.NumValues()),
		erasedBlocks: map[*ir.Block]*edit{}, operands: map[operand]*edit{}, attributes: map[attribute]*edit{},
		droppedFunctionTypes: map[operand]bool{},
	}
	for _, e := range edits {
		if err := p.add(e); err != nil {
			return nil, err
		}
	}
	return p, nil
}

// opOf gives the op that an edit is about, or that defines or holds what it is about. It is nil if the module has no such part.
func (p *plan) opOf(e *edit) *ir.Operation {
	switch e.kind {
	case eraseBlock:
		if block := p.index.Block(e.subject); block != nil {
			return block.Parent()
		}
		return nil
	case eraseValue, replaceUses:
		if v := p.index.Value(e.subject); v != nil {
			return ownerOf(v)
		}
		function, _ := p.index.Cell(e.subject)
		return function
	default:
		return p.index.Op(e.subject)
	}
}

func ownerOf(v *ir.Value) *ir.Operation {
	if v.Op() != nil {
		return v.Op()
	}
	return v.Block().Parent()
}

func (p *plan) diagnostic(op *ir.Operation, message string) *diag.Diagnostic {
	for ; op != nil; op = op.Parent() {
		if op.Offset != ir.NoOffset {
			return p.module.Source.At(int(op.Offset), diag.Error, message)
		}
	}
	return &diag.Diagnostic{Position: diag.Position{File: p.module.Source.Name}, Severity: diag.Error, Message: message}
}

func (p *plan) refuse(e *edit, format string, args ...any) error {
	return &fault{p.diagnostic(p.opOf(e), fmt.Sprintf(format, args...)), []*edit{e}}
}

// conflict is nil if there is no earlier edit.
func (p *plan) conflict(earlier, e *edit, format string, args ...any) error {
	if earlier == nil {
		return nil
	}
	return &fault{p.diagnostic(p.opOf(e), "edits conflict: "+fmt.Sprintf(format, args...)), []*edit{earlier, e}}
}

func (p *plan) add(e *edit) error {
	op := p.opOf(e)
	if op == nil {
		return p.refuse(e, "%s names nothing that the module has", e.kind)
	}
	switch e.kind {
	case eraseBlock:
		block := p.index.Block(e.subject)
		if block.Index() == 0 {
			return p.refuse(e, "an entry block cannot be erased")
		}
		p.erasedBlocks[block] = e
		return nil
	case eraseValue:
		return p.addDrop(e, op)
	case replaceUses:
		return p.addReplacement(e, p.index.Value(e.subject))
	case eraseOperand, replaceOperand:
		return p.addOperand(e, op)
	case setAttribute, removeAttribute:
		return p.addAttribute(e, op)
	default:
		return p.addPlacement(e, op)
	}
}

func (p *plan) addDrop(e *edit, op *ir.Operation) error {
	if op.Inexact() {
		return p.refuse(e, "'%s' has no spec and was read inexactly, so it cannot lose a value", op.Name())
	}
	if v := p.index.Value(e.subject); v != nil {
		p.dropped[v.ID()] = e
		return nil
	}
	_, position := p.index.Cell(e.subject)
	if position < 0 {
		return p.refuse(e, "the content of a global cannot be erased; erase the global")
	}
	p.droppedFunctionTypes[operand{op, position}] = true
	return nil
}

func (p *plan) addReplacement(e *edit, v *ir.Value) error {
	if v == nil {
		return p.refuse(e, "only a result or an argument has uses to replace")
	}
	earlier := p.replaced[v.ID()]
	p.replaced[v.ID()] = e
	if earlier == nil {
		return nil
	}
	return p.conflict(earlier, e, "%s has two replacements", p.nameOf(extract.ValueKind, p.index.ValueID(v)))
}

func (p *plan) nameOf(kind extract.Kind, id facts.Value) string {
	entity, _ := p.index.Describe(kind, id)
	return entity.Name
}

func (p *plan) addOperand(e *edit, op *ir.Operation) error {
	switch {
	case e.index < 0 || e.index >= int64(len(op.Operands())):
		return p.refuse(e, "'%s' has no operand #%d", op.Name(), e.index)
	case e.kind == eraseOperand && op.Inexact():
		return p.refuse(e, "'%s' has no spec and was read inexactly, so it cannot lose an operand", op.Name())
	case p.erased[op.ID()] != nil:
		return p.conflict(p.erased[op.ID()], e, "'%s' is both erased and changed", op.Name())
	}
	at := operand{op, int(e.index)}
	earlier := p.operands[at]
	p.operands[at] = e
	return p.conflict(earlier, e, "operand #%d of '%s' is changed in two ways", e.index, op.Name())
}

func (p *plan) addAttribute(e *edit, op *ir.Operation) error {
	switch {
	case e.name == "":
		return p.refuse(e, "an attribute needs a name")
	case p.erased[op.ID()] != nil:
		return p.conflict(p.erased[op.ID()], e, "'%s' is both erased and changed", op.Name())
	}
	at := attribute{op, e.name}
	earlier := p.attributes[at]
	p.attributes[at] = e
	return p.conflict(earlier, e, "attribute '%s' is changed in two ways", e.name)
}

// addPlacement takes the edits that make ops come, go and move.
func (p *plan) addPlacement(e *edit, op *ir.Operation) error {
	if op == p.module.Top {
		return p.refuse(e, "%s does not apply to the outermost operation", e.kind)
	}
	earlier := p.erased[op.ID()]
	switch e.kind {
	case erase:
		p.erased[op.ID()] = e
	case replaceOp:
		if earlier != nil && earlier.kind == replaceOp {
			return p.conflict(earlier, e, "'%s' has two replacements", op.Name())
		}
		p.erased[op.ID()] = e
		for _, v := range op.Results() {
			p.replaced[v.ID()] = e
		}
	case moveBefore, moveAfter:
		if anchor := p.index.Op(e.other); anchor == nil || anchor == p.module.Top {
			return p.refuse(e, "an operation can only move next to one that is in a block")
		}
		if earlier != nil {
			return p.conflict(earlier, e, "'%s' is both erased and moved", op.Name())
		}
		earlier = p.moved[op.ID()]
		p.moved[op.ID()] = e
		return p.conflict(earlier, e, "'%s' is moved to two places", op.Name())
	default:
	}
	return nil
}
