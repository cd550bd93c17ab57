package parser

import (
	"strconv"
	"strings"

	"github.com/affinity/affinity/ir/internal/spelling"
)

// Kind is the sort of a token.
type Kind uint8

// The kinds of token.
const (
	EOF        Kind = iota
	Keyword         // any bare identifier
	ValueName       // %x
	BlockName       // ^x
	SymbolName      // @x
	HashName        // #x
	BangName        // !x
	Integer
	Float
	String
	Punctuation
	Invalid // what is no token, in a tolerant parse
)

// lexer holds one token, as a span of the text. Copying it saves the position.
type lexer struct {
	text        string
	first       int // where the input starts in text
	kind        Kind
	tolerant    bool
	start, end  int
	previousEnd int
}

// Kind gives the kind of the current token.
func (l *lexer) Kind() Kind { return l.kind }

// Token gives the text of the current token.
func (l *lexer) Token() string { return l.text[l.start:l.end] }

// Offset gives where the current token starts.
func (l *lexer) Offset() int { return l.start }

// Reset makes the token at or after an offset the current one.
func (l *lexer) Reset(offset int) {
	l.end = offset
	l.Next()
}

// byteAt gives a byte of the text, or 0 past its end.
func (l *lexer) byteAt(i int) byte {
	if i < len(l.text) {
		return l.text[i]
	}
	return 0
}

// Classes of bytes.
const (
	blank = 1 << iota
	digit
	hexDigit
	inKeyword
	inSuffix // of %, ^, # and !
)

var classes = func() (table [256]uint8) {
	for i := range table {
		c := byte(i)
		for class, has := range [...]bool{
			c == ' ' || c == '\t' || c == '\n' || c == '\r' || c == 0,
			spelling.IsDigit(c), spelling.IsHexDigit(c), spelling.ContinuesName(c), spelling.ContinuesName(c) || c == '-',
		} {
			if has {
				table[i] |= 1 << class
			}
		}
	}
	return table
}()

// skip gives the end of the run of bytes of a class that starts at i.
func skip(text string, i int, class uint8) int {
	for i < len(text) && classes[text[i]]&class != 0 {
		i++
	}
	return i
}

func lineEnd(text string, i int) int {
	if length := strings.IndexAny(text[i:], "\n\r"); length >= 0 {
		return i + length
	}
	return len(text)
}

// Next moves to the next token.
func (l *lexer) Next() {
	text := l.text
	l.previousEnd = l.end
	i := skip(text, l.end, blank)
	for i+1 < len(text) && text[i] == '/' && text[i+1] == '/' {
		i = skip(text, lineEnd(text, i), blank)
	}
	l.start = i
	if i >= len(text) {
		l.kind = EOF
		l.end = i
		return
	}
	l.kind = Punctuation
	l.end = i + 1
	if l.tolerant && l.atInvalidLine() {
		l.kind = Invalid
		return
	}
	switch c := text[i]; c {
	case '(', ')', '[', ']', '}', '<', '>', ',', ':', '=', '+', '*', '?', '|', '/':
	case '%':
		l.prefixed(ValueName, "invalid SSA name")
	case '^':
		l.prefixed(BlockName, "invalid block name")
	case '!':
		l.prefixed(BangName, "invalid type identifier")
	case '#':
		if !l.extend("#-}") {
			l.prefixed(HashName, "invalid attribute name")
		}
	case '{':
		l.extend("{-#")
	case '-':
		l.extend("->")
	case '.':
		if !l.extend("...") {
			panic(failureAt(i+1, "expected three consecutive dots for an ellipsis"))
		}
	case '"':
		l.kind = String
		l.end = l.stringEnd(i)
	case '@':
		l.symbol()
	default:
		l.word(c)
	}
}

func (l *lexer) extend(token string) bool {
	found := strings.HasPrefix(l.text[l.start:], token)
	if found {
		l.end = l.start + len(token)
	}
	return found
}

