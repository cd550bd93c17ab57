package eval

import (
	"github.com/affinity/affinity/solver/internal/bitset"
	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/plan"
	"github.com/affinity/affinity/solver/internal/storage"
)

// A Read first pairs matches with rows that may fit them, in read.go. Here it keeps those that do.

// flush drops the pairs that do not fit, and pushes the rest on. Ascending is as for forward.
func (r *reading) flush(ascending bool) {
	if r.count == 0 {
		return
	}
	op := r.op
	mark := r.Mark()
	r.task.counts[op.id].visited += r.count
	r.spend(r.count)
	r.keepVisible()
	for _, check := range op.checks {
		r.keepEqual(check)
	}
	out := r.out(op)
	if op.Use != plan.NoSet && r.count > 0 {
		r.useSets(out)
	}
	rows := r.rows[:r.count]
	for _, take := range op.takes {
		column := r.Values()
		op.table.Column(take.column, rows, column)
		out.set(take.slot, column)
	}
	if number := op.Goal.Result; number != plan.Any {
		out.set(number, r.Values())
		for i, row := range rows {
			out.values[number][i] = core.Value(row)
		}
	}
	r.forward(op, r.in, r.parents[:r.count], ascending)
	r.count = 0
	r.Release(mark)
}

// keep moves the pair at i to the place kept, and gives the next place if it stays.
func (r *reading) keep(kept, i int, stays bool) int {
	r.parents[kept], r.rows[kept] = r.parents[i], r.rows[i]
	return kept + oneIf(stays)
}

// keepVisible drops the rows that await a commit, that were removed, or that are not new if they should be.
func (r *reading) keepVisible() {
	op, table := r.op, r.op.table
	if op.old {
		kept := 0
		for i, row := range r.rows[:r.count] {
			kept = r.keep(kept, i, table.WasPresent(row))
		}
		r.count = kept
		return
	}
	checksDelta := op.Delta && op.lookup != nil
	if !checksDelta && table.Removed == nil && table.Len() == table.Visible {
		return
	}
	kept := 0
	plain := table.IsPlain()
	for i, row := range r.rows[:r.count] {
		stays := int(row) < table.Visible && !table.IsRemoved(row)
		if checksDelta && plain {
			stays = stays && int(row) >= table.Delta.From
		} else if checksDelta {
			stays = stays && table.Delta.Places[row] != 0
		}
		kept = r.keep(kept, i, stays)
	}
	r.count = kept
}

func (r *reading) keepEqual(check field) {
	table := r.op.table
	rows := r.rows[:r.count]
	kept := 0
	values := r.Values()[:r.count]
	table.Column(check.column, rows, values)
	if check.same != core.NoColumn {
		others := r.Values()
		table.Column(check.same, rows, others)
		for i, value := range values {
			kept = r.keep(kept, i, value == others[i])
		}
	} else {
		wanted := r.column(r.in, check.slot)
		for i, value := range values {
			kept = r.keep(kept, i, value == wanted[r.parents[i]])
		}
	}
	r.count = kept
}

// cachedRows is the size from which a table's sets are fetched ahead of their use.
const cachedRows = 4 << 10

// useSets does with the set of each row what the step says.
func (r *reading) useSets(out *batch) {
	op, table := r.op, r.op.table
	sets := r.Sets()[:r.count]
	if op.Delta {
		for i, row := range r.rows[:r.count] {
			sets[i] = table.Delta.Sets[table.Delta.Places[row]-1]
		}
	} else {
		storage.Pick(sets, table.Sets, r.rows[:r.count])
	}
	if table.Visible > cachedRows && op.Use >= plan.Probe && !op.Delta {
		bitset.PrefetchAll(sets)
	}
	kept := 0
	switch op.Use {
	case plan.Probe:
		members := r.probed()
		for i, set := range sets {
			kept = r.keep(kept, i, members[i] >= 0 && set.Has(uint32(members[i])))
		}
		r.spend(2 * len(sets))
	case plan.Intersect:
		r.intersect(sets)
		fallthrough
	default:
		for i, set := range sets {
			sets[kept] = set
			kept = r.keep(kept, i, !set.Empty())
		}
	}
	if op.Use >= plan.Open {
		out.open(op.Set, sets, table.Domain)
	}
	r.count = kept
}

// probed gives, for each pair, the member that its set must have, or -1.
func (r *reading) probed() []int32 {
	op, members := r.op, r.Numbers()[:r.count]
	if r.members != nil {
		storage.Pick(members, r.members, r.parents[:r.count])
		return members
	}
	for column, arg := range op.Goal.Args {
		if arg == op.Set && column != op.SetColumn {
			values := r.Columns(1)
			op.table.Column(column, r.rows[:r.count], values[0])
			op.table.Domain.Find(values, members)
		}
	}
	return members
}

// intersect narrows each pair's set to the members that its match has too.
func (r *reading) intersect(sets []bitset.Set) {
	f, open := r.frames[r.op.id], r.in.sets[r.op.Set].sets
	// A set that is met several times in a row goes into a sieve.
	var sieved bitset.Set
	for i, set := range sets {
		own := open[r.parents[i]]
		if own != sieved && i+2 < len(sets) && open[r.parents[i+2]] == own {
			sieved = own
			f.sieve.Load(own)
		}
		if own == sieved {
			sets[i] = r.Arena.Copy(f.sieve.And(&f.buffer, own, set))
		} else {
			sets[i] = r.Arena.Copy(f.buffer.And(own, set))
		}
	}
	r.spend(6 * len(sets))
}
