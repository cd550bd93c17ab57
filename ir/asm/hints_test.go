package asm_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAHintNamesNoUnrelatedOp(t *testing.T) {
	for text, hint := range map[string]string{
		"%r = arith.sqrt %x : f32":                            "write it in generic form, or describe it in a dialect spec",
		"func.func @f(%c: i1) { scf.if %c { yield } return }": "did you mean 'scf.yield'?",
		"yield":                  "write the name of its dialect before it",
		"%r = addui_extended %x": "did you mean 'arith.addui_extended'?",
	} {
		assert.Equal(t, hint, parseError(t, text).Hint, text)
	}
}

func TestTheFixOfAMisspeltOpMendsTheFile(t *testing.T) {
	const right = "%c = arith.constant 1 : i32"
	for _, wrong := range []string{"%c = arith.constnat 1 : i32", "%c = airth.constant 1 : i32"} {
		problem := parseError(t, wrong)
		require.Len(t, problem.Fixes, 1, wrong)
		mended, err := problem.Range.Source.Apply(problem.Fixes[0].Edits)
		require.NoError(t, err)
		assert.Equal(t, right, mended)
	}
}
