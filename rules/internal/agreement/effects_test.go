package agreement

import (
	"fmt"
	"os"
	"regexp"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/solver"
)

var effectRemark = regexp.MustCompile(`:(\d+):(\d+): remark: (?:found an instance of '(\w+)' on (?:op (operand|result) (\d+)|resource)|operation has no)`)

const effectQuestions = `
.decl stated(line: number, column: number, action: symbol, on: symbol)
stated(line, column, action, on) :-
    op_position(op, line, column),
    (effect(op, action, value), (operand(op, i, value), on = cat("operand ", to_string(i)); result(op, i, value), on = cat("result ", to_string(i)));
     effect_anywhere(op, action), on = " ").
`

// Each op of the fixture that MLIR describes has the same effects here, but for those listed.
func TestEffectsAreThoseOfMLIR(t *testing.T) {
	data, err := os.ReadFile("testdata/effects.mlir")
	require.NoError(t, err)
	_, remarks := mlirOpt(t, []string{string(data)}, "--test-side-effects")
	described, theirs := map[string]bool{}, []string{}
	for _, remark := range effectRemark.FindAllStringSubmatch(remarks, -1) {
		place := remark[1] + ":" + remark[2]
		described[place] = true
		if remark[3] != "" {
			theirs = append(theirs, fmt.Sprintf("%s %ss %s %s", place, remark[3], remark[4], remark[5]))
		}
	}
	require.NotEmpty(t, theirs)
	theirs = append(theirs,
		"4:8 reads operand 0", // realloc copies its source
		"5:3 reads operand 1", // the body of this map does use its output
	)
	result := solverOf(t, solver.Source{Name: "test.dl", Text: effectQuestions}, "stated")(string(data))
	var ours []string
	for row := range result.Facts.Relation("stated").Rows() {
		if place := strconv.Itoa(int(row[0])) + ":" + strconv.Itoa(int(row[1])); described[place] {
			ours = append(ours, fmt.Sprintf("%s %s %s", place, result.Facts.Symbols.Text(row[2]), result.Facts.Symbols.Text(row[3])))
		}
	}
	assert.ElementsMatch(t, theirs, ours)
}
