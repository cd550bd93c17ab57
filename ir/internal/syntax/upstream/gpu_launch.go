package upstream

import (
	"slices"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// launchLevel is `(%x, %y, %z) in (%sx = %a, %sy = %b, %sz = %c)`: the clusters, blocks or threads of a launch.
type launchLevel struct {
	ids, sizes []parser.Argument
	operands   []parser.Operand
}

func parseLaunchLevel(p *parser.Parser, s *parser.State) (level launchLevel) {
	level.ids = inductionVariables(p)
	p.Expect("in")
	level.sizes, level.operands = p.Assignments()
	if len(level.ids) != 3 || len(level.sizes) != 3 {
		p.Errorf(s.Offset, "expected 3 ids and 3 sizes")
	}
	for i := range level.sizes {
		level.sizes[i].Type = p.Module.IndexType()
	}
	return level
}

// gpu.launch [async] [clusters LEVEL] blocks LEVEL threads LEVEL [dynamic_shared_memory_size %n]
// [module(@m)] [function(@f)] [workgroup(...)] [private(...)] { ... }
func parseLaunch(p *parser.Parser, s *parser.State) {
	token, dependencies := parseAsync(p, s)
	s.ResultTypes = token
	p.AddOperandsOf(s, dependencies, p.TypeOf(gpuToken))
	var clusters launchLevel
	if p.Accept("clusters") {
		clusters = parseLaunchLevel(p, s)
	}
	p.Expect("blocks")
	blocks := parseLaunchLevel(p, s)
	p.Expect("threads")
	threads := parseLaunchLevel(p, s)
	addIndices(p, s, slices.Concat(blocks.operands, threads.operands, clusters.operands))
	memorySizes := 0
	if p.Accept("dynamic_shared_memory_size") {
		p.AddOperand(s, p.Operand(), p.Module.IntegerType(32))
		memorySizes = 1
	}
	acceptReference(p, s, "module")
	acceptReference(p, s, "function")
	shared := parseAttributions(p, "workgroup")
	private := parseAttributions(p, "private")
	setWorkgroupCount(p, s, shared)
	entry := slices.Concat(blocks.ids, threads.ids, blocks.sizes, threads.sizes, clusters.ids, clusters.sizes, shared, private)
	s.Regions = append(s.Regions, p.Region(entry))
	p.AttrDict(s)
	clustered := len(clusters.operands) / 3
	setSegments(p, s, len(dependencies), 1, 1, 1, 1, 1, 1, clustered, clustered, clustered, memorySizes)
}

func printLaunch(p *printer.Printer, op *ir.Operation) {
	dependencies := operandGroup(p, op, 0)
	memorySize := operandGroup(p, op, 10)
	sizes := op.Operands()[len(dependencies) : len(op.Operands())-len(memorySize)]
	entry := op.Regions()[0].Entry().Arguments()
	p.Require(len(sizes) == 6 || len(sizes) == 9)
	p.Require(len(entry) >= 2*len(sizes) && (len(op.Results()) > 0 || len(dependencies) == 0))
	requireIndices(p, sizes...)
	requireIndices(p, entry[:2*len(sizes)]...)
	if len(op.Results()) > 0 {
		p.Text(" ")
		printAsync(p, op.Results(), dependencies)
	}
	level := func(keyword string, ids, names, operands []*ir.Value) {
		printValues(p, " "+keyword+"(", ids, ")")
		printAssignments(p, " in ", names, operands)
	}
	if len(sizes) == 9 {
		level("clusters", entry[12:15], entry[15:18], sizes[6:])
	}
	level("blocks", entry[:3], entry[6:9], sizes[:3])
	level("threads", entry[3:6], entry[9:12], sizes[3:6])
	requireType(p, p.Module.IntegerType(32), memorySize...)
	printOptional(p, " dynamic_shared_memory_size ", memorySize)
	printReference(p, op, "module")
	printReference(p, op, "function")
	p.Require(op.Attr("workgroup_attrib_attrs") == nil && op.Attr("private_attrib_attrs") == nil)
	printAttributions(p, op, entry[2*len(sizes):])
	p.Text(" ")
	p.Region(op.Regions()[0], printer.HideArguments)
	p.AttrDict(op, "module", "function", workgroupCount)
}
