package factfile

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/affinity/affinity/facts"
)

// writer formats rows of one file, on one goroutine.
type writer struct {
	*File
	formatter
	cache *fieldCache
	// started says that the file's first line has been formatted.
	started bool
	// unchecked says that symbols are copied as they are, and the text is checked later.
	unchecked bool
}

// isConcurrent reports whether values can be formatted on several goroutines, which lattices and Names do not allow.
func (w *writer) isConcurrent() bool {
	return w.names == nil && w.hasOnly(facts.Number, facts.Unsigned, facts.Float, facts.Symbol, facts.Record, facts.Variant)
}

// failure gives the first value that could not be formatted, as an error.
func (w *writer) failure() error {
	if w.err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %s: %w", w.relation.Name(), w.err)
}

// hasShape reports whether the only tabs and line breaks in a text are those of so many rows.
func (w *writer) hasShape(text []byte, rows int) bool {
	tabs := rows * max(len(w.relation.Columns())-1, 0)
	return bytes.Count(text, []byte{'\n'}) == rows && bytes.Count(text, []byte{'\t'}) == tabs && bytes.IndexByte(text, '\r') < 0
}

type rowAppender func(out []byte, row []facts.Value) []byte

// lineAppender gives the function that formats a row as a delimited line.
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
	kinds := make([]facts.Kind, len(columns))
	for i, column := range columns {
		kinds[i] = column.Type.Kind
	}
	ends := make([]int, len(columns))
	readsBack := !w.isStream() && !w.rfc4180
	return func(out []byte, row []facts.Value) []byte {
		start := len(out)
		for i, v := range row {
			if i > 0 {
				out = w.appendDelimiter(out)
			}
			out = w.appendValue(out, i, v)
			ends[i] = len(out) - start
		}
		if readsBack && !w.started && !w.headers {
			w.checkStart(asString(out[start:]))
		}
		w.started = true
		if readsBack && w.delimiter != "\t" {
			w.checkFields(asString(out[start:]), kinds, ends)
		}
		return append(out, '\n')
	}
}

func (w *writer) appendDelimiter(out []byte) []byte {
	if len(w.delimiter) == 1 {
		return append(out, w.delimiter[0])
	}
	return append(out, w.delimiter...)
}

// appendValue is appendField, but quicker for many values.
func (w *writer) appendValue(out []byte, index int, v facts.Value) []byte {
	column := &w.relation.Columns()[index]
	switch kind := column.Type.Kind; {
	case kind == facts.Number && w.names == nil:
		return appendInteger(out, v, true)
	case kind == facts.Symbol && w.unchecked && v < facts.Value(w.db.Symbols.Len()):
		return w.db.Symbols.AppendText(out, v)
	case kind != facts.Record && kind != facts.Variant:
		return w.appendField(out, *column, v)
	}
	entry := w.cache.entry(v)
	if entry.file == w.File && entry.of == column.Type && entry.value == v {
		return append(out, entry.text...)
	}
	start := len(out)
	out = w.appendField(out, *column, v)
	if w.err == nil && len(out)-start <= maxCachedText {
		*entry = cachedField{file: w.File, of: column.Type, value: v, text: append(entry.text[:0], out[start:]...)}
	}
	return out
}

// fieldCache keeps the text of recent records, since a few, such as contexts, are in most rows.
type fieldCache struct{ entries []cachedField }

type cachedField struct {
	file  *File
	of    *facts.Type
	value facts.Value
	text  []byte
}

const (
	cachedFields  = 2048
	maxCachedText = 1024
)

func (c *fieldCache) entry(v facts.Value) *cachedField {
	if c.entries == nil {
		c.entries = make([]cachedField, cachedFields)
	}
	return &c.entries[v%cachedFields]
}

var encodingMarks = []string{gzipMark, "\xef\xbb\xbf", "\xff\xfe", "\xfe\xff"}

// checkStart refuses a first line that would be taken for the mark of an encoding.
func (w *writer) checkStart(line string) {
	if whole := line + "\n"; startsLikeUTF16(whole) || slices.ContainsFunc(encodingMarks, func(mark string) bool { return strings.HasPrefix(whole, mark) }) {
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

// appendField formats a value so that it reads back as one field, or fails.
func (w *writer) appendField(out []byte, column facts.Column, v facts.Value) []byte {
	start := len(out)
	kind := column.Type.Kind
	out = w.append(out, column.Type, v)
	numeric := kind == facts.Number || kind == facts.Unsigned || kind == facts.Float
	text := asString(out[start:])
	switch {
	case numeric && (w.names == nil || strings.Trim(text, "-0123456789") == ""):
	case w.rfc4180:
		field := `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
		return append(out[:start], field...)
	case w.isStream(): // printed for people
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
