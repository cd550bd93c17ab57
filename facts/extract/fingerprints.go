package extract

import (
	"math/bits"

	"github.com/affinity/affinity/ir"
)

// fingerprints gives a hash for each op, in the order of the index. An op whose hash is what it was
// has the facts that it had, apart from those about symbols, forms and positions.
//
// An op that is read again is a new object, so its own id in the module stands for all its text.
// The rest is the ids that its facts mention, and the hashes of the ops that it holds.
func (x *Index) fingerprints() []uint64 {
	f := fingerprinter{Index: x, ops: make([]uint64, 0, len(x.whole.ops.items)), values: make([]uint64, len(x.valueIDs))}
	f.op(x.module.Top, 0)
	return f.ops
}

type fingerprinter struct {
	*Index
	ops []uint64
	// values has a hash of the id and the place of each value so far, by its id in the module.
	values []uint64
	// cells counts those of the ops so far.
	cells int
}

func mix[T uint32 | uint64](hash uint64, n T) uint64 {
	high, low := bits.Mul64(hash^uint64(n)^0xa0761d6478bd642f, 0x9e3779b97f4a7c15)
	return high ^ low
}

// op hashes an op, given a hash of the blocks and ops around it.
func (f *fingerprinter) op(op *ir.Operation, around uint64) uint64 {
	place := len(f.ops)
	f.ops = append(f.ops, 0)
	hash := mix(around, op.ID())
	if op.Next() != nil {
		hash = mix(hash, f.opIDs[op.Next().ID()])
	} else {
		hash = mix(hash, uint32(noID))
	}
	for _, v := range op.Operands() {
		hash = mix(hash, f.values[v.ID()])
	}
	for _, successor := range op.Successors() {
		hash = mix(hash, f.blockIDs[successor.ID()])
	}
	hash = f.define(hash, op.Results(), around)
	for cells := &f.whole.cells; f.cells < len(cells.items) && cells.items[f.cells].owner == op; f.cells++ {
		hash = mix(hash, uint32(cells.id(f.cells)))
	}
	for _, region := range op.Regions() {
		hash = mix(hash, f.region(region, mix(mix(around, f.opIDs[op.ID()]), op.NameID()<<1|bit(op.Inexact()))))
	}
	f.ops[place] = hash
	return mix(hash, f.opIDs[op.ID()])
}

func (f *fingerprinter) region(region *ir.Region, around uint64) uint64 {
	around = mix(mix(around, f.regionIDs[region.ID()]), bit(len(region.Blocks()) == 1))
	hash := around
	for _, block := range region.Blocks() {
		inside := mix(around, f.blockIDs[block.ID()])
		hash = f.define(mix(hash, inside), block.Arguments(), inside)
		for op := block.First(); op != nil; op = op.Next() {
			hash = mix(hash, f.op(op, inside))
		}
	}
	return hash
}

func (f *fingerprinter) define(hash uint64, values []*ir.Value, around uint64) uint64 {
	for _, v := range values {
		f.values[v.ID()] = mix(around, f.valueIDs[v.ID()])
		hash = mix(hash, f.values[v.ID()])
	}
	return hash
}

func bit(set bool) uint32 {
	if set {
		return 1
	}
	return 0
}
