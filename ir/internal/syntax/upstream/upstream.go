// Package upstream is the syntax of MLIR's own dialects where an assembly format
// cannot state it: hand-written ops, custom directives and older spellings.
//
// A parser here refuses only what mlir-opt's parser refuses, in its words; the rest
// is for the verifier. A printer requires all that its custom form implies, so that
// an op which would read back differently is printed in generic form.
package upstream

import (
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
	return hooks.Table{Op: op, Upgrade: upgrade, Body: bodySyntax}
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
	}
	return hooks.Op{}
}

func bodySyntax(name string, _ *dialect.Registry) parser.BodyFunc {
	if name == "#complex.number" {
		return parseComplexNumber
	}
	return nil
}

func form(parse parser.OpFunc, write printer.OpFunc) hooks.Op {
	return hooks.Op{Parse: parse, Print: write}
}

// Extension gives the custom directives of MLIR's own formats, which any spec may use.
func Extension() format.Extension {
	return format.Extension{Directive: func(name string, _ *dialect.Op) format.Directive {
		if name == "DynamicIndexList" {
			return indexListDirective()
		}
		return format.Directive{}
	}}
}
