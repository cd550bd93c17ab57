// Package extract states what is in an MLIR module as facts, and maps the ids in
// facts back to the module. It derives nothing: what the facts mean is for rules.
//
// Start at NewIndex, which numbers the parts of a module, and at Index.Fill, which runs
// one extractor for each relation that is asked for. The relations are declared in ir.dl
// and specs.dl, and each other file has the extractors of one topic.
// live.go keeps the facts of a module current while its text is edited.
package extract

import (
	"iter"
	"sync"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
)

// Index numbers the parts of a module as facts refer to them, in the order of
// the text. It describes the module as it was when the index was made. Its ids are
// consecutive, unless it is that of a Live.
type Index struct {
	module *ir.Module

	whole scope

	// Each maps the module's own ids to ours.
	opIDs, valueIDs, blockIDs, regionIDs []uint32

	specs []*dialect.Op // by the id of an op's name
	// isTable and isGlobal are traits of those specs.
	isTable, isGlobal []bool

	// Each is found once, by whichever extractor asks first.
	forms  func() *forms
	tables func() symbolTables
}

// scope is the parts of a module that extractors state facts about. An op brings its results,
// regions, blocks, arguments and cells with it. Only a Live has a scope that is not the whole.
type scope struct {
	ops list[*ir.Operation]
	// names has the id of each op's name. Most passes look at few ops, and this spares them touching the rest.
	names []uint32
	// inexact lists the ops that were read without a spec.
	inexact []facts.Value
	values  list[*ir.Value]
	blocks  list[*ir.Block]
	regions list[*ir.Region]
	// cells are numbered after values.
	cells list[cell]
	types iter.Seq[*ir.Type]
	attrs iter.Seq[*ir.Attribute]

	// Each is found once, by whichever extractor asks first.
	farUses     func() *farUses
	definitions func() []definition
}

// prepare completes a scope of x.
func (x *Index) prepare(s *scope) {
	s.farUses = sync.OnceValue(func() *farUses { return x.findFarUses(s) })
	s.definitions = sync.OnceValue(s.findDefinitions)
}

// cell is a place where values meet: a global's content or a function's result.
type cell struct {
	owner    *ir.Operation
	position int // -1 for a global
	typ      *ir.Type
}

// NewIndex numbers a module. The same module always gets the same numbers, so a Go
// function that rules call can use an index of its own.
func NewIndex(module *ir.Module) *Index {
	dialects := dialect.OrBuiltin(module.Dialects)
	x := &Index{
		module: module,
		whole: scope{
			ops:    list[*ir.Operation]{items: make([]*ir.Operation, 0, module.NumOps())},
			names:  make([]uint32, 0, module.NumOps()),
			values: list[*ir.Value]{items: make([]*ir.Value, 0, module.NumValues())},
			types:  allTypes(module),
			attrs:  allAttrs(module),
		},
		opIDs:     make([]uint32, module.NumOps()),
		valueIDs:  make([]uint32, module.NumValues()),
		blockIDs:  make([]uint32, module.NumBlocks()),
		regionIDs: make([]uint32, module.NumRegions()),
		specs:     make([]*dialect.Op, module.NumOpNames()),
		isTable:   make([]bool, module.NumOpNames()),
		isGlobal:  make([]bool, module.NumOpNames()),
	}
	x.prepare(&x.whole)
	x.forms = sync.OnceValue(x.findForms)
	x.tables = sync.OnceValue(x.buildSymbolTables)
	asked := make([]bool, module.NumOpNames())
	for op := range module.Walk() {
		if !asked[op.NameID()] {
			asked[op.NameID()] = true
			x.addSpec(op.NameID(), dialects.Op(op.Name()))
		}
		x.addOp(op)
	}
	x.whole.cells.first = len(x.whole.values.items)
	return x
}

func (x *Index) addSpec(name uint32, spec *dialect.Op) {
	if spec != nil {
		x.specs[name] = spec
		x.isTable[name] = spec.HasTrait("SymbolTable")
		x.isGlobal[name] = spec.HasTrait("global")
	}
}

func (x *Index) addOp(op *ir.Operation) {
	if block := op.Block(); block != nil && block.First() == op {
		x.addBlock(block)
	}
	x.opIDs[op.ID()] = x.whole.ops.add(op)
	if op.Inexact() {
		x.whole.inexact = append(x.whole.inexact, x.OpID(op))
	}
	x.whole.names = append(x.whole.names, op.NameID())
	x.addValues(op.Results())
	for _, region := range op.Regions() {
		x.regionIDs[region.ID()] = x.whole.regions.add(region)
		for _, block := range region.Blocks() {
			if block.First() == nil {
				x.addBlock(block) // the walk never enters it
			}
		}
	}
	x.addCells(op)
}

