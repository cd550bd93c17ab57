package explorer

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/solver"
)

// Walker follows values and control through the module as it was when the
// Walker was made. Each walk gives what it found, in the order of the text, and
// whether that is complete: it is not if the walk reached something that the
// module does not show, such as the callers of a public function.
type Walker struct {
	index *extract.Index

	sources, targets                 neighbours // by value
	hiddenSource, hiddenUse          map[facts.Value]bool
	terminators, callers             neighbours // by operation
	loads, stores                    neighbours
	opaque, openFunction, openGlobal map[facts.Value]bool
	function                         map[facts.Value]bool
	branches                         map[facts.Value][]Branch // by block
}

// neighbours is a relation of two ids, by the first.
type neighbours map[facts.Value][]facts.Value

// Branch is one way into a block.
type Branch struct {
	Op *ir.Operation
	// Successor is the block's index among the successors of Op.
	Successor int
	// Operands become the block's arguments. They are nil if no spec says which they are.
	Operands []*ir.Value
}

// NewWalker solves the control flow of a module. It adds to options.Wanted what it needs.
func NewWalker(ctx context.Context, module *ir.Module, options rules.Options) (*Walker, error) {
	set, err := rules.Compile(ctx, []solver.Source{rules.Shipped(library.PathPrefix + "controlflow/walks.dl")}, solver.Options{})
	if err != nil {
		return nil, err
	}
	options.Wanted = library.Wanted(options.Wanted,
		"flow", "hidden_source", "hidden_use", "returning_terminator", "opaque_region",
		"block_edge", "callee", "function", "open_function", "global_access", "open_global",
	)
	solved, err := set.Run(ctx, module, options)
	if err != nil {
		return nil, err
	}
	db := solved.Facts
	w := &Walker{
		index:   solved.Index,
		sources: pairs(db, "flow", 1, 0), targets: pairs(db, "flow", 0, 1),
		hiddenSource: firsts(db, "hidden_source"), hiddenUse: firsts(db, "hidden_use"),
		terminators: pairs(db, "returning_terminator", 0, 1), callers: pairs(db, "callee", 1, 0),
		loads: neighbours{}, stores: neighbours{},
		opaque: firsts(db, "opaque_region"), openFunction: firsts(db, "open_function"), openGlobal: firsts(db, "open_global"),
		function: firsts(db, "function"), branches: map[facts.Value][]Branch{},
	}
	for row := range library.Relation(db, "global_access").Rows() {
		accesses := w.loads
		if db.Symbols.Text(row[1]) == "store" {
			accesses = w.stores
		}
		accesses[row[0]] = append(accesses[row[0]], row[2])
	}
	for row := range library.Relation(db, "block_edge").Sorted() {
		branch := Branch{Op: w.index.Op(row[0]), Successor: int(row[1])}
		if first := int64(row[3]); first >= 0 {
			branch.Operands = append([]*ir.Value{}, branch.Op.Operands()[first:][:row[4]]...)
		}
		w.branches[row[2]] = append(w.branches[row[2]], branch)
	}
	return w, nil
}

func pairs(db *facts.Database, relation string, key, other int) neighbours {
	found := neighbours{}
	for row := range library.Relation(db, relation).Rows() {
		found[row[key]] = append(found[row[key]], row[other])
	}
	return found
}

func firsts(db *facts.Database, relation string) map[facts.Value]bool {
	found := map[facts.Value]bool{}
	for row := range library.Relation(db, relation).Rows() {
		found[row[0]] = true
	}
	return found
}

// DefiningOps gives the operations that may have made a value, looking through
// branches, regions, calls and globals. A global stands for its initial value,
// and a loop for its induction variable.
func (w *Walker) DefiningOps(v *ir.Value) (ops iter.Seq[*ir.Operation], complete bool) {
	reached, complete := reach(w.index.ValueID(v), w.sources, w.hiddenSource)
	var ids []facts.Value
	for _, id := range reached {
		if op := w.definer(id); op != nil {
			ids = append(ids, w.index.OpID(op))
		}
	}
	return w.ops(ids), complete
}

