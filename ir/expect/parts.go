package expect

import (
	"context"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/internal/phase"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
)

// Finder gives the diagnostics of a module.
type Finder func(*ir.Module) (diag.List, error)

// InParts gives what find gives for the module of each part, or the part's parse
// error. With compare, it gives instead how that differs from the part's comments.
func InParts(ctx context.Context, parts []asm.Part, options asm.ParseOptions, compare bool, find Finder) (diag.List, error) {
	var all diag.List
	for _, part := range parts {
		endParse := phase.Start(ctx, "parse")
		module, err := part.Parse(ctx, options)
		endParse()
		found := diag.Of(err)
		if err == nil {
			found, err = find(module)
		}
		if err != nil && found == nil {
			return nil, err
		}
		if compare {
			found = Check(part.Source, part.Start, part.End, found)
		}
		all = append(all, found...)
	}
	return all, nil
}
