package format

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/parser"
)

// A dialect's attribute or type is held as its text. Its format therefore runs only
// in the parser: it reads the parameters, and writes them again as MLIR would print
// them, so that two spellings of one value are one attribute.

// maxDefinitionDepth stops a format that names itself before it has read anything.
const maxDefinitionDepth = 200

// definitions finds the syntax of attributes and types.
type definitions struct {
	registry   *dialect.Registry
	extensions []Extension
	depth      int  // how many definitions enclose these
	shallow    bool // canRead is at work
}

// definitionSyntax is the compiled format of an attribute or a type. Methods that say so accept nil,
// which stands for a definition with no format that can be run.
type definitionSyntax struct {
	*dialect.Definition
	elements []*element
	problem  error // a mistake in the format

	// slots counts the texts of a parse: one for each parameter, then one for each custom directive.
	slots   int
	customs map[*element]ParametersFunc
	inner   definitions
	nested  map[*dialect.ParameterSyntax]*definitionSyntax
}

// lookUp gives the declaration of #name or !name, or nil.
func (d definitions) lookUp(sigil byte, name string) *dialect.Definition {
	if sigil == '#' {
		return d.registry.Attr(name)
	}
	return d.registry.Type(name)
}

// needsGo reports whether an attribute or a type cannot be read without its name: its format
// cannot be run, and has no angle brackets that would show where the text ends.
func (d definitions) needsGo(sigil byte, name string) bool {
	definition := d.lookUp(sigil, name)
	if definition == nil || definition.Format == "" {
		return false
	}
	isBracketed := strings.HasPrefix(definition.Format, "`<`") && strings.HasSuffix(definition.Format, "`>`")
	return !isBracketed && d.find(sigil, name) == nil
}

// needsParameters reports whether a type's name alone does not say which type is meant.
func (d definitions) needsParameters(name string) bool {
	definition := d.registry.Type(name)
	return definition != nil && len(definition.Parameters) > 0
}

// find gives the syntax of #name or !name, or nil.
func (d definitions) find(sigil byte, name string) *definitionSyntax {
	definition := d.lookUp(sigil, name)
	if definition == nil || definition.Format == "" {
		return nil
	}
	syntax, err := d.compile(definition)
	switch {
	case errors.Is(err, ErrNeedsGo):
		return nil
	case err != nil:
		return &definitionSyntax{Definition: definition, problem: err}
	}
	return syntax
}

func (d definitions) compile(definition *dialect.Definition) (*definitionSyntax, error) {
	owner := subject{name: definition.Name, scope: definition}
	elements, err := owner.read(definition.Format)
	if err != nil {
		return nil, err
	}
	if d.depth > maxDefinitionDepth {
		return nil, owner.errorf("it is nested more than %d deep", maxDefinitionDepth)
	}
	d.depth++
	syntax := &definitionSyntax{Definition: definition, elements: elements, slots: len(definition.Parameters), inner: d}
	uses := make([]int, len(definition.Parameters))
	wrapped := map[*element]bool{} // the parameters that a custom directive reads
	walk(elements, func(e *element) {
		switch {
		case e.kind == variable && !e.readOnly:
			e.slot = e.ref.Group
			uses[e.slot]++
			if !wrapped[e] && !d.canRead(definition.Parameters[e.slot].Syntax, e.qualified) {
				err = fmt.Errorf("%w: parameter '%s'", ErrNeedsGo, e.ref.Name)
			}
		case e.kind == custom:
			err = cmp.Or(err, syntax.link(e))
			for _, child := range e.children {
				wrapped[child] = true
			}
		}
	})
	if i := slices.IndexFunc(uses, func(count int) bool { return count != 1 }); i >= 0 && definition.Format != "" {
		return nil, owner.errorf("parameter '%s' must appear once", definition.Parameters[i].Name)
	}
	new(spacing).place(elements)
	return syntax, err
}

