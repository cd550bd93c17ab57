package dialect

import (
	"slices"
	"strings"

	"github.com/affinity/affinity/diag"
)

// Definition is an attribute or a type that a dialect declares.
type Definition struct {
	Name       string // with its dialect, as in "arith.fastmath"
	Parameters []Parameter
	// Format is the assembly format of what follows the name. Without one, the
	// text between the angle brackets is kept as written.
	Format string

	// Enum is set for an attribute whose one parameter is an enum.
	Enum *Enum
	// Bare marks an enum attribute that has no angle brackets of its own, and
	// so is spelled #dialect<name case>.
	Bare bool
	// Record and Class are what mlir-opt's diagnostics call an enum attribute
	// and its enum, or "".
	Record, Class string

	formatAt place
}

// Parameter is one parameter of an attribute or a type.
type Parameter struct {
	Name     string
	Syntax   *ParameterSyntax
	Optional bool
	// Default is the text of the value that an optional parameter has when it is left out, or "".
	Default string
}

// ParameterSyntax says how a parameter is written.
type ParameterSyntax struct {
	Kind ParameterKind
	Name string           // of a dialect's attribute or type
	Enum *Enum            // of an enum
	Item *ParameterSyntax // of a list or an array
}

// ParameterKind is a word of a `parameter` statement.
type ParameterKind string

// The kinds of parameter.
const (
	IntegerParameter     ParameterKind = "integer"
	FloatParameter       ParameterKind = "float"
	BoolParameter        ParameterKind = "bool"
	StringParameter      ParameterKind = "string"
	KeywordParameter     ParameterKind = "keyword"   // a bare word, or a string
	SizeParameter        ParameterKind = "size"      // an integer or `?`
	ShapeParameter       ParameterKind = "shape"     // 4x?x8
	TypeParameter        ParameterKind = "type"      // any type
	AttributeParameter   ParameterKind = "attribute" // any attribute
	ListParameter        ParameterKind = "list"      // items with commas
	ArrayParameter       ParameterKind = "array"     // a list in square brackets
	UncheckedParameter   ParameterKind = "unchecked" // only C++ reads it, so the format cannot be run
	EnumParameter        ParameterKind = "enum"
	DialectAttrParameter ParameterKind = "#" // may be written without its name
	DialectTypeParameter ParameterKind = "!" // likewise
)

var plainParameterKinds = []ParameterKind{
	IntegerParameter, FloatParameter, BoolParameter, StringParameter, KeywordParameter,
	SizeParameter, ShapeParameter, TypeParameter, AttributeParameter, UncheckedParameter,
}

// Find gives a reference to the parameter of a name. Its kind is [Attribute].
func (d *Definition) Find(name string) (Ref, bool) {
	index := slices.IndexFunc(d.Parameters, func(p Parameter) bool { return p.Name == name })
	if index < 0 {
		return Ref{}, false
	}
	return Ref{Kind: Attribute, Name: name, Group: index}, true
}

// GroupNames gives the names of the parameters.
func (d *Definition) GroupNames() []string {
	names := make([]string, len(d.Parameters))
	for i, p := range d.Parameters {
		names[i] = p.Name
	}
	return names
}

// FormatPosition gives the place in its spec of the assembly format.
func (d *Definition) FormatPosition() diag.Position { return d.formatAt.position() }

// readDefinition reads an `attr` or a `type` declaration.
func (d *Dialect) readDefinition(found *declaration) (*Definition, error) {
	s := found.scan()
	keyword := s.name("a declaration")
	definition := &Definition{Name: d.Name + "." + s.name("a name")}
	if keyword == "attr" && s.accept("enum") {
		d.readEnumAttr(&s, definition)
		return definition, s.finish()
	}
	head := found.head()
	head.name("a declaration")
	head.name("a name")
	if err := head.finish(); err != nil {
		return nil, err
	}
	for _, s := range found.statements() {
		switch word := s.name("a statement"); word {
		case "parameter":
			d.readParameter(&s, definition)
		case "format":
			definition.formatAt = s.place
			definition.Format = d.expandFragments(&s, s.rest(), 0)
		default:
			s.failUnknown("statement", word, slices.Values([]string{"parameter", "format"}))
		}
		if err := s.finish(); err != nil {
			return nil, err
		}
	}
	return definition, nil
}

// readEnumAttr reads: ENUM [bare] [named RECORD CLASS]
func (d *Dialect) readEnumAttr(s *scanner, definition *Definition) {
	definition.Enum = d.resolveEnum(s, s.name("an enum"))
	definition.Parameters = []Parameter{{Name: "value", Syntax: &ParameterSyntax{Kind: EnumParameter, Enum: definition.Enum}}}
	definition.Format = "`<` $value `>`"
	if s.accept("bare") {
		definition.Bare = true
		definition.Format = "$value"
	}
	if s.accept("named") {
		definition.Record = s.nameOrQuoted("the attribute's name in ODS")
		definition.Class = s.nameOrQuoted("the enum's name in C++")
	}
}

func (d *Dialect) resolveEnum(s *scanner, name string) *Enum {
	enum := d.resolve(s, name, 0).Enum
	if enum == nil {
		s.failAtLast("expected an enum")
	}
	return enum
}

// readParameter reads: NAME: [optional] SYNTAX [default TEXT]
func (d *Dialect) readParameter(s *scanner, definition *Definition) {
	p := Parameter{Name: s.name("a name")}
	if _, taken := definition.Find(p.Name); taken {
		s.failAtLast("'%s' already names a parameter", p.Name)
	}
	if len(definition.Parameters) >= maxGroups {
		s.failAtLast("there may be at most %d parameters", maxGroups)
	}
	s.expect(":")
	p.Optional = s.accept("optional")
	p.Syntax = d.readParameterSyntax(s, 0)
	if s.accept("default") {
		p.Optional = true
		p.Default = s.rest()
	}
	definition.Parameters = append(definition.Parameters, p)
}

func (d *Dialect) readParameterSyntax(s *scanner, depth int) *ParameterSyntax {
	for _, sigil := range []ParameterKind{DialectAttrParameter, DialectTypeParameter} {
		if s.accept(string(sigil)) {
			return &ParameterSyntax{Kind: sigil, Name: s.name("a name with its dialect")}
		}
	}
	word := s.name("a kind of parameter")
	syntax := &ParameterSyntax{Kind: ParameterKind(word)}
	switch {
	case slices.Contains(plainParameterKinds, syntax.Kind):
	case depth > maxExpansionDepth:
		s.failAtLast("lists nest more than %d deep", maxExpansionDepth)
	case syntax.Kind == ListParameter || syntax.Kind == ArrayParameter:
		s.expect("(")
		syntax.Item = d.readParameterSyntax(s, depth+1)
		s.expect(")")
	case word != strings.ToLower(word):
		syntax.Kind = EnumParameter
		syntax.Enum = d.resolveEnum(s, word)
	default:
		s.failAtLast("unknown kind of parameter '%s'", word).
			hint("use integer, float, bool, string, keyword, size, shape, type, attribute, list(…), array(…), an enum, #d.name or !d.name")
	}
	return syntax
}
