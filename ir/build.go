package ir

import (
	"slices"
)

// Parts describes an operation to make. NewOp copies its slices.
type Parts struct {
	Name        string
	Operands    []*Value
	ResultTypes []*Type
	Properties  NamedAttrs // in any order
	Attrs       NamedAttrs // in any order
	Successors  []*Block
	Regions     []*Region // detached
	// OpaqueProperties are for ops that no spec describes.
	OpaqueProperties *Attribute
}

// NewOp makes a detached operation. Block.Append, MoveBefore and MoveAfter place it.
func (m *Module) NewOp(parts Parts) *Operation {
	op, id := m.ops.add()
	op.id = id
	op.name = m.opName(parts.Name)
	op.Offset = NoOffset
	values := append(m.valueLists.take(len(parts.Operands) + len(parts.ResultTypes))[:0], parts.Operands...)
	for i, t := range parts.ResultTypes {
		result := m.newValue(t, i)
		result.op = op
		values = append(values, result)
	}
	op.setValues(values, len(parts.Operands))
	op.setProperties(m.attrLists.share(parts.Properties))
	op.setAttrs(m.attrLists.share(parts.Attrs))
	if len(parts.Regions)+len(parts.Successors) > 0 || parts.OpaqueProperties != nil {
		op.rare = &rareParts{
			regions:    slices.Clone(parts.Regions),
			successors: slices.Clone(parts.Successors),
			opaque:     parts.OpaqueProperties,
		}
		for i, region := range parts.Regions {
			region.parent = op
			region.index = i
		}
	}
	m.uses.addAll(op)
	return op
}

// Append moves op to the end of the block, and returns it.
func (b *Block) Append(op *Operation) *Operation {
	op.Detach()
	op.link(b, b.last, nil)
	return op
}

// MoveBefore places op just before anchor, which is in a block.
func (op *Operation) MoveBefore(anchor *Operation) {
	if op != anchor {
		op.Detach()
		op.link(anchor.block, anchor.prev, anchor)
	}
}

// MoveAfter places op just after anchor, which is in a block.
func (op *Operation) MoveAfter(anchor *Operation) {
	if op != anchor {
		op.Detach()
		op.link(anchor.block, anchor, anchor.next)
	}
}

func (op *Operation) link(b *Block, prev, next *Operation) {
	op.block = b
	op.prev = prev
	op.next = next
	*b.after(prev) = op
	*b.before(next) = op
}

// Detach takes the op out of its block, if it is in one. Its uses stay.
func (op *Operation) Detach() {
	if b := op.block; b != nil {
		*b.after(op.prev) = op.next
		*b.before(op.next) = op.prev
		op.block = nil
		op.prev = nil
		op.next = nil
	}
}

// after gives the link to what follows op, or to the first op if op is nil.
func (b *Block) after(op *Operation) **Operation {
	if op == nil {
		return &b.first
	}
	return &op.next
}

// before gives the link to what precedes op, or to the last op if op is nil.
func (b *Block) before(op *Operation) **Operation {
	if op == nil {
		return &b.last
	}
	return &op.prev
}

// Erase removes the op and all that it holds. Check reports any remaining use
// of their results.
func (op *Operation) Erase() {
	op.Detach()
	for _, gone := range slices.Collect(op.Walk()) {
		if !gone.Erased() {
			op.Module().uses.removeAll(gone)
			gone.ownRareParts().erased = true
		}
	}
}

// SetAttr sets a discardable attribute, or removes it if value is nil.
func (op *Operation) SetAttr(name string, value *Attribute) {
	op.setAttrs(op.Attrs().With(name, value))
}

// SetAttrs sets several at once, whose names must differ. Their list lasts as long as
// the module, so it suits an op that is annotated once.
func (op *Operation) SetAttrs(entries ...NamedAttr) {
	var room [8]NamedAttr
	op.setAttrs(op.Module().attrLists.share(op.Attrs().merge(room[:0], entries...)))
}

// SetProperty sets an inherent attribute, or removes it if value is nil.
func (op *Operation) SetProperty(name string, value *Attribute) {
	op.setProperties(op.Properties().With(name, value))
}

// SetSuccessor redirects one branch of the op.
func (op *Operation) SetSuccessor(index int, b *Block) { op.rare.successors[index] = b }

// Clone makes a detached deep copy of the op. Operands are replaced as mapping
// says, and each copied value is added to it. The mapping may be nil.
func (op *Operation) Clone(mapping map[*Value]*Value) *Operation {
	if mapping == nil {
		mapping = map[*Value]*Value{}
	}
	c := cloner{values: mapping, blocks: map[*Block]*Block{}}
	clone := c.op(op)
	// A use may precede its definition, so operands are mapped last.
	for inner := range clone.Walk() {
		for i, operand := range inner.Operands() {
			if mapped := mapping[operand]; mapped != nil {
				inner.SetOperand(i, mapped)
			}
		}
		for i, successor := range inner.Successors() {
			if mapped := c.blocks[successor]; mapped != nil {
				inner.SetSuccessor(i, mapped)
			}
		}
	}
	return clone
}

type cloner struct {
	values map[*Value]*Value
	blocks map[*Block]*Block
}

func (c cloner) op(op *Operation) *Operation {
	parts := Parts{
		Name: op.Name(), Operands: op.Operands(), ResultTypes: TypesOf(op.Results()),
		Properties: op.Properties(), Attrs: op.Attrs(), Successors: op.Successors(),
		OpaqueProperties: op.OpaqueProperties(),
	}
	for _, region := range op.Regions() {
		copied := op.Module().NewRegion()
		for _, block := range region.blocks {
			copied.Append(c.block(block))
		}
		parts.Regions = append(parts.Regions, copied)
	}
	clone := op.Module().NewOp(parts)
	if op.Inexact() {
		clone.ownRareParts().verbatim = op.rare.verbatim
		clone.rare.broken = op.rare.broken
	}
	clone.Offset = op.Offset
	clone.Loc = op.Loc
	c.pair(op.Results(), clone.Results())
	return clone
}

func (c cloner) block(b *Block) *Block {
	clone := b.module.NewBlock(TypesOf(b.arguments)...)
	clone.Name = b.Name
	clone.Offset = b.Offset
	c.blocks[b] = clone
	c.pair(b.arguments, clone.arguments)
	for op := range b.Ops() {
		clone.Append(c.op(op))
	}
	return clone
}

func (c cloner) pair(originals, clones []*Value) {
	for i, v := range originals {
		clone := clones[i]
		clone.label = v.label
		clone.member = v.member
		clone.Offset = v.Offset
		clone.Loc = v.Loc
		c.values[v] = clone
	}
}
