// Package triton holds the syntax of Triton's dialects that assembly formats cannot
// state: the pointer type, layouts, and the types that follow from a pointer's.
package triton

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/format"
	"github.com/affinity/affinity/ir/internal/hooks"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

const (
	pointerName        = "tt.ptr"
	globalAddressSpace = 1
)

// Table gives the ops and types whose syntax is written in Go.
func Table() hooks.Table {
	return hooks.Table{
		Op: func(name string, _ *dialect.Op) hooks.Op {
			if name != "tt.func" {
				return hooks.Op{}
			}
			return hooks.Op{Parse: (*parser.Parser).Function, Print: func(p *printer.Printer, op *ir.Operation) { p.Function(op) }}
		},
		Body: func(name string, _ *dialect.Registry) parser.BodyFunc {
			switch {
			case name == "!"+pointerName:
				return pointerBody
			case name == "!ttg.memdesc":
				return descriptorBody
			case strings.HasPrefix(name, "#ttg."):
				return layoutBody
			default:
				return nil
			}
		},
		Varies: func(op string) bool {
			return strings.HasPrefix(op, "tt.") && op != "tt.func" || strings.HasPrefix(op, "ttg.")
		},
	}
}

// Extension gives the custom directives.
func Extension() format.Extension {
	return format.Extension{Directive: func(name string, _ *dialect.Op) format.Directive {
		switch name {
		case "PointerAccessType":
			return format.Directive{Parse: parseAccessType, Print: printAccessType}
		case "PointerCopyType":
			return format.Directive{Parse: parseCopyType, Print: printCopyType}
		case "BlockPointerType":
			return format.Directive{Parse: parseBlockPointerType, Print: printBlockPointerType}
		default:
			return format.Directive{}
		}
	}}
}

// pointerBody reads `<f32>` or `<f32, 3>`. The global address space goes without saying.
func pointerBody(p *parser.Parser) string {
	p.Expect("<")
	text := p.Type().String()
	if p.Accept(",") {
		if space := p.Int(); space != globalAddressSpace {
			text += ", " + strconv.FormatInt(space, 10)
		}
	}
	p.Expect(">")
	return "<" + text + ">"
}

var (
	aroundPunctuation = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\s*([][<>{}(),=])\s*`) })
	asTritonPrints    = strings.NewReplacer(",", ", ", "=", " = ")
)

// layoutBody keeps a body as text, but in one spacing, so that equal layouts make equal types.
func layoutBody(p *parser.Parser) string {
	text := p.RawBody()
	if strings.Contains(text, `"`) || strings.Contains(text, "//") || strings.Contains(text, "->") {
		return text // a string, a comment or an affine map, whose spaces may matter
	}
	return asTritonPrints.Replace(aroundPunctuation().ReplaceAllString(text, "$1"))
}

// descriptorBody reads `<4x8xf16, layout, space[, mutable][, 2x4x8]>`. The
// last is the shape of the allocation, which goes without saying if it is the same.
func descriptorBody(p *parser.Parser) string {
	text := layoutBody(p)
	comma := strings.LastIndex(text, ", ")
	if comma < 0 {
		return text
	}
	allocated := strings.TrimSuffix(text[comma+len(", "):], ">")
	element, same := strings.CutPrefix(text, "<"+allocated+"x")
	if same && !unicode.IsDigit(rune(element[0])) {
		return text[:comma] + ">"
	}
	return text
}

// pointee gives what is loaded through a pointer or a tensor of pointers, or nil for another type.
func pointee(m *ir.Module, t *ir.Type) *ir.Type {
	pointer := t
	if t.IsShaped() {
		pointer = t.Element()
	}
	if pointer.Name() != pointerName || len(pointer.Params()) == 0 || pointer.Params()[0].Type == nil {
		return nil
	}
	return m.WithElement(t, pointer.Params()[0].Type)
}

// parseAccessType reads the type of the pointers of a load or a store. The arguments are the
// pointers, the data, and then twice each the mask and any value for what is masked off.
func parseAccessType(p *parser.Parser, _ *parser.State, args []*format.Arg) {
	offset := p.Offset()
	pointers := p.Type()
	data := pointee(p.Module, pointers)
	if data == nil {
		p.Errorf(offset, "expected a pointer or a tensor of pointers, but found '%s'", pointers)
	}
	args[0].Types = append(args[0].Types, pointers)
	args[1].Types = append(args[1].Types, data)
	args[2].Types = slices.Repeat([]*ir.Type{maskOf(p.Module, data)}, len(args[2].Operands))
	if len(args) > 4 {
		args[4].Types = slices.Repeat([]*ir.Type{data}, len(args[4].Operands))
	}
}

func maskOf(m *ir.Module, data *ir.Type) *ir.Type { return m.WithElement(data, m.IntegerType(1)) }

func printAccessType(p *printer.Printer, _ *ir.Operation, args []*format.Arg) {
	data := pointee(p.Module, args[0].Types[0])
	masks := args[2].Types
	p.Require(args[1].Types[0] == data && (len(masks) == 0 || masks[0] == maskOf(p.Module, data)))
	if len(args) > 4 && len(args[4].Types) > 0 {
		p.Require(len(masks) > 0 && args[4].Types[0] == data)
	}
	p.Type(args[0].Types[0])
}

// parseCopyType is parseAccessType for a copy, whose data is no value of the op.
func parseCopyType(p *parser.Parser, s *parser.State, args []*format.Arg) {
	parseAccessType(p, s, slices.Concat(args[:1], []*format.Arg{{}}, args[1:]))
}

func printCopyType(p *printer.Printer, op *ir.Operation, args []*format.Arg) {
	data := pointee(p.Module, args[0].Types[0])
	p.Require(data != nil)
	printAccessType(p, op, slices.Concat(args[:1], []*format.Arg{{Types: []*ir.Type{data}}}, args[1:]))
}

// baseOf gives the body of the pointer to an element of a block, or "" if t is no block pointer.
func baseOf(m *ir.Module, t *ir.Type) string {
	block := pointee(m, t)
	if t.IsShaped() || !block.IsShaped() {
		return ""
	}
	return "<" + block.Element().String() + ">"
}

// parseBlockPointerType reads the result's type, `<tensor<8xf32>>`, from which that of the base follows.
func parseBlockPointerType(p *parser.Parser, _ *parser.State, args []*format.Arg) {
	offset := p.Offset()
	t := p.StrippedType(pointerName)
	base := baseOf(p.Module, t)
	if base == "" {
		p.Errorf(offset, "expected a pointer to a tensor, but found '%s'", t)
	}
	args[0].Types = append(args[0].Types, p.DialectType(pointerName, base))
	args[1].Types = append(args[1].Types, t)
}

func printBlockPointerType(p *printer.Printer, _ *ir.Operation, args []*format.Arg) {
	base, t := args[0].Types[0], args[1].Types[0]
	p.Require(base.Name() == pointerName && base.Body() != "" && base.Body() == baseOf(p.Module, t))
	p.StrippedType(t)
}
