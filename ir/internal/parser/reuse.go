package parser

import (
	"slices"
	"strings"

	"github.com/affinity/affinity/ir"
)

// After an edit the parser starts from the top as ever, but it reads only the ops that the edit
// touches, and the first and last lines of those around them. Any other it moves over from the last
// reading, with all that it holds, provided that a parse would give the same:
//
//   - its text and the line after it are unchanged, and so is its context;
//   - each name that it uses is in sight, with the same type;
//   - no name that it defines is taken, or has been used already;
//   - its last reading depended on nothing else: see Parser.dependencies.
//
// So a changed type or name makes just the ops that use it be read again.

// reuse is what a tolerant parse knows of the last one.
type reuse struct {
	edit edit
	// pending is a stack of the last reading's ops that the parse has yet to come to, each with those that follow it.
	pending []*ir.Operation
	// notes is indexed by the ids of ops. Like dialects, it passes from one reading to the next.
	notes    []opNote
	dialects []string
	// aliases are those of this reading so far, and oldAliases those of the last.
	aliases, oldAliases []alias
	// aliasChanged says that the two differ, so that what was taken over may be wrong.
	aliasChanged bool
}

// opContext is what a parse of an op depends on, apart from its text and the names in sight.
type opContext struct {
	// dialect is one more than the default dialect's place in reuse.dialects, or 0 where nothing is reused.
	dialect int
	indent  int
}

// opNote describes an op that can be reused. It is zero for any other.
type opNote struct {
	// lead is the length of the text before the op's name.
	lead            int32
	dialect, indent int16
	// follows says that no token stands between the op and the one before it, as an alias or a stray brace might.
	follows bool
}

func (n opNote) context() opContext { return opContext{int(n.dialect), int(n.indent)} }

// edit relates the offsets of a text to those of its last version.
type edit struct {
	// Up to start, the text has moved by before. From end on it has moved by after. Both are new offsets.
	start, end    int
	before, after int
}

// newEdit compares the text from one offset on with that from another.
func newEdit(old string, oldStart int, text string, start int) edit {
	prefix := commonPrefix(old[oldStart:], text[start:])
	suffix := commonSuffix(old[oldStart+prefix:], text[start+prefix:])
	// Where an op ends depends on what follows, so a whole line of tokens goes with the edit.
	lines := text[start : start+prefix]
	lines = lines[:strings.LastIndexByte(lines, '\n')+1]
	for found := false; !found && lines != ""; {
		lineStart := strings.LastIndexByte(lines[:len(lines)-1], '\n') + 1
		line := lines[skip(lines, lineStart, blank):]
		found = line != "" && !strings.HasPrefix(line, "//")
		lines = lines[:lineStart]
	}
	return edit{start: start + len(lines), end: len(text) - suffix, before: start - oldStart, after: len(text) - len(old)}
}

// comparedAtOnce is long enough for the comparison of strings to run at the speed of memory.
const comparedAtOnce = 1024

func commonPrefix(a, b string) (n int) {
	most := min(len(a), len(b))
	for _, step := range [...]int{comparedAtOnce, 1} {
		for n+step <= most && a[n:n+step] == b[n:n+step] {
			n += step
		}
	}
	return n
}

func commonSuffix(a, b string) (n int) {
	most := min(len(a), len(b))
	for _, step := range [...]int{comparedAtOnce, 1} {
		for n+step <= most && a[len(a)-n-step:len(a)-n] == b[len(b)-n-step:len(b)-n] {
			n += step
		}
	}
	return n
}

// unchangedFrom gives how far the text at an offset has moved, and where it stops being the same.
func (e edit) unchangedFrom(offset int) (shift, end int) {
	switch {
	case offset >= e.end:
		return e.after, never
	case offset < e.start:
		return e.before, e.start
	default:
		return e.before, offset
	}
}

func (p *Parser) context() opContext {
	at := opContext{indent: p.column()}
	if p.lenient == 0 && !p.older {
		if !slices.Contains(p.dialects, p.defaultDialect) {
			p.dialects = append(p.dialects, p.defaultDialect)
		}
		at.dialect = 1 + slices.Index(p.dialects, p.defaultDialect)
	}
	return at
}

func (r *reuse) noteReusable(op *ir.Operation, start lexer, at opContext) {
	note := opNote{lead: op.Offset - int32(start.start), dialect: int16(at.dialect), indent: int16(at.indent), follows: follows(op, start)}
	// A branch names a block, which only the reading of its whole region can find.
	if note.context() != at || len(op.Successors()) > 0 {
		return
	}
	if missing := int(op.ID()) + 1 - len(r.notes); missing > 0 {
		r.notes = append(r.notes, make([]opNote, missing)...)
	}
	r.notes[op.ID()] = note
}

// follows reports whether the token before an op's first is the last of the op before it.
func follows(op *ir.Operation, first lexer) bool {
	return op.Prev() != nil && int(op.Prev().End) == first.previousEnd
}

func (r *reuse) note(op *ir.Operation) opNote {
	if int(op.ID()) >= len(r.notes) {
		return opNote{}
	}
	return r.notes[op.ID()]
}

// seek passes the pending ops before an offset of the old text, and reports whether the next starts there.
func (r *reuse) seek(offset int) bool {
	for len(r.pending) > 0 {
		top := len(r.pending) - 1
		op := r.pending[top]
		switch {
		case op == nil:
			r.pending = r.pending[:top]
		case op.End != 0 && int(op.End) <= offset:
			r.pending[top] = op.Next()
		case r.note(op).dialect != 0 && int(op.Offset-r.note(op).lead) == offset:
			return true
		case int(op.Offset) > offset:
			return false
		default:
			r.pending[top] = op.Next()
			for _, region := range slices.Backward(op.Regions()) {
				for _, block := range slices.Backward(region.Blocks()) {
					r.pending = append(r.pending, block.First())
				}
			}
		}
	}
	return false
}

