package asm

import (
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/hooks"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// moduleSyntax is `module @name attributes {...} {...}`, which every file has.
func moduleSyntax(name string, _ *dialect.Op) hooks.Op {
	if name != "builtin.module" {
		return hooks.Op{}
	}
	return hooks.Op{Parse: parseModule, Print: printModule}
}

func parseModule(p *parser.Parser, s *parser.State) {
	if p.Kind() == parser.SymbolName {
		s.Set("sym_name", p.Module.StringAttr(p.Symbol()))
	}
	p.AttrDictWithKeyword(s)
	body := p.Region(nil)
	p.EnsureBlock(body)
	s.Regions = append(s.Regions, body)
}

func printModule(p *printer.Printer, op *ir.Operation) {
	p.Require(len(op.Regions()) == 1 && op.Regions()[0].Entry() != nil)
	if name := op.Attr("sym_name"); name != nil {
		p.Require(name.Kind() == ir.StringAttr)
		p.Text(" ")
		p.Symbol(name.Str())
	}
	p.AttrDictWithKeyword(op, "sym_name")
	p.Text(" ")
	p.Region(op.Regions()[0], 0)
}
