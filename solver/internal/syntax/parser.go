package syntax

import (
	"strings"

	"github.com/affinity/affinity/diag"
)

// MaxDepth bounds how deep terms and components nest, and with that the
// recursion of every later stage.
const MaxDepth = 2000

// maxRules bounds the rules and facts of a block. Each costs far more than a row of a fact file.
const maxRules = 1_000_000

// slabSize is how many terms, or pointers to them, are allocated at once.
const slabSize = 512

// parser stops at the first error: from then on it sees only the end of the
// text, so that every loop ends without a check of its own.
type parser struct {
	text    string
	report  *Reporter
	token   token
	start   Pos
	lastEnd Pos
	failed  bool
	depth   int
	// outline is set if the parser goes on after an error.
	outline *Outline

	terms   []Term
	lists   []*Term
	pending []*Term // the items of the lists that are still open
}

// Parse reads a text from an offset on. After an error, the result is incomplete.
func Parse(text string, from Pos, report *Reporter) *Block {
	p := &parser{text: text, report: report, start: from, token: token{pos: from}}
	program := &Block{}
	p.next()
	for p.token.kind != endToken {
		p.statement(program, false)
	}
	return program
}

func (p *parser) next() token {
	taken := p.token
	if p.failed {
		return taken
	}
	p.lastEnd = taken.end()
	p.token = scan(p.text, int(p.lastEnd))
	if p.token.kind == badToken {
		switch p.token.text {
		case "/*":
			p.fail(p.token.pos, "this comment has no end").WithHint("close it with '*/'")
		case `"`:
			p.fail(p.token.pos, "this string has no closing quote")
		default:
			p.fail(p.token.pos, "unexpected character %q", p.token.text)
		}
	}
	return taken
}

func (p *parser) peek() token { return scan(p.text, int(p.token.end())) }

func (p *parser) at(text string) bool { return p.token.text == text }

func (p *parser) accept(text string) bool {
	if !p.at(text) {
		return false
	}
	p.next()
	return true
}

func (p *parser) expect(text string) {
	if !p.accept(text) {
		p.unexpected("'" + text + "'")
	}
}

func (p *parser) fail(pos Pos, format string, args ...any) Reported {
	if p.failed {
		return Reported{&diag.Diagnostic{}}
	}
	p.failed = true
	p.token = token{kind: endToken, pos: p.token.pos}
	return p.report.Errorf(pos, format, args...)
}

func (p *parser) unexpected(wanted string) Reported {
	if p.token.kind == endToken {
		return p.fail(p.lastEnd, "expected %s, found the end of the text", wanted)
	}
	return p.fail(p.token.pos, "expected %s, found '%s'", wanted, p.token.text)
}

// descend counts one more level of nesting. The caller restores p.depth.
func (p *parser) descend() {
	p.depth++
	if p.depth > MaxDepth {
		p.fail(p.token.pos, "nested more than %d deep", MaxDepth).WithHint("split it into smaller parts")
	}
}

func (p *parser) identifier(what string) Name {
	switch {
	case p.token.kind != wordToken:
		p.unexpected(what)
	case isReserved(p.token.text):
		p.unexpected(what).WithHint("that word is reserved")
	}
	taken := p.next()
	return Name{Text: taken.text, Pos: taken.pos}
}

func (p *parser) qualifiedName(what string) Name {
	name := p.identifier(what)
	return p.qualify(name)
}

// qualify extends a name by its ".part"s.
func (p *parser) qualify(name Name) Name {
	for p.continuesName(p.lastEnd, p.token) {
		p.next()
		name.Text += "." + p.identifier("a name").Text
	}
	return name
}

// continuesName reports whether a token is a dot between a name that ends at an offset
// and its next part. With a line break beside it, it is more likely the end of a
// faulty rule or the start of a misspelt directive.
func (p *parser) continuesName(end Pos, dot token) bool {
	if dot.text != "." {
		return false
	}
	part := scan(p.text, int(dot.end()))
	return part.kind == wordToken && !strings.Contains(p.text[end:part.pos], "\n")
}

