package explain

import (
	"cmp"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/lattice"
)

// form says what a pattern fits.
type form uint8

const (
	anything form = iota
	constant      // value
	symbol        // the symbol of text
	named         // the number that Names knows by text
	spelled       // a value that reads as text
	fields        // a record whose fields fit parts
	members       // a set in which each of parts fits some member
	flat          // the flat element of the one part
)

// pattern is what a question says of one value.
type pattern struct {
	span
	form  form
	of    *facts.Type
	parts []*pattern
	// Once it is resolved, exact says that only value fits.
	exact bool
	value Value
}

type setLattice interface {
	Members(set Value) iter.Seq[Value]
}

func (q *Question) patterns(columns []facts.Column, items []span) ([]*pattern, error) {
	patterns := make([]*pattern, len(items))
	for i, item := range items {
		var err error
		if patterns[i], err = q.pattern(columns[i].Type, item); err != nil {
			return nil, err
		}
	}
	return patterns, nil
}

func (q *Question) pattern(t *facts.Type, s span) (p *pattern, err error) {
	p = &pattern{span: s, of: t}
	switch {
	case s.text == "":
		err = q.expected(p, "a value")
	case s.text == "_" || s.text == elided:
	case t.Kind == facts.Symbol:
		err = q.symbol(p)
	case t.Kind == facts.Record:
		err = q.record(p)
	case t.Kind == facts.Variant:
		err = q.variant(p)
	case t.Kind == facts.Lattice:
		err = q.element(p)
	default:
		err = q.number(p)
	}
	return p, err
}

func (q *Question) expected(p *pattern, what string) error {
	return q.source.Errorf(p.at, "expected %s, found '%s'", what, p.text).WithHint("_ matches anything")
}

// symbol takes a bare word too, since a shell so easily eats quotes.
func (q *Question) symbol(p *pattern) error {
	if p.form = symbol; p.text[0] != '"' {
		return nil
	}
	text, err := strconv.Unquote(p.text)
	if err != nil {
		return q.expected(p, "one string")
	}
	p.text = text
	return nil
}

func (q *Question) number(p *pattern) (err error) {
	base := 10
	if digits := strings.TrimPrefix(p.text, "-"); strings.HasPrefix(digits, "0x") || strings.HasPrefix(digits, "0b") {
		base = 0
	}
	what := "a number of 64 bits"
	switch p.form = constant; p.of.Kind {
	case facts.Float:
		var f float64
		f, err = strconv.ParseFloat(p.text, 64)
		if p.value, what = math.Float64bits(f), "a float"; math.IsNaN(f) {
			p.form, p.text = spelled, "NaN" // which has many patterns of bits
		}
	case facts.Unsigned:
		p.value, err = strconv.ParseUint(strings.TrimSuffix(p.text, "u"), base, 64)
		what = "an unsigned number of 64 bits"
	default:
		var n int64
		n, err = strconv.ParseInt(p.text, base, 64)
		if p.value = Value(n); err != nil && p.of.Name != "number" {
			p.form, err = named, nil
		}
	}
	if err != nil {
		return q.expected(p, what)
	}
	return nil
}

func (q *Question) record(p *pattern) error {
	if p.text == "nil" {
		p.form = constant
		p.value = facts.Nil
		return nil
	}
	if p.text[0] != '[' {
		return q.expected(p, "nil or a record in [ ]")
	}
	return q.fields(p, p.of.Name, p.of.Fields, p.span)
}

func (q *Question) variant(p *pattern) error {
	name := leadingName(p.text)
	var names []string
	for _, branch := range p.of.Branches {
		names = append(names, "$"+branch.Name)
	}
	index := slices.Index(names, name)
	if index < 0 {
		return q.source.Errorf(p.at, "type '%s' has no branch '%s'", p.of.Name, name).
			WithHint(cmp.Or(diag.DidYouMean(name, slices.Values(names)), "it has "+strings.Join(names, ", ")))
	}
	list := p.from(len(name)).trimmed()
	list.text = cmp.Or(list.text, "()")
	p.parts = []*pattern{{form: constant, value: Value(index)}}
	return q.fields(p, name, p.of.Branches[index].Fields, list)
}

func (q *Question) fields(p *pattern, name string, columns []facts.Column, list span) error {
	items, err := q.items(list)
	if err != nil {
		return err
	}
	if len(items) != len(columns) {
		return q.source.Errorf(list.at, "'%s' has %s, not %d", name, diag.Count(len(columns), "field"), len(items))
	}
	parts, err := q.patterns(columns, items)
	p.form, p.parts = fields, append(p.parts, parts...)
	return err
}

func (q *Question) element(p *pattern) (err error) {
	var items []span
	switch p.form = spelled; p.of.NewLattice().(type) {
	case setLattice:
		if p.text[0] != '{' {
			return q.expected(p, "a set in { }")
		}
		if items, err = q.items(p.span); len(items) > 0 {
			p.form = members
			items = slices.DeleteFunc(items, func(item span) bool { return item.text == elided })
		}
	case *lattice.Flat:
		if p.text != "top" && p.text != "bottom" {
			p.form = flat
			items = []span{p.span}
		}
	case *lattice.Intervals:
		if p.text[0] != '[' {
			return q.expected(p, "an interval as [low, high]")
		}
	}
	if err == nil {
		p.parts, err = q.patterns(slices.Repeat([]facts.Column{{Type: p.of.Member}}, len(items)), items)
	}
	return err
}

// resolveAll gives patterns with the values that they have in a database.
func (q *Question) resolveAll(s speller, patterns []*pattern) (resolved []*pattern, err error) {
	for _, original := range patterns {
		p := *original
		if p.parts, err = q.resolveAll(s, p.parts); err != nil {
			return nil, err
		}
		switch p.exact = true; {
		case p.form == constant:
		case p.form == symbol:
			p.value = s.db.Symbols.Intern(p.text)
		case p.form == named && s.names == nil:
			return nil, q.expected(&p, "a number of 64 bits")
		case p.form == named:
			if p.value, err = s.names.Lookup(p.of, p.text); err != nil {
				return nil, q.source.Errorf(p.at, "%v", err)
			}
		case p.form == fields && !slices.ContainsFunc(p.parts, func(part *pattern) bool { return !part.exact }):
			values := make([]Value, len(p.parts))
			for i, part := range p.parts {
				values[i] = part.value
			}
			p.value = s.db.Records.Pack(values...)
		default:
			p.exact = false
		}
		resolved = append(resolved, &p)
	}
	return resolved, nil
}

func (s speller) fitsAll(patterns []*pattern, values []Value) bool {
	return slices.EqualFunc(patterns, values, s.fits)
}

func (s speller) fits(p *pattern, v Value) bool {
	switch {
	case p.exact:
		return v == p.value
	case p.form == fields:
		return s.fitsAll(p.parts, s.db.Records.Unpack(v))
	case p.form == spelled:
		return slices.Equal(strings.Fields(strings.ReplaceAll(p.text, ",", " ")), strings.Fields(strings.ReplaceAll(s.value(p.of, v, 0), ",", " ")))
	case p.form == flat:
		instance, _ := s.db.Lattice(p.of).(*lattice.Flat)
		constant, ok := instance.Constant(v)
		return ok && s.fits(p.parts[0], constant)
	case p.form == members:
		instance, _ := s.db.Lattice(p.of).(setLattice)
		all := slices.Collect(instance.Members(v))
		return !slices.ContainsFunc(p.parts, func(part *pattern) bool {
			return !slices.ContainsFunc(all, func(member Value) bool { return s.fits(part, member) })
		})
	}
	return true
}
