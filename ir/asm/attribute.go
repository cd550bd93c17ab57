package asm

import (
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/parser"
)

// ParseAttribute reads a text such as "16 : i32" as an attribute of a module.
func ParseAttribute(m *ir.Module, text string) (*ir.Attribute, error) {
	syntax := syntaxOf(dialect.OrBuiltin(m.Dialects))
	return parser.LoneAttribute(m, text, syntax.Dialects, syntax)
}
