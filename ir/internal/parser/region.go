package parser

import (
	"github.com/affinity/affinity/ir"
)

// Argument is an entry argument that an op names before its region.
type Argument struct {
	Operand
	Type  *ir.Type
	Attrs ir.NamedAttrs

	loc     location
	guessed bool
}

// regionScope is the innermost open region.
type regionScope struct {
	offset      int
	definitions int // how many there were when it opened
	blocks      map[string]*ir.Block
	// indent is that of the op that holds it, in a tolerant parse.
	indent int
}

// Argument reads `%x`.
func (p *Parser) Argument() Argument {
	if p.kind != ValueName {
		p.wrongToken("expected SSA operand")
	}
	argument := Argument{Operand: Operand{Offset: p.start}}
	argument.Name = p.take()
	if p.kind == HashName {
		p.Failf(p.start, "result number not allowed in argument list")
	}
	argument.loc = p.trailingLocation()
	return argument
}

// TypedArgument reads `%x: type`, with any attributes and location.
func (p *Parser) TypedArgument() Argument {
	argument := p.Argument()
	p.Expect(":")
	p.argumentType(&argument)
	return argument
}

func (p *Parser) argumentType(argument *Argument) {
	argument.Type = p.Type()
	if p.At("{") {
		argument.Attrs = p.Dictionary()
	}
	argument.loc = p.trailingLocation()
}

// Assignments reads `(%argument = %operand, ...)`.
func (p *Parser) Assignments() (arguments []Argument, operands []Operand) {
	p.List("(", ")", func() {
		arguments = append(arguments, p.Argument())
		p.Expect("=")
		operands = append(operands, p.Operand())
	})
	return arguments, operands
}

// Region reads `{ ... }`. If there are arguments, they are the entry block's.
func (p *Parser) Region(arguments []Argument) *ir.Region {
	p.nest()
	p.regionsRead++
	outer := p.openRegion()
	region := p.Module.NewRegion()
	if p.tolerance != nil {
		p.tolerantRegion(region, arguments, outer)
		return region
	}
	p.expect("{", " to begin a region")
	if len(arguments) > 0 || !p.At("}") {
		p.entryBlock(region, arguments)
	}
	for !p.At("}") {
		p.blockBody(p.blockHeader(region))
	}
	p.closeRegion(outer)
	p.Next()
	p.depth--
	return region
}

// IsolatedRegion is Region with the names of outer values out of sight.
func (p *Parser) IsolatedRegion(arguments []Argument) *ir.Region {
	outer := p.names
	p.names = names{isolated: true}
	defer func() { p.names = outer }()
	return p.Region(arguments)
}

func (p *Parser) openRegion() (outer regionScope) {
	outer = p.region
	p.region = regionScope{offset: p.start, definitions: len(p.definitions)}
	return outer
}

func (p *Parser) closeRegion(outer regionScope) {
	var undefined *ir.Block
	for _, block := range p.region.blocks {
		if block.Region() == nil && (undefined == nil || block.Offset < undefined.Offset) {
			undefined = block
		}
	}
	if undefined != nil {
		p.Failf(int(undefined.Offset), "reference to an undefined block")
	}
	p.unbindFrom(p.region.definitions)
	p.region = outer
}

// entryBlock reads the first block of a region, unless that has a header.
func (p *Parser) entryBlock(region *ir.Region, arguments []Argument) {
	named := len(arguments) > 0 && arguments[0].Name != ""
	if p.kind == BlockName {
		if named {
			p.Failf(p.start, "invalid block name in region with named arguments")
		}
		return
	}
	block := p.Module.NewBlock()
	block.Offset = int32(p.region.offset)
	region.Append(block)
	if named {
		for _, argument := range arguments {
			if earlier := p.mentioned(argument.Name); earlier != nil && p.lenient == 0 {
				panic(failureAt(argument.Offset, "region entry argument '%s' is already in use", argument.Name).
					withNote(int(earlier.Offset), "previously referenced here"))
			}
			p.addArgument(block, argument)
		}
	}
	p.blockBody(block)
}

func (p *Parser) addArgument(block *ir.Block, argument Argument) {
	if argument.Type == nil {
		p.Errorf(argument.Offset, "gives no type to region argument '%s'", argument.Name)
	}
	v := block.AddArgument(argument.Type)
	if argument.guessed {
		p.markGuessed(v)
	}
	p.setLocation(&v.Loc, argument.loc)
	p.define(argument.Name, argument.Offset, block.Arguments()[v.Index():])
}

func (p *Parser) blockHeader(region *ir.Region) *ir.Block {
	offset := p.start
	block := p.Successor()
	if block.Region() != nil {
		p.Failf(offset, "redefinition of block '%s'", block.Name)
	}
	block.Offset = int32(offset)
	region.Append(block)
	p.OptionalList("(", ")", func() {
		argument := p.Argument()
		p.expect(":", " and type for SSA operand")
		argument.Type = p.Type()
		argument.loc = p.trailingLocation()
		p.addArgument(block, argument)
	})
	p.expect(":", " after block name")
	return block
}

func (p *Parser) blockBody(block *ir.Block) {
	if p.tolerance != nil {
		p.tolerantBody(block)
		return
	}
	splitAt := p.firstSplit()
	for p.kind != BlockName && !p.At("}") {
		if p.start >= splitAt {
			splitAt = p.readInParallel(block)
		} else {
			p.Operation(block)
		}
	}
}

// Successor reads `^name`.
func (p *Parser) Successor() *ir.Block {
	if p.kind != BlockName {
		p.wrongToken("expected block name")
	}
	block := p.region.blocks[p.Token()]
	if block == nil {
		block = p.Module.NewBlock()
		block.Name = p.Token()
		block.Offset = int32(p.start)
		if p.region.blocks == nil {
			p.region.blocks = map[string]*ir.Block{}
		}
		p.region.blocks[block.Name] = block
	}
	p.Next()
	return block
}

// SuccessorAndOperands reads `^name` or `^name(%a, %b : type, type)`.
func (p *Parser) SuccessorAndOperands() (*ir.Block, []*ir.Value) {
	block := p.Successor()
	if !p.Accept("(") {
		return block, nil
	}
	var forwarded State
	if uses := p.Operands(); len(uses) > 0 {
		p.expect(":", " in operand list")
		types := p.Types()
		if len(types) != len(uses) {
			p.Failf(p.start, "expected %d types to match operand list", len(uses))
		}
		p.AddOperands(&forwarded, uses, types)
	}
	p.Expect(")")
	return block, forwarded.Operands
}

// EnsureBlock gives an empty region a block.
func (p *Parser) EnsureBlock(region *ir.Region) {
	if region.Entry() == nil {
		region.Append(p.Module.NewBlock())
	}
}

// EnsureTerminator ends a region with an op of a name, unless it has a terminator.
func (p *Parser) EnsureTerminator(region *ir.Region, name string) {
	p.EnsureBlock(region)
	block := region.Blocks()[len(region.Blocks())-1]
	if last := block.Last(); last == nil || last.Name() != name && !p.kindOf(last.Name()).terminator {
		block.Append(p.Create(&State{Name: name}))
	}
}
