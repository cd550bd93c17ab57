package lower

import (
	"fmt"
	"slices"
	"strings"

	"github.com/affinity/affinity/ir"
)

// spirvModule builds the replacement of a module in which nothing is blocked.
func (r *rewriter) spirvModule(original *ir.Operation) *ir.Operation {
	body := r.module.NewBlock()
	functions := slices.Collect(original.Regions()[0].Entry().Ops())
	names := map[string]bool{}
	for _, function := range functions {
		names[function.Attr("sym_name").Str()] = true
	}
	// SPIR-V wants declarations before definitions.
	slices.SortStableFunc(functions, func(a, b *ir.Operation) int {
		return min(len(a.Regions()[0].Blocks()), 1) - min(len(b.Regions()[0].Blocks()), 1)
	})
	for _, function := range functions {
		r.block, r.source = body, function
		if r.of(function).workgroupSize != nil {
			r.lowerEntryPoint(function, names)
		} else {
			r.lowerFunction(function)
		}
	}
	needs := r.attr("#spirv.vce<v1.0, [%s], [%s]>", strings.Join(r.capabilities, ", "), strings.Join(r.extensions, ", "))
	lowered := r.module.NewOp(ir.Parts{
		Name: "spirv.module", Regions: []*ir.Region{r.module.NewRegion(body)},
		Properties: ir.NamedAttrs{
			{Name: "addressing_model", Value: r.attr("#spirv.addressing_model<Logical>")},
			{Name: "memory_model", Value: r.attr("#spirv.memory_model<GLSL450>")},
			{Name: "vce_triple", Value: needs},
		}.With("sym_name", original.Attr("sym_name")),
	})
	lowered.Offset, lowered.Loc = original.Offset, original.Loc
	return lowered
}

// packed gives the result types of a SPIR-V function, which returns several values as one struct.
func (r *rewriter) packed(results []*ir.Type) []*ir.Type {
	if len(results) > 1 {
		return []*ir.Type{r.structType(results...)}
	}
	return results
}

// declare appends a spirv.func without a body.
func (r *rewriter) declare(function *ir.Operation, inputs, results []*ir.Type) *ir.Operation {
	name := function.Attr("sym_name")
	lowered := r.add(ir.Parts{
		Name: "spirv.func", Regions: []*ir.Region{r.module.NewRegion()},
		Properties: ir.NamedAttrs{
			{Name: "sym_name", Value: name},
			{Name: "function_type", Value: r.module.TypeAttr(r.module.FunctionType(inputs, r.packed(results)))},
			{Name: "function_control", Value: r.attr("#spirv.function_control<None>")},
		},
	})
	if linkage := r.of(function).linkage; linkage != "" {
		lowered.SetProperty("linkage_attributes", r.attr("#spirv.linkage_attributes<linkage_name = %s, linkage_type = <%s>>", name, linkage))
	}
	return lowered
}

// begin gives a spirv.func its entry block, and goes on in it.
func (r *rewriter) begin(lowered *ir.Operation, inputs []*ir.Type) {
	r.block = r.module.NewBlock(inputs...)
	r.frame = frame{entry: r.block}
	lowered.Regions()[0].Append(r.block)
}

func (r *rewriter) lowerFunction(function *ir.Operation) {
	signature, body := function.Attr("function_type").Type(), function.Regions()[0]
	inputs, results := r.typesOf(signature.Inputs()), r.typesOf(signature.Results())
	lowered := r.declare(function, inputs, results)
	if body.Entry() == nil {
		return
	}
	r.begin(lowered, inputs)
	r.defineAll(body.Entry().Arguments(), r.block.Arguments())
	r.inlineRegion(body)
	switch values := r.returned(body, results); len(values) {
	case 0:
		r.add(ir.Parts{Name: "spirv.Return"})
	case 1:
		r.add(ir.Parts{Name: "spirv.ReturnValue", Operands: values})
	default:
		r.add(ir.Parts{Name: "spirv.ReturnValue", Operands: []*ir.Value{r.compute("CompositeConstruct", r.structType(results...), values...)}})
	}
}

// returned gives a function's results, once its body has run.
func (r *rewriter) returned(body *ir.Region, types []*ir.Type) []*ir.Value {
	if len(body.Blocks()) == 1 {
		return r.useAll(body.Entry().Last().Operands())
	}
	values := make([]*ir.Value, len(types))
	for i, t := range types {
		values[i] = r.compute("Load", t, r.pointer(r.of(body.Parent()).results[i]))
	}
	return values
}

// lowerEntryPoint builds a compute shader, whose arguments are global variables. Names
// has the symbols that are taken.
func (r *rewriter) lowerEntryPoint(function *ir.Operation, names map[string]bool) {
	decided, body, top := r.of(function), function.Regions()[0], r.block
	name := function.Attr("sym_name").Str()
	globals := make([]string, len(body.Entry().Arguments()))
	for i := range globals {
		globals[i] = fmt.Sprintf("%s_arg_%d", name, i)
		for names[globals[i]] {
			globals[i] += "_"
		}
		names[globals[i]] = true
		r.declareGlobal(globals[i], decided.interfaces[i])
	}
	r.begin(r.declare(function, nil, nil), nil)
	for i, argument := range body.Entry().Arguments() {
		global := decided.interfaces[i]
		value := with(r.compute("mlir.addressof", global.pointer), "variable", r.module.SymbolRefAttr(globals[i]))
		if t := r.types[argument.Type()]; t != global.pointer {
			value = r.compute("Load", t, r.compute("AccessChain", r.pointerType(t, global.class), value, r.integer(r.wordType(), 0)))
		}
		r.define(argument, value)
	}
	r.inlineRegion(body)
	r.add(ir.Parts{Name: "spirv.Return"})

	r.block = top
	r.add(ir.Parts{Name: "spirv.EntryPoint", Properties: ir.NamedAttrs{
		{Name: "execution_model", Value: r.attr("#spirv.execution_model<GLCompute>")},
		{Name: "fn", Value: r.module.SymbolRefAttr(name)},
		{Name: "interface", Value: r.module.ArrayAttr(nil)},
	}})
	r.add(ir.Parts{Name: "spirv.ExecutionMode", Properties: ir.NamedAttrs{
		{Name: "execution_mode", Value: r.attr("#spirv.execution_mode<LocalSize>")},
		{Name: "fn", Value: r.module.SymbolRefAttr(name)},
		{Name: "values", Value: r.module.IntegerArrayAttr(r.wordType(), decided.workgroupSize)},
	}})
}

func (r *rewriter) declareGlobal(name string, global *interfacePlan) {
	op := r.add(ir.Parts{Name: "spirv.GlobalVariable", Properties: ir.NamedAttrs{
		{Name: "sym_name", Value: r.module.StringAttr(name)},
		{Name: "type", Value: r.module.TypeAttr(global.pointer)},
	}})
	if global.binding != nil {
		op.SetProperty("descriptor_set", r.wordAttr(global.binding[0]))
		op.SetProperty("binding", r.wordAttr(global.binding[1]))
	}
}

func (r *rewriter) lowerCall(op *ir.Operation) {
	types := r.typesOf(ir.TypesOf(op.Results()))
	values := r.add(ir.Parts{
		Name: "spirv.FunctionCall", Operands: r.useAll(op.Operands()), ResultTypes: r.packed(types),
		Properties: ir.NamedAttrs{{Name: "callee", Value: op.Attr("callee")}},
	}).Results()
	if len(types) <= 1 {
		r.defineAll(op.Results(), values)
		return
	}
	for i, result := range op.Results() {
		r.define(result, r.member(types[i], values[0], i))
	}
}
