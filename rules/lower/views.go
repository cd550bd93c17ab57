package lower

import (
	"slices"

	"github.com/affinity/affinity/ir"
)

// view is what stands for a memref: the memory that it is in, and where its elements lie there.
type view struct {
	storage *storage
	// pointer gives the pointer to the memory. A global's is built anew at each use.
	pointer        func() *ir.Value
	offset         quantity
	sizes, strides []quantity
}

// quantity is an offset, a size or a stride. It is a constant unless one of the other
// fields is set. The constant ir.Dynamic is a size that only the host knows.
type quantity struct {
	constant int64
	value    *ir.Value
	variable *ir.Value // holds the value, if that is used in another block than it was computed in
}

func known(n int64) quantity { return quantity{constant: n} }

func (q quantity) isConstant() bool { return q.value == nil && q.variable == nil }

func (r *rewriter) indexType() *ir.Type { return r.module.IntegerType(r.indexBits) }

// materialize gives a quantity as an index.
func (r *rewriter) materialize(q quantity) *ir.Value {
	switch {
	case q.variable != nil:
		return r.compute("Load", r.indexType(), q.variable)
	case q.value != nil:
		return q.value
	default:
		return r.integer(r.indexType(), q.constant)
	}
}

func (r *rewriter) sum(a, b quantity) quantity {
	switch {
	case a.isConstant() && b.isConstant():
		return known(a.constant + b.constant)
	case a == known(0):
		return b
	case b == known(0):
		return a
	default:
		return quantity{value: r.compute("IAdd", r.indexType(), r.materialize(a), r.materialize(b))}
	}
}

func (r *rewriter) product(a, b quantity) quantity {
	switch {
	case a == known(ir.Dynamic) || b == known(ir.Dynamic):
		return known(ir.Dynamic)
	case a.isConstant() && b.isConstant():
		return known(a.constant * b.constant)
	case a == known(0) || b == known(1):
		return a
	case b == known(0) || a == known(1):
		return b
	default:
		return quantity{value: r.compute("IMul", r.indexType(), r.materialize(a), r.materialize(b))}
	}
}

// wholeView gives the view of a root, whose type says where its elements lie.
func (r *rewriter) wholeView(original *ir.Value, pointer func() *ir.Value) view {
	v := view{storage: r.roots[original].storage, pointer: pointer}
	t := original.Type()
	if t.Kind() != ir.MemRefType {
		return v
	}
	for _, size := range t.Shape() {
		v.sizes = append(v.sizes, known(size))
	}
	if layout := t.Layout(); layout != nil {
		v.offset = known(layout.LayoutOffset())
		for _, stride := range layout.Ints() {
			v.strides = append(v.strides, known(stride))
		}
		return v
	}
	v.strides = r.rowMajorStrides(v.sizes, known(1))
	return v
}

// rowMajorStrides gives the strides of adjacent rows, the last of which is innermost.
func (r *rewriter) rowMajorStrides(sizes []quantity, innermost quantity) []quantity {
	strides := make([]quantity, len(sizes))
	for i := range slices.Backward(sizes) {
		strides[i] = innermost
		if i > 0 {
			innermost = r.product(innermost, sizes[i])
		}
	}
	return strides
}

// viewOf gives what stands for a memref. An argument of a function that stays is cast to its pointer.
func (r *rewriter) viewOf(memref *ir.Value) view {
	if v, ok := r.views[memref]; ok {
		return v
	}
	return r.wholeView(memref, func() *ir.Value { return r.cast(memref, r.roots[memref].storage.pointer) })
}

// defineView makes a view stand for a memref.
func (r *rewriter) defineView(memref *ir.Value, v view) {
	v.sizes = slices.Clone(v.sizes)
	for i, size := range memref.Type().Shape() {
		if size != ir.Dynamic {
			v.sizes[i] = known(size)
		}
	}
	if r.spilled[memref] {
		v.offset = r.spill(v.offset)
		v.strides = slices.Clone(v.strides)
		for i := range v.sizes {
			v.sizes[i] = r.spill(v.sizes[i])
			v.strides[i] = r.spill(v.strides[i])
		}
	}
	r.views[memref] = v
}

