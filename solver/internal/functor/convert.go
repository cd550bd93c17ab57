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

	t.addFormatter(facts.Number, func(out []byte, v Value) []byte { return strconv.AppendInt(out, int64(v), 10) })
	t.addFormatter(facts.Unsigned, func(out []byte, v Value) []byte { return strconv.AppendUint(out, v, 10) })
	t.addFormatter(facts.Float, appendFloat)
	t.addPure("to_string", identity, facts.Symbol, facts.Symbol)
}

func (t table) addParser(name string, result facts.Kind, parse func(string) (Value, error)) {
	t.add(name, func(db *facts.Database) call {
		return func(a []Value) (Value, error) {
			text := db.Symbols.Text(a[0])
			v, err := parse(text)
			if err != nil {
				return 0, fmt.Errorf("%q does not begin with a number that %s can hold", text, name)
			}
			return v, nil
		}
	}, result, facts.Symbol).Function.MayFail = true
}

func (t table) addFormatter(kind facts.Kind, format func(out []byte, v Value) []byte) {
	t.add("to_string", func(db *facts.Database) call {
		var text []byte
		return func(a []Value) (Value, error) {
			text = format(text[:0], a[0])
			return db.Symbols.InternBytes(text), nil
		}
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

// appendFloat prints as C's "%f".
func appendFloat(out []byte, v Value) []byte {
	f := float(v)
	if !math.IsInf(f, 0) && !math.IsNaN(f) {
		return strconv.AppendFloat(out, f, 'f', 6, 64)
	}
	if math.Signbit(f) {
		out = append(out, '-')
	}
	if math.IsNaN(f) {
		return append(out, "nan"...)
	}
	return append(out, "inf"...)
}

// cSpaces are those that C's conversions skip.
const cSpaces = " \t\n\v\f\r"

// leadingInteger gives the sign and digits that text begins with, and their base.
// What follows them is ignored, as in C. A prefix counts only at the very start.
func leadingInteger(text string) (digits string, base int) {
	base = 10
	alphabet := "0123456789"
	switch unsigned := strings.TrimPrefix(text, "-"); {
	case strings.HasPrefix(unsigned, "0x"):
		base = 16
		alphabet = "0123456789abcdefABCDEF"
		text = strings.Replace(text, "0x", "0", 1)
	case strings.HasPrefix(unsigned, "0b"):
		base = 2
		alphabet = "01"
		text = strings.Replace(text, "0b", "", 1)
	}
	text = strings.TrimLeft(text, cSpaces)
	rest := text
	if strings.HasPrefix(text, "-") || strings.HasPrefix(text, "+") {
		rest = text[1:]
	}
	return strings.TrimPrefix(text[:len(text)-len(strings.TrimLeft(rest, alphabet))], "+"), base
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
	return regexp.MustCompile(`^[-+]?(0x([\da-f]+\.?[\da-f]*|\.[\da-f]+)(p[-+]?\d+)?|(\d+\.?\d*|\.\d+)(e[-+]?\d+)?|inf|nan)`)
})

// parseFloat reads what C's strtod does.
func parseFloat(text string) (Value, error) {
	text = leadingFloat().FindString(strings.ToLower(strings.TrimLeft(text, cSpaces)))
	switch {
	case text == "-nan":
		return fromFloat(math.Copysign(math.NaN(), -1)), nil
	case strings.Contains(text, "x") && !strings.Contains(text, "p"):
		text += "p0"
	}
	f, err := strconv.ParseFloat(strings.TrimPrefix(text, "+"), 64)
	return fromFloat(f), err
}
