// Package functions implements the functors that rules call on the IR. Each is
// pure: it reads or builds a type, an attribute or a text, and judges nothing.
package functions

import (
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/solver"
)

// function gives false where it has no value, as for an argument of the wrong kind.
type function func(call) (facts.Value, bool)

// groups lists every file's functions, by the names that .functor declares.
func groups() []map[string]function {
	return []map[string]function{
		textFunctions,
		sizeFunctions,
		listFunctions,
		opFunctions,
		blockFunctions,
		typeFunctions,
		attributeFunctions,
		affineFunctions,
		shapeFunctions,
		layoutFunctions,
		indexingFunctions,
		messageFunctions,
		numberFunctions,
		arithmeticFunctions,
		shardingFunctions,
		rewriteFunctions,
	}
}

// Bind gives every function, as applied to one module.
func Bind(index *extract.Index) map[string]solver.Function {
	bound := map[string]solver.Function{}
	known := map[uint32]*dialect.Op{}
	for _, group := range groups() {
		for name, f := range group {
			bound[library.Prefix+name] = func(c solver.Call) (facts.Value, error) {
				if v, ok := f(call{c, index, known}); ok {
					return v, nil
				}
				return 0, solver.ErrNoValue
			}
		}
	}
	return bound
}

// Reach says how much of a module a function reads, when its first argument is an op, a value or a block.
type Reach uint8

// The reaches.
const (
	// Local is that part's op, with its operands' types, its next op, its ancestors' names and its contents.
	Local Reach = iota
	// Symbols is that and the definitions of symbols.
	Symbols
	// Anywhere is more.
	Anywhere
)

// ReachOf tells a live run after which edits to call a function of Bind again.
func ReachOf(name string) Reach {
	switch library.Bare(name) {
	case "resolve", "definition":
		return Symbols
	case "use_count", "op_text":
		return Anywhere
	default:
		return Local
	}
}

// call reads arguments by position. One that is missing, or that is no id of
// the module, reads as nil or zero.
type call struct {
	solver.Call
	index *extract.Index
	specs map[uint32]*dialect.Op // by the id of an op's name
}

// spec gives nil for an op that has none, or that was read inexactly.
func (c call) spec(op *ir.Operation) *dialect.Op {
	if op.Inexact() {
		return nil
	}
	spec, asked := c.specs[op.NameID()]
	if !asked {
		spec = dialect.OrBuiltin(op.Module().Dialects).Op(op.Name())
		c.specs[op.NameID()] = spec
	}
	return spec
}

func (c call) arg(i int) facts.Value {
	if i >= len(c.Args) {
		return ^facts.Value(0)
	}
	return c.Args[i]
}

func (c call) typ(i int) *ir.Type { return c.index.Type(c.arg(i)) }

func (c call) attr(i int) *ir.Attribute { return c.index.Attr(c.arg(i)) }

func (c call) symbol(text string) (facts.Value, bool) { return c.Database.Symbols.Intern(text), true }
