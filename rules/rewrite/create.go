package rewrite

import (
	"cmp"
	"regexp"
	"strconv"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/rules/internal/functions"
)

func (a *applier) insert() error {
	for _, e := range a.edits {
		if e.kind != insertBefore && e.kind != insertAfter && e.kind != replaceOp || a.isPlaceGone(a.opOf(e)) {
			continue
		}
		if _, err := a.create(textOfEdit(e), e); err != nil {
			return err
		}
	}
	return nil
}

func textOfEdit(e *edit) functions.NewValue {
	return functions.NewValue{Anchor: e.subject, After: e.kind == insertAfter, Text: e.text}
}

var (
	reference      = regexp.MustCompile(regexp.QuoteMeta(functions.ReferencePrefix) + `(-?\d+)`)
	blockReference = regexp.MustCompile(regexp.QuoteMeta(functions.BlockPrefix) + `(\d+)`)
)

// create reads a text, once, and gives its last op. The ops wait beside their anchor until they are placed.
func (a *applier) create(wanted functions.NewValue, by *edit) (*ir.Operation, error) {
	last, started := a.made[wanted]
	anchor := a.index.Op(wanted.Anchor)
	switch {
	case last != nil:
		return last, nil
	case started:
		return nil, a.refuse(by, "a new operation uses its own result")
	case anchor == nil || anchor == a.module.Top:
		return nil, a.refuse(by, "a new operation can only go next to one that is in a block")
	case a.isPlaceGone(anchor):
		return nil, &fault{a.diagnostic(anchor, "edits conflict: a new value is made inside what is erased"), []*edit{a.eraserOf(anchor.Parent()), by}}
	}
	a.made[wanted] = nil
	outer, err := a.referencesIn(wanted.Text, by)
	if err != nil {
		return nil, err
	}
	block, err := a.fragments.Parse("<new operations>", wanted.Text, outer, a.blocksIn(wanted.Text, anchor))
	if problems := diag.Of(err); problems != nil {
		return nil, &fault{a.diagnostic(anchor, "the text of a new operation has a mistake").WithNote(problems[0]), []*edit{by}}
	}
	if block.Last() == nil {
		return nil, a.refuse(by, "the text of a new operation is empty")
	}
	at := side{anchor, wanted.After}
	for op := range block.Ops() {
		a.arrivals[at] = append(a.arrivals[at], op)
		for inner := range op.Walk() {
			inner.Offset = anchor.Offset
			a.causes = append(a.causes, cause{inner, by})
		}
	}
	a.made[wanted] = block.Last()
	return block.Last(), a.takeOverResults(anchor, wanted, block.Last())
}

// referencesIn gives the values that a text names by @ref.
func (a *applier) referencesIn(text string, by *edit) (outer map[string]*ir.Value, err error) {
	outer = map[string]*ir.Value{}
	for _, match := range reference.FindAllStringSubmatch(text, -1) {
		number, _ := strconv.ParseInt(match[1], 10, 64) // one out of range names no value
		named := edit{other: facts.Value(number)}
		named.made, _ = functions.DecodeNewValue(a.db, named.other)
		if outer[match[0]], err = a.resolve(&named, nil, by); err != nil {
			return nil, err
		}
	}
	return outer, nil
}

// blocksIn gives the blocks that a text names by @block_ref, and that a branch beside the anchor can reach.
func (a *applier) blocksIn(text string, anchor *ir.Operation) map[string]*ir.Block {
	blocks := map[string]*ir.Block{}
	for _, match := range blockReference.FindAllStringSubmatch(text, -1) {
		number, _ := strconv.ParseInt(match[1], 10, 64) // one out of range names no block
		if block := a.index.Block(facts.Value(number)); block != nil && block.Region() == anchor.Block().Region() {
			blocks[match[0]] = block
		}
	}
	return blocks
}

// takeOverResults gives the op that replaces another the names of its results, so that their uses read as before.
func (a *applier) takeOverResults(old *ir.Operation, text functions.NewValue, op *ir.Operation) error {
	e := a.erased[old.ID()]
	if e == nil || e.kind != replaceOp || textOfEdit(e) != text {
		return nil
	}
	if len(op.Results()) != len(old.Results()) {
		return a.refuse(e, "'%s' has %d results, and the '%s' that replaces it has %d", old.Name(), len(old.Results()), op.Name(), len(op.Results()))
	}
	for i, v := range old.Results() {
		if op.Results()[i].Type() != v.Type() && !old.Inexact() {
			return a.refuse(e, "result #%d of '%s' has type '%s', and that of its replacement '%s'", i, old.Name(), v.Type(), op.Results()[i].Type())
		}
		op.Results()[i].SetLabel(v.Label())
	}
	op.Loc = cmp.Or(op.Loc, old.Loc)
	return nil
}
