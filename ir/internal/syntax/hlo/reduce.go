package hlo

import (
	"slices"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// parseReduce reads either of
//
//	(%x init: %zero) applies stablehlo.add across dimensions = [0] : type
//	(%x init: %zero), ... across dimensions = [0] : type reducer(%a: t, %b: t) ... {...}
func parseReduce(p *parser.Parser, s *parser.State) {
	var inputs, inits []parser.Operand
	for more := true; more && p.Accept("("); more = p.Accept(",") {
		inputs = append(inputs, p.Operand())
		p.Expect("init")
		p.Expect(":")
		inits = append(inits, p.Operand())
		p.Expect(")")
	}
	owner := dialectOf(s.Name)
	combiner := ""
	if p.Accept("applies") {
		combiner = p.OpName()
		if len(inputs) == 0 || !isCombiner(p.Dialects.Op(combiner), owner) {
			p.Errorf(s.Offset, "expected the inner-op to be a commutative binary-op from the %s dialect, with zero region, producing single result", owner)
		}
	}
	p.Expect("across")
	p.Expect("dimensions")
	p.Expect("=")
	s.Set("dimensions", listAttr(p, owner, p.IntList()))
	p.AttrDict(s)
	p.Expect(":")
	signature := addSignature(p, s, slices.Concat(inputs, inits))
	if combiner == "" {
		s.Regions = append(s.Regions, parseReducer(p))
	} else {
		s.Regions = append(s.Regions, impliedReducer(p, combiner, scalarTensorOf(p.Module, signature.Inputs()[0])))
	}
}

func isCombiner(spec *dialect.Op, owner string) bool {
	return spec != nil && spec.Dialect.Name == owner && spec.HasTrait("Commutative") && len(spec.Operands) == 2
}

func scalarTensorOf(m *ir.Module, t *ir.Type) *ir.Type {
	if t.IsShaped() {
		t = t.Element()
	}
	return m.TensorType(nil, t, nil)
}

// parseReducer reads the arguments in pairs, one for each input. The block has all the first members, then all the second.
func parseReducer(p *parser.Parser) *ir.Region {
	p.Expect("reducer")
	var firsts, seconds []parser.Argument
	for p.Accept("(") {
		firsts = append(firsts, p.TypedArgument())
		p.Expect(",")
		seconds = append(seconds, p.TypedArgument())
		p.Expect(")")
	}
	return p.Region(slices.Concat(firsts, seconds))
}

func impliedReducer(p *parser.Parser, combiner string, scalar *ir.Type) *ir.Region {
	region := p.Module.NewRegion()
	block := p.Module.NewBlock(scalar, scalar)
	region.Append(block)
	combined := block.Append(p.Create(&parser.State{Name: combiner, Operands: block.Arguments(), ResultTypes: []*ir.Type{scalar}}))
	block.Append(p.Create(&parser.State{Name: dialectOf(combiner) + ".return", Operands: combined.Results()}))
	return region
}

// impliedCombiner gives the op in a reduction's body if impliedReducer would make that body, or else nil.
func impliedCombiner(p *printer.Printer, reduce *ir.Operation, body *ir.Block) *ir.Operation {
	owner := dialectOf(reduce.Name())
	combiner := body.First()
	end := body.Last()
	if len(body.Arguments()) != 2 || combiner == nil || combiner.Next() != end || end.Name() != owner+".return" ||
		!isCombiner(p.Dialects.Op(combiner.Name()), owner) || len(combiner.Results()) != 1 ||
		!slices.Equal(combiner.Operands(), body.Arguments()) || !slices.Equal(end.Operands(), combiner.Results()) {
		return nil
	}
	for op := range body.Ops() {
		if len(op.Attrs())+len(op.Properties())+len(op.Regions()) > 0 {
			return nil
		}
	}
	scalar := scalarTensorOf(p.Module, reduce.Operands()[0].Type())
	if combiner.Results()[0].Type() != scalar || body.Arguments()[0].Type() != scalar || body.Arguments()[1].Type() != scalar {
		return nil
	}
	return combiner
}

func printReduce(p *printer.Printer, op *ir.Operation) {
	operands := op.Operands()
	region := op.Regions()[0]
	count := len(operands) / 2
	p.Require(count > 0 && len(region.Blocks()) == 1 && len(region.Entry().Arguments()) == len(operands))
	p.Commas(count, func(i int) {
		p.Text("(")
		p.Value(operands[i])
		p.Text(" init: ")
		p.Value(operands[count+i])
		p.Text(")")
	})
	combiner := impliedCombiner(p, op, region.Entry())
	if combiner != nil {
		p.Text(" applies " + combiner.Name())
	}
	p.Text(" across dimensions = " + listText(listOf(p, op, op.Attr("dimensions"), 64)))
	p.AttrDict(op, "dimensions")
	p.Text(" : ")
	printSignature(p, op)
	if combiner != nil {
		return
	}
	p.Newline()
	p.Text(" reducer")
	for i := range count {
		p.Text("(")
		p.Argument(region.Entry().Arguments()[i], nil)
		p.Text(", ")
		p.Argument(region.Entry().Arguments()[count+i], nil)
		p.Text(") ")
	}
	p.Text(" ")
	p.Region(region, printer.HideArguments)
}
