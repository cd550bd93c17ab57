package factfile

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/facts"
)

// Any text is a valid symbol, so a file that was saved in another form than its
// .input says can be read without a fault, and then match nothing. This file
// finds such mistakes in the first lines, and names the remedy for a bad row.

// sampleLines is how many lines of a file are inspected.
const sampleLines = 64

const (
	headerHint = "if the first line is a header, set headers=true"
	quotesHint = "if fields are in quotes, set rfc4180=true"
)

// inspect refuses a first line that is not what 'headers' says, and warns of
// symbols that are likely not meant as they stand.
func (r *lineReader) inspect(text string) error {
	s := splitter{File: r.File, kinds: r.kinds, text: text}
	if !r.rfc4180 && startsLikeUTF16(text) {
		return s.errorf(0, "this file starts with a NUL byte, as UTF-16 without a byte-order mark does").WithHint("save it as UTF-8")
	}
	var sample [][]field
	for count := 0; count < sampleLines && s.at < len(text) && s.split() == nil; count++ {
		if len(s.line) >= len(s.kinds) && !s.isBlank() {
			sample = append(sample, slices.Clone(s.line))
		}
	}
	if len(sample) == 0 {
		return nil
	}
	if fault := s.findLateHeader(sample); fault != nil {
		return fault
	}
	var fault *diag.Diagnostic
	if first := sample[0]; r.headers && first[0].at == 0 {
		sample = sample[1:]
		fault = s.checkHeader(first, sample)
	} else if !r.statesHeaders {
		fault = s.checkFirstRow(first)
	}
	if fault != nil && fault.Severity == diag.Error {
		return fault
	}
	for _, doubt := range []*diag.Diagnostic{fault, s.findQuotes(sample), s.findBlanks(sample), s.findEmptyRow(sample)} {
		if doubt != nil {
			r.warn(asWarning(doubt))
		}
	}
	return nil
}

func asWarning(d *diag.Diagnostic) *diag.Diagnostic {
	d.Severity = diag.Warning
	return d
}

func startsLikeUTF16(text string) bool { return strings.Contains(text[:min(len(text), 2)], "\x00") }

// namedFields gives, for each column, the index of the field that holds its name,
// or nil unless all have one. Only letters and digits count, in either case.
func (s *splitter) namedFields(line []field) []int {
	var indexes []int
	for _, column := range s.relation.Columns() {
		name := lettersAndDigits(column.Name)
		index := slices.IndexFunc(line, func(f field) bool { return len(f.text) <= 4*len(column.Name)+8 && lettersAndDigits(f.text) == name })
		if index < 0 || slices.Contains(indexes, index) {
			return nil
		}
		indexes = append(indexes, index)
	}
	return indexes
}

func lettersAndDigits(text string) string {
	return strings.Map(func(c rune) rune {
		if unicode.IsLetter(c) || unicode.IsDigit(c) {
			return unicode.ToLower(c)
		}
		return -1
	}, text)
}

func columnsParameter(indexes []int) string {
	texts := make([]string, len(indexes))
	for i, index := range indexes {
		texts[i] = strconv.Itoa(index)
	}
	return fmt.Sprintf("columns=%q", strings.Join(texts, ":"))
}

// hasShortName reports whether a column has a name such as a or b, which is likely data too.
func (s *splitter) hasShortName() bool {
	return slices.ContainsFunc(s.relation.Columns(), func(c facts.Column) bool { return len(lettersAndDigits(c.Name)) < 2 })
}

// findLateHeader finds a header below a title, or below an empty line that would be skipped in its place.
func (s *splitter) findLateHeader(rows [][]field) *diag.Diagnostic {
	const mostTitleLines = 8
	if len(s.fields) < 2 || s.hasShortName() || s.skipsFields || s.statesHeaders && !s.headers {
		return nil
	}
	for i, row := range rows[:min(len(rows), mostTitleLines)] {
		isFirst := row[0].at == 0 || i == 0 && !s.headers
		if s.namedFields(row) == nil {
			continue
		}
		if isFirst {
			return nil
		}
		return s.errorf(row[0].at, "this line holds the names of the columns of %s, but is not the first", s.relation.Name()).
			WithHint("remove the lines above it; if it is a row, set " + columnsParameter(s.fields))
	}
	return nil
}

// findEmptyRow finds what a spreadsheet saves for an empty row.
func (s *splitter) findEmptyRow(rows [][]field) *diag.Diagnostic {
	for _, row := range rows {
		if !slices.ContainsFunc(row, hasText) && s.text[row[0].at] != '"' {
			return s.errorf(row[0].at, "this line is read as a row of empty symbols").WithHint("if it is not meant, remove it")
		}
	}
	return nil
}

// checkFirstRow finds a header or a comment that would be read as a row.
func (s *splitter) checkFirstRow(line []field) *diag.Diagnostic {
	const asDataHint = "; if it is a row, set headers=false"
	named := s.namedFields(line)
	if named == nil || s.hasShortName() {
		if text := line[0].text; s.hasOnly(facts.Symbol) && (strings.HasPrefix(text, "# ") || strings.HasPrefix(text, "// ")) {
			return asWarning(s.errorf(line[0].at, "fact files have no comments, so this line is a row of %s", s.relation.Name()).WithHint(headerHint + asDataHint))
		}
		return nil
	}
	hint := headerHint
	if !slices.Equal(named, s.fields) {
		hint += " and " + columnsParameter(named)
	}
	fault := s.errorf(line[0].at, "this line holds the names of the columns of %s", s.relation.Name()).WithHint(hint + asDataHint)
	if len(named) == 1 && s.hasOnly(facts.Symbol) {
		return asWarning(fault)
	}
	return fault
}

