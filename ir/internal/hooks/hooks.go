// Package hooks is where dialects' syntax meets the parser and the printer.
package hooks

import (
	"slices"

	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// Op is the custom form of one op.
type Op struct {
	Parse parser.OpFunc
	Print printer.OpFunc
}

// Table is the syntax of some dialects. Any field may be nil, and each gives a
// zero value for a name that is not its own. A spec is nil if there is none.
type Table struct {
	// Op gives an op's custom form.
	Op func(name string, spec *dialect.Op) Op
	// Upgrade gives what brings an op up to date, after either form was read.
	Upgrade func(name string, spec *dialect.Op) parser.OpFunc
	// Body gives the parser for a name such as "#arith.fastmath" or "!util.list".
	Body func(name string, dialects *dialect.Registry) parser.BodyFunc
	// Attr gives the parser of a whole attribute such as "sdy.mesh". It comes before Body.
	Attr func(name string) parser.AttrFunc
	// Contents gives the reader of what a type such as "torch.vtensor" holds.
	Contents func(name string) parser.ContentsFunc
	// Partial reports that a dialect has more ops than its spec.
	Partial func(dialect string) bool
	// Varies reports that other releases of its dialect may write an op in other ways.
	Varies func(op string) bool
}

// Syntax asks tables in order, and takes the first answer.
type Syntax struct {
	Dialects *dialect.Registry
	Tables   []Table
}

func (s Syntax) op(name string, spec *dialect.Op) Op {
	for _, table := range s.Tables {
		if table.Op != nil {
			if op := table.Op(name, spec); op.Parse != nil || op.Print != nil {
				return op
			}
		}
	}
	return Op{}
}

// Parser implements parser.Syntax.
func (s Syntax) Parser(name string, spec *dialect.Op) parser.OpFunc { return s.op(name, spec).Parse }

// Printer serves as printer.Options.Syntax.
func (s Syntax) Printer(name string, spec *dialect.Op) (hook printer.OpFunc, defaultDialect string) {
	return s.op(name, spec).Print, parser.DefaultDialect(name, spec)
}

// Upgrade implements parser.Syntax.
func (s Syntax) Upgrade(name string, spec *dialect.Op) parser.OpFunc {
	for _, table := range s.Tables {
		if table.Upgrade != nil {
			if upgrade := table.Upgrade(name, spec); upgrade != nil {
				return upgrade
			}
		}
	}
	return nil
}

// Body implements parser.Syntax.
func (s Syntax) Body(name string) parser.BodyFunc {
	for _, table := range s.Tables {
		if table.Body != nil {
			if body := table.Body(name, s.Dialects); body != nil {
				return body
			}
		}
	}
	return nil
}

// Attr implements parser.Syntax.
func (s Syntax) Attr(name string) parser.AttrFunc {
	for _, table := range s.Tables {
		if table.Attr != nil {
			if parse := table.Attr(name); parse != nil {
				return parse
			}
		}
	}
	return nil
}

// Contents implements parser.Syntax.
func (s Syntax) Contents(name string) parser.ContentsFunc {
	for _, table := range s.Tables {
		if table.Contents != nil {
			if read := table.Contents(name); read != nil {
				return read
			}
		}
	}
	return nil
}

// Partial implements parser.Syntax.
func (s Syntax) Partial(dialectName string) bool {
	for _, table := range s.Tables {
		if table.Partial != nil && table.Partial(dialectName) {
			return true
		}
	}
	return false
}

// Varies implements parser.Syntax.
func (s Syntax) Varies(op string) bool {
	return slices.ContainsFunc(s.Tables, func(table Table) bool { return table.Varies != nil && table.Varies(op) })
}
