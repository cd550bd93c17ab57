package extract_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/rules/testkit"
)

type rows = map[string][]string

func TestRelations(t *testing.T) {
	testkit.Check(t, "", map[string]testkit.Case{
		"structure and values": {
			Module: `%a:2 = "x.pair"() : () -> (i1, i8)
				"x.holder"(%a#1) ({
				^entry(%b: f32):
				  "x.jump"(%b)[^next] : (f32) -> ()
				^next:
				  "x.end"() : () -> ()
				}) : (i8) -> ()`,
			Want: rows{
				"root":        {"builtin.module"},
				"parent":      {"x.end x.holder", "x.holder builtin.module", "x.jump x.holder", "x.pair builtin.module"},
				"next_op":     {"x.pair x.holder"},
				"operand":     {"x.holder 0 %a#1", "x.jump 0 %b"},
				"result":      {"x.pair 0 %a#0", "x.pair 1 %a#1"},
				"argument":    {"^entry 0 %b"},
				"value_type":  {"%a#0 i1", "%a#1 i8", "%b f32"},
				"value_scope": {"%a#0 builtin.module", "%a#1 builtin.module", "%b x.holder"},
				"block_edge":  {"x.jump 0 ^next -1 0"},
				"unspecified": {"x.end", "x.holder", "x.jump", "x.pair"},
				"inexact":     {},
			},
		},
		"an op that is read by its looks": {
			Module: "%a = arith.constant 1 : i8\n%b = other.twice %a : i8",
			Want:   rows{"inexact": {"other.twice"}, "unspecified": {"other.twice"}, "operand": {"other.twice 0 %a"}},
		},
		"groups, regions and their edges": {
			Module: `func.func @f(%n: index, %start: i8) {
				  %last = scf.for %i = %n to %n step %n iter_args(%state = %start) -> i8 { scf.yield %state : i8 }
				  return
				}`,
			Want: rows{
				"named_operand": {
					"scf.for initArgs 0 %start", "scf.for lowerBound 0 %n", "scf.for step 0 %n", "scf.for upperBound 0 %n",
					"scf.yield results 0 %state",
				},
				"region_successor": {"scf.for -1 -1", "scf.for -1 0", "scf.for 0 -1", "scf.for 0 0"},
				"successor_input":  {"scf.for -1 0 %last", "scf.for 0 0 %state"},
				"entry_operand":    {"scf.for -1 0 3", "scf.for 0 0 3"},
				"yield_operand":    {"scf.yield 0 0"},
			},
		},
		"symbols, calls and globals": {
			Module: `util.global private mutable @total : i8
				func.func private @add(i8) -> i8
				func.func @main() {
				  %old = util.global.load @total : i8
				  %new = func.call @add(%old) : (i8) -> i8
				  util.global.store %new, @total : i8
				  "x.use"() {of = [@absent]} : () -> ()
				  return
				}`,
			Want: rows{
				"symbol_name":       {"func.func add", "func.func main", "util.global total"},
				"unresolved_symbol": {"x.use of @absent"},
				"callee":            {"func.call func.func"},
				"call_operand":      {"func.call 0 0"},
				"function_result":   {"func.func 0 @add result 0"},
				"global":            {"util.global @total"},
				"global_load":       {"util.global.load %old"},
				"global_store":      {"util.global.store 0"},
				"accessed_global":   {"util.global.load util.global", "util.global.store util.global"},
			},
		},
		"storage and effects": {
			Module: `func.func @f(%flag: i1, %t: tensor<f32>, %x: f32) {
				  %cell = memref.alloc() : memref<4xf32>
				  %any = memref.cast %cell : memref<4xf32> to memref<?xf32>
				  %one = arith.select %flag, %t, %t : tensor<f32>
				  %moved = flow.tensor.transfer %one : tensor<f32> to #hal.device.promise<@gpu>
				  memref.dealloc %any : memref<?xf32>
				  return
				}`,
			Want: rows{
				"view":             {"memref.cast 0 %any"},
				"choice":           {"arith.select 1 %one", "arith.select 2 %one"},
				"effect":           {"memref.alloc allocates %cell", "memref.dealloc frees %any"},
				"device_attribute": {"flow.tensor.transfer #hal.device.promise<@gpu>"},
				"type_rank":        {"memref<4xf32> 1", "memref<?xf32> 1", "tensor<f32> 0"},
				"type_dimension":   {"memref<4xf32> 0 4", "memref<?xf32> 0 -1"},
			},
		},
	})
}

func TestIDsFollowTheTextAndLeadBack(t *testing.T) {
	module := testkit.Parse(t, "func.func @f(%x: i8) -> i8 {\n  %y = arith.addi %x, %x : i8\n  return %y : i8\n}")
	index := extract.NewIndex(module)
	var id facts.Value
	for op := range module.Walk() {
		assert.Equal(t, id, index.OpID(op))
		assert.Same(t, op, index.Op(id))
		id++
	}
	var names []string
	for id := range facts.Value(index.NumValues()) {
		entity, ok := index.Describe(extract.ValueKind, id)
		require.True(t, ok)
		names = append(names, entity.String())
	}
	assert.Equal(t, []string{"%x (1:14)", "%y (2:3)", "@f result 0 (1:1)"}, names)
}

// A rule can compute any number, and call it an id.
func TestAnIDOutsideTheModuleIsNothing(t *testing.T) {
	index := extract.NewIndex(testkit.Parse(t, ""))
	for _, id := range []facts.Value{1 << 20, 1 << 32, ^facts.Value(0)} {
		for _, kind := range []extract.Kind{"Op", "Value", "Block", "Region", "Type", "Attr"} {
			_, ok := index.Describe(kind, id)
			assert.False(t, ok, "%s %d", kind, id)
		}
		assert.Nil(t, index.ValueType(id))
	}
}

func TestFillRefusesWhatItCannotFill(t *testing.T) {
	index := extract.NewIndex(testkit.Parse(t, ""))
	var db facts.Database
	db.Declare("mine", nil)
	assert.EqualError(t, index.Fill(t.Context(), &db, "mine"), "mine is not a declared relation of the IR")
	assert.EqualError(t, index.Fill(t.Context(), &db, "op"), "op is not a declared relation of the IR")
}
