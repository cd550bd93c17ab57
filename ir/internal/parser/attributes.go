package parser

import (
	"math"

	"github.com/affinity/affinity/ir"
)

// AtAttribute reports whether an attribute may start here.
func (p *Parser) AtAttribute() bool {
	switch p.kind {
	case SymbolName, HashName, Integer, Float, String:
		return true
	}
	switch p.Token() {
	case "[", "{", "-", "true", "false", "unit", "affine_map", "affine_set", "array", "dense", "dense_resource",
		"sparse", "strided", "distinct", "loc":
		return true
	default:
		return p.AtType()
	}
}

// Attribute reads any attribute.
func (p *Parser) Attribute() *ir.Attribute { return p.AttributeOfType(nil) }

// AttributeOf gives the attribute that a text spells.
func (p *Parser) AttributeOf(text string) *ir.Attribute {
	a := p.attrTexts[text]
	if a == nil {
		p.within(text, func() { a = p.Attribute() })
		p.attrTexts[text] = a
	}
	return a
}

// AttributeOfType reads an attribute. Unless t is nil, a number, a string or
// elements have that type and no `: type` of their own.
func (p *Parser) AttributeOfType(t *ir.Type) *ir.Attribute {
	p.nest()
	offset := p.start
	var a *ir.Attribute
	switch p.kind {
	case HashName:
		a = p.extendedAttr(t)
	case Integer, Float:
		a = p.numberAttr(t)
	case String:
		value := p.Str()
		a = p.Module.TypedStringAttr(value, p.typeSuffix(t))
	case SymbolName:
		a = p.symbolRef()
	default:
		a = p.keywordAttr(t)
	}
	p.checkExpansion(offset, a.TextSize())
	p.depth--
	return a
}

// typeSuffix gives t, or if that is nil the type after a colon, if any.
func (p *Parser) typeSuffix(t *ir.Type) *ir.Type {
	if t == nil && p.Accept(":") {
		return p.Type()
	}
	return t
}

func (p *Parser) keywordAttr(t *ir.Type) *ir.Attribute {
	m := p.Module
	switch p.Token() {
	case "-":
		return p.numberAttr(t)
	case "[":
		return p.cachedAttr(p.likelyClose(p.start, ']'), (*Parser).arrayAttr)
	case "{":
		return p.cachedAttr(p.likelyClose(p.start, '}'), (*Parser).dictionaryAttr)
	case "true", "false":
		return m.BoolAttr(p.take() == "true")
	case "unit":
		p.Next()
		return m.UnitAttr()
	case "affine_map", "affine_set":
		return p.cachedAttr(p.likelyEnd(), (*Parser).affineAttr)
	case "array":
		return p.cachedAttr(p.likelyEnd(), (*Parser).denseArray)
	case "dense":
		return p.denseElements(t)
	case "dense_resource":
		return p.denseResource(t)
	case "sparse":
		return p.sparseElements(t)
	case "strided":
		return p.stridedLayout()
	case "distinct":
		return p.distinct(t)
	case "loc":
		return p.inlineLocation()
	}
	if !p.AtType() {
		p.wrongToken("expected attribute value")
	}
	return m.TypeAttr(p.Type())
}

func (p *Parser) arrayAttr() *ir.Attribute {
	p.Next()
	var elements []*ir.Attribute
	p.listUntil("]", func() { elements = append(elements, p.Attribute()) })
	return p.Module.ArrayAttr(elements)
}

func (p *Parser) dictionaryAttr() *ir.Attribute {
	return p.Module.DictionaryAttr(p.appendDictionary(make(ir.NamedAttrs, 0, 4)))
}

func (p *Parser) symbolRef() *ir.Attribute {
	root := p.Symbol()
	nested := make([]string, 0, 4)
	for p.At(":") {
		colon := p.lexer
		if p.Next(); !p.Accept(":") {
			p.lexer = colon
			break
		}
		if p.kind != SymbolName {
			p.Failf(p.start, "expected nested symbol reference identifier")
		}
		nested = append(nested, p.Symbol())
	}
	return p.Module.SymbolRefAttr(root, nested...)
}

