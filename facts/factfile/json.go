package factfile

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/facts"
)

// readJSON reads an array of rows, each an array or an object by column name.
func (f *File) readJSON(ctx context.Context, db *facts.Database, source *diag.Source) error {
	decoder := json.NewDecoder(strings.NewReader(source.Text))
	p := &parser{db: db}
	if opening, err := decoder.Token(); err != nil || opening != json.Delim('[') {
		return source.Errorf(0, "expected a JSON array of the rows of %s", f.relation.Name())
	}
	for decoder.More() && ctx.Err() == nil {
		start := len(source.Text) - len(strings.TrimLeft(source.Text[decoder.InputOffset():], ", \t\r\n"))
		var text json.RawMessage
		var row []facts.Value
		err := decoder.Decode(&text)
		if err == nil {
			row, err = p.jsonFields(f.relation.Columns(), text)
		}
		if err != nil {
			return source.Errorf(start, "bad row of %s: %v", f.relation.Name(), err)
		}
		f.relation.Add(row...)
	}
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	if _, err := decoder.Token(); err != nil || decoder.More() {
		return source.Errorf(int(decoder.InputOffset()), "expected the end of the array, and of the file")
	}
	return nil
}

func (p *parser) jsonFields(columns []facts.Column, text json.RawMessage) ([]facts.Value, error) {
	var list []json.RawMessage
	var object map[string]json.RawMessage
	if json.Unmarshal(text, &list) != nil && json.Unmarshal(text, &object) != nil {
		return nil, errors.New("expected an array or an object")
	}
	if count := len(list) + len(object); count != len(columns) {
		return nil, fmt.Errorf("expected %d fields, found %d", len(columns), count)
	}
	values := make([]facts.Value, len(columns))
	for i, column := range columns {
		field := object[column.Name]
		if list != nil {
			field = list[i]
		}
		if field == nil {
			return nil, fmt.Errorf("'%s' is missing", column.Name)
		}
		var err error
		if values[i], err = p.jsonValue(column.Type, field); err != nil {
			return nil, err
		}
	}
	return values, nil
}

func (p *parser) jsonValue(t *facts.Type, text json.RawMessage) (facts.Value, error) {
	var content string
	switch {
	case t.Kind == facts.Record && string(text) == "null":
		return facts.Nil, nil
	case t.Kind == facts.Record:
		fields, err := p.jsonFields(t.Fields, text)
		if err != nil {
			return facts.Nil, err
		}
		return p.db.Records.Pack(fields...), nil
	case text[0] == '"' && json.Unmarshal(text, &content) == nil:
		return p.parse(t, content)
	case t.Kind == facts.Symbol:
		return 0, fmt.Errorf("expected a string, found %.40s", text)
	default:
		return p.parse(t, string(text))
	}
}

// appendJSONRow formats a row as an element of an array.
func (w *writer) appendJSONRow(out []byte, row []facts.Value) []byte {
	if w.started {
		out = append(out, ",\n"...)
	}
	w.started = true
	return w.appendJSONFields(out, w.relation.Columns(), row, 0)
}

func (w *writer) appendJSONFields(out []byte, columns []facts.Column, values []facts.Value, depth int) []byte {
	brackets := "[]"
	if w.layout == jsonObjects {
		brackets = "{}"
	}
	out = append(out, brackets[0])
	for i, column := range columns {
		if i > 0 {
			out = append(out, ", "...)
		}
		if w.layout == jsonObjects {
			out = append(appendJSONString(out, column.Name), ": "...)
		}
		out = w.appendJSONValue(out, column.Type, values[i], depth)
	}
	return append(out, brackets[1])
}

// appendJSONValue puts in a string what JSON has no form for.
func (w *writer) appendJSONValue(out []byte, t *facts.Type, v facts.Value, depth int) []byte {
	if t.Kind == facts.Record && v == facts.Nil {
		return append(out, "null"...)
	}
	// Formatting the outermost record checks that it is valid and within the limits.
	if t.Kind == facts.Record && depth > 0 {
		return w.appendJSONFields(out, t.Fields, w.db.Records.Unpack(v), depth+1)
	}
	text := w.append(nil, t, v)
	switch {
	case w.err != nil:
		return out
	case t.Kind == facts.Record:
		return w.appendJSONValue(out, t, v, 1)
	case (t.Kind == facts.Number || t.Kind == facts.Unsigned || t.Kind == facts.Float) && json.Valid(text):
		return append(out, text...)
	case !utf8.Valid(text):
		return w.fail(out, fmt.Errorf("the value %.80q is not UTF-8, which JSON cannot hold; use IO=file", text))
	default:
		return appendJSONString(out, string(text))
	}
}

func appendJSONString(out []byte, text string) []byte {
	quoted, _ := json.Marshal(text) // a string always has a form
	return append(out, quoted...)
}
