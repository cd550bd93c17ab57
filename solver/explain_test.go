package solver_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver"
)

func ExampleQuestion_Explain() {
	const rules = `.decl edge, path(from: number, to: number)
path(a, b) :- edge(a, b).
path(a, c) :- path(a, b), edge(b, c).`
	ctx := context.Background()
	program, err := solver.Compile(ctx, []solver.Source{{Name: "paths.dl", Text: rules}}, solver.Options{})
	if err != nil {
		log.Fatal(err)
	}
	db := program.NewDatabase()
	db.Relation("edge").Add(1, 2)
	db.Relation("edge").Add(2, 3)

	question, err := program.Ask("path(1, 3)")
	if err != nil {
		log.Fatal(err)
	}
	answer, err := question.Explain(ctx, db, solver.ExplainOptions{})
	if err != nil {
		log.Fatal(err)
	}
	for _, premise := range answer.Proofs[0].Premises {
		fmt.Println(premise.Kind, premise.Relation, premise.Row)
	}
	if err := answer.WriteText(os.Stdout, 0); err != nil {
		log.Fatal(err)
	}
	// Output:
	// derived path [1 2]
	// given edge [2 3]
	// path(1, 3)  [paths.dl:3]
	// ├─ path(1, 2)  [paths.dl:2]
	// │  └─ edge(1, 2)  [given]
	// └─ edge(2, 3)  [given]
	//
	// paths.dl:2: path(a, b) :- edge(a, b).
	// paths.dl:3: path(a, c) :- path(a, b), edge(b, c).
}

func drawn(t *testing.T, answer *solver.Explanation, limit int) string {
	t.Helper()
	var text strings.Builder
	require.NoError(t, answer.WriteText(&text, limit))
	return text.String()
}

func TestLongChainsAreProvedFoldedAndDrawnInLinearSpace(t *testing.T) {
	const length = 20_000
	for name, rules := range map[string]string{
		"backwards": ".decl at(n: number) at(0). at(b) :- at(a), edge(a, b).",
		"inverted":  ".decl at(n: number) at(0). at(a + 1) :- at(a), edge(a, _).",
		"lattice":   ".decl in_set(n: number, s: set<number>) in_set(0, {7}). in_set(b, s) :- in_set(a, s), edge(a, b). .decl at(n: number) at(n) :- in_set(n, _).",
	} {
		t.Run(name, func(t *testing.T) {
			program := compile(t, ".decl edge(a: number, b: number) "+rules, solver.Options{})
			db := program.NewDatabase()
			for n := range facts.Value(length) {
				db.Relation("edge").Add(n, n+1)
			}
			answer := explain(t, program, db, fmt.Sprintf("at(%d)", length), 1)
			folded, whole := drawn(t, answer, 10), drawn(t, answer, 0)
			assert.Regexp(t, `\.\.\. 19,9\d\d steps folded`, folded)
			assert.Contains(t, folded, "edge(0, 1)  [given]")
			assert.Less(t, strings.Count(folded, "\n"), 30)
			assert.Equal(t, length, strings.Count(whole, "[given]"))
			assert.Less(t, len(whole), 400*length)
		})
	}
}

func TestAProofSharesItsSteps(t *testing.T) {
	program := compile(t, ".decl left, right(n: number) left(0). right(0). left(n + 1), right(n + 1) :- left(n), right(n), n < 200.", solver.Options{})
	text := drawn(t, explain(t, program, program.NewDatabase(), "left(200)", 1), 0)
	assert.Equal(t, 1, strings.Count(text, "left(190)  [rules.dl:1]"))
	assert.Equal(t, 1, strings.Count(text, "left(190)  [shown above]"))
}

func TestExplainingLeavesTheDatabaseAsItWas(t *testing.T) {
	program := compile(t, ".decl n(x: number) n(x + 1) :- n(x), x < 3.", solver.Options{})
	db := program.NewDatabase()
	db.Relation("n").Add(1)
	first := drawn(t, explain(t, program, db, "n(3)", 1), 0)
	assert.Contains(t, first, "n(1)  [given]")
	assert.Equal(t, "1", rows(db, "n"))
	assert.Equal(t, first, drawn(t, explain(t, program, db, "n(3)", 1), 0))
}

