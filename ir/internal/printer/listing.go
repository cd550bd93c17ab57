package printer

import (
	"io"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/spelling"
)

// listedDigits is how much of a large constant a listing shows.
const listedDigits = 64

// List gives a module that was not read from text a text to point into. It
// prints the ops as Print does, but for cutting large constants short, and makes
// that the module's source: ops, blocks and values get its offsets and names.
// The text is also written to w, whose error stops the work.
func List(w io.Writer, m *ir.Module, options Options) error {
	listing := &strings.Builder{}
	p := newPrinter(io.MultiWriter(w, listing), m, options)
	p.listing = listing
	p.cores = 1 // an op's offset is known only once all before it is printed
	p.operation(m.Top)
	p.Text("\n")
	p.flush()
	if p.err != nil {
		return p.err
	}
	m.Source.Text = listing.String()
	for op := range m.Walk() {
		p.placeContents(op)
	}
	return nil
}

// place notes that an op's results begin at an index of the pending text, and its name at the end.
func (p *Printer) place(op *ir.Operation, results int) {
	op.Offset = int32(p.listing.Len() + len(p.out))
	for _, result := range op.Results() {
		result.Offset = int32(p.listing.Len() + results)
	}
}

// placeContents names an op's results, blocks and arguments. What a custom form
// leaves out is placed at the op that holds it.
func (p *Printer) placeContents(op *ir.Operation) {
	if op.Offset == ir.NoOffset {
		op.Offset = op.Parent().Offset
	}
	for _, result := range op.Results() {
		p.label(result)
		if result.Offset == ir.NoOffset {
			result.Offset = op.Offset
		}
	}
	for _, region := range op.Regions() {
		for _, block := range region.Blocks() {
			p.placeBlock(block)
		}
	}
}

// placeBlock looks for a block's arguments in its header, which is the line before its first op.
func (p *Printer) placeBlock(block *ir.Block) {
	text := p.Module.Source.Text
	start := int(block.Parent().Offset)
	if first := block.First(); first != nil && first.Offset != ir.NoOffset {
		end := strings.LastIndexByte(text[:first.Offset], '\n')
		start = max(start, strings.LastIndexByte(text[:end], '\n')+1)
	}
	header, _, _ := strings.Cut(text[start:], "\n")
	at := len(header) - len(strings.TrimLeft(header, " "))
	block.Name = p.names.blocks[block]
	block.Offset = int32(start + at)
	for _, argument := range block.Arguments() {
		p.label(argument)
		argument.Offset = block.Parent().Offset
		found := indexOfName(header[at:], argument.Name())
		if found < 0 {
			at = len(header)
			continue
		}
		at += found
		argument.Offset = int32(start + at)
	}
}

func (p *Printer) label(v *ir.Value) {
	name := p.names.values[v.ID()]
	member := -1
	if name.group > 0 {
		member = int(name.member)
	}
	v.SetLabel(name.label, member)
}

// indexOfName finds a value's name where it is not the start of a longer one, or gives -1.
func indexOfName(text, name string) int {
	for from := 0; ; {
		found := strings.Index(text[from:], name)
		if found < 0 {
			return -1
		}
		from += found + len(name)
		if from == len(text) || !spelling.ContinuesName(text[from]) {
			return from - len(name)
		}
	}
}
