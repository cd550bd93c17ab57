package lower

import "github.com/affinity/affinity/ir"

func (r *rewriter) lowerLoad(op *ir.Operation) {
	memref, result := op.Operands()[0], op.Results()[0]
	value := r.compute("Load", r.buffers[memref.Type()].element, r.address(memref, op.Operands()[1:]))
	if convert := r.of(op).formula; convert != nil {
		value = r.expandOne(convert, r.types[result.Type()], value)
	}
	r.define(result, value)
}

func (r *rewriter) lowerStore(op *ir.Operation) {
	value, memref := r.use(op.Operands()[0]), op.Operands()[1]
	if convert := r.of(op).formula; convert != nil {
		value = r.expandOne(convert, r.buffers[memref.Type()].element, value)
	}
	r.store(r.address(memref, op.Operands()[2:]), value)
}

// address gives a pointer to an element of a buffer.
func (r *rewriter) address(memref *ir.Value, indices []*ir.Value) *ir.Value {
	buffer := r.buffers[memref.Type()]
	var position *ir.Value
	for dimension, index := range r.useAll(indices) {
		if stride := buffer.strides[dimension]; stride != 1 {
			index = r.compute("IMul", index.Type(), index, r.integer(index.Type(), stride))
		}
		if position != nil {
			index = r.compute("IAdd", index.Type(), position, index)
		}
		position = index
	}
	if position == nil {
		position = r.integer(r.wordType(), buffer.offset)
	} else if buffer.offset != 0 {
		position = r.compute("IAdd", position.Type(), position, r.integer(position.Type(), buffer.offset))
	}
	return r.compute("AccessChain", r.pointerType(buffer.element, buffer.class), r.use(memref), r.integer(r.wordType(), 0), position)
}