func (r *rewriter) spill(q quantity) quantity {
	if q.isConstant() {
		return q
	}
	variable := r.newVariable(r.indexType())
	r.store(variable, r.materialize(q))
	return quantity{variable: variable}
}

// lowerView builds an op whose result is a view of its first operand.
func (r *rewriter) lowerView(op *ir.Operation, form string) {
	source := r.viewOf(op.Operands()[0])
	result := op.Results()[0]
	v := source
	dynamic := &dynamicOperands{r, op, op.Operands()[1:]}
	switch form {
	case "subview":
		v = r.subview(source, dynamic, result.Type().Shape())
	case "reinterpret":
		v.offset = dynamic.list("static_offsets")[0]
		v.sizes = dynamic.list("static_sizes")
		v.strides = dynamic.list("static_strides")
	case "collapse":
		v = r.collapse(source, op.Attr("reassociation").Elements())
	case "expand":
		v = r.expandShape(source, op.Attr("reassociation").Elements(), dynamic.list("static_output_shape"))
	case "transpose":
		v.sizes, v.strides = nil, nil
		for _, dimension := range op.Attr("permutation").AffineMap().Results {
			v.sizes = append(v.sizes, source.sizes[dimension.Value])
			v.strides = append(v.strides, source.strides[dimension.Value])
		}
	}
	r.defineView(result, v)
}

// dynamicOperands hands out an op's operands for the dynamic members of its lists, in order.
type dynamicOperands struct {
	*rewriter
	op   *ir.Operation
	rest []*ir.Value
}

func (d *dynamicOperands) list(attribute string) (list []quantity) {
	for _, n := range d.op.Attr(attribute).Ints() {
		if n != ir.Dynamic {
			list = append(list, known(n))
			continue
		}
		list = append(list, quantity{value: d.use(d.rest[0])})
		d.rest = d.rest[1:]
	}
	return list
}

// subview drops the dimensions of size 1 that the result's shape lacks. Which of several
// it keeps does not matter, since the only index in such a dimension is 0.
func (r *rewriter) subview(source view, dynamic *dynamicOperands, shape []int64) view {
	offsets := dynamic.list("static_offsets")
	sizes := dynamic.list("static_sizes")
	steps := dynamic.list("static_strides")
	v := view{storage: source.storage, pointer: source.pointer, offset: source.offset}
	for i, stride := range source.strides {
		v.offset = r.sum(v.offset, r.product(offsets[i], stride))
		if next := len(v.sizes); next < len(shape) && (sizes[i] != known(1) || shape[next] == 1) {
			v.sizes = append(v.sizes, sizes[i])
			v.strides = append(v.strides, r.product(steps[i], stride))
		}
	}
	return v
}

// collapse gives each group of dimensions the stride of its innermost one that can be stepped along.
func (r *rewriter) collapse(source view, groups []*ir.Attribute) view {
	v := view{storage: source.storage, pointer: source.pointer, offset: source.offset}
	for _, group := range groups {
		size, stride := known(1), known(1)
		for _, dimension := range group.Ints() {
			size = r.product(size, source.sizes[dimension])
			if source.sizes[dimension] != known(1) {
				stride = source.strides[dimension]
			}
		}
		v.sizes = append(v.sizes, size)
		v.strides = append(v.strides, stride)
	}
	return v
}

func (r *rewriter) expandShape(source view, groups []*ir.Attribute, sizes []quantity) view {
	v := view{storage: source.storage, pointer: source.pointer, offset: source.offset, sizes: sizes}
	for i, group := range groups {
		v.strides = append(v.strides, r.rowMajorStrides(sizes[len(v.strides):][:len(group.Ints())], source.strides[i])...)
	}
	if len(groups) == 0 { // of rank 0, so that every size is 1
		v.strides = sizes
	}
	return v
}
