package parser

import (
	"maps"
	"strings"

	"github.com/affinity/affinity/ir"
)

// A tolerant parse reports every error and still gives a module. When an op fails, all
// that its reading did is undone, and broken.go reads it again by its layout alone.
//
// Braces decide where a region ends, as in any parse. If they turn out not to balance,
// the text is read a second time, and then indentation has the last word.

// tolerance is the state that only a tolerant parse has.
type tolerance struct {
	// byLayout says that indentation overrules braces.
	byLayout bool
	// unbalanced says that a region had no `}`, or a `}` no region.
	unbalanced bool
	// lacksLocation says that the alias of some location is missing.
	lacksLocation bool
	// indent is that of the innermost op being read.
	indent   int
	failures []*failure
	// failedAt has the failures of ops with regions, by where they start. Without it, each
	// level of broken ops would double the readings of those inside.
	failedAt map[int]*failure

	reuse
}

// midLine is the indent of what does not start a line.
const midLine = -1

// column gives the indent of the current token.
func (l *lexer) column() int {
	newline := strings.LastIndexByte(l.text[l.previousEnd:l.start], '\n')
	if newline < 0 && l.previousEnd > l.first {
		return midLine
	}
	return l.start - l.previousEnd - newline - 1
}

// atInvalidLine reports whether a line starts with something that is no token. A strict
// lexer fails there while it looks ahead, and so blames the op on the line before.
func (l *lexer) atInvalidLine() bool {
	if l.column() == midLine {
		return false
	}
	strict := lexer{text: l.text, end: l.start}
	return strict.peek().text == ""
}

// nextAnyway is Next, but makes an Invalid token of what is none.
func (p *Parser) nextAnyway() {
	if p.attempt(p.Next) == nil {
		return
	}
	p.kind = Invalid
	p.end = p.start + 1
	if p.text[p.start] == '"' {
		p.end = lineEnd(p.text, p.start)
	}
}

// report notes an error, and goes on.
func (p *Parser) report(failed *failure) {
	p.failures = append(p.failures, failed)
	p.dependencies++
}

// tolerate runs parse. If that fails, it goes back to the token and the op that it started at.
func (p *Parser) tolerate(parse func()) *failure {
	start := p.lexer
	depth := p.depth
	names := len(p.resultNames)
	current := p.current
	dialect := p.defaultDialect
	lenient := p.lenient
	indent := p.indent
	failed := p.attempt(parse)
	if failed == nil {
		return nil
	}
	if failed.fatal && !failed.internal {
		panic(failed)
	}
	if p.kind == Invalid && p.start == start.start {
		strict := lexer{text: p.text, end: p.start}
		failed = p.attempt(strict.Next)
	}
	p.lexer = start
	p.depth = depth
	p.resultNames = p.resultNames[:names]
	p.current = current
	p.defaultDialect = dialect
	p.lenient = lenient
	p.indent = indent
	return failed
}

// tolerantOp reads an op, whatever its text. It may instead take over several from the last reading.
func (p *Parser) tolerantOp(block *ir.Block) {
	at := p.context()
	if p.reuseOps(block, at) {
		return
	}
	start := p.lexer
	outer := p.indent
	dependencies := p.dependencies
	p.indent = at.indent
	failed := p.failedAt[start.start]
	if failed == nil {
		failed = p.tryOp(block)
	}
	if failed != nil {
		p.brokenOp(block, failed)
	} else if p.dependencies == dependencies {
		p.noteReusable(block.Last(), start, at)
	}
	p.indent = outer
}

// tryOp reads an op, or leaves no trace of the attempt.
func (p *Parser) tryOp(block *ir.Block) *failure {
	start := p.start
	mark := p.Module.Mark()
	regions := p.regionsRead
	definitions, locations, failures := len(p.definitions), len(p.pendingLocations), len(p.failures)
	failed := p.tolerate(func() { p.Operation(block) })
	if failed == nil {
		return nil
	}
	if p.regionsRead > regions {
		p.failedAt[start] = failed
	}
	p.unbindFrom(definitions)
	p.forgetForwardValues(start)
	p.pendingLocations = p.pendingLocations[:locations]
	p.failures = p.failures[:failures]
	p.Module.EraseSince(mark)
	return failed
}

// forgetForwardValues undoes the uses and the definitions of such values from an offset on.
func (p *Parser) forgetForwardValues(start int) {
	maps.DeleteFunc(p.unresolved, func(_ *ir.Value, forward *forwardValue) bool {
		use := forward.use
		if use.Offset >= start {
			if p.forward[use.Name][use.Number] == forward {
				delete(p.forward[use.Name], use.Number)
			}
			return true
		}
		if forward.value != nil && int(forward.value.Offset) >= start {
			forward.value = nil
			p.await(forward)
		}
		return false
	})
}

// tolerantBody is blockBody for a tolerant parse.
func (p *Parser) tolerantBody(block *ir.Block) {
	for !p.atUnclosedEnd() && p.kind != BlockName {
		switch {
		case !p.At("}"):
			p.tolerantOp(block)
		case p.layoutSays(p.region.indent != midLine && p.column() > p.region.indent):
			p.strayBrace()
		default:
			return
		}
	}
}

// layoutSays reports whether to follow the indentation, where that contradicts the braces.
func (p *Parser) layoutSays(contradicts bool) bool {
	if contradicts {
		p.dependencies++
	}
	return contradicts && p.byLayout
}

