package patch

import (
	"iter"
	"strings"

	"github.com/affinity/affinity/ir/internal/spelling"
)

// tokens are the words of a text, coarser than the parser's: a name with what follows it in
// angle brackets is one, and so is a location. Each is then one word whether or not it has an alias.
type tokens struct {
	text  string
	words []string
	spans []span
}

func tokenizeAll(text string) tokens { return tokenize(text, span{0, len(text)}) }

func tokenize(text string, s span) tokens {
	t := tokens{text: text}
	for word := range words(text, s) {
		t.words = append(t.words, text[word.start:word.end])
		t.spans = append(t.spans, word)
	}
	return t
}

// words visits the words in a span of a text.
func words(text string, s span) iter.Seq[span] {
	return func(yield func(span) bool) {
		text := text[:s.end]
		for i := s.start; i < len(text); {
			switch {
			case text[i] <= ' ':
				i++
			case strings.HasPrefix(text[i:], "//"):
				i = skip(text, i, func(c byte) bool { return c != '\n' })
			default:
				word := span{i, wordEnd(text, i)}
				if !yield(word) {
					return
				}
				i = word.end
			}
		}
	}
}

// extent gives the span from the first word to the last, or the start of whole if there is none.
func (t tokens) extent(whole span) span {
	if len(t.spans) == 0 {
		return span{whole.start, whole.start}
	}
	return span{t.spans[0].start, t.spans[len(t.spans)-1].end}
}

// gapBefore gives the blanks and comments between a word and the one before it.
func (t tokens) gapBefore(i int) string {
	if i <= 0 || i >= len(t.spans) {
		return ""
	}
	return t.text[t.spans[i-1].end:t.spans[i].start]
}

func wordEnd(text string, start int) int {
	first := text[start]
	switch {
	case first == '"':
		return stringEnd(text, start)
	case strings.HasPrefix(text[start:], "->"):
		return start + len("->")
	case first == '%' || first == '^':
		return skip(text, start+1, func(c byte) bool { return spelling.ContinuesName(c) || c == '-' || c == '#' })
	case !spelling.ContinuesName(first) && !strings.ContainsRune("#!@", rune(first)):
		return start + 1
	}
	end := skip(text, start+1, spelling.ContinuesName)
	switch rest := text[end:]; {
	case spelling.IsDigit(first) && (text[end-1] == 'e' || text[end-1] == 'E') && (strings.HasPrefix(rest, "+") || strings.HasPrefix(rest, "-")):
		return skip(text, end+1, spelling.IsDigit)
	case strings.HasPrefix(rest, "<"):
		return bracketEnd(text, end, '<', '>')
	case strings.HasPrefix(rest, "(") && text[start:end] == "loc":
		return bracketEnd(text, end, '(', ')')
	default:
		return end
	}
}

func skip(text string, i int, continues func(byte) bool) int {
	for i < len(text) && continues(text[i]) {
		i++
	}
	return i
}

func stringEnd(text string, start int) int {
	for i := start + 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '"':
			return i + 1
		}
	}
	return len(text)
}

// bracketEnd gives the offset after the bracket that closes the one at start. It gives
// start itself if there is none, or if a value is named between the two.
func bracketEnd(text string, start int, opening, closing byte) int {
	depth := 0
	for i := start; i < len(text) && text[i] != '%'; i++ {
		isOperator := text[i] == '>' && text[i-1] == '-' || strings.HasPrefix(text[i:], ">=") || strings.HasPrefix(text[i:], "<=")
		switch {
		case text[i] == '"':
			i = stringEnd(text, i) - 1
		case isOperator:
		case text[i] == opening:
			depth++
		case text[i] == closing:
			depth--
			if depth == 0 {
				return i + 1
			}
		}
	}
	return start
}
