package constraint

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/affinity/affinity/diag"
)

// maxDepth bounds nesting, so that no walk over an expression can overflow.
const maxDepth = 200

// Error is a mistake at a byte offset of the text that was read.
type Error struct {
	Offset  int
	Message string
	Hint    string
}

func (e *Error) Error() string { return e.Message }

// Parse reads a whole text as one constraint.
func Parse(text string) (*Expr, error) {
	e, length, err := ParsePrefix(text)
	if err == nil && length < len(text) {
		return nil, &Error{Offset: length, Message: "expected '&', '|' or the end of the constraint"}
	}
	return e, err
}

// ParsePrefix reads the constraint that starts a text, and gives its length
// with the space after it.
func ParsePrefix(text string) (*Expr, int, error) {
	p := parser{text: text}
	e := p.either()
	if p.err != nil {
		return nil, 0, p.err
	}
	p.skipSpace()
	return e, p.at, nil
}

type parser struct {
	text  string
	at    int
	depth int
	err   *Error
}

func (p *parser) fail(at int, format string, args ...any) *Expr {
	if p.err == nil {
		p.err = &Error{Offset: at, Message: fmt.Sprintf(format, args...)}
	}
	p.at = len(p.text)
	return &Expr{}
}

func (p *parser) skipSpace() {
	p.at = len(p.text) - len(strings.TrimLeft(p.text[p.at:], " \t\r\n"))
}

func (p *parser) accept(c byte) bool {
	p.skipSpace()
	if p.at < len(p.text) && p.text[p.at] == c {
		p.at++
		return true
	}
	return false
}

func (p *parser) either() *Expr {
	if p.depth++; p.depth > maxDepth {
		return p.fail(p.at, "constraint is nested more than %d deep", maxDepth)
	}
	e := p.chain(Either, '|', func() *Expr { return p.chain(All, '&', p.term) })
	p.depth--
	return e
}

func (p *parser) chain(kind Kind, operator byte, operand func() *Expr) *Expr {
	args := []*Expr{operand()}
	for p.accept(operator) {
		args = append(args, operand())
	}
	if len(args) == 1 {
		return args[0]
	}
	return &Expr{Kind: kind, Args: args}
}

func (p *parser) term() *Expr {
	switch {
	case p.accept('('):
		return p.closed(p.either())
	case p.accept('$'):
		return &Expr{Kind: Group, Name: p.name()}
	case p.accept('!'):
		return &Expr{Kind: DialectType, Name: p.name()}
	case p.accept('#'):
		return &Expr{Kind: DialectAttr, Name: p.name()}
	}
	start := p.at
	if quoted, err := strconv.QuotedPrefix(p.text[start:]); err == nil && quoted[0] == '"' {
		p.at += len(quoted)
		text, _ := strconv.Unquote(quoted)
		return &Expr{Kind: Text, Name: text}
	}
	name := p.name()
	if number, err := strconv.ParseInt(name, 0, 64); err == nil {
		return &Expr{Kind: Number, Number: number}
	}
	if last := name[strings.LastIndexByte(name, '.')+1:]; last != "" && 'A' <= last[0] && last[0] <= 'Z' {
		return &Expr{Kind: Named, Name: name}
	}
	return p.word(start, name)
}

func (p *parser) closed(e *Expr) *Expr {
	if !p.accept(')') {
		return p.fail(p.at, "expected ')'")
	}
	return e
}

func (p *parser) name() string {
	start := p.at
	for p.at < len(p.text) && IsNameByte(p.text[p.at]) || p.at == start && strings.HasPrefix(p.text[start:], "-") {
		p.at++
	}
	if p.at == start {
		p.fail(start, "expected a constraint")
		return ""
	}
	return p.text[start:p.at]
}

// IsNameByte reports whether c can be part of a name in a spec.
func IsNameByte(c byte) bool {
	return 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9' || c == '_' || c == '.'
}

func (p *parser) word(start int, name string) *Expr {
	e := &Expr{Name: name}
	want, known := signatureOf(name)
	if !known && p.err == nil {
		p.fail(start, "unknown constraint '%s'", name)
		p.err.Hint = diag.DidYouMean(name, words())
	}
	if p.accept('(') {
		for more := true; more; more = p.accept(',') {
			e.Args = append(e.Args, p.either())
		}
		p.closed(e)
	}
	if len(e.Args) < want.least || len(e.Args) > want.most {
		return p.fail(start, "'%s' cannot take %d arguments", name, len(e.Args))
	}
	for _, arg := range e.Args {
		switch {
		case want.takes == Number && arg.Kind != Number:
			return p.fail(start, "'%s' takes numbers", name)
		case want.takes == Text && arg.Kind != Text:
			return p.fail(start, "'%s' takes quoted text", name)
		}
	}
	return e
}