func (p *Parser) strayBrace() {
	p.unbalanced = true
	p.report(failureAt(p.start, "this '}' closes no region"))
	p.nextAnyway()
}

// atUnclosedEnd reports whether the innermost region ends here, though not with its own `}`.
func (p *Parser) atUnclosedEnd() bool {
	if p.kind == EOF || p.At("{-#") {
		return true
	}
	column := p.column()
	indent := p.region.indent
	// Many people do not indent the body of a module.
	mayAlign := p.At("}") || p.kind == BlockName || p.current != nil && p.current.Name == moduleName
	return p.layoutSays(column != midLine && (column < indent || column == indent && !mayAlign))
}

// tolerantRegion is the rest of Region for a tolerant parse.
func (p *Parser) tolerantRegion(region *ir.Region, arguments []Argument, outer regionScope) {
	defer func() { p.region = outer }()
	p.region.indent = p.indent
	p.expect("{", " to begin a region")
	if len(arguments) > 0 || !p.At("}") {
		p.entryBlock(region, arguments)
	}
	for p.kind == BlockName && !p.atUnclosedEnd() {
		p.tolerantBody(p.tolerantHeader(region))
	}
	for _, block := range p.region.blocks {
		if block.Region() == nil {
			p.dependencies++ // settleReferences will report it
		}
	}
	if p.atUnclosedEnd() {
		p.unbalanced = true
		p.report(failureAt(p.region.offset, "expected '}' to end the region that starts here"))
	} else {
		p.nextAnyway()
	}
	p.unbindFrom(p.region.definitions)
	p.depth--
}

// tolerantHeader is blockHeader for a tolerant parse. A header that fails keeps the arguments before the error.
func (p *Parser) tolerantHeader(region *ir.Region) *ir.Block {
	offset := p.start
	blocks := len(region.Blocks())
	if failed := p.tolerate(func() { p.blockHeader(region) }); failed != nil {
		p.skipLine()
		p.report(failed.before(p.previousEnd))
	}
	if len(region.Blocks()) == blocks {
		block := p.Module.NewBlock()
		block.Offset = int32(offset)
		region.Append(block)
	}
	return region.Blocks()[blocks]
}

// tolerantDefinition reads an alias or metadata. If that fails, it passes the lines that are indented under it.
func (p *Parser) tolerantDefinition(parse func()) {
	indent := p.column()
	failed := p.tolerate(parse)
	if failed == nil {
		return
	}
	p.skipLine()
	for p.kind != EOF && (p.kind == Punctuation && !p.At("{-#") || p.column() > indent && !p.startsOp(p.lexer)) {
		p.skipLine()
	}
	p.report(failed.before(p.previousEnd))
}

func (p *Parser) skipLine() {
	p.nextAnyway()
	for p.kind != EOF && !p.startsLine() {
		p.nextAnyway()
	}
}

// before keeps an error within the text that it is about. A line that lacks its end fails in the next.
func (f *failure) before(end int) *failure {
	if f.offset <= end {
		return f
	}
	return &failure{offset: end, message: f.message}
}

// tolerantTop reads the ops and definitions of a file.
func (p *Parser) tolerantTop(block *ir.Block) {
	for p.kind != EOF {
		switch {
		case p.kind == HashName || p.kind == BangName:
			p.tolerantAlias()
		case p.At("{-#"):
			p.tolerantDefinition(p.metadata)
		case p.At("}"):
			p.strayBrace()
		default:
			p.tolerantOp(block)
		}
	}
}

// tolerantFile is file for a tolerant parse.
func (p *Parser) tolerantFile() {
	firstOp := p.Module.NumOps()
	p.end = p.first
	p.nextAnyway()
	block := p.Module.NewBlock()
	p.tolerantTop(block)
	for _, pending := range p.pendingLocations {
		if failed := p.attempt(func() { p.resolveLocation(pending) }); failed != nil {
			p.lacksLocation = true
			p.report(failed)
		}
	}
	p.setTop(block)
	for id := firstOp; id < p.Module.NumOps(); id++ {
		if op := p.Module.Op(uint32(id)); !op.Erased() {
			p.settleReferences(op)
		}
	}
}

// settleReferences puts values in place of an op's placeholders. If it names a value
// or a block that nothing defines, it is broken.
func (p *Parser) settleReferences(op *ir.Operation) {
	failures := len(p.failures)
	for i, operand := range op.Operands() {
		switch forward := p.unresolved[operand]; {
		case forward == nil:
		case forward.value != nil:
			op.SetOperand(i, forward.value)
		default:
			p.report(failureAt(p.mention(op, forward.use.Name), "use of undeclared SSA value name").withHint(forward.hint))
		}
	}
	for _, successor := range op.Successors() {
		if successor.Region() == nil {
			p.report(failureAt(p.mention(op, successor.Name), "reference to an undefined block"))
		}
	}
	if len(p.failures) > failures {
		p.Module.SetBroken(op)
	}
}

// mention gives where an op's text first has a name.
func (p *Parser) mention(op *ir.Operation, name string) int {
	start := max(int(op.Offset), p.first)
	for l := (lexer{text: p.text, end: start}).peek(); l.kind != EOF && l.start < int(op.End); l = l.peek() {
		if l.At(name) {
			return l.start
		}
	}
	return start
}
