package hlo

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// A convolution's dimension numbers are three layouts, `[b, 0, f]x[0, i, o]->[b, 0, f]`:
// of the input, the kernel and the output. Each has two lettered dimensions and
// numbered spatial ones, and makes three of these fields.
var convolutionFields = structure{
	{"input_batch_dimension", numberField, true}, {"input_feature_dimension", numberField, true}, {name: "input_spatial_dimensions"},
	{"kernel_input_feature_dimension", numberField, true}, {"kernel_output_feature_dimension", numberField, true}, {name: "kernel_spatial_dimensions"},
	{"output_batch_dimension", numberField, true}, {"output_feature_dimension", numberField, true}, {name: "output_spatial_dimensions"},
}

var layouts = []struct {
	before  string
	letters []string
}{{"", []string{"b", "f"}}, {"x", []string{"i", "o"}}, {"->", []string{"b", "f"}}}

// layoutLabels gives a layout's labels in the order of its fields.
func layoutLabels(letters []string, rank int) []string {
	labels := slices.Clone(letters)
	for spatial := range rank - len(letters) {
		labels = append(labels, strconv.Itoa(spatial))
	}
	return labels
}

func parseLayouts(p *parser.Parser) []*ir.Attribute {
	m := p.Module
	var values []*ir.Attribute
	for _, layout := range layouts {
		if layout.before != "" {
			p.Expect(layout.before)
		}
		offset := p.Offset()
		positions := map[string]int64{}
		p.List("[", "]", func() {
			if _, repeated := positions[p.Token()]; repeated {
				p.Failf(p.Offset(), "dimension %s is listed twice", p.Token())
			}
			positions[p.Token()] = int64(len(positions))
			p.Next()
		})
		var dimensions []int64
		for _, label := range layoutLabels(layout.letters, len(positions)) {
			position, listed := positions[label]
			if !listed {
				p.Failf(offset, "expected dimension %s in this layout", label)
			}
			dimensions = append(dimensions, position)
		}
		i64 := m.IntegerType(64)
		values = append(values, m.IntegerAttr(i64, dimensions[0]), m.IntegerAttr(i64, dimensions[1]), i64Array(m, dimensions[2:]))
	}
	return values
}

// layoutsText gives false unless each layout is a permutation.
func layoutsText(params []ir.Param) (string, bool) {
	var text strings.Builder
	for i, layout := range layouts {
		fields := params[3*i:]
		dimensions := append([]int64{fields[0].Attr.Int(), fields[1].Attr.Int()}, fields[2].Attr.Ints()...)
		written := make([]string, len(dimensions))
		for j, label := range layoutLabels(layout.letters, len(dimensions)) {
			position := dimensions[j]
			if position < 0 || position >= int64(len(written)) || written[position] != "" {
				return "", false
			}
			written[position] = label
		}
		text.WriteString(layout.before + "[" + strings.Join(written, ", ") + "]")
	}
	return text.String(), true
}

const rawPrefix = "raw "

func convolutionAttr(m *ir.Module, name string, values []*ir.Attribute) *ir.Attribute {
	raw, params := convolutionFields.describe(m, values)
	text, ok := layoutsText(params)
	if !ok {
		text = rawPrefix + raw
	}
	return m.DialectAttr(name, "<"+text+">", nil, params...)
}

// parseConvolutionAttr reads the layouts in angle brackets, or `<raw name = value, ...>`.
func parseConvolutionAttr(p *parser.Parser, name string) *ir.Attribute {
	p.Expect("<")
	if p.Accept("raw") {
		return convolutionAttr(p.Module, name, convolutionFields.parseRest(p))
	}
	values := parseLayouts(p)
	p.Expect(">")
	return convolutionAttr(p.Module, name, values)
}

func parseConvolutionLayouts(p *parser.Parser, s *parser.State, args arguments) {
	args[0].Attr = convolutionAttr(p.Module, dialectOf(s.Name)+".conv", parseLayouts(p))
}

func printConvolutionLayouts(p *printer.Printer, op *ir.Operation, args arguments) {
	p.Require(args[0].Attr.Name() == dialectOf(op.Name())+".conv")
	body := args[0].Attr.Body()
	p.Require(!strings.HasPrefix(body[1:], rawPrefix))
	p.Text(body[1 : len(body)-1])
}

