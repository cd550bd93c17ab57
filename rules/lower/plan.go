package lower

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/rules/lower/internal/formula"
)

// plan is what the rules decided. Each field is the relation of a like name, whose
// declaration says what it means.
type plan struct {
	index    *extract.Index
	complete bool
	ops      map[*ir.Operation]*opPlan
	types    map[*ir.Type]*ir.Type
	buffers  map[*ir.Type]*bufferPlan

	variables  map[facts.Value]facts.Value
	spilled    map[*ir.Value]bool
	dispatched map[*ir.Block]bool

	capabilities, extensions []string
}

type opPlan struct {
	form     string // "" if the op stays
	open     bool
	formula  *formula.Formula // for the results, a value in memory, or a loop's test
	stores   []store
	counters map[int]*counter // by dimension

	edgeStores map[int][]store // by successor

	results       []facts.Value
	linkage       string
	workgroupSize []int64 // nil unless it is an entry point
	interfaces    map[int]*interfacePlan
}

type store struct {
	operand  int
	variable facts.Value
}

type counter struct {
	value              *ir.Value
	first, limit, step int
	next               *formula.Formula
}

type bufferPlan struct {
	class   string
	element *ir.Type
	offset  int64
	strides map[int]int64
}

type interfacePlan struct {
	class   string
	pointer *ir.Type
	binding []int64 // the descriptor set and the binding, or nil
}

// row is one row of a relation.
type row = []facts.Value

// planReaders says how each relation goes into a plan.
var planReaders = map[string]func(*planReader, row){
	"complete":   func(p *planReader, _ row) { p.complete = true },
	"lowered":    func(p *planReader, r row) { p.op(r).form = p.text(r[1]) },
	"open":       func(p *planReader, r row) { p.op(r).open = true },
	"spirv_type": func(p *planReader, r row) { p.types[p.index.Type(r[0])] = p.typ(r[1]) },

	"formula":        (*planReader).readFormula,
	"memory_formula": func(p *planReader, r row) { p.op(r).formula = p.formula(r[1], 1, 1) },
	"counter_test":   func(p *planReader, r row) { p.op(r).formula = p.formula(r[1], 2, 1) },
	"counter_step":   func(p *planReader, r row) { entry(&p.op(r).counters, int(r[1])).next = p.formula(r[2], 3, 1) },
	"counter": func(p *planReader, r row) {
		c := entry(&p.op(r).counters, int(r[1]))
		c.value, c.first, c.limit, c.step = p.index.Value(r[2]), int(r[3]), int(r[4]), int(r[5])
	},

	"variable":  func(p *planReader, r row) { p.variables[r[0]] = r[1] },
	"stored_to": func(p *planReader, r row) { p.op(r).stores = append(p.op(r).stores, store{int(r[1]), r[2]}) },
	"stored_on_edge": func(p *planReader, r row) {
		branch := p.op(r)
		if branch.edgeStores == nil {
			branch.edgeStores = map[int][]store{}
		}
		branch.edgeStores[int(r[1])] = append(branch.edgeStores[int(r[1])], store{int(r[2]), r[3]})
	},
	"function_result": func(p *planReader, r row) { p.op(r).results = append(p.op(r).results, r[2]) },
	"spilled":         func(p *planReader, r row) { p.spilled[p.index.Value(r[0])] = true },
	"dispatched":      func(p *planReader, r row) { p.dispatched[p.index.Block(r[0])] = true },

	"buffer": func(p *planReader, r row) { p.buffer(r).class, p.buffer(r).element = p.text(r[1]), p.typ(r[2]) },
	"offset": func(p *planReader, r row) { p.buffer(r).offset = int64(r[1]) },
	"stride": func(p *planReader, r row) { p.buffer(r).strides[int(r[1])] = int64(r[2]) },

	"linkage":        func(p *planReader, r row) { p.op(r).linkage = p.text(r[1]) },
	"workgroup_size": func(p *planReader, r row) { p.op(r).workgroupSize = numbers(r[1:]) },
	"binding":        func(p *planReader, r row) { entry(&p.op(r).interfaces, int(r[1])).binding = numbers(r[2:]) },
	"interface": func(p *planReader, r row) {
		argument := entry(&p.op(r).interfaces, int(r[1]))
		argument.class, argument.pointer = p.text(r[2]), p.typ(r[3])
	},
	"capability": func(p *planReader, r row) { p.capabilities = append(p.capabilities, p.text(r[0])) },
	"extension":  func(p *planReader, r row) { p.extensions = append(p.extensions, p.text(r[0])) },
}

