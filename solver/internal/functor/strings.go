package functor

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/core"
)

// maxConcatenation stops a rule that doubles a symbol, which would fill any memory in a few rounds.
const maxConcatenation = 16 << 20

func (t table) addStrings() {
	const symbol, number = facts.Symbol, facts.Number
	t.add("cat", concatenate, symbol, symbol).Variadic = true
	t.add("+", concatenate, symbol, symbol, symbol)
	t.add("strlen", length, number, symbol)
	t.add("substr", substring, symbol, symbol, number, number)
	t.add("contains", contains, number, symbol, symbol)
	t.add("match", match, number, symbol, symbol)
	t.add("min", func(db *facts.Database) call {
		return first(func(a, b Value) bool { return db.Symbols.Text(a) < db.Symbols.Text(b) })
	}, symbol, symbol).Variadic = true
	t.add("max", func(db *facts.Database) call {
		return first(func(a, b Value) bool { return db.Symbols.Text(a) > db.Symbols.Text(b) })
	}, symbol, symbol).Variadic = true
}

func concatenate(db *facts.Database) call {
	var text []byte
	return func(parts []Value) (Value, error) {
		text = text[:0]
		for _, part := range parts {
			if text = append(text, db.Symbols.Text(part)...); len(text) > maxConcatenation {
				return 0, fmt.Errorf("this makes a symbol longer than the limit of %d MiB", maxConcatenation>>20)
			}
		}
		return db.Symbols.InternBytes(text), nil
	}
}

func length(db *facts.Database) call {
	return func(a []Value) (Value, error) { return Value(len(db.Symbols.Text(a[0]))), nil }
}

// substring reads its numbers as unsigned: a negative start is past the end,
// and a negative length takes all the rest.
func substring(db *facts.Database) call {
	return func(a []Value) (Value, error) {
		text := db.Symbols.Text(a[0])
		text = text[min(a[1], Value(len(text))):]
		return db.Symbols.Intern(text[:min(a[2], Value(len(text)))]), nil
	}
}

func contains(db *facts.Database) call {
	return func(a []Value) (Value, error) {
		return truth(strings.Contains(db.Symbols.Text(a[1]), db.Symbols.Text(a[0]))), nil
	}
}

// match has no value for a bad pattern, so that neither it nor its negation holds.
func match(db *facts.Database) call {
	patterns := map[Value]*regexp.Regexp{}
	return func(a []Value) (Value, error) {
		pattern, known := patterns[a[0]]
		if !known {
			pattern, _ = compilePattern(db.Symbols.Text(a[0]))
			patterns[a[0]] = pattern
		}
		if pattern == nil {
			return 0, core.ErrNoValue
		}
		return truth(pattern.MatchString(db.Symbols.Text(a[1]))), nil
	}
}

// CheckPattern says why match cannot use a pattern, or gives nil.
func CheckPattern(pattern string) error {
	_, err := compilePattern(pattern)
	return err
}

// bracedPieces finds the escapes, classes and counts that may hold a '{'. Go
// would take any other as a letter, where Soufflé refuses the pattern.
var bracedPieces = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\\[pPx]\{|\\.|\[(\\.|[^\]])*\]|\{\d+(,\d*)?\}`)
})

func compilePattern(pattern string) (*regexp.Regexp, error) {
	if strings.Contains(bracedPieces().ReplaceAllString(pattern, ""), "{") {
		return nil, errors.New(`'{' must begin a count such as {2,3}; write '\{' for a brace`)
	}
	// Alone first: the brackets of the anchors could complete a broken pattern.
	if _, err := regexp.Compile(pattern); err != nil {
		return nil, err
	}
	return regexp.Compile(`^(?:` + pattern + `)$`)
}
