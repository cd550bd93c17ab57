package testkit

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
)

// Fuzz runs check on each text that parses, whether or not it is valid IR. Every seed must parse.
func Fuzz(f *testing.F, seeds []string, check func(*testing.T, *ir.Module)) {
	f.Helper()
	for _, seed := range seeds {
		Parse(f, seed)
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if module, err := asm.Parse(t.Context(), "fuzz.mlir", text, asm.ParseOptions{}); err == nil {
			check(t, module)
			require.NoError(t, module.Check())
		}
	})
}
