package parser

import (
	"maps"
	"strings"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/spelling"
)

// symbols holds the file's aliases, and what each text was found to mean.
type symbols struct {
	typeAliases      map[string]*ir.Type
	attrAliases      map[string]*ir.Attribute
	typeTexts        map[string]*ir.Type
	attrTexts        map[string]*ir.Attribute
	dialectTexts     map[string]*dialectSymbol
	dialectTypes     map[spelledType]*ir.Type
	bodyParsers      map[string]BodyFunc
	bodyParams       map[string][]ir.Param
	floats           map[typedFloat]*ir.Attribute
	distincts        map[uint64]*ir.Attribute
	pendingLocations []pendingLocation
	implied          *ir.Type
}

func newSymbols() symbols {
	return symbols{
		typeAliases: map[string]*ir.Type{}, attrAliases: map[string]*ir.Attribute{},
		typeTexts: map[string]*ir.Type{}, attrTexts: map[string]*ir.Attribute{},
		dialectTexts: map[string]*dialectSymbol{}, dialectTypes: map[spelledType]*ir.Type{}, bodyParsers: map[string]BodyFunc{},
		bodyParams: map[string][]ir.Param{}, floats: map[typedFloat]*ir.Attribute{}, distincts: map[uint64]*ir.Attribute{},
	}
}

// dialectSymbol is a dialect's attribute or type, apart from any `: type`.
type dialectSymbol struct {
	name, body string
	implied    *ir.Type
	untyped    *ir.Attribute // as it is without a `: type`
}

func (p *Parser) atAlias() bool {
	return p.byteAt(p.end) != '<' && !strings.Contains(p.Token(), ".")
}

func lookUpAlias[T any](p *Parser, aliases map[string]T) T {
	name := p.take()[1:]
	value, defined := aliases[name]
	if !defined {
		panic(p.missing("undefined symbol alias id '" + name + "'").withHint(diag.DidYouMean(name, maps.Keys(aliases))))
	}
	return value
}

func (p *Parser) extendedType() *ir.Type {
	if p.atAlias() {
		return ownCopy(p, lookUpAlias(p, p.typeAliases), p.TypeOf)
	}
	symbol := p.dialectSymbol()
	return p.DialectType(symbol.name, symbol.body)
}

func (p *Parser) extendedAttr(expected *ir.Type) *ir.Attribute {
	if p.atAlias() {
		a := ownCopy(p, lookUpAlias(p, p.attrAliases), p.AttributeOf)
		if expected != nil && a.Type() != nil && a.Type() != expected && a.Kind() != ir.TypeAttr && a.Kind() != ir.DenseArrayAttr && expected != p.none {
			p.Failf(p.start, "attribute type different than expected: expected '%s', but got '%s'", expected, a.Type())
		}
		return a
	}
	symbol := p.dialectSymbol()
	if p.Accept(":") {
		return p.DialectAttr(symbol.name, symbol.body, p.Type())
	}
	if symbol.untyped == nil {
		symbol.untyped = p.DialectAttr(symbol.name, symbol.body, symbol.implied)
	}
	return symbol.untyped
}

// DialectType makes `!name` and body, with the parameters that the body shows.
func (p *Parser) DialectType(name, body string) *ir.Type {
	key := spelledType{name, body}
	t := p.dialectTypes[key]
	if t == nil {
		t = p.Module.DialectTypeHolding(p.contents(name, body), name, body, p.params(body)...)
		p.dialectTypes[key] = t
	}
	return t
}

type spelledType struct{ name, body string }

// contents gives what a dialect's type holds, or nil if that is not known.
func (p *Parser) contents(name, body string) (t *ir.Type) {
	if read := p.syntax.Contents(name); read != nil {
		p.Try(func() {
			p.within(body, func() {
				t = read(p)
				p.Reset(len(body))
			})
		})
	}
	return t
}

// DialectAttr makes `#name` and body, with the parameters that the body shows.
// Its type may be nil.
func (p *Parser) DialectAttr(name, body string, t *ir.Type) *ir.Attribute {
	return p.Module.DialectAttr(name, body, t, p.params(body)...)
}

// StrippedType reads a type, which may leave out `!name` before its `<`.
func (p *Parser) StrippedType(name string) *ir.Type {
	if !p.At("<") {
		return p.Type()
	}
	body, _ := p.body("!" + name)
	return p.DialectType(name, body)
}

// StrippedAttr reads an attribute, which may leave out `#name` before its `<`.
func (p *Parser) StrippedAttr(name string) *ir.Attribute {
	if parse := p.syntax.Attr(name); parse != nil && p.kind != HashName {
		return p.structuredAttr(parse)
	}
	if !p.At("<") {
		return p.Attribute()
	}
	body, implied := p.body("#" + name)
	return p.DialectAttr(name, body, implied)
}

