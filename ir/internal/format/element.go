package format

import (
	"github.com/affinity/affinity/ir/dialect"
)

type elementKind uint8

const (
	literal        elementKind = iota // `keyword` or punctuation
	space                             // ` `
	noSpace                           // ``
	newline                           // `\n`
	variable                          // $name, operands, regions or successors
	typeOf                            // type(…)
	functionalType                    // functional-type(…, …): two typeOf children
	attrDict                          // attr-dict; text is the keyword, if it has one
	propDict                          // prop-dict
	custom                            // custom<text>(children)
	optional                          // (children) : (otherwise)?
	oilist                            // each child is a clause
	clause                            // a literal and what follows it
	quoted                            // "text", an argument of a custom directive
	paramList                         // params, in the format of an attribute or a type
	structOf                          // struct(children), likewise
)

// element is one node of an assembly format.
type element struct {
	kind      elementKind
	text      string
	ref       dialect.Ref // of variable and typeOf
	children  []*element
	otherwise []*element
	anchor    *element // of optional
	inverted  bool     // the anchor is among otherwise
	qualified bool
	readOnly  bool // wrapped in ref(…)

	// What compiling adds.
	slot      int // of a frame; for custom, which of its argument lists
	arity     dialect.Arity
	spaced    bool // a space is printed before it
	silent    bool // a unit attribute that only says that its group is there
	directive Directive
	attribute *attributeSyntax
	typeClass typeClass
}

// walk visits e and all that it holds, in the order of the text.
func walk(elements []*element, visit func(*element)) {
	for _, e := range elements {
		visit(e)
		walk(e.children, visit)
		walk(e.otherwise, visit)
	}
}

func (e *element) isWhitespace() bool {
	return e.kind == space || e.kind == noSpace || e.kind == newline
}

// first gives the element by which the parser knows that an optional group is there.
func (e *element) first() *element {
	for _, child := range e.children {
		if !child.isWhitespace() {
			return child
		}
	}
	return nil
}
