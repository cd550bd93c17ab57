package rewrite

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/phase"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/rules/internal/functions"
)

// applier carries out a plan on its module.
type applier struct {
	*plan
	db        *facts.Database
	edits     []*edit
	patch     *asm.Patch
	fragments *asm.Fragments

	// fates has, by the id of an op, whether it will be gone.
	fates []fate
	// changing lists the ops whose attributes, operands, results or arguments change in number.
	changing []*ir.Operation
	// made has the last op of each text that was read, and nil while one is being read.
	made map[functions.NewValue]*ir.Operation
	// resolved has where each replace_uses leads in the end, and nil while that is being sought.
	resolved map[*edit]*ir.Value
	// arrivals are the ops that go next to an anchor.
	arrivals map[side][]*ir.Operation
	// causes links each op that was made, moved or given an operand to the edit that did so.
	causes []cause
}

type cause struct {
	op   *ir.Operation
	edit *edit
}

// apply changes the module of a solve. All edits speak of the module as it was, so each step keeps what the later ones read.
func apply(ctx context.Context, solved *rules.Result, edits []*edit) (*applier, error) {
	defer phase.Start(ctx, "rewrite")()
	p, err := newPlan(solved.Index, edits)
	if err != nil {
		return nil, err
	}
	a := &applier{
		plan: p, db: solved.Facts, edits: edits, patch: asm.NewPatch(p.module), fragments: asm.NewFragments(ctx, p.module),
		fates: make([]fate, p.module.NumOps()), made: map[functions.NewValue]*ir.Operation{}, arrivals: map[side][]*ir.Operation{},
		resolved: map[*edit]*ir.Value{},
	}
	for _, step := range []func() error{
		a.decideFates, a.announce, a.insert, a.replaceOperands, a.setAttributes, a.place, a.erase, a.checkUses,
	} {
		if err := cmp.Or(context.Cause(ctx), step()); err != nil {
			return nil, err
		}
	}
	a.patch.ResolveNames()
	return a, nil
}

func (a *applier) specOf(op *ir.Operation) *dialect.Op {
	if op.Inexact() {
		return nil
	}
	return dialect.OrBuiltin(a.module.Dialects).Op(op.Name())
}

// announce tells the patch of what it must see before it changes.
func (a *applier) announce() error {
	seen := map[*ir.Operation]bool{}
	var blocks []*ir.Block
	for _, e := range a.edits {
		op := a.opOf(e)
		switch e.kind {
		case eraseBlock:
			if !a.isGone(op) {
				blocks = append(blocks, a.index.Block(e.subject))
			}
		case eraseOperand, eraseValue, replaceOperand, setAttribute, removeAttribute:
			if !a.isGone(op) && !seen[op] {
				seen[op] = true
				a.changing = append(a.changing, op)
			}
		default:
		}
	}
	slices.SortStableFunc(blocks, func(x, y *ir.Block) int { return cmp.Compare(x.Index(), y.Index()) })
	for _, block := range blocks {
		a.patch.DetachBlock(block)
	}
	for _, op := range a.changing {
		a.patch.WillChange(op)
	}
	return nil
}

// resolve gives the value that an edit puts in place of old. If that is gone in turn, it follows the replacements.
func (a *applier) resolve(e *edit, old *ir.Value, by *edit) (*ir.Value, error) {
	var followed []*edit
	for {
		v, err := a.replacementIn(e, old, by)
		if err != nil {
			return nil, err
		}
		if !a.isValueGone(v) || a.replaced[v.ID()] == nil {
			// A long chain is followed once.
			for _, link := range followed {
				a.resolved[link] = v
			}
			return v, nil
		}
		e = a.replaced[v.ID()]
		old = v
		if known, seen := a.resolved[e]; seen && known == nil {
			return nil, &fault{a.diagnostic(ownerOf(v), fmt.Sprintf("edits conflict: %s is erased, and replaced by itself", v.Name())), followed}
		}
		if e.kind == replaceUses && a.resolved[e] == nil {
			a.resolved[e] = nil
			followed = append(followed, e)
		}
	}
}

func (a *applier) replacementIn(e *edit, old *ir.Value, by *edit) (*ir.Value, error) {
	if known := a.resolved[e]; known != nil {
		return known, nil
	}
	wanted, position := e.made, 0
	if e.kind == replaceOp {
		wanted = textOfEdit(e)
		position = old.Index()
	} else if wanted == (functions.NewValue{}) {
		if v := a.index.Value(e.other); v != nil {
			return v, nil
		}
		return nil, a.refuse(by, "only a result, an argument or a new value can be an operand")
	}
	op, err := a.create(wanted, by)
	if err != nil {
		return nil, err
	}
	if len(op.Results()) == 0 {
		return nil, a.refuse(by, "the new '%s' has no result to use", op.Name())
	}
	return op.Results()[position], nil
}

// replaceOperands changes the operands of the ops that the module had. New ops keep the values that their text names.
func (a *applier) replaceOperands() error {
	for id := range a.index.NumOps() {
		op := a.index.Op(facts.Value(id))
		if a.isGone(op) {
			continue
		}
		for i, old := range op.Operands() {
			e := a.replaced[old.ID()]
			if len(a.operands) > 0 {
				e = cmp.Or(a.operands[operand{op, i}], e)
			}
			if e == nil || e.kind == eraseOperand {
				continue
			}
			v, err := a.resolve(e, old, e)
			if err != nil {
				return err
			}
			if v.Type() != old.Type() && e.kind == replaceUses && !ownerOf(v).Inexact() && !ownerOf(old).Inexact() {
				return a.refuse(e, "%s has type '%s', and its replacement '%s'", old.Name(), old.Type(), v.Type())
			}
			a.patch.SetOperand(op, i, v)
			a.causes = append(a.causes, cause{op, e})
		}
	}
	return nil
}

func (a *applier) setAttributes() error {
	parsed := map[string]*ir.Attribute{"": nil} // many ops get the same text, and each parse sets up a parser
	for _, e := range a.edits {
		if e.kind != setAttribute && e.kind != removeAttribute || a.isGone(a.opOf(e)) {
			continue
		}
		op := a.opOf(e)
		text := e.text
		var inherent *dialect.Group
		if spec := a.specOf(op); spec != nil {
			inherent = spec.Attribute(e.name)
		}
		if e.kind == removeAttribute && inherent != nil && inherent.Arity == dialect.Single {
			text = inherent.Default
		}
		value, known := parsed[text]
		if !known {
			value, _ = asm.ParseAttribute(a.module, text) // the message below says more than the parser's
			parsed[text] = value
		}
		switch {
		case value == nil && e.kind == setAttribute:
			return a.refuse(e, "cannot set '%s': %q is not an attribute; write it as MLIR does, such as 16 : i64, or a string in its quotes", e.name, text)
		case inherent != nil || op.Properties().Get(e.name) != nil:
			op.SetProperty(e.name, value)
		default:
			op.SetAttr(e.name, value)
		}
	}
	return nil
}