func (p *Parser) dialectSymbol() *dialectSymbol {
	start := p.start
	end := p.likelyEnd()
	if symbol := p.dialectTexts[p.text[start:end]]; symbol != nil {
		p.Reset(end)
		return symbol
	}
	hasBody := p.byteAt(p.end) == '<'
	name := p.take()
	symbol := &dialectSymbol{name: name[1:]}
	if a := p.acceptStructuredAttr(name, hasBody); a != nil {
		symbol = &dialectSymbol{name: a.Name(), body: a.Body(), untyped: a}
	} else if hasBody {
		symbol.body, symbol.implied = p.body(name)
		// `#demo<kind<x>>` is the long way to write `#demo.kind<x>`.
		if inner := strings.TrimSuffix(strings.TrimPrefix(symbol.body, "<"), ">"); !strings.Contains(name, ".") && isPretty(inner) {
			p.within(name+"."+inner, func() { symbol = p.dialectSymbol() })
		}
	}
	if p.previousEnd == end {
		p.dialectTexts[p.text[start:end]] = symbol
	}
	return symbol
}

func isPretty(inner string) bool {
	end := skip(inner, 0, inKeyword)
	if end == 0 || !spelling.StartsName(inner[0]) {
		return false
	}
	if end == len(inner) {
		return true
	}
	closed, failed := (&lexer{text: inner}).balancedEnd(end)
	return inner[end] == '<' && failed == nil && closed == len(inner)
}

// body reads the `<...>` of a name that has its sigil.
func (p *Parser) body(name string) (text string, implied *ir.Type) {
	parse, asked := p.bodyParsers[name]
	if !asked {
		parse = p.syntax.Body(name)
		p.bodyParsers[name] = parse
	}
	if parse == nil {
		return p.RawBody(), nil
	}
	outer, outerImplied := p.current, p.implied
	p.current, p.implied = nil, nil // errors in here are not the op's
	defer func() { p.current, p.implied = outer, outerImplied }()
	text = parse(p)
	return text, p.implied
}

// ImplyType lets a BodyFunc give its attribute a type for when no `: type` follows.
func (p *Parser) ImplyType(t *ir.Type) { p.implied = t }

// RawBody reads `<...>` without looking into it, but for expanding aliases.
func (p *Parser) RawBody() string {
	start := p.start
	if !p.At("<") {
		p.Expect("<")
	}
	end, failed := p.balancedEnd(start)
	if failed != nil {
		panic(failed)
	}
	p.Reset(end)
	return p.portable(start, end)
}

// balancedEnd gives the offset after the bracket that closes the one at start.
func (l *lexer) balancedEnd(start int) (int, *failure) {
	const openers, closers = "<([{", ">)]}"
	open := make([]byte, 0, 16)
	lastToken := start
	unbalanced := func() *failure {
		return failureAt(lastToken, "unbalanced '%c' character in pretty dialect name", open[len(open)-1])
	}
	for i := start; i < len(l.text); i++ {
		switch c := l.text[i]; c {
		case '<', '(', '[', '{':
			open = append(open, c)
		case '>', ')', ']', '}':
			if len(open) == 0 {
				return i, failureAt(i, "unexpected character")
			}
			last := open[len(open)-1]
			if c == '>' && (l.text[i-1] == '-' || last != '<' && l.byteAt(i+1) == '=') {
				continue
			}
			if last != openers[strings.IndexByte(closers, c)] {
				return i, unbalanced()
			}
			if open = open[:len(open)-1]; len(open) == 0 {
				return i + 1, nil
			}
		case '"':
			lastToken = i
			i = l.stringEnd(i) - 1
		case '/':
			if l.byteAt(i+1) == '/' && classes[l.text[i-1]]&blank != 0 {
				i = lineEnd(l.text, i) - 1
			}
		}
	}
	if len(open) == 0 {
		return start, failureAt(start, "unexpected nul or EOF in pretty dialect name")
	}
	return start, unbalanced()
}

// portable gives a span of the text with its aliases expanded, so that it means
// the same without their definitions.
func (p *Parser) portable(start, end int) string {
	text := p.text[:end]
	if len(p.attrAliases)+len(p.typeAliases) == 0 {
		return withoutReturns(text[start:])
	}
	var out []byte
	for i := start; i < end; i++ {
		switch c := text[i]; c {
		case '"':
			i = p.stringEnd(i) - 1
		case '/':
			if p.byteAt(i+1) == '/' {
				i = lineEnd(text, i)
			}
		case '#', '!':
			nameEnd := skip(text, i+1, inSuffix)
			if p.byteAt(nameEnd) == '>' && text[nameEnd-1] == '-' {
				nameEnd--
			}
			if value := p.aliasText(c, text[i+1:nameEnd]); value != "" && p.byteAt(nameEnd) != '<' {
				out = append(append(out, text[start:i]...), value...)
				start = nameEnd
				p.checkExpansion(i, int64(len(out)))
			}
			i = nameEnd - 1
		}
	}
	if out == nil {
		return withoutReturns(text[start:])
	}
	return withoutReturns(string(append(out, text[start:]...)))
}

func (p *Parser) aliasText(sigil byte, name string) string {
	if t := p.typeAliases[name]; sigil == '!' && t != nil {
		return t.String()
	}
	if a := p.attrAliases[name]; sigil == '#' && a != nil {
		p.checkExpansion(p.start, a.TextSize())
		return a.String()
	}
	return ""
}
