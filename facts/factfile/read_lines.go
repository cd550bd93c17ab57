package factfile

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/memory"
	"github.com/affinity/affinity/internal/rowstore"
)

// lineReader adds the blocks of one delimited file to its relation, in order. It
// takes a block's plain rows where it can, and otherwise reads line by line.
type lineReader struct {
	splitter
	parser parser
	warn   func(error)

	rows int
	// narrow holds the rows of 32-bit values that the relation has not been given yet.
	narrow []int32
	row    []facts.Value

	// unfinished is the start of a row that a quoted line break carries into the
	// next block, and triedLength how long it was when it was last read.
	unfinished  []byte
	triedLength int
	// emptyLines counts those since the last row of a relation of one symbol.
	emptyLines int
	// surplus is set if the first row has too many fields, and width is how many.
	surplus *diag.Diagnostic
	width   int
}

func newLineReader(f *File, db *facts.Database, warn func(error)) *lineReader {
	r := &lineReader{splitter: splitter{File: f}, parser: parser{db: db}, warn: warn, row: make([]facts.Value, len(f.fields))}
	if warn == nil {
		r.warn = func(error) {}
	}
	if len(f.fields) > 0 {
		r.kinds = make([]facts.Kind, slices.Max(f.fields)+1)
	}
	for i, column := range f.relation.Columns() {
		r.kinds[f.fields[i]] = column.Type.Kind
	}
	return r
}

func (r *lineReader) readBlock(b *block) error {
	text := asString(b.text)
	if len(r.fields) == 0 {
		r.readNullary(b)
		return nil
	}
	if b.first {
		if err := r.inspect(text); err != nil {
			return err
		}
		r.reserve(b)
	}
	if b.plain.count > 0 {
		if err := r.readLines(text[:b.headLength()], false); err != nil {
			return err
		}
		text = text[b.headLength():]
		if r.surplus == nil && len(r.unfinished) == 0 {
			r.addPlain(&b.plain)
			text = ""
		}
	}
	if err := r.readLines(text, b.last); err != nil || !b.last {
		return err
	}
	return r.finish()
}

// readNullary takes any line but a header to say that the relation holds.
func (r *lineReader) readNullary(b *block) {
	body := b.text
	if r.headers {
		body = body[b.headLength():]
	}
	if len(body) > 0 && r.rows == 0 {
		r.relation.Add()
		r.rows++
	}
}

// reserve makes room for a file that goes on as its first block does.
func (r *lineReader) reserve(first *block) {
	rows := int64(first.plain.count + 1)
	if !first.last && first.size > 0 {
		rows = rows * first.size / int64(len(first.text))
	}
	const mostReserved = 1 << 26
	r.narrow = memory.Make[int32](0, int(min(rows*int64(len(r.fields)), mostReserved)))
}

func (r *lineReader) addPlain(plain *plainRows) {
	r.addEmptyLines()
	plain.resolve(r.relation.Columns(), &r.parser.db.Symbols)
	r.rows += plain.count
	r.linesBefore += plain.count
	if plain.isNarrow {
		r.addNarrow(plain.narrow...)
		return
	}
	r.flush()
	for row := range slices.Chunk(plain.values, len(r.fields)) {
		r.relation.Add(row...)
	}
}

func (r *lineReader) addNarrow(values ...int32) {
	if cap(r.narrow)-len(r.narrow) < len(values) {
		r.narrow = append(memory.Make[int32](0, len(r.narrow)*3/2+len(values)), r.narrow...)
	}
	r.narrow = append(r.narrow, values...)
}

func (r *lineReader) addRow(row ...facts.Value) {
	if slices.ContainsFunc(row, func(v facts.Value) bool { return v != facts.Value(int32(v)) }) {
		r.flush()
		r.relation.Add(row...)
		return
	}
	for _, v := range row {
		r.addNarrow(int32(v))
	}
}

// flush gives the relation the narrow rows. If it is empty it takes the array itself.
func (r *lineReader) flush() {
	if len(r.narrow) > 0 {
		rowstore.Of(r.relation).AddPacked(r.narrow)
		r.narrow = nil
	}
}

// addEmptyLines adds the empty symbol if lines before the next row were empty.
func (r *lineReader) addEmptyLines() {
	if r.emptyLines > 0 {
		r.addRow(r.parser.db.Symbols.Intern(""))
		r.emptyLines = 0
	}
}

