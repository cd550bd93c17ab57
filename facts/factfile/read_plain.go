package factfile

import (
	"bytes"
	"slices"
	"strings"

	"github.com/affinity/affinity/facts"
)

// plainRows is a block's rows, if each of its lines has just a symbol or a number
// for each column. Parsing them changes no table, so blocks are parsed side by
// side. Any other block, and so every fault, is left to a lineReader.
type plainRows struct {
	// count is the number of rows, or zero if the block is not plain.
	count int
	// narrow has the rows end to end, if isNarrow. Otherwise values has, with
	// each symbol as its index in texts.
	isNarrow bool
	narrow   []int32
	values   []facts.Value

	texts []string
	// symbols has the symbol of each of texts, or facts.NoSymbol for a new one.
	symbols []facts.Value
}

// parse may write to the blockSlack bytes after text.
func (p *plainRows) parse(f *File, text []byte, symbols *facts.Symbols) {
	if len(text) == 0 || !f.mayBePlain(text) {
		return
	}
	if text[len(text)-1] != '\n' {
		text = append(text, '\n')
	}
	arity := len(f.fields)
	rows := bytes.Count(text, []byte{'\n'})
	if bytes.Count(text, []byte(f.delimiter)) != rows*(arity-1) {
		return
	}
	p.isNarrow = false
	if f.hasOnly(facts.Number, facts.Unsigned) {
		p.narrow = resized(p.narrow, rows*arity)
		p.isNarrow = parseIntegers(text[:cap(text)], p.narrow, arity, f.delimiter[0], f.hasOnly(facts.Number))
	}
	if !p.isNarrow {
		p.values = resized(p.values, rows*arity)
		if !p.split(f, asString(text)) {
			return
		}
		p.symbols = symbols.FindAll(p.symbols[:0], p.texts)
	}
	p.count = rows
}

func resized[T any](array []T, length int) []T { return slices.Grow(array[:0], length)[:length] }

func (f *File) mayBePlain(text []byte) bool {
	switch {
	case len(f.fields) == 0, len(f.delimiter) != 1, f.skipsFields, !f.hasOnly(facts.Symbol, facts.Number, facts.Unsigned, facts.Float):
		return false
	case f.rfc4180:
		return bytes.IndexByte(text, '"') < 0
	default: // Brackets hide a comma.
		return f.delimiter != "," || bytes.IndexByte(text, '[') < 0
	}
}

// split fills values and texts. It seeks only the byte that should end each field.
// The text has as many delimiters and line ends as there are fields, so if all of
// those are found, no field holds one.
func (p *plainRows) split(f *File, text string) bool {
	columns := f.relation.Columns()
	p.texts = p.texts[:0]
	column := 0
	for i := range p.values {
		kind := columns[column].Type.Kind
		end := f.delimiter[0]
		column++
		if column == len(columns) {
			column = 0
			end = '\n'
		}
		length := strings.IndexByte(text, end)
		if length < 0 {
			return false
		}
		field := text[:length]
		text = text[length+1:]
		if column == 0 && length > 0 && field[length-1] == '\r' {
			field = field[:length-1]
		}
		switch above := i - len(columns); {
		case field == "" && len(columns) == 1:
			return false
		case kind != facts.Symbol:
			v, err := parseNumeric(kind, field)
			if err != nil {
				return false
			}
			p.values[i] = v
		case above >= 0 && isSame(p.texts[p.values[above]], field):
			p.values[i] = p.values[above]
		default:
			p.values[i] = facts.Value(len(p.texts))
			p.texts = append(p.texts, field)
		}
	}
	return true
}

// isSame starts at the end, where names in a sorted file differ.
func isSame(a, b string) bool {
	return len(a) == len(b) && (a == "" || a[len(a)-1] == b[len(b)-1] && a == b)
}

// resolve interns the new symbols and puts all in their places. It makes the rows narrow if they fit.
func (p *plainRows) resolve(columns []facts.Column, symbols *facts.Symbols) {
	if p.isNarrow {
		return
	}
	for i, symbol := range p.symbols {
		if symbol == facts.NoSymbol {
			p.symbols[i] = symbols.Intern(p.texts[i])
		}
	}
	p.narrow = resized(p.narrow, len(p.values))
	var lost facts.Value
	for first, column := range columns {
		isSymbol := column.Type.Kind == facts.Symbol
		for i := first; i < len(p.values); i += len(columns) {
			v := p.values[i]
			if isSymbol {
				v = p.symbols[v]
				p.values[i] = v
			}
			p.narrow[i] = int32(v)
			lost |= v ^ facts.Value(int32(v))
		}
	}
	p.isNarrow = lost == 0
}
