package asm_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/ir/asm"
)

func TestSplitKeepsTheFilesLines(t *testing.T) {
	file, err := asm.Open("in.mlir", "module {}\r\n// -----\r\n// ----- not a separator\n// -----\n\n?")
	require.NoError(t, err)
	parts := file.Split()
	require.Len(t, parts, 3)
	assert.Equal(t, "// ----- not a separator\n", parts[1].Text())
	_, err = parts[2].Parse(t.Context(), asm.ParseOptions{})
	assert.ErrorContains(t, err, "in.mlir:6:1: error")
	assert.Empty(t, file.Dumps())
}

func TestDumps(t *testing.T) {
	const first, second = "#map = 1\nmodule {\n} loc(#loc)\n#loc = loc(unknown)\n\n", "demo.func @f {\n^bb0:\n}\n"
	file, err := asm.Open("log", "compiling\n"+
		"// -----// IR Dump Before mlir::CSE (cse) ('func.func' operation: @f) //----- //\n"+first+
		"a.mlir:1:1: warning: something\n"+
		"// *** IR Dump After Inliner Failed ***\n"+second+"module {\n}\n")
	require.NoError(t, err)
	dumps := file.Dumps()
	require.Len(t, dumps, 2)
	assert.Equal(t, first, dumps[0].Text())
	assert.Equal(t, second, dumps[1].Text())
	assert.True(t, dumps[0].Before && dumps[0].IsOf("--cse") && dumps[0].IsOf("CSE"))
	assert.True(t, !dumps[1].Before && dumps[1].IsOf("inliner") && !dumps[1].IsOf("cse") && !dumps[1].IsOf(""))
}
