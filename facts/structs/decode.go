package structs

import (
	"fmt"
	"math"
	"reflect"
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/facts/factfile"
	"github.com/affinity/affinity/lattice"
)

type decoder struct{ db *facts.Database }

func (d decoder) row(columns []facts.Column, values []facts.Value, to reflect.Value) error {
	fields, err := fieldsOf(to, columns)
	if err != nil {
		return err
	}
	for i, column := range columns {
		if err := d.value(column.Type, values[i], fields[i]); err != nil {
			return err
		}
	}
	return nil
}

func (d decoder) value(t *facts.Type, v facts.Value, to reflect.Value) error {
	switch {
	case to.Kind() == reflect.String && t.Kind == facts.Symbol:
		to.SetString(d.db.Symbols.Text(v))
	case to.Kind() == reflect.String:
		to.SetString(factfile.Text(d.db, t, v, nil))
	case t.Kind == facts.Number || t.Kind == facts.Unsigned:
		return d.integer(t, v, to)
	case t.Kind == facts.Float && to.CanFloat():
		to.SetFloat(math.Float64frombits(v))
	case t.Kind == facts.Record:
		return d.record(t, v, to)
	case t.Kind == facts.Lattice:
		return d.set(t, v, to)
	default:
		return mismatch(t, to)
	}
	return nil
}

func (d decoder) integer(t *facts.Type, v facts.Value, to reflect.Value) error {
	// With its top bit set, a number is negative and an unsigned is beyond int64.
	topBit := int64(v) < 0
	switch {
	case to.CanInt() && !to.OverflowInt(int64(v)) && (t.Kind == facts.Number || !topBit):
		to.SetInt(int64(v))
	case to.CanUint() && !to.OverflowUint(v) && (t.Kind == facts.Unsigned || !topBit):
		to.SetUint(v)
	case to.CanInt() || to.CanUint():
		return fmt.Errorf("%s does not fit in %s", factfile.Text(d.db, t, v, nil), to.Type())
	default:
		return mismatch(t, to)
	}
	return nil
}

func (d decoder) record(t *facts.Type, v facts.Value, to reflect.Value) error {
	isPointer := to.Kind() == reflect.Pointer
	switch {
	case v == facts.Nil && isPointer:
		return nil
	case v == facts.Nil:
		return fmt.Errorf("a %s is nil, which %s cannot hold; use a pointer", t.Name, to.Type())
	case isPointer:
		to.Set(reflect.New(to.Type().Elem()))
	}
	return d.row(t.Fields, d.db.Records.Unpack(v), reflect.Indirect(to))
}

func (d decoder) set(t *facts.Type, v facts.Value, to reflect.Value) error {
	sets, isSet := d.db.Lattice(t).(*lattice.Sets)
	if !isSet || to.Kind() != reflect.Slice {
		return mismatch(t, to)
	}
	members := slices.Sorted(sets.Members(v))
	to.Set(reflect.MakeSlice(to.Type(), len(members), len(members)))
	for i, member := range members {
		if err := d.value(t.Member, member, to.Index(i)); err != nil {
			return err
		}
	}
	return nil
}
