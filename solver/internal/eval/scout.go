package eval

import (
	"slices"

	"github.com/affinity/affinity/solver/internal/plan"
	"github.com/affinity/affinity/solver/internal/storage"
)

const (
	// Fewer lookups than this gain too little from overlapping.
	fewestScouted = 4
	batchesOfRest = 16
)

// scout goes ahead of a search over large tables. For a batch of the rows or
// members of one step, it guesses what the later steps will look up, and has
// that fetched from memory all at once. A wrong guess costs only time.
type scout struct {
	compiler *compiler
	// codes has the guesses for each slot that differs within the batch.
	codes  []*[storage.Batch]int32
	source probe
	probes []probe
	rows   [storage.Batch]int
	// resting counts the batches to leave out, since the last one was all in the cache.
	resting int
}

// probe is a lookup, and the columns that it learns.
type probe struct {
	table *storage.Table
	index *storage.Index
	slots []plan.Slot
	keys  []int32
	// learnt has the guesses that each column of the table's keys gives, or nil.
	learnt []*[storage.Batch]int32
}

// newScout gives a scout for the first of steps, or nil if all is in the cache anyway.
func (c *compiler) newScout(steps []plan.Step) *scout {
	st := c.worker.stratum
	if !st.enabled(Prefetching) {
		return nil
	}
	isLarge := func(step plan.Step) bool {
		step = lookupOf(step)
		return step.Op == plan.Read && step.Goal.Relation.Len() >= st.sizes.scouted
	}
	if !slices.ContainsFunc(steps, isLarge) {
		return nil
	}
	unknown, largest := slices.Clone(steps[0].Binds), 0
	s := &scout{compiler: c, codes: make([]*[storage.Batch]int32, len(c.frame))}
	if steps[0].Op == plan.Expand {
		s.codes[steps[0].Set] = new([storage.Batch]int32)
	} else {
		s.source.table = steps[0].Table()
		s.learn(&s.source, &steps[0])
		largest = s.source.table.Visible
	}
	follow := func(table *storage.Table, args []plan.Slot, free func(plan.Slot) bool) *probe {
		next, varies := probe{table: table}, false
		var columns []int
		for at, column := range table.Columns {
			if slot := args[column]; !free(slot) {
				if s.codes[slot] == nil && slices.Contains(unknown, slot) {
					return nil
				}
				columns, next.slots, varies = append(columns, at), append(next.slots, slot), varies || s.codes[slot] != nil
			}
		}
		if !varies {
			return nil
		}
		next.keys, largest = make([]int32, storage.Batch*len(columns)), max(largest, table.Visible)
		if next.index = table.Unique(); len(columns) < len(table.Columns) || table != c.head {
			next.index = table.Index(columns)
		}
		s.probes = append(s.probes, next)
		return &s.probes[len(s.probes)-1]
	}
	for _, step := range steps[1:] {
		if lookup := lookupOf(step); lookup.Op == plan.Read {
			if next := follow(lookup.Table(), lookup.Goal.Args, lookup.Free); next != nil {
				s.learn(next, &lookup)
			}
		}
		unknown = append(unknown, step.Binds...)
	}
	if head := c.head; head != nil && &steps[len(steps)-1] == c.last {
		follow(head, c.rule.HeadArgs, func(plan.Slot) bool { return false })
	}
	if largest < st.sizes.scouted || len(s.probes) == 0 {
		return nil
	}
	return s
}

// lookupOf gives the Read that a step starts with, if it has one.
func lookupOf(step plan.Step) plan.Step {
	switch step.Op {
	case plan.Exists, plan.Lacks:
		return lookupOf(step.Inner[0])
	case plan.Subtract:
		step.Op = plan.Read
	}
	return step
}

func (s *scout) learn(probe *probe, step *plan.Step) {
	probe.learnt = make([]*[storage.Batch]int32, len(probe.table.Columns))
	for at, column := range probe.table.Columns {
		if slot := step.Goal.Args[column]; slot != plan.Any && step.Free(slot) {
			s.codes[slot] = new([storage.Batch]int32)
			probe.learnt[at] = s.codes[slot]
		}
	}
}

// overRange scouts for up to a batch of consecutive rows.
func (s *scout) overRange(from, to int) {
	if s.rests() {
		return
	}
	count := min(to-from, storage.Batch)
	for i := range count {
		s.rows[i] = from + i
	}
	s.read(&s.source, count)
	s.run(count)
}

// overRows scouts for up to a batch of rows from anywhere in their table.
func (s *scout) overRows(rows []int) {
	if s.rests() {
		return
	}
	for i, row := range rows {
		s.rows[i] = row
		s.source.table.PrefetchRow(row)
	}
	s.read(&s.source, len(rows))
	s.run(len(rows))
}

// overMembers scouts for up to a batch of the members of slot's set.
func (s *scout) overMembers(slot plan.Slot, domain *storage.Domain, members []uint32) {
	if members = members[:min(len(members), storage.Batch)]; len(members) < fewestScouted || s.rests() {
		return
	}
	for i, member := range members {
		s.codes[slot][i] = domain.Code(member)
	}
	s.run(len(members))
}

func (s *scout) rests() bool {
	s.resting--
	return s.resting >= 0
}

func (s *scout) run(count int) {
	if count < fewestScouted {
		return
	}
	s.resting = batchesOfRest
	for i := range s.probes {
		probe := &s.probes[i]
		// The processor follows a run of nearby keys by itself.
		codes := s.codes[probe.slots[0]]
		near := codes != nil && probe.index.Near(codes[0], codes[count-1]) && probe.index.Near(codes[0], codes[count/2])
		if !near && probe.table.Len() >= s.compiler.worker.stratum.sizes.scouted {
			s.resting = 0
		}
		width := len(probe.slots)
		for at, slot := range probe.slots {
			if codes := s.codes[slot]; codes != nil {
				for j, code := range codes[:count] {
					probe.keys[j*width+at] = code
				}
				continue
			}
			code := s.compiler.codes.Probe(s.compiler.frame[slot])
			for j := range count {
				probe.keys[j*width+at] = code
			}
		}
		for j := range count {
			probe.index.Prefetch(probe.keys[j*width : (j+1)*width])
		}
		for j := range count {
			if s.rows[j] = probe.index.Guess(probe.keys[j*width : (j+1)*width]); s.rows[j] >= 0 {
				probe.table.PrefetchRow(s.rows[j])
			}
		}
		s.read(probe, count)
	}
}

func (s *scout) read(probe *probe, count int) {
	for j, row := range s.rows[:count] {
		if row < 0 {
			continue
		}
		probe.table.PrefetchSets(row)
		for at, codes := range probe.learnt {
			if codes != nil {
				codes[j] = probe.table.Row(row)[at]
			}
		}
	}
}
