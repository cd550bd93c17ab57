package patch

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/spelling"
)

// valueName is a label and a place in its group of results. %x and %x#0 are the same.
type valueName struct {
	label  string
	member int
}

func nameOf(v *ir.Value) valueName {
	label, member := v.Label()
	return valueName{label, max(member, 0)}
}

func parseName(word string) valueName {
	label, number, _ := strings.Cut(word, "#")
	member, _ := strconv.Atoi(number) // without one, it is the first
	return valueName{label, member}
}

// definedBy visits an op's results, and the arguments of its blocks.
func definedBy(op *ir.Operation) iter.Seq[*ir.Value] {
	return func(yield func(*ir.Value) bool) {
		for _, v := range op.Results() {
			if !yield(v) {
				return
			}
		}
		for _, region := range op.Regions() {
			for _, block := range region.Blocks() {
				for _, v := range block.Arguments() {
					if !yield(v) {
						return
					}
				}
			}
		}
	}
}

// ResolveNames renames the values that need it, once all changes are made: those of a group that has
// lost a member, those that have no name, and those of new or moved ops whose name another has in sight.
func (p *Patch) ResolveNames() {
	n := namer{Patch: p, scopes: map[*ir.Operation]*scope{}, outer: map[*ir.Region]map[string]bool{}}
	for op := range p.outlines {
		p.renumberGroups(op)
	}
	for _, op := range p.placed {
		n.nameAll(op)
	}
	for op := range p.module.Walk() {
		if p.reprinted[op] {
			n.nameAll(op)
		}
	}
	for _, v := range p.needsName {
		if v.Name() == "" && (v.Op() == nil || !v.Op().Erased()) {
			n.rename(v)
		}
	}
}

func (p *Patch) setLabel(v *ir.Value, label string, member int) {
	if _, renamed := p.oldNames[v]; !renamed {
		p.oldNames[v] = nameOf(v)
	}
	v.SetLabel(label, member)
}

// groupOf gives the values that share v's label, v among them.
func groupOf(v *ir.Value) []*ir.Value {
	if v.Op() == nil {
		return []*ir.Value{v}
	}
	results := v.Op().Results()
	first := v.Index()
	end := v.Index() + 1
	for first > 0 && nameOf(results[first-1]).label == nameOf(v).label {
		first--
	}
	for end < len(results) && nameOf(results[end]).label == nameOf(v).label {
		end++
	}
	return results[first:end]
}

func (p *Patch) setGroupLabel(group []*ir.Value, label string) {
	for i, v := range group {
		if len(group) == 1 {
			i = -1
		}
		if oldLabel, oldMember := v.Label(); oldLabel != label || oldMember != i {
			p.setLabel(v, label, i)
		}
	}
}

func (p *Patch) renumberGroups(op *ir.Operation) {
	for rest := op.Results(); len(rest) > 0; {
		group := groupOf(rest[0])
		if label := nameOf(rest[0]).label; label != "" {
			p.setGroupLabel(group, label)
		}
		rest = rest[len(group):]
	}
}

// scope has the values within one isolated op, and those that are in sight around it.
type scope struct {
	byLabel map[string][]*ir.Value
	suffix  int // the last that a new name got
}

type namer struct {
	*Patch
	scopes map[*ir.Operation]*scope
	// outer has the labels that are defined directly in a region.
	outer map[*ir.Region]map[string]bool
}

func (n *namer) nameAll(op *ir.Operation) {
	if op.Erased() {
		return
	}
	for inner := range op.Walk() {
		for v := range definedBy(inner) {
			if v.Name() == "" || nameOf(v).member == 0 && n.clashes(v) {
				n.rename(v)
			}
		}
		for _, v := range inner.Operands() {
			if v.Name() == "" {
				n.needsName = append(n.needsName, v)
			}
		}
	}
}

func regionOf(v *ir.Value) *ir.Region {
	if v.Op() != nil {
		return v.Op().Block().Region()
	}
	return v.Block().Region()
}

func encloses(outer, inner *ir.Region) bool {
	for inner != outer {
		block := inner.Parent().Block()
		if block == nil {
			return false
		}
		inner = block.Region()
	}
	return true
}

// clashes reports whether another value has v's label, in a region that holds v's or lies within it.
func (n *namer) clashes(v *ir.Value) bool {
	owner, s := n.scopeOf(v)
	label := nameOf(v).label
	home := regionOf(v)
	return n.isAround(owner, label) || slices.ContainsFunc(s.byLabel[label], func(other *ir.Value) bool {
		return other != v && nameOf(other).label == label && (encloses(home, regionOf(other)) || encloses(regionOf(other), home))
	})
}

// rename gives v's group a name that nothing in its scope has.
func (n *namer) rename(v *ir.Value) {
	owner, s := n.scopeOf(v)
	base := nameOf(v).label + "_"
	if len(base) < len("%x_") || spelling.IsDigit(base[1]) {
		base = "%v" // a name that starts with a digit can have nothing else
	}
	label := base
	for label == base || s.byLabel[label] != nil || n.isAround(owner, label) {
		s.suffix++
		label = base + strconv.Itoa(s.suffix)
	}
	s.byLabel[label] = []*ir.Value{v}
	n.setGroupLabel(groupOf(v), label)
}

func (n *namer) scopeOf(v *ir.Value) (*ir.Operation, *scope) {
	owner := regionOf(v).Parent()
	for owner.Parent() != nil && n.scopes[owner] == nil && !n.hasTrait(owner, "IsIsolatedFromAbove") {
		owner = owner.Parent()
	}
	if n.scopes[owner] == nil {
		s := &scope{byLabel: map[string][]*ir.Value{}}
		for op := range owner.Walk() {
			for defined := range definedBy(op) {
				if name := nameOf(defined); name.member == 0 && (op != owner || defined.Op() == nil) {
					s.byLabel[name.label] = append(s.byLabel[name.label], defined)
				}
			}
		}
		n.scopes[owner] = s
	}
	return owner, n.scopes[owner]
}

// isAround reports whether a region around an op defines a label. Most isolated ops may not reuse such a name.
func (n *namer) isAround(op *ir.Operation, label string) bool {
	for ; op.Block() != nil; op = op.Parent() {
		if n.labelsIn(op.Block().Region())[label] {
			return true
		}
	}
	return false
}

func (n *namer) labelsIn(region *ir.Region) map[string]bool {
	if n.outer[region] != nil {
		return n.outer[region]
	}
	labels := map[string]bool{}
	for _, block := range region.Blocks() {
		for _, v := range block.Arguments() {
			labels[nameOf(v).label] = true
		}
		for op := range block.Ops() {
			for _, v := range op.Results() {
				labels[nameOf(v).label] = true
			}
		}
	}
	n.outer[region] = labels
	return labels
}
