package lower

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/rules/lower/internal/formula"
)

// row is one row of a relation.
type row = []facts.Value

// rowReaders says how a row of each relation goes into a plan.
var rowReaders = map[string]func(*planReader, row){
	"complete":          func(p *planReader, _ row) { p.complete = true },
	"placed_after":      func(p *planReader, r row) { p.placedAfter = p.index.Op(r[0]) },
	"device_module":     func(p *planReader, r row) { p.modules = append(p.modules, p.index.Op(r[0])) },
	"lowered":           func(p *planReader, r row) { p.op(r).form = p.text(r[1]) },
	"rewritable_inside": func(p *planReader, r row) { p.op(r).rewritableInside = true },
	"spirv_type":        func(p *planReader, r row) { put(&p.types, p.index.Type(r[0]), p.typ(r[1])) },
	"index_bits":        func(p *planReader, r row) { p.indexBits = int(r[0]) },

	"module_version": func(p *planReader, r row) { p.header.minorVersion = int(r[0]) },
	"capability":     func(p *planReader, r row) { p.header.capabilities = append(p.header.capabilities, p.text(r[0])) },
	"extension":      func(p *planReader, r row) { p.header.extensions = append(p.header.extensions, p.text(r[0])) },
	"models":         (*planReader).readModels,

	"formula":          (*planReader).readFormula,
	"substitute":       func(p *planReader, r row) { put(&p.substitutes, p.text(r[0]), p.formula(r[1])) },
	"builtin":          (*planReader).readBuiltin,
	"barrier_formula":  func(p *planReader, r row) { p.barrier = p.formula(r[0]) },
	"combiner_formula": func(p *planReader, r row) { p.op(r).formula = p.formula(r[1]) },

	"counter":          (*planReader).readCounter,
	"counter_test":     func(p *planReader, r row) { p.op(r).formula = p.formula(r[1]) },
	"counter_step":     func(p *planReader, r row) { entry(&p.op(r).counters, int(r[1])).next = p.formula(r[2]) },
	"variable":         func(p *planReader, r row) { put(&p.variables, r[0], r[1]) },
	"stored_to":        func(p *planReader, r row) { p.op(r).stores = append(p.op(r).stores, store{int(r[1]), r[2]}) },
	"stored_on_edge":   (*planReader).readEdgeStore,
	"spilled":          func(p *planReader, r row) { put(&p.spilled, p.index.Value(r[0]), true) },
	"dispatched_block": func(p *planReader, r row) { put(&p.dispatched, p.index.Block(r[0]), true) },

	"storage":          func(p *planReader, r row) { p.storage(r[0]).class = p.text(r[2]) },
	"pointee":          func(p *planReader, r row) { p.storage(r[0]).pointee = p.text(r[1]) },
	"pointer_type":     func(p *planReader, r row) { p.storage(r[0]).pointer = p.typ(r[1]) },
	"variable_type":    func(p *planReader, r row) { p.storage(r[0]).variable = p.typ(r[1]) },
	"stored_element":   func(p *planReader, r row) { p.storage(r[0]).element = p.typ(r[1]) },
	"per_word":         func(p *planReader, r row) { p.storage(r[0]).perWord = int64(r[1]) },
	"load_formula":     func(p *planReader, r row) { p.storage(r[0]).load = p.formula(r[1]) },
	"store_formula":    func(p *planReader, r row) { p.storage(r[0]).store = p.formula(r[1]) },
	"exchange_formula": func(p *planReader, r row) { p.storage(r[0]).exchange = p.formula(r[1]) },

	"root_storage":   func(p *planReader, r row) { p.root(r).storage = p.storage(r[1]) },
	"decoration":     func(p *planReader, r row) { p.root(r).decorations = append(p.root(r).decorations, p.text(r[1])) },
	"allocates":      func(p *planReader, r row) { p.op(r).allocation = p.index.Value(r[1]) },
	"access":         func(p *planReader, r row) { p.op(r).memref = int(r[1]) },
	"lanes_along":    func(p *planReader, r row) { p.op(r).dimension = new(int(r[1])) },
	"size_dimension": func(p *planReader, r row) { p.op(r).dimension = new(int(r[1])) },
	"atomic_formula": func(p *planReader, r row) { put(&p.op(r).atomics, p.storage(r[1]), p.formula(r[2])) },

	"function_name":          func(p *planReader, r row) { p.op(r).name = p.text(r[1]) },
	"function_result":        func(p *planReader, r row) { p.op(r).results = append(p.op(r).results, r[2]) },
	"callee":                 func(p *planReader, r row) { p.op(r).callee = p.index.Op(r[1]) },
	"inlined":                func(p *planReader, r row) { p.op(r).inlined = true },
	"linkage":                func(p *planReader, r row) { p.op(r).linkage = p.text(r[1]) },
	"entry_point":            func(p *planReader, r row) { p.op(r).isEntryPoint = true },
	"workgroup_size":         func(p *planReader, r row) { p.op(r).workgroupSize = numbers(r[1:]) },
	"required_subgroup_size": func(p *planReader, r row) { p.op(r).subgroupSize = numbers(r[1:]) },
	"binding":                func(p *planReader, r row) { put(&p.op(r).bindings, int(r[1]), numbers(r[2:])) },
}

