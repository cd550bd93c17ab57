package lsp

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const placed = `// 模型 😀
util.global private @w {stream.affinity = #hal.device.promise<@gpu1>} : tensor<4xf32>
util.func public @"main😀"(%in: !hal.buffer_view) -> (tensor<4xf32>, tensor<4xf32>) {
  %c = arith.constant {note = "é😀"} 0 : index  %x = hal.tensor.import on(#hal.device.promise<@gpu0>) %in : !hal.buffer_view -> tensor<4xf32>
  %d = arith.constant {note = "é😀"} 1 : index  %y = flow.tensor.transfer %x : tensor<4xf32> to #hal.device.promise<@gpu1>
  %w = util.global.load @w : tensor<4xf32>
  %z:2 = flow.dispatch @k::@add(%y, %w) : (tensor<4xf32>, tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>)
  util.return %z#1, %x : tensor<4xf32>, tensor<4xf32>
}
`

// savedAs gives a text in the forms that editors send.
func savedAs(text string) map[string]string {
	if testing.Short() {
		return map[string]string{"bom-crlf": "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n")}
	}
	return map[string]string{
		"lf": text, "crlf": strings.ReplaceAll(text, "\n", "\r\n"), "cr": strings.ReplaceAll(text, "\n", "\r"), "bom": "\ufeff" + text,
	}
}

func (b *buffer) hints() (shown []string) {
	params := b.params("")
	params["range"] = span{End: position{Line: 1 << 20}}
	var hints []struct {
		Position position
		Label    string
	}
	require.NoError(b, b.call("textDocument/inlayHint", params, &hints))
	for _, hint := range hints {
		before := b.text[:offsetIn(b.text, hint.Position)]
		shown = append(shown, before[strings.LastIndex(before, "%"):]+" "+hint.Label)
	}
	return shown
}

type action struct {
	Title, Kind string
	Edit        workspaceEdit
}

func TestFindingsFollowEditsAndAreFixed(t *testing.T) {
	e := start(t, nil)
	for name, text := range savedAs(placed) {
		b := e.open(name+".mlir", text)
		b.expect()
		assert.Equal(t, []string{"%x gpu0", "%y gpu1", "%w gpu1", "%z:2 gpu1"}, b.hints(), name)

		b.replace("add(%y", "add(%x")
		b.expect(`^7:flow.dispatch \[mixed-devices\] `)
		b.replace("add(%x", "add(%y")
		b.replace("(#hal.device.promise<@gpu0>)", "(#hal.device.promise<@gpu1>)")
		b.expect(`^5:flow.tensor.transfer \[needless-transfer\] `)

		var actions []action
		b.ask("codeAction", "util.return", &actions)
		assert.Empty(t, actions)
		b.ask("codeAction", "%d =", &actions)
		require.Len(t, actions, 2, name)
		assert.Equal(t, "quickfix", actions[0].Kind)
		assert.Equal(t, "source.fixAll.affinity", actions[1].Kind)
		b.apply(actions[0].Edit)
		b.expect()
		assert.NotContains(t, b.text, "flow.tensor.transfer")
		assert.Contains(t, b.text, `{note = "é😀"} 1 : index`)
		assert.Contains(t, b.text, "@k::@add(%x, %w)")
	}
}

func TestFixAllCoversEveryPart(t *testing.T) {
	if testing.Short() {
		t.Skip("each fix takes several solves")
	}
	needless := strings.Replace(placed, "<@gpu0>", "<@gpu1>", 1)
	b := start(t, nil).open("a.mlir", needless+"// -----\n"+needless)
	b.expect(`^5:.*needless-transfer`, `^15:.*needless-transfer`)
	params := b.params("")
	params["context"] = object{"diagnostics": []object{}, "only": []string{"source.fixAll"}}
	var actions []action
	require.NoError(t, b.call("textDocument/codeAction", params, &actions))
	require.Len(t, actions, 1)
	b.apply(actions[0].Edit)
	b.expect()
}

func TestHoverSaysWhereAndWhy(t *testing.T) {
	b := start(t, nil).open("a.mlir", placed)
	hover := b.hover("%z#|1")
	assert.True(t, strings.HasPrefix(hover, "```mlir\n%z#1 : tensor<4xf32>\n```\n\n```text\n%z#1 is on gpu1.\n"), hover)
	assert.Contains(t, hover, "How gpu1 gets there")
	assert.Contains(t, b.hover("transfer %|x"), "%x is on gpu0.")
	assert.Contains(t, b.hover("load @|w"), "@w is on gpu1.")
	assert.Equal(t, "```mlir\n%c : index\n```", b.hover("%c"))
	assert.Contains(t, b.hover("flow.tensor.tr|ansfer"), "flow.tensor.transfer : (tensor<4xf32>) -> (tensor<4xf32>)")
	assert.Empty(t, b.hover("模型"))
}

