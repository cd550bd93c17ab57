package upstream

import (
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/format"
	"github.com/affinity/affinity/ir/internal/hooks"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

const asyncToken = "!async.token"

func asyncSyntax(name string) hooks.Op {
	if name == "execute" {
		return form(parseAsyncExecute, printAsyncExecute)
	}
	return hooks.Op{}
}

func asyncDirective(name string) format.Directive {
	if name == "AwaitResultType" {
		return directive(parseAwaitedType, printAwaitedType)
	}
	return format.Directive{}
}

// wrappedType gives T for a type such as !async.value<T> that has the name, and otherwise nil.
func wrappedType(t *ir.Type, name string) *ir.Type {
	if t.Kind() != ir.DialectType || t.Name() != name || len(t.Params()) != 1 {
		return nil
	}
	return t.Params()[0].Type
}

// type($operand), type($result)
func parseAwaitedType(p *parser.Parser, _ *parser.State, args arguments) {
	t := p.Type()
	args[0].Types = append(args[0].Types, t)
	if payload := wrappedType(t, "async.value"); payload != nil {
		args[1].Types = append(args[1].Types, payload)
	}
}

func printAwaitedType(p *printer.Printer, _ *ir.Operation, args arguments) {
	payload := wrappedType(args[0].Types[0], "async.value")
	p.Require((payload != nil) == (len(args[1].Values) > 0))
	requireType(p, payload, args[1].Values...)
	p.Type(args[0].Types[0])
}

// async.execute [[%token, ...]] [(%value as %payload: type, ...)] [-> types] [attributes {...}] { ... }
func parseAsyncExecute(p *parser.Parser, s *parser.State) {
	token := p.TypeOf(asyncToken)
	if p.At("[") {
		p.AddOperandsOf(s, p.OperandsIn("[", "]"), token)
	}
	dependencies := len(s.Operands)
	var payloads []parser.Argument
	p.OptionalList("(", ")", func() {
		value := p.Operand()
		p.Expect("as")
		payload := p.Argument()
		t := p.ColonType()
		p.AddOperand(s, value, t)
		payload.Type = wrappedType(t, "async.value")
		payloads = append(payloads, payload)
	})
	setSegments(p, s, dependencies, len(payloads))
	s.ResultTypes = append([]*ir.Type{token}, p.OptionalArrowTypes()...)
	p.AttrDictWithKeyword(s)
	s.Regions = append(s.Regions, p.Region(payloads))
}

func printAsyncExecute(p *printer.Printer, op *ir.Operation) {
	dependencies := operandGroup(p, op, 0)
	values := operandGroup(p, op, 1)
	payloads := requireBody(p, op.Regions()[0], "async.yield")
	p.Require(len(payloads) == len(values))
	requireTypeText(p, asyncToken, op.Results()[0])
	requireTypeText(p, asyncToken, dependencies...)
	if len(dependencies) > 0 {
		printValues(p, " [", dependencies, "]")
	}
	if len(values) > 0 {
		p.Text(" (")
		p.Commas(len(values), func(i int) {
			requireType(p, wrappedType(values[i].Type(), "async.value"), payloads[i])
			printValues(p, "", values[i:i+1], " as ")
			printValues(p, "", payloads[i:i+1], ": ")
			p.Type(values[i].Type())
		})
		p.Text(")")
	}
	p.OptionalArrowTypes(ir.TypesOf(op.Results()[1:]))
	p.AttrDictWithKeyword(op)
	p.Text(" ")
	p.Region(op.Regions()[0], printer.HideArguments)
}
