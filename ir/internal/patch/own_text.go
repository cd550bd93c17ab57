package patch

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/printer"
)

// ownEdits gives the edits of an op's own text, or false if the op must be printed anew.
func (p *Patch) ownEdits(op *ir.Operation) ([]edit, bool) {
	if p.reprinted[op] {
		return nil, false
	}
	before, changed := p.outlines[op]
	if !changed {
		renames := p.renamesIn(op)
		if renames == nil {
			return nil, true
		}
		// Inside an op with regions, one name may stand for two values. Elsewhere a name may come to stand for two operands.
		if p.styleOf(op) == Merged || len(op.Regions()) == 0 && p.restyled[op] == Merged {
			return p.renameEdits(op, renames), true
		}
	}
	if p.styleOf(op) == Generic && len(op.Regions()) > 0 {
		return nil, false // it shows the terminators that the source may leave out
	}
	spans, blocks := p.ownSpans(op)
	after, ok := p.cutAtBlocks(p.outline(op), blocks)
	if !ok {
		return nil, false
	}
	earlier, canMerge := p.cutAtBlocks(before, blocks)
	indent := p.indentAt(spans[0].start)
	var edits []edit
	for i, s := range spans {
		source := tokenize(p.text, s)
		now := p.indented(after[i], "", indent)
		if canMerge && p.styleOf(op) == Merged {
			if merged, ok := merge(source, tokenizeAll(earlier[i]), tokenizeAll(now)); ok {
				edits = append(edits, merged...)
				continue
			}
		}
		edits = append(edits, edit{source.extent(s), strings.TrimSpace(now)})
	}
	return edits, true
}

// ownSpans gives the parts of an op's text that lie around the ops of its blocks, and those blocks in the order of the text.
func (p *Patch) ownSpans(op *ir.Operation) (spans []span, blocks []*ir.Block) {
	for _, region := range op.Regions() {
		for _, block := range region.Blocks() {
			if p.lastWritten[block.ID()] != nil {
				blocks = append(blocks, block)
			}
		}
	}
	slices.SortFunc(blocks, func(a, b *ir.Block) int { return cmp.Compare(p.written[a.ID()].start, p.written[b.ID()].start) })
	rest := p.spanOf(op)
	for _, block := range blocks {
		spans = append(spans, span{rest.start, p.written[block.ID()].start})
		rest.start = p.written[block.ID()].end
	}
	return append(spans, rest), blocks
}

// cutAtBlocks divides an outline as ownSpans divides the source. It fails if the printer leaves out or reorders the blocks.
func (p *Patch) cutAtBlocks(outline string, blocks []*ir.Block) (parts []string, ok bool) {
	pieces := strings.Split(outline, printer.BlockMark) // text and the ids of blocks, in turn
	parts = []string{pieces[0]}
	for i := 1; i+1 < len(pieces); i += 2 {
		if next := len(parts) - 1; next < len(blocks) && pieces[i] == strconv.Itoa(int(blocks[next].ID())) {
			parts = append(parts, pieces[i+1])
		} else {
			parts[next] = strings.TrimRight(parts[next], " \n") + pieces[i+1]
		}
	}
	return parts, outline != "" && len(parts) == len(blocks)+1
}

// renamesIn gives the new name for each old one that has changed in an op's own text, or nil if none has.
func (p *Patch) renamesIn(op *ir.Operation) (renames map[valueName]string) {
	if p.oldOperands[op.ID()] == nil && len(p.oldNames) == 0 {
		return nil
	}
	note := func(old, now *ir.Value, name string) {
		oldName, renamed := p.oldNames[old]
		if old == now && !renamed {
			return
		}
		if !renamed {
			oldName = nameOf(old)
		}
		if renames == nil {
			renames = map[valueName]string{}
		}
		renames[oldName] = name
	}
	oldOperands := p.oldOperands[op.ID()]
	if oldOperands == nil {
		oldOperands = op.Operands()
	}
	for i, v := range op.Operands() {
		note(oldOperands[i], v, v.Name())
	}
	for v := range definedBy(op) {
		note(v, v, nameOf(v).label)
	}
	return renames
}

func (p *Patch) renameEdits(op *ir.Operation, renames map[valueName]string) (edits []edit) {
	spans, _ := p.ownSpans(op)
	if label, named := renames[valueName{}]; named && len(op.Results()) > 0 {
		if count := len(op.Results()); count > 1 {
			label += ":" + strconv.Itoa(count)
		}
		edits = append(edits, edit{span{spans[0].start, spans[0].start}, label + " = "})
	}
	for _, s := range spans {
		for word := range words(p.text, s) {
			if p.text[word.start] != '%' {
				continue
			}
			if name, renamed := renames[parseName(p.text[word.start:word.end])]; renamed {
				edits = append(edits, edit{word, name})
			}
		}
	}
	return edits
}
