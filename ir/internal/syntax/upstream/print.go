package upstream

import (
	"slices"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/printer"
)

func sameTypes(a, b []*ir.Value) bool {
	return slices.EqualFunc(a, b, func(x, y *ir.Value) bool { return x.Type() == y.Type() })
}

func requireType(p *printer.Printer, t *ir.Type, values ...*ir.Value) {
	for _, v := range values {
		p.Require(v.Type() == t)
	}
}

func requireIndices(p *printer.Printer, values ...*ir.Value) {
	requireType(p, p.Module.IndexType(), values...)
}

func requireAttr(p *printer.Printer, op *ir.Operation, name string, kind ir.AttrKind) *ir.Attribute {
	a := op.Attr(name)
	p.Require(a.Kind() == kind)
	return a
}

func requireInt(p *printer.Printer, op *ir.Operation, name string, t *ir.Type) int64 {
	a := requireAttr(p, op, name, ir.IntegerAttr)
	p.Require(a.Type() == t)
	return a.Int()
}

func requireI64Array(p *printer.Printer, op *ir.Operation, name string) []int64 {
	a := requireAttr(p, op, name, ir.DenseArrayAttr)
	p.Require(a.Type().IsInteger(64))
	return a.Ints()
}

// requireBody gives the arguments of a region of one block that ends in terminator.
func requireBody(p *printer.Printer, region *ir.Region, terminator string) []*ir.Value {
	p.Require(len(region.Blocks()) == 1)
	last := region.Entry().Last()
	p.Require(last != nil && last.Name() == terminator)
	return region.Entry().Arguments()
}

// operandGroup gives the operands of the spec's group at an index.
func operandGroup(p *printer.Printer, op *ir.Operation, group int) []*ir.Value {
	start, end := p.Spec().OperandLayout(len(op.Operands()), op.Attr(dialect.OperandSegmentSizes).Ints()).Span(group)
	return op.Operands()[start:end]
}

// everyAttr is Printer.Remaining for a form in which default values are written too.
func everyAttr(op *ir.Operation, elided ...string) ir.NamedAttrs {
	attrs := slices.DeleteFunc(slices.Concat(op.Properties(), op.Attrs()), func(a ir.NamedAttr) bool {
		return a.Name == dialect.OperandSegmentSizes || slices.Contains(elided, a.Name)
	})
	slices.SortFunc(attrs, func(a, b ir.NamedAttr) int { return strings.Compare(a.Name, b.Name) })
	return attrs
}

// printFlag prints the keyword that stands for a unit attribute, if the op has it.
func printFlag(p *printer.Printer, op *ir.Operation, keyword, name string) {
	if op.Attr(name) != nil {
		requireAttr(p, op, name, ir.UnitAttr)
		p.Text(" ")
		p.Text(keyword)
	}
}

func printValues(p *printer.Printer, before string, values []*ir.Value, after string) {
	p.Text(before)
	p.Values(values)
	p.Text(after)
}

// printOptional prints values after a text, unless there are none.
func printOptional(p *printer.Printer, before string, values []*ir.Value) {
	if len(values) > 0 {
		printValues(p, before, values, "")
	}
}

// printTypes prints ` : ` and the types of values.
func printTypes(p *printer.Printer, values ...*ir.Value) {
	p.Text(" : ")
	p.TypesOf(values)
}

// printTyped prints `%a, %b : type, type` between two texts, unless there are no values.
func printTyped(p *printer.Printer, before string, values []*ir.Value, after string) {
	if len(values) > 0 {
		printValues(p, before, values, "")
		printTypes(p, values...)
		p.Text(after)
	}
}

// printSubscripted prints `%base[%i, %j]` after a text.
func printSubscripted(p *printer.Printer, before string, base *ir.Value, indices []*ir.Value) {
	requireIndices(p, indices...)
	p.Text(before)
	p.Value(base)
	printValues(p, "[", indices, "]")
}

// printResultList prints ` -> (types)`, with parentheses even for one result.
func printResultList(p *printer.Printer, op *ir.Operation) {
	if len(op.Results()) > 0 {
		p.Text(" -> (")
		p.TypesOf(op.Results())
		p.Text(")")
	}
}

// printAssignments prints `keyword(%argument = %initial, ...)`, unless there are none.
func printAssignments(p *printer.Printer, keyword string, arguments, initial []*ir.Value) {
	p.Require(sameTypes(arguments, initial))
	if len(initial) > 0 {
		printBindings(p, keyword, arguments, initial)
	}
}

// printBindings is printAssignments for a form that states the types of both sides.
func printBindings(p *printer.Printer, keyword string, arguments, initial []*ir.Value) {
	p.Text(keyword)
	p.Text("(")
	p.Commas(len(initial), func(i int) {
		p.Value(arguments[i])
		p.Text(" = ")
		p.Value(initial[i])
	})
	p.Text(")")
}

// printCarried prints the values that a loop carries, and its results, which are of their types.
func printCarried(p *printer.Printer, op *ir.Operation, keyword string, arguments, initial []*ir.Value) {
	p.Require(sameTypes(initial, op.Results()))
	printAssignments(p, keyword, arguments, initial)
	printResultList(p, op)
}

// printBody prints a region whose arguments were named before it. Its terminator
// is left out if the op has no results.
func printBody(p *printer.Printer, region *ir.Region) {
	style := printer.HideArguments
	if len(region.Parent().Results()) == 0 {
		style |= printer.HideTerminator
	}
	p.Text(" ")
	p.Region(region, style)
}

// printBranches prints the regions of an `if`.
func printBranches(p *printer.Printer, op *ir.Operation, terminator string) {
	for i, branch := range op.Regions() {
		if i > 0 {
			if branch.Entry() == nil {
				return
			}
			p.Text(" else")
		}
		p.Require(len(requireBody(p, branch, terminator)) == 0)
		printBody(p, branch)
	}
}

func requireTypeText(p *printer.Printer, text string, values ...*ir.Value) {
	for _, v := range values {
		p.Require(v.Type().String() == text)
	}
}

func requireString(p *printer.Printer, op *ir.Operation, name string) string {
	a := requireAttr(p, op, name, ir.StringAttr)
	p.Require(a.Type() == nil)
	return a.Str()
}

// sublists divides a variadic of variadics by the named attribute.
func sublists(p *printer.Printer, op *ir.Operation, attribute string, values []*ir.Value) [][]*ir.Value {
	sizes := requireAttr(p, op, attribute, ir.DenseArrayAttr)
	p.Require(sizes.Type().IsInteger(32))
	var lists [][]*ir.Value
	for _, size := range sizes.Ints() {
		p.Require(0 <= size && size <= int64(len(values)))
		lists = append(lists, values[:size])
		values = values[size:]
	}
	p.Require(len(values) == 0)
	return lists
}

// printReference prints what acceptReference reads.
func printReference(p *printer.Printer, op *ir.Operation, name string) {
	if op.Attr(name) != nil {
		p.Text(" " + name + "(")
		p.Attr(requireAttr(p, op, name, ir.SymbolRefAttr))
		p.Text(")")
	}
}

// printFunctionalType prints ` : (operand types) -> result types`.
func printFunctionalType(p *printer.Printer, op *ir.Operation) {
	p.Text(" : ")
	p.FunctionType(ir.TypesOf(op.Operands()), ir.TypesOf(op.Results()))
}