// reuseOps moves to a block the ops of the last reading from the current token on, and reports whether there were any.
func (p *Parser) reuseOps(block *ir.Block, at opContext) bool {
	shift, unchanged := p.edit.unchangedFrom(p.start)
	if at.dialect == 0 || unchanged == p.start || !p.seek(p.start-shift) {
		return false
	}
	var last *ir.Operation
	next := &p.pending[len(p.pending)-1]
	for op := *next; op != nil && p.note(op).context() == at && int(op.End)+shift <= unchanged && p.fits(op, op); op = *next {
		*next = op.Next()
		p.relink(op, op, span{op.Offset - p.note(op).lead, op.End, int32(shift)})
		p.bindGroups(op.Results())
		block.Append(op)
		if last == nil {
			p.notes[op.ID()].follows = follows(op, p.lexer)
		}
		last = op
		if *next != nil && !p.note(*next).follows {
			break
		}
	}
	if last != nil {
		p.end = int(last.End)
		p.nextAnyway()
	}
	return last != nil
}

// fits reports whether the names in op, which is root or is inside it, still mean what they did.
func (p *Parser) fits(op, root *ir.Operation) bool {
	for _, old := range op.Operands() {
		if op != root && isDefinedIn(old, root) {
			continue
		}
		if v := p.sameName(old); v == nil || v.Type() != old.Type() || p.isGuessed(v) {
			return false
		}
	}
	for _, region := range op.Regions() {
		for _, block := range region.Blocks() {
			if !p.areNamesFree(block.Arguments()) {
				return false
			}
			for inner := block.First(); inner != nil; inner = inner.Next() {
				if !p.fits(inner, root) {
					return false
				}
			}
		}
	}
	return p.areNamesFree(op.Results())
}

func isDefinedIn(v *ir.Value, root *ir.Operation) bool {
	block := v.Block()
	if block == nil {
		block = v.Op().Block()
	}
	for block != nil {
		holder := block.Parent()
		if holder == nil || holder == root {
			return holder == root
		}
		block = holder.Block()
	}
	return false
}

// sameName gives the value in sight that has the name of an old one, or nil.
func (p *Parser) sameName(old *ir.Value) *ir.Value {
	label, place := old.Label()
	return member(p.values.Get(label), max(place, 0))
}

func (p *Parser) areNamesFree(values []*ir.Value) bool {
	for _, v := range values {
		if label, _ := v.Label(); p.values.Get(label) != nil || len(p.forward[label]) > 0 {
			return false
		}
	}
	return true
}

// span is the old text of an op, and how far it has moved.
type span struct{ start, end, shift int32 }

// move leaves alone the offsets of what has no text.
func (s span) move(offset *int32) {
	if s.start <= *offset && *offset <= s.end {
		*offset += s.shift
	}
}

// relink gives op, which is root or is inside it, its new operands and offsets.
func (p *Parser) relink(op, root *ir.Operation, text span) {
	for i, old := range op.Operands() {
		if op == root || !isDefinedIn(old, root) {
			if v := p.sameName(old); v != old {
				op.SetOperand(i, v)
			}
		}
	}
	text.move(&op.Offset)
	if op.End != 0 {
		text.move(&op.End)
	}
	for _, v := range op.Results() {
		text.move(&v.Offset)
	}
	for _, region := range op.Regions() {
		for _, block := range region.Blocks() {
			text.move(&block.Offset)
			for _, v := range block.Arguments() {
				text.move(&v.Offset)
			}
			for inner := block.First(); inner != nil; inner = inner.Next() {
				p.relink(inner, root, text)
			}
		}
	}
}

// bindGroups puts results in sight under the names that they have.
func (p *Parser) bindGroups(results []*ir.Value) {
	for _, v := range results {
		if label, place := v.Label(); label != "" && place <= 0 {
			p.bind(p.values.Cell(label), v)
		}
	}
}

// alias is the definition of one.
type alias struct {
	name       string // without its sigil
	typ        *ir.Type
	attr       *ir.Attribute
	start, end int
	reusable   bool
}

// tolerantAlias reads the definition of an alias, or takes it over.
func (p *Parser) tolerantAlias() {
	var old alias
	if len(p.aliases) < len(p.oldAliases) {
		old = p.oldAliases[len(p.aliases)]
	}
	now := alias{name: old.name, typ: old.typ, attr: old.attr, start: p.start, reusable: true}
	shift, unchanged := p.edit.unchangedFrom(p.start)
	if old.reusable && !p.aliasChanged && old.start+shift == p.start && old.end+shift <= unchanged {
		if old.typ != nil {
			p.typeAliases[old.name] = old.typ
		} else {
			p.attrAliases[old.name] = old.attr
		}
		p.end = old.end + shift
		p.nextAnyway()
	} else if !p.readAlias(&now) {
		return
	}
	now.end = p.previousEnd
	p.aliasChanged = p.aliasChanged || now.name != old.name || now.typ != old.typ || now.attr != old.attr
	p.aliases = append(p.aliases, now)
}

// readAlias fills in a definition, or reports why it cannot and gives false.
func (p *Parser) readAlias(a *alias) bool {
	failures := len(p.failures)
	dependencies := p.dependencies
	*a = alias{name: strings.Clone(p.Token()[1:]), start: p.start}
	isType := p.kind == BangName
	p.tolerantDefinition(p.aliasDefinition)
	if isType {
		a.typ = p.typeAliases[a.name]
	} else {
		a.attr = p.attrAliases[a.name]
	}
	a.reusable = p.dependencies == dependencies
	return len(p.failures) == failures
}
