// Package spirv is the syntax of the spirv dialect where an assembly format cannot
// state it. Start at Table, which lists everything here. A printer requires all that
// its custom form implies, so that an op which would read back differently is printed
// in generic form.
//
// Types are taken apart as text, since the lowering makes them without a parser.
package spirv

import (
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/format"
	"github.com/affinity/affinity/ir/internal/hooks"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
	"github.com/affinity/affinity/ir/internal/syntax/upstream"
)

// Table gives the ops and types whose syntax is written in Go.
func Table() hooks.Table { return hooks.Table{Op: opSyntax, Body: bodySyntax} }

// Extension gives the custom directives.
func Extension() format.Extension {
	return format.Extension{Directive: func(name string, spec *dialect.Op) format.Directive {
		if name == "ImageOperands" && spec.Dialect.Name == "spirv" {
			return format.Directive{Parse: parseImageOperands, Print: printImageOperands}
		}
		return format.Directive{}
	}}
}

func opSyntax(name string, _ *dialect.Op) hooks.Op {
	switch name {
	case "spirv.module":
		return hooks.Op{Parse: parseModule, Print: printModule}
	case "spirv.func":
		return hooks.Op{Parse: parseFunction, Print: printFunction}
	case "spirv.EntryPoint":
		return hooks.Op{Parse: parseEntryPoint, Print: printEntryPoint}
	case "spirv.ExecutionMode":
		return hooks.Op{Parse: parseExecutionMode, Print: printExecutionMode}
	case "spirv.mlir.selection":
		return constructSyntax("selection_control")
	case "spirv.mlir.loop":
		return constructSyntax("loop_control")
	case "spirv.BranchConditional":
		return hooks.Op{Parse: parseBranch, Print: printBranch}
	case "spirv.Switch":
		return upstream.Switch("literals")
	case "spirv.GlobalVariable":
		return hooks.Op{Parse: parseGlobal, Print: printGlobal}
	case "spirv.Variable":
		return hooks.Op{Parse: parseVariable, Print: printVariable}
	case "spirv.Load":
		return hooks.Op{Parse: parseLoad, Print: printLoad}
	case "spirv.Store":
		return hooks.Op{Parse: parseStore, Print: printStore}
	case "spirv.Constant":
		return hooks.Op{Parse: parseConstant, Print: printConstant}
	case "spirv.CompositeExtract":
		return hooks.Op{Parse: parseExtract, Print: printExtract}
	case "spirv.CompositeInsert":
		return hooks.Op{Parse: parseInsert, Print: printInsert}
	case "spirv.GL.FClamp", "spirv.GL.SClamp", "spirv.GL.UClamp", "spirv.GL.Fma":
		return hooks.Op{Parse: parseTernary, Print: printTernary}
	case "spirv.CopyMemory":
		return hooks.Op{Parse: parseCopy, Print: printCopy}
	case "spirv.INTEL.SubgroupBlockWrite":
		return hooks.Op{Parse: parseBlockWrite, Print: printBlockWrite}
	case "spirv.SpecConstant":
		return hooks.Op{Parse: parseSpecConstant, Print: printSpecConstant}
	case "spirv.SpecConstantComposite", "spirv.EXT.SpecConstantCompositeReplicate":
		return hooks.Op{Parse: parseSpecComposite, Print: printSpecComposite}
	case "spirv.SpecConstantOperation":
		return hooks.Op{Parse: parseSpecOperation, Print: printSpecOperation}
	case "spirv.ARM.Graph":
		return hooks.Op{Parse: parseGraph, Print: printGraph}
	case "spirv.ARM.GraphEntryPoint":
		return hooks.Op{Parse: parseInterface, Print: printInterface}
	case "spirv.UMulExtended", "spirv.SMulExtended", "spirv.IAddCarry", "spirv.ISubBorrow":
		return hooks.Op{Parse: parseExtended, Print: printExtended}
	default:
		return hooks.Op{}
	}
}

// setCase sets an attribute that holds an enum, such as memory_model to #spirv.memory_model<GLSL450>.
func setCase(p *parser.Parser, s *parser.State, name, word string) {
	s.Set(name, caseAttr(p, enumName(name), word))
}

func enumName(attribute string) string { return strings.TrimPrefix(attribute, "source_") }

// caseAttr gives #spirv.name<word>, if the enum has that word.
func caseAttr(p *parser.Parser, name, word string) *ir.Attribute {
	enum := p.Dialects.Attr("spirv." + name).Enum
	value, known := enum.Value(word)
	if !known {
		p.Errorf(p.Offset(), "invalid %s attribute specification: %q", name, word)
	}
	text, _ := enum.Text(value)
	return p.DialectAttr("spirv."+name, "<"+text+">", nil)
}

// caseOf is the mirror of setCase.
func caseOf(p *printer.Printer, op *ir.Operation, name string) string {
	a := op.Attr(name)
	p.Require(a.Kind() == ir.DialectAttr && a.Name() == "spirv."+enumName(name))
	word := strings.Trim(a.Body(), "<>")
	_, known := p.Dialects.Attr(a.Name()).Enum.Value(word)
	p.Require(known)
	return word
}

// split cuts a text at the commas that are outside all brackets.
func split(text string) (parts []string) {
	depth, start := 0, 0
	for i, c := range text + "," {
		switch {
		case strings.ContainsRune("<([", c):
			depth++
		case strings.ContainsRune(">)]", c):
			depth--
		case c == ',' && depth == 0:
			parts = append(parts, strings.TrimSpace(text[start:i]))
			start = i + 1
		}
	}
	return parts
}

// parameters gives the texts between the angle brackets of a type, if it has the name.
func parameters(t *ir.Type, name string) []string {
	if t.Kind() != ir.DialectType || t.Name() != name || t.Body() == "" {
		return nil
	}
	return split(t.Body()[1 : len(t.Body())-1])
}
