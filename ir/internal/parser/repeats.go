package parser

import (
	"strings"

	"github.com/affinity/affinity/ir"
)

// A file repeats few types and attributes, so the parser guesses where one ends
// and looks its text up. A guess is remembered only if parsing then confirms it.

const (
	reach         = 512  // bytes that a guess looks ahead
	maxRemembered = 4096 // texts of attributes, of which some never repeat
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
	depth, opening, text := 0, l.text[from], l.text[:min(len(l.text), from+reach)]
	for i := from; i < len(text); i++ {
		switch text[i] {
		case opening:
			depth++
		case closing:
			if text[i-1] == '-' {
				continue
			}
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
	return l.start
}

// repeatedAttr reads an attribute that ends with a bracket, probably at end.
func (p *Parser) repeatedAttr(end int, parse func(*Parser) *ir.Attribute) *ir.Attribute {
	text := p.text[p.start:end]
	if a := p.attrTexts[text]; a != nil {
		p.Reset(end)
		return a
	}
	a := parse(p)
	if p.previousEnd == end {
		if len(p.attrTexts) > maxRemembered {
			clear(p.attrTexts)
		}
		p.attrTexts[text] = a
	}
	return a
}

// repeatedSignature reads the type of a generic op, which as a rule ends its line.
func (p *Parser) repeatedSignature() *ir.Type {
	text, _, _ := strings.Cut(p.text[p.start:min(len(p.text), p.start+reach)], "\n")
	if len(text) == reach {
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