func TestExplainingStopsWithItsContext(t *testing.T) {
	const length = 20_000
	ctx, cancel := context.WithCancelCause(t.Context())
	cause, calls := errors.New("enough"), 0
	next := func(call solver.Call) (facts.Value, error) {
		if calls++; calls == length+10 {
			cancel(cause) // the solve is over by now
		}
		return call.Args[0] + 1, nil
	}
	program := compile(t, fmt.Sprintf(".functor next(x: number): number .decl n(x: number) n(0). n(@next(x)) :- n(x), x < %d.", length), solver.Options{})
	question, err := program.Ask(fmt.Sprintf("n(%d)", length))
	require.NoError(t, err)
	options := solver.SolveOptions{Functions: map[string]solver.Function{"next": next}}
	_, err = question.Explain(ctx, program.NewDatabase(), solver.ExplainOptions{SolveOptions: options})
	assert.Equal(t, cause, err)
	assert.Less(t, calls, 2*length)
}

func TestBadQuestionsAreLocated(t *testing.T) {
	program := compile(t, `.type List = [head: symbol, tail: List] .type Shape = Dot {} | Box {side: float}
		.decl r(l: List, s: Shape, u: unsigned, all: set<number>) .decl hidden(x: number) inline hidden(1).`, solver.Options{})
	for question, message := range map[string]string{
		"":                               "1:1: error: expected a fact",
		"!r(_, _, _, _)":                 "1:1: error: expected a fact",
		"hidden(1)":                      "1:1: error: there is no relation 'hidden'; only one that is declared, and not inline",
		"r":                              "1:2: error: expected '('; it is r(l: List, ",
		"r()":                            "1:2: error: 'r' has 4 columns, not 0",
		"r(_, _, _, _) x":                "1:15: error: unexpected text after ')'",
		"r(_, , _, _)":                   "1:6: error: expected a value",
		"r([a, nil), _, _, _)":           "1:10: error: expected ']', found ')'",
		"r([a], _, _, _)":                "1:3: error: 'List' has 2 fields, not 1",
		"r(3, _, _, _)":                  "1:3: error: expected nil or a record",
		`r(["a, nil], _, _, _)`:          "1:4: error: this string has no closing quote",
		"r(_, $Bxo(1), _, _)":            "1:6: error: type 'Shape' has no branch '$Bxo'",
		"r(_, $Box(wide), _, _)":         "1:11: error: expected a float, found 'wide'",
		"r(_, _, -1, _)":                 "1:9: error: expected an unsigned number",
		"r(_, _, _, 1)":                  "1:12: error: expected a set",
		"r(_, _, _, {1, x})":             "1:16: error: expected a number",
		"r(" + strings.Repeat("[", 5000): "error: nested more than 1000 deep",
	} {
		_, err := program.Ask(question)
		assert.ErrorContains(t, err, message)
	}
}

func TestFoldsOfFloatsAndOfFunctorsAreExplained(t *testing.T) {
	larger := func(call solver.Call) (facts.Value, error) { return max(call.Args[0], call.Args[1]), nil }
	program := compile(t, `.functor larger(a: number, b: number): number stateful
		.decl w(n: number, f: float) w(1, 0.1). w(2, 0.2). w(3, 0.3).
		.decl all(total: float, middle: float, most: number)
		all(t, m, l) :- t = sum f : { w(_, f) }, m = mean to_float(n) : { w(n, _) }, l = @@larger k : 0, { w(k, _) }.`,
		solver.Options{Functions: map[string]solver.Function{"larger": larger}})
	text := drawn(t, explain(t, program, program.NewDatabase(), "all(_, 2, 3)", 1), 0)
	for _, step := range []string{"0.6000000000000001 = sum f : { w(_, f) }", "2 = mean to_float(n) : { w(n, _) }", "3 = @@larger k : 0, { w(k, _) }"} {
		assert.Contains(t, text, step)
	}
	assert.Equal(t, 3, strings.Count(text, "w(2, 0.2)"))
	assert.Contains(t, drawn(t, explain(t, program, program.NewDatabase(), "all(_, 2.5, _)", 1), 0), "[fails: it is 2]")
}

