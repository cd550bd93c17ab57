package upstream

import (
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/format"
	"github.com/affinity/affinity/ir/internal/hooks"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

const (
	gpuToken             = "!gpu.async.token"
	gpuYield             = "gpu.yield"
	defaultObjectHandler = "#gpu.select_object"
	workgroupCount       = "workgroup_attributions"
)

func gpuSyntax(name string) hooks.Op {
	switch name {
	case "func":
		return form(parseGPUFunc, printGPUFunc)
	case "launch":
		return form(parseLaunch, printLaunch)
	case "warp_execute_on_lane_0":
		return form(parseWarpExecute, printWarpExecute)
	}
	return hooks.Op{}
}

func gpuDirective(name string) format.Directive {
	switch name {
	case "AllReduceOperation":
		return commonDirective("Keyword")
	case "AsyncDependencies":
		return directive(parseAsyncDirective, printAsyncDirective)
	case "LaunchDimType":
		return directive(parseLaunchSizeType, printLaunchSizeType)
	case "LaunchFuncOperands":
		return directive(parseKernelOperands, printKernelOperands)
	case "OffloadingHandler":
		return directive(parseObjectHandler, printObjectHandler)
	}
	return format.Directive{}
}

// parseAsync reads `async [%a, %b]`, where each part may be left out. It gives the type of the token, if there is one.
func parseAsync(p *parser.Parser, s *parser.State) (token []*ir.Type, dependencies []parser.Operand) {
	if offset := p.Offset(); p.Accept("async") {
		if s.NamedResults == 0 {
			p.Errorf(offset, "needs to be named when marked 'async'")
		}
		token = []*ir.Type{p.TypeOf(gpuToken)}
	}
	if p.At("[") {
		dependencies = p.OperandsIn("[", "]")
	}
	return token, dependencies
}

func printAsync(p *printer.Printer, token, dependencies []*ir.Value) {
	requireTypeText(p, gpuToken, token...)
	requireTypeText(p, gpuToken, dependencies...)
	opening := "["
	if len(token) > 0 {
		p.Text("async")
		opening = " ["
	}
	if len(dependencies) > 0 {
		printValues(p, opening, dependencies, "]")
	}
}

// type($token), $dependencies
func parseAsyncDirective(p *parser.Parser, s *parser.State, args arguments) {
	args[0].Types, args[1].Operands = parseAsync(p, s)
}

func printAsyncDirective(p *printer.Printer, _ *ir.Operation, args arguments) {
	printAsync(p, args[0].Values, args[1].Values)
}

// type($gridSizeX), $clusterSizeX, and the types of the three sizes of a cluster
func parseLaunchSizeType(p *parser.Parser, _ *parser.State, args arguments) {
	t := p.Module.IndexType()
	if p.Accept(":") {
		t = p.Type()
	}
	args[0].Types = append(args[0].Types, t)
	for _, size := range args[2:] {
		if len(size.Operands) > 0 {
			size.Types = append(size.Types, t)
		}
	}
}

func printLaunchSizeType(p *printer.Printer, _ *ir.Operation, args arguments) {
	t := args[0].Types[0]
	for _, size := range args[2:] {
		p.Require(len(size.Values) == len(args[1].Values))
		requireType(p, t, size.Values...)
	}
	if t.Kind() != ir.IndexType {
		p.Text(": ")
		p.Type(t)
	}
}

// $operands, type($operands)
func parseKernelOperands(p *parser.Parser, _ *parser.State, args arguments) {
	if p.Accept("args") {
		p.ListOf("(", ")", " in argument list", func() {
			args[0].Operands = append(args[0].Operands, p.Operand())
			args[0].Types = append(args[0].Types, p.ColonType())
		})
	}
}

func printKernelOperands(p *printer.Printer, _ *ir.Operation, args arguments) {
	if values := args[0].Values; len(values) > 0 {
		p.Text("args(")
		p.Commas(len(values), func(i int) { printTyped(p, "", values[i:i+1], "") })
		p.Text(")")
	}
}

// $handler
func parseObjectHandler(p *parser.Parser, _ *parser.State, args arguments) {
	args[0].Attr = p.AttributeOf(defaultObjectHandler)
	if p.Accept("<") {
		args[0].Attr = p.Attribute()
		p.Expect(">")
	}
}

func printObjectHandler(p *printer.Printer, _ *ir.Operation, args arguments) {
	if args[0].Attr.String() != defaultObjectHandler {
		p.Text("<")
		p.Attr(args[0].Attr)
		p.Text(">")
	}
}

// parseAttributions reads `keyword(%a: type, ...)`, the buffers that a kernel gets in one memory space.
func parseAttributions(p *parser.Parser, keyword string) (buffers []parser.Argument) {
	if p.Accept(keyword) {
		p.ListOf("(", ")", " in argument list", func() { buffers = append(buffers, p.TypedArgument()) })
	}
	return buffers
}

func setWorkgroupCount(p *parser.Parser, s *parser.State, buffers []parser.Argument) {
	addAttr(s, workgroupCount, p.Module.IntegerAttr(p.Module.IntegerType(64), int64(len(buffers))))
}

// printAttributions prints the entry arguments that are buffers of the workgroup, and then the private ones.
func printAttributions(p *printer.Printer, op *ir.Operation, buffers []*ir.Value) {
	count := requireInt(p, op, workgroupCount, p.Module.IntegerType(64))
	p.Require(0 <= count && count <= int64(len(buffers)))
	for i, part := range [][]*ir.Value{buffers[:count], buffers[count:]} {
		keyword := [...]string{"workgroup", "private"}[i]
		if len(part) == 0 {
			p.Require(op.Attr(keyword+"_attrib_attrs") == nil)
			continue
		}
		p.Text(" " + keyword + "(")
		printArguments(p, op, part, keyword+"_attrib_attrs")
		p.Text(")")
	}
}

// gpu.func @name(%a: type) [workgroup(...)] [private(...)] [kernel] [attributes {...}] { ... }
func parseGPUFunc(p *parser.Parser, s *parser.State) {
	offset := p.Offset()
	entry := ParseFunctionHead(p, s)
	if len(entry) > 0 && entry[0].Name == "" {
		p.Errorf(offset, "gpu.func requires named arguments")
	}
	shared := parseAttributions(p, "workgroup")
	private := parseAttributions(p, "private")
	setWorkgroupCount(p, s, shared)
	setArgumentAttrs(p, s, "workgroup_attrib_attrs", shared)
	setArgumentAttrs(p, s, "private_attrib_attrs", private)
	acceptFlag(p, s, "kernel", "gpu.kernel")
	p.AttrDictWithKeyword(s)
	s.Regions = append(s.Regions, p.Region(append(append(entry, shared...), private...)))
}

func printGPUFunc(p *printer.Printer, op *ir.Operation) {
	p.Require(op.Regions()[0].Entry() != nil)
	printAttributions(p, op, PrintFunctionHead(p, op))
	printFlag(p, op, "kernel", "gpu.kernel")
	PrintFunctionTail(p, op, workgroupCount, "workgroup_attrib_attrs", "private_attrib_attrs", "gpu.kernel")
}

// gpu.warp_execute_on_lane_0(%lane)[32] [args(%a : type)] [-> (types)] { ... }
func parseWarpExecute(p *parser.Parser, s *parser.State) {
	p.Expect("(")
	p.AddOperand(s, p.Operand(), p.Module.IndexType())
	p.Expect(")")
	p.Expect("[")
	addAttr(s, "warp_size", p.Module.IntegerAttr(p.Module.IntegerType(64), p.Int()))
	p.Expect("]")
	if p.Accept("args") {
		parseTypedOperands(p).add(p, s)
	}
	s.ResultTypes = p.OptionalArrowTypes()
	addBody(p, s, nil, gpuYield)
	p.AttrDict(s)
}

func printWarpExecute(p *printer.Printer, op *ir.Operation) {
	requireIndices(p, op.Operands()[0])
	requireBody(p, op.Regions()[0], gpuYield)
	printValues(p, "(", op.Operands()[:1], ")[")
	p.Int(requireInt(p, op, "warp_size", p.Module.IntegerType(64)))
	p.Text("]")
	printTyped(p, " args(", op.Operands()[1:], ")")
	printResultList(p, op)
	p.Text(" ")
	p.Region(op.Regions()[0], printer.HideTerminator)
	p.AttrDict(op, "warp_size")
}
