package extract

import (
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/memory"
	"github.com/affinity/affinity/ir"
)

var symbolFacts = map[string]extractor{
	"symbol_name": func(w *writer) {
		w.Grow(len(w.definitions()))
		for _, d := range w.definitions() {
			w.Add(d.op, w.symbols.Intern(d.name))
		}
	},
	"public_symbol": func(w *writer) {
		for _, d := range w.definitions() {
			if visibility := w.Op(d.op).Attr("sym_visibility"); visibility == nil || visibility.Str() == "public" {
				w.Add(d.op)
			}
		}
	},
	"symbol_use": func(w *writer) {
		w.eachReference(func(op facts.Value, attribute string, _ *ir.Attribute, definition *ir.Operation) {
			if definition != nil {
				w.Add(op, w.symbol(attribute), w.OpID(definition))
			}
		})
	},
	"unresolved_symbol": func(w *writer) {
		w.eachReference(func(op facts.Value, attribute string, reference *ir.Attribute, definition *ir.Operation) {
			if definition == nil {
				w.Add(op, w.symbol(attribute), number(reference.ID()))
			}
		})
	},
}

func symbolName(op *ir.Operation) (string, bool) {
	name := op.Attr("sym_name")
	return name.Str(), name.Kind() == ir.StringAttr
}

// definition is an op that defines a symbol.
type definition struct {
	op   facts.Value
	name string
}

func (s *scope) findDefinitions() (all []definition) {
	for id, op := range s.ops.all {
		if name, ok := symbolName(op); ok {
			all = append(memory.Grow(all, 1), definition{number(id), name})
		}
	}
	return all
}

// symbolTables finds the id of a symbol's op by that of the op that holds it.
type symbolTables map[facts.Value]map[string]facts.Value

// holderOf gives the id of an op's parent, or one that no op has.
func (x *Index) holderOf(op *ir.Operation) facts.Value {
	if op.Parent() == nil {
		return ^facts.Value(0)
	}
	return x.OpID(op.Parent())
}

func (x *Index) buildSymbolTables() symbolTables {
	sizes, tables := map[facts.Value]int{}, symbolTables{}
	for _, d := range x.whole.definitions() {
		sizes[x.holderOf(x.Op(d.op))]++
	}
	for holder, size := range sizes {
		tables[holder] = make(map[string]facts.Value, size)
	}
	for _, d := range slices.Backward(x.whole.definitions()) { // so that the first of a name stays
		tables[x.holderOf(x.Op(d.op))][d.name] = d.op
	}
	return tables
}

// Resolve gives the op that defines a symbol, seen from an op that refers to it, or nil.
func (x *Index) Resolve(from *ir.Operation, reference *ir.Attribute) *ir.Operation {
	if reference.Kind() != ir.SymbolRefAttr {
		return nil
	}
	found := from
	if from.Parent() != nil {
		found = from.Parent()
	}
	for found.Parent() != nil && !x.isSymbolTable(found) {
		found = found.Parent()
	}
	id := x.OpID(found)
	ok := false
	for _, name := range reference.Symbols() {
		if id, ok = x.tables()[id][name]; !ok {
			return nil
		}
	}
	return x.Op(id)
}

// isSymbolTable takes an op without a spec for a table if it holds symbols.
func (x *Index) isSymbolTable(op *ir.Operation) bool {
	if x.specOf(op) != nil {
		return x.isTable[op.NameID()]
	}
	return x.tables()[x.OpID(op)] != nil
}

func (w *writer) eachReference(visit func(op facts.Value, attribute string, reference *ir.Attribute, definition *ir.Operation)) {
	within := referenceLists{}
	for id, op := range w.ops.all {
		for entry := range attributesOf(op) {
			if entry.Value.Kind() == ir.SymbolRefAttr { // as most are, and not worth a list
				visit(number(id), entry.Name, entry.Value, w.Resolve(op, entry.Value))
				continue
			}
			for _, reference := range within.of(entry.Value) {
				visit(number(id), entry.Name, reference, w.Resolve(op, reference))
			}
		}
	}
}

// referenceLists remembers the symbol references inside each attribute.
type referenceLists map[*ir.Attribute][]*ir.Attribute

func (lists referenceLists) of(a *ir.Attribute) []*ir.Attribute {
	if !mayHoldReferences(a) {
		return nil
	}
	references, known := lists[a]
	if known {
		return references
	}
	// Aliases let one attribute hold another many times over, so each is entered once.
	seen := map[*ir.Attribute]bool{a: true}
	for queue := []*ir.Attribute{a}; len(queue) > 0; queue = queue[1:] {
		if queue[0].Kind() == ir.SymbolRefAttr {
			references = append(references, queue[0])
			continue
		}
		for _, p := range queue[0].Params() {
			if mayHoldReferences(p.Attr) && !seen[p.Attr] {
				seen[p.Attr] = true
				queue = append(queue, p.Attr)
			}
		}
	}
	lists[a] = references
	return references
}

func mayHoldReferences(a *ir.Attribute) bool {
	switch a.Kind() {
	case ir.SymbolRefAttr, ir.ArrayAttr, ir.DictionaryAttr, ir.DialectAttr:
		return true
	default:
		return false
	}
}
