package eval

import (
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/plan"
	"github.com/affinity/affinity/solver/internal/storage"
)

// stage is an op for a block of matches, which are the first count places of
// the columns that it was compiled against. It may overwrite those.
type stage func(count int) bool

// blockCompiler turns the leading joins and tests of a plan into stages. Each
// is a few short loops, so a match costs no call and cache misses overlap. From
// the first step that is more than that, matches go on one by one.
type blockCompiler struct {
	*compiler
	outlet outlet
	// columns has the codes of each slot that is bound and will be read.
	columns [][]int32
	// cells has the slots of lattice cells. Their columns hold rows, since a cell is no code.
	cells  map[plan.Slot]cellPlace
	stages int
}

// Each join copies the columns before it, so a very long body goes on one by one after this many.
const mostStages = 12

type cellPlace struct {
	table   *storage.Table
	at      int
	lattice *facts.Type
}

func (p cellPlace) value(row int32) core.Value {
	return p.table.Cells[int(row)*len(p.table.CellColumns)+p.at]
}

// inBlocks compiles steps, or gives nil if they would gain nothing.
func (c *compiler) inBlocks(steps []plan.Step, out outlet) op {
	b := &blockCompiler{compiler: c, outlet: out, columns: make([][]int32, len(c.frame)), cells: map[plan.Slot]cellPlace{}}
	if len(steps) == 0 || !b.canRead(&steps[0]) {
		return nil
	}
	first := &steps[0]
	if !first.Scans() {
		join := b.join(steps)
		return func() bool { return join(1) }
	}
	// One by one, a scout goes ahead of the later steps.
	if b.noteCells(first); len(steps) > 1 && !b.accepts(&steps[1]) || len(steps) == 1 && out.many == nil && out.cells == nil {
		return nil
	}
	scan, table, w := b.scan(steps), first.Table(), c.worker
	if first.Delta || first == c.first {
		return func() bool { return scan(w.from, w.to) }
	}
	return func() bool { return scan(0, table.Visible) }
}

func (b *blockCompiler) chain(steps []plan.Step) stage {
	switch b.stages++; {
	case len(steps) == 0 && b.outlet.many != nil && b.areCodes(b.rule.HeadArgs):
		return b.outlet.many(b.columnsOf(b.rule.HeadArgs))
	case len(steps) == 0 && b.outlet.cells != nil && b.copiesCell():
		return b.cellCopier()
	case len(steps) == 0 || b.stages == mostStages || !b.accepts(&steps[0]):
		return b.oneByOne(steps)
	case steps[0].Op == plan.Read:
		return b.join(steps)
	case steps[0].Op == plan.Evaluate:
		return b.compare(steps)
	}
	return b.test(steps)
}

func (b *blockCompiler) accepts(step *plan.Step) bool {
	switch step.Op {
	case plan.Read:
		return b.canRead(step)
	case plan.Exists, plan.Lacks:
		return len(step.Inner) == 1 && step.Inner[0].Op == plan.Read && b.canRead(&step.Inner[0]) && !step.Inner[0].Scans()
	case plan.Evaluate:
		goal := step.Goal
		return goal.Kind == plan.Compare && len(step.Binds) == 0 && b.areCodes(goal.Args) &&
			(goal.Comparison.Op == core.Equal || goal.Comparison.Op == core.NotEqual)
	}
	return false
}

// canRead reports whether the step only finds plain rows by codes, and takes what they have.
func (b *blockCompiler) canRead(step *plan.Step) bool {
	// Every row of a finished relation has some member.
	ignoresSet := step.Use == plan.NoSet || step.Use == plan.NonEmpty && !step.Goal.Relation.Growing
	if step.Op != plan.Read || !ignoresSet || step.Bounds != nil || step.Goal.Relation.Subsumed {
		return false
	}
	args := step.Goal.Args
	for column, slot := range args {
		if step.Free(slot) {
			if slot != plan.Any && slices.Index(args, slot) < column {
				return false
			}
		} else if !b.areCodes(args[column:column+1]) || slices.Contains(step.Goal.Relation.Main.CellColumns, column) {
			return false
		}
	}
	return true
}

