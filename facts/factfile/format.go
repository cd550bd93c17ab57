package factfile

import (
	"encoding/binary"
	"fmt"
	"iter"
	"math"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/affinity/affinity/facts"
)

// maxText bounds the text of a value: records that share parts can be huge in full.
const maxText = 256 << 20

// Names gives the text of a number that stands for something else, such as a
// value of the IR, or false for a plain number. It is never called concurrently.
type Names func(t *facts.Type, v facts.Value) (text string, ok bool)

// Text formats a value as a fact file would. Names may be nil. A part that
// cannot be formatted, such as a number cast to a record, is shown as "?".
func Text(db *facts.Database, t *facts.Type, v facts.Value, names Names) string {
	f := formatter{db: db, names: names}
	return string(f.append(nil, t, v))
}

// formatter writes the text of values, and keeps its first error.
type formatter struct {
	db    *facts.Database
	names Names
	// quotes says that symbols within a value are always in quotes.
	quotes bool
	// exact says that they are in quotes where they would not read back without.
	exact bool
	depth int
	err   error
}

func (f *formatter) fail(out []byte, err error) []byte {
	if f.err == nil {
		f.err = err
	}
	return append(out, '?')
}

func (f *formatter) invalid(out []byte, t *facts.Type, v facts.Value) []byte {
	return f.fail(out, fmt.Errorf("%d is no value of type %s; it may come from a cast with 'as'", v, t.Name))
}

func (f *formatter) append(out []byte, t *facts.Type, v facts.Value) []byte {
	switch t.Kind {
	case facts.Number, facts.Unsigned:
		if f.names != nil {
			if text, ok := f.names(t, v); ok {
				return append(out, text...)
			}
		}
		return appendInteger(out, v, t.Kind == facts.Number)
	case facts.Float:
		return appendFloat(out, math.Float64frombits(v))
	case facts.Symbol:
		if v >= facts.Value(f.db.Symbols.Len()) {
			return f.invalid(out, t, v)
		}
		if f.quotes && f.depth > 0 {
			return append(out, quote(f.db.Symbols.Text(v))...)
		}
		return f.db.Symbols.AppendText(out, v)
	case facts.Record:
		if v == facts.Nil {
			return append(out, "nil"...)
		}
		if values := f.db.Records.Unpack(v); len(values) == len(t.Fields) {
			return append(f.fields(append(out, '['), t.Fields, values, ",]"), ']')
		}
		return f.invalid(out, t, v)
	case facts.Variant:
		return f.variant(out, t, v)
	default:
		return append(out, f.element(t, v)...)
	}
}

func (f *formatter) variant(out []byte, t *facts.Type, v facts.Value) []byte {
	values := f.db.Records.Unpack(v)
	if len(values) == 0 || values[0] >= facts.Value(len(t.Branches)) || len(values) != 1+len(t.Branches[values[0]].Fields) {
		return f.invalid(out, t, v)
	}
	branch := t.Branches[values[0]]
	out = append(append(out, '$'), branch.Name...)
	if len(branch.Fields) == 0 {
		return out
	}
	return append(f.fields(append(out, '('), branch.Fields, values[1:], ",)"), ')')
}

func (f *formatter) fields(out []byte, fields []facts.Column, values []facts.Value, stops string) []byte {
	switch {
	case f.err != nil || f.depth >= maxNesting:
		return f.fail(out, errTooDeep)
	case len(out) > maxText:
		return f.fail(out, fmt.Errorf("the text of a record is longer than %d MiB", maxText>>20))
	}
	f.depth++
	for i, field := range fields {
		if i > 0 {
			out = append(out, ", "...)
		}
		start := len(out)
		out = f.append(out, field.Type, values[i])
		isText := field.Type.Kind == facts.Symbol && !f.quotes || f.isNamed(field.Type, values[i])
		if f.exact && isText && isMisread(asString(out[start:]), stops) {
			out = append(out[:start], quote(string(out[start:]))...)
		}
	}
	f.depth--
	return out
}

// isMisread says whether a symbol without quotes, which either of two stops ends, would read back as another.
func isMisread(symbol, stops string) bool {
	if symbol != "" && strings.IndexByte("\" \t\r\n", symbol[0]) >= 0 {
		return true
	}
	return strings.IndexByte(symbol, stops[0]) >= 0 || strings.IndexByte(symbol, stops[1]) >= 0
}

type setLattice interface {
	Members(set facts.Value) iter.Seq[facts.Value]
}

// element formats an element of a lattice. A set's members are sorted by what
// they say, so its text does not depend on the order in which they were met.
func (f *formatter) element(t *facts.Type, v facts.Value) string {
	member := func(m facts.Value) string {
		if t.Member == nil {
			return string(appendInteger(nil, m, true))
		}
		text := string(f.append(nil, t.Member, m))
		if t.Member.Kind == facts.Symbol && needsQuotes(text) || f.exact && f.isNamed(t.Member, m) && needsQuotes(text) {
			return quote(text)
		}
		return text
	}
	instance := f.db.Lattice(t)
	sets, isSet := instance.(setLattice)
	if !isSet || t.Member == nil || v == instance.Bottom() {
		return instance.Format(v, member)
	}
	var texts []string
	named := false
	for _, m := range slices.SortedFunc(sets.Members(v), f.order(t.Member)) {
		named = named || f.isNamed(t.Member, m)
		texts = append(texts, member(m))
	}
	if named {
		slices.Sort(texts)
	}
	return "{" + strings.Join(texts, ", ") + "}"
}

// isNamed reports whether a value is written as a name, which reads back as a symbol.
func (f *formatter) isNamed(t *facts.Type, v facts.Value) bool {
	if f.names == nil || t.Kind != facts.Number && t.Kind != facts.Unsigned {
		return false
	}
	_, named := f.names(t, v)
	return named
}

func needsQuotes(symbol string) bool {
	return symbol == "" || symbol == "top" || symbol == "bottom" || symbol[0] == '"' ||
		strings.ContainsAny(symbol, ",{}") || strings.TrimSpace(symbol) != symbol
}

var escapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

func quote(symbol string) string { return `"` + escapes.Replace(symbol) + `"` }

// appendFloat prints as C's "%.17g", which reads back exactly.
func appendFloat(out []byte, f float64) []byte {
	if !math.IsInf(f, 0) && !math.IsNaN(f) {
		return strconv.AppendFloat(out, f, 'g', 17, 64)
	}
	if math.Signbit(f) {
		out = append(out, '-')
	}
	if math.IsNaN(f) {
		return append(out, "nan"...)
	}
	return append(out, "inf"...)
}

// appendInteger works out up to eight digits at once, one in each byte of a word.
func appendInteger(out []byte, v facts.Value, signed bool) []byte {
	if v >= 1e8 {
		if signed {
			return strconv.AppendInt(out, int64(v), 10)
		}
		return strconv.AppendUint(out, v, 10)
	}
	fours := v/1e4 | v%1e4<<32
	hundreds := fours * 10486 >> 20 & 0x0000007f0000007f
	pairs := hundreds | (fours-100*hundreds)<<16
	tens := pairs * 103 >> 10 & 0x000f000f000f000f
	digits := tens | (pairs-10*tens)<<8
	zeros := bits.TrailingZeros64(digits|1<<56) / 8
	out = binary.LittleEndian.AppendUint64(out, (digits|0x3030303030303030)>>(8*zeros&63))
	return out[:len(out)-zeros]
}
