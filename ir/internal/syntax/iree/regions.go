package iree

import (
	"slices"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/format"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// entryOf gives the first block of a region whose arguments are printed outside it.
func entryOf(p *printer.Printer, region *ir.Region) *ir.Block {
	entry := region.Entry()
	p.Require(entry != nil && entry.First() != nil)
	return entry
}

// readRegionArguments reads `(%a: type, ...)`.
func readRegionArguments(p *parser.Parser) (read []parser.Argument) {
	p.List("(", ")", func() { read = append(read, p.TypedArgument()) })
	return read
}

// printRegionWithArguments prints `(%a: type, ...)`, some text, and the region.
func printRegionWithArguments(p *printer.Printer, region *ir.Region, between string) {
	named := entryOf(p, region).Arguments()
	p.Text("(")
	p.Commas(len(named), func(i int) { p.Argument(named[i], nil) })
	p.Text(")" + between)
	p.Region(region, printer.HideArguments)
}

// countRegionDirective is `keyword(%a: index) -> (index, index, index) {...}`, which may be absent.
func countRegionDirective(keyword string) format.Directive {
	return format.Directive{
		Parse: func(p *parser.Parser, _ *parser.State, args arguments) {
			if !p.Accept(keyword) {
				args[0].Regions = append(args[0].Regions, p.Module.NewRegion())
				return
			}
			named := readRegionArguments(p)
			offset := p.Offset()
			index := p.Module.IndexType()
			if !slices.Equal(p.OptionalArrowTypes(), []*ir.Type{index, index, index}) {
				p.Errorf(offset, "expected '-> (index, index, index)', the workgroup counts")
			}
			args[0].Regions = append(args[0].Regions, p.Region(named))
		},
		Print: func(p *printer.Printer, _ *ir.Operation, args arguments) {
			if region := args[0].Regions[0]; region.Entry() != nil {
				p.Text(" " + keyword)
				printRegionWithArguments(p, region, " -> (index, index, index) ")
			}
		},
	}
}

// parseWorkgroupBody reads a region whose arguments may reuse outer names.
func parseWorkgroupBody(p *parser.Parser, _ *parser.State, args arguments) {
	body := args[len(args)-1]
	body.Regions = append(body.Regions, p.IsolatedRegion(readRegionArguments(p)))
}

func printWorkgroupBody(p *printer.Printer, _ *ir.Operation, args arguments) {
	printRegionWithArguments(p, args[len(args)-1].Regions[0], " ")
}

// readCaptures reads `(%outer as %inner: type{%size}, ...)`.
func readCaptures(p *parser.Parser, operands, sizes *format.Arg) (inner []parser.Argument) {
	p.List("(", ")", func() {
		operands.Operands = append(operands.Operands, p.Operand())
		p.Expect("as")
		argument := p.Argument()
		argument.Type = p.ColonType()
		addSized(p, argument.Type, operands, sizes)
		inner = append(inner, argument)
	})
	return inner
}

func printCaptures(p *printer.Printer, operands *format.Arg, sizes sizeQueue, body *ir.Region) {
	inner := entryOf(p, body).Arguments()
	requireSame(p, operands.Types, ir.TypesOf(inner))
	p.Text("(")
	p.Commas(len(inner), func(i int) {
		p.Value(operands.Values[i])
		p.Text(" as ")
		p.Value(inner[i])
		p.Text(": ")
		sizes.printSized(p, inner[i].Type())
	})
	p.Text(")")
	sizes.requireEmpty(p)
}

// parseResourceRegion reads captures, results and a region: a sizedSignature, then the body.
func parseResourceRegion(p *parser.Parser, _ *parser.State, args arguments) {
	signature := sizedSignatureOf(args)
	body := args[6]
	inner := readCaptures(p, signature.operands, signature.operandSizes)
	if p.Accept("->") {
		signature.parseResults(p)
	}
	body.Regions = append(body.Regions, p.Region(inner))
}

func printResourceRegion(p *printer.Printer, _ *ir.Operation, args arguments) {
	signature := sizedSignatureOf(args)
	body := args[6].Regions[0]
	printCaptures(p, signature.operands, signature.operandSizes.Values, body)
	if len(signature.results.Types)+len(signature.resultSizes.Values)+len(signature.ties.Attr.Elements()) > 0 {
		p.Text(" -> ")
		signature.printResults(p)
	}
	p.Text(" ")
	p.Region(body, printer.HideArguments)
}

// parseCommandRegion reads captures and a region whose yield is implied: operands (twice), sizes, body.
func parseCommandRegion(p *parser.Parser, _ *parser.State, args arguments) {
	body := p.Region(readCaptures(p, args[0], args[2]))
	p.EnsureTerminator(body, "stream.yield")
	args[3].Regions = append(args[3].Regions, body)
}

func printCommandRegion(p *printer.Printer, _ *ir.Operation, args arguments) {
	body := args[3].Regions[0]
	printCaptures(p, args[0], args[2].Values, body)
	p.Require(len(body.Blocks()) == 1 && body.Entry().Last().Name() == "stream.yield")
	p.Text(" ")
	p.Region(body, printer.HideArguments|printer.HideTerminator)
}
