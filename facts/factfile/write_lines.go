package factfile

import (
	"fmt"
	"strings"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/textfile"
)

type rowAppender func(out []byte, row []facts.Value) []byte

// lineAppender gives the function that spells a row as a delimited line.
func (w *writer) lineAppender() rowAppender {
	columns := w.relation.Columns()
	if len(columns) == 0 {
		return func(out []byte, _ []facts.Value) []byte { return append(out, "()\n"...) }
	}
	if w.names == nil && len(w.delimiter) == 1 && w.hasOnly(facts.Number) {
		delimiter := w.delimiter[0]
		return func(out []byte, row []facts.Value) []byte {
			for _, v := range row {
				out = append(appendInteger(out, v, true), delimiter)
			}
			out[len(out)-1] = '\n'
			return out
		}
	}
	appendValue, kinds, ends := w.valueAppender(), make([]facts.Kind, len(columns)), make([]int, len(columns))
	for i, column := range columns {
		kinds[i] = column.Type.Kind
	}
	readsBack := w.path != "" && !w.rfc4180
	return func(out []byte, row []facts.Value) []byte {
		start := len(out)
		for i, v := range row {
			if i > 0 {
				out = append(out, w.delimiter...)
			}
			out = appendValue(out, i, v)
			ends[i] = len(out) - start
		}
		if readsBack && !w.started && !w.headers {
			w.checkStart(asString(out[start:]))
		}
		if w.started = true; readsBack && w.delimiter != "\t" {
			w.checkFields(asString(out[start:]), kinds, ends)
		}
		return append(out, '\n')
	}
}

// valueAppender gives a quicker appendField, for many values.
func (w *writer) valueAppender() func(out []byte, column int, v facts.Value) []byte {
	// plain marks the symbols that are known to need no care, in a large relation.
	var plain []bool
	if w.relation.Len() > w.db.Symbols.Len()/64 && !w.rfc4180 {
		plain = make([]bool, w.db.Symbols.Len())
	}
	columns := w.relation.Columns()
	return func(out []byte, column int, v facts.Value) []byte {
		switch kind := columns[column].Type.Kind; {
		case kind == facts.Number && w.names == nil:
			return appendInteger(out, v, true)
		case kind != facts.Symbol || v >= facts.Value(len(plain)):
		case plain[v]:
			return append(out, w.db.Symbols.Text(v)...)
		default:
			plain[v] = true
		}
		return w.appendField(out, columns[column], v)
	}
}

// checkStart refuses a first line that would be taken for the mark of an encoding.
func (w *writer) checkStart(line string) {
	if whole := line + "\n"; strings.HasPrefix(whole, gzipMark) || startsLikeUTF16(whole) || textfile.Decode(whole) != whole {
		first, _, _ := strings.Cut(line, w.delimiter)
		w.refuse(w.relation.Columns()[0], first, "the mark of an encoding")
	}
}

// checkFields refuses a line that would not be split at the ends of its fields.
func (w *writer) checkFields(line string, kinds []facts.Kind, ends []int) {
	start := 0
	for i, end := range ends {
		if start+w.fieldLength(line[start:], kinds[i:]) != end {
			w.refuse(w.relation.Columns()[i], line[start:end], "an unmatched bracket or a part of the delimiter")
			return
		}
		start = end + len(w.delimiter)
	}
}

// appendField spells a value so that it reads back as one field, or fails.
func (w *writer) appendField(out []byte, column facts.Column, v facts.Value) []byte {
	start, kind := len(out), column.Type.Kind
	out = w.append(out, column.Type, v)
	numeric := kind == facts.Number || kind == facts.Unsigned || kind == facts.Float
	text := asString(out[start:])
	switch {
	case numeric && (w.names == nil || strings.Trim(text, "-0123456789") == ""):
	case w.rfc4180:
		field := `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
		return append(out[:start], field...)
	case w.path == "": // printed for people
	case strings.Contains(text, "\n") || strings.HasSuffix(text, "\r"):
		w.refuse(column, text, "a line break")
	case (kind == facts.Symbol || w.delimiter == "\t") && strings.Contains(text, w.delimiter):
		w.refuse(column, text, fmt.Sprintf("the delimiter %q", w.delimiter))
	}
	return out
}

func (w *writer) refuse(column facts.Column, text, what string) {
	w.fail(nil, fmt.Errorf("the value %.80q of column '%s' holds %s, so it would not read back; set rfc4180=true on the .output", text, column.Name, what))
}
