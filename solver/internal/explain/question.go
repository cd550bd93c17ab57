package explain

import (
	"cmp"
	"iter"
	"strings"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/solver/internal/core"
)

// maxNesting bounds the brackets in a question, and so the recursion on it.
const maxNesting = 1000

// Question is a fact of which some parts may be left open.
type Question struct {
	Relation *core.Relation

	source  *diag.Source
	columns []*pattern
}

// span is a part of a question's text.
type span struct {
	text string
	at   int
}

func (s span) from(offset int) span { return span{s.text[offset:], s.at + offset} }

func (s span) before(offset int) span { return span{s.text[:offset], s.at} }

func (s span) trimmed() span {
	s = s.from(len(s.text) - len(strings.TrimLeft(s.text, " \t\r\n")))
	return span{strings.TrimRight(s.text, " \t\r\n"), s.at}
}

// leadingName gives the name of a relation or a branch, from a text that starts with it.
func leadingName(text string) string {
	name, _, _ := strings.Cut(text, "(")
	return strings.TrimSpace(name)
}

// Parse reads a question about one of relations. It is not read as rules are,
// since the names of IR in it may hold any punctuation.
func Parse(text string, relations iter.Seq[*core.Relation]) (*Question, error) {
	q := &Question{source: diag.NewSource("<question>", text)}
	all := span{text, 0}.trimmed()
	name := leadingName(text)
	for relation := range relations {
		if relation.Name == name {
			q.Relation = relation
		}
	}
	switch {
	case name == "" || strings.ContainsAny(name, " !"):
		return nil, q.source.Errorf(all.at, "expected a fact").WithHint("write one as in path(1, _)")
	case q.Relation == nil:
		names := func(yield func(string) bool) {
			relations(func(relation *core.Relation) bool { return yield(relation.Name) })
		}
		return nil, q.source.Errorf(all.at, "there is no relation '%s'", name).
			WithHint(cmp.Or(diag.DidYouMean(name, names), "only one that is declared, and not inline, has facts"))
	}
	list := span{strings.TrimSuffix(all.text, "."), all.at}.from(len(name)).trimmed()
	if list.text == "" {
		return nil, q.source.Errorf(list.at, "expected '('").WithHint("it is " + Signature(q.Relation))
	}
	items, err := q.items(list)
	if err != nil {
		return nil, err
	}
	if want := len(q.Relation.Columns); len(items) != want {
		return nil, q.source.Errorf(list.at, "'%s' has %s, not %d", name, diag.Count(want, "column"), len(items)).
			WithHint("it is " + Signature(q.Relation))
	}
	q.columns, err = q.patterns(q.Relation.Columns, items)
	return q, err
}

// Signature spells a relation with the names and types of its columns.
func Signature(relation *core.Relation) string {
	columns := make([]string, len(relation.Columns))
	for i, column := range relation.Columns {
		columns[i] = column.Name + ": " + column.Type.Name
	}
	return relation.Name + "(" + strings.Join(columns, ", ") + ")"
}

// items splits a list, which starts with its bracket, at the commas that are its own.
func (q *Question) items(list span) (items []span, err error) {
	const openers, closers = "([{<", ")]}>"
	var expected []byte
	start := 1
	for i := 0; i < len(list.text); i++ {
		switch c := list.text[i]; {
		case c == '"':
			length := quotedLength(list.text[i:])
			if length < 0 {
				return nil, q.source.Errorf(list.at+i, "this string has no closing quote")
			}
			i += length - 1
		case (c == '<' || c == '>') && strings.HasPrefix(list.text[i+1:], "="), c == '>' && list.text[i-1] == '-':
		case strings.IndexByte(openers, c) >= 0:
			if expected = append(expected, closers[strings.IndexByte(openers, c)]); len(expected) > maxNesting {
				return nil, q.source.Errorf(list.at+i, "nested more than %d deep", maxNesting).WithHint("write _ for the inner part")
			}
		case c == ',' && len(expected) == 1:
			items = append(items, list.before(i).from(start).trimmed())
			start = i + 1
		case strings.IndexByte(closers, c) < 0:
		case c != expected[len(expected)-1]:
			return nil, q.source.Errorf(list.at+i, "expected '%c', found '%c'", expected[len(expected)-1], c)
		case len(expected) > 1:
			expected = expected[:len(expected)-1]
		case i+1 < len(list.text):
			return nil, q.source.Errorf(list.from(i+1).trimmed().at, "unexpected text after '%c'", c)
		default:
			if last := list.before(i).from(start).trimmed(); last.text != "" || items != nil {
				items = append(items, last)
			}
			return items, nil
		}
	}
	return nil, q.source.Errorf(list.at+len(list.text), "expected '%c', found the end of the text", expected[len(expected)-1])
}

// quotedLength measures the string that text starts with, or gives -1 if it has no end.
func quotedLength(text string) int {
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '"':
			return i + 1
		}
	}
	return -1
}
