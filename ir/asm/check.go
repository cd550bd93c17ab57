package asm

import (
	"errors"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/format"
)

// CheckFormats gives the mistakes in the assembly formats of the dialects that
// were loaded into a registry. Unchecked, a mistake shows only when its op is parsed.
func CheckFormats(registry *dialect.Registry) error {
	dialects := dialect.OrBuiltin(registry)
	var problems diag.List
	for _, d := range dialects.Loaded() {
		for _, name := range d.OpNames() {
			if spec := dialects.Op(name); spec.Format != "" {
				if problem, ok := errors.AsType[*diag.Diagnostic](format.Check(spec)); ok {
					problems = append(problems, problem)
				}
			}
		}
	}
	return problems.Err()
}
