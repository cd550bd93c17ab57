package ir

import "strconv"

// Param is one parameter of a type or an attribute, in one form for all kinds
// and dialects. Exactly one of Type, Attr and Text is set.
type Param struct {
	// Name is the key in `key = value`, the role in a builtin, or "".
	Name string
	Type *Type
	Attr *Attribute
	// Text is a keyword, a plain number, or whatever else was written.
	Text string
}

// String gives the parameter's value as text.
func (p Param) String() string {
	switch {
	case p.Type != nil:
		return p.Type.String()
	case p.Attr != nil:
		return p.Attr.String()
	default:
		return p.Text
	}
}

// Int gives the parameter's value if it is an integer.
func (p Param) Int() (int64, bool) {
	if p.Attr.Kind() == IntegerAttr {
		return p.Attr.Int(), true
	}
	value, err := strconv.ParseInt(p.Text, 10, 64)
	return value, err == nil
}

// Params gives the parameters in the order of the text. Those of builtin types
// are named width, dim, element, encoding, layout, memory_space, member, input
// and result.
func (t *Type) Params() []Param {
	switch t.kind {
	case DialectType:
		return t.params
	case IntegerType, FloatType:
		return sizeParams("width", int64(t.number))
	case TupleType:
		return appendTypeParams(nil, "member", t.members...)
	case FunctionType:
		return appendTypeParams(appendTypeParams(nil, "input", t.Inputs()...), "result", t.Results()...)
	default:
		params := appendTypeParams(sizeParams("dim", t.shape...), "element", t.element)
		params = appendAttrParams(params, "encoding", t.Encoding())
		params = appendAttrParams(params, "layout", t.Layout())
		return appendAttrParams(params, "memory_space", t.space)
	}
}

// Params gives the parameters in the order of the text: the members of an array
// or a dictionary, the names of a symbol reference, the results of an affine
// map, the value of a scalar. Dense, sparse and resource elements have none.
func (a *Attribute) Params() []Param {
	var params []Param
	switch a.kind {
	case DialectAttr:
		return a.params
	case IntegerAttr, FloatAttr:
		return []Param{{Name: "value", Text: string(a.AppendValue(nil))}}
	case StringAttr:
		return []Param{{Name: "value", Text: a.text}}
	case TypeAttr:
		return appendTypeParams(nil, "value", a.typ)
	case SymbolRefAttr:
		for _, name := range a.Symbols() {
			params = append(params, Param{Name: "symbol", Text: name})
		}
	case DictionaryAttr:
		for _, entry := range a.entries {
			params = appendAttrParams(params, entry.Name, entry.Value)
		}
	case AffineMapAttr:
		for _, result := range a.AffineMap().Results {
			params = append(params, Param{Name: "result", Text: result.String()})
		}
	case IntegerSetAttr:
		for _, constraint := range a.IntegerSet().Constraints {
			params = append(params, Param{Name: "constraint", Text: constraint.String()})
		}
	case StridedLayoutAttr:
		return append(sizeParams("stride", a.ints...), sizeParams("offset", a.number)...)
	default:
		return appendAttrParams(sizeParams("", a.ints...), "", a.elements...)
	}
	return params
}

// Param gives the value of the named parameter of a dialect attribute, if that
// is an attribute. Otherwise it gives nil.
func (a *Attribute) Param(name string) *Attribute {
	for _, param := range a.as(DialectAttr).params {
		if param.Name == name {
			return param.Attr
		}
	}
	return nil
}

func sizeParams(name string, sizes ...int64) []Param {
	var params []Param
	for _, size := range sizes {
		params = append(params, Param{Name: name, Text: string(appendSize(nil, size))})
	}
	return params
}

func appendTypeParams(params []Param, name string, types ...*Type) []Param {
	for _, t := range types {
		if t != nil {
			params = append(params, Param{Name: name, Type: t})
		}
	}
	return params
}

func appendAttrParams(params []Param, name string, attrs ...*Attribute) []Param {
	for _, a := range attrs {
		if a != nil {
			params = append(params, Param{Name: name, Attr: a})
		}
	}
	return params
}
