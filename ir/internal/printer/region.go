package printer

import (
	"slices"
	"strconv"

	"github.com/affinity/affinity/ir"
)

// RegionStyle says what a custom form leaves out of a region.
type RegionStyle uint8

// The styles, which combine.
const (
	// HideArguments leaves out the entry block's header.
	HideArguments RegionStyle = 1 << iota
	// HideTerminator leaves out the last op if it has no operands, attributes or contents.
	HideTerminator
	// HideAnyTerminator leaves out the last op, whatever it holds.
	HideAnyTerminator
	// ShowEmptyBlock gives an entry block without ops a header.
	ShowEmptyBlock
)

// Region prints `{ ... }`.
func (p *Printer) Region(region *ir.Region, style RegionStyle) {
	p.Require(region != nil)
	if style&HideArguments != 0 { // without its header, no branch can name the entry block
		for _, block := range region.Blocks() {
			p.Require(block.Last() == nil || !slices.Contains(block.Last().Successors(), region.Entry()))
		}
	}
	p.nested = append(p.nested, nested{offset: len(p.out), indent: p.indent, region: region, style: style})
}

// InlineOp prints an op of a region on the current line, without its results' names.
func (p *Printer) InlineOp(op *ir.Operation) {
	p.Require(op != nil)
	p.nested = append(p.nested, nested{offset: len(p.out), indent: p.indent, op: op})
}

func (p *Printer) region(region *ir.Region, style RegionStyle) {
	p.Text("{")
	blocks := region.Blocks()
	predecessors := predecessorsOf(blocks)
	for i, block := range blocks {
		empty := block.First() == nil && (style&ShowEmptyBlock != 0 || len(blocks) > 1)
		shown := len(block.Arguments()) > 0 || empty || len(predecessors[block]) > 0
		if i > 0 || shown && (style&HideArguments == 0 || empty && len(block.Arguments()) == 0) {
			p.blockHeader(block, predecessors[block])
		}
		p.Indent()
		var end *ir.Operation
		if last := block.Last(); last != nil && i == len(blocks)-1 && p.hides(style, last) {
			end = last
		}
		if p.outline {
			p.blockMark(block)
		} else {
			p.operations(block.First(), end)
		}
		p.Dedent()
	}
	p.Newline()
	p.Text("}")
}

func (p *Printer) hides(style RegionStyle, last *ir.Operation) bool {
	if style&HideAnyTerminator != 0 {
		return true
	}
	if style&HideTerminator == 0 || len(last.Operands())+len(last.Results())+len(last.Attrs())+len(last.Successors()) > 0 {
		return false
	}
	if slices.ContainsFunc(last.Regions(), func(r *ir.Region) bool { return r.Entry() != nil && r.Entry().First() != nil }) {
		return false
	}
	if before := last.Prev(); before != nil && p.kindOf(before).terminator {
		return false // the parser would not put it back
	}
	if parent := p.kindOf(last.Parent()).spec; parent != nil {
		if implicit := parent.Trait("SingleBlockImplicitTerminator"); implicit != nil && len(implicit.Args) > 0 {
			return implicit.Args[0] == last.Name()
		}
	}
	return p.kindOf(last).terminator
}

func predecessorsOf(blocks []*ir.Block) map[*ir.Block][]*ir.Block {
	var predecessors map[*ir.Block][]*ir.Block
	for _, block := range blocks {
		if block.Last() == nil {
			continue
		}
		for _, successor := range block.Last().Successors() {
			if predecessors == nil {
				predecessors = map[*ir.Block][]*ir.Block{}
			}
			predecessors[successor] = append(predecessors[successor], block)
		}
	}
	return predecessors
}

func (p *Printer) blockHeader(block *ir.Block, predecessors []*ir.Block) {
	p.Newline()
	p.Successor(block)
	if arguments := block.Arguments(); len(arguments) > 0 {
		p.Text("(")
		p.Commas(len(arguments), func(i int) { p.Argument(arguments[i], nil) })
		p.Text(")")
	}
	p.Text(":")
	switch len(predecessors) {
	case 0:
		if block.Index() > 0 {
			p.Text("  // no predecessors")
		}
	case 1:
		p.Text("  // pred: ")
	default:
		p.Text("  // " + strconv.Itoa(len(predecessors)) + " preds: ")
	}
	p.Commas(len(predecessors), func(i int) { p.Successor(predecessors[i]) })
}

// Successor prints a block's name.
func (p *Printer) Successor(block *ir.Block) { p.Text(p.names.block(block)) }

// SuccessorAndOperands prints `^name` or `^name(%a, %b : type, type)`.
func (p *Printer) SuccessorAndOperands(block *ir.Block, operands []*ir.Value) {
	p.Successor(block)
	if len(operands) > 0 {
		p.Text("(")
		p.Values(operands)
		p.Text(" : ")
		p.TypesOf(operands)
		p.Text(")")
	}
}
