package expect

import (
	"context"

	"github.com/affinity/affinity/internal/diag"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
)

// CheckParts is Check for each part, on what find gives for its module, or on its parse error.
func CheckParts(ctx context.Context, parts []asm.Part, options asm.ParseOptions, find func(*ir.Module) (diag.List, error)) (diag.List, error) {
	var mismatches diag.List
	for _, part := range parts {
		module, err := part.Parse(ctx, options)
		found := diag.Of(err)
		if err == nil {
			found, err = find(module)
		}
		if err != nil && found == nil {
			return nil, err
		}
		mismatches = append(mismatches, Check(part.Source, part.Start, part.End, found)...)
	}
	return mismatches, nil
}