// separated reads one or more items with a separator between them.
func (p *parser) separated(separator string, item func()) {
	for item(); p.accept(separator); {
		item()
	}
}

// enclosed reads any number of items, with commas between them, in brackets.
func (p *parser) enclosed(opening, closing string, item func()) {
	p.expect(opening)
	p.skipAnnotations()
	if p.accept(closing) {
		return
	}
	p.separated(",", item)
	if !p.accept(closing) {
		p.unexpected("',' or '" + closing + "'")
	}
}

func (p *parser) stringValue() string {
	if p.token.kind != stringToken {
		p.unexpected("a string")
		return ""
	}
	quoted := p.next()
	value, bad := unquote(quoted.text)
	if bad >= 0 {
		p.fail(quoted.pos+Pos(bad), "unknown escape sequence '%s'", quoted.text[bad:bad+2]).WithHint(`write a backslash as \\`)
	}
	return value
}

// skipAnnotations passes @[...] and @![...], which are for other tools.
func (p *parser) skipAnnotations() {
	for (p.at("@") || p.at("@!")) && p.peek().text == "[" {
		start := p.next().pos
		for open := 0; ; {
			switch taken := p.next(); {
			case taken.kind == endToken:
				p.fail(start, "this annotation has no closing ']'")
				return
			case taken.text == "[":
				open++
			case taken.text == "]":
				open--
			}
			if open == 0 {
				break
			}
		}
	}
}

// docComment gives the comment that stands right above the current token, on
// lines of its own.
func (p *parser) docComment() string {
	gap := strings.TrimRight(p.text[p.lastEnd:p.token.pos], " \t")
	gap = strings.TrimSuffix(strings.TrimSuffix(gap, "\n"), "\r")
	if start := strings.LastIndex(gap, "/*"); start >= 0 && len(gap) >= start+4 && strings.HasSuffix(gap, "*/") {
		return stripMarks(gap[start+2:len(gap)-2], "*")
	}
	start := len(gap)
	for start > 0 {
		lineStart := strings.LastIndexByte(gap[:start-1], '\n') + 1
		trailsCode := lineStart == 0 && p.lastEnd > p.start
		if trailsCode || !strings.HasPrefix(strings.TrimSpace(gap[lineStart:start]), "//") {
			break
		}
		start = lineStart
	}
	if strings.HasSuffix(gap, "\n") {
		return ""
	}
	return stripMarks(gap[start:], "/")
}

func stripMarks(comment, mark string) string {
	var doc strings.Builder
	doc.Grow(len(comment))
	for line := range strings.Lines(comment) {
		doc.WriteString(strings.TrimPrefix(strings.TrimLeft(strings.TrimSpace(line), mark), " "))
		doc.WriteByte('\n')
	}
	return strings.TrimSpace(doc.String())
}

func (p *parser) term(kind Kind, pos Pos, text string, args ...*Term) *Term {
	if len(p.terms) == 0 {
		p.terms = make([]Term, slabSize)
	}
	term := &p.terms[0]
	p.terms = p.terms[1:]
	*term = Term{Kind: kind, Pos: pos, Text: text, Args: p.store(args)}
	return term
}

// store copies a list of terms to where it can stay.
func (p *parser) store(items []*Term) []*Term {
	if len(items) == 0 {
		return nil
	}
	if len(p.lists) < len(items) {
		p.lists = make([]*Term, max(slabSize, len(items)))
	}
	list := p.lists[:len(items):len(items)]
	p.lists = p.lists[copy(list, items):]
	return list
}

// closeList makes a term of the pending items from mark on.
func (p *parser) closeList(mark int, kind Kind, pos Pos, text string) *Term {
	term := p.term(kind, pos, text, p.pending[mark:]...)
	p.pending = p.pending[:mark]
	return term
}

func (p *parser) push(item *Term) { p.pending = append(p.pending, item) }
