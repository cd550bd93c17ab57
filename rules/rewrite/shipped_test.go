package rewrite_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/internal/oracle"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/rules/rewrite"
	"github.com/affinity/affinity/rules/testkit"
	"github.com/affinity/affinity/solver"
)

var programCount = flag.Int("programs", 6, "how many programs to generate")

// passes has the passes of mlir-opt that do the job of each rewrite.
var passes = map[string][]string{
	"cse":       {"--cse"},
	"dead-code": {"--remove-dead-values", "--symbol-dce"},
	"fold":      {"--sccp", "--int-range-optimizations"},
	"hoist":     {"--loop-invariant-code-motion"},
}

func programs() []string {
	texts := make([]string, *programCount)
	if testing.Short() {
		texts = texts[:2]
	}
	for seed := range texts {
		texts[seed] = generate(seed)
	}
	return texts
}

// count gives the ops of a module, and the sum of the loops around each.
func count(module *ir.Module) (ops, nesting int) {
	for op := range module.Walk() {
		ops++
		for outer := op.Parent(); outer != nil; outer = outer.Parent() {
			if outer.Name() == "scf.for" {
				nesting++
			}
		}
	}
	return ops, nesting
}

func TestShippedRewritesAgreeWithMLIR(t *testing.T) {
	opt, texts := oracle.LLVM(t, "mlir-opt"), programs()
	t.Setenv("LLVM_DISABLE_SYMBOLIZATION", "1") // a crash is quick without its stack
	versions := map[string][]string{}
	for _, name := range rewrite.Names() {
		rewriter := compile(t, rewrite.Shipped(name))
		counts := map[string]int{}
		for i, theirs := range afterPasses(t, opt, texts, passes[name]) {
			result := run(t, rewriter, texts[i], rewrite.Options{})
			versions[name] = append(versions[name], result.Text)
			if theirs == "" {
				counts["mlir-opt fails"]++
				continue
			}
			ours, ourNesting := count(result.Module)
			their, theirNesting := count(testkit.Parse(t, theirs))
			counts["nesting here"] += ourNesting
			counts["nesting for mlir-opt"] += theirNesting
			counts["ops here"] += ours
			counts["ops for mlir-opt"] += their
			if ours > their {
				counts["programs with more ops"]++
				t.Logf("%s leaves %d ops of program %d, and mlir-opt %d", name, ours, i, their)
			}
		}
		t.Log(name, counts)
		assert.Positive(t, counts["ops here"], name)
		assert.LessOrEqual(t, 20*counts["programs with more ops"], len(texts)-counts["mlir-opt fails"], name)
		// An inner loop stays while it holds an op that cannot go as far, though that op leaves it. A second round moves it.
		assert.LessOrEqual(t, 100*counts["nesting here"], 102*counts["nesting for mlir-opt"], name)
	}
	requireSameResults(t, opt, texts, versions)
}

// afterPasses gives each program after mlir-opt's passes, or "" where that fails. It halves a batch that does.
func afterPasses(t *testing.T, opt oracle.Tool, texts, flags []string) []string {
	t.Helper()
	stdout, _, err := opt.Try(t, strings.Join(texts, asm.Separator+"\n"), append([]string{"--split-input-file", "--mlir-disable-threading"}, flags...)...)
	switch half := len(texts) / 2; {
	case err == nil:
		return strings.Split(stdout, asm.Separator+"\n")
	case half == 0:
		return []string{""}
	default:
		return append(afterPasses(t, opt, texts[:half], flags), afterPasses(t, opt, texts[half:], flags)...)
	}
}

// requireSameResults has mlir-opt verify and compile all versions as one module, whose main gives the number of a call that differs.
func requireSameResults(t *testing.T, opt oracle.Tool, originals []string, versions map[string][]string) {
	t.Helper()
	var module, main strings.Builder
	calls := []string{"none"}
	main.WriteString("func.func @main() -> i32 {\n%wrong0 = arith.constant 0 : i32\n")
	inputs := [][2]int{{0, 0}, {1, 2}, {7, -3}, {-123456789, 255}}
	for k, input := range inputs {
		fmt.Fprintf(&main, "%%a%d = arith.constant %d : i32\n%%b%[1]d = arith.constant %[3]d : i32\n", k, input[0], input[1])
	}
	for i, original := range originals {
		module.WriteString(strings.ReplaceAll(original, "@p_", fmt.Sprintf("@original%d_", i)))
		for _, name := range rewrite.Names() {
			prefix := fmt.Sprintf("@%s%d_", name[:3], i)
			module.WriteString(strings.ReplaceAll(versions[name][i], "@p_", prefix))
			for k, input := range inputs {
				fmt.Fprintf(&main, `%%want%[1]d = call @original%[2]d_main(%%a%[3]d, %%b%[3]d) : (i32, i32) -> i32
					%%got%[1]d = call %[4]smain(%%a%[3]d, %%b%[3]d) : (i32, i32) -> i32
					%%same%[1]d = arith.cmpi eq, %%want%[1]d, %%got%[1]d : i32
					%%number%[1]d = arith.constant %[1]d : i32
					%%wrong%[1]d = arith.select %%same%[1]d, %%wrong%[5]d, %%number%[1]d : i32
					`, len(calls), i, k, prefix, len(calls)-1)
				calls = append(calls, fmt.Sprint(name, " of program ", i, " on ", input))
			}
		}
	}
	fmt.Fprintf(&main, "return %%wrong%d : i32\n}\n", len(calls)-1)
	lowered := opt.Run(t, module.String()+main.String(), "--convert-scf-to-cf", "--convert-to-llvm", "--reconcile-unrealized-casts")
	var wrong int
	_, err := fmt.Sscan(oracle.LLVM(t, "mlir-runner").Run(t, lowered, "-e", "main", "--entry-point-result=i32", "-O0"), &wrong)
	require.NoError(t, err)
	require.Zero(t, wrong, calls[wrong])
}

func TestShippedRewritesEndAndKeepComments(t *testing.T) {
	for _, name := range rewrite.Names() {
		// As a user's own file, a copy can use only what is public.
		text, err := os.ReadFile(strings.ReplaceAll(name, "-", "_") + ".dl")
		require.NoError(t, err)
		rewriter := compile(t, solver.Source{Name: "copy.dl", Text: string(text)})
		program := generate(1)
		result := run(t, rewriter, program, rewrite.Options{MaxRounds: 6})
		assert.Positive(t, result.Rounds, name)
		assert.Equal(t, strings.Count(program, "// where"), strings.Count(result.Text, "// where"), name)
	}
}