// windowKeys names the arguments of custom<WindowAttributes>.
var windowKeys = []string{"stride", "pad", "lhs_dilate", "rhs_dilate", "reverse"}

// parseWindow reads `stride = [2], pad = [[0, 1]], reverse = [false]` and the like, in any order.
func parseWindow(p *parser.Parser, s *parser.State, args arguments) {
	for more := true; more && p.Kind() == parser.Keyword; more = p.Accept(",") {
		i := slices.Index(windowKeys, p.Token())
		if i < 0 || args[i].Attr != nil {
			p.Errorf(p.Offset(), "Unexpected keyword %s", p.Token())
		}
		key := p.Keyword()
		p.Expect("=")
		var values []int64
		p.List("[", "]", func() { values = append(values, parseWindowItem(p, key)...) })
		args[i].Attr = windowAttr(p, dialectOf(s.Name), key, values)
	}
}

func parseWindowItem(p *parser.Parser, key string) []int64 {
	offset := p.Offset()
	switch {
	case key == "pad":
		pair := p.IntList()
		if len(pair) != 2 {
			p.Errorf(offset, "Expected array with 2 elements, got %d elements instead", len(pair))
		}
		return pair
	case p.At("true") || p.At("false"):
		return []int64{p.Attribute().Int()}
	default:
		return []int64{p.Int()}
	}
}

func windowAttr(p *parser.Parser, owner, key string, values []int64) *ir.Attribute {
	switch key {
	case "pad":
		var rows []string
		for pair := range slices.Chunk(values, 2) {
			rows = append(rows, listText(pair))
		}
		return denseElements(p, rows, "2xi64")
	case "reverse":
		words := make([]string, len(values))
		for i, value := range values {
			words[i] = strconv.FormatBool(value != 0)
			values[i] = min(max(value, -value), 1)
		}
		if owner == "mhlo" {
			return denseElements(p, words, "i1")
		}
		return p.Module.DenseArrayAttr(p.Module.IntegerType(1), values)
	default:
		return listAttr(p, owner, values)
	}
}

// listAttr makes a list of integers as a dialect holds it: mhlo as dense elements, the others as a dense array.
func listAttr(p *parser.Parser, owner string, values []int64) *ir.Attribute {
	if owner != "mhlo" {
		return i64Array(p.Module, values)
	}
	items := make([]string, len(values))
	for i, value := range values {
		items[i] = strconv.FormatInt(value, 10)
	}
	return denseElements(p, items, "i64")
}

// denseElements makes `dense<[rows]> : tensor<Nxrest>`. It goes through the parser, which knows the canonical spelling.
func denseElements(p *parser.Parser, rows []string, rest string) *ir.Attribute {
	literal := ""
	if len(rows) > 0 {
		literal = "[" + strings.Join(rows, ", ") + "]"
	}
	return p.AttributeOf(fmt.Sprintf("dense<%s> : tensor<%dx%s>", literal, len(rows), rest))
}

// listOf gives the members of a list of integers of a width, if listAttr would have made it.
func listOf(p *printer.Printer, op *ir.Operation, a *ir.Attribute, width int) []int64 {
	if dialectOf(op.Name()) != "mhlo" {
		p.Require(a.Kind() == ir.DenseArrayAttr && a.Type().IsInteger(width))
		return a.Ints()
	}
	values, ok := denseInts(a)
	p.Require(ok && len(a.Type().Shape()) == 1 && a.Type().Element().IsInteger(width))
	return values
}

func printWindow(p *printer.Printer, op *ir.Operation, args arguments) {
	separator := ""
	for i, key := range windowKeys {
		a := args[i].Attr
		if a == nil {
			continue
		}
		p.Text(separator + key + " = [")
		switch key {
		case "pad":
			printPadding(p, a)
		case "reverse":
			flags := listOf(p, op, a, 1)
			p.Commas(len(flags), func(i int) { p.Text(strconv.FormatBool(flags[i] != 0)) })
		default:
			p.Ints(listOf(p, op, a, 64))
		}
		p.Text("]")
		separator = ", "
	}
}

func printPadding(p *printer.Printer, padding *ir.Attribute) {
	values, ok := denseInts(padding)
	p.Require(ok && slices.Equal(padding.Type().Shape(), []int64{int64(len(values) / 2), 2}) && padding.Type().Element().IsInteger(64))
	p.Commas(len(values)/2, func(i int) { p.Text(listText(values[2*i : 2*i+2])) })
}
