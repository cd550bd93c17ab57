package factfile

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/lattice"
)

// maxNesting bounds the depth of a record in a file.
const maxNesting = 100_000

var errTooDeep = fmt.Errorf("records are nested more than %d deep", maxNesting)

// parser reads the text of one value, and keeps its first error.
type parser struct {
	db    *facts.Database
	text  string
	at    int // where it stopped
	depth int
	stack []facts.Value
	err   error
}

func (p *parser) parse(t *facts.Type, text string) (facts.Value, error) {
	*p = parser{db: p.db, text: text, stack: p.stack}
	switch t.Kind {
	case facts.Symbol:
		return p.db.Symbols.Intern(text), nil
	case facts.Number, facts.Unsigned, facts.Float:
		return parseNumeric(t.Kind, strings.TrimSpace(text))
	default:
	}
	v := p.value(t, "")
	p.skipSpaces()
	if p.at < len(text) {
		p.fail(errors.New("unexpected text after the value"))
	}
	return v, p.err
}

func parseNumeric(kind facts.Kind, text string) (v facts.Value, err error) {
	var expected string
	switch kind {
	case facts.Number:
		var n int64
		n, err = strconv.ParseInt(text, 10, 64)
		v = facts.Value(n)
		expected = "a number"
	case facts.Unsigned:
		base := 10
		if strings.HasPrefix(text, "0x") || strings.HasPrefix(text, "0b") {
			base = 0
		}
		v, err = strconv.ParseUint(strings.TrimPrefix(text, "+"), base, 64)
		expected = "an unsigned number"
	default:
		var f float64
		if text == "-nan" {
			f = math.Copysign(math.NaN(), -1)
		} else {
			f, err = strconv.ParseFloat(text, 64)
		}
		v = math.Float64bits(f)
		expected = "a float"
	}
	switch {
	case err == nil:
		return v, nil
	case errors.Is(err, strconv.ErrRange):
		return 0, fmt.Errorf("%.40s is out of range for %s of 64 bits", text, expected)
	default:
		return 0, fmt.Errorf("expected %s, found %.40q", expected, text)
	}
}

func (p *parser) fail(err error) {
	if p.err == nil {
		p.err = err
	}
}

func (p *parser) skipSpaces() {
	if p.err == nil {
		p.at = len(p.text) - len(strings.TrimLeft(p.text[p.at:], " \t\r\n"))
	}
}

func (p *parser) accept(word string) bool {
	p.skipSpaces()
	found := p.err == nil && strings.HasPrefix(p.text[p.at:], word)
	if found {
		p.at += len(word)
	}
	return found
}

func (p *parser) expect(word string) {
	if !p.accept(word) && p.err == nil {
		p.fail(fmt.Errorf("expected '%s'", word))
	}
}

// until gives the text before the first of stops.
func (p *parser) until(stops string) string {
	rest := p.text[p.at:]
	if length := strings.IndexAny(rest, stops); length >= 0 {
		return rest[:length]
	}
	return rest
}

// value reads a part of a value. One of stops ends a number, or a symbol without quotes.
func (p *parser) value(t *facts.Type, stops string) facts.Value {
	p.skipSpaces()
	if p.err != nil {
		return 0
	}
	switch t.Kind {
	case facts.Symbol:
		return p.db.Symbols.Intern(p.symbol(stops))
	case facts.Record:
		if p.accept("nil") {
			return facts.Nil
		}
		return p.fields(len(p.stack), t.Fields, "[", ",]")
	case facts.Variant:
		return p.variant(t)
	case facts.Lattice:
		return p.element(t)
	default:
		return p.numeric(t.Kind, stops)
	}
}

func (p *parser) numeric(kind facts.Kind, stops string) facts.Value {
	text := p.until(stops)
	v, err := parseNumeric(kind, strings.TrimSpace(text))
	p.fail(err)
	if p.err == nil {
		p.at += len(text)
	}
	return v
}

func (p *parser) symbol(stops string) string {
	if !p.accept(`"`) {
		text := p.until(stops)
		p.at += len(text)
		return text
	}
	var text strings.Builder
	for ; p.at < len(p.text) && p.text[p.at] != '"'; p.at++ {
		if p.text[p.at] == '\\' && p.at+1 < len(p.text) {
			p.at++
		}
		text.WriteByte(p.text[p.at])
	}
	p.expect(`"`)
	return text.String()
}

// fields reads a list that ends with the last of stops, and packs it after
// what is on the stack from base.
func (p *parser) fields(base int, fields []facts.Column, opening, stops string) facts.Value {
	p.depth++
	if p.depth > maxNesting {
		p.fail(errTooDeep)
	}
	p.expect(opening)
	for i, field := range fields {
		if i > 0 {
			p.expect(",")
		}
		v := p.value(field.Type, stops)
		p.stack = append(p.stack, v)
	}
	p.expect(stops[len(stops)-1:])
	record := p.db.Records.Pack(p.stack[base:]...)
	p.stack = p.stack[:base]
	p.depth--
	return record
}

func (p *parser) variant(t *facts.Type) facts.Value {
	p.expect("$")
	name := p.until("(,]) }")
	index := slices.IndexFunc(t.Branches, func(b facts.Branch) bool { return b.Name == name })
	if index < 0 {
		p.fail(fmt.Errorf("type %s has no branch %.40q", t.Name, name))
	}
	if p.err != nil {
		return facts.Nil
	}
	p.at += len(name)
	if fields := t.Branches[index].Fields; len(fields) > 0 {
		p.stack = append(p.stack, facts.Value(index))
		return p.fields(len(p.stack)-1, fields, "(", ",)")
	}
	p.accept("()")
	return p.db.Records.Pack(facts.Value(index))
}

func (p *parser) element(t *facts.Type) facts.Value {
	switch l := p.db.Lattice(t).(type) {
	case *lattice.Sets:
		return l.Of(p.members(t.Member)...)
	case *lattice.DualSets:
		if p.accept("all") {
			return l.Bottom()
		}
		return l.Of(p.members(t.Member)...)
	case *lattice.Flat:
		if p.text == "top" && p.accept("top") {
			return l.Top()
		}
		if p.text == "bottom" && p.accept("bottom") {
			return l.Bottom()
		}
		return l.Of(p.value(t.Member, ""))
	case *lattice.Intervals:
		if p.accept("[]") {
			return l.Bottom()
		}
		p.expect("[")
		low := p.numeric(facts.Number, ",]")
		p.expect(",")
		high := p.numeric(facts.Number, ",]")
		p.expect("]")
		return l.Of(int64(low), int64(high))
	default:
		p.fail(fmt.Errorf("lattice %s cannot be read from a file; add its facts from Go", t.Name))
		return 0
	}
}

func (p *parser) members(t *facts.Type) (members []facts.Value) {
	p.expect("{")
	if p.accept("}") {
		return nil
	}
	for more := true; more; more = p.accept(",") {
		members = append(members, p.value(t, ",}"))
	}
	p.expect("}")
	return members
}
