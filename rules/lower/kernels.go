package lower

import (
	"fmt"
	"maps"
	"math/bits"
	"slices"
	"strings"

	"github.com/affinity/affinity/ir"
)

// listsAllGlobals is the minor version from which an entry point lists every global that it uses, and not only its inputs.
const listsAllGlobals = 4

// lowerEntryPoint builds a kernel, and the ops that declare it to the host.
func (r *rewriter) lowerEntryPoint(function *ir.Operation) {
	decided := r.of(function)
	top := r.block
	if r.header.isOpenCL() {
		r.begin(function, parametersOf(function))
	} else {
		r.begin(function, nil)
		for i, parameter := range parametersOf(function) {
			r.bindArgument(parameter, fmt.Sprintf("%s_arg_%d", decided.name, i), decided.bindings[i])
		}
	}
	r.lowerBody(function)
	r.add(ir.Parts{Name: "spirv.Return"})

	r.block = top
	var listed []*ir.Attribute
	for _, global := range slices.SortedFunc(maps.Keys(r.usedGlobals), func(a, b *ir.Operation) int { return int(a.ID()) - int(b.ID()) }) {
		if global.Attr("built_in") != nil || r.header.minorVersion >= listsAllGlobals {
			listed = append(listed, referenceTo(global))
		}
	}
	r.add(ir.Parts{Name: "spirv.EntryPoint", Properties: ir.NamedAttrs{
		{Name: "execution_model", Value: r.attr("#spirv.execution_model<%s>", r.header.execution)},
		{Name: "fn", Value: r.module.SymbolRefAttr(decided.name)},
		{Name: "interface", Value: r.module.ArrayAttr(listed)},
	}})
	r.executionMode(decided.name, "LocalSize", decided.workgroupSize)
	r.executionMode(decided.name, "SubgroupSize", decided.subgroupSize)
}

// executionMode appends a spirv.ExecutionMode, unless it has no values.
func (r *rewriter) executionMode(function, mode string, values []int64) {
	if values != nil {
		r.add(ir.Parts{Name: "spirv.ExecutionMode", Properties: ir.NamedAttrs{
			{Name: "execution_mode", Value: r.attr("#spirv.execution_mode<%s>", mode)},
			{Name: "fn", Value: r.module.SymbolRefAttr(function)},
			{Name: "values", Value: r.module.IntegerArrayAttr(r.wordType(), values)},
		}})
	}
}

// bindArgument makes a global variable stand for an argument of a Vulkan kernel. Binding is its set and its number, or nil.
func (r *rewriter) bindArgument(parameter *ir.Value, name string, binding []int64) {
	buffer := r.roots[parameter]
	global := r.declareGlobal(name, buffer.storage.variable)
	if binding != nil {
		global.SetProperty("descriptor_set", r.wordAttr(binding[0]))
		global.SetProperty("binding", r.wordAttr(binding[1]))
	}
	for _, decoration := range buffer.decorations {
		global.SetAttr(strings.ToLower(decoration), r.module.UnitAttr())
	}
	whole := r.wholeView(parameter, func() *ir.Value { return r.addressOf(global) })
	switch {
	case parameter.Type().Kind() == ir.MemRefType:
		r.defineView(parameter, whole)
	case parameter.NumUses() > 0:
		r.define(parameter, r.loadElement(whole, known(0), r.types[parameter.Type()]))
	}
}

// lowerWorkgroupReduction combines a value of each invocation in an array that they share. In
// each round the first half of what is left takes in the second, until the first member has all.
func (r *rewriter) lowerWorkgroupReduction(op *ir.Operation) {
	size := r.of(r.function).workgroupSize
	count := size[0] * size[1] * size[2]
	value := r.use(op.Operands()[0])
	t := value.Type()
	if r.scratch[op] == nil {
		put(&r.scratch, op, r.declareGlobal("reduction", r.attr("!spirv.ptr<!spirv.array<%d x %s>, Workgroup>", count, t).Type()))
	}
	member := func(index *ir.Value) *ir.Value {
		return r.compute("AccessChain", r.pointerType(t, "Workgroup"), r.addressOf(r.scratch[op]), index)
	}
	combine := func(a, b *ir.Value) *ir.Value {
		if f := r.of(op).formula; f != nil {
			return r.expandOne(f, t, a, b)
		}
		return r.evaluate(op.Regions()[0], a, b)
	}
	own := r.builtin("LocalInvocationIndex")
	index := own.Type()
	r.store(member(own), value)
	r.perform(r.barrier, t)

	halfVariable := r.newVariable(index)
	r.store(halfVariable, r.integer(index, 1<<bits.Len64(uint64(count-1))/2))
	var half *ir.Value
	r.loop(func() *ir.Value {
		half = r.compute("Load", index, halfVariable)
		return r.compute("INotEqual", r.boolType(), half, r.integer(index, 0))
	}, func() {
		other := r.compute("IAdd", index, own, half)
		isFirst := r.compute("ULessThan", r.boolType(), own, half)
		hasOther := r.compute("ULessThan", r.boolType(), other, r.integer(index, count))
		r.ifElse(r.compute("LogicalAnd", r.boolType(), isFirst, hasOther), 1, func(int) {
			combined := combine(r.compute("Load", t, member(own)), r.compute("Load", t, member(other)))
			r.store(member(own), combined)
		})
		r.perform(r.barrier, t)
	}, func() {
		r.store(halfVariable, r.compute("ShiftRightLogical", index, half, r.integer(index, 1)))
	})
	r.define(op.Results()[0], r.compute("Load", t, member(r.integer(index, 0))))
	r.perform(r.barrier, t) // so that a loop's next round does not overwrite what is still to be read
}

// lowerPrint builds a call of OpenCL's printf. The spirv dialect can initialize a global
// only from specialization constants, so the format is one of those for each byte.
func (r *rewriter) lowerPrint(op *ir.Operation) {
	byteType := r.module.IntegerType(8)
	format := op.Attr("format").Str() + "\x00"
	array := r.attr("!spirv.array<%d x i8>", len(format))
	var bytes []*ir.Attribute
	for i := range len(format) {
		value := ir.NamedAttr{Name: "default_value", Value: r.module.IntegerAttr(byteType, int64(format[i]))}
		bytes = append(bytes, referenceTo(r.declareSymbol("SpecConstant", "format_byte", value)))
	}
	text := r.declareSymbol("SpecConstantComposite", "format_text",
		ir.NamedAttr{Name: "type", Value: array}, ir.NamedAttr{Name: "constituents", Value: r.module.ArrayAttr(bytes)})
	global := r.declareGlobal("format", r.pointerType(array.Type(), "UniformConstant"))
	global.SetProperty("initializer", referenceTo(text))
	global.SetAttr("constant", r.module.UnitAttr())
	first := r.compute("AccessChain", r.pointerType(byteType, "UniformConstant"), r.addressOf(global), r.integer(r.wordType(), 0))
	r.compute("CL.printf", r.wordType(), append([]*ir.Value{first}, r.useAll(op.Operands())...)...)
}
