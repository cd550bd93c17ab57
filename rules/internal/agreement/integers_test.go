package agreement

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/rules/testkit"
	"github.com/affinity/affinity/solver"
)

const integerQuestions = `
.include "ranges/ranges.dl"
.decl constants, ranges(value: Value, low: number, high: number)
constants(value, n, n) :- constant(value, n).
constants(value, least, bnot least) :-
    internal.folded(value, top()), internal.integer_bits(value, bits), !internal.temporary(value, _), least = -1 bshl (bits - 1).
ranges(value, lower(r), upper(r)) :- value_range(value, r).
`

const runsPerProgram = 20

// span is the signed numbers that a value can be.
type span struct{ low, high int64 }

func (s span) covers(other span) bool { return s.low <= other.low && other.high <= s.high }

func spansOf(result *rules.Result, relation string) map[string]span {
	spans := map[string]span{}
	for row := range result.Facts.Relation(relation).Rows() {
		if v := result.Index.Value(row[0]); v != nil {
			spans[v.Name()] = span{int64(row[1]), int64(row[2])}
		}
	}
	return spans
}

func integerSolver(t *testing.T) func(string) *rules.Result {
	t.Helper()
	return solverOf(t, solver.Source{Name: "test.dl", Text: integerQuestions}, "constants", "ranges")
}

func TestConstantsAndRangesHoldInEveryRun(t *testing.T) {
	solve, checked := integerSolver(t), 0
	for _, text := range programs(false) {
		result := solve(text)
		claims := map[string]map[string]span{"constants": spansOf(result, "constants"), "ranges": spansOf(result, "ranges")}
		m := machine{onValue: func(v *ir.Value, n int64) {
			for relation, spans := range claims {
				if claim, computed := spans[v.Name()]; !computed || !claim.covers(span{n, n}) {
					t.Fatalf("%s is %d, and %s has %v (%v) in\n%s", v.Name(), n, relation, claim, computed, text)
				}
			}
			checked++
		}}
		for seed := range runsPerProgram {
			m.run(result.Index.Module(), seed)
		}
	}
	assert.Positive(t, checked)
	t.Logf("%d computed values are as claimed", checked)
}

// probedSpans reads what a pass left at the probes: a constant, reflected bounds, or any number of the type.
func probedSpans(module *ir.Module) map[string]span {
	spans := map[string]span{}
	for probe := range module.Walk() {
		if probe.Name() != "probe.value" {
			continue
		}
		v := probe.Operands()[0]
		width := widthOf(v)
		s := span{-1 << (width - 1), 1<<(width-1) - 1}
		if op := v.Op(); op != nil && strings.HasSuffix(op.Name(), ".constant") {
			s = span{op.Attr("value").Int(), op.Attr("value").Int()}
		} else if op != nil && op.Attr("smin") != nil {
			s = span{op.Attr("smin").Int(), op.Attr("smax").Int()}
		}
		spans[probe.Attr("name").Str()] = span{signed(s.low, width), signed(s.high, width)}
	}
	return spans
}

var probeLine = regexp.MustCompile(`"probe.value"\((%\w+)\)(.*\((\w+)\) -> \(\))`)

func TestIntegersAgreeWithMLIR(t *testing.T) {
	const reflected = "${1}_seen = test.reflect_bounds $1 : $3\n\"probe.value\"(${1}_seen)$2"
	for name, test := range map[string]struct {
		relation, pass, probe string
		texts                 []string
	}{
		"constants":              {"constants", "--sccp", "$0", programs(false)},
		"ranges":                 {"ranges", "--int-range-optimizations", reflected, programs(false)},
		"constants of other ops": {"constants", "--sccp", "$0", straightLines(true)},
		"ranges of other ops":    {"ranges", "--int-range-optimizations", reflected, straightLines(true)},
	} {
		t.Run(name, func(t *testing.T) {
			texts, solve := test.texts, integerSolver(t)
			var probed []string
			for i := range texts {
				if test.relation == "ranges" {
					// MLIR's ranges take ceildivsi of the least number by a positive one to be positive.
					texts[i] = strings.ReplaceAll(texts[i], "ceildivsi", "divsi")
				}
				probed = append(probed, probeLine.ReplaceAllString(texts[i], test.probe))
			}
			stdout, _ := mlirOpt(t, probed, test.pass, "--mlir-print-op-generic")
			outputs := strings.Split(stdout, separator)
			require.Len(t, outputs, len(texts))
			counts := map[string]int{}
			for i, text := range texts {
				ours := spansOf(solve(text), test.relation)
				for name, theirs := range probedSpans(testkit.Parse(t, outputs[i])) {
					switch claim, computed := ours[name]; {
					case !computed:
						counts["never computed"]++
					case claim == theirs:
						counts["equal"]++
					case theirs.covers(claim):
						counts["sharper"]++
					default:
						counts["wider"]++
						t.Logf("program %d: %s is %v, and %v for MLIR: %s", i, name, claim, theirs, regexp.MustCompile(".*"+name+`\b.*`).FindString(text))
					}
				}
			}
			t.Log(counts)
			assert.Positive(t, counts["equal"])
			assert.Zero(t, counts["wider"])
		})
	}
}
