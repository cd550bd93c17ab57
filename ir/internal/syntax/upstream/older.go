package upstream

import (
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/parser"
)

func olderSyntax(name string) parser.OpFunc               { return nil }
func upgrade(name string, spec *dialect.Op) parser.OpFunc { return nil }
