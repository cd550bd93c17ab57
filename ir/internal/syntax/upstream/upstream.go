// Package upstream is the syntax of MLIR's own dialects where an assembly format
// cannot state it: hand-written ops, custom directives and older spellings.
//
// Table and Extension lead to a file for each dialect. Each piece of syntax is a pair of
// functions, one that parses and one that prints; parse.go and print.go hold what they share.
//
// A parser here refuses only what mlir-opt's parser refuses, in its words; the rest
// is for the verifier. A printer requires all that its custom form implies, so that
// an op which would read back differently is printed in generic form.
package upstream

import (
	"slices"
	"strings"

	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/format"
	"github.com/affinity/affinity/ir/internal/hooks"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// Table gives the hooks for MLIR's own dialects. Formats is the table of assembly
// formats, some of whose ops are also read as other versions of MLIR write them.
func Table(formats hooks.Table) hooks.Table {
	op := func(name string, spec *dialect.Op) hooks.Op {
		other := otherForm(name)
		if other == nil {
			return opSyntax(name, spec)
		}
		current := formats.Op(name, spec)
		if current.Parse != nil {
			current.Parse = orElse(current.Parse, other)
		}
		return current
	}
	return hooks.Table{Op: op, Upgrade: upgrade, Body: bodySyntax, Varies: varies}
}

// varies picks the ops of the GPU vendors' dialects. Compilers write them, and their syntax changes with each release.
func varies(op string) bool {
	owner, _, _ := strings.Cut(op, ".")
	return owner == "amdgpu" || owner == "rocdl" || owner == "nvgpu" || owner == "nvvm"
}

func opSyntax(name string, spec *dialect.Op) hooks.Op {
	if spec == nil {
		return hooks.Op{Parse: olderSyntax(name)}
	}
	owner, short, _ := strings.Cut(name, ".")
	switch owner {
	case "affine":
		return affineSyntax(short)
	case "arith":
		return arithSyntax(short)
	case "bufferization":
		return bufferizationSyntax(short)
	case "cf":
		return cfSyntax(short)
	case "func":
		return funcSyntax(short)
	case "linalg":
		return linalgSyntax(short, spec)
	case "memref":
		return memrefSyntax(short)
	case "scf":
		return scfSyntax(short)
	case "vector":
		return vectorSyntax(short)
	case "async":
		return asyncSyntax(short)
	case "emitc":
		return emitcSyntax(short)
	case "gpu":
		return gpuSyntax(short)
	case "llvm":
		return llvmSyntax(short)
	case "rocdl":
		return rocdlSyntax(short)
	case "shape":
		return shapeSyntax(short)
	case "sparse_tensor":
		return sparseSyntax(short)
	case "tosa":
		return tosaSyntax(short)
	}
	return hooks.Op{}
}

func bodySyntax(name string, _ *dialect.Registry) parser.BodyFunc {
	switch name {
	case "#complex.number":
		return parseComplexNumber
	case "#sparse_tensor.encoding":
		return parseEncoding
	case "!emitc.array":
		return parseCArray
	case "!quant.uniform", "!quant.any":
		return parseQuantized
	}
	if short, isLLVM := strings.CutPrefix(name, "!llvm."); isLLVM {
		return llvmTypeBody(short)
	}
	return nil
}

func form(parse parser.OpFunc, write printer.OpFunc) hooks.Op {
	return hooks.Op{Parse: parse, Print: write}
}

// Extension gives the Go code behind the formats of MLIR's own dialects, and the directives that any spec may use.
func Extension() format.Extension {
	return format.Extension{Directive: directiveOf, ResultTypes: inferResult, ResultsFit: resultFits, Parameters: parametersOf}
}

func directiveOf(name string, spec *dialect.Op) format.Directive {
	if own := dialectDirective(spec.Dialect.Name, name); own.Parse != nil {
		return own
	}
	// A dialect may have a directive of its own under so plain a name.
	holdsEnum := func(g dialect.Group) bool { return enumOf(spec, g.Name).Enum != nil }
	if name == "Function" && spec.Attribute("function_type") == nil || name == "Keyword" && !slices.ContainsFunc(spec.Attributes, holdsEnum) {
		return format.Directive{}
	}
	return commonDirective(name)
}

func dialectDirective(owner, name string) format.Directive {
	switch owner {
	case "amdgpu":
		return amdgpuDirective(name)
	case "async":
		return asyncDirective(name)
	case "emitc":
		return emitcDirective(name)
	case "gpu":
		return gpuDirective(name)
	case "llvm":
		return llvmDirective(name)
	case "ml_program":
		return mlProgramDirective(name)
	case "nvvm":
		return nvvmDirective(name)
	case "sparse_tensor":
		return sparseDirective(name)
	case "tosa":
		return tosaDirective(name)
	}
	return format.Directive{}
}

func parametersOf(name string, definition *dialect.Definition) format.ParametersFunc {
	if name == "LevelRange" && strings.HasPrefix(definition.Name, "sparse_tensor.") {
		return func(p *parser.Parser) string { return levelsText(parseLevels(p)) }
	}
	return nil
}
