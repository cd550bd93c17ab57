package ir

import (
	"iter"
	"slices"
	"unsafe"

	"github.com/affinity/affinity/ir/internal/verbatim"
)

// Operation is one op: its operands, results, attributes, successors and regions.
type Operation struct {
	// Offset is where the op's name starts in the source, or NoOffset.
	Offset int32
	// End is where its text ends, or 0 if it has none: it was built, or its parent's syntax implies it.
	End int32
	id  uint32
	// Loc is the op's `loc(...)`, or nil.
	Loc *Attribute

	name       *opName
	block      *Block
	prev, next *Operation
	rare       *rareParts

	// A model has millions of ops, so their lists are a pointer and a short length each, and
	// not slices. The results follow the operands. Ops share equal lists of attributes.
	values                  **Value
	properties, attrs       *NamedAttr
	numOperands, numResults uint32
	numProperties, numAttrs uint32
}

// rareParts is what most operations lack.
type rareParts struct {
	regions    []*Region
	successors []*Block
	opaque     *Attribute
	erased     bool
	broken     bool
	// verbatim numbers, from 1, the text that the module keeps of an inexact op.
	verbatim uint32
}

var noRareParts rareParts

func (op *Operation) rareParts() *rareParts {
	if op.rare == nil {
		return &noRareParts
	}
	return op.rare
}

// ownRareParts is rareParts for a caller that will change them.
func (op *Operation) ownRareParts() *rareParts {
	if op.rare == nil {
		op.rare = &rareParts{}
	}
	return op.rare
}

// setValues stores a list that holds the operands and then the results.
func (op *Operation) setValues(values []*Value, numOperands int) {
	op.values = unsafe.SliceData(values)
	op.numOperands = uint32(numOperands)
	op.numResults = uint32(len(values) - numOperands)
}

func (op *Operation) setProperties(list NamedAttrs) {
	op.properties = unsafe.SliceData(list)
	op.numProperties = uint32(len(list))
}

func (op *Operation) setAttrs(list NamedAttrs) {
	op.attrs = unsafe.SliceData(list)
	op.numAttrs = uint32(len(list))
}

// ID numbers the op within its module. An op is numbered after those it holds.
func (op *Operation) ID() uint32 { return op.id }

// Module gives the op's owner.
func (op *Operation) Module() *Module { return op.name.module }

// Name gives the full name, such as "arith.addi".
func (op *Operation) Name() string { return op.name.text }

// NameID numbers the op's name densely within its module.
func (op *Operation) NameID() uint32 { return op.name.id }

// Dialect gives the name up to its first dot.
func (op *Operation) Dialect() string { return dialectOf(op.name.text) }

// Operands gives the values that the op uses.
func (op *Operation) Operands() []*Value { return unsafe.Slice(op.values, op.numOperands) }

// Results gives the values that the op defines.
func (op *Operation) Results() []*Value {
	return unsafe.Slice(op.values, op.numOperands+op.numResults)[op.numOperands:]
}

// Regions gives the regions that the op holds.
func (op *Operation) Regions() []*Region { return op.rareParts().regions }

// Successors gives the blocks that the op may branch to.
func (op *Operation) Successors() []*Block { return op.rareParts().successors }

// Properties gives the inherent attributes: `<{...}>` in generic form.
func (op *Operation) Properties() NamedAttrs { return unsafe.Slice(op.properties, op.numProperties) }

// OpaqueProperties gives the `<...>` of an unknown op if it is no dictionary.
func (op *Operation) OpaqueProperties() *Attribute { return op.rareParts().opaque }

// Attrs gives the discardable attributes: `{...}` in generic form.
func (op *Operation) Attrs() NamedAttrs { return unsafe.Slice(op.attrs, op.numAttrs) }

// Attr finds an attribute, inherent or else discardable, or gives nil.
func (op *Operation) Attr(name string) *Attribute {
	if value := op.Properties().Get(name); value != nil {
		return value
	}
	return op.Attrs().Get(name)
}

// Inexact reports that the op was in a custom form that no spec describes, so
// that its parts were recovered by their looks.
func (op *Operation) Inexact() bool { return op.rareParts().verbatim > 0 }

// Verbatim gives the text that followed the name of an inexact op. It is for the printer.
func (m *Module) Verbatim(op *Operation) []verbatim.Piece { return m.verbatim[op.rare.verbatim-1] }

// SetVerbatim makes an op inexact, and keeps the pieces of its text. It is for the parser.
func (m *Module) SetVerbatim(op *Operation, pieces []verbatim.Piece) {
	m.verbatim = append(m.verbatim, pieces)
	op.ownRareParts().verbatim = uint32(len(m.verbatim))
}

// Broken reports that the op's text has an error, which only a module of an asm.Document can have.
// Such an op is also inexact. It has its results, its regions, and the operands that could be found.
func (op *Operation) Broken() bool { return op.rareParts().broken }

// SetBroken makes an op broken, and drops its references to what is not defined. It is for the parser.
func (m *Module) SetBroken(op *Operation) {
	m.SetVerbatim(op, nil)
	op.rare.broken = true
	op.rare.successors = slices.DeleteFunc(op.rare.successors, func(b *Block) bool { return b.region == nil })
	op.SetOperands(slices.DeleteFunc(slices.Clone(op.Operands()), func(v *Value) bool { return v.op == nil && v.block == nil }))
}

// Erased reports that the op, or one that held it, was erased.
func (op *Operation) Erased() bool { return op.rareParts().erased }

// Block gives the block that the op is in, or nil.
func (op *Operation) Block() *Block { return op.block }

// Parent gives the op that holds this one, or nil.
func (op *Operation) Parent() *Operation {
	if op.block == nil {
		return nil
	}
	return op.block.Parent()
}

// Next gives the following op of the block, or nil.
func (op *Operation) Next() *Operation { return op.next }

// Prev gives the preceding op of the block, or nil.
func (op *Operation) Prev() *Operation { return op.prev }

// Walk visits op and all that it holds, each op before its contents. The
// visitor may erase the op that it is given.
func (op *Operation) Walk() iter.Seq[*Operation] {
	return func(yield func(*Operation) bool) { op.walk(yield) }
}

func (op *Operation) walk(yield func(*Operation) bool) bool {
	if !yield(op) {
		return false
	}
	if op.rare == nil || op.rare.erased {
		return true
	}
	for _, region := range op.rare.regions {
		for _, block := range region.blocks {
			for inner := range block.Ops() {
				if !inner.walk(yield) {
					return false
				}
			}
		}
	}
	return true
}
