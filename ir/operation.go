package ir

import (
	"iter"

	"github.com/affinity/affinity/ir/internal/verbatim"
)

// Operation is one op: its operands, results, attributes, successors and regions.
type Operation struct {
	// Offset is where the op's name starts in the source, or NoOffset.
	Offset int32
	id     uint32
	// Loc is the op's `loc(...)`, or nil.
	Loc *Attribute

	module     *Module
	name       *opName
	block      *Block
	prev, next *Operation
	operands   []*Value
	results    []*Value
	properties NamedAttrs
	attrs      NamedAttrs
	rare       *rareParts
	erased     bool
	// verbatim numbers, from 1, the text that the module keeps of an inexact op.
	verbatim uint32
}

// rareParts is what most operations lack.
type rareParts struct {
	regions    []*Region
	successors []*Block
	opaque     *Attribute
}

var noRareParts rareParts

func (op *Operation) rareParts() *rareParts {
	if op.rare == nil {
		return &noRareParts
	}
	return op.rare
}

// ID numbers the op within its module. An op is numbered after those it holds.
func (op *Operation) ID() uint32 { return op.id }

// Module gives the op's owner.
func (op *Operation) Module() *Module { return op.module }

// Name gives the full name, such as "arith.addi".
func (op *Operation) Name() string { return op.name.text }

// NameID numbers the op's name densely within its module.
func (op *Operation) NameID() uint32 { return op.name.id }

// Dialect gives the name up to its first dot.
func (op *Operation) Dialect() string { return dialectOf(op.name.text) }

// Operands gives the values that the op uses.
func (op *Operation) Operands() []*Value { return op.operands }

// Results gives the values that the op defines.
func (op *Operation) Results() []*Value { return op.results }

// Regions gives the regions that the op holds.
func (op *Operation) Regions() []*Region { return op.rareParts().regions }

// Successors gives the blocks that the op may branch to.
func (op *Operation) Successors() []*Block { return op.rareParts().successors }

// Properties gives the inherent attributes: `<{...}>` in generic form.
func (op *Operation) Properties() NamedAttrs { return op.properties }

// OpaqueProperties gives the `<...>` of an unknown op if it is no dictionary.
func (op *Operation) OpaqueProperties() *Attribute { return op.rareParts().opaque }

// Attrs gives the discardable attributes: `{...}` in generic form.
func (op *Operation) Attrs() NamedAttrs { return op.attrs }

// Attr finds an attribute, inherent or else discardable, or gives nil.
func (op *Operation) Attr(name string) *Attribute {
	if value := op.properties.Get(name); value != nil {
		return value
	}
	return op.attrs.Get(name)
}

// Inexact reports that the op was in a custom form that no spec describes, so
// that its parts were recovered by their looks.
func (op *Operation) Inexact() bool { return op.verbatim > 0 }

// Verbatim gives the text that followed the name of an inexact op. It is for the printer.
func (m *Module) Verbatim(op *Operation) []verbatim.Piece { return m.verbatim[op.verbatim-1] }

// SetVerbatim makes an op inexact, and keeps the pieces of its text. It is for the parser.
func (m *Module) SetVerbatim(op *Operation, pieces []verbatim.Piece) {
	m.verbatim = append(m.verbatim, pieces)
	op.verbatim = uint32(len(m.verbatim))
}

// Erased reports that the op, or one that held it, was erased.
func (op *Operation) Erased() bool { return op.erased }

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
	if op.rare == nil || op.erased {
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
