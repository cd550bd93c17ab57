package factfile

import (
	"errors"
	"strings"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/facts"
)

// field is one piece of a line, without its quotes.
type field struct {
	text string
	at   int
}

// splitter cuts the lines of a text into fields.
type splitter struct {
	*File
	// kinds holds the kind of each field of a line, up to the last one that is read.
	kinds []facts.Kind

	text string
	// linesBefore counts the lines of the file before text.
	linesBefore int
	at          int

	// These describe the last line that was split.
	lineStart, lineEnd int
	line               []field
}

// errOpenQuote says that the text ends within a quoted field, which starts at splitter.at.
var errOpenQuote = errors.New("this quoted field has no closing quote")

// errorf makes a diagnostic that keeps no part of the text, whose memory is reused.
func (s *splitter) errorf(offset int, format string, args ...any) *diag.Diagnostic {
	d := diag.NewSource(s.name(), s.text).Errorf(offset, format, args...)
	d.Line += s.linesBefore
	d.SourceLine = strings.Clone(d.SourceLine)
	return d
}

func (s *splitter) lineText() string { return s.text[s.lineStart:s.lineEnd] }

// split reads the fields of the next line.
func (s *splitter) split() error {
	s.line = s.line[:0]
	s.lineStart = s.at
	s.findLineEnd()
	for {
		next := field{at: s.at}
		if rest := s.text[s.at:s.lineEnd]; s.rfc4180 && strings.HasPrefix(rest, `"`) {
			var err error
			if next.text, err = s.quotedField(); err != nil {
				return err
			}
		} else {
			next.text = rest[:s.fieldLength(rest, s.kinds[min(len(s.line), len(s.kinds)):])]
			s.at += len(next.text)
		}
		s.line = append(s.line, next)
		if s.at == s.lineEnd {
			break
		}
		s.at += len(s.delimiter)
	}
	if strings.HasPrefix(s.text[s.at:], "\r") {
		s.at++
	}
	s.at++
	return nil
}

func (s *splitter) findLineEnd() {
	s.lineEnd = len(s.text)
	if length := strings.IndexByte(s.text[s.at:], '\n'); length >= 0 {
		s.lineEnd = s.at + length
	}
	if s.lineEnd > s.at && s.text[s.lineEnd-1] == '\r' {
		s.lineEnd--
	}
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
		// Soufflé lets a symbol's brackets hide only a delimiter with a comma.
		if !strings.Contains(f.delimiter, ",") {
			return length
		}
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

func (s *splitter) quotedField() (string, error) {
	start := s.at
	for closed := false; !closed; closed = !strings.HasPrefix(s.text[s.at:], `"`) {
		length := strings.IndexByte(s.text[s.at+1:], '"')
		if length < 0 {
			s.at = start
			return "", errOpenQuote
		}
		s.at += length + len(`""`)
	}
	if s.at > s.lineEnd {
		s.findLineEnd()
	}
	if s.at < s.lineEnd && !strings.HasPrefix(s.text[s.at:], s.delimiter) {
		return "", s.errorf(s.at, "expected %q after the quoted field", s.delimiter).WithHint("double a quote that is part of the field")
	}
	return strings.ReplaceAll(s.text[start+1:s.at-1], `""`, `"`), nil
}
