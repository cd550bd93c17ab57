package syntax

import (
	"slices"
	"strings"
)

// Outline is what an editor needs of a text besides its tree.
type Outline struct {
	// Statements are in the order of the text, so a component comes before its contents.
	Statements []Statement

	text        string
	castTargets map[Pos]Pos
}

// Statement is the extent of a declaration, a directive or a rule, and the comment above it.
type Statement struct {
	Start, End Pos
	Doc        string
}

// NewOutline prepares to parse a text that is being edited.
func NewOutline(text string) *Outline {
	return &Outline{text: text, castTargets: map[Pos]Pos{}}
}

// Parse is like the function Parse, but goes on after an error. A faulty statement
// stays in the tree as far as it was read, where a name that it lacks is empty.
func (o *Outline) Parse(from, to Pos, report *Reporter) *Block {
	p := &parser{text: o.text[:to], report: report, start: from, token: token{pos: from}, outline: o}
	program := &Block{}
	p.next()
	p.recoverFrom(from)
	for p.token.kind != endToken {
		p.outlineStatement(program, false)
	}
	return program
}

// NamePos gives the place of the name in a term, which a sigil or a cast's value may precede.
func (o *Outline) NamePos(t *Term) Pos {
	if t.Kind == Cast {
		return o.castTargets[t.Pos]
	}
	name := scan(o.text, int(t.Pos))
	for name.text == "@" || name.text == "$" {
		name = scan(o.text, int(name.end()))
	}
	return name.pos
}

func (p *parser) outlineStatement(block *Block, inComponent bool) {
	index := len(p.outline.Statements)
	first := p.token
	p.outline.Statements = append(p.outline.Statements, Statement{Start: first.pos, Doc: p.docComment()})
	depth := p.depth
	p.statement(block, inComponent)
	p.depth = depth
	statement := &p.outline.Statements[index]
	statement.End = p.lastEnd
	switch {
	case !p.failed:
	case first.text == ".comp":
		p.recoverFrom(p.token.pos) // its statements have recovered by themselves
	default:
		p.recoverFrom(first.pos)
		statement.End = max(first.pos, min(statement.End, p.lastEnd))
	}
}

// recoverFrom, after an error, goes on at the next line that is indented no deeper than
// that of an offset, or that starts with a directive. The lines between belong to the faulty statement.
func (p *parser) recoverFrom(at Pos) {
	for p.failed && !p.report.Full() {
		lineStart := strings.LastIndexByte(p.text[:at], '\n') + 1
		indent := indentOf(p.text[lineStart:])
		end := lineStart
		for line := range strings.Lines(p.text[lineStart:]) {
			code := strings.TrimSpace(line)
			startsStatement := code != "" && (indentOf(line) <= indent || scan(code, 0).kind == directiveToken)
			if end > lineStart && startsStatement {
				break
			}
			end += len(line)
		}
		p.failed = false
		p.token = token{pos: Pos(max(end-1, int(at)))} // at the line break, so that a comment below it is a doc
		if end == len(p.text) {
			p.token.pos = Pos(end)
		}
		p.next()
		at = p.token.pos
	}
}

func indentOf(line string) int {
	return span(line, 0, func(c byte) bool { return c == ' ' || c == '\t' })
}

// CommentAbove gives the comment that stands right above an offset, without its marks.
func CommentAbove(text string, at int) string {
	return (&parser{text: text, token: token{pos: Pos(at)}}).docComment()
}

// Directives lists the words that start a directive, with their dots.
func Directives() []string { return slices.Clone(directives) }
