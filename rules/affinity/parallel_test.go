package affinity_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/rules/affinity"
	"github.com/affinity/affinity/rules/testkit"
)

// The module is large enough for extraction and printing to be shared out.
func TestALargeModuleIsAnnotatedTheSameOnAnyNumberOfCores(t *testing.T) {
	const layers = 1500
	var globals, body strings.Builder
	for i := range layers {
		fmt.Fprintf(&globals, "util.global private @w%d {stream.affinity = $%c} : !t\n", i, 'a'+i%3)
		fmt.Fprintf(&body, "%%w%d = util.global.load @w%[1]d : !t\n%%x%[1]d = flow.dispatch @ops::@f(%%w%[1]d) : (!t) -> !t\n", i)
	}
	text := shorthand.Replace(globals.String() + "util.func private @f() {\n" + body.String() + "util.return\n}\n")
	analysis, err := affinity.New(t.Context())
	require.NoError(t, err)
	annotateOn := func(cores int) string {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
		module := testkit.Parse(t, text)
		_, err := analysis.Annotate(t.Context(), module, rules.Options{})
		require.NoError(t, err)
		var out strings.Builder
		require.NoError(t, asm.Print(t.Context(), &out, module, asm.PrintOptions{}))
		return out.String()
	}
	alone := annotateOn(1)
	assert.Equal(t, 2*layers/3, strings.Count(alone, shorthand.Replace("stream.affinities.results = [[$b]]")))
	assert.True(t, alone == annotateOn(4))
}
