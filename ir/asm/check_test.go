package asm

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/format"
)

// An embedded op without syntax would silently be read inexactly.
func TestEveryEmbeddedOpHasSyntax(t *testing.T) {
	registry := dialect.Builtin()
	syntax := syntaxOf(registry)
	for _, name := range registry.Names() {
		for _, op := range registry.Dialect(name).OpNames() {
			spec := registry.Op(op)
			if hook, _ := syntax.Printer(op, spec); hook == nil && !spec.HasTrait("GenericFormOnly") {
				assert.Fail(t, op+" has no custom form", "its format: %v", format.Check(spec, formatExtensions()...))
			}
		}
	}
}
