package factfile

import (
	"cmp"
	"context"
	"io"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/rowstore"
)

// A thread spells about this many rows at a time.
const stretchRows = 32 << 10

// shortText is a text that one move copies, with its length in the last byte.
// It is all zeros for a longer one.
type shortText [16]byte

func shorten(text []byte) (short shortText) {
	if len(text) < len(short) {
		short[len(short)-1] = byte(copy(short[:], text))
	}
	return short
}

// runs gives the relation's rows as runs, if its lines can be spelled in any order, and on several threads.
func (w *writer) runs() (rowstore.Runs, bool) {
	runs, ok := rowstore.Of(w.relation).Runs()
	checksLines := w.delimiter != "\t" && !w.rfc4180 && (len(w.delimiter) != 1 || !w.hasOnly(facts.Number))
	return runs, ok && w.layout == delimited && !w.sorts() && w.isConcurrent() && !checksLines
}

// writeRuns is the fast way to write a large result. Threads spell stretches of it, and write them in turn.
func (w *writer) writeRuns(ctx context.Context, out io.Writer, runs rowstore.Runs) error {
	for row := range runs.Rows() {
		w.lineAppender()(nil, row) // the first line of a file has checks of its own
		break
	}
	ends, members := slices.Insert(runs.Cut(stretchRows), 0, 0), w.spellMembers(runs)
	// Each stretch gets from the one before it the first error so far, when it is its turn.
	turns := make([]chan error, len(ends))
	for i := range turns {
		turns[i] = make(chan error, 1)
	}
	turns[0] <- w.failure()
	var taken atomic.Int64
	var failed atomic.Bool
	work := func() {
		own, text := *w, []byte(nil)
		speller := own.newRunSpeller(runs, members)
		for i := int(taken.Add(1)); i < len(ends); i = int(taken.Add(1)) {
			if text = text[:0]; !failed.Load() {
				text = speller.appendStretch(text, ends[i-1], ends[i])
			}
			err := cmp.Or(<-turns[i-1], own.failure(), context.Cause(ctx))
			if err == nil {
				_, err = out.Write(text)
			}
			failed.Store(err != nil)
			turns[i] <- err
		}
	}
	var others sync.WaitGroup
	for range min(w.threads, len(ends)-1) - 1 {
		others.Go(work)
	}
	work()
	others.Wait()
	return <-turns[len(ends)-1]
}

// spellMembers gives the text of each member of the varying column, unless they outnumber the rows.
func (w *writer) spellMembers(runs rowstore.Runs) []shortText {
	column, count := runs.Varying()
	if count > runs.Len() {
		return nil
	}
	own, texts := *w, make([]shortText, count)
	var text []byte
	for member := range texts {
		// The relation may lack the member, so a fault counts only when it is met.
		own.err = nil
		if text = own.appendField(text[:0], w.relation.Columns()[column], runs.Member(uint32(member))); own.err == nil {
			texts[member] = shorten(text)
		}
	}
	return texts
}

// runSpeller spells lines for one goroutine.
type runSpeller struct {
	*writer
	runs        rowstore.Runs
	members     []shortText
	appendLine  rowAppender
	appendValue func(out []byte, column int, v facts.Value) []byte
	// between is what follows a member: the end of its line, and the start of the next.
	between []byte
}

func (w *writer) newRunSpeller(runs rowstore.Runs, members []shortText) *runSpeller {
	w.started = true
	return &runSpeller{writer: w, runs: runs, members: members, appendLine: w.lineAppender(), appendValue: w.valueAppender()}
}

func (s *runSpeller) appendStretch(out []byte, from, to int) []byte {
	varying, _ := s.runs.Varying()
	for row, members := range s.runs.Between(from, to) {
		if varying < 0 {
			out = s.appendLine(out, row)
			continue
		}
		start := len(out)
		for column, v := range row[:varying] {
			out = append(s.appendValue(out, column, v), s.delimiter...)
		}
		s.between = s.between[:0]
		for column := varying + 1; column < len(row); column++ {
			s.between = s.appendValue(append(s.between, s.delimiter...), column, row[column])
		}
		s.between = append(append(s.between, '\n'), out[start:]...)
		prefix := len(out) - start
		out = s.appendMembers(out, varying, members)
		out = out[:len(out)-prefix]
	}
	return out
}

func (s *runSpeller) appendMembers(out []byte, column int, members []uint32) []byte {
	const last, room = len(shortText{}) - 1, 2 * len(shortText{})
	between, texts := shorten(s.between), s.members
	for _, member := range members {
		if int(member) >= len(texts) || texts[member][last] == 0 {
			out = append(s.appendValue(out, column, s.runs.Member(member)), s.between...)
			continue
		}
		if cap(out)-len(out) < room {
			out = slices.Grow(out, len(out)+room)
		}
		at, text := len(out), &texts[member]
		*(*shortText)(out[at : at+len(text)]) = *text
		if at += int(text[last]); between[last] == 0 {
			out = append(out[:at], s.between...)
			continue
		}
		*(*shortText)(out[at : at+len(between)]) = between
		out = out[:at+int(between[last])]
	}
	return out
}
