package asm_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/internal/oracle"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/ir/dialect"
)

func parseError(t *testing.T, text string) *asm.Diagnostic {
	t.Helper()
	_, err := asm.Parse(t.Context(), "in.mlir", text, asm.ParseOptions{})
	var located *asm.Diagnostic
	require.ErrorAs(t, err, &located, text)
	return located
}

// mistakes has a ‸ where each error points.
var mistakes = []struct{ text, message, hint string }{
	{`%count = "a.b"() : () -> i1 "a.c"(‸%cuont) : (i1) -> ()`, "use of undeclared SSA value name", "did you mean '%count'?"},
	{`%x = "a.b"() : () -> i1 "a.c"(‸%x) : (i8) -> ()`, "use of value '%x' expects different type than prior uses: 'i8' vs 'i1'", ""},
	{`"a.c"(%x) : (i8) -> () ‸%x = "a.b"() : () -> i1`, "definition of SSA value '%x#0' has type 'i1'", ""},
	{`%x = "a.b"() : () -> i1 ‸%x = "a.b"() : () -> i1`, "redefinition of SSA value '%x'", ""},
	{`%x = "a.b"() : () -> i1 "a.c"(‸%x#1) : (i1) -> ()`, "reference to invalid result number", ""},
	{`‸%x:2 = "a.b"() : () -> i1`, "operation defines 1 results but was provided 2 to bind", ""},
	{`"a.b"() : ‸(i1) -> ()`, "expected 0 operand types but had 1", ""},
	{`"a.b"() ({ "a.c"()[‸^gone] : () -> () }) : () -> ()`, "reference to an undefined block", ""},
	{`"a.b"()‸ -> ()`, "expected ':' followed by operation type", ""},
	{`"a.b"() {k, ‸k} : () -> ()`, "duplicate key 'k' in dictionary attribute", ""},
	{`‸arith.adddi`, "custom op 'arith.adddi' is unknown", "did you mean 'arith.addi'?"},
	{`#size = 1 #a = #siez‸ "a.b"() : () -> ()`, "undefined symbol alias id 'siez'", "did you mean 'size'?"},
	{`#a = ‸256 : i8`, "integer constant out of range for attribute", ""},
	{`#a = ‸1 : f32`, "unexpected decimal integer literal for a floating point value", ""},
	{`#a = "‸\q"`, "unknown escape in string literal", ""},
	{`#a = ‸dense<[1, 2]> : tensor<3xi8>`, "inferred shape of elements literal ([2]) does not match type ([3])", ""},
	{`#a = dense<[‸1.5]> : tensor<1xi8>`, "expected integer elements, but parsed floating-point", ""},
	{`#a = ‸dense<"0x010203"> : tensor<2xi8>`, "elements hex data size is invalid for provided type: 'tensor<2xi8>'", ""},
	{`#a = ‸dense<[0, (0, 1)]> : tensor<2xcomplex<i8>>`, "parsed 3 elements, but type ('tensor<2xcomplex<i8>>') expected 4 elements", ""},
	{`#a = ‸sparse<[[0, 2]], 1> : tensor<2x2xi8>`, "sparse index #0 is not contained within the value shape, with index=[0, 2], and type='tensor<2x2xi8>'", ""},
	{`{-# dialect_resources: {builtin: {w: ‸"1"}} #-}`, "expected hex string blob for key 'w'", ""},
	{`#a = affine_map<(i, j) -> (i ‸* j)>`, "non-affine expression: at least one of the multiply operands has to be either a constant or symbolic", ""},
	{`!a = tensor<4‸f32>`, "expected 'x' in dimension list", ""},
	{`!a = tensor<4x‸none>`, "invalid tensor element type", ""},
	{`!a = ‸memref<4xi8, strided<[1, 1]>>`, "expected the number of strides to match the rank", ""},
	{`!a = !demo.box‸<(>`, "unbalanced '(' character in pretty dialect name", ""},
	{`"a.b"() : () -> () loc(‸#gone)`, "operation location alias was never defined", ""},
	{"‸`", "unexpected character", ""},
	{"‸\x1b[32mmodule {}", "unexpected character", "this is a terminal's colour code; save the text without colours"},
}

func withoutCaret(marked string) (text string, column int) {
	before, after, _ := strings.Cut(marked, "‸")
	return before + after + "\n", len(before) + 1
}

func TestErrorsAreLocated(t *testing.T) {
	for _, mistake := range mistakes {
		text, column := withoutCaret(mistake.text)
		got := parseError(t, text)
		assert.Equal(t, fmt.Sprintf("in.mlir:1:%d", column), got.String(), mistake.text)
		assert.Equal(t, mistake.message, got.Message)
		assert.Equal(t, mistake.hint, got.Hint)
	}
}

func TestMLIRReportsTheSameErrors(t *testing.T) {
	var texts, want []string
	for _, mistake := range mistakes {
		text, column := withoutCaret(mistake.text)
		texts, want = append(texts, text), append(want, fmt.Sprintf(":%d: error: %s", column, mistake.message))
	}
	_, said, _ := oracle.LLVM(t, "mlir-opt").Try(t, strings.Join(texts, asm.Separator+"\n"), "--allow-unregistered-dialect", "--split-input-file")
	assert.Equal(t, want, regexp.MustCompile(`:\d+: error: .*`).FindAllString(said, -1))
}

func TestMisspeltDialect(t *testing.T) {
	assert.Equal(t, "did you mean 'arith.addi'?", parseError(t, "%0 = airth.addi %a, %a : i32").Hint)
}

func TestNestingIsLimited(t *testing.T) {
	for prefix, level := range map[string]string{
		"":                         `"a.b"() ({`,
		" ":                        "demo.op {\n",
		"#a = ":                    "[",
		"#b = dense<":              "[",
		"#c = affine_map<() -> (":  "(",
		"#d = loc(":                "callsite(",
		"!a = ":                    "tuple<",
		"!b = ":                    "(",
		`"a.b"() {a = `:            "{a = ",
		"#e = affine_map<() -> ( ": "- ",
	} {
		assert.Contains(t, parseError(t, prefix+strings.Repeat(level, 5000)).Message, "limit of 1000 levels", level)
	}
}

func TestSizesAreLimited(t *testing.T) {
	for want, text := range map[string]string{
		"limited to 10000 operators": "#m = affine_map<(d0) -> (d0" + strings.Repeat(" + 1", 10_001) + ")>",
		"limited to 1048576 results": `%r:1048577 = "a.b"() : () -> ()`,
		"limited to 1000 results":    "%r:1001 = demo.op",
		"limited to 16777215 bits":   "!t = i16777216",
	} {
		assert.Contains(t, parseError(t, text).Message, want)
	}
}

func TestADirectiveWithOtherArgumentsNamesTheSpec(t *testing.T) {
	registry, err := dialect.Builtin().Load("my.spec",
		"affinity-spec 1\ndialect util\nop mine\n  operand list\n  format $list attr-dict `:` custom<ListTypeSet>(type($list))")
	require.NoError(t, err)
	_, err = asm.Parse(t.Context(), "in.mlir", "util.mine %l : !util.list<i32>", asm.ParseOptions{Dialects: registry})
	assert.ErrorContains(t, err, "custom<ListTypeSet> does not take the arguments that the format at my.spec:5:3 gives it")
}

func TestAliasesCannotExplode(t *testing.T) {
	text := "#a0 = 1\n"
	for i := range 60 {
		text += fmt.Sprintf("#a%d = [#a%d, #a%[2]d]\n", i+1, i)
	}
	assert.Contains(t, parseError(t, text).Message, "aliases expand to more than")
}
