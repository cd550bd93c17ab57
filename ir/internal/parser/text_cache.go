package parser

import (
	"strings"

	"github.com/affinity/affinity/ir"
)

// A file repeats few types and attributes, so the parser guesses where one ends
// and looks its text up. A guess is cached only if parsing then confirms it.

const (
	lookAhead      = 512  // bytes that a guess looks ahead
	maxCachedTexts = 4096 // texts of attributes, of which some never repeat
)

// likelyEnd guesses the end of the current token and its `<...>`. If it cannot,
// it gives the token's start.
func (l *lexer) likelyEnd() int {
	if l.byteAt(l.end) != '<' {
		return l.end
	}
	return l.likelyClose(l.end, '>')
}

// likelyClose guesses the end of the brackets that open at an offset.
func (l *lexer) likelyClose(from int, closing byte) int {
	depth := 0
	opening := l.text[from]
	text := l.text[:min(len(l.text), from+lookAhead)]
	for i := from; i < len(text); i++ {
		switch text[i] {
		case opening:
			depth++
		case closing:
			if text[i-1] == '-' {
				continue
			}
			depth--
			if depth == 0 {
				return i + 1
			}
		}
	}
	return l.start
}

// cachedAttr reads an attribute that ends with a bracket, probably at end.
func (p *Parser) cachedAttr(end int, parse func(*Parser) *ir.Attribute) *ir.Attribute {
	text := p.text[p.start:end]
	if a := p.attrTexts[text]; a != nil {
		p.Reset(end)
		return a
	}
	a := parse(p)
	if p.previousEnd == end {
		if len(p.attrTexts) > maxCachedTexts {
			clear(p.attrTexts)
		}
		p.attrTexts[text] = a
	}
	return a
}

// cachedSignature reads the type of a generic op, which as a rule ends its line.
func (p *Parser) cachedSignature() *ir.Type {
	text, _, _ := strings.Cut(p.text[p.start:min(len(p.text), p.start+lookAhead)], "\n")
	if len(text) == lookAhead {
		return p.Type()
	}
	text, _, _ = strings.Cut(text, " loc(")
	end := p.start + len(text)
	if t := p.typeTexts[text]; t != nil {
		p.Reset(end)
		return t
	}
	t := p.Type()
	if p.previousEnd == end {
		p.typeTexts[text] = t
	}
	return t
}
