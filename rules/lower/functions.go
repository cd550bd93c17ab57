package lower

import (
	"slices"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/ir"
)

// returnTypes gives the result types of a SPIR-V function, which returns several values as one struct.
func (r *rewriter) returnTypes(results []*ir.Type) []*ir.Type {
	if len(results) > 1 {
		return []*ir.Type{r.structType(results...)}
	}
	return results
}

func signatureOf(function *ir.Operation) *ir.Type { return function.Attr("function_type").Type() }

// parametersOf gives the arguments of a function's body that come from its caller.
func parametersOf(function *ir.Operation) []*ir.Value {
	return function.Regions()[0].Entry().Arguments()[:len(signatureOf(function).Inputs())]
}

// declare appends a spirv.func without a body.
func (r *rewriter) declare(function *ir.Operation, inputs, results []*ir.Type) *ir.Operation {
	decided := r.of(function)
	name := r.module.StringAttr(decided.name)
	lowered := r.add(ir.Parts{
		Name: "spirv.func", Regions: []*ir.Region{r.module.NewRegion()},
		Properties: ir.NamedAttrs{
			{Name: "sym_name", Value: name},
			{Name: "function_type", Value: r.module.TypeAttr(r.module.FunctionType(inputs, r.returnTypes(results)))},
			{Name: "function_control", Value: r.attr("#spirv.function_control<None>")},
		},
	})
	if decided.linkage != "" {
		lowered.SetProperty("linkage_attributes",
			r.attr("#spirv.linkage_attributes<linkage_name = %s, linkage_type = <%s>>", name, decided.linkage))
	}
	return lowered
}

// begin appends a spirv.func that takes some of a function's parameters, and goes on in its entry block.
func (r *rewriter) begin(function *ir.Operation, parameters []*ir.Value) {
	inputs := r.typesOf(ir.TypesOf(parameters))
	decorations := make([]*ir.Attribute, len(parameters))
	isDecorated := false
	for i, parameter := range parameters {
		var attrs ir.NamedAttrs
		if buffer := r.roots[parameter]; buffer != nil {
			inputs[i] = buffer.storage.pointer
			for _, name := range buffer.decorations {
				attrs = attrs.With("spirv.decoration", r.attr("#spirv.decoration<%s>", name))
				isDecorated = true
			}
		}
		decorations[i] = r.module.DictionaryAttr(attrs)
	}
	lowered := r.declare(function, inputs, r.typesOf(signatureOf(function).Results()))
	if isDecorated {
		lowered.SetProperty("arg_attrs", r.module.ArrayAttr(decorations))
	}
	r.block = r.module.NewBlock(inputs...)
	r.frame = frame{function: function, entry: r.block}
	lowered.Regions()[0].Append(r.block)
	for i, argument := range r.entry.Arguments() {
		if original := parameters[i]; r.roots[original] != nil {
			argument.SetLabel(original.Label())
			r.defineView(original, r.wholeView(original, func() *ir.Value { return argument }))
		} else {
			r.define(original, argument)
		}
	}
}

func (r *rewriter) lowerFunction(function *ir.Operation) {
	signature := signatureOf(function)
	if function.Regions()[0].Entry() == nil {
		r.declare(function, r.typesOf(signature.Inputs()), r.typesOf(signature.Results()))
		return
	}
	r.begin(function, parametersOf(function))
	values := r.lowerBody(function)
	if len(values) > 1 {
		values = []*ir.Value{r.compute("CompositeConstruct", r.structType(ir.TypesOf(values)...), values...)}
	}
	if len(values) == 0 {
		r.add(ir.Parts{Name: "spirv.Return"})
	} else {
		r.add(ir.Parts{Name: "spirv.ReturnValue", Operands: values})
	}
}

// lowerBody appends the body of a function whose parameters are defined, and gives its results.
func (r *rewriter) lowerBody(function *ir.Operation) []*ir.Value {
	body := function.Regions()[0]
	for _, attribution := range body.Entry().Arguments()[len(parametersOf(function)):] {
		r.defineView(attribution, r.allocate(attribution))
	}
	r.inlineRegion(body)
	if len(body.Blocks()) == 1 {
		return r.useAll(body.Entry().Last().Operands())
	}
	var values []*ir.Value
	for i, t := range r.typesOf(signatureOf(function).Results()) {
		values = append(values, r.compute("Load", t, r.pointer(r.of(function).results[i])))
	}
	return values
}

func (r *rewriter) lowerCall(op *ir.Operation) {
	callee := r.of(op).callee
	if r.of(callee).inlined {
		r.inlineCall(op, callee)
		return
	}
	var arguments []*ir.Value
	for _, operand := range op.Operands() {
		if operand.Type().Kind() == ir.MemRefType {
			arguments = append(arguments, r.viewOf(operand).pointer())
		} else {
			arguments = append(arguments, r.use(operand))
		}
	}
	types := r.typesOf(ir.TypesOf(op.Results()))
	values := r.add(ir.Parts{
		Name: "spirv.FunctionCall", Operands: arguments, ResultTypes: r.returnTypes(types),
		Properties: ir.NamedAttrs{{Name: "callee", Value: r.module.SymbolRefAttr(r.of(callee).name)}},
	}).Results()
	if len(types) <= 1 {
		r.defineAll(op.Results(), values)
		return
	}
	for i, result := range op.Results() {
		r.define(result, r.member(types[i], values[0], i))
	}
}

func (r *rewriter) inlineCall(op, callee *ir.Operation) {
	for i, parameter := range parametersOf(callee) {
		if operand := op.Operands()[i]; operand.Type().Kind() == ir.MemRefType {
			r.defineView(parameter, r.viewOf(operand))
		} else {
			r.define(parameter, r.use(operand))
		}
	}
	r.defineAll(op.Results(), r.lowerBody(callee))
}

// maxInlinedOps bounds what inlining adds to a module, since each level of calls can double it.
const maxInlinedOps = 1_000_000

// checkInlining refuses a plan whose calls would add too many ops.
func (p *plan) checkInlining() error {
	sizes := map[*ir.Operation]int{}
	var added func(function *ir.Operation) int
	added = func(function *ir.Operation) (count int) {
		for op := range function.Walk() {
			callee := p.of(op).callee
			if callee == nil || !p.of(callee).inlined {
				continue
			}
			if sizes[callee] == 0 {
				sizes[callee] = len(slices.Collect(callee.Walk())) + added(callee)
			}
			count = min(count+sizes[callee], maxInlinedOps+1)
		}
		return count
	}
	total := 0
	for _, module := range p.modules {
		for function := range module.Regions()[0].Entry().Ops() {
			if !p.of(function).isEntryPoint {
				continue
			}
			total += added(function)
			if total > maxInlinedOps {
				return diag.List{function.Module().Source.Errorf(int(function.Offset),
					"inlining the functions that use buffers would add more than the limit of %d ops", maxInlinedOps)}
			}
		}
	}
	return nil
}
