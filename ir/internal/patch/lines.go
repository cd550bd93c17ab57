package patch

import (
	"strings"

	"github.com/affinity/affinity/ir"
)

// An op that has its lines to itself comes and goes with them, and with the comment that ends the last.

// blockEdits appends the edits of the ops of a block.
func (p *Patch) blockEdits(edits []edit, block *ir.Block) []edit {
	var replaced map[*ir.Operation]bool
	for op := block.First(); op != nil; {
		at, isPlaced := p.places[op]
		if !isPlaced {
			edits = p.opEdits(edits, op)
			op = op.Next()
			continue
		}
		var run []*ir.Operation
		for ; op != nil && p.places[op] == at; op = op.Next() {
			run = append(run, op)
		}
		edits = append(edits, p.insertion(run, at))
		if at.anchor.Erased() && !at.after {
			if replaced == nil {
				replaced = map[*ir.Operation]bool{}
			}
			replaced[at.anchor] = true
		}
	}
	for _, op := range p.departed[block] {
		if !replaced[op] {
			edits = append(edits, p.deletion(p.spanOf(op)))
		}
	}
	for _, erased := range p.erasedAfter[block] {
		edits = append(edits, p.deletion(erased))
	}
	return edits
}

func (p *Patch) deletion(s span) edit {
	if !p.startsLine(s.start) || !p.endsLine(s.end) {
		return edit{span: span{s.start, p.skipBlanks(s.end)}}
	}
	return edit{span: span{p.lineStart(s.start), p.endOfLine(s.end)}}
}

// insertion puts ops at a place. Those before an erased anchor take over its text.
func (p *Patch) insertion(ops []*ir.Operation, at place) edit {
	anchor := p.spanOf(at.anchor)
	indent := p.indentAt(anchor.start)
	lineBreak := p.newline + indent
	texts := make([]string, len(ops))
	var comment string
	for i, op := range ops {
		texts[i], comment = p.textOf(op, indent)
		texts[i] += comment
	}
	text := strings.Join(texts, lineBreak)
	switch {
	case at.after && p.endsLine(anchor.end):
		end := p.endOfLine(anchor.end)
		return edit{span{end, end}, p.lineBreakBefore(end) + indent + text + p.newline}
	case at.after:
		return edit{span{anchor.end, anchor.end}, lineBreak + text + lineBreak}
	case at.anchor.Erased() && comment != "" && !p.endsLine(anchor.end):
		return edit{anchor, text + lineBreak}
	case at.anchor.Erased():
		return edit{anchor, text}
	case p.startsLine(anchor.start):
		start := p.aboveComments(p.lineStart(anchor.start))
		return edit{span{start, start}, indent + text + p.newline}
	default:
		return edit{span{anchor.start, anchor.start}, text + lineBreak}
	}
}

// textOf gives the text of a new or a moved op for a place with an indentation, and any comment that follows it.
func (p *Patch) textOf(op *ir.Operation, indent string) (text, comment string) {
	if !isWritten(op) {
		return p.indented(p.printed(op), "", indent), ""
	}
	s := p.spanOf(op)
	if p.startsLine(s.start) && p.endsLine(s.end) {
		comment = strings.TrimRight(p.text[s.end:p.endOfLine(s.end)], " \t\r\n")
	}
	return p.indented(p.edited(s, p.opEdits(nil, op)), p.indentAt(s.start), indent), comment
}

// indented changes the indentation of each line but the first, and gives it the file's line ending.
func (p *Patch) indented(text, from, to string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = strings.TrimSuffix(line, "\r")
		if i > 0 && lines[i] != "" {
			lines[i] = to + strings.TrimPrefix(lines[i], from)
		}
	}
	return strings.Join(lines, p.newline)
}

// maxLookBack bounds the search for the start of a line, so that a file of one line takes linear time.
const maxLookBack = 4096

func (p *Patch) lineStart(offset int) int {
	from := max(0, offset-maxLookBack)
	return from + strings.LastIndexByte(p.text[from:offset], '\n') + 1
}

// endOfLine gives the offset after the line's ending.
func (p *Patch) endOfLine(offset int) int {
	if length := strings.IndexByte(p.text[offset:], '\n'); length >= 0 {
		return offset + length + 1
	}
	return len(p.text)
}

// lineBreakBefore gives the ending that the file's last line may lack.
func (p *Patch) lineBreakBefore(offset int) string {
	if offset > 0 && p.text[offset-1] != '\n' {
		return p.newline
	}
	return ""
}

func (p *Patch) skipBlanks(offset int) int {
	return len(p.text) - len(strings.TrimLeft(p.text[offset:], " \t"))
}

func (p *Patch) indentAt(offset int) string {
	start := p.lineStart(offset)
	return p.text[start:p.skipBlanks(start)]
}

func (p *Patch) startsLine(offset int) bool { return p.skipBlanks(p.lineStart(offset)) == offset }

// endsLine is true if at most a comment follows on the line.
func (p *Patch) endsLine(offset int) bool {
	rest := p.text[p.skipBlanks(offset):]
	return rest == "" || rest[0] == '\n' || rest[0] == '\r' || strings.HasPrefix(rest, "//")
}

// aboveComments goes up from the start of a line past the comments right above it, which belong to that line.
// It stops at the line that separates the parts of a file.
func (p *Patch) aboveComments(start int) int {
	for start > 0 {
		above := p.lineStart(start - 1)
		line := strings.TrimSpace(p.text[above:start])
		if !strings.HasPrefix(line, "//") || strings.HasPrefix(line, "// -----") {
			break
		}
		start = above
	}
	return start
}
