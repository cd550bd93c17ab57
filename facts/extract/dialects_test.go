package extract_test

import (
	"testing"

	"github.com/affinity/affinity/rules/testkit"
)

func TestShapesOfDialectTypes(t *testing.T) {
	const rules = `
		.decl size(v: Value, index: number, extent: number)
		size(v, i, n) :- value_type(v, t), type_dimension(t, i, n).
		.decl element(v: Value, type: Type)
		element(v, e) :- value_type(v, t), type_element(t, e).
		.decl bytes(v: Value, n: number)
		bytes(v, @byte_size(t)) :- value_type(v, t).`
	testkit.Check(t, rules, map[string]testkit.Case{
		"torch": {
			Module: `func.func @f(%static: !torch.vtensor<[8, 2], si64>, %dynamic: !torch.tensor<[?],f16>, %scalar: !torch.vtensor<[],f32>,
				  %untyped: !torch.vtensor<[3],unk>, %unranked: !torch.vtensor<*,f32>, %quantized: !torch.vtensor<[5],!torch.qint8>) { return }`,
			Want: rows{
				"size":    {"%dynamic 0 -1", "%quantized 0 5", "%static 0 8", "%static 1 2", "%untyped 0 3"},
				"element": {"%dynamic f16", "%quantized !torch.qint8", "%scalar f32", "%static si64", "%unranked f32"},
				"bytes":   {"%quantized 5", "%scalar 4", "%static 128"},
			},
		},
		"others": {
			Module: `func.func @f(%pointers: tensor<4x!tt.ptr<f16>>, %quantized: tensor<6x!quant.uniform<u4:f32, 0.5>>,
				  %block: !tt.tensordesc<2x4xbf16>, %bound: !iree_tensor_ext.dispatch.tensor<readonly:tensor<3xf32>>, %list: !torch.list<int>) { return }`,
			Want: rows{
				"size":  {"%block 0 2", "%block 1 4", "%bound 0 3", "%pointers 0 4", "%quantized 0 6"},
				"bytes": {"%block 16", "%bound 12", "%pointers 32", "%quantized 3"},
			},
		},
	})
}

func TestFactsOfFrontEnds(t *testing.T) {
	testkit.Check(t, "", map[string]testkit.Case{
		"source positions": {
			Module: `"x.placed"() : () -> () loc("step/dot"(callsite("layer"("model.py":41:8) at "main.py":7:0)))
				"x.unplaced"() : () -> () loc(unknown)`,
			Want: rows{
				"op_source":      {"x.placed 0 model.py 41 8", "x.placed 1 main.py 7 0"},
				"op_source_name": {"x.placed 0 step/dot"},
			},
		},
		"an operand that gives only its shape": {
			Module: `func.func @f(%x: !torch.vtensor, %like: !torch.vtensor) {
				  %wide = torch.aten.expand_as %x, %like : !torch.vtensor, !torch.vtensor -> !torch.vtensor
				  return
				}`,
			Want: rows{"shape_operand": {"torch.aten.expand_as 1"}, "view": {"torch.aten.expand_as 0 %wide"}},
		},
		"a global whose type has another name": {
			Module: `torch.global_slot @count : !torch.int`,
			Want:   rows{"global": {"torch.global_slot @count"}},
		},
		"a symbol inside an attribute of an inexact op": {
			Module: "func.func private @kernel()\nother.launch target = #other.ref<[1], @kernel>",
			Want:   rows{"symbol_use": {"other.launch symbol0 func.func"}},
		},
	})
}
