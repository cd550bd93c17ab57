// Package format interprets the assembly formats of dialect specs, for both the
// parser and the printer. A format is compiled when a parse or a print first
// meets its op. Go code fills the two gaps that ODS leaves to C++: custom
// directives, and the inference of result types.
//
// Start at [Table]. grammar.go reads a format into a tree of elements, and compile.go
// gives each of the op's groups a slot. To parse, parse.go walks the tree and fills the
// slots, types.go adds the types that the text leaves out, and assemble.go makes the op.
// To print, print.go fills the slots from the op and walks the same tree. The formats of
// attributes and types share the grammar, and are run by definition.go.
package format

import (
	"errors"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/hooks"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// Extension is the Go code behind some dialects' formats. Any function may be
// nil, and each gives a zero value for what is not its own.
type Extension struct {
	// Directive gives custom<name>.
	Directive func(name string, spec *dialect.Op) Directive
	// ResultTypes serves an op whose format and traits leave a result's type open.
	ResultTypes func(spec *dialect.Op) InferFunc
	// ResultsFit tells the printer whether an op's result types are those that ResultTypes would give.
	ResultsFit func(spec *dialect.Op) func(op *ir.Operation) bool
	// Parameters gives custom<name> in the format of an attribute or a type.
	Parameters func(name string, definition *dialect.Definition) ParametersFunc
}

// ParametersFunc reads a part of an attribute or a type, and gives its canonical
// text. That is "" if the part is absent, or has its default value.
type ParametersFunc func(p *parser.Parser) string

// InferFunc appends all of an op's result types to s, which has its operands and attributes.
type InferFunc func(p *parser.Parser, s *parser.State)

// Directive is a part of a format that is written in Go. One that starts an
// optional group is present if it consumes a token.
type Directive struct {
	Parse func(p *parser.Parser, s *parser.State, args []*Arg)
	Print func(p *printer.Printer, op *ir.Operation, args []*Arg)
}

// Arg holds one group of the op that is being parsed or printed. In a
// directive's arguments, $x and type($x) are the same Arg. It is reused for the
// next op, so nothing may keep it or its slices.
type Arg struct {
	// Name is the group's name, a string's text, "attr-dict" or "prop-dict".
	Name     string
	Operands []parser.Operand // when parsing
	Values   []*ir.Value      // when printing
	Types    []*ir.Type
	// Sizes holds the length of each list of a variadic of variadics.
	Sizes      []int64
	Attr       *ir.Attribute
	Regions    []*ir.Region
	Successors []*ir.Block

	oneType     bool // Types holds one type for all the members
	shown       bool // the members have been printed
	operandRoom [1]parser.Operand
	typeRoom    [3]*ir.Type
}

// ErrNeedsGo is the reason that a sound format cannot be run.
var ErrNeedsGo = errors.New("its syntax is partly C++")

// Table gives the syntax of every op that has a format, and likewise of attributes and types.
func Table(extensions ...Extension) hooks.Table {
	return hooks.Table{
		Op: func(_ string, spec *dialect.Op) hooks.Op {
			if spec == nil || spec.Format == "" {
				return hooks.Op{}
			}
			switch compiled, err := compile(spec, extensions); {
			case errors.Is(err, ErrNeedsGo):
				return hooks.Op{}
			case err != nil:
				return hooks.Op{Parse: func(p *parser.Parser, s *parser.State) { p.Errorf(s.Offset, "has a faulty spec: %v", err) }}
			default:
				return hooks.Op{Parse: compiled.parse, Print: compiled.print}
			}
		},
		Body: func(name string, dialects *dialect.Registry) parser.BodyFunc {
			return definitions{registry: dialects, extensions: extensions}.body(name)
		},
	}
}

// Check gives the mistake in an op's format, or else ErrNeedsGo, or else nil.
func Check(spec *dialect.Op, extensions ...Extension) error {
	_, err := compile(spec, extensions)
	return err
}

// CheckDefinition is [Check] for an attribute or a type.
func CheckDefinition(registry *dialect.Registry, definition *dialect.Definition, extensions ...Extension) error {
	_, err := definitions{registry: registry, extensions: extensions}.compile(definition)
	return err
}

// Remaining gives what the attr-dict of op's format would print.
func Remaining(p *printer.Printer, op *ir.Operation) ir.NamedAttrs {
	elements, _ := opSubject(p.Spec()).read(p.Spec().Format)
	return p.Remaining(op, spelledAttributes(p.Spec(), elements)...)
}
