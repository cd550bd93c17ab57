package bytecode

import (
	"github.com/affinity/affinity/ir"
)

// The bits that say which parts of an op are stored.
const (
	hasAttrs = 1 << iota
	hasResults
	hasOperands
	hasSuccessors
	hasRegions
	hasUseListOrders
	hasProperties
)

const moduleName = "builtin.module"

// slot is the place of one value in the numbering that operands use.
type slot struct {
	value *ir.Value
	// early are the uses that came before the definition.
	early []ir.Use
}

// scope numbers the values of an op that is isolated from above. Each region that
// is being read has a run of slots for its own values, after those of the regions around it.
type scope struct{ slots []slot }

// regionReader reads the blocks of one region.
type regionReader struct {
	decoder
	scope  *scope
	blocks []*ir.Block
	// next is the slot of the next value to be defined, and end is past the region's last.
	next, end int
}

// readTop reads the top-level block. Its ops are put in a module unless they are just one.
func (r *reader) readTop(c *cursor) {
	block := r.module.NewBlock()
	top := regionReader{decoder: decoder{r, c}, scope: &scope{}, blocks: []*ir.Block{block}}
	top.readBlock(block)
	c.expectEnd("the ops")
	if only := block.First(); only != nil && only.Next() == nil && only.Name() == moduleName {
		only.Detach()
		r.module.Top = only
	} else {
		r.module.Top = r.module.NewOp(ir.Parts{Name: moduleName, Regions: []*ir.Region{r.module.NewRegion(block)}})
	}
	if len(r.module.Top.Successors()) > 0 {
		c.failf("the module has successors")
	}
}

func (d decoder) region(values *scope) *ir.Region {
	d.nest()
	r := regionReader{decoder: d, scope: values, next: len(values.slots)}
	r.blocks = list(d.cursor, func() *ir.Block { return d.module.NewBlock() })
	if len(r.blocks) > 0 {
		start := r.next
		count := d.count()
		d.charge(textPerValue * int64(count+len(r.blocks)))
		values.slots = append(values.slots, make([]slot, count)...)
		r.end = len(values.slots)
		for _, block := range r.blocks {
			r.readBlock(block)
		}
		if r.next != r.end {
			d.failf("a region defines %d of its %d values", r.next-start, count)
		}
		values.slots = values.slots[:start]
	}
	d.depth--
	return d.module.NewRegion(r.blocks...)
}

func (r *regionReader) readBlock(block *ir.Block) {
	opCount, hasArguments := r.flagged()
	if hasArguments {
		for range r.count() {
			r.readArgument(block)
		}
		r.define(block.Arguments())
		if r.version >= withUseListOrders && r.bool() {
			r.skipUseListOrders(len(block.Arguments()))
		}
	}
	for range opCount {
		block.Append(r.readOp())
	}
}

func (r *regionReader) readArgument(block *ir.Block) {
	index := r.uint()
	hasLocation := true
	if r.version >= withOptionalLocs {
		index, hasLocation = index>>1, index&1 != 0
	}
	argument := block.AddArgument(r.typeAt(index))
	r.charge(argument.Type().TextSize())
	if hasLocation {
		argument.Loc = r.location()
	}
}

// define gives values the region's next slots, and mends their early uses.
func (r *regionReader) define(values []*ir.Value) {
	if len(values) > r.end-r.next {
		r.failf("a region defines more values than it says")
	}
	for _, v := range values {
		s := &r.scope.slots[r.next]
		r.next++
		s.value = v
		for _, use := range s.early {
			use.Op.SetOperand(use.Index, v)
			r.charge(v.Type().TextSize())
		}
	}
}

