package lower

import "github.com/affinity/affinity/ir"

// allocate gives the view of a root that a function declares: a variable of the function, or else of the module.
func (r *rewriter) allocate(original *ir.Value) view {
	s := r.roots[original].storage
	variable := func() *ir.Value { return r.addressOf(r.sharedGlobal(original, s.variable)) }
	if s.class == "Function" {
		local := r.declareVariable(s.variable)
		variable = func() *ir.Value { return local }
	}
	if s.pointee != "first element" {
		return r.wholeView(original, variable)
	}
	return r.wholeView(original, func() *ir.Value {
		zero := r.integer(r.wordType(), 0)
		return r.compute("AccessChain", s.pointer, variable(), zero, zero)
	})
}

// locate gives the view that an op accesses, and the position of the element in its memory.
func (r *rewriter) locate(op *ir.Operation) (view, quantity) {
	operands := op.Operands()[r.of(op).memref:]
	v := r.viewOf(operands[0])
	position := known(0)
	for i, stride := range v.strides {
		position = r.sum(position, r.product(quantity{value: r.use(operands[1+i])}, stride))
	}
	return v, r.sum(position, v.offset)
}

// address gives the pointer to the member of the array that holds an element. If that
// holds several, it also gives which of them the element is.
func (r *rewriter) address(v view, position quantity) (pointer, inWord *ir.Value) {
	s := v.storage
	pointerType := r.pointerType(s.element, s.class)
	if s.pointee == "scalar" {
		zero := r.integer(r.wordType(), 0)
		return r.compute("AccessChain", pointerType, v.pointer(), zero), zero
	}
	index := r.materialize(position)
	if s.perWord > 1 {
		if index.Type() != r.wordType() {
			index = r.compute("UConvert", r.wordType(), index)
		}
		perWord := r.integer(r.wordType(), s.perWord)
		inWord = r.compute("UMod", r.wordType(), index, perWord)
		index = r.compute("UDiv", r.wordType(), index, perWord)
	}
	if s.pointee == "first element" {
		return r.compute("InBoundsPtrAccessChain", pointerType, v.pointer(), index), inWord
	}
	return r.compute("AccessChain", pointerType, v.pointer(), r.integer(r.wordType(), 0), index), inWord
}

func (r *rewriter) loadElement(v view, position quantity, t *ir.Type) *ir.Value {
	pointer, inWord := r.address(v, position)
	return r.expandOne(v.storage.load, t, pointer, inWord)
}

// positions gives the view that an op accesses, and the position of each element that makes up a value of type t.
func (r *rewriter) positions(op *ir.Operation, t *ir.Type) (view, []quantity) {
	v, first := r.locate(op)
	all := []quantity{first}
	if dimension := r.of(op).dimension; dimension != nil && t.Kind() == ir.VectorType {
		for range t.Shape()[0] - 1 {
			all = append(all, r.sum(all[len(all)-1], v.strides[*dimension]))
		}
	}
	return v, all
}

func (r *rewriter) lowerLoad(op *ir.Operation) {
	result := op.Results()[0]
	t := r.types[result.Type()]
	v, positions := r.positions(op, t)
	if len(positions) == 1 {
		r.define(result, r.loadElement(v, positions[0], t))
		return
	}
	var lanes []*ir.Value
	for _, position := range positions {
		lanes = append(lanes, r.loadElement(v, position, t.Element()))
	}
	r.define(result, r.compute("CompositeConstruct", t, lanes...))
}

func (r *rewriter) lowerStore(op *ir.Operation) {
	value := r.use(op.Operands()[0])
	v, positions := r.positions(op, value.Type())
	for i, position := range positions {
		element := value
		if len(positions) > 1 {
			element = r.member(value.Type().Element(), value, i)
		}
		pointer, inWord := r.address(v, position)
		r.perform(v.storage.store, v.storage.element, pointer, inWord, element)
	}
}

// lowerAtomic builds an update with its instruction if it has one, and else with a loop
// that tries to exchange the old value for the new until no other invocation comes between.
func (r *rewriter) lowerAtomic(op *ir.Operation) {
	result := op.Results()[0]
	t := r.types[result.Type()]
	v, position := r.locate(op)
	s := v.storage
	pointer, _ := r.address(v, position)
	update := func(old *ir.Value) *ir.Value {
		if len(op.Regions()) > 0 {
			return r.evaluate(op.Regions()[0], old)
		}
		return r.expandOne(r.of(op).formula, t, old, r.use(op.Operands()[0]))
	}
	if instruction := r.of(op).atomics[s]; instruction != nil {
		r.define(result, r.expandOne(instruction, t, pointer, r.use(op.Operands()[0])))
		return
	}
	old := r.compute("Load", s.element, pointer)
	if isPrivate := s.exchange == nil; isPrivate {
		r.store(pointer, update(old))
		r.define(result, old)
		return
	}
	latest := r.newVariable(s.element)
	r.store(latest, old)
	r.loop(func() *ir.Value {
		expected := r.compute("Load", s.element, latest)
		found := r.expandOne(s.exchange, s.element, pointer, r.bitcast(update(r.bitcast(expected, t)), s.element), expected)
		r.store(latest, found)
		return r.compute("INotEqual", r.boolType(), found, expected)
	}, func() {}, nil)
	r.define(result, r.bitcast(r.compute("Load", s.element, latest), t))
}

// evaluate appends a region of one block with some arguments, and gives what it yields.
func (r *rewriter) evaluate(region *ir.Region, arguments ...*ir.Value) *ir.Value {
	block := region.Entry()
	r.defineAll(block.Arguments(), arguments)
	r.lowerOps(block)
	return r.use(block.Last().Operands()[0])
}
