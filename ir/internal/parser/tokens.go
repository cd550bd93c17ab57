package parser

import (
	"strconv"
	"strings"

	"github.com/affinity/affinity/ir/internal/spelling"
)

// At reports whether the current token is a given keyword or punctuation.
func (l *lexer) At(text string) bool { return l.text[l.start:l.end] == text }

// Accept consumes a given keyword or punctuation if it is next.
func (l *lexer) Accept(text string) bool {
	if l.text[l.start:l.end] != text {
		return false
	}
	l.Next()
	return true
}

// take consumes the current token and gives its text.
func (l *lexer) take() string {
	token := l.Token()
	l.Next()
	return token
}

// Expect consumes a given keyword or punctuation.
func (p *Parser) Expect(text string) {
	if p.Accept(text) {
		return
	}
	if spelling.IsBare(text) {
		p.Errorf(p.start, "expected '%s'", text)
	}
	p.wrongToken("expected '" + text + "'")
}

// expect is Expect with the end of the message, such as " in tensor type".
func (p *Parser) expect(text, context string) {
	if !p.Accept(text) {
		p.wrongToken("expected '" + text + "'" + context)
	}
}

func (p *Parser) expectOr(text, message string) {
	if !p.Accept(text) {
		p.wrongToken(message)
	}
}

// wrongToken fails just after the last token, where something is missing.
func (p *Parser) wrongToken(message string) { panic(p.missing(message)) }

func (p *Parser) missing(message string) *failure {
	offset := p.previousEnd
	if offset <= p.first || offset > p.start {
		offset = p.start
	}
	if p.kind == EOF && offset == p.start && offset > p.first {
		offset--
	}
	return &failure{offset: offset, message: message}
}

// Keyword reads any bare identifier.
func (p *Parser) Keyword() string {
	if p.kind != Keyword {
		p.Errorf(p.start, "expected valid keyword")
	}
	return p.take()
}

// KeywordOrString reads a bare identifier or a string.
func (p *Parser) KeywordOrString() string {
	if p.kind == String {
		return p.Str()
	}
	if p.kind != Keyword {
		p.Errorf(p.start, "expected valid keyword or string")
	}
	return p.take()
}

// Str reads a string and gives its value.
func (p *Parser) Str() string {
	if p.kind != String {
		p.Errorf(p.start, "expected string")
	}
	return unquote(p.take())
}

// Symbol reads `@name` and gives the name.
func (p *Parser) Symbol() string {
	if p.kind != SymbolName {
		p.Errorf(p.start, "expected valid '@'-identifier for symbol name")
	}
	name := p.take()[1:]
	if name[0] == '"' {
		return unquote(name)
	}
	return name
}

// AtInt reports whether an integer, perhaps negative, is next.
func (p *Parser) AtInt() bool { return p.kind == Integer || p.At("-") }

// Int reads an integer, perhaps negative.
func (p *Parser) Int() int64 {
	offset := p.start
	negative := p.Accept("-")
	if p.kind != Integer {
		p.Errorf(offset, "expected integer value")
	}
	magnitude, ok := parseUint(p.take())
	if !ok || negative && magnitude > 1<<63 {
		p.Errorf(offset, "integer value too large")
	}
	if negative {
		return -int64(magnitude)
	}
	return int64(magnitude)
}

// digitsOf splits the text of an integer token.
func digitsOf(token string) (digits string, base int) {
	if hex, ok := strings.CutPrefix(token, "0x"); ok {
		return hex, 16
	}
	return token, 10
}

func parseUint(token string) (uint64, bool) {
	digits, base := digitsOf(token)
	value, err := strconv.ParseUint(digits, base, 64)
	return value, err == nil
}

// Commas reads one or more items with commas between them.
func (p *Parser) Commas(item func()) {
	for item(); p.Accept(","); {
		item()
	}
}

// List reads zero or more items between brackets.
func (p *Parser) List(opening, closing string, item func()) { p.list(opening, closing, "", item) }

// OptionalList is List if the opening bracket is next.
func (p *Parser) OptionalList(opening, closing string, item func()) bool {
	present := p.At(opening)
	if present {
		p.List(opening, closing, item)
	}
	return present
}

func (p *Parser) list(opening, closing, context string, item func()) {
	p.expect(opening, context)
	if !p.Accept(closing) {
		p.Commas(item)
		p.expect(closing, context)
	}
}

// listUntil reads the items of a list whose opening bracket has been consumed.
func (p *Parser) listUntil(closing string, item func()) {
	if !p.Accept(closing) {
		p.Commas(item)
		p.expectOr(closing, "expected ',' or '"+closing+"'")
	}
}