// checkHeader finds a header that has the columns in another order, or that is a row.
func (s *splitter) checkHeader(header []field, rows [][]field) *diag.Diagnostic {
	const hint = "if the file has no header, remove headers=true"
	if s.skipsFields {
		return nil
	}
	named := s.namedFields(header)
	switch {
	case named != nil && !slices.Equal(named, s.fields):
		return s.errorf(0, "the header has the columns of %s in another order", s.relation.Name()).
			WithHint("to match them by name, set " + columnsParameter(named) + "; to take them as they stand, " + columnsParameter(s.fields))
	case named != nil:
		return nil
	}
	numbers := 0
	recurs := false
	counts := true
	for i, kind := range s.kinds {
		text := header[i].text
		counts = counts && text == strconv.Itoa(i)
		if kind == facts.Number || kind == facts.Unsigned || kind == facts.Float {
			if _, err := parseNumeric(kind, strings.TrimSpace(text)); err != nil {
				return nil
			}
			numbers++
		}
		recurs = recurs || text != "" && slices.ContainsFunc(rows, func(row []field) bool {
			return slices.ContainsFunc(row, func(f field) bool { return f.text == text })
		})
	}
	if numbers == 0 && !recurs {
		return nil
	}
	fault := s.errorf(0, "this line looks like a row of %s, but is skipped as a header", s.relation.Name()).WithHint(hint)
	if numbers == 0 || counts { // Some tools name columns 0, 1 and so on.
		return asWarning(fault)
	}
	return fault
}

// findQuotes finds a file that has all its symbols in quotes.
func (s *splitter) findQuotes(rows [][]field) *diag.Diagnostic {
	first := slices.IndexFunc(s.relation.Columns(), func(c facts.Column) bool { return c.Type.Kind == facts.Symbol })
	if s.statesQuotes || first < 0 || len(rows) == 0 {
		return nil
	}
	for _, row := range rows {
		for _, index := range s.fields {
			if s.kinds[index] == facts.Symbol && !isQuoted(strings.TrimSpace(row[index].text)) {
				return nil
			}
		}
	}
	return s.errorf(rows[0][s.fields[first]].at, "the quotes are read as part of the symbols of %s", s.relation.Name()).
		WithHint(fmt.Sprintf("to drop them, set rfc4180=true and delimiter=%q; to keep them, rfc4180=false", s.delimiter))
}

func isQuoted(text string) bool { return len(text) >= 2 && text[0] == '"' && text[len(text)-1] == '"' }

// findBlanks finds a column in which at least a quarter of the symbols start or end
// with a blank. Fewer are likely meant, as among the string constants of a program.
func (s *splitter) findBlanks(rows [][]field) *diag.Diagnostic {
	for _, index := range s.fields {
		var padded []field
		for _, row := range rows {
			f := row[index]
			trimmed := strings.TrimSpace(f.text)
			inQuotes := s.rfc4180 && strings.HasPrefix(s.text[f.at:], `"`)
			if s.kinds[index] == facts.Symbol && trimmed != f.text && trimmed != "" && !inQuotes {
				padded = append(padded, f)
			}
		}
		if len(padded) == 0 || 4*len(padded) < len(rows) {
			continue
		}
		hint := "if they are not meant, remove them"
		if index > 0 && len(padded) == len(rows) && strings.HasPrefix(padded[0].text, " ") {
			hint += fmt.Sprintf(", or set delimiter=%q", s.delimiter+" ")
		}
		return s.errorf(padded[0].at, "the blanks around %.40q are read as part of the symbol", padded[0].text).WithHint(hint)
	}
	return nil
}

// withRemedy names the parameter that would mend the line, if one would.
func (s *splitter) withRemedy(fault *diag.Diagnostic) *diag.Diagnostic {
	line := s.lineText()
	switch {
	case len(s.line) < len(s.kinds):
		fault.Hint = s.delimiterHint(line)
	case !s.rfc4180 && slices.ContainsFunc(s.line, func(f field) bool { return strings.HasPrefix(f.text, `"`) }):
		fault.Hint = quotesHint
	case s.isFirstLine() && fault.Hint == "" && !slices.ContainsFunc(s.line, isNumeric):
		fault.Hint = headerHint
	}
	return fault
}

func (s *splitter) delimiterHint(line string) string {
	for _, delimiter := range []string{"\t", ", ", ",", "; ", ";", " | ", "|", " "} {
		fields := strings.Split(line, delimiter)
		if delimiter == s.delimiter || len(fields) < len(s.kinds) {
			continue
		}
		if delimiter == " " && (slices.Contains(fields, "") || len(fields) > len(s.kinds)) {
			if len(strings.Fields(line)) != len(s.kinds) {
				break
			}
			return fmt.Sprintf("this line has runs of spaces; put one %q between its fields", s.delimiter)
		}
		return fmt.Sprintf("for a file like this one, set delimiter=%q", delimiter)
	}
	if s.isFirstLine() {
		return "if this line is a title, remove it"
	}
	return ""
}

func isNumeric(f field) bool {
	return f.text != "" && strings.IndexByte("-+0123456789[${", f.text[0]) >= 0
}