// Dictionary reads `{name = attribute, ...}`.
func (p *Parser) Dictionary() ir.NamedAttrs { return p.appendDictionary(nil) }

// AttrDict adds a dictionary to the op's attributes, if one is next.
func (p *Parser) AttrDict(s *State) {
	if p.At("{") {
		s.Attrs = p.appendDictionary(s.Attrs)
	}
}

// AttrDictWithKeyword is AttrDict for `attributes {...}`.
func (p *Parser) AttrDictWithKeyword(s *State) {
	if p.Accept("attributes") {
		s.Attrs = p.appendDictionary(s.Attrs)
	}
}

func (p *Parser) appendDictionary(entries ir.NamedAttrs) ir.NamedAttrs {
	const searchable = 16 // entries; past that a set finds duplicates
	base := len(entries)
	var later map[string]bool
	p.list("{", "}", " in attribute dictionary", func() {
		name := p.Token()
		if p.kind == String {
			name = unquote(name)
		} else if p.kind != Keyword {
			p.wrongToken("expected attribute name")
		}
		if name == "" {
			p.Failf(p.start, "expected valid attribute name")
		}
		if entries[base:min(len(entries), base+searchable)].Get(name) != nil || later[name] {
			p.Failf(p.start, "duplicate key '%s' in dictionary attribute", name)
		}
		if len(entries) >= base+searchable {
			if later == nil {
				later = map[string]bool{}
			}
			later[name] = true
		}
		p.Next()
		if p.Accept("=") {
			entries = append(entries, ir.NamedAttr{Name: name, Value: p.Attribute()})
		} else {
			entries = append(entries, ir.NamedAttr{Name: name, Value: p.Module.UnitAttr()})
		}
	})
	return entries
}

func (p *Parser) stridedLayout() *ir.Attribute {
	p.Next()
	p.expect("<", " after 'strided'")
	var strides []int64
	p.List("[", "]", func() { strides = append(strides, p.stride()) })
	var offset int64
	if !p.Accept(">") {
		p.Expect(",")
		p.expect("offset", " after comma")
		p.expect(":", " after 'offset'")
		offset = p.stride()
		p.Expect(">")
	}
	return p.Module.StridedLayoutAttr(strides, offset)
}

func (p *Parser) stride() int64 {
	if p.Accept("?") {
		return ir.Dynamic
	}
	offset := p.start
	negative := p.Accept("-")
	magnitude, ok := parseUint(p.Token())
	if p.kind != Integer || !ok || magnitude > math.MaxInt64 {
		p.Failf(offset, "expected a 64-bit signed integer or '?'")
	}
	p.Next()
	if negative {
		return -int64(magnitude)
	}
	return int64(magnitude)
}

func (p *Parser) distinct(t *ir.Type) *ir.Attribute {
	offset := p.start
	p.Next()
	p.expect("[", " after 'distinct'")
	if p.kind != Integer {
		p.wrongToken("expected distinct ID")
	}
	id, ok := parseUint(p.take())
	if !ok {
		p.Failf(p.start, "expected an unsigned 64-bit integer")
	}
	p.expect("]", " to close distinct ID")
	p.expect("<", " after distinct ID")
	value := p.Module.UnitAttr()
	if !p.Accept(">") {
		value = p.AttributeOfType(t)
		p.expect(">", " to close distinct attribute")
	}
	// The id stays as written, since it may also stand in the text of an attribute that is kept whole.
	if known := p.distincts[id]; known != nil && known != value {
		p.Failf(offset, "referenced attribute does not match previous definition: %s", known)
	}
	p.distincts[id] = value
	p.dependencies++
	return p.Module.DistinctAttr(int64(id), value)
}
