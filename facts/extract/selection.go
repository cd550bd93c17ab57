package extract

import (
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/ir"
)

// selection is the ops of an index that an update has touched, by their places in it.
type selection struct {
	index  *Index
	places []int
}

// newSelection selects the ops whose ids are new, or had another fingerprint.
func newSelection(x, old *Index, prints, oldPrints []uint64) *selection {
	s := &selection{index: x}
	was := &old.whole.ops
	from := 0
	for place, hash := range prints {
		id := x.whole.ops.id(place)
		for from < len(oldPrints) && was.id(from) < id {
			from++
		}
		if from == len(oldPrints) || was.id(from) != id || oldPrints[from] != hash {
			s.add(place)
		}
	}
	return s
}

func (s *selection) add(place int) { s.places = append(s.places, place) }

// isLarge reports whether solving afresh is likely to be cheaper than an update.
func (s *selection) isLarge() bool { return len(s.places) > len(s.index.whole.ops.items)/4+256 }

func (s *selection) ids() (ids []facts.Value) {
	for _, place := range s.places {
		ids = append(ids, number(s.index.whole.ops.id(place)))
	}
	return ids
}

func (s *selection) ops() (ops []*ir.Operation) {
	for _, place := range s.places {
		ops = append(ops, s.index.whole.ops.items[place])
	}
	return ops
}

// scope gives the ops with their parts. Those are not quite in the order of their ids.
func (s *selection) scope() *scope {
	slices.Sort(s.places)
	s.places = slices.Compact(s.places)
	x, part := s.index, &scope{}
	x.prepare(part)
	putValues := func(values []*ir.Value) {
		for _, v := range values {
			part.values.put(int(x.ValueID(v)), v)
		}
	}
	for _, op := range s.ops() {
		part.ops.put(int(x.OpID(op)), op)
		part.names = append(part.names, op.NameID())
		if op.Inexact() {
			part.inexact = append(part.inexact, x.OpID(op))
		}
		putValues(op.Results())
		for _, region := range op.Regions() {
			part.regions.put(int(x.RegionID(region)), region)
			for _, block := range region.Blocks() {
				part.blocks.put(int(x.BlockID(block)), block)
				putValues(block.Arguments())
			}
		}
		cells := &x.whole.cells
		place, _ := slices.BinarySearchFunc(cells.items, x.OpID(op), func(c cell, id facts.Value) int { return int(x.OpID(c.owner) - id) })
		for ; place < len(cells.items) && cells.items[place].owner == op; place++ {
			part.cells.put(cells.id(place), cells.items[place])
		}
	}
	return part
}

func (s *scope) ids() map[Kind][]facts.Value {
	return map[Kind][]facts.Value{
		OpKind:     s.ops.without(&list[*ir.Operation]{}),
		ValueKind:  append(s.values.without(&list[*ir.Value]{}), s.cells.without(&list[cell]{})...),
		BlockKind:  s.blocks.without(&list[*ir.Block]{}),
		RegionKind: s.regions.without(&list[*ir.Region]{}),
	}
}

// removedIDs gives the ids that only the first of two whole scopes has.
func removedIDs(old, now *scope) map[Kind][]facts.Value {
	// Among consecutive ids, one can pass between a value and a cell.
	values := slices.DeleteFunc(append(old.values.without(&now.values), old.cells.without(&now.cells)...), func(id facts.Value) bool {
		return now.values.at(id) != nil || now.cells.at(id).owner != nil
	})
	return map[Kind][]facts.Value{
		OpKind: old.ops.without(&now.ops), ValueKind: values,
		BlockKind: old.blocks.without(&now.blocks), RegionKind: old.regions.without(&now.regions),
	}
}

// without gives the ids that another list lacks.
func (l *list[T]) without(other *list[T]) (ids []facts.Value) {
	at := 0
	for place := range l.items {
		id := l.id(place)
		for at < len(other.items) && other.id(at) < id {
			at++
		}
		if at == len(other.items) || other.id(at) != id {
			ids = append(ids, number(id))
		}
	}
	return ids
}
