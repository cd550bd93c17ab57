package structs

import (
	"errors"
	"fmt"
	"math"
	"reflect"

	"github.com/affinity/affinity/facts"
)

// deepestRecord is the limit of fact files too. It ends the walk of a Go value that points to itself.
const deepestRecord = 100_000

var errTooDeep = errors.New("a record holds itself, or is over 100,000 deep")

type encoder struct {
	db    *facts.Database
	depth int
}

func (e encoder) row(columns []facts.Column, from reflect.Value) ([]facts.Value, error) {
	fields, err := fieldsOf(from, columns)
	if err != nil {
		return nil, err
	}
	values := make([]facts.Value, len(columns))
	for i, column := range columns {
		values[i], err = e.value(column.Type, fields[i])
		if err != nil && e.depth == 0 {
			return nil, fmt.Errorf("column '%s': %w", column.Name, err)
		}
		if err != nil {
			return nil, err
		}
	}
	return values, nil
}

func (e encoder) value(t *facts.Type, from reflect.Value) (facts.Value, error) {
	isInteger := t.Kind == facts.Number || t.Kind == facts.Unsigned
	switch {
	case isInteger && from.CanInt():
		if t.Kind == facts.Unsigned && from.Int() < 0 {
			return 0, fmt.Errorf("%d does not fit in %s", from.Int(), t.Name)
		}
		return facts.Value(from.Int()), nil
	case isInteger && from.CanUint():
		if t.Kind == facts.Number && from.Uint() > math.MaxInt64 {
			return 0, fmt.Errorf("%d does not fit in %s", from.Uint(), t.Name)
		}
		return from.Uint(), nil
	case t.Kind == facts.Float && from.CanFloat():
		return math.Float64bits(from.Float()), nil
	case t.Kind == facts.Symbol && from.Kind() == reflect.String:
		return e.db.Symbols.Intern(from.String()), nil
	case t.Kind == facts.Record:
		return e.record(t, from)
	}
	return 0, mismatch(t, from)
}

func (e encoder) record(t *facts.Type, from reflect.Value) (facts.Value, error) {
	if from.Kind() == reflect.Pointer && from.IsNil() {
		return facts.Nil, nil
	}
	if e.depth == deepestRecord {
		return 0, errTooDeep
	}
	fields, err := encoder{e.db, e.depth + 1}.row(t.Fields, reflect.Indirect(from))
	if err != nil {
		return 0, err
	}
	return e.db.Records.Pack(fields...), nil
}
