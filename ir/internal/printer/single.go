package printer

import (
	"strconv"
	"strings"

	"github.com/affinity/affinity/ir"
)

// BlockMark stands on each side of a block's id, where an outline leaves out the block's ops.
const BlockMark = "\x00"

// Single prints one op at a time, with its locations. Each value goes by its label, be that unique or not.
type Single struct {
	custom, generic *Printer
	text            strings.Builder
}

// NewSingle makes a printer for the ops of a module.
func NewSingle(m *ir.Module, options Options) *Single {
	s := &Single{}
	shared := &names{dialects: options.Dialects}
	newForm := func(generic bool) *Printer {
		options.Generic = generic
		options.Locations = true
		return &Printer{
			Module: m, Dialects: options.Dialects, options: options, writer: &s.text, names: shared, syntax: options.NewSyntax(), cores: 1,
		}
	}
	s.custom = newForm(false)
	s.generic = newForm(true)
	return s
}

// Op gives the text of an op and all that it holds.
func (s *Single) Op(op *ir.Operation, generic bool) (string, error) {
	p := s.form(op, generic)
	for inner := range op.Walk() {
		p.names.useLabels(inner)
	}
	p.outline = false
	return s.print(p, op)
}

// Outline gives the text of an op, with a mark in place of each block's ops.
func (s *Single) Outline(op *ir.Operation, generic bool) (string, error) {
	p := s.form(op, generic)
	p.names.useLabels(op)
	for _, region := range op.Regions() {
		if entry := region.Entry(); entry != nil && entry.First() != nil {
			p.names.useLabels(entry.First()) // a short form may show it
		}
	}
	p.outline = true
	return s.print(p, op)
}

func (s *Single) form(op *ir.Operation, generic bool) *Printer {
	p := s.custom
	if generic {
		p = s.generic
	}
	p.kinds = append(p.kinds, make([]*opKind, op.Module().NumOpNames()-len(p.kinds))...)
	p.names.values = append(p.names.values, make([]valueName, op.Module().NumValues()-len(p.names.values))...)
	return p
}

func (s *Single) print(p *Printer, op *ir.Operation) (string, error) {
	s.text.Reset()
	if len(op.Results()) > 0 && op.Results()[0].Name() != "" {
		p.out = append(p.names.appendResults(p.out, op), " = "...)
	}
	p.opBody(op)
	p.location(op.Loc)
	p.flush()
	return s.text.String(), p.err
}

func (p *Printer) blockMark(block *ir.Block) {
	p.Newline()
	p.Text(BlockMark + strconv.Itoa(int(block.ID())) + BlockMark)
}

// useLabels names the values that an op uses and defines as their labels say.
func (n *names) useLabels(op *ir.Operation) {
	set := func(v *ir.Value, group int) {
		label, member := v.Label()
		n.values[v.ID()] = valueName{label: label}
		if member >= 0 {
			n.values[v.ID()] = valueName{label, int32(member), int32(group)}
		}
	}
	for _, v := range op.Operands() {
		set(v, 1) // the size of its group shows only where that is defined
	}
	results := op.Results()
	size := 0
	for i := len(results) - 1; i >= 0; i-- {
		_, member := results[i].Label()
		size = max(size, member+1)
		set(results[i], size)
		if member <= 0 {
			size = 0
		}
	}
	for _, region := range op.Regions() {
		for _, block := range region.Blocks() {
			for _, v := range block.Arguments() {
				set(v, 0)
			}
		}
	}
}