func TestAFactThatItsRuleDoesNotGiveAgainIsUnexplained(t *testing.T) {
	calls := facts.Value(0)
	program := compile(t, `.functor next(n: number): number
		.decl start, drawn(n: number)
		start(0).
		drawn(@next(n)) :- start(n).`, solver.Options{Functions: map[string]solver.Function{
		"next": func(solver.Call) (facts.Value, error) { calls++; return calls, nil },
	}})
	question, err := program.Ask("drawn(_)")
	require.NoError(t, err)
	answer, err := question.Explain(t.Context(), program.NewDatabase(), solver.ExplainOptions{})
	require.NoError(t, err)

	require.Len(t, answer.Proofs, 1)
	assert.Equal(t, solver.Unexplained, answer.Proofs[0].Kind)
	var text strings.Builder
	require.NoError(t, answer.WriteText(&text, 0))
	assert.Equal(t, "drawn(1)  [holds, but its rules do not give it again]\n", text.String())
}

// allSteps gives the JSON of every proof of the facts that fit, none of which may be unexplained.
func allSteps(t *testing.T, program *solver.Program, fact string, matches int) string {
	t.Helper()
	answer := explain(t, program, program.NewDatabase(), fact, matches)
	require.Equal(t, matches, answer.Matches)
	var steps strings.Builder
	require.NoError(t, answer.WriteJSON(&steps))
	require.NotContains(t, steps.String(), solver.Unexplained)
	return steps.String()
}

func TestManyProofsThroughAFunctionCallItAFewTimesEach(t *testing.T) {
	const count = 3000
	calls := 0
	next := func(call solver.Call) (facts.Value, error) {
		calls++
		return call.Args[0] + 1, nil
	}
	for _, rule := range []string{"n(@next(x)) :- x = range(0, %d).", "n(1). n(@next(x)) :- n(x), x < %d."} {
		calls = 0
		program := compile(t, ".functor next(x: number): number .decl n(x: number) "+fmt.Sprintf(rule, count),
			solver.Options{Functions: map[string]solver.Function{"next": next}})
		allSteps(t, program, "n(_)", count)
		assert.Less(t, calls, 50*count, rule)
	}
}

func TestFactsThatDependOnTheirRoundAreExplained(t *testing.T) {
	program := compile(t, `.decl edge(a: number, b: number) edge(n, n + 1) :- n = range(0, 5). edge(0, 3).
		.decl level(node: number, round: unsigned) choice-domain node
		level(0, 0). level(b, recursive_iteration_cnt()) :- level(a, _), edge(a, b).
		.decl ticket(node: number, id: number)
		ticket(a, autoinc() + 100) :- edge(a, 5). ticket(a, id) :- ticket(b, id), edge(a, b).`, solver.Options{})
	allSteps(t, program, "level(_, _)", 6)
	allSteps(t, program, "ticket(_, _)", 5)
	text := drawn(t, explain(t, program, program.NewDatabase(), "level(4, _)", 1), 0)
	assert.Contains(t, text, "edge(0, 3)")
	assert.NotContains(t, text, "edge(2, 3)")
}

func TestARecursionOfManyRelationsIsExplained(t *testing.T) {
	const relations = 20
	rules := "r0(0, n) :- n = range(0, 50)."
	for i := range relations {
		rules += fmt.Sprintf("\n.decl r%d(step: number, n: number) r%d(step + 1, n) :- r%[1]d(step, n), step < 45.", i, (i+1)%relations)
	}
	steps := allSteps(t, compile(t, rules, solver.Options{}), "r5(45, 7)", 1)
	assert.Equal(t, 46, strings.Count(steps, `"kind":"derived"`))
}

func TestWhyNotFollowsARuleThatTheSolveSkips(t *testing.T) {
	program := compile(t, `.decl first, never, both(n: number) first(n) :- n = range(0, 3). both(n) :- first(n), never(n).`, solver.Options{})
	text := drawn(t, explain(t, program, program.NewDatabase(), "both(1)", 1), 0)
	assert.Contains(t, text, "first(1)  [holds]")
	assert.Contains(t, text, "never(1)  [fails: no fact matches]")
}
