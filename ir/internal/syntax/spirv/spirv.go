// Package spirv is the syntax of the spirv ops that have a spec, where an assembly
// format cannot state it. A printer requires all that its custom form implies.
package spirv

import (
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/hooks"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
	"github.com/affinity/affinity/ir/internal/syntax/upstream"
)

// Table gives the hooks for the spirv dialect, whose spec has only some of its ops.
func Table() hooks.Table {
	return hooks.Table{Op: opSyntax, Partial: func(name string) bool { return name == "spirv" }}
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
	case "spirv.UMulExtended", "spirv.SMulExtended":
		return hooks.Op{Parse: parseExtended, Print: printExtended}
	default:
		return hooks.Op{}
	}
}

// setCase sets an enum, such as memory_model to #spirv.memory_model<GLSL450>.
func setCase(p *parser.Parser, s *parser.State, name, word string) {
	s.Set(name, p.DialectAttr("spirv."+name, "<"+word+">", nil))
}

// caseOf is the mirror of setCase.
func caseOf(p *printer.Printer, op *ir.Operation, name string) string {
	a := op.Attr(name)
	p.Require(a.Kind() == ir.DialectAttr && a.Name() == "spirv."+name && len(a.Params()) == 1)
	return strings.Trim(a.Body(), "<>")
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
			parts, start = append(parts, strings.TrimSpace(text[start:i])), i+1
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
