package ir

import (
	"iter"
	"slices"
)

// Block is a list of operations with arguments.
type Block struct {
	// Name is the source name, such as "^bb1", or "".
	Name string
	// Offset is where the block starts in the source, or NoOffset.
	Offset int32

	id          uint32
	module      *Module
	region      *Region
	index       int
	arguments   []*Value
	first, last *Operation
}

// NewBlock makes a detached block with arguments of the given types.
func (m *Module) NewBlock(argumentTypes ...*Type) *Block {
	b, id := m.blocks.add()
	b.id = id
	b.module = m
	b.Offset = NoOffset
	for _, t := range argumentTypes {
		b.AddArgument(t)
	}
	return b
}

// ID numbers the block within its module.
func (b *Block) ID() uint32 { return b.id }

// Region gives the region that the block is in, or nil.
func (b *Block) Region() *Region { return b.region }

// Index gives the block's place in its region.
func (b *Block) Index() int { return b.index }

// Parent gives the op that holds the block, or nil.
func (b *Block) Parent() *Operation {
	if b.region == nil {
		return nil
	}
	return b.region.parent
}

// Arguments gives the values that the block defines.
func (b *Block) Arguments() []*Value { return b.arguments }

// AddArgument appends an argument.
func (b *Block) AddArgument(t *Type) *Value {
	v := b.module.newValue(t, len(b.arguments))
	v.block = b
	if b.arguments == nil {
		b.arguments = b.module.valueLists.take(2)[:0]
	}
	b.arguments = append(b.arguments, v)
	return v
}

// First gives the first op, or nil.
func (b *Block) First() *Operation { return b.first }

// Last gives the last op, or nil.
func (b *Block) Last() *Operation { return b.last }

// Ops visits the block's own ops. The visitor may erase or move the op that it
// is given.
func (b *Block) Ops() iter.Seq[*Operation] {
	return func(yield func(*Operation) bool) {
		for op := b.first; op != nil; {
			next := op.next
			if !yield(op) {
				return
			}
			op = next
		}
	}
}

// Region is a list of blocks that an operation holds.
type Region struct {
	id     uint32
	index  int
	parent *Operation
	blocks []*Block
}

// NewRegion makes a detached region of the given blocks.
func (m *Module) NewRegion(blocks ...*Block) *Region {
	r, id := m.regions.add()
	r.id = id
	for _, b := range blocks {
		r.Append(b)
	}
	return r
}

// ID numbers the region within its module.
func (r *Region) ID() uint32 { return r.id }

// Parent gives the op that holds the region, or nil.
func (r *Region) Parent() *Operation { return r.parent }

// Index gives the region's place in its op.
func (r *Region) Index() int { return r.index }

// Blocks gives the region's blocks.
func (r *Region) Blocks() []*Block { return r.blocks }

// Entry gives the first block, or nil.
func (r *Region) Entry() *Block {
	if len(r.blocks) == 0 {
		return nil
	}
	return r.blocks[0]
}

// Append moves a block to the end of the region.
func (r *Region) Append(b *Block) {
	b.Detach()
	r.Insert(len(r.blocks), b)
}

// Insert moves a block to a place among the region's other blocks.
func (r *Region) Insert(index int, b *Block) {
	b.Detach()
	b.region = r
	r.blocks = slices.Insert(r.blocks, index, b)
	r.renumber(index)
}

// Detach takes the block out of its region, if it is in one.
func (b *Block) Detach() {
	if r := b.region; r != nil {
		r.blocks = slices.Delete(r.blocks, b.index, b.index+1)
		r.renumber(b.index)
		b.region = nil
	}
}

func (r *Region) renumber(from int) {
	for i := from; i < len(r.blocks); i++ {
		r.blocks[i].index = i
	}
}
