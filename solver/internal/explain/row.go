package explain

import (
	"math"
	"strconv"
	"strings"

	"github.com/affinity/affinity/lattice"
)

// Row gives the one row that the question spells out. A set in it has just the members that it lists.
func (a *Resolved) Row() ([]Value, error) { return a.values(a.columns) }

func (a *Resolved) values(patterns []*pattern) (values []Value, err error) {
	values = make([]Value, len(patterns))
	for i, p := range patterns {
		if values[i], err = a.valueOf(p); err != nil {
			return nil, err
		}
	}
	return values, nil
}

func (a *Resolved) valueOf(p *pattern) (Value, error) {
	if p.exact {
		return p.value, nil
	}
	parts, err := a.values(p.parts)
	switch {
	case err != nil:
		return 0, err
	case p.form == anything:
		return 0, a.source.Errorf(p.at, "expected a value, found '%s'", p.text).WithHint("a fact to add has no open part")
	case p.form == fields:
		return a.db.Records.Pack(parts...), nil
	case p.of.NewLattice == nil:
		return math.Float64bits(math.NaN()), nil // no other value but a lattice's is known by its text alone
	}
	if value, ok := elementOf(a.db.Lattice(p.of), p, parts); ok {
		return value, nil
	}
	return 0, a.source.Errorf(p.at, "'%s' is no value of type '%s'", p.text, p.of.Name).WithHint("write it as a query shows one")
}

// elementOf gives the element of a lattice that a pattern spells, whose parts have those values.
func elementOf(instance lattice.Lattice, p *pattern, parts []Value) (Value, bool) {
	switch instance := instance.(type) {
	case interface{ Of(members ...Value) Value }:
		return instance.Of(parts...), true
	case *lattice.Flat:
		if p.form == flat {
			return instance.Of(parts[0]), true
		}
		return instance.Top(), p.text == "top"
	case *lattice.Intervals:
		lowText, highText, _ := strings.Cut(strings.Trim(p.text, "[]"), ",")
		low, lowErr := strconv.ParseInt(strings.TrimSpace(lowText), 10, 64)
		high, highErr := strconv.ParseInt(strings.TrimSpace(highText), 10, 64)
		return instance.Of(low, high), lowErr == nil && highErr == nil && low <= high
	}
	return 0, false
}
