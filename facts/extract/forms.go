package extract

import (
	"encoding/binary"

	"github.com/affinity/affinity/ir"
)

// findFirstsOfForm gives, for each op, the first op of the same form: one that is equal in all
// that a local check can see, so that checking one checks both. An op without a spec is its own.
func (x *Index) findFirstsOfForm() []uint32 {
	forms := make([]uint32, len(x.ops))
	firsts := map[string]uint32{}
	var key form
	for id, op := range x.ops {
		forms[id] = uint32(id)
		if x.specOf(op) == nil {
			continue
		}
		key = key[:0].name(op).signature(op).place(op).blocks(op)
		if first, known := firsts[string(key)]; known {
			forms[id] = first
		} else {
			firsts[string(key)] = uint32(id)
		}
	}
	return forms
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
