package printer

import (
	"slices"

	"github.com/affinity/affinity/ir"
)

// Function prints what follows the name of an op like func.func.
func (p *Printer) Function(op *ir.Operation, elided ...string) {
	p.Require(op.Attr("sym_name").Kind() == ir.StringAttr)
	// A signature cannot show that a list of empty dictionaries is there.
	for _, name := range [...]string{"arg_attrs", "res_attrs"} {
		list := op.Attr(name)
		p.Require(list == nil || slices.ContainsFunc(list.Elements(), func(d *ir.Attribute) bool { return len(d.Entries()) > 0 }))
	}
	p.Text(" ")
	if visibility := op.Attr("sym_visibility"); visibility != nil {
		p.Require(slices.Contains([]string{"public", "private", "nested"}, visibility.Str()))
		p.Text(visibility.Str() + " ")
	}
	p.Symbol(op.Attr("sym_name").Str())
	body := op.Regions()[0]
	p.Signature(op.Attr("function_type").Type(), body, op.Attr("arg_attrs"), op.Attr("res_attrs"))
	p.AttrDictWithKeyword(op, append([]string{"sym_name", "sym_visibility", "function_type", "arg_attrs", "res_attrs"}, elided...)...)
	if body.Entry() != nil {
		p.Require(body.Entry().First() != nil || len(body.Blocks()) == 1)
		p.Text(" ")
		p.Region(body, HideArguments|ShowEmptyBlock)
	}
}

// Signature prints `(%a: type {attrs}, ...) -> (type {attrs}, ...)`. The
// arguments have names if the body, which may be nil, has a block.
func (p *Printer) Signature(function *ir.Type, body *ir.Region, argumentAttrs, resultAttrs *ir.Attribute) {
	p.Require(function.Kind() == ir.FunctionType)
	inputs := function.Inputs()
	results := function.Results()
	named := body != nil && body.Entry() != nil
	p.Require(!named || slices.Equal(inputs, ir.TypesOf(body.Entry().Arguments())))
	dictionaries := p.Dictionaries(argumentAttrs, len(inputs))
	p.Text("(")
	p.Commas(len(inputs), func(i int) {
		if named {
			p.Argument(body.Entry().Arguments()[i], dictionaries[i])
		} else {
			p.Type(inputs[i])
			p.dict(dictionaries[i])
		}
	})
	p.Text(")")
	dictionaries = p.Dictionaries(resultAttrs, len(results))
	if !slices.ContainsFunc(dictionaries, func(d ir.NamedAttrs) bool { return len(d) > 0 }) {
		p.OptionalArrowTypes(results)
		return
	}
	p.Text(" -> (")
	p.Commas(len(results), func(i int) {
		p.Type(results[i])
		p.dict(dictionaries[i])
	})
	p.Text(")")
}

// Dictionaries unpacks the attributes of a function's arguments or results, which may be nil.
func (p *Printer) Dictionaries(array *ir.Attribute, count int) []ir.NamedAttrs {
	p.Require(array == nil || array.Kind() == ir.ArrayAttr && len(array.Elements()) == count)
	dictionaries := make([]ir.NamedAttrs, count)
	for i, element := range array.Elements() {
		p.Require(element.Kind() == ir.DictionaryAttr)
		dictionaries[i] = element.Entries()
	}
	return dictionaries
}
