package extract

import (
	"cmp"
	"context"
	_ "embed" // for Declarations
	"fmt"
	"iter"
	"runtime"
	"slices"

	"golang.org/x/exp/constraints"
	"golang.org/x/sync/errgroup"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
)

//go:embed ir.dl
var declarations string

//go:embed specs.dl
var specDeclarations string

// Declarations gives the types and relations that Fill knows, in the rule language.
func Declarations() string { return declarations + specDeclarations }

// extractor adds the rows of one relation whose first column is in the writer's scope. If a row
// depends on more than that op, its neighbours, its ancestors and its contents, Live must be told.
type extractor func(*writer)

// extractorOf finds the extractor of a relation, or gives nil.
func extractorOf(name string) extractor {
	for _, group := range []map[string]extractor{
		structureFacts, locationFacts, valueFacts, typeFacts, symbolFacts, regionFacts, callFacts, storageFacts, specFacts,
	} {
		if found, ok := group[library.Bare(name)]; ok {
			return found
		}
	}
	return nil
}

// Extracts reports whether Fill knows a relation.
func Extracts(relation string) bool { return extractorOf(relation) != nil }

// Fill adds the module's facts to the named relations of db, which must be
// declared as in Declarations. Relations that are not named cost nothing.
func (x *Index) Fill(ctx context.Context, db *facts.Database, relations ...string) error {
	x.internParameters(relations)
	return x.fill(ctx, db, relations, extractorOf)
}

func (x *Index) fill(ctx context.Context, db *facts.Database, relations []string, extractorOf func(string) extractor) error {
	// Symbols are numbered by first use, so the relations that have any go in order.
	var ordered, others []*facts.Relation
	for _, name := range relations {
		relation := db.Relation(name)
		switch {
		case relation == nil || !Extracts(name):
			return fmt.Errorf("%s is not a declared relation of the IR", name)
		case len(x.whole.ops.items) < fewestOpsToShare || slices.ContainsFunc(relation.Columns(), isOrdered):
			ordered = append(ordered, relation)
		default:
			others = append(others, relation)
		}
	}
	fill := func(relation *facts.Relation) {
		if ctx.Err() == nil {
			extractorOf(relation.Name())(&writer{Index: x, scope: &x.whole, Relation: relation, symbols: &db.Symbols})
		}
	}
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	group.Go(func() error {
		for _, relation := range ordered {
			fill(relation)
		}
		return nil
	})
	for _, relation := range others {
		group.Go(func() error { fill(relation); return nil })
	}
	return cmp.Or(group.Wait(), context.Cause(ctx))
}

// fewestOpsToShare is the size of module from which several cores extract it.
const fewestOpsToShare = 2000

// isOrdered is true of a column whose values an extractor may make: symbols, attributes and types.
func isOrdered(column facts.Column) bool {
	name := library.Bare(column.Type.Name)
	return column.Type.Kind != facts.Number || name == "Attr" || name == "Type"
}

// writer is what an extractor reads from and adds to.
type writer struct {
	*Index
	*scope
	*facts.Relation
	symbols *facts.Symbols
	// recent has symbols by the length of their text. Most rows repeat a few names.
	recent [32]struct {
		text   string
		symbol facts.Value
	}
}

func (w *writer) symbol(text string) facts.Value {
	recent := &w.recent[len(text)%len(w.recent)]
	if text == "" || recent.text != text {
		recent.text = text
		recent.symbol = w.symbols.Intern(text)
	}
	return recent.symbol
}

func number[T constraints.Integer](n T) facts.Value { return facts.Value(int64(n)) }

// specified is an operation that has a spec.
type specified struct {
	*ir.Operation
	id   facts.Value
	spec *dialect.Op
}

// namesWhere marks the ids of the op names whose spec passes a test.
func (x *Index) namesWhere(test func(*dialect.Op) bool) (passes []bool, found bool) {
	passes = make([]bool, len(x.specs))
	for name, spec := range x.specs {
		passes[name] = spec != nil && test(spec)
		found = found || passes[name]
	}
	return passes, found
}

// opsWhere visits the ops whose spec passes a test.
func (w *writer) opsWhere(test func(*dialect.Op) bool) iter.Seq[specified] {
	return func(yield func(specified) bool) {
		passes, found := w.namesWhere(test)
		if !found {
			return
		}
		for place, name := range w.names {
			if !passes[name] || len(w.inexact) > 0 && w.ops.items[place].Inexact() {
				continue
			}
			if !yield(specified{w.ops.items[place], number(w.ops.id(place)), w.specs[name]}) {
				return
			}
		}
	}
}

// marking makes the extractor of a relation that lists the ops whose spec passes a test.
func marking(test func(*dialect.Op) bool) extractor {
	return func(w *writer) {
		for op := range w.opsWhere(test) {
			w.Add(op.id)
		}
	}
}

// layout divides the op's operands, results, regions or successors among their groups.
func (op specified) layout(kind dialect.Kind) dialect.Layout {
	switch kind {
	case dialect.Result:
		return op.spec.ResultLayout(len(op.Results()), op.Attr(dialect.ResultSegmentSizes).Ints())
	case dialect.Region:
		return op.spec.RegionLayout(len(op.Regions()))
	case dialect.Successor:
		return op.spec.SuccessorLayout(len(op.Successors()))
	default:
		return op.spec.OperandLayout(len(op.Operands()), op.Attr(dialect.OperandSegmentSizes).Ints())
	}
}

// span gives the indices that a reference to operands, results, regions or successors names.
func (op specified) span(ref dialect.Ref) (start, end int) {
	if !ref.IsSet() || ref.Kind == dialect.Attribute {
		return 0, 0
	}
	return op.layout(ref.Kind).Select(ref)
}

// positions visits the indices of a span, each after its position in the span.
func (op specified) positions(ref dialect.Ref) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		start, end := op.span(ref)
		for index := start; index < end; index++ {
			if !yield(index-start, index) {
				return
			}
		}
	}
}

// forwarding makes the extractor of a relation (op, position, index) of the
// operands that a part of the flow names.
func forwarding(operands func(*dialect.Flow) dialect.Ref) extractor {
	return func(w *writer) {
		for op := range w.opsWhere(func(spec *dialect.Op) bool { return operands(&spec.Flow).IsSet() }) {
			for position, index := range op.positions(operands(&op.spec.Flow)) {
				w.Add(op.id, number(position), number(index))
			}
		}
	}
}

// usedSpecs visits the specs of the op names that the module has.
func (x *Index) usedSpecs(yield func(*dialect.Op) bool) {
	for _, spec := range x.specs {
		if spec != nil && !yield(spec) {
			return
		}
	}
}
