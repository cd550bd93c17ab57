package factfile

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"github.com/affinity/affinity/facts"
)

// maxSorted is the most rows that are sorted for a file. People do not read
// more, and sorting them could take longer than solving.
const maxSorted = 10_000

// order compares the values of a type: numbers by value, the rest by text.
func (f *formatter) order(t *facts.Type) func(a, b facts.Value) int {
	switch t.Kind {
	case facts.Number:
		return func(a, b facts.Value) int { return cmp.Compare(int64(a), int64(b)) }
	case facts.Unsigned:
		return cmp.Compare[facts.Value]
	case facts.Float:
		return func(a, b facts.Value) int { return cmp.Compare(math.Float64frombits(a), math.Float64frombits(b)) }
	default:
	}
	texts := map[facts.Value]string{}
	text := func(v facts.Value) string {
		if t.Kind == facts.Symbol && v < facts.Value(f.db.Symbols.Len()) {
			return f.db.Symbols.Text(v)
		}
		if _, known := texts[v]; !known {
			texts[v] = string(f.append(nil, t, v))
		}
		return texts[v]
	}
	return func(a, b facts.Value) int { return cmp.Compare(text(a), text(b)) }
}

// sorts reports whether the rows are written in ascending order.
func (w *writer) sorts() bool {
	columns := w.relation.Columns()
	// An empty symbol alone on the last line would read as no row.
	_, hasEmpty := w.db.Symbols.Find("")
	mustLead := hasEmpty && len(columns) == 1 && columns[0].Type.Kind == facts.Symbol
	return w.relation.Len() <= maxSorted || w.path == "" || mustLead
}

// rows gives the rows in the order in which they are written.
func (w *writer) rows() iter.Seq[[]facts.Value] {
	columns := w.relation.Columns()
	if !w.sorts() || len(columns) == 0 {
		return w.relation.Rows()
	}
	values := make([]facts.Value, 0, w.relation.Len()*len(columns))
	for row := range w.relation.Rows() {
		values = append(values, row...)
	}
	orders := make([]func(a, b facts.Value) int, len(columns))
	for i, column := range columns {
		orders[i] = w.order(column.Type)
	}
	return slices.Values(slices.SortedFunc(slices.Chunk(values, len(columns)), func(a, b []facts.Value) int {
		for i, order := range orders {
			if a[i] == b[i] {
				continue
			}
			if sign := order(a[i], b[i]); sign != 0 {
				return sign
			}
		}
		return 0
	}))
}
