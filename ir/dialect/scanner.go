package dialect

import (
	"iter"
	"strconv"
	"strings"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/ir/dialect/constraint"
)

// scanner reads one statement. After the first mistake it is at its end and
// every call does nothing, so that callers check once.
type scanner struct {
	place          // of text[0]
	text    string // with comments blanked
	at      int
	last    int // where the last token began
	problem *diag.Diagnostic
}

func newScanner(source *diag.Source, start, end int) scanner {
	return scanner{place: place{source, start}, text: blankComments(source.Text[start:end])}
}

// blankComments keeps offsets as they are.
func blankComments(text string) string {
	if !strings.Contains(text, "//") {
		return text
	}
	out := []byte(text)
	var within byte // the quote that is open, or '/' in a comment
	for i := 0; i < len(out); i++ {
		switch c := out[i]; {
		case c == '\n':
			within = 0
		case within == '/' || within == 0 && strings.HasPrefix(text[i:], "//"):
			within = '/'
			out[i] = ' '
		case within == '"' && c == '\\':
			i++
		case within == 0 && (c == '"' || c == '`'):
			within = c
		case c == within:
			within = 0
		}
	}
	return string(out)
}

// scan reads the whole declaration as one statement.
func (d *declaration) scan() scanner { return newScanner(d.source, d.offset, d.end) }

// head reads the declaration's first line.
func (d *declaration) head() scanner {
	line, _, _ := strings.Cut(d.text(), "\n")
	return newScanner(d.source, d.offset, d.offset+len(line))
}

// statements gives the indented statements. A line that is indented deeper
// than the first of a statement continues it.
func (d *declaration) statements() []scanner {
	var all []scanner
	offset := d.offset
	start := 0
	end := 0
	indent := 0
	flush := func() {
		if end > start {
			all = append(all, newScanner(d.source, start, end))
		}
	}
	for line := range strings.Lines(d.text()) {
		content := strings.TrimLeft(line, " \t\r\n")
		if offset > d.offset && content != "" && !strings.HasPrefix(content, "//") {
			if depth := len(line) - len(content); end == 0 || depth <= indent {
				flush()
				start = offset + depth
				indent = depth
			}
			end = offset + len(strings.TrimRight(line, "\r\n"))
		}
		offset += len(line)
	}
	flush()
	return all
}

// mistake lets the code that found a problem add to it.
type mistake struct{ problem *diag.Diagnostic }

func (m mistake) hint(text string) { m.problem.Hint = text }

func (m mistake) note(at place, text string) {
	m.problem.Notes = append(m.problem.Notes, at.source.At(at.offset, diag.Note, text))
}

func (s *scanner) failAt(at int, format string, args ...any) mistake {
	problem := s.source.Errorf(s.offset+at, format, args...)
	s.adopt(problem)
	return mistake{problem}
}

func (s *scanner) adopt(problem *diag.Diagnostic) {
	if s.problem == nil {
		s.problem = problem
	}
	s.at = len(s.text)
}

func (s *scanner) failAtLast(format string, args ...any) mistake {
	return s.failAt(s.last, format, args...)
}

func (s *scanner) failUnknown(what, name string, known iter.Seq[string]) {
	s.failAtLast("unknown %s '%s'", what, name).hint(diag.DidYouMean(name, known))
}

// more skips space, and reports whether anything is left.
func (s *scanner) more() bool {
	s.at = len(s.text) - len(strings.TrimLeft(s.text[s.at:], " \t\r\n"))
	return s.at < len(s.text)
}

// finish gives the statement's mistake, if it has one.
func (s *scanner) finish() error {
	if s.more() {
		s.failAt(s.at, "unexpected '%s'", strings.Fields(s.text[s.at:] + " ?")[0])
	}
	if s.problem != nil {
		return s.problem
	}
	return nil
}

// accept takes a keyword or punctuation if it is next.
func (s *scanner) accept(token string) bool {
	if !s.more() || !strings.HasPrefix(s.text[s.at:], token) {
		return false
	}
	end := s.at + len(token)
	if constraint.IsNameByte(token[0]) && end < len(s.text) && constraint.IsNameByte(s.text[end]) {
		return false
	}
	s.last = s.at
	s.at = end
	return true
}

func (s *scanner) expect(token string) {
	if !s.accept(token) {
		s.failAt(s.at, "expected '%s'", token)
	}
}

func (s *scanner) name(what string) string {
	s.more()
	s.last = s.at
	for s.at < len(s.text) && constraint.IsNameByte(s.text[s.at]) {
		s.at++
	}
	name := s.text[s.last:s.at]
	if name == "" {
		s.failAtLast("expected %s", what)
	}
	return name
}

func (s *scanner) plainName(what string) string {
	name := s.name(what)
	if strings.Contains(name, ".") {
		s.failAtLast("expected %s without a '.'", what)
	}
	return name
}

func (s *scanner) number(bits int) uint64 {
	value, err := strconv.ParseUint(s.name("a number"), 0, bits)
	if err != nil {
		s.failAtLast("expected a number of at most %d bits", bits)
	}
	return value
}

// quoted takes a string if one is next.
func (s *scanner) quoted() (string, bool) {
	if !s.more() || s.text[s.at] != '"' {
		return "", false
	}
	s.last = s.at
	literal, err := strconv.QuotedPrefix(s.text[s.at:])
	if err != nil {
		s.failAtLast("malformed string")
		return "", false
	}
	s.at += len(literal)
	text, _ := strconv.Unquote(literal)
	return text, true
}

func (s *scanner) nameOrQuoted(what string) string {
	if text, ok := s.quoted(); ok {
		return text
	}
	return s.name(what)
}

// rest takes what is left, with its lines joined by a space.
func (s *scanner) rest() string {
	s.more()
	s.last = s.at
	var lines []string
	for line := range strings.Lines(s.text[s.at:]) {
		if line = strings.TrimSpace(line); line != "" {
			lines = append(lines, line)
		}
	}
	s.at = len(s.text)
	return strings.Join(lines, " ")
}
