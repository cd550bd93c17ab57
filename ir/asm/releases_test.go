package asm_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/ir/asm"
)

func TestOpOfAnotherReleaseIsReadInexactly(t *testing.T) {
	for _, op := range []string{
		`%0 = hal.interface.binding.subspan set(0) binding(1) type(storage_buffer) : memref<4xf32>`,
		`%0 = tt.get_program_id {axis = 0 : i32} : i32`,
		"hal.executable.export public @f layout(#hal.pipeline.layout<bindings = []>) {\n^bb0(%n: index):\n  hal.return %n : index\n}",
	} {
		m, err := asm.Parse(t.Context(), "old.mlir", op+"\n%1 = hal.interface.workgroup.id[0] : index\n", asm.ParseOptions{})
		require.NoError(t, err, op)
		first := m.Top.Regions()[0].Entry().First()
		assert.True(t, first.Inexact(), op)
		assert.False(t, first.Next().Inexact(), op)
	}
}

func TestMisusedValueIsAnErrorInAnyRelease(t *testing.T) {
	_, err := asm.Parse(t.Context(), "bad.mlir", "%0 = vm.const.i32 1\n%1 = vm.not.i64 %0 : i64\n", asm.ParseOptions{})
	assert.ErrorContains(t, err, "bad.mlir:2:17: error: use of value '%0' expects different type")
}

func TestUnlistedOpNearAKnownOneIsNoMisspelling(t *testing.T) {
	for _, op := range []string{`%0 = vm.const.u32 1 : i32`, `%0 = tt.get_program_ids x : i32`} {
		m, err := asm.Parse(t.Context(), "new.mlir", op+"\n", asm.ParseOptions{})
		require.NoError(t, err, op)
		assert.True(t, m.Top.Regions()[0].Entry().First().Inexact(), op)
	}
}

func TestConstantAddressSpaceOfLaterReleases(t *testing.T) {
	const buffer = "memref<4xf32, #gpu.address_space<constant>>"
	m, err := asm.Parse(t.Context(), "new.mlir", "%0 = memref.alloc() : "+buffer, asm.ParseOptions{})
	require.NoError(t, err)
	assert.Equal(t, buffer, m.Top.Regions()[0].Entry().First().Results()[0].Type().String())
}
