package upstream

import (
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
	p.Function(op)
}
