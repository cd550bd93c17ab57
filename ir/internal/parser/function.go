package parser

import (
	"slices"

	"github.com/affinity/affinity/ir"
)

// Signature is the arguments and results of a function, with their attributes.
type Signature struct {
	// Arguments either all have names, or none has.
	Arguments   []Argument
	Results     []*ir.Type
	ResultAttrs []ir.NamedAttrs
}

// FunctionArguments reads `(%a: type {attrs}, ...)`, or the same without names.
func (p *Parser) FunctionArguments() []Argument { return p.functionArguments(nil) }

// functionArguments takes a last `...` too, unless variadic is nil, and notes it there.
func (p *Parser) functionArguments(variadic *bool) []Argument {
	var few [8]Argument // an Argument is large, so the list should not grow by steps
	arguments := few[:0]
	p.List("(", ")", func() {
		if variadic != nil && *variadic {
			p.Errorf(p.start, "variadic arguments must be in the end of the argument list")
		}
		if variadic != nil && p.Accept("...") {
			*variadic = true
			return
		}
		named := p.kind == ValueName
		if len(arguments) > 0 && named != (arguments[0].Name != "") {
			if named {
				p.Errorf(p.start, "expected type instead of SSA identifier")
			}
			p.Errorf(p.start, "expected SSA identifier")
		}
		argument := Argument{Operand: Operand{Offset: p.start}}
		if named {
			argument = p.TypedArgument()
		} else {
			p.argumentType(&argument)
		}
		arguments = append(arguments, argument)
	})
	return append([]Argument(nil), arguments...)
}

// Signature reads `(%a: type {attrs}, ...) -> (type {attrs}, ...)`.
func (p *Parser) Signature() Signature { return p.signatureWith(p.FunctionArguments()) }

// VariadicSignature is Signature for a function whose arguments may end in `...`.
func (p *Parser) VariadicSignature() (signature Signature, variadic bool) {
	signature = p.signatureWith(p.functionArguments(&variadic))
	return signature, variadic
}

func (p *Parser) signatureWith(arguments []Argument) Signature {
	signature := Signature{Arguments: arguments}
	if !p.Accept("->") {
		return signature
	}
	listed := p.OptionalList("(", ")", func() {
		var result Argument
		p.argumentType(&result)
		signature.Results = append(signature.Results, result.Type)
		signature.ResultAttrs = append(signature.ResultAttrs, result.Attrs)
	})
	if !listed {
		signature.Results = []*ir.Type{p.Type()}
		signature.ResultAttrs = []ir.NamedAttrs{nil}
	}
	return signature
}

// SetArgumentAttrs sets an array of dictionaries, unless all are empty.
func (p *Parser) SetArgumentAttrs(s *State, name string, dictionaries []ir.NamedAttrs) {
	if !slices.ContainsFunc(dictionaries, func(d ir.NamedAttrs) bool { return len(d) > 0 }) {
		return
	}
	elements := make([]*ir.Attribute, len(dictionaries))
	for i, d := range dictionaries {
		elements[i] = p.Module.DictionaryAttr(d)
	}
	s.Set(name, p.Module.ArrayAttr(elements))
}

func (l *lexer) atVisibility() bool { return l.At("public") || l.At("private") || l.At("nested") }

// Function reads what follows the name of an op like func.func.
func (p *Parser) Function(s *State) {
	if p.atVisibility() {
		s.Set("sym_visibility", p.Module.StringAttr(p.take()))
	}
	p.FinishFunction(s, p.Symbol(), p.Signature())
}

// FinishFunction reads the attributes and the body that follow a signature.
func (p *Parser) FinishFunction(s *State, name string, signature Signature) {
	offset := p.start
	written := len(s.Attrs)
	p.AttrDictWithKeyword(s)
	for _, inferred := range []string{"sym_visibility", "sym_name", "function_type"} {
		if s.Attrs[written:].Get(inferred) != nil && (inferred != "sym_visibility" || !p.older) {
			p.Errorf(offset, "'%s' is an inferred attribute and should not be specified in the explicit attribute dictionary", inferred)
		}
	}
	inputs, inputAttrs := make([]*ir.Type, len(signature.Arguments)), make([]ir.NamedAttrs, len(signature.Arguments))
	for i, argument := range signature.Arguments {
		inputs[i] = argument.Type
		inputAttrs[i] = argument.Attrs
	}
	s.Set("sym_name", p.Module.StringAttr(name))
	s.Set("function_type", p.Module.TypeAttr(p.Module.FunctionType(inputs, signature.Results)))
	p.SetArgumentAttrs(s, "arg_attrs", inputAttrs)
	p.SetArgumentAttrs(s, "res_attrs", signature.ResultAttrs)
	if !p.At("{") {
		s.Regions = append(s.Regions, p.Module.NewRegion())
		return
	}
	offset = p.start
	body := p.Region(signature.Arguments)
	if body.Entry() == nil {
		p.Errorf(offset, "expected non-empty function body")
	}
	s.Regions = append(s.Regions, body)
}
