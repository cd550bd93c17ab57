package functor

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/affinity/affinity/facts"
)

func identity(a []Value) (Value, error) { return a[0], nil }

func (t table) addConversions() {
	for _, kind := range []facts.Kind{facts.Number, facts.Unsigned, facts.Float, facts.Symbol, facts.Record, facts.Variant} {
		t.addPure("ord", identity, facts.Number, kind)
	}
	for _, kind := range []facts.Kind{facts.Number, facts.Unsigned} {
		t.addPure("to_number", identity, facts.Number, kind)
		t.addPure("to_unsigned", identity, facts.Unsigned, kind)
	}
	t.addPure("to_number", func(a []Value) (Value, error) { return floatToNumber(float(a[0])), nil }, facts.Number, facts.Float)
	t.addPure("to_unsigned", func(a []Value) (Value, error) { return floatToUnsigned(float(a[0])), nil }, facts.Unsigned, facts.Float)
	t.addPure("to_float", func(a []Value) (Value, error) { return fromFloat(float64(int64(a[0]))), nil }, facts.Float, facts.Number)
	t.addPure("to_float", func(a []Value) (Value, error) { return fromFloat(float64(a[0])), nil }, facts.Float, facts.Unsigned)
	t.addPure("to_float", identity, facts.Float, facts.Float)

	t.addParser("to_number", facts.Number, parseNumber)
	t.addParser("to_unsigned", facts.Unsigned, parseUnsigned)
	t.addParser("to_float", facts.Float, parseFloat)

	t.addFormatter(facts.Number, func(v Value) string { return strconv.FormatInt(int64(v), 10) })
	t.addFormatter(facts.Unsigned, func(v Value) string { return strconv.FormatUint(v, 10) })
	t.addFormatter(facts.Float, formatFloat)
	t.addPure("to_string", identity, facts.Symbol, facts.Symbol)
}

func (t table) addParser(name string, result facts.Kind, parse func(string) (Value, error)) {
	t.add(name, func(db *facts.Database) call {
		return func(a []Value) (Value, error) {
			text := db.Symbols.Text(a[0])
			v, err := parse(strings.TrimLeft(text, " \t\r\n"))
			if err != nil {
				return 0, fmt.Errorf("%q does not begin with a number that %s can hold", text, name)
			}
			return v, nil
		}
	}, result, facts.Symbol).Function.MayFail = true
}

func (t table) addFormatter(kind facts.Kind, format func(Value) string) {
	t.add("to_string", func(db *facts.Database) call {
		return func(a []Value) (Value, error) { return db.Symbols.Intern(format(a[0])), nil }
	}, facts.Symbol, kind)
}

// floatToNumber gives what x86 does for a float out of range, on every machine.
func floatToNumber(f float64) Value {
	if f >= -(1<<63) && f < 1<<63 {
		return Value(int64(f))
	}
	return 1 << 63
}

func floatToUnsigned(f float64) Value {
	if f >= 1<<63 {
		return floatToNumber(f-(1<<63)) ^ 1<<63
	}
	return floatToNumber(f)
}

func formatFloat(v Value) string {
	f := float(v)
	if !math.IsInf(f, 0) && !math.IsNaN(f) {
		return strconv.FormatFloat(f, 'f', 6, 64)
	}
	sign, word := "", "inf"
	if math.Signbit(f) {
		sign = "-"
	}
	if math.IsNaN(f) {
		word = "nan"
	}
	return sign + word
}

// leadingInteger gives the sign and digits that text begins with, and their
// base. What follows them is ignored, as in C.
func leadingInteger(text string) (digits string, base int) {
	sign := ""
	if strings.HasPrefix(text, "-") {
		sign = "-"
	}
	text = strings.TrimPrefix(text, sign)
	alphabet, base := "0123456789", 10
	switch {
	case strings.HasPrefix(text, "0x"):
		text, alphabet, base = text[2:], "0123456789abcdefABCDEF", 16
	case strings.HasPrefix(text, "0b"):
		text, alphabet, base = text[2:], "01", 2
	case sign == "":
		text = strings.TrimPrefix(text, "+")
	}
	return sign + strings.TrimSuffix(text, strings.TrimLeft(text, alphabet)), base
}

func parseNumber(text string) (Value, error) {
	digits, base := leadingInteger(text)
	n, err := strconv.ParseInt(digits, base, 64)
	return Value(n), err
}

func parseUnsigned(text string) (Value, error) {
	digits, base := leadingInteger(text)
	return strconv.ParseUint(digits, base, 64)
}

var leadingFloat = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?i:[-+]?((\d+\.?\d*|\.\d+)(e[-+]?\d+)?|inf)|nan)`)
})

func parseFloat(text string) (Value, error) {
	f, err := strconv.ParseFloat(leadingFloat().FindString(text), 64)
	return fromFloat(f), err
}
