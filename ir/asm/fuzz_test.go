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

// FuzzDocument holds that any text gives sound modules, and that an edit of it gives what a new document would.
func FuzzDocument(f *testing.F) {
	f.Add(twoFunctions, uint(60), uint(10), "scf.if %c {\n")
	f.Add(fixture(f, "inexact.mlir"), uint(200), uint(3), "\"")
	f.Add("#a = 1\n\"demo.op\"() ({\n^b(%x: i1):\n  cf.br ^b(%y : i1) loc(#l)\n}) {a = #a} : () -> ()\n#l = loc(unknown)\n", uint(9), uint(0), "}")
	f.Fuzz(func(t *testing.T, text string, at, length uint, typed string) {
		start := int(at % uint(len(text)+1))
		edited := text[:start] + typed + text[start+int(length%uint(len(text)-start+1)):]
		d := asm.NewDocument("in.mlir", text, asm.ParseOptions{})
		if d.Update(t.Context()) != nil || strings.HasPrefix(edited, "ML\xefR") {
			t.Skip("bytecode")
		}
		edit(t, d, edited)
		fresh := document(t, edited)
		require.Equal(t, errorsOf(fresh), errorsOf(d))
		require.NotContains(t, strings.Join(errorsOf(d), "\n"), "internal error")
		for i, m := range d.Modules() {
			require.NoError(t, m.Check())
			require.Equal(t, dump(fresh.Modules()[i]), dump(m))
		}
	})
}
