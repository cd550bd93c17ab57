package explorer_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/explorer"
	"github.com/affinity/affinity/rules/lint"
	"github.com/affinity/affinity/rules/placement"
)

const mixed = `util.func public @main(%input: tensor<4xf32>) {
  %left = flow.tensor.transfer %input : tensor<4xf32> to #hal.device.promise<@gpu0>
  %right = flow.tensor.transfer %left : tensor<4xf32> to #hal.device.promise<@gpu1>
  %sum = flow.dispatch @kernels::@add(%left, %right) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  util.return
}`

const hostile = `</script><script>document.title='broken'</script><img src=x>`

func lintForPage(t require.TestingT, text string) *lint.Report {
	linted, err := linter().Lint(context.Background(), parse(text), lint.Options{Options: placement.Options{Causes: true}})
	require.NoError(t, err)
	return linted
}

func pageOf(t require.TestingT, linted *lint.Report) []byte {
	var out bytes.Buffer
	require.NoError(t, explorer.WriteReport(context.Background(), &out, linted))
	return out.Bytes()
}

func page(t require.TestingT, text string) []byte { return pageOf(t, lintForPage(t, text)) }

// pageData is the part of a page's data that these tests read.
type pageData struct {
	Texts, Lines                      []string
	Tensors, Answers, Steps, Mentions [][]int
	Places                            []struct{ Text string }
	Fixes                             []struct {
		Hunks []struct {
			Line           int
			Removed, Added []string
		}
	}
}

func dataOf(t require.TestingT, page []byte) (data pageData) {
	_, rest, _ := bytes.Cut(page, []byte(`type="application/json">`))
	require.NoError(t, json.NewDecoder(bytes.NewReader(rest)).Decode(&data))
	return data
}

// whys spells out every answer of the tensors, as page/why.js does.
func (d pageData) whys() (all []string) {
	for _, tensor := range d.Tensors {
		for _, id := range tensor[6:] {
			answer := d.Answers[id]
			all = append(all, fmt.Sprintf("%d: %s%s", tensor[2], d.Texts[tensor[0]], d.Texts[answer[2]]))
			for chain := range slices.Chunk(answer[5:], 4) {
				var steps []string
				for at := chain[3]; at >= 0; at = d.Steps[at][0] {
					step := d.Steps[at]
					fields := strings.NewReplacer("{value}", d.Texts[step[3]], "{from}", d.Texts[step[4]], "{op}", d.Texts[step[5]],
						"{symbol}", d.Texts[step[6]], "{device}", d.Texts[step[7]])
					steps = slices.Insert(steps, 0, fmt.Sprintf("%d: %s", step[8], fields.Replace(d.Texts[step[2]])))
				}
				all = append(append(all, d.Texts[chain[0]]), steps...)
			}
		}
	}
	return all
}

func TestThePageSaysWhatWhySays(t *testing.T) {
	defaultFlag(t, "rapid.seed", "1")
	defaultFlag(t, "rapid.checks", "10")
	rapid.Check(t, func(t *rapid.T) {
		text := drawProgram(t)
		explained := must(analyzer().Analyze(t.Context(), parse(text), placement.Options{Causes: true}))
		causes := must(explorer.NewCauses(explained))
		var want []string
		for id := range explained.Values() {
			if owner, position := explained.Index.Cell(id); owner != nil && position >= 0 {
				continue
			}
			for _, answer := range causes.Why(id) {
				want = append(want, fmt.Sprintf("%d: %s", answer.Line, answer.Summary))
				for _, chain := range answer.Chains {
					want = append(want, chain.Title)
					for _, step := range chain.Steps {
						want = append(want, fmt.Sprintf("%d: %s", step.Line, step.Text))
					}
				}
			}
		}
		require.Equal(t, want, dataOf(t, page(t, text)).whys(), text)
	})
}

func TestThePageHasEachStepOfASharding(t *testing.T) {
	linted := lintForPage(t, string(must(os.ReadFile("../examples/sharded_mlp.mlir"))))
	shown := strings.Join(dataOf(t, pageOf(t, linted)).whys(), "\n")
	steps := 0
	for _, tensor := range linted.Sharding.Tensors {
		assert.Contains(t, shown, fmt.Sprintf("%d: %s is %s", tensor.Line, tensor.Name, tensor.Sharding))
		for _, chain := range linted.Sharding.Why(tensor).Chains {
			want := fmt.Sprintf("%s splits dimension %d", chain.Axis, chain.Dimension)
			for _, step := range chain.Steps {
				verb := "passes it " + step.Kind + ":"
				if step.Kind == "stated" {
					verb = "states that"
				}
				want += fmt.Sprintf("\n%d: %s %s %s is %s.", step.Line, step.OpName, verb, step.Name, step.Sharding)
				steps++
			}
			assert.Contains(t, shown, want)
		}
	}
	assert.Positive(t, steps)
}