func planRelations() []string { return slices.Sorted(maps.Keys(planReaders)) }

type planReader struct {
	plan
	symbols  *facts.Symbols
	formulas map[facts.Value]*formula.Formula
	err      error // the first mistake in a text that rules gave
}

func readPlan(result *rules.Result) (*plan, error) {
	p := planReader{
		plan: plan{
			index: result.Index, types: map[*ir.Type]*ir.Type{}, variables: map[facts.Value]facts.Value{},
			spilled: map[*ir.Value]bool{}, dispatched: map[*ir.Block]bool{},
		},
		symbols: &result.Facts.Symbols, formulas: map[facts.Value]*formula.Formula{},
	}
	for _, name := range planRelations() {
		for r := range library.Relation(result.Facts, name).Sorted() {
			planReaders[name](&p, r)
		}
	}
	slices.Sort(p.capabilities)
	slices.Sort(p.extensions)
	return &p.plan, p.err
}

// entry gives what a map has for a key, and makes either if it is missing.
func entry[K comparable, V any](m *map[K]*V, key K) *V {
	if *m == nil {
		*m = map[K]*V{}
	}
	if (*m)[key] == nil {
		(*m)[key] = new(V)
	}
	return (*m)[key]
}

func numbers(values []facts.Value) []int64 {
	all := make([]int64, len(values))
	for i, v := range values {
		all[i] = int64(v)
	}
	return all
}

// of gives the decisions about an op, which are all zero if there are none.
func (p *plan) of(op *ir.Operation) *opPlan { return entry(&p.ops, op) }

func (p *planReader) op(r row) *opPlan { return p.of(p.index.Op(r[0])) }

func (p *planReader) buffer(r row) *bufferPlan {
	buffer := entry(&p.buffers, p.index.Type(r[0]))
	if buffer.strides == nil {
		buffer.strides = map[int]int64{}
	}
	return buffer
}

func (p *planReader) text(symbol facts.Value) string { return p.symbols.Text(symbol) }

func (p *planReader) typ(symbol facts.Value) *ir.Type {
	parsed, err := asm.ParseAttribute(p.index.Module(), p.text(symbol))
	if err != nil || parsed.Kind() != ir.TypeAttr {
		p.err = cmp.Or(p.err, fmt.Errorf("the rules give %q as a type, which it is not", p.text(symbol)))
	}
	return parsed.Type()
}

func (p *planReader) readFormula(r row) {
	op := p.index.Op(r[0])
	if p.op(r).formula != nil {
		p.err = cmp.Or(p.err, fmt.Errorf("the rules give '%s' more than one formula", op.Name()))
	}
	p.op(r).formula = p.formula(r[1], len(op.Operands()), len(op.Results()))
}

func (p *planReader) formula(symbol facts.Value, operands, results int) *formula.Formula {
	f := p.formulas[symbol]
	if f == nil {
		var err error
		if f, err = formula.Parse(p.text(symbol)); err != nil {
			p.err = cmp.Or(p.err, err)
			return nil
		}
		p.formulas[symbol] = f
	}
	if f.Operands > operands || len(f.Results) != results {
		p.err = cmp.Or(p.err, fmt.Errorf("the formula %q does not fit an op of %d operands and %d results", p.text(symbol), operands, results))
	}
	return f
}
