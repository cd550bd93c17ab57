package format

import (
	"slices"
	"strings"

	"github.com/affinity/affinity/ir/internal/parser"
)

// definitionParse runs the format of an attribute or a type over one text.
type definitionParse struct {
	*definitionSyntax
	p *parser.Parser
	// texts holds the canonical text of each parameter and custom directive, or "" if it is absent.
	texts []string
	out   strings.Builder
}

// parse reads what follows the name, and gives its canonical text.
func (d *definitionSyntax) parse(p *parser.Parser) string {
	if d.problem != nil {
		p.Errorf(p.Offset(), "has a faulty spec: %v", d.problem)
	}
	r := definitionParse{definitionSyntax: d, p: p, texts: make([]string, d.slots)}
	r.read(d.elements)
	r.write(d.elements)
	return r.out.String()
}

// startsWith reports whether the elements may start at the current token.
func (d *definitionSyntax) startsWith(p *parser.Parser, elements []*element) bool {
	for _, e := range elements {
		switch e.kind {
		case literal:
			return p.At(e.text)
		case variable:
			return d.atParameter(p, d.Parameters[e.slot].Syntax)
		case paramList:
			return d.startsWith(p, e.children)
		case structOf:
			return slices.ContainsFunc(e.children, func(field *element) bool { return p.At(keyOf(field).ref.Name) })
		case custom:
			start := p.Offset()
			found := p.Try(func() { d.customs[e](p) }) && p.Offset() > start
			p.Reset(start)
			return found
		case optional:
			if d.startsWith(p, e.children) || d.startsWith(p, e.otherwise) {
				return true
			}
		default:
		}
	}
	return false
}

// keyOf gives the parameter that a field of a struct is named for.
func keyOf(field *element) *element {
	if field.kind == custom {
		return field.children[0]
	}
	return field
}

func (r *definitionParse) read(elements []*element) {
	for _, e := range elements {
		switch e.kind {
		case literal:
			r.expect(e.text)
		case variable:
			if !r.Parameters[e.slot].Optional || r.atParameter(r.p, r.Parameters[e.slot].Syntax) {
				r.readValue(e)
			}
		case custom:
			r.readValue(e)
		case paramList:
			r.readList(e.children)
		case structOf:
			r.readStruct(e.children)
		case optional:
			if r.startsWith(r.p, e.children) {
				r.read(e.children)
			} else {
				r.read(e.otherwise)
			}
		default:
		}
	}
}

// expect reads a literal. An `x` may be the start of a longer token, as in 4xf32.
func (r *definitionParse) expect(text string) {
	if text == "x" && strings.HasPrefix(r.p.Token(), "x") {
		r.p.Reset(r.p.Offset() + 1)
		return
	}
	r.p.Expect(text)
}

func (r *definitionParse) readValue(e *element) {
	if e.kind == custom {
		r.texts[e.slot] = r.customs[e](r.p)
		return
	}
	read := func() { r.texts[e.slot] = r.parameter(r.p, r.Parameters[e.slot].Syntax, e.qualified) }
	if r.Record == "" {
		read()
		return
	}
	r.p.Explaining("failed to parse "+r.Record+" parameter 'value' which is to be a `"+r.Class+"`", read)
}

func (r *definitionParse) readList(parameters []*element) {
	for i, e := range parameters {
		if i > 0 && !r.p.Accept(",") {
			if slices.ContainsFunc(parameters[i:], r.isRequired) {
				r.p.Expect(",")
			}
			return
		}
		r.read([]*element{e})
	}
}

func (r *definitionParse) isRequired(field *element) bool {
	return !r.Parameters[keyOf(field).slot].Optional
}

// readStruct reads `key = value` pairs in any order.
func (r *definitionParse) readStruct(fields []*element) {
	p := r.p
	missing := slices.Clone(fields)
	for more := p.Kind() == parser.Keyword; more; more = len(missing) > 0 && p.Accept(",") {
		offset := p.Offset()
		key := p.Keyword()
		i := slices.IndexFunc(missing, func(field *element) bool { return keyOf(field).ref.Name == key })
		if i < 0 {
			p.Errorf(offset, "duplicate or unknown struct parameter name: %s", key)
		}
		p.Expect("=")
		r.readValue(missing[i])
		missing = slices.Delete(missing, i, i+1)
	}
	if i := slices.IndexFunc(missing, r.isRequired); i >= 0 {
		p.Errorf(p.Offset(), "struct is missing required parameter: %s", keyOf(missing[i]).ref.Name)
	}
}

// isStated reports whether an element holds anything but defaults.
func (r *definitionParse) isStated(e *element) bool {
	switch e.kind {
	case variable:
		return r.texts[e.slot] != "" && r.texts[e.slot] != r.Parameters[e.slot].Default
	case custom:
		return r.texts[e.slot] != ""
	default:
		return slices.ContainsFunc(e.children, r.isStated)
	}
}

func (r *definitionParse) write(elements []*element) {
	for _, e := range elements {
		text := ""
		switch e.kind {
		case literal:
			text = e.text
		case space, newline:
			text = " "
		case variable, custom:
			text = r.texts[e.slot]
		case paramList, structOf:
			text = r.fields(e)
		case optional:
			if r.isStated(e.anchor) != e.inverted {
				r.write(e.children)
			} else {
				r.write(e.otherwise)
			}
		default:
		}
		if e.spaced && text != "" {
			r.out.WriteByte(' ')
		}
		r.out.WriteString(text)
	}
}

func (r *definitionParse) fields(e *element) string {
	var texts []string
	for _, field := range e.children {
		switch text := r.texts[field.slot]; {
		case e.kind == paramList && text != "":
			texts = append(texts, text)
		case r.isStated(field):
			texts = append(texts, keyOf(field).ref.Name+" = "+text)
		}
	}
	return strings.Join(texts, ", ")
}
