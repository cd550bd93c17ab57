package factfile

import (
	"slices"

	"github.com/affinity/affinity/internal/rowstore"
)

// A relation that the solver holds as sets comes as runs of rows, within which only
// one column varies. The rest of a run's line is formatted once.

// sharedRuns is what the pieces of such a relation have in common.
type sharedRuns struct {
	rowstore.Runs
	// members has the text of each value of the varying column, or is nil.
	members []shortText
}

// shortText is a text that one move copies, with its length in the last byte.
// It is all zeros for a longer one.
type shortText [16]byte

func shorten(text []byte) (short shortText) {
	if len(text) < len(short) {
		short[len(short)-1] = byte(copy(short[:], text))
	}
	return short
}

// formatMembers gives the text of each member of the varying column, unless they are not repeated enough.
func (w *writer) formatMembers(runs rowstore.Runs) []shortText {
	column, count := runs.Varying()
	if count > runs.Len()/2 {
		return nil
	}
	texts := make([]shortText, count)
	var text []byte
	for member := range texts {
		// The relation may lack the member, so a fault counts only when it is met.
		w.err = nil
		text = w.appendField(text[:0], w.relation.Columns()[column], runs.Member(uint32(member)))
		if w.err == nil {
			texts[member] = shorten(text)
		}
	}
	return texts
}

func (w *writer) appendRuns(out []byte, rows *rowRange) (_ []byte, count int) {
	runs := rows.runs
	appendLine := w.lineAppender()
	if !w.started {
		for row := range runs.Rows() {
			appendLine(nil, row) // the first line of a file has checks of its own
			break
		}
	}
	varying, _ := runs.Varying()
	// between is what follows a member: the end of its line, and the start of the next.
	var between []byte
	for row, members := range runs.Between(rows.from, rows.to) {
		if varying < 0 {
			out = appendLine(out, row)
			count++
			continue
		}
		start := len(out)
		for column, v := range row[:varying] {
			out = w.appendDelimiter(w.appendValue(out, column, v))
		}
		prefix := len(out) - start
		between = between[:0]
		for column := varying + 1; column < len(row); column++ {
			between = w.appendValue(w.appendDelimiter(between), column, row[column])
		}
		between = append(append(between, '\n'), out[start:]...)
		out = w.appendMembers(out, runs, members, between)
		out = out[:len(out)-prefix]
		count += len(members)
	}
	return out, count
}

func (w *writer) appendMembers(out []byte, runs *sharedRuns, members []uint32, between []byte) []byte {
	const last, room = len(shortText{}) - 1, 2 * len(shortText{})
	column, _ := runs.Varying()
	shortBetween := shorten(between)
	texts := runs.members
	for _, member := range members {
		if int(member) >= len(texts) || texts[member][last] == 0 {
			out = append(w.appendValue(out, column, runs.Member(member)), between...)
			continue
		}
		if cap(out)-len(out) < room {
			out = slices.Grow(out, len(out)+room)
		}
		at := len(out)
		text := &texts[member]
		*(*shortText)(out[at : at+len(text)]) = *text
		at += int(text[last])
		if shortBetween[last] == 0 {
			out = append(out[:at], between...)
			continue
		}
		*(*shortText)(out[at : at+len(shortBetween)]) = shortBetween
		out = out[:at+int(shortBetween[last])]
	}
	return out
}
