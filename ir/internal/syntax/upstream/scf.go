package upstream

import (
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/hooks"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

const scfYield = "scf.yield"

func scfSyntax(name string) hooks.Op {
	switch name {
	case "execute_region":
		return form(parseExecuteRegion, printExecuteRegion)
	case "for":
		return form(parseFor, printFor)
	case "forall":
		return form(parseForall, printForall)
	case "forall.in_parallel":
		return form(parseInParallel, printInParallel)
	case "if":
		return form(parseIf, printIf)
	case "index_switch":
		return form(parseIndexSwitch, printIndexSwitch)
	case "parallel":
		return form(parseParallel, printParallel)
	case "while":
		return form(parseWhile, printWhile)
	}
	return hooks.Op{}
}

// scf.execute_region [-> types] [no_inline] { ... }
func parseExecuteRegion(p *parser.Parser, s *parser.State) {
	s.ResultTypes = p.OptionalArrowTypes()
	acceptFlag(p, s, "no_inline", "no_inline")
	s.Regions = append(s.Regions, p.Region(nil))
	p.AttrDict(s)
}

func printExecuteRegion(p *printer.Printer, op *ir.Operation) {
	p.OptionalArrowTypes(ir.TypesOf(op.Results()))
	printFlag(p, op, "no_inline", "no_inline")
	p.Text(" ")
	p.Region(op.Regions()[0], printer.ShowEmptyBlock)
	p.AttrDict(op, "no_inline")
}

// scf.for [unsigned] %i = %lower to %upper step %step [iter_args(...) -> types] [: type] { ... }
func parseFor(p *parser.Parser, s *parser.State) {
	acceptFlag(p, s, "unsigned", "unsignedCmp")
	parseCountedLoop(p, s, scfYield)
}

func parseCountedLoop(p *parser.Parser, s *parser.State, terminator string) {
	variable := p.Argument()
	var bounds [3]parser.Operand
	for i, word := range [...]string{"=", "to", "step"} {
		p.Expect(word)
		bounds[i] = p.Operand()
	}
	values := parseIterArgs(p, s)
	if len(values.initial) != len(s.ResultTypes) {
		p.Errorf(s.Offset, "mismatch in number of loop-carried values and defined values")
	}
	variable.Type = p.Module.IndexType()
	if p.Accept(":") {
		variable.Type = p.Type()
	}
	addBody(p, s, values.after(s.ResultTypes, variable), terminator)
	p.AddOperandsOf(s, bounds[:], variable.Type)
	p.AddOperands(s, values.initial, s.ResultTypes)
	p.AttrDict(s)
}

func printFor(p *printer.Printer, op *ir.Operation) {
	printFlag(p, op, "unsigned", "unsignedCmp")
	printCountedLoop(p, op, scfYield)
	p.AttrDict(op, "unsignedCmp")
}

func printCountedLoop(p *printer.Printer, op *ir.Operation, terminator string) {
	arguments := requireBody(p, op.Regions()[0], terminator)
	operands := op.Operands()
	variable := arguments[0]
	requireType(p, variable.Type(), operands[:3]...)
	p.Text(" ")
	p.Value(variable)
	for i, word := range [...]string{" = ", " to ", " step "} {
		p.Text(word)
		p.Value(operands[i])
	}
	printCarried(p, op, " iter_args", arguments[1:], operands[3:])
	if variable.Type().Kind() != ir.IndexType {
		p.Text(" ")
		printTypes(p, variable)
	}
	printBody(p, op.Regions()[0])
}

// scf.if %condition [-> types] { ... } [else { ... }]
func parseIf(p *parser.Parser, s *parser.State) {
	p.AddOperand(s, p.Operand(), p.Module.IntegerType(1))
	parseBranches(p, s, scfYield)
}

func printIf(p *printer.Printer, op *ir.Operation) {
	p.Require(op.Operands()[0].Type().IsInteger(1))
	printValues(p, " ", op.Operands(), "")
	printResultList(p, op)
	printBranches(p, op, scfYield)
	p.AttrDict(op)
}

// scf.while [(%a = %b)] : (types) -> types { ... } do { ... }
func parseWhile(p *parser.Parser, s *parser.State) {
	var values carried
	if p.At("(") {
		values = parseCarried(p)
	}
	offset := p.Offset()
	signature := p.ColonType()
	if signature.Kind() != ir.FunctionType {
		p.Errorf(offset, "invalid kind of type specified: expected builtin.function, but found '%s'", signature)
	}
	inputs := signature.Inputs()
	if len(inputs) != len(values.initial) {
		p.Errorf(offset, "expected as many input types as operands (expected %d got %d)", len(values.initial), len(inputs))
	}
	s.ResultTypes = signature.Results()
	p.AddOperands(s, values.initial, inputs)
	before := p.Region(values.after(inputs))
	p.Expect("do")
	s.Regions = append(s.Regions, before, p.Region(nil))
	p.AttrDictWithKeyword(s)
}

func printWhile(p *printer.Printer, op *ir.Operation) {
	before := op.Regions()[0]
	p.Require(len(before.Blocks()) == 1 && before.Entry().First() != nil)
	printAssignments(p, " ", before.Entry().Arguments(), op.Operands())
	p.Text(" : ")
	p.FunctionType(ir.TypesOf(op.Operands()), ir.TypesOf(op.Results()))
	p.Text(" ")
	p.Region(before, printer.HideArguments)
	p.Text(" do ")
	p.Region(op.Regions()[1], printer.ShowEmptyBlock)
	p.AttrDictWithKeyword(op)
}

// scf.index_switch %index [-> types] case 1 { ... } default { ... }
func parseIndexSwitch(p *parser.Parser, s *parser.State) {
	index := p.Operand()
	p.AttrDict(s)
	if p.Accept("->") {
		s.ResultTypes = p.Types()
	}
	parseCaseRegions(p, s, scfYield)
	p.AddOperand(s, index, p.Module.IndexType())
}

// parseCaseRegions reads `case 1 { ... } default { ... }`. The default region is written last, and is the op's first.
func parseCaseRegions(p *parser.Parser, s *parser.State, terminator string) {
	var values []int64
	var cases []*ir.Region
	for p.Accept("case") {
		values = append(values, p.Int())
		cases = append(cases, p.Region(nil))
	}
	p.Expect("default")
	addBody(p, s, nil, terminator)
	s.Regions = append(s.Regions, cases...)
	addAttr(s, "cases", i64Array(p.Module, values))
}

func printIndexSwitch(p *printer.Printer, op *ir.Operation) {
	requireIndices(p, op.Operands()...)
	printValues(p, " ", op.Operands(), "")
	p.AttrDict(op, "cases")
	if len(op.Results()) > 0 {
		p.Text(" -> ")
		p.TypesOf(op.Results())
	}
	printCaseRegions(p, op, scfYield)
}

func printCaseRegions(p *printer.Printer, op *ir.Operation, terminator string) {
	values := requireI64Array(p, op, "cases")
	fallback := op.Regions()[0]
	cases := op.Regions()[1:]
	p.Require(len(values) == len(cases) && len(requireBody(p, fallback, terminator)) == 0)
	for i, region := range cases {
		p.Newline()
		p.Text("case ")
		p.Int(values[i])
		p.Text(" ")
		p.Region(region, printer.ShowEmptyBlock)
	}
	p.Newline()
	p.Text("default")
	printBody(p, fallback)
}
