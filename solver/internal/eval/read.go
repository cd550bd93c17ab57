package eval

import (
	"math"
	"slices"

	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/plan"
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
	if len(links) > cachedLinks && !op.stops {
		r.fetchChains(cursors[:active], links, least)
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
}

// cachedLinks is the length from which an index's chains are unlikely to be in the cache.
const cachedLinks = 64 << 10

// fetchChains brings the first links of some chains into the cache. It takes a step along
// each in turn, so that their misses overlap, as those along one chain cannot.
func (r *reading) fetchChains(starts, links []int32, least int32) {
	const few, mostSteps = 4, 24
	cursors := r.Numbers()[:len(starts)]
	copy(cursors, starts)
	for steps := 0; len(cursors) > few && steps < mostSteps; steps++ {
		for i, row := range cursors {
			cursors[i] = links[row] - 1
		}
		left := 0
		for _, row := range cursors {
			cursors[left] = row
			left += oneIf(row >= least)
		}
		cursors = cursors[:left]
	}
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
