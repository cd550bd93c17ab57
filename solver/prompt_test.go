package solver_test

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver"
)

type promptUser struct {
	*testing.T
	prompt *solver.Prompt
}

func openPrompt(t *testing.T, rules string, options solver.Options) promptUser {
	program := compile(t, rules, options)
	prompt, err := program.Prompt(t.Context(), program.NewDatabase(), solver.PromptOptions{})
	require.NoError(t, err)
	return promptUser{t, prompt}
}

func (u promptUser) types(line string) string {
	u.Helper()
	var answer strings.Builder
	require.NoError(u, u.prompt.Do(u.Context(), line, &answer))
	return answer.String()
}

func (u promptUser) fails(line string) error {
	var answer strings.Builder
	err := u.prompt.Do(u.Context(), line, &answer)
	assert.Empty(u, answer.String(), line)
	return err
}

func TestAPromptTakesEachKindOfValueAsItShowsIt(t *testing.T) {
	u := openPrompt(t, `.type List = [head: symbol, tail: List] .type Shape = Dot {} | Box {side: float}
		.decl plain(l: List, s: Shape, u: unsigned, f: float) .decl flag()
		.decl cells(k: number, s: set<symbol>, d: must_set<number>, f: flat<number>, i: interval, m: min<number>)`, solver.Options{})
	for _, fact := range []string{
		`plain(["a\tb", nil], $Box(1.5), 18446744073709551615, NaN)`, `plain(nil, $Dot(), 0, -2)`, `flag()`,
		`cells(1, {"a", "b"}, {1, 2}, 7, [-1, 8], 3)`, `cells(2, {}, {}, top, [0, 0], -3)`,
	} {
		assert.Equal(t, "+ "+fact+"\n", u.types("+"+fact))
		assert.Equal(t, "no change\n", u.types("add "+fact+"."))
		assert.Equal(t, fact+"\n", u.types(fact))
		assert.Equal(t, "- "+fact+"\n", u.types("retract "+fact))
		assert.Equal(t, "no fact matches\n", u.types(fact))
	}
}

func TestAStatedFactCanBeRetractedAndIsProvedByItsLine(t *testing.T) {
	u := openPrompt(t, ".decl n(x: number)\nn(1). n(2).\nn(x + 1) :- n(x), x < 3.\n.decl s(all: set<number>)\ns({1, 2}).", solver.Options{})
	assert.Equal(t, "n(2)  [rules.dl:2]\n", u.types("why n(2)"))
	assert.Equal(t, "s({1, ...})  [rules.dl:5]\n", u.types("why s({1})"))
	assert.Equal(t, "no change\n", u.types("-n(2)"))
	assert.Contains(t, u.types("why n(2)"), "n(2)  [rules.dl:3]")
	assert.Equal(t, "- n(1)\n- n(2)\n- n(3)\n", u.types("-n(_)"))
	assert.Contains(t, u.types("why not n(3)"), "n(3)  [does not hold]")
	assert.Equal(t, "+ n(2)\n+ n(3)\n", u.types("+n(2)"))
	assert.Equal(t, "n(2)  [given]\n", u.types("why n(2)"))
}

func TestAPromptListsUpToItsLimit(t *testing.T) {
	u := openPrompt(t, ".decl add, help(x: number) help(x) :- add(n), x = range(n, 0, -1).", solver.Options{})
	assert.Empty(t, u.types("\ufeff limit 2\r"))
	assert.Equal(t, "+ add(100)\n+ help(1)\n+ help(2)\n+ ... 98 more facts\n", u.types("add add(100)"))
	assert.Equal(t, "add(100)\n", u.types("add (_)"))
	assert.Equal(t, "add(x: number)  [1 fact]\nhelp(x: number)  [100 facts]\n", u.types("relations"))
	assert.Empty(t, u.types("limit 0")+u.types("// a comment")+u.types(""))
	assert.Equal(t, 100, strings.Count(u.types("help(_)"), "\n"))
	assert.Contains(t, u.types("help"), "retract")
	assert.ErrorIs(t, u.fails("quit"), solver.ErrQuit)
}

func TestAPromptOutlivesMistakes(t *testing.T) {
	u := openPrompt(t, ".decl n, half(x: number) .decl span(i: interval) n(2). half(2 / x) :- n(x).", solver.Options{})
	for line, message := range map[string]string{
		"hlaf":           "did you mean 'half'?",
		"n(1, 2)":        "'n' has 1 column, not 2",
		"+n(_)":          "a fact to add has no open part",
		"+n(one)":        "expected a number",
		"+span([2, 1])":  "'[2, 1]' is no value of type 'interval'",
		"+n(0)":          "zero",
		"-half(1)":       "half(1) is derived, not given",
		"-n(7)":          "nothing to retract",
		"why":            "expected a fact",
		"limit -1":       "limit takes the number",
		"n(x) :- n(x).":  "unexpected text",
		"\x00\xff\x1b[J": "is no command",
	} {
		assert.ErrorContains(t, u.fails(line), message)
	}
	assert.Equal(t, "n(2)\n", u.types("n"))
	assert.Equal(t, "+ n(1)\n+ half(2)\n", u.types("+n(1)"))
}

func TestACancelledCommandChangesNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	next := func(call solver.Call) (facts.Value, error) {
		if call.Args[0] == 1000 {
			cancel()
		}
		return call.Args[0] + 1, nil
	}
	u := openPrompt(t, ".functor next(x: number): number .decl n(x: number) n(-3). n(@next(x)) :- n(x), x != -1.",
		solver.Options{Functions: map[string]solver.Function{"next": next}})
	require.ErrorIs(t, u.prompt.Do(ctx, "+n(0)", new(strings.Builder)), context.Canceled)
	assert.Equal(t, "n(-3)\nn(-2)\nn(-1)\n", u.types("n"))
	assert.Equal(t, "+ n(-4)\n", u.types("+n(-4)"))
}
