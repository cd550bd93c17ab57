package asm_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/ir/asm"
)

// FuzzParse holds that any text gives a located error or a sound module, and that
// the generic form of an exact module reads back.
func FuzzParse(f *testing.F) {
	for _, name := range []string{"builtin.mlir", "inexact.mlir"} {
		text := fixture(f, name)
		f.Add(text)
		for line := range strings.Lines(text) {
			f.Add(line)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		m, err := asm.Parse(t.Context(), "in.mlir", text, asm.ParseOptions{})
		if err != nil {
			var located *asm.Diagnostic
			require.ErrorAs(t, err, &located)
			require.False(t, strings.HasPrefix(located.Message, "internal error"), located)
			return
		}
		require.NoError(t, m.Check())
		printed(t, m, asm.PrintOptions{Locations: true})
		if generic := printed(t, m, asm.PrintOptions{Generic: true}); len(m.InexactDialects()) == 0 {
			parse(t, generic)
		}
	})
}
