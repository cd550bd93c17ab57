package preprocess

import "strings"

type kind uint8

const (
	end kind = iota
	word
	number
	quoted
	punctuation
	blank // spaces or a comment
	newline
	unclosedComment
)

type token struct {
	text string
	// at is the offset of the token, or of the macro's use that made it.
	at       int
	kind     kind
	spaced   bool // a blank came before it
	spliced  bool // it holds a backslash that joins two lines
	noExpand bool // it names a macro that it came from, so it never expands
}

var splices = strings.NewReplacer("\\\n", "", "\\\r\n", "")

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func isWordByte(c byte) bool { return c|0x20 >= 'a' && c|0x20 <= 'z' || c == '_' || isDigit(c) }

func isSpace(c byte) bool { return c == ' ' || c >= '\t' && c <= '\r' && c != '\n' }

func span(text string, at int, within func(byte) bool) int {
	for at < len(text) && within(text[at]) {
		at++
	}
	return at
}

// spliceLength measures a backslash that ends its line, or gives 0.
func spliceLength(text string) int {
	if !strings.HasPrefix(text, `\`) {
		return 0
	}
	if length := span(text, 1, isSpace); strings.HasPrefix(text[length:], "\n") {
		return length + 1
	}
	return 0
}

func (r *reader) scan() token {
	t := firstToken(r.Text[r.at:])
	t.at = r.at
	r.at += len(t.text)
	return t
}

func firstToken(text string) token {
	if text == "" {
		return token{}
	}
	switch c := text[0]; {
	case isDigit(c):
		return token{kind: number, text: text[:span(text, 1, isWordByte)]}
	case isWordByte(c):
		return token{kind: word, text: text[:span(text, 1, isWordByte)]}
	case isSpace(c):
		return token{kind: blank, text: text[:span(text, 1, isSpace)]}
	case c == '\n':
		return token{kind: newline, text: "\n"}
	case c == '"':
		return restOfLineToken(text, quoted)
	case c == '/' && strings.HasPrefix(text, "//"):
		return restOfLineToken(text, blank)
	case c == '/' && strings.HasPrefix(text, "/*"):
		if length := strings.Index(text[2:], "*/"); length >= 0 {
			return token{kind: blank, text: text[:length+len("/**/")]}
		}
		return token{kind: unclosedComment, text: text}
	case c == '\\' && spliceLength(text) > 0:
		return token{kind: blank, text: text[:spliceLength(text)], spliced: true}
	case c == '.' && strings.HasPrefix(text, "..."):
		return token{kind: punctuation, text: "..."}
	case len(text) > 1 && isOperator(text[:2]):
		return token{kind: punctuation, text: text[:2]}
	default:
		return token{kind: punctuation, text: text[:1]}
	}
}

func isOperator(pair string) bool {
	switch pair {
	case "##", "&&", "||", "==", "!=", "<=", ">=", "<<", ">>":
		return true
	default:
		return false
	}
}

// restOfLineToken scans a line comment, or a string, which a quote ends sooner.
func restOfLineToken(text string, k kind) token {
	t, at := token{kind: k}, 1
	for at < len(text) && text[at] != '\n' {
		c := text[at]
		if c == '\\' {
			if length := spliceLength(text[at:]); length > 0 {
				t.spliced = true
				at += length
				continue
			}
			if k == quoted && at+1 < len(text) {
				at++
			}
		}
		at++
		if c == '"' && k == quoted {
			break
		}
	}
	t.text = text[:at]
	return t
}

// significant scans the next token that is not blank. It stops before a
// comment with no end and, unless it may cross lines, before a newline.
func (r *reader) significant(acrossLines bool) token {
	for spaced := false; ; spaced = true {
		t := r.scan()
		switch {
		case t.kind == unclosedComment, t.kind == newline && !acrossLines:
			r.at = t.at
			return token{at: t.at}
		case t.kind != blank && t.kind != newline:
			t.spaced = spaced
			if t.spliced {
				t.text = splices.Replace(t.text)
			}
			return t
		}
	}
}

func (r *reader) restOfLine() []token {
	var line []token
	for t := r.significant(false); t.kind != end; t = r.significant(false) {
		line = append(line, t)
	}
	return line
}

// spell gives the tokens as they were written, with each blank as one space.
func spell(tokens []token) string {
	var text strings.Builder
	for i, t := range tokens {
		if i > 0 && t.spaced {
			text.WriteByte(' ')
		}
		text.WriteString(t.text)
	}
	return text.String()
}

var escapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

func quote(text string) string { return `"` + escapes.Replace(text) + `"` }
