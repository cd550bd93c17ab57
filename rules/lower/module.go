package lower

import (
	"slices"
	"strconv"
	"strings"

	"github.com/affinity/affinity/ir"
)

// moduleScope is what the functions of the spirv.module share.
type moduleScope struct {
	// declarations holds the global variables and constants. The functions are added to it last.
	declarations *ir.Block
	names        map[string]bool
	nextSuffix   map[string]int
	// shared has the variable of each root that is not an argument, and builtinVariables that of each name.
	shared           map[*ir.Value]*ir.Operation
	builtinVariables map[string]*ir.Operation
}

// spirvModule builds the module for device code in which nothing is blocked.
func (r *rewriter) spirvModule() *ir.Operation {
	r.moduleScope = moduleScope{declarations: r.module.NewBlock(), names: map[string]bool{}, nextSuffix: map[string]int{}}
	var functions []*ir.Operation
	for _, module := range r.modules {
		for op := range module.Regions()[0].Entry().Ops() {
			if decided := r.of(op); decided.form == "function" && !decided.inlined {
				functions = append(functions, op)
				r.names[decided.name] = true
			}
		}
	}
	// SPIR-V wants declarations before definitions.
	slices.SortStableFunc(functions, func(a, b *ir.Operation) int {
		return min(len(a.Regions()[0].Blocks()), 1) - min(len(b.Regions()[0].Blocks()), 1)
	})
	definitions := r.module.NewBlock()
	for _, function := range functions {
		r.block = definitions
		r.source = function
		if r.of(function).isEntryPoint {
			r.lowerEntryPoint(function)
		} else {
			r.lowerFunction(function)
		}
	}
	for op := range definitions.Ops() {
		r.declarations.Append(op)
	}
	h, original := r.header, r.modules[0]
	requirements := r.attr("#spirv.vce<v1.%d, [%s], [%s]>", h.minorVersion, strings.Join(h.capabilities, ", "), strings.Join(h.extensions, ", "))
	lowered := r.module.NewOp(ir.Parts{
		Name: "spirv.module", Regions: []*ir.Region{r.module.NewRegion(r.declarations)},
		Properties: ir.NamedAttrs{
			{Name: "addressing_model", Value: r.attr("#spirv.addressing_model<%s>", h.addressing)},
			{Name: "memory_model", Value: r.attr("#spirv.memory_model<%s>", h.memory)},
			{Name: "vce_triple", Value: requirements},
		}.With("sym_name", original.Attr("sym_name")),
	})
	lowered.Offset = original.Offset
	lowered.Loc = original.Loc
	return lowered
}

// uniqueName takes a symbol's name, with a number after it if it is in use.
func (s *moduleScope) uniqueName(wanted string) string {
	name := wanted
	for s.names[name] {
		s.nextSuffix[wanted]++
		name = wanted + "_" + strconv.Itoa(s.nextSuffix[wanted])
	}
	s.names[name] = true
	return name
}

// declareSymbol adds an op that defines a symbol to the module.
func (r *rewriter) declareSymbol(kind, name string, properties ...ir.NamedAttr) *ir.Operation {
	symbol := ir.NamedAttr{Name: "sym_name", Value: r.module.StringAttr(r.uniqueName(name))}
	return r.declarations.Append(r.add(ir.Parts{Name: "spirv." + kind, Properties: append(properties, symbol)}))
}

func (r *rewriter) declareGlobal(name string, pointer *ir.Type) *ir.Operation {
	return r.declareSymbol("GlobalVariable", name, ir.NamedAttr{Name: "type", Value: r.module.TypeAttr(pointer)})
}

// sharedGlobal gives the one variable that holds a root, however often its function is inlined.
func (r *rewriter) sharedGlobal(original *ir.Value, pointer *ir.Type) *ir.Operation {
	if r.shared[original] == nil {
		put(&r.shared, original, r.declareGlobal("memory", pointer))
	}
	return r.shared[original]
}

func referenceTo(symbol *ir.Operation) *ir.Attribute {
	return symbol.Module().SymbolRefAttr(symbol.Attr("sym_name").Str())
}

// addressOf gives the pointer to a global variable, and notes that the current function uses it.
func (r *rewriter) addressOf(global *ir.Operation) *ir.Value {
	put(&r.usedGlobals, global, true)
	return with(r.compute("mlir.addressof", global.Attr("type").Type()), "variable", referenceTo(global))
}

// builtin gives the value of a built-in variable.
func (r *rewriter) builtin(name string) *ir.Value {
	t := r.builtins[name]
	if name == "WorkgroupSize" && !r.header.isOpenCL() {
		return r.constant(t, r.denseIntegers(t, r.of(r.function).workgroupSize))
	}
	if r.builtinVariables[name] == nil {
		global := r.declareGlobal(name, r.pointerType(t, "Input"))
		global.SetProperty("built_in", r.module.StringAttr(name))
		put(&r.builtinVariables, name, global)
	}
	return r.compute("Load", t, r.addressOf(r.builtinVariables[name]))
}
