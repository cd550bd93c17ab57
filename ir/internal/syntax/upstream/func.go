package upstream

import (
	"slices"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/hooks"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

func funcSyntax(name string) hooks.Op {
	if name == "func" {
		return form((*parser.Parser).Function, printFunction)
	}
	return hooks.Op{}
}

func printFunction(p *printer.Printer, op *ir.Operation) {
	// A signature cannot show that a list of empty dictionaries is there.
	for _, name := range [...]string{"arg_attrs", "res_attrs"} {
		list := op.Attr(name)
		p.Require(list == nil || slices.ContainsFunc(list.Elements(), func(d *ir.Attribute) bool { return len(d.Entries()) > 0 }))
	}
	p.Function(op)
}
