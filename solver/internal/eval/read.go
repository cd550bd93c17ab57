package eval

import (
	"math"
	"slices"

	"github.com/affinity/affinity/solver/internal/bitset"
	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/plan"
	"github.com/affinity/affinity/solver/internal/storage"
)

// reading is a Read at work on one batch. It pairs matches with rows that may
// fit them, and hands each full list of pairs to flush.
type reading struct {
	*worker
	op *operator
	in *batch
	// parents and rows have count pairs.
	parents, rows []int32
	count         int
	// members has, for a Probe of a bound slot, each match's value as a member, or -1.
	members []int32
}

func (w *worker) read(op *operator, in *batch) {
	r := reading{worker: w, op: op, in: in, parents: w.Numbers(), rows: w.Numbers()}
	if op.Use == plan.Probe && !op.Free(op.Set) {
		r.members = w.Numbers()[:in.count]
		op.table.Domain.Find(w.columns(in, op.Goal.Args[op.SetColumn:][:1]), r.members)
	}
	switch {
	case op.index != nil:
		r.lookUp()
	case op.sorted != nil:
		r.readSorted()
	default:
		r.scan()
	}
}

// isAnswered reports whether the operator need not extend a match, since its owner has the answer.
func (w *worker) isAnswered(op *operator, in *batch, parent int32) bool {
	return op.stops && w.frames[op.owner.id].found[in.values[op.owner.Origin][parent]]
}

// firstQuota gives how many rows to take for each match before looking whether it is answered.
// The quota doubles each time, so that a search for one solution does at most twice the work needed.
func (op *operator) firstQuota() int {
	if op.stops {
		return 1
	}
	return math.MaxInt32
}

// lookUp follows the chains of an index.
func (r *reading) lookUp() {
	op := r.op
	keys := r.columns(r.in, op.keys)
	links := op.index.Next()
	if len(links) == 0 {
		op.index.Find(keys, r.rows[:r.in.count])
		r.count = keepFound(r.parents, r.rows[:r.in.count])
		r.flush(true)
		return
	}
	parents := r.Numbers()
	cursors := r.Numbers()[:r.in.count]
	op.index.Find(keys, cursors)
	active := keepFound(parents, cursors)
	// The chains of a growing table descend, so they can be left at the end of its delta.
	var least int32
	if op.Delta && op.table.IsPlain() {
		least = int32(op.table.Delta.From)
	}
	if len(links) > cachedLinks && !op.stops && op.Use == plan.NoSet {
		active = r.walkAbreast(parents, cursors[:active], links, least)
	}
	for quota := op.firstQuota(); active > 0; quota *= 2 {
		left := 0
		for i, row := range cursors[:active] {
			parent := parents[i]
			if r.isAnswered(op, r.in, parent) {
				continue
			}
			for taken := 0; row >= least && taken < quota; taken++ {
				r.parents[r.count], r.rows[r.count] = parent, row
				r.count++
				if r.count == batchSize {
					r.flush(false)
				}
				row = links[row] - 1
			}
			parents[left], cursors[left] = parent, row
			left += oneIf(row >= least)
		}
		active = left
		r.flush(false)
	}
	r.flush(false)
}

// cachedLinks is the length from which an index's chains are unlikely to be in the cache.
const cachedLinks = 64 << 10

// walkAbreast takes a step along each chain in turn, so that their cache misses
// overlap. It leaves the last few chains, and gives their number.
func (r *reading) walkAbreast(parents, cursors, links []int32, least int32) (active int) {
	const few = 4
	for i, row := range cursors {
		parents[active] = parents[i]
		cursors[active] = row
		active += oneIf(row >= least)
	}
	for active > few {
		if r.count+active > batchSize {
			r.flush(false)
		}
		copy(r.parents[r.count:], parents[:active])
		copy(r.rows[r.count:], cursors[:active])
		r.count += active
		for i, row := range cursors[:active] {
			cursors[i] = links[row] - 1
		}
		left := 0
		for i, row := range cursors[:active] {
			parents[left] = parents[i]
			cursors[left] = row
			left += oneIf(row >= least)
		}
		active = left
	}
	if r.count == batchSize {
		r.flush(false)
	}
	return active
}

