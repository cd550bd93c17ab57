package format_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/format"
)

func TestAttributesAndTypesGetOneSpelling(t *testing.T) {
	for written, canonical := range map[string]string{
		`#t<axis "x" = 0x10>`:                      `#t<axis "x"=16>`,
		`#t.grid<[ ], ids = []>`:                   `#t.grid<[]>`,
		`#t<grid<["x"=2,#t<axis "y"=4>],ids=[1]>>`: `#t.grid<[ "x"=2,  "y"=4], ids = [1]>`,
		`#t.window<padded = false, size = 0x?x4>`:  `#t.window<size = 0x?x4>`,
		`#t.window<scale = 0.5, access = #t.access<Write|Read>, size = 2, padded = 1>`: `#t.window<size = 2, padded = true, ` +
			`access = <Read|Write>, scale = 5.000000e-01>`,
		`!t.pointer<0>`:        `!t.pointer`,
		`!t.pointer< 3 >`:      `!t.pointer<3>`,
		`!t.row<4x!t.pointer>`: `!t.row<4 x !t.pointer>`,
		`!t.row<?xf32>`:        `!t.row<? x f32>`,
		`#t<unknown  kept>`:    `#t<unknown  kept>`,
	} {
		assertPrints(t, `"x.y"() {a = `+canonical+`} : () -> ()`, `"x.y"() {a = `+written+`} : () -> ()`, true)
	}
}

func TestOpsLeaveOutTheNamesOfAttributesAndTypes(t *testing.T) {
	for custom, generic := range map[string]string{
		`%r = t.defined  "x"=2 <[]> : <1>`:   `%r = "t.defined"() <{axis = #t<axis "x"=2>, grid = #t.grid<[]>}> : () -> !t.pointer<1>`,
		`%r = t.defined  "x"=2 : !t.pointer`: `%r = "t.defined"() <{axis = #t<axis "x"=2>}> : () -> !t.pointer`,
	} {
		assertPrints(t, generic, custom, true)
		assertPrints(t, custom, generic, false)
	}
}

func TestMistakesInAttributesAreLocated(t *testing.T) {
	for written, message := range map[string]string{
		`#t.window<padded = true>`:      "2:37: error: struct is missing required parameter: size",
		`#t.window<size = 1, size = 2>`: "2:34: error: duplicate or unknown struct parameter name: size",
		`#t.grid<["x"=y]>`:              "2:27: error: expected integer value",
	} {
		_, err := reprint(t, `"x.y"() {a = `+written+`} : () -> ()`, true)
		assert.ErrorContains(t, err, message)
	}
}

func TestMistakesInTheFormatOfAnAttribute(t *testing.T) {
	for text, message := range map[string]string{
		"`<` `>`":     "parameter 'a' must appear once",
		"$a $b":       "there is no parameter '$b'",
		"struct(`x`)": "struct takes params",
		"type($a)":    "expected a literal, a parameter or a directive",
	} {
		registry, err := dialect.Builtin().Load("d.spec", dialect.Header+"\ndialect d\nattr x\n  parameter a: integer\n  format "+text)
		require.NoError(t, err)
		assert.ErrorContains(t, format.CheckDefinition(registry, registry.Attr("d.x")), message)
	}
}

func TestPatternsServeOpsWithNoEntry(t *testing.T) {
	assertPrints(t, `%r = "t.lib.new.one"(%i) : (index) -> i8`, `%r = t.lib.new.one %i : (index) -> i8`, true)
	assertPrints(t, `t.lib.pure %i : (index) -> ()`, `"t.lib.pure"(%i) : (index) -> ()`, false)
	assertPrints(t, `t.lib.flag.a flag`, `"t.lib.flag.a"() : () -> ()`, false)
}
