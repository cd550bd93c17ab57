package asm_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/ir/asm"
)

func TestALargeModulePrintsTheSameOnAnyNumberOfCores(t *testing.T) {
	var source strings.Builder
	for function, loops := range []int{1, 6000, 2, 1500} {
		fmt.Fprintf(&source, "func.func @f%d(%%n: index) {\n", function)
		for i := range loops {
			fmt.Fprintf(&source, "%%c%d = arith.constant %[1]d : index\nscf.for %%i = %%c%[1]d to %%n step %%n { func.call @f0(%%i) : (index) -> () }\n", i)
		}
		source.WriteString("return\n}\n")
	}
	m := parse(t, source.String())
	printOn := func(cores int) string {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
		var out strings.Builder
		require.NoError(t, asm.Print(t.Context(), &out, m, asm.PrintOptions{}))
		return out.String()
	}
	alone := printOn(1)
	assert.Equal(t, 7503, strings.Count(alone, "scf.for"))
	for _, cores := range []int{2, 5} {
		assert.True(t, alone == printOn(cores), "%d cores", cores)
	}
}