func (x *Index) addBlock(block *ir.Block) {
	x.blockIDs[block.ID()] = x.whole.blocks.add(block)
	x.addValues(block.Arguments())
}

func (x *Index) addValues(values []*ir.Value) {
	for _, v := range values {
		x.valueIDs[v.ID()] = x.whole.values.add(v)
	}
}

func (x *Index) addCells(op *ir.Operation) {
	spec := x.specOf(op)
	switch {
	case spec == nil:
	case spec.Flow.IsCallable:
		if signature := op.Attr("function_type").Type(); signature != nil {
			for i, t := range signature.Results() {
				x.whole.cells.add(cell{op, i, t})
			}
		}
	case x.isGlobal[op.NameID()]:
		x.whole.cells.add(cell{op, -1, globalType(op)})
	}
}

// globalType gives the type of a global's content: its attribute `type`, or else its
// first inherent attribute that is a type, or else none.
func globalType(op *ir.Operation) *ir.Type {
	if t := op.Attr("type").Type(); t != nil {
		return t
	}
	for _, a := range op.Properties() {
		if a.Value.Kind() == ir.TypeAttr {
			return a.Value.Type()
		}
	}
	return op.Module().NoneType()
}

// Module gives the module that x numbers.
func (x *Index) Module() *ir.Module { return x.module }

// specOf gives the spec of an op, or nil if it has none or was read inexactly.
func (x *Index) specOf(op *ir.Operation) *dialect.Op {
	if op.Inexact() || int(op.NameID()) >= len(x.specs) {
		return nil
	}
	return x.specs[op.NameID()]
}

// Op gives the operation of an id, or nil.
func (x *Index) Op(id facts.Value) *ir.Operation { return x.whole.ops.at(id) }

// Value gives the result or block argument of an id, or nil.
func (x *Index) Value(id facts.Value) *ir.Value { return x.whole.values.at(id) }

// Block gives the block of an id, or nil.
func (x *Index) Block(id facts.Value) *ir.Block { return x.whole.blocks.at(id) }

// Region gives the region of an id, or nil.
func (x *Index) Region(id facts.Value) *ir.Region { return x.whole.regions.at(id) }

// Type gives the type of an id, or nil.
func (x *Index) Type(id facts.Value) *ir.Type {
	if id >= facts.Value(x.module.NumTypes()) {
		return nil
	}
	return x.module.Type(uint32(id))
}

// Attr gives the attribute of an id, or nil.
func (x *Index) Attr(id facts.Value) *ir.Attribute {
	if id >= facts.Value(x.module.NumAttributes()) {
		return nil
	}
	return x.module.Attribute(uint32(id))
}

// Cell resolves the id of a Value that is no result or argument. The owner is a
// function, and position that of its result; or a global, and position is -1.
// It is nil for any other id.
func (x *Index) Cell(id facts.Value) (owner *ir.Operation, position int) {
	c := x.cell(id)
	return c.owner, c.position
}

// ValueType gives the type of any Value, or nil.
func (x *Index) ValueType(id facts.Value) *ir.Type {
	if v := x.Value(id); v != nil {
		return v.Type()
	}
	return x.cell(id).typ
}

// NumOps bounds the ids of operations.
func (x *Index) NumOps() int { return x.whole.ops.bound() }

// NumValues bounds the ids of Values.
func (x *Index) NumValues() int { return x.whole.cells.bound() }

// OpID gives the id of an operation of the module.
func (x *Index) OpID(op *ir.Operation) facts.Value { return facts.Value(x.opIDs[op.ID()]) }

// ValueID gives the id of a value of the module.
func (x *Index) ValueID(v *ir.Value) facts.Value { return facts.Value(x.valueIDs[v.ID()]) }

// BlockID gives the id of a block of the module.
func (x *Index) BlockID(b *ir.Block) facts.Value { return facts.Value(x.blockIDs[b.ID()]) }

// RegionID gives the id of a region of the module.
func (x *Index) RegionID(r *ir.Region) facts.Value { return facts.Value(x.regionIDs[r.ID()]) }

func (x *Index) cell(id facts.Value) cell { return x.whole.cells.at(id) }
