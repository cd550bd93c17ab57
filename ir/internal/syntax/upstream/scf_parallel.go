package upstream

import (
	"slices"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

const (
	scfInParallel = "scf.forall.in_parallel"
	scfReduce     = "scf.reduce"
)

// The words before the lower bounds, the upper bounds and the steps of a parallel
// loop, and the attributes that hold scf.forall's constant ones.
var (
	boundWords   = [...]string{"=", "to", "step"}
	forallBounds = [...]string{"staticLowerBound", "staticUpperBound", "staticStep"}
)

// scf.parallel (%i) = (%lower) to (%upper) step (%step) [init (%a)] [-> types] { ... }
func parseParallel(p *parser.Parser, s *parser.State) {
	variables := inductionVariables(p)
	for _, word := range boundWords {
		p.Expect(word)
		offset := p.Offset()
		bounds := p.OperandsIn("(", ")")
		checkOperandCount(p, offset, bounds, len(variables))
		addIndices(p, s, bounds)
	}
	var initial []parser.Operand
	if p.Accept("init") {
		initial = p.OperandsIn("(", ")")
	}
	s.ResultTypes = p.OptionalArrowTypes()
	addBody(p, s, variables, scfReduce)
	setSegments(p, s, len(variables), len(variables), len(variables), len(initial))
	p.AttrDict(s)
	addOperandsAt(p, s, s.Offset, initial, s.ResultTypes)
}

func printParallel(p *printer.Printer, op *ir.Operation) {
	variables := requireBody(p, op.Regions()[0], scfReduce)
	initial := operandGroup(p, op, 3)
	requireIndices(p, variables...)
	p.Require(sameTypes(initial, op.Results()))
	printValues(p, " (", variables, ")")
	for i, word := range boundWords {
		bounds := operandGroup(p, op, i)
		p.Require(sameTypes(bounds, variables))
		printValues(p, " "+word+" (", bounds, ")")
	}
	if len(initial) > 0 {
		printValues(p, " init (", initial, ")")
	}
	p.OptionalArrowTypes(ir.TypesOf(op.Results()))
	p.Text(" ")
	p.Region(op.Regions()[0], printer.HideArguments)
	p.AttrDict(op)
}

// scf.forall (%i) in (upper) [shared_outs(%a = %b) -> types] { ... }
// scf.forall (%i) = (lower) to (upper) step (step) ...
func parseForall(p *parser.Parser, s *parser.State) {
	variables := inductionVariables(p)
	var bounds [3]indexList
	if p.Accept("in") {
		bounds[0].static = make([]int64, len(variables))
		bounds[1] = parseIndexList(p, "(", ")")
		bounds[2].static = slices.Repeat([]int64{1}, len(variables))
	} else {
		for i, word := range boundWords {
			p.Expect(word)
			bounds[i] = parseIndexList(p, "(", ")")
		}
	}
	for i, list := range bounds {
		addIndices(p, s, list.dynamic)
		addAttr(s, forallBounds[i], i64Array(p.Module, list.static))
	}
	var outputs carried
	if offset := p.Offset(); p.Accept("shared_outs") {
		outputs = parseCarried(p)
		s.ResultTypes = p.OptionalArrowTypes()
		addOperandsAt(p, s, offset, outputs.initial, s.ResultTypes)
	}
	body := p.Region(outputs.after(s.ResultTypes, variables...))
	p.EnsureBlock(body)
	written := body.Blocks()[len(body.Blocks())-1].Last()
	p.EnsureTerminator(body, scfInParallel)
	if block := body.Blocks()[len(body.Blocks())-1]; block.Last() != written {
		// This terminator has a region of its own, which an implied one lacks.
		block.Last().Erase()
		block.Append(p.Create(&parser.State{Name: scfInParallel, Regions: []*ir.Region{p.Module.NewRegion(p.Module.NewBlock())}}))
	}
	s.Regions = append(s.Regions, body)
	p.AttrDict(s)
	setSegments(p, s, len(bounds[0].dynamic), len(bounds[1].dynamic), len(bounds[2].dynamic), len(outputs.initial))
}

func printForall(p *printer.Printer, op *ir.Operation) {
	arguments := requireBody(p, op.Regions()[0], scfInParallel)
	outputs := operandGroup(p, op, 3)
	p.Require(len(arguments) >= len(outputs))
	variables := arguments[:len(arguments)-len(outputs)]
	requireIndices(p, variables...)
	var static [3][]int64
	for i, name := range forallBounds {
		static[i] = requireI64Array(p, op, name)
		p.Require(len(static[i]) == len(variables))
	}
	printValues(p, " (", variables, ")")
	if allEqual(static[0], 0) && allEqual(static[2], 1) {
		p.Require(len(operandGroup(p, op, 0))+len(operandGroup(p, op, 2)) == 0)
		printIndexList(p, " in (", ")", static[1], operandGroup(p, op, 1))
	} else {
		for i, word := range boundWords {
			printIndexList(p, " "+word+" (", ")", static[i], operandGroup(p, op, i))
		}
	}
	printCarried(p, op, " shared_outs", arguments[len(variables):], outputs)
	printBody(p, op.Regions()[0])
	p.AttrDict(op, forallBounds[:]...)
}

func allEqual(values []int64, value int64) bool {
	return !slices.ContainsFunc(values, func(other int64) bool { return other != value })
}

// scf.forall.in_parallel { ... }
func parseInParallel(p *parser.Parser, s *parser.State) {
	body := p.Region(nil)
	p.EnsureBlock(body)
	s.Regions = append(s.Regions, body)
	p.AttrDict(s)
}

func printInParallel(p *printer.Printer, op *ir.Operation) {
	p.Require(len(op.Regions()[0].Blocks()) == 1)
	p.Text(" ")
	p.Region(op.Regions()[0], 0)
	p.AttrDict(op)
}
