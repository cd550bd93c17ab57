package iree

import (
	"slices"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// readRange reads `[%a word %b ...]`, with each word between two values.
func readRange(p *parser.Parser, words ...string) []parser.Operand {
	p.Expect("[")
	bounds := []parser.Operand{p.Operand()}
	for _, word := range words {
		p.Expect(word)
		bounds = append(bounds, p.Operand())
	}
	p.Expect("]")
	return bounds
}

// addRange reads a range into one group for each of its values.
func addRange(p *parser.Parser, groups arguments, words ...string) {
	for i, bound := range readRange(p, words...) {
		groups[i].Operands = append(groups[i].Operands, bound)
	}
}

// printRangedOperands prints `(%scalar, %resource[%a word %b], ...)`, and calls
// before with the number of each resource.
func printRangedOperands(p *printer.Printer, operands []*ir.Value, groups arguments, before func(resource int), words ...string) {
	resources := 0
	p.Text("(")
	p.Commas(len(operands), func(i int) {
		if operands[i].Type().Name() != resourceName {
			p.Value(operands[i])
			return
		}
		before(resources)
		p.Value(operands[i])
		p.Text("[")
		for place, group := range groups {
			if place > 0 {
				p.Text(" " + words[place-1] + " ")
			}
			p.Require(resources < len(group.Values))
			p.Value(group.Values[resources])
		}
		p.Text("]")
		resources++
	})
	p.Text(")")
	for _, group := range groups {
		p.Require(len(group.Values) == resources)
	}
}

// parseDispatchOperands reads `(%scalar, %r[%a to %z for %n])`: operands, offsets, ends, lengths.
func parseDispatchOperands(p *parser.Parser, _ *parser.State, args arguments) {
	p.List("(", ")", func() {
		args[0].Operands = append(args[0].Operands, p.Operand())
		if p.At("[") {
			addRange(p, args[1:], "to", "for")
		}
	})
}

func printDispatchOperands(p *printer.Printer, _ *ir.Operation, args arguments) {
	printRangedOperands(p, args[0].Values, args[1:], func(int) {}, "to", "for")
}

// accesses spells the values of stream's Access enum, from 1.
var accesses = []string{"ro", "wo", "rw"}

func readAccess(p *parser.Parser) *ir.Attribute {
	bits := slices.Index(accesses, oneOf("access", accesses...)(p)) + 1
	return p.Module.IntegerAttr(p.Module.IntegerType(32), int64(bits))
}

func printAccess(p *printer.Printer, access *ir.Attribute) {
	bits := access.Int()
	p.Require(access.Kind() == ir.IntegerAttr && access.Type().IsInteger(32) && 0 < bits && bits <= int64(len(accesses)))
	p.Text(accesses[bits-1])
}

// parseCmdCallOperands reads `(%scalar, ro %r[%a for %n])`: operands, offsets, lengths, accesses.
func parseCmdCallOperands(p *parser.Parser, _ *parser.State, args arguments) {
	var stated []*ir.Attribute
	p.List("(", ")", func() {
		isResource := p.Kind() == parser.Keyword
		if isResource {
			stated = append(stated, readAccess(p))
		}
		args[0].Operands = append(args[0].Operands, p.Operand())
		if isResource {
			addRange(p, args[1:3], "for")
		}
	})
	args[3].Attr = p.Module.ArrayAttr(stated)
}

func printCmdCallOperands(p *printer.Printer, _ *ir.Operation, args arguments) {
	stated := elementsOf(p, args[3].Attr, len(args[1].Values))
	printRangedOperands(p, args[0].Values, args[1:3], func(resource int) {
		p.Require(resource < len(stated))
		printAccess(p, stated[resource])
		p.Text(" ")
	}, "for")
}

// peerKeyword names the extra operand of a #stream.collective, or is "" if it takes none.
func peerKeyword(collective *ir.Attribute) string {
	switch kind, _, _ := strings.Cut(strings.TrimPrefix(collective.Body(), "<"), " "); kind {
	case "broadcast", "recv":
		return "source"
	case "reduce", "send":
		return "target"
	case "send_recv":
		return "source_target_pair"
	default:
		return ""
	}
}

// parseCollectiveParam reads `source(%rank)` or the like: the collective, the operand.
func parseCollectiveParam(p *parser.Parser, _ *parser.State, args arguments) {
	if keyword := peerKeyword(args[0].Attr); keyword != "" {
		p.Expect(keyword)
		p.Expect("(")
		args[1].Operands = append(args[1].Operands, p.Operand())
		p.Expect(")")
	}
}

func printCollectiveParam(p *printer.Printer, _ *ir.Operation, args arguments) {
	keyword := peerKeyword(args[0].Attr)
	p.Require((keyword == "") == (len(args[1].Values) == 0))
	if keyword != "" {
		p.Text(keyword + "(")
		p.Values(args[1].Values)
		p.Text(") ")
	}
}

// readParameter reads `%scope::%key` or `%key`.
func readParameter(p *parser.Parser) (scope []parser.Operand, key parser.Operand) {
	key = p.Operand()
	if acceptScope(p) {
		return []parser.Operand{key}, p.Operand()
	}
	return nil, key
}

func printScope(p *printer.Printer, scope []*ir.Value) {
	for _, v := range scope {
		p.Value(v)
		p.Text("::")
	}
}

// parseParameter reads the name of a parameter: its scope, its key.
func parseParameter(p *parser.Parser, _ *parser.State, args arguments) {
	scope, key := readParameter(p)
	args[0].Operands = append(args[0].Operands, scope...)
	args[1].Operands = append(args[1].Operands, key)
}

func printParameter(p *printer.Printer, _ *ir.Operation, args arguments) {
	printScope(p, args[0].Values)
	p.Values(args[1].Values)
}

// parseSlices reads `[first, last] = %size, ...`: the lifetimes, the sizes, a result for each.
func parseSlices(p *parser.Parser, _ *parser.State, args arguments) {
	var lifetimes []int64
	for more := true; more && p.Accept("["); more = p.Accept(",") {
		first := p.Int()
		p.Expect(",")
		lifetimes = append(lifetimes, first, p.Int())
		p.Expect("]")
		p.Expect("=")
		args[1].Operands = append(args[1].Operands, p.Operand())
		args[2].Types = append(args[2].Types, p.Module.IndexType())
	}
	args[0].Attr = p.Module.IntegerArrayAttr(p.Module.IndexType(), lifetimes)
}

func printSlices(p *printer.Printer, _ *ir.Operation, args arguments) {
	lifetimes := args[0].Attr.Ints()
	sizes := args[1].Values
	index := p.Module.IndexType()
	p.Require(len(lifetimes) == 2*len(sizes) && args[0].Attr == p.Module.IntegerArrayAttr(index, lifetimes))
	requireSame(p, args[2].Types, slices.Repeat([]*ir.Type{index}, len(sizes)))
	printLines(p, len(sizes), func(i int) {
		p.Text("[")
		p.Ints(lifetimes[2*i : 2*i+2])
		p.Text("] = ")
		p.Value(sizes[i])
	})
	if len(sizes) > 0 {
		p.Newline()
	}
}

// parseWorkload reads `(%a, %b)`. Older files have no parentheses.
func parseWorkload(p *parser.Parser, _ *parser.State, args arguments) {
	if p.At("(") {
		args[0].Operands = append(args[0].Operands, p.OperandsIn("(", ")")...)
	} else {
		args[0].Operands = append(args[0].Operands, p.Operands()...)
	}
}

func printWorkload(p *printer.Printer, _ *ir.Operation, args arguments) {
	p.Text("(")
	p.Values(args[0].Values)
	p.Text(")")
}

// printBareWorkload prints the older form, which if empty would run on into the next op's results.
func printBareWorkload(p *printer.Printer, op *ir.Operation, args arguments) {
	if len(args[0].Values) == 0 {
		p.Require(op.Next() == nil || len(op.Next().Results()) == 0)
		return
	}
	p.Text(" ")
	p.Values(args[0].Values)
}

// parseTypedValues reads `[%a, %b]`: the value whose type they have, then the list.
func parseTypedValues(p *parser.Parser, _ *parser.State, args arguments) {
	for _, operand := range p.OperandsIn("[", "]") {
		args[1].Operands = append(args[1].Operands, operand)
		args[1].Types = append(args[1].Types, args[0].Types...)
	}
}

func printTypedValues(p *printer.Printer, _ *ir.Operation, args arguments) {
	requireSame(p, args[1].Types, slices.Repeat(args[0].Types, len(args[1].Types)))
	p.Text("[")
	p.Values(args[1].Values)
	p.Text("]")
}