// definer gives the operation that makes a value, or nil if the value is only handed on.
func (w *Walker) definer(id facts.Value) *ir.Operation {
	v := w.index.Value(id)
	switch owner, position := w.index.Cell(id); {
	case v == nil && position < 0:
		return owner
	case v == nil || len(w.sources[id]) > 0 && !w.hiddenSource[id]:
		return nil
	case v.Op() != nil:
		return v.Op()
	}
	parent := v.Block().Parent()
	if w.hiddenSource[id] || v.Block().Index() > 0 || w.function[w.index.OpID(parent)] {
		return nil
	}
	return parent
}

// TransitiveUses gives the uses of a value and of every value that it is
// forwarded to, by branches, regions, calls and globals.
func (w *Walker) TransitiveUses(v *ir.Value) (uses iter.Seq[ir.Use], complete bool) {
	reached, complete := reach(w.index.ValueID(v), w.targets, w.hiddenUse)
	var found []ir.Use
	for _, id := range reached {
		if value := w.index.Value(id); value != nil {
			found = append(found, value.Uses()...)
		}
	}
	slices.SortFunc(found, func(a, b ir.Use) int {
		return cmp.Or(cmp.Compare(w.index.OpID(a.Op), w.index.OpID(b.Op)), cmp.Compare(a.Index, b.Index))
	})
	return slices.Values(found), complete
}

// reach gives all that edges lead to from a value, and whether none of it is hidden.
func reach(start facts.Value, edges neighbours, hidden map[facts.Value]bool) (reached []facts.Value, complete bool) {
	reached = []facts.Value{start}
	complete = true
	seen := map[facts.Value]bool{start: true}
	for i := 0; i < len(reached); i++ {
		complete = complete && !hidden[reached[i]]
		for _, next := range edges[reached[i]] {
			if !seen[next] {
				seen[next] = true
				reached = append(reached, next)
			}
		}
	}
	return reached, complete
}

// ReturningTerminators gives the terminators that end an operation: a function's
// returns, or those of its regions that go back to it. In an scf.while that is
// the scf.condition, and not the scf.yield.
func (w *Walker) ReturningTerminators(op *ir.Operation) (terminators iter.Seq[*ir.Operation], complete bool) {
	id := w.index.OpID(op)
	return w.ops(w.terminators[id]), !w.opaque[id]
}

// IncomingBranches gives the branches to a block. It is complete if the operands of each are known.
func (w *Walker) IncomingBranches(block *ir.Block) (branches iter.Seq[Branch], complete bool) {
	found := w.branches[w.index.BlockID(block)]
	unknown := func(b Branch) bool { return b.Operands == nil && len(block.Arguments()) > 0 }
	return slices.Values(found), !slices.ContainsFunc(found, unknown)
}

// Callers gives the direct calls of a function.
func (w *Walker) Callers(function *ir.Operation) (calls iter.Seq[*ir.Operation], complete bool) {
	id := w.index.OpID(function)
	return w.ops(w.callers[id]), !w.openFunction[id]
}

// Loads gives the direct loads from a global.
func (w *Walker) Loads(global *ir.Operation) (loads iter.Seq[*ir.Operation], complete bool) {
	id := w.index.OpID(global)
	return w.ops(w.loads[id]), !w.openGlobal[id]
}

// Stores gives the direct stores to a global.
func (w *Walker) Stores(global *ir.Operation) (stores iter.Seq[*ir.Operation], complete bool) {
	id := w.index.OpID(global)
	return w.ops(w.stores[id]), !w.openGlobal[id]
}

// ops yields the operations of some ids, in order and once each.
func (w *Walker) ops(ids []facts.Value) iter.Seq[*ir.Operation] {
	ids = slices.Compact(slices.Sorted(slices.Values(ids)))
	return func(yield func(*ir.Operation) bool) {
		for _, id := range ids {
			if !yield(w.index.Op(id)) {
				return
			}
		}
	}
}
