package factfile

import (
	"strings"

	"github.com/affinity/affinity/facts"
)

// batchFields is about how many fields are read before their symbols are interned together.
const batchFields = 256

// batchReader is the fast way through plain lines of symbols and numbers. It
// leaves any other line, and so every fault, to its lineReader.
type batchReader struct {
	*lineReader
	// values has the batch's rows end to end, with a symbol as its place in texts.
	values  []facts.Value
	texts   []string
	symbols []facts.Value
}

// newBatchReader gives nil unless the file's lines may be plain.
func (r *lineReader) newBatchReader() *batchReader {
	if r.delimiter != "\t" || r.rfc4180 || r.skipsFields || !r.hasOnly(facts.Symbol, facts.Number, facts.Unsigned, facts.Float) {
		return nil
	}
	return &batchReader{lineReader: r}
}

// read adds a batch of the lines before end, and counts them.
func (b *batchReader) read(end int) (lines int) {
	b.values, b.texts = b.values[:0], b.texts[:0]
	for b.at < end && len(b.values) < batchFields && b.takeLine() {
		lines++
	}
	b.symbols = b.parser.db.Symbols.InternAll(b.symbols[:0], b.texts)
	for line := range lines {
		row := b.values[line*len(b.kinds):][:len(b.kinds)]
		for i, kind := range b.kinds {
			if kind == facts.Symbol {
				row[i] = b.symbols[row[i]]
			}
		}
		b.relation.Add(row...)
	}
	b.rows += lines
	return lines
}

// takeLine moves past the next line, if it is plain.
func (b *batchReader) takeLine() bool {
	b.findLineEnd()
	rest, values, texts := b.Text[b.at:b.lineEnd], b.values, b.texts
	if rest == "" || rest[0] <= ' ' {
		return false
	}
	for column, kind := range b.kinds {
		length := strings.IndexByte(rest, '\t')
		if isLast := column == len(b.kinds)-1; isLast != (length < 0) {
			return false
		}
		text := rest
		if length >= 0 {
			text, rest = rest[:length], rest[length+1:]
		}
		// A row often shares a field with the one before it.
		switch above := len(values) - len(b.kinds); {
		case kind != facts.Symbol:
			v, err := parseNumeric(kind, text)
			if err != nil {
				return false
			}
			values = append(values, v)
		case above >= 0 && texts[values[above]] == text:
			values = append(values, values[above])
		default:
			values, texts = append(values, facts.Value(len(texts))), append(texts, text)
		}
	}
	b.values, b.texts, b.at = values, texts, b.lineEnd
	b.passLineEnd()
	return true
}