// canRead reports whether a parameter can be read without Go. It looks one definition deep, since they may name one another.
func (d definitions) canRead(syntax *dialect.ParameterSyntax, qualified bool) bool {
	switch {
	case syntax.Item != nil:
		return d.canRead(syntax.Item, qualified)
	case syntax.Name != "" && !qualified && !d.shallow:
		d.shallow = true
		return !d.needsGo(syntax.Kind[0], syntax.Name)
	}
	return syntax.Kind != dialect.UncheckedParameter
}

// link finds the Go code of a custom directive.
func (d *definitionSyntax) link(e *element) error {
	e.slot = d.slots
	d.slots++
	for _, extension := range d.inner.extensions {
		if extension.Parameters == nil {
			continue
		}
		if parse := extension.Parameters(e.text, d.Definition); parse != nil {
			if d.customs == nil {
				d.customs = map[*element]ParametersFunc{}
			}
			d.customs[e] = parse
			return nil
		}
	}
	return fmt.Errorf("%w: custom<%s>", ErrNeedsGo, e.text)
}

// body gives the parser of what follows a name such as "#arith.fastmath", "!llvm.ptr" or "#gpu".
func (d definitions) body(name string) parser.BodyFunc {
	sigil := name[0]
	plain := name[1:]
	if !strings.Contains(plain, ".") {
		return d.longForm(sigil, plain)
	}
	syntax := d.find(sigil, plain)
	if syntax == nil || syntax.Bare {
		return nil
	}
	return syntax.parse
}

// longForm gives the parser of `<name …>` after the name of a dialect.
func (d definitions) longForm(sigil byte, owner string) parser.BodyFunc {
	if d.registry.Dialect(owner) == nil {
		return nil
	}
	known := map[string]*definitionSyntax{}
	return func(p *parser.Parser) string {
		start := p.Offset()
		short := ""
		p.Try(func() {
			p.Expect("<")
			short = p.Keyword()
		})
		syntax, asked := known[short]
		if !asked {
			syntax = d.find(sigil, owner+"."+short)
			known[short] = syntax
		}
		if syntax == nil {
			p.Reset(start)
			return p.RawBody()
		}
		text := syntax.parse(p)
		p.Expect(">")
		return "<" + short + text + ">"
	}
}

// isNext reports whether the attribute or type, without its name, may start here. D may be nil.
func (d *definitionSyntax) isNext(p *parser.Parser) bool {
	if d == nil {
		return p.At("<")
	}
	return d.problem != nil || d.startsWith(p, d.elements)
}

// strippedAttr reads an attribute that may be written without its name. D may be nil.
func (d *definitionSyntax) strippedAttr(p *parser.Parser, name string) *ir.Attribute {
	if d == nil || p.Kind() == parser.HashName {
		return p.StrippedAttr(name)
	}
	name, body := qualify(name, d.parse(p))
	return p.DialectAttr(name, body, nil)
}

// strippedType is strippedAttr for a type.
func (d *definitionSyntax) strippedType(p *parser.Parser, name string) *ir.Type {
	if d == nil || p.Kind() == parser.BangName || p.AtType() && !d.isNext(p) {
		return p.StrippedType(name)
	}
	return p.DialectType(qualify(name, d.parse(p)))
}

// canStrip reports whether a text would be read back without the name before it. D may be nil.
func (d *definitionSyntax) canStrip(text string) bool {
	if d == nil {
		return isBracketed(text)
	}
	return !d.Bare || !isBracketed(text)
}

func isBracketed(text string) bool {
	return strings.HasPrefix(text, "<") && strings.HasSuffix(text, ">")
}

// qualify gives the name and the body of an attribute or a type: dialect.name and <…>
// if the text allows that, as in MLIR, and otherwise dialect and <name …>.
func qualify(fullName, text string) (name, body string) {
	if text == "" || isBracketed(text) {
		return fullName, text
	}
	owner, short, _ := strings.Cut(fullName, ".")
	return owner, "<" + short + text + ">"
}

// strippedText undoes qualify.
func strippedText(fullName, name, body string) string {
	if name == fullName {
		return body
	}
	_, short, _ := strings.Cut(fullName, ".")
	return strings.TrimSuffix(strings.TrimPrefix(body, "<"+short), ">")
}