// keepFound moves the rows that are not -1 to the front, gives their positions in parents, and counts them.
func keepFound(parents, rows []int32) (count int) {
	for i, row := range rows {
		parents[count] = int32(i)
		rows[count] = row
		count += oneIf(row >= 0)
	}
	return count
}

func (r *reading) readSorted() {
	op, bounds := r.op, &r.op.Bounds
	var lows, highs []core.Value
	if bounds.Low != plan.Any {
		lows = r.column(r.in, bounds.Low)
	}
	if bounds.High != plan.Any {
		highs = r.column(r.in, bounds.High)
	}
	keys := r.columns(r.in, op.keys)
	starts := r.Numbers()[:r.in.count]
	ends := r.Numbers()[:r.in.count]
	for run := range op.sorted.Ends {
		// Each run has an extreme of its own.
		for i := 0; bounds.FirstWins && i < r.in.count; i++ {
			r.frames[op.owner.id].found[r.in.values[op.owner.Origin][i]] = false
		}
		op.sorted.Find(run, keys, lows, highs, starts, ends)
		r.spend(8 * r.in.count)
		r.walk(starts, ends, op.sorted.Rows)
	}
}

func (r *reading) scan() {
	op, t := r.op, r.task
	if op.table.Visible == 0 {
		return
	}
	first, end := op.scanRange()
	if op == t.pipeline.divided {
		first, end = first+(end-first)*t.part/t.parts, first+(end-first)*(t.part+1)/t.parts
	}
	var list []int32
	if op.Delta && !op.table.IsPlain() {
		list = op.table.Delta.Rows
	}
	if op.wanted != 0 && list == nil && end-first > 8 {
		r.seek(first, end)
		return
	}
	starts, ends := r.Numbers()[:r.in.count], r.Numbers()[:r.in.count]
	for i := range starts {
		starts[i], ends[i] = int32(first), int32(end)
	}
	r.walk(starts, ends, list)
}

// seek is a scan that tests one column as it goes.
func (r *reading) seek(first, end int) {
	op := r.op
	check := op.checks[slices.IndexFunc(op.checks, func(f field) bool { return op.wanted.Has(f.column) })]
	place := op.table.Place(check.column)
	for parent, value := range r.column(r.in, check.slot) {
		for from := first; from < end && !r.isAnswered(op, r.in, int32(parent)); {
			to := min(end, from+batchSize-r.count)
			found := len(op.table.Seek(place, value, from, to, r.rows[:r.count]))
			for ; r.count < found; r.count++ {
				r.parents[r.count] = int32(parent)
			}
			r.spend((to - from) / 4)
			from = to
			if r.count >= batchSize/2 || op.stops {
				r.flush(false)
			}
		}
	}
	r.flush(false)
}

// walk pairs each match with a range of rows, or of the elements of list if that is not nil.
func (r *reading) walk(starts, ends, list []int32) {
	op := r.op
	parents := r.positions(len(starts))
	for quota := op.firstQuota(); len(parents) > 0; quota *= 2 {
		left := 0
		for _, parent := range parents {
			if r.isAnswered(op, r.in, parent) {
				continue
			}
			from, to := starts[parent], ends[parent]
			if length := int32(min(int(to-from), quota)); op.Bounds.Descending {
				from = to - length
				ends[parent] = from
			} else {
				to = from + length
				starts[parent] = to
			}
			r.pair(parent, from, to, list)
			parents[left] = parent
			left += oneIf(starts[parent] < ends[parent])
		}
		parents = parents[:left]
		r.flush(false)
	}
}

func (r *reading) pair(parent, from, to int32, list []int32) {
	for from < to {
		length := min(int(to-from), batchSize-r.count)
		parents, rows := r.parents[r.count:][:length], r.rows[r.count:][:length]
		for i := range rows {
			parents[i] = parent
			rows[i] = from + int32(i)
		}
		if list != nil {
			copy(rows, list[from:])
		}
		from += int32(length)
		r.count += length
		if r.count == batchSize {
			r.flush(false)
		}
	}
}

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
