// Package names finds what each name in a module's text stands for.
//
// The IR keeps the places of definitions but not of uses, since a large model has millions.
// So scan.go lists the names in the text, and [Index.Resolve] asks the operation around a
// name which of its operands, results, blocks or symbols is called so. rename.go builds on that.
package names

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
)

// Index has the names in one module. It is safe for concurrent use while the module is not changed.
type Index struct {
	module *ir.Module
	part   asm.Part
	names  []Name
	// ops are those that have a text, by where it starts.
	ops     []*ir.Operation
	symbols map[Target][]*ir.Operation
}

// Target is what a name stands for. Names of one thing have equal targets.
type Target struct {
	Kind Kind
	// Value is the first of the values that share a name.
	Value *ir.Value
	block *ir.Block
	// A symbol is a name in a table. One that nothing defines has no table, and its whole path as its name.
	table *ir.Operation
	name  string
}

// New indexes a module, which was read from a part.
func New(module *ir.Module, part asm.Part) *Index {
	x := &Index{module: module, part: part, names: scan(part.Source.Text, part.Start, part.End), symbols: map[Target][]*ir.Operation{}}
	for op := range module.Walk() {
		if HasText(op) {
			x.ops = append(x.ops, op)
		}
		if name, ok := SymbolOf(op); ok {
			target := Target{Kind: Symbol, table: tableOf(op), name: name}
			x.symbols[target] = append(x.symbols[target], op)
		}
	}
	slices.SortStableFunc(x.ops, func(a, b *ir.Operation) int { return cmp.Compare(StartOf(a), StartOf(b)) })
	return x
}

// HasText reports whether an op is written out, and not implied by its parent's syntax.
func HasText(op *ir.Operation) bool { return op.Offset != ir.NoOffset && op.End > op.Offset }

// StartOf gives where an op's text starts, with the names of its results.
func StartOf(op *ir.Operation) int {
	if results := op.Results(); len(results) > 0 && results[0].Offset != ir.NoOffset {
		return int(min(results[0].Offset, op.Offset))
	}
	return int(op.Offset)
}

// SymbolOf gives the symbol that an op defines, if it defines one.
func SymbolOf(op *ir.Operation) (name string, ok bool) {
	attribute := op.Attr("sym_name")
	return attribute.Str(), attribute.Kind() == ir.StringAttr
}

// tableOf gives the op among whose symbols an op's own is. An executable's inner module shares
// the executable's, because an export and its function are tied by having one name.
func tableOf(op *ir.Operation) *ir.Operation {
	table := op.Parent()
	if table == nil {
		return op
	}
	_, isNamed := SymbolOf(table)
	if outer := table.Parent(); !isNamed && outer != nil && table.Name() == "builtin.module" && outer.Name() != "builtin.module" {
		return outer
	}
	return table
}

// OpAt gives the innermost op whose text has an offset, or nil.
func (x *Index) OpAt(offset int) *ir.Operation {
	after := sort.Search(len(x.ops), func(i int) bool { return StartOf(x.ops[i]) > offset })
	if after == 0 {
		return nil
	}
	op := x.ops[after-1]
	for op != nil && (!HasText(op) || int(op.End) <= offset) {
		op = op.Parent()
	}
	return op
}

// At gives the name that covers an offset, or ends there.
func (x *Index) At(offset int) (Name, bool) {
	after := sort.Search(len(x.names), func(i int) bool { return x.names[i].Start > offset })
	if after == 0 || x.names[after-1].SuffixEnd < offset {
		return Name{}, false
	}
	return x.names[after-1], true
}

// Between gives the names that start from one offset on and before another.
func (x *Index) Between(start, end int) []Name {
	first := x.position(start)
	return x.names[first:max(first, x.position(end))]
}

func (x *Index) position(offset int) int {
	return sort.Search(len(x.names), func(i int) bool { return x.names[i].Start >= offset })
}

// Resolve gives what a name stands for. A symbol or an alias always has a target, defined or not.
func (x *Index) Resolve(name Name) (Target, bool) {
	op := x.OpAt(name.Start)
	switch {
	case name.Kind == Alias:
		return Target{Kind: Alias, name: name.Text}, true
	case name.Kind == Symbol:
		return x.resolveSymbol(name, cmp.Or(op, x.module.Top)), true
	case op == nil:
		return Target{}, false
	case name.Kind == Block:
		block := resolveBlock(name, op)
		return Target{Kind: Block, block: block}, block != nil
	}
	value := resolveValue(name, op)
	if value == nil {
		return Target{}, false
	}
	return Target{Kind: Value, Value: firstOfName(value)}, true
}

// firstOfName gives the first value that the same name defines: of a group of results,
// or of the arguments of several regions, as stablehlo.while names those of both at once.
func firstOfName(v *ir.Value) *ir.Value {
	if v.Op() != nil || v.Block() == nil || v.Block().Parent() == nil {
		return Group(v)[0]
	}
	for _, region := range v.Block().Parent().Regions() {
		if entry := region.Entry(); entry != nil {
			if first := slices.IndexFunc(entry.Arguments(), func(other *ir.Value) bool { return other.Offset == v.Offset }); first >= 0 {
				return entry.Arguments()[first]
			}
		}
	}
	return v
}

