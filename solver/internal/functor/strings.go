package functor

import (
	"bytes"
	"fmt"
	"strings"
	"unsafe"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/regex"
)

// maxConcatenation stops a rule that doubles a symbol, which would fill any memory in a few rounds.
const maxConcatenation = 16 << 20

func (t table) addStrings() {
	const symbol, number = facts.Symbol, facts.Number
	t.add("cat", concatenate, symbol, symbol).Variadic = true
	t.add("+", concatenate, symbol, symbol, symbol)
	// Symbols can be read while another goroutine interns.
	t.add("strlen", length, number, symbol).Function.Concurrent = true
	t.add("substr", substring, symbol, symbol, number, number)
	t.add("contains", contains, number, symbol, symbol).Function.Concurrent = true
	t.add("match", match, number, symbol, symbol)
	t.add("min", func(db *facts.Database) call {
		return first(func(a, b Value) bool { return db.Symbols.Compare(a, b) < 0 })
	}, symbol, symbol).Variadic = true
	t.add("max", func(db *facts.Database) call {
		return first(func(a, b Value) bool { return db.Symbols.Compare(a, b) > 0 })
	}, symbol, symbol).Variadic = true
}

func concatenate(db *facts.Database) call {
	var text []byte
	return func(parts []Value) (Value, error) {
		text = text[:0]
		for _, part := range parts {
			text = db.Symbols.AppendText(text, part)
			if len(text) > maxConcatenation {
				return 0, fmt.Errorf("this makes a symbol longer than the limit of %d MiB", maxConcatenation>>20)
			}
		}
		return db.Symbols.InternBytes(text), nil
	}
}

func length(db *facts.Database) call {
	return func(a []Value) (Value, error) {
		start, rest := db.Symbols.Parts(a[0])
		return Value(len(start) + len(rest)), nil
	}
}

// substring reads its numbers as unsigned: a negative start is past the end,
// and a negative length takes all the rest.
func substring(db *facts.Database) call {
	var room []byte
	return func(a []Value) (Value, error) {
		start, text := db.Symbols.Parts(a[0])
		if start != "" {
			room = db.Symbols.AppendText(room[:0], a[0])
			text = unsafe.String(&room[0], len(room))
		}
		text = text[min(a[1], Value(len(text))):]
		return db.Symbols.Intern(text[:min(a[2], Value(len(text)))]), nil
	}
}

func contains(db *facts.Database) call {
	return func(a []Value) (Value, error) {
		start, rest := db.Symbols.Parts(a[1])
		part := db.Symbols.Text(a[0])
		if start == "" {
			return truth(strings.Contains(rest, part)), nil
		}
		var room [512]byte
		return truth(bytes.Contains(db.Symbols.AppendText(room[:0], a[1]), []byte(part))), nil
	}
}

// match has no value for a bad pattern, so that neither it nor its negation holds.
func match(db *facts.Database) call {
	patterns := map[Value]*regex.Pattern{}
	var last *regex.Pattern
	var lastSymbol Value
	// A join tends to test the same symbols again and again.
	var recent *[matchCacheSize]matchResult
	return func(a []Value) (Value, error) {
		if last == nil || a[0] != lastSymbol {
			pattern, known := patterns[a[0]]
			if !known {
				pattern, _ = regex.Compile(db.Symbols.Text(a[0]))
				patterns[a[0]] = pattern
			}
			last = pattern
			lastSymbol = a[0]
		}
		if last == nil {
			return 0, core.ErrNoValue
		}
		if last.IsCheap() {
			holds, err := last.Match(db.Symbols.Text(a[1]))
			return truth(holds), err
		}
		if recent == nil {
			recent = new([matchCacheSize]matchResult)
		}
		result := &recent[(31*a[0]+a[1])%matchCacheSize]
		if result.pattern != last || result.symbol != a[1] {
			holds, err := last.Match(db.Symbols.Text(a[1]))
			if err != nil {
				return 0, err
			}
			*result = matchResult{last, a[1], holds}
		}
		return truth(result.holds), nil
	}
}

const matchCacheSize = 1024

type matchResult struct {
	pattern *regex.Pattern
	symbol  Value
	holds   bool
}
