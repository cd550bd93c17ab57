package asm_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/ir/asm"
)

func TestOpOfAnotherReleaseIsReadInexactly(t *testing.T) {
	for _, op := range []string{
		`%0 = hal.interface.binding.subspan set(0) binding(1) type(storage_buffer) : memref<4xf32>`,
		`%0 = tt.get_program_id {axis = 0 : i32} : i32`,
		`rocdl.sched.barrier none`,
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

func TestOtherSpellingsAreReadExactly(t *testing.T) {
	const header = "func.func @f(%m: memref<8xf16>, %i: index, %v: vector<2xindex>, %t: tensor<f32>) {\n"
	for written, want := range map[string]string{
		`gpu.barrier memfence [#gpu.address_space<workgroup>]`: `gpu.barrier memfence [#gpu.address_space<workgroup>]`,

		`%0 = gpu.subgroup_mma_load_matrix %m[%i] leadDimension 32 transpose : memref<8xf16> -> !gpu.mma_matrix<2x2xf16, "AOp">`: `%m[%i] {leadDimension = 32 : index, transpose} :`,

		"%0 = vector.extract_strided_slice %v\n offsets = [0],\n sizes = [1], strides = [1] : vector<2xindex> to vector<1xindex>": `%v {offsets = [0], sizes = [1], strides = [1]} :`,

		`%0:2 = affine.delinearize_index %v into (4, %i) : vector<2xindex>, vector<2xindex>`: `: (vector<2xindex>, index) -> (vector<2xindex>, vector<2xindex>)`,
		`%0 = affine.linearize_index disjoint [%v, %v] by (4, 8) : vector<2xindex>`:          `: (vector<2xindex>, vector<2xindex>) -> vector<2xindex>`,

		// StableHLO's and IREE's check dialects share these names, and only the generic form suits both.
		`check.expect_eq_const %t, dense<1.0> : tensor<f32>`:              `"check.expect_eq_const"(%t) <{value = dense<1.000000e+00> : tensor<f32>}>`,
		`check.expect_almost_eq %t, %t, tolerance = 0.5 : tensor<f32>`:    `"check.expect_almost_eq"(%t, %t) <{tolerance = 5.000000e-01 : f64}>`,
		`check.expect_eq(%t, %t) : tensor<f32>`:                           `"check.expect_eq"(%t, %t)`,
		`check.expect_almost_eq(%t, %t, atol 5.000000e-01) : tensor<f32>`: `check.expect_almost_eq(%t, %t, atol 5.000000e-01)`,
	} {
		m, err := asm.Parse(t.Context(), "new.mlir", header+written+"\nreturn\n}", asm.ParseOptions{})
		require.NoError(t, err, written)
		assert.Empty(t, m.InexactDialects(), written)
		var text strings.Builder
		require.NoError(t, asm.Print(t.Context(), &text, m, asm.PrintOptions{}))
		assert.Contains(t, text.String(), want)
	}
}

func TestAClauseCalledLocIsNoLocation(t *testing.T) {
	m, err := asm.Parse(t.Context(), "pdl.mlir", "%op = demo.root\ndemo.record benefit(1), loc([%op]) loc(\"here\")\n", asm.ParseOptions{})
	require.NoError(t, err)
	record := m.Top.Regions()[0].Entry().First().Next()
	assert.Len(t, record.Operands(), 1)
	assert.Contains(t, record.Loc.String(), `"here"`)
}
