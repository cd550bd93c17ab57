package extract

import (
	"encoding/binary"
	"slices"

	"github.com/affinity/affinity/ir"
)

// forms sorts ops by form. Two of one form are equal in all that a local check can see, so that
// checking one checks both. An op without a spec has none.
type forms struct {
	// numbers counts the forms from 1.
	numbers map[string]uint32
	// ofOp is indexed by the module's own ids, and firsts by form.
	ofOp   []uint32
	firsts []int
}

func (x *Index) findForms() *forms {
	f := &forms{numbers: map[string]uint32{}}
	f.update(x, x.whole.ops.items)
	return f
}

// update finds the forms of some ops, and then the first op of each form.
func (f *forms) update(x *Index, ops []*ir.Operation) {
	f.ofOp = append(f.ofOp, make([]uint32, len(x.opIDs)-len(f.ofOp))...)
	var key form
	for _, op := range ops {
		if x.specOf(op) == nil {
			continue
		}
		key = key[:0].name(op).signature(op).place(op).blocks(op)
		n := f.numbers[string(key)]
		if n == 0 {
			n = uint32(len(f.numbers) + 1)
			f.numbers[string(key)] = n
		}
		f.ofOp[op.ID()] = n
	}
	f.firsts = make([]int, len(f.numbers)+1)
	for place, op := range slices.Backward(x.whole.ops.items) {
		f.firsts[f.ofOp[op.ID()]] = x.whole.ops.id(place)
	}
}

// first gives the id of the first op of an op's form, if it has one.
func (f *forms) first(op *ir.Operation) (id int, ok bool) {
	n := f.ofOp[op.ID()]
	return f.firsts[n], n != 0
}

// form is the encoding of what first_of_form compares.
type form []byte

func (f form) number(n int) form { return binary.AppendUvarint(f, uint64(n)) }

func (f form) flag(set bool) form {
	if set {
		return append(f, 1)
	}
	return append(f, 0)
}

func (f form) name(op *ir.Operation) form {
	if op == nil {
		return f.number(0)
	}
	return f.number(int(op.NameID()) + 1).flag(op.Inexact())
}

func (f form) types(values []*ir.Value) form {
	f = f.number(len(values))
	for _, v := range values {
		f = f.number(int(v.Type().ID()))
	}
	return f
}

func (f form) signature(op *ir.Operation) form {
	f = f.types(op.Operands()).types(op.Results()).number(len(op.Successors()))
	for _, entries := range [...]ir.NamedAttrs{op.Properties(), op.Attrs()} {
		f = f.number(len(entries))
		for _, entry := range entries {
			f = append(f.number(len(entry.Name)), entry.Name...)
			if entry.Name == "sym_name" && entry.Value.Kind() == ir.StringAttr {
				f = f.number(0)
			} else {
				f = f.number(int(entry.Value.ID()) + 1)
			}
		}
	}
	return f
}

func (f form) place(op *ir.Operation) form {
	block := op.Block()
	return f.name(op.Parent()).flag(op.Next() == nil).flag(block == nil || block.Region() == nil || len(block.Region().Blocks()) == 1)
}

func (f form) blocks(op *ir.Operation) form {
	f = f.number(len(op.Regions()))
	for _, region := range op.Regions() {
		f = f.number(len(region.Blocks()))
		for _, block := range region.Blocks() {
			f = f.types(block.Arguments()).name(block.Last())
			if block.Last() != nil {
				f = f.types(block.Last().Operands())
			}
		}
	}
	return f
}
