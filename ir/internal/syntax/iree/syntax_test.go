package iree_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/ir/internal/syntax/syntaxtest"
)

func inFunction(body string) string {
	return "util.func public @f(%t: tensor<?xf32>, %n: index, %r: !stream.resource<*>, %s: !stream.resource<*>, " +
		"%k: !util.buffer, %far: i64) {\n" + body + "\nutil.return\n}"
}

func TestAttributesHaveOneSpelling(t *testing.T) {
	for written, want := range map[string]string{
		`#hal.device.affinity< @"gpu" , [3, 1, 3]>`: `#hal.device.affinity<@gpu, [1, 3]>`,
		`#hal<device.promise<@gpu>>`:                `#hal.device.promise<@gpu>`,
		`#hal.device.target<"hip", {}>`:             `#hal.device.target<"hip"> : !hal.device`,
		`#hal.device.topology<links = [(@a -> @b = {transparent_access = false, unified_memory = true})]>`: `#hal.device.topology<links = [(@a -> @b = {unified_memory = true})]>`,

		`#stream.timepoint<immediate>`:         `#stream.timepoint<immediate> : !stream.timepoint`,
		`#stream.partitioning_config<"debug">`: `#stream.partitioning_config<favor-debug>`,
		`#stream.resource_config<{alias_mutable_bindings = true, max_buffer_range = 0x100}>`: `#stream.resource_config<{` +
			`max_allocation_size = 0, min_buffer_offset_alignment = 0, max_buffer_range = 256, min_buffer_range_alignment = 0, ` +
			`index_bits = 32, alias_mutable_bindings = 1, memory_model = Discrete}>`,

		`#util.byte_range<[8 to 24]>`: `#util.byte_range<8, 16>`,
		`#util.composite<0xi8, []>`:   `#util.composite<0xi8, []>`,
		`!util.list<!util.variant>`:   `!util.list<?>`,

		`#iree_encoding.encoding<role = LHS, operand_index = 0>`: `#iree_encoding.encoding<role = LHS, operand_index = 0>`,
	} {
		m := ir.NewModule(nil)
		got, err := asm.ParseAttribute(m, written)
		require.NoError(t, err, written)
		assert.Equal(t, want, got.String())
		again, err := asm.ParseAttribute(m, want)
		require.NoError(t, err, want)
		assert.Same(t, got, again)
	}
}

func TestMistakesAreExplained(t *testing.T) {
	for body, want := range map[string]string{
		`%0 = flow.dispatch @e(%t) : (tensor<?xf32>) -> tensor<4xf32>`:   "2:43: error: custom op 'flow.dispatch' expected 1 dynamic sizes in braces after 'tensor<?xf32>', but got 0",
		`%0 = flow.dispatch @e(%n) : (index) -> %t{%n}`:                  "2:40: error: custom op 'flow.dispatch' tied operand not found for result reference %t",
		`%0 = flow.dispatch @e(%n, %t) : (index) -> %t{%n}`:              "tied operand not found",
		`%0 = flow.dispatch e() : () -> tensor<4xf32>`:                   "expected an entry point",
		`%0 = util.list.get %k[%n] : !util.buffer`:                       "expected a !util.list<T>, but got '!util.buffer'",
		`%0 = flow.tensor.clome %t : tensor<?xf32>{%n}`:                  "flow.tensor.clone",
		`%0 = util.unfoldable_constant [1]`:                              "expected a value that has a type",
		`%0 = util.null : !stream.resource<forever>`:                     "unknown lifetime 'forever', expected one of: *, external",
		`%0 = util.null {d = #hal.device.promise<gpu>} : !util.buffer`:   "expected valid '@'-identifier",
		`%0 = util.null {d = #hal.device.promise<@d, [64]>} : i32`:       "expected a queue from 0 to 63",
		`util.global @g = #util.inline.never`:                            "expected ': type' before a value that has no type",
		`stream.cmd.dispatch @e { xx %r[%n for %n] : !util.buffer{%n} }`: "unknown access 'xx'",
		`flow.executable.export @e workgroups() -> index { }`:            "expected '-> (index, index, index)'",

		`%0 = stream.cmd.parameter.gather {
			%k[%far] -> %r[%n for %n] : !stream.resource<*>{%n},
			%k[%far] -> %s[%n for %n] : !stream.resource<*>{%n} } => !stream.timepoint`: "expected the same 'target' in every row",
		`%0:3 = stream.cmd.parameter.load {
			%k::%k[%far] : !stream.resource<*>{%n},
			%k[%far] : !stream.resource<*>{%n} } => !stream.timepoint`: "expected the same 'source_scope' in every row",
	} {
		_, err := asm.Parse(t.Context(), "test.mlir", inFunction(body), asm.ParseOptions{})
		assert.ErrorContains(t, err, want, body)
	}
}

func TestTieToRepeatedOperandStaysGeneric(t *testing.T) {
	const dispatch = `%%0 = "flow.dispatch"(%%n, %%n) <{entry_points = [@e], operandSegmentSizes = array<i32: 0, 2, 0, 0>, ` +
		`tied_operands = [%d : index]}> : (index, index) -> index`
	first, second := fmt.Sprintf(dispatch, 0), fmt.Sprintf(dispatch, 1)
	assert.Contains(t, syntaxtest.Printed(t, syntaxtest.Parse(t, inFunction(first)), false), "%0 = flow.dispatch @e(%n, %n) : (index, index) -> %n\n")
	assert.Contains(t, syntaxtest.Printed(t, syntaxtest.Parse(t, inFunction(second)), false), second)
}

func TestOlderTransferNamesItsTarget(t *testing.T) {
	m := syntaxtest.Parse(t, inFunction(`%0 = "stream.async.transfer"(%r, %n, %n) <{result_affinity = #hal.device.affinity<@gpu>}> :
		(!stream.resource<*>, index, index) -> !stream.resource<*>`))
	assert.Contains(t, syntaxtest.Printed(t, m, false), "-> to(#hal.device.affinity<@gpu>) !stream.resource<*>{%n}\n")
}

func TestRetiredOpIsReadInexactly(t *testing.T) {
	text := inFunction(`%0, %1 = stream.parameter.load { "w"[%far] : !stream.resource<constant>{%n} } => !stream.timepoint`)
	m, err := asm.Parse(t.Context(), "test.mlir", text, asm.ParseOptions{})
	require.NoError(t, err)
	assert.Equal(t, []string{"stream"}, m.InexactDialects())
}

func TestManyTiedResults(t *testing.T) {
	const count = 10_000
	arguments, results := make([]string, count), make([]string, count)
	for i := range count {
		arguments[i], results[count-1-i] = fmt.Sprintf("%%arg%d: i32", i), fmt.Sprintf("%%arg%d", i)
	}
	text := "util.func private @f(" + strings.Join(arguments, ", ") + ") -> (" + strings.Join(results, ", ") + ")"
	m := syntaxtest.Parse(t, text)
	ties := m.Top.Regions()[0].Entry().First().Attr("tied_operands").Ints()
	assert.Equal(t, []int64{count - 1, 0}, []int64{ties[0], ties[count-1]})
	assert.Contains(t, syntaxtest.Printed(t, m, false), text)
}