func planRelations() []string { return slices.Sorted(maps.Keys(rowReaders)) }

type planReader struct {
	plan
	symbols  *facts.Symbols
	formulas map[facts.Value]*formula.Formula
	err      error // the first mistake in a text that rules gave
}

func readPlan(result *rules.Result) (*plan, error) {
	p := planReader{plan: plan{index: result.Index}, symbols: &result.Facts.Symbols}
	for _, name := range planRelations() {
		for r := range library.Relation(result.Facts, name).Sorted() {
			rowReaders[name](&p, r)
		}
	}
	for _, symbol := range slices.Sorted(maps.Keys(p.formulas)) {
		p.checkSteps(symbol)
	}
	slices.Sort(p.header.capabilities)
	slices.Sort(p.header.extensions)
	return &p.plan, p.err
}

func (p *planReader) failf(format string, args ...any) {
	p.err = cmp.Or(p.err, fmt.Errorf(format, args...))
}

func numbers(values []facts.Value) []int64 {
	all := make([]int64, len(values))
	for i, v := range values {
		all[i] = int64(v)
	}
	return all
}

func (p *planReader) op(r row) *opPlan { return p.of(p.index.Op(r[0])) }

func (p *planReader) root(r row) *root { return entry(&p.roots, p.index.Value(r[0])) }

func (p *planReader) storage(record facts.Value) *storage { return entry(&p.storages, record) }

func (p *planReader) text(symbol facts.Value) string { return p.symbols.Text(symbol) }

func (p *planReader) typ(symbol facts.Value) *ir.Type {
	parsed, err := asm.ParseAttribute(p.index.Module(), p.text(symbol))
	if err != nil || parsed.Kind() != ir.TypeAttr {
		p.failf("the rules give %q as a type, which it is not", p.text(symbol))
	}
	return parsed.Type()
}

func (p *planReader) readModels(r row) {
	p.header.addressing = p.text(r[0])
	p.header.memory = p.text(r[1])
	p.header.execution = p.text(r[2])
}

func (p *planReader) readBuiltin(r row) {
	m := p.index.Module()
	t := m.IntegerType(int(r[1]))
	if isVector := r[2] != 0; isVector {
		t = m.VectorType([]int64{3}, t, nil)
	}
	put(&p.builtins, p.text(r[0]), t)
}

func (p *planReader) readCounter(r row) {
	c := entry(&p.op(r).counters, int(r[1]))
	*c = counter{value: p.index.Value(r[2]), first: int(r[3]), limit: int(r[4]), step: int(r[5]), next: c.next}
}

func (p *planReader) readEdgeStore(r row) {
	branch := p.op(r)
	edge := int(r[1])
	put(&branch.edgeStores, edge, append(branch.edgeStores[edge], store{int(r[2]), r[3]}))
}

// readFormula checks that a formula fits its op, since a user's rules may have given it.
func (p *planReader) readFormula(r row) {
	op := p.index.Op(r[0])
	if p.op(r).formula != nil {
		p.failf("the rules give '%s' more than one formula", op.Name())
	}
	f := p.formula(r[1])
	p.op(r).formula = f
	operands, results := len(op.Operands()), len(op.Results())
	if f != nil && (f.Operands > operands || results > 0 && len(f.Results) != results) {
		p.failf("the formula %q does not fit an op of %d operands and %d results", p.text(r[1]), operands, results)
	}
}

// formula gives nil for a text with a mistake.
func (p *planReader) formula(symbol facts.Value) *formula.Formula {
	if p.formulas[symbol] == nil {
		f, err := formula.Parse(p.text(symbol))
		if err != nil {
			p.failf("%w", err)
			return nil
		}
		put(&p.formulas, symbol, f)
	}
	return p.formulas[symbol]
}

// checkSteps checks that all which a formula names exists.
func (p *planReader) checkSteps(symbol facts.Value) {
	for _, step := range p.formulas[symbol].Steps {
		spec := dialect.Builtin().Op("spirv." + step.Text)
		substitute := p.substitutes[step.Text]
		switch {
		case step.Kind == formula.Builtin:
			if p.builtins[step.Text] == nil {
				p.failf("in the formula %q: there is no built-in variable %s", p.text(symbol), step.Text)
			}
		case substitute != nil:
			if len(step.Args) < substitute.Operands {
				p.failf("in the formula %q: %s takes %d arguments", p.text(symbol), step.Text, substitute.Operands)
			}
		case spec == nil:
			p.failf("in the formula %q: there is no op spirv.%s", p.text(symbol), step.Text)
		case len(step.Enums) > len(spec.Attributes):
			p.failf("in the formula %q: spirv.%s has %d attributes", p.text(symbol), step.Text, len(spec.Attributes))
		default:
			for i, name := range step.Enums {
				if _, err := asm.ParseAttribute(p.index.Module(), spec.Attributes[i].Constraint.Expr+"<"+name+">"); err != nil {
					p.failf("in the formula %q: %s is no %s", p.text(symbol), name, spec.Attributes[i].Name)
				}
			}
		}
	}
}
