package asm_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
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
