// Package patch turns changes to a parsed module into edits of its source, so that
// what did not change keeps its comments, names, aliases and layout.
//
// The caller changes the module and tells a [Patch] of each change. An op that is
// erased, moved or made becomes a deletion or an insertion of whole lines (lines.go).
// An op that stays has its own text edited, which is all of it but the ops in its
// blocks (own_text.go): a changed operand by its name, and anything else by a merge
// of its tokens with how the printer shows the op before and after (merge.go).
// names.go keeps the names of values unique.
package patch

import (
	"cmp"
	"slices"
	"strings"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/printer"
)

// span is the bytes of the source from start up to end.
type span struct{ start, end int }

type edit struct {
	span
	text string
}

// place is where an op was put: before or after one that has not moved.
type place struct {
	anchor *ir.Operation
	after  bool
}

// Style says how the ops that change are written.
type Style uint8

// The styles, from the one that keeps the most of the source to the one that is surest to read back.
const (
	Merged  Style = iota // only the words that differ are edited
	Printed              // they are shown as the printer shows them
	Generic              // they are shown in generic form
)

// Patch records the changes to one module. Tell it of blocks that are erased first, then of
// ops that are about to change, and then of the rest.
type Patch struct {
	module  *ir.Module
	text    string
	newline string
	printer *printer.Single
	err     error // the printer's first

	// written has, by the id of a block, the span of its ops in the source, and lastWritten the last of them.
	written     []span
	lastWritten []*ir.Operation
	// starts has, by the id of an op, where its text starts.
	starts []int32

	outlines    map[*ir.Operation]string // of the ops that change, as they were
	oldOperands [][]*ir.Value            // by the id of an op, if they have changed
	oldNames    map[*ir.Value]valueName
	departed    map[*ir.Block][]*ir.Operation
	erasedAfter map[*ir.Block][]span // the erased blocks that followed one
	places      map[*ir.Operation]place
	placed      []*ir.Operation // the keys of places, in order
	// reprinted has the ops whose text cannot show a change inside them, as with a body that their syntax implies.
	reprinted map[*ir.Operation]bool
	// needsName has the values that have come into use, and have no name.
	needsName []*ir.Value
	style     Style
	// restyled has the ops that need a surer style than the others.
	restyled map[*ir.Operation]Style
}

// New starts a patch of a module that is as it was parsed.
func New(m *ir.Module, options printer.Options) *Patch {
	p := &Patch{
		module: m, text: m.Source.Text, newline: "\n", printer: printer.NewSingle(m, options),
		written: make([]span, m.NumBlocks()), lastWritten: make([]*ir.Operation, m.NumBlocks()), starts: make([]int32, m.NumOps()),
		outlines: map[*ir.Operation]string{}, oldOperands: make([][]*ir.Value, m.NumOps()), oldNames: map[*ir.Value]valueName{},
		departed: map[*ir.Block][]*ir.Operation{}, erasedAfter: map[*ir.Block][]span{},
		places: map[*ir.Operation]place{}, reprinted: map[*ir.Operation]bool{}, restyled: map[*ir.Operation]Style{},
	}
	if end := strings.IndexByte(p.text, '\n'); end > 0 && p.text[end-1] == '\r' {
		p.newline = "\r\n"
	}
	for op := range m.Walk() {
		if isWritten(op) {
			p.noteWritten(op)
		}
	}
	return p
}

// isWritten is false of an op that is new, or that its parent's syntax implies.
func isWritten(op *ir.Operation) bool { return op.End > 0 }

func (p *Patch) noteWritten(op *ir.Operation) {
	start := op.Offset
	if results := op.Results(); len(results) > 0 && results[0].Name() != "" && results[0].Offset != ir.NoOffset {
		start = min(start, results[0].Offset)
	}
	p.starts[op.ID()] = start
	if block := op.Block(); block != nil {
		if p.lastWritten[block.ID()] == nil {
			p.written[block.ID()].start = int(start)
		}
		p.written[block.ID()].end = int(op.End)
		p.lastWritten[block.ID()] = op
	}
}

func (p *Patch) spanOf(op *ir.Operation) span { return span{int(p.starts[op.ID()]), int(op.End)} }

func (p *Patch) isNew(op *ir.Operation) bool { return int(op.ID()) >= len(p.starts) }

// DetachBlock takes a block other than an entry out of its region. Call it for a region's blocks in order.
func (p *Patch) DetachBlock(block *ir.Block) {
	before := block.Region().Blocks()[block.Index()-1]
	if p.lastWritten[block.ID()] == nil || p.lastWritten[before.ID()] == nil {
		p.reprint(block.Parent())
	} else {
		end := p.written[block.ID()].end
		p.erasedAfter[before] = append(p.erasedAfter[before], span{int(block.Offset), end})
		p.written[before.ID()].end = end
	}
	block.Detach()
}

// WillChange says that an op's attributes, or the number of its operands, results or arguments, are about to change.
func (p *Patch) WillChange(op *ir.Operation) {
	if _, known := p.outlines[op]; known || p.isNew(op) {
		return
	}
	if isWritten(op) || op == p.module.Top {
		p.outlines[op] = p.outline(op)
	} else {
		p.spellOut(op)
	}
}

// SetOperand changes an operand. Unless all the op's uses of the old value get the same new one, call WillChange first.
func (p *Patch) SetOperand(op *ir.Operation, index int, v *ir.Value) {
	if !isWritten(op) {
		p.WillChange(op)
	} else if p.oldOperands[op.ID()] == nil {
		p.oldOperands[op.ID()] = slices.Clone(op.Operands())
	}
	if v.Name() == "" {
		p.needsName = append(p.needsName, v)
	}
	op.SetOperand(index, v)
}