func (r *regionReader) readOp() *ir.Operation {
	if r.module.NumOps()%1024 == 0 {
		r.checkContext()
	}
	name := *item(r.cursor, r.opNames, r.uint(), "op name")
	mask := r.byte()
	location := r.location()
	parts := ir.Parts{Name: name.name}
	if mask&hasAttrs != 0 {
		parts.Attrs = r.attrOf(ir.DictionaryAttr, "the attributes of an op").Entries()
	}
	var properties *ir.Attribute
	if mask&hasProperties != 0 {
		properties = r.propertiesOf(name)
	}
	if mask&hasResults != 0 {
		parts.ResultTypes = list(r.cursor, r.typ)
	}
	var slots []uint64
	if mask&hasOperands != 0 {
		slots = list(r.cursor, r.uint)
		parts.Operands = r.operands(slots)
	}
	if mask&hasSuccessors != 0 {
		parts.Successors = list(r.cursor, func() *ir.Block { return *item(r.cursor, r.blocks, r.uint(), "block") })
	}
	if mask&hasUseListOrders != 0 && r.version >= withUseListOrders {
		r.skipUseListOrders(len(parts.ResultTypes))
	}
	if mask&hasRegions != 0 {
		parts.Regions = r.regions()
	}
	r.chargeOp(parts, properties)
	op, err := r.builder.Op(parts, properties)
	if err != nil {
		panic(refusal("", "cannot read a '%s' op: %v", name.name, err))
	}
	op.Loc = location
	r.noteEarlyUses(op, slots)
	if isTopLevel := r.depth == 0; !isTopLevel {
		r.define(op.Results())
	}
	return op
}

// operands gives the values in some slots, and a placeholder for each that is defined later.
func (r *regionReader) operands(slots []uint64) []*ir.Value {
	operands := make([]*ir.Value, len(slots))
	for i, index := range slots {
		operands[i] = item(r.cursor, r.scope.slots, index, "value").value
		if operands[i] == nil {
			operands[i] = &ir.Value{}
			operands[i].SetType(r.module.NoneType())
		}
	}
	return operands
}

func (r *regionReader) noteEarlyUses(op *ir.Operation, slots []uint64) {
	for i, operand := range op.Operands() {
		if operand.Op() == nil && operand.Block() == nil {
			s := &r.scope.slots[slots[i]]
			s.early = append(s.early, ir.Use{Op: op, Index: i})
		}
	}
}

func (r *regionReader) regions() []*ir.Region {
	count, isIsolated := r.flagged()
	regions := make([]*ir.Region, r.plausible(count))
	d, values := r.decoder, r.scope
	if isIsolated && count > 0 {
		values = &scope{}
		if r.version >= withRegionSections {
			d.cursor = new(r.section(irSection))
		}
	}
	r.charge(textPerValue * int64(count))
	for i := range regions {
		regions[i] = d.region(values)
	}
	if d.cursor != r.cursor {
		d.expectEnd("an op's regions")
	}
	return regions
}

// skipUseListOrders passes over the order of the uses of some values, which the module does not keep.
func (d decoder) skipUseListOrders(valueCount int) {
	orders := 1
	if valueCount > 1 {
		orders = d.count()
	}
	for range orders {
		if valueCount > 1 {
			d.uint()
		}
		length, _ := d.flagged()
		for range length {
			d.uint()
		}
	}
}

const (
	// textPerValue is about what the name of a value or a block takes, with its punctuation.
	textPerValue = 16
	// maxConstantText is about the most that a listing shows of one dense constant.
	maxConstantText = 64 << 10
)

// chargeOp counts the text of an op's line.
func (r *regionReader) chargeOp(parts ir.Parts, properties *ir.Attribute) {
	size := int64(len(parts.Name) + 2*r.depth)
	for _, t := range parts.ResultTypes {
		size += textPerValue + t.TextSize()
	}
	for _, operand := range parts.Operands {
		size += textPerValue + operand.Type().TextSize()
	}
	if properties.Kind() != ir.DictionaryAttr {
		size += properties.TextSize()
	}
	for _, attrs := range [...]ir.NamedAttrs{parts.Attrs, properties.Entries()} {
		for _, a := range attrs {
			if a.Value.Kind() == ir.DenseElementsAttr {
				size += int64(len(a.Name)+min(len(a.Value.Body()), maxConstantText)) + a.Value.Type().TextSize()
			} else {
				size += int64(len(a.Name)) + a.Value.TextSize()
			}
		}
	}
	r.charge(size)
}
