package upstream

import (
	"slices"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// scalarBody is the plan of a region that a custom form implies. The parser builds
// it, and the printer checks that an op's region is just that before leaving it out.
// Values are numbers: first the arguments, then one result for each step.
type scalarBody struct {
	module    *ir.Module
	arguments int
	types     []*ir.Type // of each value
	steps     []scalarStep
	yields    []int
	// problem is the first reason that there is no such body, or "".
	problem string
	// failedCast tells of a value that was left as it is, which may be the cause of the problem.
	failedCast string
}

type scalarStep struct {
	name     string
	operands []int
	attrs    ir.NamedAttrs // other than defaults
}

// newScalarBody starts a body with an argument for the element of each operand.
func newScalarBody(m *ir.Module, operands []*ir.Value) *scalarBody {
	b := &scalarBody{module: m, arguments: len(operands), types: ir.TypesOf(operands)}
	for i, t := range b.types {
		if isRankedBuffer(t) {
			b.types[i] = t.Element()
		}
	}
	return b
}

func (b *scalarBody) emit(name string, result *ir.Type, operands ...int) int {
	b.steps = append(b.steps, scalarStep{name: name, operands: operands})
	b.types = append(b.types, result)
	return len(b.types) - 1
}

// emitLeaf is emit for an op with one attribute and no operands.
func (b *scalarBody) emitLeaf(name string, result *ir.Type, attribute string, value *ir.Attribute) int {
	v := b.emit(name, result)
	b.steps[len(b.steps)-1].attrs = ir.NamedAttrs{{Name: attribute, Value: value}}
	return v
}

func (b *scalarBody) constant(value *ir.Attribute) int {
	return b.emitLeaf("arith.constant", value.Type(), "value", value)
}

// fail notes a problem, and gives a value to go on with.
func (b *scalarBody) fail(problem string) int {
	if b.problem == "" {
		b.problem = problem
	}
	return 0
}

func pick(values []*ir.Value, numbers []int) []*ir.Value {
	picked := make([]*ir.Value, len(numbers))
	for i, number := range numbers {
		picked[i] = values[number]
	}
	return picked
}

func (b *scalarBody) build(p *parser.Parser) *ir.Region {
	block := p.Module.NewBlock(b.types[:b.arguments]...)
	values := slices.Clone(block.Arguments())
	for _, step := range b.steps {
		op := block.Append(p.Create(&parser.State{
			Name: step.name, Operands: pick(values, step.operands), Attrs: step.attrs,
			ResultTypes: []*ir.Type{b.types[len(values)]},
		}))
		values = append(values, op.Results()[0])
	}
	block.Append(p.Create(&parser.State{Name: linalgYield, Operands: pick(values, b.yields)}))
	return p.Module.NewRegion(block)
}

// matches reports whether building the body would give a region like this one.
func (b *scalarBody) matches(p *printer.Printer, region *ir.Region) bool {
	if b.problem != "" || len(region.Blocks()) != 1 || len(region.Entry().Arguments()) != b.arguments {
		return false
	}
	values := slices.Clone(region.Entry().Arguments())
	op := region.Entry().First()
	for _, step := range b.steps {
		if op == nil || op.Name() != step.name || len(op.Results()) != 1 || len(op.Regions())+len(op.Successors()) > 0 ||
			!slices.Equal(op.Operands(), pick(values, step.operands)) || !slices.Equal(p.Remaining(op), step.attrs) {
			return false
		}
		values = append(values, op.Results()[0])
		op = op.Next()
	}
	return op != nil && op.Next() == nil && op.Name() == linalgYield &&
		isPlainYield(op, pick(values, b.yields)...) && slices.Equal(ir.TypesOf(values), b.types)
}

// isPlainYield reports whether a terminator has just these operands, and nothing else.
func isPlainYield(op *ir.Operation, operands ...*ir.Value) bool {
	return slices.Equal(op.Operands(), operands) &&
		len(op.Attrs())+len(op.Properties())+len(op.Results())+len(op.Regions())+len(op.Successors()) == 0
}