func (b *blockCompiler) areCodes(slots []plan.Slot) bool {
	return !slices.ContainsFunc(slots, func(slot plan.Slot) bool {
		_, isCell := b.cells[slot]
		return isCell || b.rule.Constant[slot] && !storage.IsPlain(b.frame[slot])
	})
}

func (b *blockCompiler) noteCells(step *plan.Step) {
	for at, column := range step.Table().CellColumns {
		if slot := step.Goal.Args[column]; slot != plan.Any {
			b.cells[slot] = cellPlace{step.Table(), at, step.Goal.Relation.CellTypes[at]}
		}
	}
}

func (b *blockCompiler) columnsOf(slots []plan.Slot) [][]int32 {
	columns := make([][]int32, len(slots))
	for i, slot := range slots {
		if columns[i] = b.columns[slot]; b.rule.Constant[slot] {
			columns[i] = slices.Repeat([]int32{int32(b.frame[slot])}, storage.Block)
		}
	}
	return columns
}

// readBy marks the slots that steps or the head mention.
func (b *blockCompiler) readBy(steps []plan.Step) []bool {
	read := make([]bool, len(b.frame))
	plan.EachSlot(steps, func(slot plan.Slot) { read[slot] = true })
	for _, slot := range b.rule.HeadArgs {
		read[slot] = true
	}
	return read
}

// live drops the columns that steps will not read, and gives the slots of the others.
func (b *blockCompiler) live(steps []plan.Step) (slots []plan.Slot) {
	for slot, isRead := range b.readBy(steps) {
		if !isRead {
			b.columns[slot] = nil
		} else if b.columns[slot] != nil {
			slots = append(slots, plan.Slot(slot))
		}
	}
	return slots
}

// headKeys gives the head's arguments but for its one cell, and that.
func (b *blockCompiler) headKeys() (keys []plan.Slot, cell plan.Slot) {
	args, column := b.rule.HeadArgs, b.rule.Head.Main.CellColumns[0]
	return slices.Delete(slices.Clone(args), column, column+1), args[column]
}

// copiesCell reports whether the head has, under codes, a cell of its own lattice as it is. That is never the bottom.
func (b *blockCompiler) copiesCell() bool {
	keys, cell := b.headKeys()
	place, isCell := b.cells[cell]
	return isCell && place.lattice == b.rule.Head.CellTypes[0] && b.areCodes(keys)
}

func (b *blockCompiler) cellCopier() stage {
	keys, cell := b.headKeys()
	place, rows, values := b.cells[cell], b.columns[cell], make([]core.Value, storage.Block)
	add := b.outlet.cells(b.columnsOf(keys), values)
	return func(count int) bool {
		for i, row := range rows[:count] {
			values[i] = place.value(row)
		}
		return add(count)
	}
}

func (b *blockCompiler) oneByOne(steps []plan.Step) stage {
	type load struct {
		cellPlace
		column []int32
		slot   *core.Value
	}
	var keys, cells []load
	for _, slot := range b.live(steps) {
		if place, isCell := b.cells[slot]; isCell {
			cells = append(cells, load{place, b.columns[slot], &b.frame[slot]})
		} else {
			keys = append(keys, load{place, b.columns[slot], &b.frame[slot]})
		}
	}
	codes, next := b.codes, b.compiler.chain(steps, b.outlet)
	return func(count int) bool {
		for i := range count {
			for j := range keys {
				*keys[j].slot = codes.Decode(keys[j].column[i])
			}
			for j := range cells {
				cell := &cells[j]
				*cell.slot = cell.value(cell.column[i])
			}
			if !next() {
				return false
			}
		}
		return true
	}
}

// blockBuffer gathers matches that come one by one, for a stage.
type blockBuffer struct {
	columns [][]int32
	count   int
	next    stage
}

func newBlockBuffer(width int, many func(columns [][]int32) stage) *blockBuffer {
	columns := storage.NewColumns(width)
	return &blockBuffer{columns: columns, next: many(columns)}
}

func (b *blockBuffer) adder(c *compiler, slots []plan.Slot) op {
	return func() bool {
		for i, slot := range slots {
			b.columns[i][b.count] = c.codes.Encode(c.frame[slot])
		}
		b.count++
		return b.count < storage.Block || b.flush()
	}
}

func (b *blockBuffer) flush() bool {
	count := b.count
	b.count = 0
	return count == 0 || b.next(count)
}