func TestEachNameLeadsToItsOwnDefinition(t *testing.T) {
	text := strings.ReplaceAll(`func.func private @f(%x: T) -> T { return %x : T }
func.func @g(%x: T, %c: i1) {
  %r:2 = scf.if %c -> (T, T) {
    %y = arith.negf %x {note = "é😀 %x"} : T
    scf.yield %y, %x : T, T // %y
  } else {
    %y = func.call @f(
      %x) : (T) -> T
    scf.yield %y, %y : T, T
  }
  %big = arith.constant dense<"0x`+strings.Repeat("00", 8000)+`"> : tensor<2000xf32> %z = arith.addf %r#1, %r#0 : T
  return
}
module @a { util.global private @w : T util.func @h() { %v = util.global.load @w : T util.return } }
module @b { util.global private @w : T util.func @h() { %v = util.global.load @w : T util.return } }`, "T", "tensor<4xf32>")
	want := []string{
		"%x=1 %x=1", "%x=2", "%r=3", "%y=4 %x=2", "%y=4 %x=2", "", "%y=7 @f>1", "%x=2", "%y=7 %y=7", "", "%big=11 %z=11 %r#1=3 %r#0=3", "", "",
		"@w=14 %v=14 @w=14", "@w=15 %v=15 @w=15",
	}
	for _, variant := range []string{text, "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n")} {
		data := dataOf(t, page(t, variant))
		var got []string
		for i, line := range data.Lines {
			assert.Less(t, len(line), 2500)
			var names []string
			for mention := range slices.Chunk(data.Mentions[i], 3) {
				name := string(utf16.Decode(utf16.Encode([]rune(line))[mention[0]:][:mention[1]]))
				if mention[2] < 0 {
					names = append(names, fmt.Sprintf("%s>%d", name, -mention[2]))
					continue
				}
				tensor := data.Tensors[mention[2]]
				assert.Contains(t, []string{name, name + "#0"}, data.Texts[tensor[0]])
				names = append(names, fmt.Sprintf("%s=%d", name, tensor[2]))
			}
			got = append(got, strings.Join(names, " "))
		}
		assert.Equal(t, want, got)
	}
}

func TestTheDiffOfAFixGivesWhatItsEditsDo(t *testing.T) {
	defaultFlag(t, "rapid.seed", "1")
	defaultFlag(t, "rapid.checks", "10")
	linted := lintForPage(t, mixed+"\n")
	source := linted.Solved().Index.Module().Source
	rapid.Check(t, func(t *rapid.T) {
		bounds := rapid.SliceOfNDistinct(rapid.IntRange(0, len(mixed)), 2, 8, rapid.ID).Draw(t, "bounds")
		slices.Sort(bounds)
		var edits []diag.Edit
		for i := 1; i < len(bounds); i += 2 {
			edits = append(edits, diag.Edit{Range: source.Range(bounds[i-1], bounds[i]), Text: rapid.StringMatching(`[x\n]{0,3}`).Draw(t, "text")})
		}
		linted.Findings[0].Fixes = []diag.Fix{{Edits: edits}}
		data := dataOf(t, pageOf(t, linted))
		lines := data.Lines
		for _, hunk := range slices.Backward(data.Fixes[0].Hunks) {
			require.True(t, slices.Equal(hunk.Removed, lines[hunk.Line-1:][:len(hunk.Removed)]))
			lines = slices.Replace(lines, hunk.Line-1, hunk.Line-1+len(hunk.Removed), hunk.Added...)
		}
		require.Equal(t, must(source.Apply(edits)), strings.Join(lines, "\n"))
	})
}

func TestThePageIsTheSameEachTimeAndHoldsNoMarkupFromTheInput(t *testing.T) {
	text := mixed + "\n// " + hostile
	assert.Equal(t, page(t, text), page(t, text))
	assert.Equal(t, bytes.Count(page(t, ""), []byte("<")), bytes.Count(page(t, text), []byte("<")))
}

func TestAPageNeedsCauses(t *testing.T) {
	for _, text := range []string{mixed, string(must(os.ReadFile("../examples/sharded_mlp.mlir")))} {
		linted := must(linter().Lint(t.Context(), parse(text), lint.Options{}))
		assert.ErrorContains(t, explorer.WriteReport(t.Context(), &bytes.Buffer{}, linted), "set placement.Options.Causes")
	}
}
