package factfile

import (
	"cmp"
	"iter"
	"math"
	"slices"
	"strings"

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
		formatted, known := texts[v]
		if !known {
			formatted = asString(f.append(nil, t, v))
			texts[v] = formatted
		}
		return formatted
	}
	return func(a, b facts.Value) int {
		if t.Kind == facts.Symbol && max(a, b) < facts.Value(f.db.Symbols.Len()) {
			return f.db.Symbols.Compare(a, b)
		}
		return strings.Compare(text(a), text(b))
	}
}

// sorts reports whether the rows are written in ascending order.
func (w *writer) sorts() bool {
	columns := w.relation.Columns()
	// An empty symbol alone on the last line would read as no row.
	_, hasEmpty := w.db.Symbols.Find("")
	mustLead := hasEmpty && len(columns) == 1 && columns[0].Type.Kind == facts.Symbol && w.has(func(row []facts.Value) bool { return w.db.Symbols.Text(row[0]) == "" })
	return w.relation.Len() <= maxSorted || w.isStream() || mustLead
}

func (w *writer) has(matches func(row []facts.Value) bool) bool {
	for row := range w.relation.Rows() {
		if matches(row) {
			return true
		}
	}
	return false
}

// rows gives the rows in the order in which they are written.
func (w *writer) rows() iter.Seq[[]facts.Value] {
	columns := w.relation.Columns()
	if !w.sorts() || len(columns) == 0 || w.relation.Len() < 2 {
		return w.relation.Rows()
	}
	width := len(columns)
	values := make([]facts.Value, 0, w.relation.Len()*width)
	for row := range w.relation.Rows() {
		values = append(values, row...)
	}
	order := make([]int32, w.relation.Len())
	for i := range order {
		order[i] = int32(i)
	}
	// A stable sort by each column in turn, from the last, compares each distinct value's text least often.
	for i, column := range slices.Backward(columns) {
		order = sortByColumn(order, func(row int32) facts.Value { return values[int(row)*width+i] }, w.order(column.Type))
	}
	return func(yield func([]facts.Value) bool) {
		for _, row := range order {
			if !yield(values[int(row)*width:][:width]) {
				return
			}
		}
	}
}

// sortByColumn is a stable counting sort of rows by their values.
func sortByColumn(rows []int32, valueOf func(row int32) facts.Value, compare func(a, b facts.Value) int) []int32 {
	var distinct []facts.Value
	var counts []int
	indexOf := map[facts.Value]int32{}
	indexes := make([]int32, len(rows))
	for i, row := range rows {
		v := valueOf(row)
		index, known := indexOf[v]
		if !known {
			index = int32(len(distinct))
			indexOf[v] = index
			distinct = append(distinct, v)
			counts = append(counts, 0)
		}
		indexes[i] = index
		counts[index]++
	}
	slices.SortFunc(distinct, func(a, b facts.Value) int { return cmp.Or(compare(a, b), cmp.Compare(a, b)) })
	starts := make([]int, len(distinct))
	total := 0
	for _, v := range distinct {
		starts[indexOf[v]] = total
		total += counts[indexOf[v]]
	}
	sorted := make([]int32, len(rows))
	for i, row := range rows {
		sorted[starts[indexes[i]]] = row
		starts[indexes[i]]++
	}
	return sorted
}
