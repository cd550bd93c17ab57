// Package structs moves rows between relations and ordinary Go values.
//
// A row is a struct with one exported field for each column, in their order, or an
// array with one element for each. A row of one column may also be a bare value.
//
//	Column                   Go type
//	number, unsigned         any integer type that holds the value
//	float                    float32 or float64
//	symbol                   string
//	record                   a struct or an array, as for a row; a pointer to one can be nil
//	min<T>, max<T>           as for T
//	set<T>                   a slice of what T takes; only for reading
//	any                      string, with the text of a fact file; only for reading
//
// It works by reflection: encode.go has the way into a relation, and decode.go the
// way out. For millions of rows, [facts.Relation.Add] and Rows are faster.
package structs

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/facts"
)

// Add appends rows to a relation. After an error it has added none.
func Add[Row any](db *facts.Database, name string, rows []Row) error {
	relation, err := find(db, name)
	if err != nil {
		return err
	}
	encoded := make([][]facts.Value, len(rows))
	for i := range rows {
		if encoded[i], err = (encoder{db: db}).row(relation.Columns(), reflect.ValueOf(&rows[i]).Elem()); err != nil {
			return fmt.Errorf("cannot add row %d to '%s': %w", i, name, err)
		}
	}
	for _, row := range encoded {
		relation.Add(row...)
	}
	return nil
}

// Read gives the rows of a relation, in the order of [facts.Relation.Sorted].
func Read[Row any](db *facts.Database, name string) ([]Row, error) {
	relation, err := find(db, name)
	if err != nil {
		return nil, err
	}
	rows := make([]Row, 0, relation.Len())
	for values := range relation.Sorted() {
		var row Row
		if err := (decoder{db}).row(relation.Columns(), values, reflect.ValueOf(&row).Elem()); err != nil {
			return nil, fmt.Errorf("cannot read '%s': %w", name, err)
		}
		rows = append(rows, row)
	}
	return rows, nil
}

func find(db *facts.Database, name string) (*facts.Relation, error) {
	if relation := db.Relation(name); relation != nil {
		return relation, nil
	}
	var names []string
	for _, relation := range db.Relations() {
		names = append(names, relation.Name())
	}
	if hint := diag.DidYouMean(name, slices.Values(names)); hint != "" {
		return nil, fmt.Errorf("there is no relation '%s'; %s", name, hint)
	}
	return nil, fmt.Errorf("there is no relation '%s'", name)
}

// fieldsOf gives the parts of a Go value that stand for the columns of a row or a record.
func fieldsOf(row reflect.Value, columns []facts.Column) ([]reflect.Value, error) {
	var fields []reflect.Value
	switch row.Kind() {
	case reflect.Struct:
		for field, value := range row.Fields() {
			if field.IsExported() {
				fields = append(fields, value)
			}
		}
	case reflect.Array:
		for i := range row.Len() {
			fields = append(fields, row.Index(i))
		}
	default:
		fields = append(fields, row)
	}
	if len(fields) != len(columns) {
		return nil, fmt.Errorf("it needs %s, and %s has %d", diag.Count(len(columns), "exported field"), row.Type(), len(fields))
	}
	return fields, nil
}

func mismatch(t *facts.Type, v reflect.Value) error {
	return fmt.Errorf("%s does not match the Go type %s", t.Name, v.Type())
}
