package factfile

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/memory"
)

// rowsPerCheck is how often a long loop looks at its context.
const rowsPerCheck = 1 << 14

// field is one piece of a line, without its quotes.
type field struct {
	text string
	at   int
}

// lineReader reads any delimited file.
type lineReader struct {
	*File
	*diag.Source
	parser parser
	warn   func(error)

	at, lineEnd int
	line        []field
	// kinds holds the kind of each field of a line, up to the last one that is read.
	kinds []facts.Kind
	// last holds each column's text in the row before, since rows often share it.
	last []string

	rows int
	// surplus is set if the first row has too many fields, and width is how many.
	surplus *diag.Diagnostic
	width   int
}

func (r *lineReader) read(ctx context.Context) error {
	columns := r.relation.Columns()
	if len(columns) == 0 {
		if r.Text != "" && (!r.headers || r.LineCount() > 2) {
			r.relation.Add()
		}
		return nil
	}
	if !r.rfc4180 && startsLikeUTF16(r.Text) {
		return r.Errorf(0, "this file starts with a NUL byte, as UTF-16 without a byte-order mark does").WithHint("save it as UTF-8")
	}
	r.kinds = make([]facts.Kind, slices.Max(r.fields)+1)
	for i, column := range columns {
		r.kinds[r.fields[i]] = column.Type.Kind
	}
	end := len(strings.TrimRight(r.Text, "\r\n"))
	// Only where an empty line is a row does a file of one mean something.
	emptyIsRow := len(r.kinds) == 1 && r.kinds[0] == facts.Symbol
	body := r.Text
	if r.headers {
		_, body, _ = strings.Cut(body, "\n")
	}
	if emptyIsRow && (body == "\n" || body == "\r\n") {
		end = len(r.Text)
	}
	r.relation.Grow(min(strings.Count(r.Text, "\n")+1, len(r.Text)/len(columns)))
	row := make([]facts.Value, len(columns))
	r.last = make([]string, len(columns))
	batches := r.newBatchReader()
	for count, checkAt := 0, 0; r.at < end; count++ {
		if count >= checkAt {
			checkAt += rowsPerCheck
			if census := memory.CensusOf(ctx); census != nil {
				census.Note(r.relation.Name(), count)
			}
			if ctx.Err() != nil {
				return context.Cause(ctx)
			}
		}
		// The first row shows whether the file has a header, or more fields than are read.
		if batches != nil && r.rows > 0 && r.surplus == nil {
			if lines := batches.read(end); lines > 0 {
				count += lines - 1
				continue
			}
		}
		start := r.at
		if err := r.split(); err != nil {
			return err
		}
		if count == 0 && r.headers || !emptyIsRow && r.isBlank(start) {
			continue
		}
		if fault := r.convert(row); fault != nil {
			return r.explain(fault, start)
		}
		// With no column that fails to parse, only its words give a header away.
		if count == 0 && len(columns) > 1 && r.Text[start:r.lineEnd] == r.header() && r.looksLikeHeader() {
			return r.Errorf(start, "this line holds the names of the columns of %s", r.relation.Name()).WithHint(headerHint)
		}
		r.relation.Add(row...)
	}
	switch {
	case r.surplus == nil:
	case r.rows == 1:
		return r.surplus
	default: // a wider table, whose first columns Soufflé reads too
		r.surplus.Severity = diag.Warning
		r.warn(r.surplus)
	}
	return nil
}

// isBlank says whether the line at start is empty or, as a spreadsheet saves an
// empty row, has only delimiters where those cannot be a row of symbols.
func (r *lineReader) isBlank(start int) bool {
	if len(r.line) == 1 {
		return strings.Trim(r.Text[start:r.lineEnd], " ") == ""
	}
	return !slices.ContainsFunc(r.line, func(f field) bool { return f.text != "" }) && !r.hasOnly(facts.Symbol)
}

// startsLikeUTF16 guards symbols, which would otherwise take its NUL bytes in silence.
func startsLikeUTF16(text string) bool { return strings.Contains(text[:min(len(text), 2)], "\x00") }

const headerHint = "if the first line is a header, set headers=true"

// looksLikeHeader leaves out columns such as (a, b), whose names are likely data too.
func (r *lineReader) looksLikeHeader() bool {
	return !slices.ContainsFunc(r.relation.Columns(), func(c facts.Column) bool { return len(c.Name) < 2 })
}

func (r *lineReader) findLineEnd() {
	r.lineEnd = len(r.Text)
	if length := strings.IndexByte(r.Text[r.at:], '\n'); length >= 0 {
		r.lineEnd = r.at + length
	}
	if r.lineEnd > r.at && r.Text[r.lineEnd-1] == '\r' {
		r.lineEnd--
	}
}

// split reads the fields of the next line.
func (r *lineReader) split() error {
	r.line = r.line[:0]
	for r.findLineEnd(); ; r.at += len(r.delimiter) {
		next := field{at: r.at}
		if rest := r.Text[r.at:r.lineEnd]; r.rfc4180 && strings.HasPrefix(rest, `"`) {
			var err error
			if next.text, err = r.quotedField(); err != nil {
				return err
			}
		} else {
			next.text = rest[:r.fieldLength(rest, r.kinds[min(len(r.line), len(r.kinds)):])]
			r.at += len(next.text)
		}
		if r.line = append(r.line, next); r.at == r.lineEnd {
			break
		}
	}
	r.passLineEnd()
	return nil
}

