package asm

import (
	"errors"
	"slices"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/format"
)

// CheckFormats gives the mistakes in the assembly formats of the dialects that
// were loaded into a registry. Unchecked, a mistake shows only when its op is parsed.
func CheckFormats(registry *dialect.Registry) error {
	dialects := dialect.OrBuiltin(registry)
	var problems diag.List
	note := func(err error) {
		if problem, ok := errors.AsType[*diag.Diagnostic](err); ok {
			problems = append(problems, problem)
		}
	}
	for _, d := range dialects.Loaded() {
		for _, name := range slices.Concat(d.OpNames(), d.OpPatterns()) {
			if spec := dialects.Op(name); spec.Format != "" {
				note(format.Check(spec))
			}
		}
		for _, name := range d.AttrNames() {
			note(format.CheckDefinition(dialects.Attr(name)))
		}
		for _, name := range d.TypeNames() {
			note(format.CheckDefinition(dialects.Type(name)))
		}
	}
	return problems.Err()
}
