package functor

import (
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/facts"
)

// evaluate applies "NAME ARG…" and spells the results. A literal is 1, 1u, 1.0 or 'text.
func evaluate(t *testing.T, expression string) string {
	var db facts.Database
	words := strings.Fields(expression)
	var kinds []facts.Kind
	var args []Value
	for _, word := range words[1:] {
		n, _ := strconv.ParseInt(strings.TrimSuffix(word, "u"), 10, 64)
		kind, value := facts.Number, Value(n)
		switch {
		case word[0] == '\'':
			kind, value = facts.Symbol, db.Symbols.Intern(word[1:])
		case strings.HasSuffix(word, "u"):
			kind = facts.Unsigned
		case strings.Contains(word, "."):
			f, _ := strconv.ParseFloat(word, 64)
			kind, value = facts.Float, math.Float64bits(f)
		}
		kinds, args = append(kinds, kind), append(args, value)
	}
	overload, ok := Resolve(words[0], kinds...)
	if !ok {
		return "no overload"
	}
	var results []string
	spell := func(v Value) bool {
		toString, _ := Resolve("to_string", overload.Result)
		symbol, _ := toString.Function.Bind(&db)([]Value{v})
		results = append(results, db.Symbols.Text(symbol))
		return true
	}
	if overload.Generator != nil {
		require.NoError(t, overload.Generator.Bind(&db)(args, spell))
	} else if v, err := overload.Function.Bind(&db)(args); err != nil {
		return err.Error()
	} else {
		spell(v)
	}
	return strings.Join(results, " ")
}

func TestFunctors(t *testing.T) {
	for expression, want := range map[string]string{
		"- 3": "-3", "- 3u 4u": "18446744073709551615", "- 3u": "no overload", "+ 1 1.0": "no overload",
		"/ -7 2": "-3", "% -7 2": "-1", "/ 1u 0u": "division by zero", "% 1 0": "division by zero", "/ -1.0 0.0": "-inf",
		"^ -2 3": "-8", "^ 2 -1": "0", "^ 3 39": "4052555153018976256", "^ 2u 63u": "9223372036854775808",
		"bshl 1 65": "2", "bshr -8 1": "-4", "bshru -1 63": "1", "lxor 2 3": "0", "land 2 4": "1", "lnot 5": "0",
		"min 3 -1 2": "-1", "max -1u 2u": "18446744073709551615", "max 'b 'c 'a": "c",
		"cat 'a 'b 'c": "abc", "+ 'a 'b": "ab", "strlen 'é": "2",
		"substr 'hello 1 3": "ell", "substr 'hello 3 -1": "lo", "substr 'hello 9 1": "",
		"contains 'ell 'hello": "1", "match 'a|ab 'ab": "1", "match 'a 'ab": "0", "match 'a)(b 'ab": "no value",
		"match 'a{x} 'a{x}": "no value", `match 'a{2}[{]\{ 'aa{{`: "1",
		"to_number '-0x1F": "-31", "to_number '12.5px": "12", "to_unsigned '0b101": "5", "to_number -2.9": "-2",
		"to_unsigned '-1": `"-1" does not begin with a number that to_unsigned can hold`, "to_float '1.5e2x": "150.000000",
		"range 1 4": "1 2 3", "range 3u 0u": "3 2 1", "range 5 0 -2": "5 3 1", "range 1 5 0": "1", "range 1 1 0": "",
		"range 0 5 -1": "", "range 0.0 1.0 0.5": "0.000000 0.500000",
		"range 9223372036854775806 9223372036854775807 5": "9223372036854775806",
	} {
		assert.Equal(t, want, evaluate(t, expression), expression)
	}
}
