package extract

import (
	"sync"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/ir"
)

var symbolFacts = map[string]extractor{
	"symbol_name": func(w *writer) {
		for id, op := range w.ops {
			if name, ok := symbolName(op); ok {
				w.Add(number(id), w.symbol(name))
			}
		}
	},
	"public_symbol": func(w *writer) {
		markOps(w, func(op *ir.Operation) bool {
			_, isSymbol := symbolName(op)
			visibility := op.Attr("sym_visibility")
			return isSymbol && (visibility == nil || visibility.Str() == "public")
		})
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

// symbolTables finds a symbol by the op that holds it. It is built at first use.
type symbolTables struct {
	build       sync.Once
	definitions map[scopedName]*ir.Operation
	holders     map[*ir.Operation]bool
}

type scopedName struct {
	holder *ir.Operation
	name   string
}

func (x *Index) buildSymbolTables() {
	x.tables.definitions, x.tables.holders = map[scopedName]*ir.Operation{}, map[*ir.Operation]bool{}
	for _, op := range x.ops {
		if name, ok := symbolName(op); ok {
			key := scopedName{op.Parent(), name}
			if x.tables.definitions[key] == nil {
				x.tables.definitions[key], x.tables.holders[key.holder] = op, true
			}
		}
	}
}

// Resolve gives the op that defines a symbol, seen from an op that refers to it, or nil.
func (x *Index) Resolve(from *ir.Operation, reference *ir.Attribute) *ir.Operation {
	if reference.Kind() != ir.SymbolRefAttr {
		return nil
	}
	x.tables.build.Do(x.buildSymbolTables)
	found := from
	if from.Parent() != nil {
		found = from.Parent()
	}
	for found.Parent() != nil && !x.isSymbolTable(found) {
		found = found.Parent()
	}
	for _, name := range reference.Symbols() {
		if found = x.tables.definitions[scopedName{found, name}]; found == nil {
			return nil
		}
	}
	return found
}

// isSymbolTable takes an op without a spec for a table if it holds symbols.
func (x *Index) isSymbolTable(op *ir.Operation) bool {
	if spec := x.Spec(op); spec != nil {
		return spec.HasTrait("SymbolTable")
	}
	return x.tables.holders[op]
}

func (x *Index) eachReference(visit func(op facts.Value, attribute string, reference *ir.Attribute, definition *ir.Operation)) {
	within := referenceLists{}
	for id, op := range x.ops {
		for entry := range attributesOf(op) {
			for _, reference := range within.of(entry.Value) {
				visit(number(id), entry.Name, reference, x.Resolve(op, reference))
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
