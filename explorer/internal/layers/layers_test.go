package layers

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/rules/lint"
	"github.com/affinity/affinity/rules/placement"
	"github.com/affinity/affinity/rules/testkit"
)

func TestLayerNames(t *testing.T) {
	for name, layer := range map[string]string{
		"@__auto.blk.12.attn_q.weight.shard.1": "blk 12",
		"@layer3.query.shard0":                 "layer 3",
		"params['layers'][7]['w']":             "layers 7",
		"jit(f)/jvp(DecoderBlock_2)/dot":       "DecoderBlock 2",
		"@transformer.h.0.mlp":                 "h 0",
		"@unet.down_blocks.1.resnets.0":        "down_blocks 1",
		"@output.weight.shard.1":               noLayer,
		"@layer_norm.weight$1":                 noLayer,
		"@width.3":                             noLayer,
	} {
		assert.Equal(t, layer, layerIn(name), name)
	}
}

// each repeats a text for the layers 0 to 2, with $ as the layer and & as the next.
func each(text string) (all string) {
	for i := range 3 {
		all += strings.NewReplacer("$", fmt.Sprint(i), "&", fmt.Sprint(i+1)).Replace(text)
	}
	return all
}

func TestSplit(t *testing.T) {
	const chain = "%a$ = arith.addf %x$, %x$ : T\n %b$ = arith.addf %a$, %a$ : T\n %c$ = arith.addf %b$, %b$ : T\n"
	linter, err := lint.New(t.Context())
	require.NoError(t, err)
	for name, test := range map[string]struct{ text, want string }{
		"weights that are loaded at the top": {
			each("util.global private @blk.$.w : T\n") + "util.global private @out : T\n func.func @f(%x0: T) {\n" +
				each("%w$ = util.global.load @blk.$.w : T\n %n$ = arith.negf %w$ : T\n") + "%out = util.global.load @out : T\n" +
				each("%x& = arith.mulf %x$, %n$ : T\n") + "%y = arith.mulf %x3, %out : T\n return }",
			"@f: -, blk 0, blk 1, blk 2, -",
		},
		"scopes": {
			"func.func @f(%x0: T) {\n" + each(`%x& = arith.mulf %x$, %x$ : T loc("jit(f)/layer_$/mul")`+"\n") + "return }",
			"@f: layer 0, layer 1, layer 2",
		},
		"calls, inside a call that is all of the program": {
			"func.func private @step(%x0: T) -> T {\n" + each(chain+"%x& = arith.negf %c$ : T\n") + "return %x3 : T }\n" +
				"func.func private @all(%x0: T) {\n" + each("%x& = call @step(%x$) : (T) -> T\n") + "return }\n" +
				"func.func @f(%x: T) { call @all(%x) : (T) -> ()\n return }",
			"@f: -, @step 0, @step 1, @step 2, -",
		},
		"arguments whose types repeat": {
			"func.func @f(%x0: T, %n: index" + each(", %w$: T, %v$: tensor<2xf32>") + ") {\n" + each("%x& = arith.mulf %x$, %w$ : T\n") + "return }",
			"@f: block 0?, block 1?, block 2?",
		},
		"two functions with nothing to go by": {
			"func.func @f(%x0: T) {\n" + each(chain+"%x& = arith.negf %c$ : T\n") + "return }\n func.func @g() { return }",
			"@f: -, -, - @g: -",
		},
	} {
		module := testkit.Parse(t, strings.ReplaceAll(test.text, "T", "tensor<4xf32>"))
		report, err := linter.Lint(t.Context(), module, lint.Options{Options: placement.Options{Causes: true}})
		require.NoError(t, err)
		schedule := report.Schedule()
		sections := Split(report.Solved().Index, schedule)
		got := ""
		for i, section := range sections {
			if i == 0 || section.Function != sections[i-1].Function {
				got += " " + section.Function + ": "
			} else {
				got += ", "
			}
			switch {
			case section.Name == "":
				got += "-"
			case section.Inferred:
				got += section.Name + "?"
			default:
				got += section.Name
			}
			assert.True(t, i == 0 || section.Start == sections[i-1].End, "%s: a gap before section %d", name, i)
		}
		assert.Equal(t, test.want, strings.TrimSpace(got), name)
		assert.Len(t, schedule, sections[len(sections)-1].End, name)
	}
}