func TestShardingsHaveHoversAndHints(t *testing.T) {
	b := start(t, nil).open("a.mlir", `sdy.mesh @mesh = <["data"=2]>
func.func @main(%x: tensor<8x4xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"data"}, {}]>}, %free: tensor<4xf32>) -> tensor<8x4xf32> {
  %y = stablehlo.negate %x : tensor<8x4xf32>
  return %y : tensor<8x4xf32>
}
`)
	b.expect()
	hover := b.hover("return %|y")
	assert.Contains(t, hover, `%y : tensor<8x4xf32> is [{"data"}, {}]`)
	assert.Regexp(t, `line 2 +stated`, hover)
	assert.Equal(t, []string{`%x [{"data"}, {}]`, `%y [{"data"}, {}]`}, b.hints())
	assert.Equal(t, []string{"1:@mesh"}, b.places("definition", "<@|mesh"))
	b.replace(`[{"data"}, {}]`, `[{"nope"}, {}]`)
	assert.Contains(t, b.hover("return %|y"), "%y : tensor<8x4xf32>\n```\n\n```text\nThe analysis has no answer: a.mlir:2:1")
}

func TestUsersTextStaysText(t *testing.T) {
	const text = "func.func private @\"````![x](y)\"() // \x1b[2J\nfunc.func @f(%x: tensor<4xf32>) { return }\n"
	b := start(t, nil).open("a.mlir", text)
	assert.Equal(t, "`````mlir\nfunc.func private @\"````![x](y)\"() // \ufffd[2J\n`````", b.hover("![x]"))

	plain := connect(t, Options{}, nil).initialize(object{}).open("a.mlir", text)
	assert.Equal(t, "%x : tensor<4xf32>", plain.hover("%x"))
	var flat []struct {
		Name     string
		Location location
	}
	plain.ask("documentSymbol", "", &flat)
	require.Len(t, flat, 2)
	assert.Equal(t, plain.address, flat[1].Location.URI)
	require.NoError(t, plain.rename("%x", "y"))
	assert.Contains(t, plain.text, "@f(%y:")
}

func TestAHalfTypedLineLeavesTheRest(t *testing.T) {
	b := start(t, nil).open("a.mlir", `func.func @f(%a: i32) -> i32 {
  %b = arith.addi %a, : i32
  return %b : i32
}
func.func @g(%a: i32) -> i64 {
  return %a : i32
}
`)
	b.expect(`^2:.* \[syntax\] expected SSA operand`, `^6:return \[verify\] type of return operand 0`)
	assert.Equal(t, []string{"2:%b"}, b.places("definition", "return %|b"))
	assert.Equal(t, []string{"1:%a", "2:%a"}, b.places("references", "%a"))
	b.replace("%a, :", "%a, %a :")
	b.expect(`^6:return`)

	model := b.open("b.mlir", placed)
	model.replace("add(%y, %w)", "add(%y, %w")
	model.expect(`^7:.* \[syntax\] `)
	assert.Contains(t, model.hover("%y ="), "%y is on gpu1.")
}

const navigated = `#map = affine_map<(d0) -> (d0)>
!t = i32
module @outer {
  func.func @f(%a: !t, %c: i1) -> !t attributes {m = #map, s = "%a @f é😀"} { // %a
    %p:2 = "test.pair"(%a) : (i32) -> (i32, i32)
    cf.cond_br %c, ^next(%p#1 : i32), ^next(%p#0 : i32)
  ^next(%r: i32):
    %s = scf.if %c -> i32 {
      %t = func.call @g(%r) : (i32) -> i32
      scf.yield %t : i32
    } else {
      %t = arith.addi %a, %a : i32
      scf.yield %t : i32
    }
    return %s : i32
  }
  "func.func"() <{function_type = (i32) -> i32, sym_name = "g"}> ({
  ^next(%a: i32):
    "test.use"() {of = @inner::@g} : () -> ()
    "func.return"(%a) : (i32) -> ()
  }) : () -> ()
  module @inner { func.func private @g() }
  flow.executable private @exe {
    flow.executable.export public @run
    builtin.module { func.func @run() { return } }
  }
  func.func @h() {
    flow.dispatch @exe::@run() : () -> ()
    return
  }
}
// -----
func.func private @g(i32)
`

