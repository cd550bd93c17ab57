package factfile

import (
	"iter"
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/rowstore"
)

// pieceSize is about how much text a piece has.
const pieceSize = 256 << 10

// rowRange is the rows of a piece, in one of three forms.
type rowRange struct {
	// whole stands for all of a small relation, which is yet to be sorted.
	whole bool
	// runs, if not nil, has them between from and to.
	runs     *sharedRuns
	from, to int
	// Otherwise values has them end to end.
	values []facts.Value
}

// cutter divides a relation into pieces. The cuts do not depend on the number of
// threads, so neither do the bytes of a compressed file.
type cutter struct {
	// For a relation that is held as runs: the ends of the pieces to come.
	runs *sharedRuns
	from int
	ends []int

	// For any other that is large: a coroutine that fills values with the next piece's rows.
	values []facts.Value
	resume func() (struct{}, bool)
	stop   func()
}

func newCutter(w *writer) *cutter {
	c := &cutter{}
	if w.layout == sizeOnly || w.relation.Len() <= maxSorted || len(w.relation.Columns()) == 0 {
		return c
	}
	rowsPerPiece := max(pieceSize/w.typicalLength(), 1)
	if runs, ok := w.runs(); ok {
		c.runs = &sharedRuns{Runs: runs, members: w.formatMembers(runs)}
		c.ends = runs.Cut(rowsPerPiece)
		return c
	}
	rows := w.rows()
	c.resume, c.stop = iter.Pull(func(pause func(struct{}) bool) {
		for row := range rows {
			if len(c.values) == rowsPerPiece*len(row) && !pause(struct{}{}) {
				return
			}
			c.values = append(c.values, row...)
		}
	})
	return c
}

// typicalLength is that of a line, judged by the first few.
func (w *writer) typicalLength() int {
	const sample = 32
	var text []byte
	count := 0
	for row := range w.relation.Rows() {
		for i, v := range row {
			text = append(w.append(text, w.relation.Columns()[i].Type, v), w.delimiter...)
		}
		count++
		if count == sample || len(text) > pieceSize {
			break
		}
	}
	// The first rows tend to have the smallest numbers.
	return len(text)/count + 2*len(w.relation.Columns())
}

// cut fills in the rows of the next piece, and reports whether it is the last.
func (c *cutter) cut(rows *rowRange) (last bool) {
	*rows = rowRange{values: rows.values[:0]}
	switch {
	case c.runs != nil:
		*rows = rowRange{runs: c.runs, from: c.from, to: c.ends[0], values: rows.values}
		c.from = c.ends[0]
		c.ends = c.ends[1:]
		return len(c.ends) == 0
	case c.resume != nil:
		c.values = rows.values
		_, more := c.resume()
		rows.values = c.values
		return !more
	default:
		rows.whole = true
		return true
	}
}

func (c *cutter) close() {
	if c != nil && c.stop != nil {
		c.stop()
	}
}

// runs gives the relation's rows as runs, if its lines may be written in that order and need no check as a whole.
func (w *writer) runs() (rowstore.Runs, bool) {
	runs, ok := rowstore.Of(w.relation).Runs()
	checksLines := w.delimiter != "\t" && !w.rfc4180 && (len(w.delimiter) != 1 || !w.hasOnly(facts.Number))
	return runs, ok && w.layout == delimited && !w.sorts() && w.isConcurrent() && !checksLines
}

// appendRows formats the rows of a piece.
//
// Few symbols hold a tab or a line break, and it is cheaper to count those in the
// whole text than to seek them in each field. So fields are checked only if the
// counts are wrong.
func (w *writer) appendRows(out []byte, rows *rowRange, startsFile bool) []byte {
	if w.layout == sizeOnly {
		return out
	}
	if w.layout == delimited && w.delimiter == "\t" && !w.rfc4180 && !w.isStream() {
		w.unchecked = true
		text, count := w.formatRows(out, rows, startsFile)
		isNumeric := w.names == nil && w.hasOnly(facts.Number, facts.Unsigned, facts.Float)
		if w.err == nil && (isNumeric || w.hasShape(text[len(out):], count)) {
			return text
		}
		w.unchecked = false
		w.err = nil
	}
	out, _ = w.formatRows(out, rows, startsFile)
	return out
}

func (w *writer) formatRows(out []byte, rows *rowRange, startsFile bool) (_ []byte, count int) {
	w.started = !startsFile
	if rows.runs != nil {
		return w.appendRuns(out, rows)
	}
	appendRow := w.lineAppender()
	if w.layout != delimited {
		appendRow = w.appendJSONRow
	}
	var all iter.Seq[[]facts.Value]
	if rows.whole {
		all = w.rows()
	} else {
		all = slices.Chunk(rows.values, len(w.relation.Columns()))
	}
	for row := range all {
		out = appendRow(out, row)
		count++
		if w.err != nil {
			break
		}
	}
	return out, count
}
