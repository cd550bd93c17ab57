package agreement

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/rules/liveness"
	"github.com/affinity/affinity/solver"
)

// eachReport visits each generated function with what a test pass printed about it.
func eachReport(t *testing.T, pass string, solve func(string) *rules.Result, visit func(*rules.Result, *ir.Operation, string)) {
	t.Helper()
	texts := programs(false)
	for i, text := range texts {
		texts[i] = probeLine.ReplaceAllString(text, "") // a probe would use each value where it is defined
	}
	stdout, stderr := mlirOpt(t, texts, "--mlir-print-assume-verified", "--mlir-print-local-scope", "--mlir-print-skip-regions", "--pass-pipeline=builtin.module(func.func("+pass+"))")
	reports := strings.Split(stdout+stderr, "Testing : ")[1:]
	for _, text := range texts {
		result := solve(text)
		for function := range result.Index.Module().Top.Regions()[0].Entry().Ops() {
			require.NotEmpty(t, reports)
			visit(result, function, reports[0])
			require.False(t, t.Failed(), "in @%s of\n%s", function.Attr("sym_name").Str(), text)
			reports = reports[1:]
		}
	}
}

// blocksWithin lists the blocks in an op, each either before or after those nested in its first op.
func blocksWithin(holder *ir.Operation, nestedFirst bool) (blocks []*ir.Block) {
	for _, region := range holder.Regions() {
		for _, block := range region.Blocks() {
			for op := range block.Ops() {
				nested := blocksWithin(op, nestedFirst)
				switch {
				case op != block.First():
				case nestedFirst:
					nested = append(nested, block)
				default:
					blocks = append(blocks, block)
				}
				blocks = append(blocks, nested...)
			}
		}
	}
	return blocks
}

// livenessNames names values as the liveness pass prints them.
func livenessNames(blocks []*ir.Block) map[*ir.Value]string {
	names := map[*ir.Value]string{}
	for id, block := range blocks {
		for i, argument := range block.Arguments() {
			names[argument] = fmt.Sprintf("arg%d@%d", i, id)
		}
		for op := range block.Ops() {
			for _, v := range op.Results() {
				names[v] = fmt.Sprint("val_", len(names))
			}
		}
	}
	return names
}

func TestLivenessAgreesWithMLIR(t *testing.T) {
	sets, members := 0, 0
	solve := solverOf(t, liveness.Source(), "live_in", "live_out")
	eachReport(t, "test-print-liveness", solve, func(result *rules.Result, function *ir.Operation, report string) {
		blocks := blocksWithin(function, false)
		names := livenessNames(blocks)
		for relation, label := range map[string]string{"live_in": "LiveIn", "live_out": "LiveOut"} {
			ours := map[*ir.Block][]string{}
			for row := range result.Facts.Relation(relation).Rows() {
				block := result.Index.Block(row[0])
				ours[block] = append(ours[block], names[result.Index.Value(row[1])])
			}
			theirs := regexp.MustCompile(label+":(.*)").FindAllStringSubmatch(report, -1)
			require.Len(t, theirs, len(blocks))
			for id, block := range blocks {
				assert.ElementsMatch(t, strings.Fields(theirs[id][1]), ours[block], "%s of block %d", relation, id)
				sets, members = sets+1, members+len(ours[block])
			}
		}
	})
	assert.Positive(t, members)
	t.Logf("%d sets with %d members are equal", sets, members)
}

const dominanceQuestions = `
.include "dominance/dominance.dl"
.decl holds(kind: symbol, a: Block, b: Block)
holds("dominates", a, b) :- dominates(a, b).
holds("postdominates", a, b) :- post_dominates(a, b).
.decl below(kind: symbol, a: Block, b: Block)
below("dominates", a, b) :- immediate_dominator(b, a).
below("postdominates", a, b) :- immediate_post_dominator(b, a).
below(kind, a, c) :- below(kind, a, b), below(kind, b, c).
`

type blockPair struct {
	kind string
	a, b *ir.Block
}

func pairsOf(result *rules.Result, relation string) map[blockPair]int {
	pairs := map[blockPair]int{}
	for row := range result.Facts.Relation(relation).Rows() {
		pairs[blockPair{result.Facts.Symbols.Text(row[0]), result.Index.Block(row[1]), result.Index.Block(row[2])}] = 1
	}
	return pairs
}

// mayLoopForEver reports whether a block of a function cannot reach a return. MLIR takes
// one block of such a loop for an exit, and the rules take them all.
func mayLoopForEver(block *ir.Block) bool {
	seen := []*ir.Block{block}
	for i := 0; i < len(seen); i++ {
		if len(seen[i].Last().Successors()) == 0 {
			return false
		}
		for _, next := range seen[i].Last().Successors() {
			if !slices.Contains(seen, next) {
				seen = append(seen, next)
			}
		}
	}
	return true
}

func TestDominanceAgreesWithMLIR(t *testing.T) {
	equal, endless := 0, 0
	solve := solverOf(t, solver.Source{Name: "test.dl", Text: dominanceQuestions}, "holds", "below")
	eachReport(t, "test-print-dominance", solve, func(result *rules.Result, function *ir.Operation, report string) {
		blocks, holds, below := blocksWithin(function, true), pairsOf(result, "holds"), pairsOf(result, "below")
		theirs := map[string]bool{}
		for line := range strings.Lines(report) {
			theirs[line] = true
		}
		for _, kind := range []string{"dominates", "postdominates"} {
			for i, a := range blocks {
				for j, b := range blocks {
					pair := blockPair{kind, a, b}
					line := fmt.Sprintf("%s(%d, %d) = %d (properly = %d)\n", kind, i, j, holds[pair], below[pair])
					if !theirs[line] && kind == "postdominates" && holds[pair] == 0 && mayLoopForEver(a) {
						endless++
						continue
					}
					require.True(t, theirs[line], line)
					equal++
				}
			}
		}
	})
	t.Logf("%d pairs are equal; %d in endless loops post-dominate only for MLIR", equal, endless)
}