func TestNavigation(t *testing.T) {
	e := start(t, nil)
	for name, text := range savedAs(navigated) {
		b := e.open(name+".mlir", text)
		// The first of each list is the definition.
		for piece, want := range map[string]string{
			"addi %|a":    "4:%a 5:%a 12:%a 12:%a",
			`return"(%|a`: "18:%a 20:%a",
			"%p#|1":       "5:%p 6:%p 6:%p",
			"yield %|t":   "9:%t 10:%t",
			"^|next(%p#0": "7:^next 6:^next 6:^next",
			"^|next(%a":   "18:^next",
			"@g(%|r":      "7:%r 9:%r",
			"call @|g":    `17:"g" 9:@g`,
			"@inner::@|g": "22:@g 19:@g",
			"@|inner::":   "22:@inner 19:@inner",
			"m = #|map":   "1:#map 4:#map",
			"-> !|t":      "2:!t 4:!t 4:!t",
			"@|g(i32)":    "33:@g",
			"@|outer":     "3:@outer",
		} {
			places := strings.Fields(want)
			assert.Equal(t, places[:1], b.places("definition", piece), "%s: %s", name, piece)
			assert.ElementsMatch(t, places, b.places("references", piece), "%s: %s", name, piece)
		}
		assert.Equal(t, []string{"24:@run", "25:@run"}, b.places("definition", "::@|run"))
		assert.Empty(t, b.places("definition", `"%|a @f`))
	}
}

func TestSymbolsAreATree(t *testing.T) {
	type symbol struct {
		Name           string
		SelectionRange span
		Children       []symbol
	}
	b := start(t, nil).open("a.mlir", navigated)
	var spell func([]symbol) string
	spell = func(symbols []symbol) (text string) {
		for _, s := range symbols {
			text += fmt.Sprintf("%s=%s(%s)", s.Name, b.show(s.SelectionRange), spell(s.Children))
		}
		return text
	}
	var tree []symbol
	b.ask("documentSymbol", "", &tree)
	assert.Equal(t, `@outer=3:@outer(@f=4:@f()@g=17:"g"()@inner=22:@inner(@g=22:@g())@exe=23:@exe(@run=24:@run()@run=25:@run())@h=27:@h())@g=33:@g()`, spell(tree))
}

func TestRename(t *testing.T) {
	e := start(t, nil)
	for i, c := range []struct {
		at, to string
		// changes has pairs of old and new text, and is nil if the rename is refused.
		changes []string
	}{
		{"%p#|0", "%pair", []string{"%p:", "%pair:", "%p#", "%pair#"}},
		{`return"(%|a`, "r", []string{"^next(%a", "^next(%r", `return"(%a`, `return"(%r`}},
		{"call @|g", "my g", []string{"call @g", `call @"my g"`, `"g"`, `"my g"`}},
		{"::@|run", "@go", []string{"@run", "@go"}},
		{"^|next(%r", "after", []string{"^next(%p", "^after(%p", "^next(%r", "^after(%r"}},
		{"!|t", "word", []string{"!t", "!word"}},
		{"%|r:", "t", nil},
		{"%|r:", "two words", nil},
		{"%|r:", "1st", nil},
		{"%|r:", "", nil},
		{"@|h", "f", nil},
		{"#|map", "a.b", nil},
		{"scf.|if", "x", nil},
	} {
		b := e.open(fmt.Sprint(i, ".mlir"), navigated)
		err := b.rename(c.at, c.to)
		assert.Equal(t, c.changes == nil, err != nil, "%s to %s: %v", c.at, c.to, err)
		assert.Equal(t, strings.NewReplacer(c.changes...).Replace(navigated), b.text, c.at)
	}
}

func TestOneNameForTheArgumentsOfTwoRegions(t *testing.T) {
	const loop = `func.func @f(%start: tensor<i1>) {
  %end = stablehlo.while(%going = %start) : tensor<i1>
  cond {
    stablehlo.return %going : tensor<i1>
  } do {
    %next = stablehlo.not %going : tensor<i1>
    stablehlo.return %next : tensor<i1>
  }
  return
}
`
	b := start(t, nil).open("a.mlir", loop)
	assert.Equal(t, []string{"2:%going"}, b.places("definition", "not %|going"))
	require.NoError(t, b.rename("%going", "on"))
	assert.Equal(t, strings.ReplaceAll(loop, "%going", "%on"), b.text)
}

func TestNoFixIsOfferedInAFaultyModule(t *testing.T) {
	if testing.Short() {
		t.Skip("each fix takes several solves")
	}
	needless := strings.Replace(placed, "<@gpu0>", "<@gpu1>", 1)
	e := start(t, nil)
	for code, fault := range map[string]string{"syntax": "%oops = ", "verify": "func.func @f() -> i32 { return }"} {
		b := e.open(code+".mlir", needless+fault)
		b.expect(code, `needless-transfer`)
		var actions []action
		b.ask("codeAction", "%d =", &actions)
		assert.Empty(t, actions)
	}
}