// resolveValue prefers a value that is defined at the name, then an operand, and then an
// argument of the op's regions, which a signature may name twice.
func resolveValue(name Name, op *ir.Operation) *ir.Value {
	isCalled := func(v *ir.Value) bool {
		label, _ := v.Label()
		return label == name.Text
	}
	if first := slices.IndexFunc(op.Results(), isCalled); first >= 0 && int(op.Results()[first].Offset) == name.Start {
		return op.Results()[first]
	}
	var argument *ir.Value
	for _, region := range op.Regions() {
		for _, block := range region.Blocks() {
			for _, v := range block.Arguments() {
				if int(v.Offset) == name.Start {
					return v
				}
				if argument == nil && isCalled(v) {
					argument = v
				}
			}
		}
	}
	if first := slices.IndexFunc(op.Operands(), isCalled); first >= 0 {
		return op.Operands()[first]
	}
	return argument
}

// Group gives the values that share a value's name, as those of "%x:2" do.
func Group(v *ir.Value) []*ir.Value {
	_, member := v.Label()
	if member < 0 || v.Op() == nil {
		return []*ir.Value{v}
	}
	rest := v.Op().Results()[v.Index()-member:]
	count := 1
	for count < len(rest) && rest[count].Offset == v.Offset {
		count++
	}
	return rest[:count]
}

func resolveBlock(name Name, op *ir.Operation) *ir.Block {
	var labelled *ir.Block
	for _, region := range op.Regions() {
		for _, block := range region.Blocks() {
			if block.Name == name.Text && int(block.Offset) <= name.Start {
				labelled = block
			}
		}
	}
	if labelled != nil && int(labelled.Offset) == name.Start {
		return labelled
	}
	for _, block := range op.Successors() {
		if block.Name == name.Text {
			return block
		}
	}
	return labelled
}

// resolveSymbol searches the tables around an op, from the nearest outwards.
func (x *Index) resolveSymbol(name Name, op *ir.Operation) Target {
	last := x.position(name.Start)
	first := last
	for first > 0 && x.names[first].nested && x.names[first-1].Kind == Symbol {
		first--
	}
	target := Target{Kind: Symbol, name: x.names[first].Text}
	for around := op; around != nil; around = around.Parent() {
		if candidate := (Target{Kind: Symbol, table: tableOf(around), name: target.name}); x.symbols[candidate] != nil {
			target = candidate
			break
		}
	}
	for _, inner := range x.names[first+1 : last+1] {
		if holders := x.symbols[target]; holders != nil {
			target = Target{Kind: Symbol, table: holders[0], name: inner.Text}
		} else {
			target.name += "::" + inner.Text
		}
	}
	return target
}

// Definers gives the ops that define a symbol. An export and its function are two.
func (x *Index) Definers(target Target) []*ir.Operation { return x.symbols[target] }

// References gives every name that stands for the same as one does, itself included, in the order of the text.
func (x *Index) References(name Name) []Name {
	target, ok := x.Resolve(name)
	if !ok {
		return nil
	}
	var same []Name
	for _, other := range x.names {
		if other.Text != name.Text || other.Kind != name.Kind {
			continue
		}
		if found, _ := x.Resolve(other); found == target {
			same = append(same, other)
		}
	}
	return same
}

// Definitions gives the names at which the thing that a name stands for is defined.
func (x *Index) Definitions(name Name) []Name {
	target, _ := x.Resolve(name)
	references := x.References(name)
	var definitions []Name
	keepFirst := func(defines func(Name) bool) {
		if first := slices.IndexFunc(references, defines); first >= 0 {
			definitions = append(definitions, references[first])
		}
	}
	switch name.Kind {
	case Value:
		keepFirst(func(n Name) bool { return n.Start == int(target.Value.Offset) })
	case Block:
		keepFirst(func(n Name) bool { return x.OpAt(n.Start) == target.block.Parent() })
	case Alias:
		keepFirst(func(n Name) bool { return strings.HasPrefix(strings.TrimLeft(x.part.Source.Text[n.End:], " \t"), "=") })
	case Symbol:
		for _, op := range x.symbols[target] {
			keepFirst(func(n Name) bool { return x.OpAt(n.Start) == op })
		}
	}
	return definitions
}

// SymbolIn gives the name by which an op defines its symbol, if its text spells that out.
func (x *Index) SymbolIn(op *ir.Operation) (Name, bool) {
	symbol, _ := SymbolOf(op)
	for _, name := range x.Between(int(op.Offset), int(op.End)) {
		if name.Kind == Symbol && name.Text == symbol && !name.nested && x.OpAt(name.Start) == op {
			return name, true
		}
	}
	return Name{}, false
}
