package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
)

const rewriteSpeedUp = "rewrite" + fasterThanMLIROpt

// rewritePasses pairs each shipped rewrite with the passes of mlir-opt that do its job.
var rewritePasses = []struct {
	name   string
	passes []string
}{
	{"cse", []string{"--cse"}},
	{"dead-code", []string{"--remove-dead-values", "--symbol-dce"}},
	{"fold", []string{"--sccp", "--int-range-optimizations"}},
	{"hoist", []string{"--loop-invariant-code-motion"}},
}

// rewritableHead starts a function, after a helper that has a dead argument and a dead result.
const rewritableHead = `func.func private @scale%[1]d(%%x: i32, %%factor: i32, %%spare: i32) -> (i32, i32) {
  %%scaled = arith.muli %%x, %%factor : i32
  %%other = arith.subi %%spare, %%x : i32
  return %%scaled, %%other : i32, i32
}
func.func @kernel%[1]d(%%data: memref<?xi32>, %%count: index, %%a0: i32, %%b: i32) -> i32 {
`

// rewritableLoop has work for each rewrite: a value carried in vain, a constant product, a
// comparison that ranges decide, a repeated op, and ops that the loop does not change.
const rewritableLoop = `  %%zero%[2]d = arith.constant 0 : index
  %%one%[2]d = arith.constant 1 : index
  %%mask%[2]d = arith.constant %[4]d : i32
  %%limit%[2]d = arith.muli %%mask%[2]d, %%mask%[2]d : i32
  %%r%[2]d:2 = scf.for %%i = %%zero%[2]d to %%count step %%one%[2]d iter_args(%%total = %%a%[2]d, %%unread = %%b) -> (i32, i32) {
    %%bias = arith.%[5]s %%a%[2]d, %%b : i32
    %%x = memref.load %%data[%%i] : memref<?xi32>
    %%low = arith.andi %%x, %%mask%[2]d : i32
    %%fits = arith.cmpi slt, %%low, %%limit%[2]d : i32
    %%safe = arith.select %%fits, %%low, %%limit%[2]d : i32
    %%s:2 = func.call @scale%[1]d(%%safe, %%bias, %%x) : (i32, i32, i32) -> (i32, i32)
    %%again = arith.%[5]s %%a%[2]d, %%b : i32
    %%y = arith.xori %%s#0, %%again : i32
    memref.store %%y, %%data[%%i] : memref<?xi32>
    %%sum = arith.addi %%total, %%y : i32
    %%more = arith.addi %%unread, %%x : i32
    scf.yield %%sum, %%more : i32, i32
  }
  %%a%[3]d = arith.subi %%r%[2]d#0, %%limit%[2]d : i32
  %%unused%[2]d = arith.ori %%a%[3]d, %%b : i32
`

// rewritableModule has few functions, since the time of --remove-dead-values grows with the square of their number.
func rewritableModule(ops int, seed uint64) string {
	const opsInLoop, loopsInFunction = 19, 50
	random := rand.New(rand.NewPCG(seed, 0))
	operators := []string{"muli", "addi", "minsi", "xori"}
	var text strings.Builder
	for function := range 1 + ops/(opsInLoop*loopsInFunction) {
		fmt.Fprintf(&text, rewritableHead, function)
		for i := range loopsInFunction {
			fmt.Fprintf(&text, rewritableLoop, function, i, i+1, 4<<random.IntN(8)-1, operators[random.IntN(len(operators))])
		}
		fmt.Fprintf(&text, "  return %%a%d : i32\n}\n", loopsInFunction)
	}
	return text.String()
}

func (b *bench) rewriteSuite(ctx context.Context) {
	m := mlirOpt{b, b.findPeer(ctx, "mlir-opt-22", "mlir-opt")}
	for _, pair := range rewritePasses {
		workload := seededPrefix + pair.name
		b.attempt(ctx, "rewrite", workload, func() error {
			path, err := b.save("rewritable.mlir", rewritableModule(linear(largeOps, b.scale), b.seed))
			if err != nil {
				return err
			}
			return m.rewrite(ctx, workload, path, pair.name, pair.passes)
		})
	}
}

func (m mlirOpt) rewrite(ctx context.Context, workload, path, name string, passes []string) error {
	ours := &contender{Name: "affinity rewrite", args: []string{m.binary, "rewrite", name, path}}
	if m.path == "" {
		return m.race(ctx, workload, ours)
	}
	theirs := &contender{Name: "mlir-opt " + strings.Join(passes, " "), args: append([]string{m.path, path}, passes...)}
	// mlir-opt prints both results, an op a line, so it also checks that ours is valid.
	rewritten := filepath.Join(m.scratch, "rewritten.mlir")
	if _, err := output(ctx, m.binary, "rewrite", name, path, "-o", rewritten); err != nil {
		return err
	}
	ourText, err := output(ctx, m.path, rewritten)
	if err != nil {
		return err
	}
	theirText, err := output(ctx, theirs.args...)
	if err != nil {
		return err
	}
	if ourLines, theirLines := strings.Count(ourText, "\n"), strings.Count(theirText, "\n"); ourLines > theirLines {
		return fmt.Errorf("the rewrite leaves %d lines, and mlir-opt %d", ourLines, theirLines)
	}
	if err := m.race(ctx, workload, ours, theirs); err != nil {
		return err
	}
	m.report.add(rewriteSpeedUp, workload, theirs.Median, ours.Median)
	m.report.add("rewrite"+shareOfMLIROpt, workload, ours.PeakMB, theirs.PeakMB)
	return nil
}
