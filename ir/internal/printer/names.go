package printer

import (
	"strconv"

	"github.com/affinity/affinity/internal/memory"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/labels"
	"github.com/affinity/affinity/ir/internal/spelling"
)

// names keeps the source names of values and blocks where they are unique, so
// that printed IR can be read beside its source, and numbers the others.
type names struct {
	values []valueName // by id
	blocks map[*ir.Block]string

	dialects *dialect.Registry

	inSight labels.Table
	taken   []*labels.Cell // those of inSight, in order
	next    int            // past the numbers in sight
}

type valueName struct {
	label         string
	member, group int32 // group is 0 for a value with a name of its own
}

func nameValues(m *ir.Module, dialects *dialect.Registry) *names {
	n := &names{values: make([]valueName, m.NumValues()), blocks: map[*ir.Block]string{}, dialects: dialects}
	n.keepResults(m.Top)
	n.numberResults(m.Top)
	n.regionsOf(m.Top)
	return n
}

// regionsOf names the values in an op's regions. Under the trait SharedRegionArguments,
// a custom form lists one set of names for the arguments of all the regions.
func (n *names) regionsOf(op *ir.Operation) {
	var shared []*ir.Value
	for i, region := range op.Regions() {
		n.region(region, shared)
		if i == 0 && len(op.Regions()) > 1 && region.Entry() != nil {
			if spec := n.dialects.Op(op.Name()); spec != nil && spec.HasTrait("SharedRegionArguments") {
				shared = region.Entry().Arguments()
			}
		}
	}
}

// region names a region's own values before any inside them, since a use may
// come before its definition. Source names go first, so that numbers avoid them.
// The entry arguments take the names of shared, as far as that goes.
func (n *names) region(region *ir.Region, shared []*ir.Value) {
	taken := len(n.taken)
	next := n.next
	complete := true
	for _, block := range region.Blocks() {
		for i := range block.Arguments() {
			argument := block.Arguments()[i : i+1]
			if block.Index() == 0 && i < len(shared) {
				n.claim(n.values[shared[i].ID()].label, argument)
			} else if !n.keep(argument) {
				complete = false
			}
		}
		for op := block.First(); op != nil; op = op.Next() {
			complete = n.keepResults(op) && complete
		}
	}
	if !complete {
		n.numberRest(region)
	}
	n.nameBlocks(region.Blocks())
	for _, block := range region.Blocks() {
		for op := block.First(); op != nil; op = op.Next() {
			n.regionsOf(op)
		}
	}
	for _, cell := range n.taken[taken:] {
		cell.Value = nil
	}
	n.taken = n.taken[:taken]
	n.next = next
}

func (n *names) numberRest(region *ir.Region) {
	for _, block := range region.Blocks() {
		for i, argument := range block.Arguments() {
			if n.values[argument.ID()].label == "" {
				n.number(block.Arguments()[i : i+1])
			}
		}
		for op := block.First(); op != nil; op = op.Next() {
			n.numberResults(op)
		}
	}
}

// keepResults gives the op's results their source names, and reports whether all had a free one.
func (n *names) keepResults(op *ir.Operation) bool {
	complete := true
	for results := op.Results(); len(results) > 0; {
		label, _ := results[0].Label()
		size := 1
		for size < len(results) {
			if other, member := results[size].Label(); other != label || member != size {
				break
			}
			size++
		}
		complete = n.keep(results[:size]) && complete
		results = results[size:]
	}
	return complete
}

func (n *names) numberResults(op *ir.Operation) {
	for results := op.Results(); len(results) > 0; {
		size := 0
		for size < len(results) && n.values[results[size].ID()].label == "" {
			size++
		}
		if size > 0 {
			n.number(results[:size])
		}
		results = results[max(size, 1):]
	}
}

func (n *names) keep(group []*ir.Value) bool {
	label, _ := group[0].Label()
	return isName(label, '%') && n.claim(label, group)
}

func (n *names) number(group []*ir.Value) {
	for !n.claim("%"+strconv.Itoa(n.next), group) {
		n.next++
	}
}

func (n *names) claim(label string, group []*ir.Value) bool {
	cell := n.inSight.Cell(label)
	if cell.Value != nil {
		return false
	}
	cell.Value = group[0]
	n.taken = append(memory.Grow(n.taken, 1), cell)
	n.next = max(n.next, labels.Number(label)+1)
	for i, v := range group {
		name := valueName{label: label}
		if len(group) > 1 {
			name.member = int32(i)
			name.group = int32(len(group))
		}
		n.values[v.ID()] = name
	}
	return true
}

// isName reports whether the parser would read all of name as one token.
func isName(name string, sigil byte) bool {
	if len(name) < 2 || name[0] != sigil {
		return false
	}
	numeric := spelling.IsDigit(name[1])
	for i := 1; i < len(name); i++ {
		if c := name[i]; !spelling.IsDigit(c) && (numeric || !spelling.ContinuesName(c) && c != '-') {
			return false
		}
	}
	return true
}

func (n *names) nameBlocks(blocks []*ir.Block) {
	if len(blocks) < 2 {
		return
	}
	used := map[string]bool{}
	// The entry block often has no header, so its name would not last.
	for _, block := range blocks[1:] {
		if isName(block.Name, '^') && !used[block.Name] {
			n.blocks[block] = block.Name
			used[block.Name] = true
		}
	}
	number := 0
	for i, block := range blocks {
		for number = max(number, i); n.blocks[block] == ""; number++ {
			if name := "^bb" + strconv.Itoa(number); !used[name] {
				n.blocks[block] = name
			}
		}
	}
}

func (n *names) block(block *ir.Block) string {
	if name := n.blocks[block]; name != "" {
		return name
	}
	if isName(block.Name, '^') {
		return block.Name
	}
	return "^bb0"
}

func (n *names) appendValue(out []byte, v *ir.Value) []byte {
	name := n.values[v.ID()]
	if name.label == "" {
		return append(out, "<<UNKNOWN SSA VALUE>>"...)
	}
	out = append(out, name.label...)
	if name.group > 0 {
		out = strconv.AppendInt(append(out, '#'), int64(name.member), 10)
	}
	return out
}

func (n *names) appendResults(out []byte, op *ir.Operation) []byte {
	for i, result := range op.Results() {
		name := n.values[result.ID()]
		if name.member > 0 {
			continue
		}
		if i > 0 {
			out = append(out, ", "...)
		}
		out = append(out, name.label...)
		if name.group > 0 {
			out = strconv.AppendInt(append(out, ':'), int64(name.group), 10)
		}
	}
	return out
}