// WillLeave says that an op is about to be erased or moved.
func (p *Patch) WillLeave(op *ir.Operation) {
	switch {
	case isWritten(op):
		p.departed[op.Block()] = append(p.departed[op.Block()], op)
	case op.Next() == nil && p.lastWritten[op.Block().ID()] != nil:
		delete(p.places, op) // an implied terminator leaves no text behind
	default:
		p.reprint(op)
	}
}

// Placed says that an op, new or moved, now lies next to an anchor that has not moved. Others
// that were placed on the same side may lie between. The anchor may be erased afterwards.
func (p *Patch) Placed(op, anchor *ir.Operation, after bool) {
	if !isWritten(anchor) {
		anchor = p.lastWritten[anchor.Block().ID()]
		after = true
	}
	if anchor == nil {
		p.reprint(op.Parent())
	}
	p.places[op] = place{anchor, after}
	p.placed = append(p.placed, op)
}

// spellOut gives text to an implied op. A terminator gets a line after the others.
func (p *Patch) spellOut(op *ir.Operation) {
	if _, placed := p.places[op]; placed {
		return
	}
	if op.Next() == nil {
		p.Placed(op, op, true)
	} else {
		p.reprint(op)
	}
}

func (p *Patch) reprint(op *ir.Operation) {
	for !isWritten(op) && op.Parent() != nil {
		op = op.Parent()
	}
	p.reprinted[op] = true
}

// Edits gives the changes as edits of the source, in order. Call ResolveNames first.
//
// A merge can go wrong where an op is written in an unusual way, so the caller should parse
// the result and compare. If some ops differ it can restyle those, and else try the next style.
func (p *Patch) Edits(style Style) ([]diag.Edit, error) {
	p.style = style
	all := joinTouching(p.opEdits(nil, p.module.Top))
	edits := make([]diag.Edit, len(all))
	for i, e := range all {
		edits[i] = diag.Edit{Range: p.module.Source.Range(e.start, e.end), Text: e.text}
	}
	return edits, p.err
}

// Restyle has some ops written in their next style. It reports whether any had one left.
func (p *Patch) Restyle(ops []*ir.Operation) (changed bool) {
	for _, op := range ops {
		if style := p.styleOf(op); style < Generic {
			p.restyled[op] = style + 1
			changed = true
		}
	}
	return changed
}

func (p *Patch) styleOf(op *ir.Operation) Style { return max(p.style, p.restyled[op]) }

// opEdits appends the edits within the text of an op.
func (p *Patch) opEdits(edits []edit, op *ir.Operation) []edit {
	if isWritten(op) {
		own, ok := p.ownEdits(op)
		if !ok {
			text := p.indented(p.printed(op), "", p.indentAt(p.spanOf(op).start))
			return append(edits, edit{p.spanOf(op), text})
		}
		edits = append(edits, own...)
	} else if op == p.module.Top {
		edits = append(edits, p.wrapInTop()...)
	}
	for _, region := range op.Regions() {
		for _, block := range region.Blocks() {
			edits = p.blockEdits(edits, block)
		}
	}
	return edits
}

// wrapInTop writes out the module that a file only implied, if it has got attributes.
func (p *Patch) wrapInTop() []edit {
	top := p.module.Top
	if _, changed := p.outlines[top]; !changed || len(top.Attrs())+len(top.Properties()) == 0 {
		return nil
	}
	body := p.written[top.Regions()[0].Entry().ID()]
	outline, err := p.printer.Outline(top, false)
	p.err = cmp.Or(p.err, err)
	head, _, _ := strings.Cut(outline, "\n")
	start := p.lineStart(body.start)
	end := p.endOfLine(body.end)
	return []edit{{span{start, start}, head + p.newline}, {span{end, end}, p.lineBreakBefore(end) + "}" + p.newline}}
}

// joinTouching sorts edits, and makes one of those that meet. An edit that starts inside a deletion joins it.
func joinTouching(edits []edit) (joined []edit) {
	slices.SortStableFunc(edits, func(a, b edit) int { return cmp.Or(cmp.Compare(a.start, b.start), cmp.Compare(a.end, b.end)) })
	for i := 0; i < len(edits); {
		run := edits[i].span
		var text strings.Builder
		for ; i < len(edits) && edits[i].start <= run.end; i++ {
			run.end = max(run.end, edits[i].end)
			text.WriteString(edits[i].text)
		}
		joined = append(joined, edit{run, text.String()})
	}
	return joined
}

// edited gives a span of the source after the edits within it.
func (p *Patch) edited(whole span, edits []edit) string {
	var text strings.Builder
	for _, e := range joinTouching(edits) {
		text.WriteString(p.text[whole.start:e.start])
		text.WriteString(e.text)
		whole.start = e.end
	}
	text.WriteString(p.text[whole.start:whole.end])
	return text.String()
}

func (p *Patch) isGeneric(op *ir.Operation) bool {
	return p.styleOf(op) == Generic || isWritten(op) && p.text[op.Offset] == '"'
}

func (p *Patch) outline(op *ir.Operation) string {
	text, err := p.printer.Outline(op, p.isGeneric(op))
	p.err = cmp.Or(p.err, err)
	return text
}

func (p *Patch) printed(op *ir.Operation) string {
	text, err := p.printer.Op(op, p.isGeneric(op))
	p.err = cmp.Or(p.err, err)
	return text
}

func (p *Patch) hasTrait(op *ir.Operation, trait string) bool {
	spec := dialect.OrBuiltin(p.module.Dialects).Op(op.Name())
	return spec != nil && spec.HasTrait(trait)
}