func (r *lineReader) finish() error {
	// Empty lines at the end are no row, unless one is all that the file has.
	if r.rows == 0 && r.emptyLines == 1 {
		r.addEmptyLines()
	}
	r.flush()
	switch {
	case r.surplus == nil:
	case r.rows == 1:
		return r.surplus
	default: // a wider table, whose first columns Soufflé reads too
		r.dropsFields = true
		r.warn(asWarning(r.surplus))
	}
	return nil
}

// readLines reads whole lines, of which the last may end within quotes unless it ends the file.
func (r *lineReader) readLines(text string, endsFile bool) error {
	if len(r.unfinished) > 0 {
		r.unfinished = append(r.unfinished, text...)
		// Waiting until it has doubled keeps the cost of a long field linear.
		if !endsFile && len(r.unfinished) < 2*r.triedLength {
			return nil
		}
		text = asString(r.unfinished)
		r.unfinished = nil
	}
	r.text = text
	r.at = 0
	for r.at < len(text) {
		switch err := r.readLine(); {
		case errors.Is(err, errOpenQuote) && (endsFile || len(text)-r.lineStart > maxText):
			return r.errorf(r.at, "%v", err)
		case errors.Is(err, errOpenQuote):
			r.unfinished = []byte(text[r.lineStart:])
			r.triedLength = len(r.unfinished)
			text = text[:r.lineStart]
		case err != nil:
			return err
		}
	}
	r.linesBefore += strings.Count(text, "\n")
	return nil
}

func (r *lineReader) readLine() error {
	if err := r.split(); err != nil {
		return err
	}
	switch {
	case r.headers && r.isFirstLine():
	case r.isOneSymbol() && r.lineText() == "":
		r.emptyLines++
	case !r.isOneSymbol() && r.isBlank():
	default:
		r.addEmptyLines()
		if fault := r.convert(); fault != nil {
			return r.withRemedy(fault)
		}
		r.addRow(r.row...)
	}
	return nil
}

func (s *splitter) isFirstLine() bool { return s.linesBefore == 0 && s.lineStart == 0 }

// isOneSymbol says whether an empty line could be a row.
func (s *splitter) isOneSymbol() bool { return len(s.kinds) == 1 && s.kinds[0] == facts.Symbol }

// isBlank says whether the line is empty or, as a spreadsheet saves an empty row,
// has only delimiters where those cannot be a row of symbols.
func (s *splitter) isBlank() bool {
	if len(s.line) == 1 {
		return strings.Trim(s.lineText(), " ") == ""
	}
	return !slices.ContainsFunc(s.line, hasText) && !s.hasOnly(facts.Symbol)
}

func hasText(f field) bool { return f.text != "" }

// convert fills r.row from the fields of the line.
func (r *lineReader) convert() *diag.Diagnostic {
	if len(r.line) < len(r.kinds) {
		return r.errorf(r.lineEnd, "too few fields for %s: expected %d, found %d", r.relation.Name(), len(r.kinds), len(r.line))
	}
	r.rows++
	if fault := r.checkWidth(); fault != nil {
		return fault
	}
	for i, column := range r.relation.Columns() {
		f := r.line[r.fields[i]]
		var err error
		if r.row[i], err = r.parser.parse(column.Type, f.text); err != nil {
			return r.errorf(f.at+r.parser.at, "bad value for column %d (%s) of %s: %v", i+1, column.Name, r.relation.Name(), err)
		}
	}
	return nil
}

// checkWidth allows fields past the last column only if every row has them.
func (r *lineReader) checkWidth() *diag.Diagnostic {
	extra := r.line[len(r.kinds):]
	switch {
	case r.surplus != nil && len(r.line) != r.width:
		return r.surplus
	case r.surplus != nil || r.skipsFields || !slices.ContainsFunc(extra, hasText):
		return nil
	}
	list := make([]string, len(r.fields))
	for i := range list {
		list[i] = strconv.Itoa(i)
	}
	fault := r.errorf(extra[0].at, "too many fields for %s: expected %d, found %d", r.relation.Name(), len(r.kinds), len(r.line)).
		WithHint(fmt.Sprintf("to read only the first, set columns=%q", strings.Join(list, ":")))
	if r.rows > 1 {
		return fault
	}
	r.surplus = fault
	r.width = len(r.line)
	return nil
}
