package asm_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
)

// outline gives what was recovered of an op, on one line.
func outline(op *ir.Operation) string {
	typed := func(values []*ir.Value) string {
		var texts []string
		for _, v := range values {
			texts = append(texts, v.Name()+" "+v.Type().String())
		}
		return strings.Join(texts, ", ")
	}
	var operands []string
	for _, v := range op.Operands() {
		operands = append(operands, v.Name())
	}
	text := fmt.Sprintf("%s%v -> (%s)", op.Name(), operands, typed(op.Results()))
	for _, region := range op.Regions() {
		text += " region(" + typed(region.Entry().Arguments()) + ")"
	}
	for _, successor := range op.Successors() {
		text += " " + successor.Name
	}
	for _, attrs := range []ir.NamedAttrs{op.Properties(), op.Attrs()} {
		if len(attrs) > 0 {
			text += " " + string(attrs.Append(nil))
		}
	}
	return text
}

func TestInexactOpsAreRecovered(t *testing.T) {
	m := parse(t, fixture(t, "inexact.mlir"))
	var got []string
	for op := range m.Walk() {
		if op.Inexact() && op.Name() != "demo.return" {
			got = append(got, outline(op))
		}
	}
	assert.Equal(t, []string{
		`demo.global[] -> () {sym_name = "weights", sym_visibility = "private"} {frozen}`,
		`demo.func[] -> () {sym_name = "declared", sym_visibility = "private"}`,
		`demo.func[] -> () region(%input tensor<4xf32>, %n index) {sym_name = "main"} {entry}`,
		`demo.constant.int[] -> (%one !demo.int)`,
		`demo.constant.none[] -> (%nothing none)`,
		`demo.pack[%one %one] -> (%list !demo.list<int>)`,
		`demo.add[%input %input] -> (%sum tensor<4xf32>) {a = 2 : i64, z = 1 : i64}`,
		`demo.moments[%sum %list] -> (%mean f32, %spread f16)`,
		`demo.convolve[%sum %input] -> (%wide tensor<8xf32>)`,
		`demo.reshape[%wide %n] -> (%sized tensor<?xf32>)`,
		`demo.reduce[%sum %mean] -> (%total f32) region(%a f32, %b f32)`,
		`demo.add[%a %b] -> (%c f32)`,
		`demo.while[%n %sum] -> (%last#0 index, %last#1 tensor<4xf32>) region(%i index, %t tensor<4xf32>) region(%i index, %t tensor<4xf32>)`,
		`demo.when[%one %n] -> () region(%seen index) {flat}`,
		`yield[%seen] -> ()`,
		`demo.call[%last#0] -> () {symbol0 = @declared}`,
		`demo.jump[%last#1] -> () ^exit`,
	}, got)
	assert.Equal(t, []string{"demo"}, m.InexactDialects())
}

func TestAnExactUseSettlesAGuessedType(t *testing.T) {
	m := parse(t, "%x = demo.length : tensor<4xf32>\n"+`"demo.use"(%x) : (index) -> ()`)
	assert.Equal(t, "index", m.Top.Regions()[0].Entry().First().Results()[0].Type().String())
}

func TestATypeThatMayBeAnOperandsIsNoResults(t *testing.T) {
	const operands = "%n = demo.number : i32\n%v = demo.lanes : vector<4xf32>\n"
	for text, want := range map[string]string{
		"%r = demo.less %n, %n : i32":                    "(%r none)",
		"%r = demo.lane %v[%n] : f32 from vector<4xf32>": "(%r f32)",
		"%token, %r = demo.start -> !demo.future<f32>":   "(%token none, %r none)",
	} {
		last := parse(t, operands+text).Top.Regions()[0].Entry().Last()
		assert.Contains(t, outline(last), want)
	}
}

func TestInexactOpsShowRewrites(t *testing.T) {
	m := parse(t, "%a = demo.one\n%b = demo.two {k = 1} : i8\ndemo.use %a : i8\ndemo.loop %i = %a {\ndemo.use %i\n}")
	ops := m.Top.Regions()[0].Entry()
	ops.First().Results()[0].ReplaceUses(ops.First().Next().Results()[0])
	for op := range ops.Ops() {
		op.SetAttr("seen", m.UnitAttr())
	}
	want := `module {
  %a = demo.one {seen}
  %b = demo.two {k = 1 : i64, seen} : i8
  demo.use %b {seen} : i8
  demo.loop %i = %b attributes {seen} {
    demo.use %i
  }
}
`
	assert.Equal(t, want, printed(t, m, asm.PrintOptions{}))
	assert.Equal(t, want, reprint(t, want))
}

func TestAnInexactRegionMayBeIsolated(t *testing.T) {
	assert.Equal(t, "module {\n  %x = demo.a\n  demo.kernel {\n    %0 = demo.b\n    demo.c %0\n  }\n  demo.c %x\n}\n",
		reprint(t, "%x = demo.a\ndemo.kernel {\n%x = demo.b\ndemo.c %x\n}\ndemo.c %x"))
}

func TestInexactOpsStillHaveErrors(t *testing.T) {
	assert.Equal(t, "use of undeclared SSA value name", parseError(t, "demo.use %missing : i32").Message)
	assert.Equal(t, "expected ')' in 'demo.use'", parseError(t, "demo.use (1, 2").Message)
}