func (r *lineReader) passLineEnd() {
	if strings.HasPrefix(r.Text[r.at:], "\r") {
		r.at++
	}
	r.at++
}

// fieldLength finds the next delimiter, but for those within a value's brackets.
// The kinds are those of this field and the ones after it.
func (f *File) fieldLength(rest string, kinds []facts.Kind) int {
	length := strings.Index(rest, f.delimiter)
	if length < 0 {
		return len(rest)
	}
	if f.delimiter == "\t" || f.rfc4180 || len(kinds) == 0 {
		return length
	}
	opening, closing := "[({", "])}"
	if kinds[0] == facts.Symbol {
		opening, closing = "[", "]"
	}
	depth := 0
	for i := 0; i < len(rest) && depth >= 0; i++ {
		switch {
		case depth == 0 && strings.HasPrefix(rest[i:], f.delimiter):
			return i
		case strings.IndexByte(opening, rest[i]) >= 0:
			depth++
		case strings.IndexByte(closing, rest[i]) >= 0:
			depth--
		}
	}
	if depth == 0 {
		return len(rest)
	}
	return length
}

func (r *lineReader) quotedField() (string, error) {
	start := r.at
	for closed := false; !closed; closed = !strings.HasPrefix(r.Text[r.at:], `"`) {
		length := strings.IndexByte(r.Text[r.at+1:], '"')
		if length < 0 {
			return "", r.Errorf(start, "this quoted field has no closing quote")
		}
		r.at += length + len(`""`)
	}
	if r.at > r.lineEnd {
		r.findLineEnd()
	}
	if r.at < r.lineEnd && !strings.HasPrefix(r.Text[r.at:], r.delimiter) {
		return "", r.Errorf(r.at, "expected %q after the quoted field", r.delimiter).WithHint("double a quote that is part of the field")
	}
	return strings.ReplaceAll(r.Text[start+1:r.at-1], `""`, `"`), nil
}

func (r *lineReader) convert(row []facts.Value) *diag.Diagnostic {
	if len(r.line) < len(r.kinds) {
		return r.Errorf(r.lineEnd, "too few fields for %s: expected %d, found %d", r.relation.Name(), len(r.kinds), len(r.line))
	}
	if fault := r.checkWidth(); fault != nil {
		return fault
	}
	for i, column := range r.relation.Columns() {
		f := r.line[r.fields[i]]
		if f.text == r.last[i] && f.text != "" {
			continue
		}
		var err error
		if row[i], err = r.parser.parse(column.Type, f.text); err != nil {
			return r.Errorf(f.at+r.parser.at, "bad value for column %d (%s) of %s: %v", i+1, column.Name, r.relation.Name(), err)
		}
		r.last[i] = f.text
	}
	return nil
}

// checkWidth allows fields past the last column only if every row has them.
func (r *lineReader) checkWidth() *diag.Diagnostic {
	extra := r.line[len(r.kinds):]
	isWide := !r.skipsFields && slices.ContainsFunc(extra, func(f field) bool { return f.text != "" })
	switch r.rows++; {
	case r.surplus != nil && len(r.line) != r.width:
		return r.surplus
	case r.surplus != nil || !isWide:
		return nil
	}
	list := make([]string, len(r.fields))
	for i := range list {
		list[i] = strconv.Itoa(i)
	}
	fault := r.Errorf(extra[0].at, "too many fields for %s: expected %d, found %d", r.relation.Name(), len(r.kinds), len(r.line)).
		WithHint(fmt.Sprintf("to read only the first, set columns=%q", strings.Join(list, ":")))
	if r.rows > 1 {
		return fault
	}
	r.surplus, r.width = fault, len(r.line)
	return nil
}

// explain names the parameter that would mend the line at start, if one would.
func (r *lineReader) explain(fault *diag.Diagnostic, start int) error {
	line := r.Text[start:r.lineEnd]
	if len(r.line) < len(r.kinds) {
		for _, delimiter := range []string{"\t", ", ", ",", ";", "|", " "} {
			if delimiter != r.delimiter && strings.Count(line, delimiter) >= len(r.kinds)-1 {
				return fault.WithHint(fmt.Sprintf("for a file like this one, set delimiter=%q", delimiter))
			}
		}
		return fault
	}
	switch {
	case !r.rfc4180 && slices.ContainsFunc(r.line, func(f field) bool { return strings.HasPrefix(f.text, `"`) }):
		fault.Hint = "if fields are in quotes, set rfc4180=true"
	case start == 0 && fault.Hint == "" && !slices.ContainsFunc(r.line, isNumeric):
		fault.Hint = headerHint
	}
	return fault
}

func isNumeric(f field) bool {
	return f.text != "" && strings.IndexByte("-+0123456789[${", f.text[0]) >= 0
}
