package extract

import (
	"github.com/affinity/affinity/ir"
)

// usage counts the references to each type and attribute from the ops of a module, and from the
// types and attributes that those refer to. A module keeps all that an earlier text had, and a Live must not state that.
type usage struct {
	module *ir.Module
	// These say whether the attributes that stand for parameters are stated.
	typeParameters, attrParameters bool

	types, attrs []int32
	// These list the types and attributes whose count has left or reached 0.
	flippedTypes []*ir.Type
	flippedAttrs []*ir.Attribute
}

// op adds 1 or -1 to the counts of what an op refers to, apart from the ops in it.
func (u *usage) op(op *ir.Operation, change int32) {
	for entry := range attributesOf(op) {
		u.attr(entry.Value, change)
	}
	u.attr(op.Loc, change)
	u.values(op.Results(), change)
	for _, region := range op.Regions() {
		for _, block := range region.Blocks() {
			u.values(block.Arguments(), change)
		}
	}
}

func (u *usage) values(values []*ir.Value, change int32) {
	for _, v := range values {
		u.typ(v.Type(), change)
	}
}

func (u *usage) typ(t *ir.Type, change int32) {
	if t != nil && flips(&u.types, t.ID(), change) {
		u.flippedTypes = append(u.flippedTypes, t)
		u.parameters(t.Params(), u.typeParameters, change)
		if t.Contents() != t {
			u.typ(t.Contents(), change)
		}
	}
}

func (u *usage) attr(a *ir.Attribute, change int32) {
	if a != nil && flips(&u.attrs, a.ID(), change) {
		u.flippedAttrs = append(u.flippedAttrs, a)
		u.parameters(parametersOf(a), u.attrParameters, change)
		u.typ(a.Type(), change)
	}
}

func (u *usage) parameters(parameters []ir.Param, areStated bool, change int32) {
	for _, p := range parameters {
		u.typ(p.Type, change)
		if areStated || p.Attr != nil {
			u.attr(asAttribute(u.module, p), change)
		}
	}
}

// flips changes a count, and reports whether it has left or reached 0.
func flips(counts *[]int32, id uint32, change int32) bool {
	if missing := int(id) + 1 - len(*counts); missing > 0 {
		*counts = append(*counts, make([]int32, missing)...)
	}
	count := &(*counts)[id]
	*count += change
	return *count == 0 || *count == change
}

// take gives what has flipped since the last time.
func (u *usage) take() (types []*ir.Type, attrs []*ir.Attribute) {
	types, attrs = u.flippedTypes, u.flippedAttrs
	u.flippedTypes = nil
	u.flippedAttrs = nil
	return types, attrs
}
