package hlo

import (
	"slices"
	"strconv"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/parser"
)

// attrOf gives the parser of an attribute whose text leaves parameters out, or has
// them in a notation of its own. Its parameters are all stated, as attributes.
func attrOf(name string) parser.AttrFunc {
	owner, mnemonic, _ := strings.Cut(name, ".")
	if !isHLO(owner) {
		return nil
	}
	switch mnemonic {
	case "conv":
		return func(p *parser.Parser) *ir.Attribute { return parseConvolutionAttr(p, name) }
	case "bounds", "type_extensions":
		return func(p *parser.Parser) *ir.Attribute { return parseBounds(p, owner) }
	}
	fields := structs[mnemonic]
	if fields == nil {
		return nil
	}
	return func(p *parser.Parser) *ir.Attribute { return fields.build(p.Module, name, fields.parse(p)) }
}

// fieldKind says how a field is written, and what it is when it is left out.
type fieldKind uint8

const (
	listField   fieldKind = iota // `[0, 1]`; empty
	numberField                  // `3`; zero
	floatField                   // `1.0e-05`; zero
	attrField                    // any attribute or type; it must be there
)

// field is one `name = value` of an attribute.
type field struct {
	name   string
	kind   fieldKind
	always bool // printed even if it is empty or zero
}

// structure is the fields of an attribute, in the order of printing.
type structure []field

var dotFields = structure{
	{name: "lhs_batching_dimensions"}, {name: "rhs_batching_dimensions"},
	{name: "lhs_contracting_dimensions"}, {name: "rhs_contracting_dimensions"},
}

var structs = map[string]structure{
	"dot":        dotFields,
	"ragged_dot": slices.Concat(dotFields, structure{{name: "lhs_ragged_dimensions"}, {name: "rhs_group_dimensions"}}),
	"gather": {
		{name: "offset_dims"}, {name: "collapsed_slice_dims"}, {name: "operand_batching_dims"},
		{name: "start_indices_batching_dims"}, {name: "start_index_map"}, {name: "index_vector_dim", kind: numberField},
	},
	"scatter": {
		{name: "update_window_dims"}, {name: "inserted_window_dims"}, {name: "input_batching_dims"},
		{name: "scatter_indices_batching_dims"}, {name: "scatter_dims_to_operand_dims"}, {name: "index_vector_dim", kind: numberField},
	},
	"channel_handle":       {{"handle", numberField, true}, {"type", numberField, true}},
	"output_operand_alias": {{"output_tuple_indices", listField, true}, {"operand_index", numberField, true}, {"operand_tuple_indices", listField, true}},
	"result_accuracy":      {{name: "atol", kind: floatField}, {name: "rtol", kind: floatField}, {name: "ulps", kind: numberField}, {name: "mode", kind: attrField}},
	"dot_algorithm": {
		{name: "lhs_precision_type", kind: attrField}, {name: "rhs_precision_type", kind: attrField}, {name: "accumulation_type", kind: attrField},
		{"lhs_component_count", numberField, true}, {"rhs_component_count", numberField, true}, {"num_primitive_operations", numberField, true},
		{name: "allow_imprecise_accumulation", kind: attrField},
	},
}

// parse reads `<name = value, ...>` in any order, and gives a value or nil for each field.
func (fields structure) parse(p *parser.Parser) []*ir.Attribute {
	p.Expect("<")
	return fields.parseRest(p)
}

// parseRest is parse from just after the `<`.
func (fields structure) parseRest(p *parser.Parser) []*ir.Attribute {
	values := make([]*ir.Attribute, len(fields))
	for more := true; more && !p.At(">"); more = p.Accept(",") {
		i := slices.IndexFunc(fields, func(f field) bool { return p.At(f.name) })
		if i < 0 {
			p.Failf(p.Offset(), "expected one of: %s", fields.names())
		}
		p.Next()
		if values[i] != nil {
			p.Failf(p.Offset(), "duplicated `%s` entry", fields[i].name)
		}
		p.Expect("=")
		values[i] = fields[i].parse(p)
	}
	for i, f := range fields {
		if f.kind == attrField && values[i] == nil {
			p.Failf(p.Offset(), "expected an entry for `%s`", f.name)
		}
	}
	p.Expect(">")
	return values
}

func (fields structure) names() string {
	names := make([]string, len(fields))
	for i, f := range fields {
		names[i] = "`" + f.name + "`"
	}
	return strings.Join(names, ", ")
}

func (f field) parse(p *parser.Parser) *ir.Attribute {
	switch m := p.Module; f.kind {
	case listField:
		return dimensionList(p)
	case numberField:
		return m.IntegerAttr(m.IntegerType(64), p.Int())
	case floatField:
		return p.AttributeOfType(m.FloatType("f64"))
	default:
		return p.Attribute()
	}
}

func (f field) zero(m *ir.Module) *ir.Attribute {
	switch f.kind {
	case listField:
		return i64Array(m, nil)
	case floatField:
		return m.FloatAttr(m.FloatType("f64"), 0)
	default:
		return m.IntegerAttr(m.IntegerType(64), 0)
	}
}

// describe gives the text between the angle brackets, and a parameter for every field.
func (fields structure) describe(m *ir.Module, values []*ir.Attribute) (text string, params []ir.Param) {
	var items []string
	for i, f := range fields {
		value := values[i]
		zero := f.zero(m)
		if value == nil {
			value = zero
		}
		params = append(params, ir.Param{Name: f.name, Attr: value})
		switch {
		case value == zero && !f.always && f.kind != attrField:
		case f.kind == listField:
			items = append(items, f.name+" = "+listText(value.Ints()))
		default:
			items = append(items, f.name+" = "+string(value.AppendShort(nil)))
		}
	}
	return strings.Join(items, ", "), params
}

func (fields structure) build(m *ir.Module, name string, values []*ir.Attribute) *ir.Attribute {
	text, params := fields.describe(m, values)
	return m.DialectAttr(name, "<"+text+">", nil, params...)
}

func dimensionList(p *parser.Parser) *ir.Attribute { return i64Array(p.Module, p.IntList()) }

func listText(values []int64) string { return "[" + joinSizes(values) + "]" }

func joinSizes(values []int64) string {
	items := make([]string, len(values))
	for i, value := range values {
		items[i] = strconv.FormatInt(value, 10)
		if value == ir.Dynamic {
			items[i] = "?"
		}
	}
	return strings.Join(items, ", ")
}

// parseBounds reads the upper bounds of a tensor's dynamic sizes: `<?, 4>`, or the older `<bounds = [?, 4]>`.
func parseBounds(p *parser.Parser, owner string) *ir.Attribute {
	var bounds []int64
	bound := func() {
		if p.Accept("?") {
			bounds = append(bounds, ir.Dynamic)
		} else {
			bounds = append(bounds, p.Int())
		}
	}
	p.Expect("<")
	if p.Accept("bounds") {
		p.Expect("=")
		p.List("[", "]", bound)
	} else if !p.At(">") {
		p.Commas(bound)
	}
	p.Expect(">")
	name, body := owner+".bounds", "<"+joinSizes(bounds)+">"
	if owner == "mhlo" {
		name = "mhlo.type_extensions"
		body = "<bounds = " + listText(bounds) + ">"
	}
	return p.Module.DialectAttr(name, body, nil, ir.Param{Name: "bounds", Attr: i64Array(p.Module, bounds)})
}