func (l *lexer) word(c byte) {
	switch {
	case spelling.StartsName(c):
		l.kind = Keyword
		l.end = skip(l.text, l.end, inKeyword)
	case spelling.IsDigit(c):
		l.number()
	case c == '\x1b':
		panic(failureAt(l.start, "unexpected character").withHint("this is a terminal's colour code; save the text without colours"))
	default:
		panic(failureAt(l.start, "unexpected character"))
	}
}

func (l *lexer) prefixed(kind Kind, invalid string) {
	class := uint8(inSuffix)
	if spelling.IsDigit(l.byteAt(l.end)) {
		class = digit
	}
	l.kind = kind
	l.end = skip(l.text, l.end, class)
	if l.end == l.start+1 {
		panic(failureAt(l.start, "%s", invalid))
	}
}

func (l *lexer) symbol() {
	l.kind = SymbolName
	switch c := l.byteAt(l.end); {
	case c == '"':
		l.end = l.stringEnd(l.end)
	case spelling.StartsName(c):
		l.end = skip(l.text, l.end, inKeyword)
	default:
		panic(failureAt(l.end, "@ identifier expected to start with letter or '_'"))
	}
}

func (l *lexer) number() {
	l.kind = Integer
	if l.text[l.start] == '0' && l.byteAt(l.end) == 'x' && spelling.IsHexDigit(l.byteAt(l.end+1)) {
		l.end = skip(l.text, l.end+1, hexDigit)
		return
	}
	if l.end = skip(l.text, l.end, digit); l.byteAt(l.end) != '.' {
		return
	}
	l.kind = Float
	l.end = skip(l.text, l.end+1, digit)
	if l.byteAt(l.end)|0x20 == 'e' {
		exponent := l.end + 1
		if sign := l.byteAt(exponent); sign == '-' || sign == '+' {
			exponent++
		}
		if end := skip(l.text, exponent, digit); end > exponent {
			l.end = end
		}
	}
}

// stringEnd gives the offset after the string that opens at quote. It searches
// and does not step, since one string may hold a model's weights.
func (l *lexer) stringEnd(quote int) int {
	closing := -1
	for i := quote + 1; ; {
		if closing < i {
			if closing = i + strings.IndexByte(l.text[i:], '"'); closing < i {
				closing = len(l.text)
			}
		}
		plain, _, escaped := strings.Cut(l.text[i:closing], `\`)
		if newline := strings.IndexByte(plain, '\n'); newline >= 0 {
			panic(failureAt(i+newline, `expected '"' in string literal`))
		}
		i += len(plain)
		switch next := l.byteAt(i + 1); {
		case i == len(l.text):
			panic(failureAt(i, `expected '"' in string literal`))
		case !escaped:
			return i + 1
		case next == '"' || next == '\\' || next == 'n' || next == 't':
			i += 2
		case spelling.IsHexDigit(next) && spelling.IsHexDigit(l.byteAt(i+2)):
			i += 3
		default:
			panic(failureAt(i, "unknown escape in string literal"))
		}
	}
}

// unquote gives the value of a string token.
func unquote(token string) string {
	text := token[1 : len(token)-1]
	if !strings.Contains(text, `\`) {
		return text
	}
	value := make([]byte, 0, len(text))
	for i := 0; i < len(text); i++ {
		c := text[i]
		if c == '\\' {
			i++
			c = text[i]
			switch c {
			case 'n':
				c = '\n'
			case 't':
				c = '\t'
			case '"', '\\':
			default:
				code, _ := strconv.ParseUint(text[i:i+2], 16, 8)
				c = byte(code)
				i++
			}
		}
		value = append(value, c)
	}
	return string(value)
}

// startsLine reports whether a line ends between the last token and this one.
func (l *lexer) startsLine() bool {
	return strings.IndexByte(l.text[l.previousEnd:l.start], '\n') >= 0
}

// peek gives a lexer at the next token, or at EOF if there is no valid one.
func (l lexer) peek() (next lexer) {
	defer func() {
		if recover() != nil {
			next = lexer{}
		}
	}()
	l.Next()
	return l
}
