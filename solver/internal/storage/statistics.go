package storage

import (
	"math"
	"math/bits"
	"slices"

	"github.com/affinity/affinity/solver/internal/bitset"
	"github.com/affinity/affinity/solver/internal/core"
)

// statistics are what the planner has asked about a relation. They come from a
// random sample of its facts, so they do not depend on its layout.
type statistics struct {
	// sample has a column for each of the relation's, drawn when there were so many facts.
	sample      [][]Value
	size, facts int
	estimates   []estimate
	// scans has the rows that were scanned for want of an index on some columns.
	scans []keyed[int]
}

type estimate struct {
	columns core.Columns
	// distinct and fanout are as the methods give them.
	distinct, fanout float64
}

// Combinations estimates how many combinations of values some columns have.
func (r *Relation) Combinations(columns core.Columns) float64 {
	if t := r.Main; t.HasSets() && columns == core.AllColumns(r.arity)&^core.Column(t.SetColumn) {
		return float64(max(min(t.Visible, r.facts), 1))
	}
	return r.estimate(columns).distinct
}

// guessCombinations is Combinations if that has been asked, and otherwise zero. It changes nothing.
func (r *Relation) guessCombinations(columns core.Columns) int {
	for _, known := range r.statistics.estimates {
		if known.columns == columns {
			return int(known.distinct)
		}
	}
	return 0
}

// Fanout estimates how many facts agree with a random fact on some columns.
// Unlike the mean for a key, that shows a skew.
func (r *Relation) Fanout(columns core.Columns) float64 { return r.estimate(columns).fanout }

// Share estimates the part of the facts that have the values in some columns.
func (r *Relation) Share(columns core.Columns, values []Value) float64 {
	s := r.sampled()
	matching := 0
facts:
	for i := range s.size {
		for column := range columns.Each {
			if s.sample[column][i] != values[column] {
				continue facts
			}
		}
		matching++
	}
	// A value that the sample lacks is rare, but need not be missing.
	return (float64(matching) + 0.3) / (float64(s.size) + 0.3)
}

func (r *Relation) estimate(columns core.Columns) estimate {
	facts := float64(max(r.facts, 1))
	switch {
	case columns == 0 || r.facts <= 1:
		return estimate{distinct: 1, fanout: facts}
	case columns == core.AllColumns(r.arity):
		return estimate{distinct: facts, fanout: 1}
	}
	s := r.sampled()
	for _, known := range s.estimates {
		if known.columns == columns {
			return known
		}
	}
	s.estimates = append(s.estimates, s.count(columns))
	return s.estimates[len(s.estimates)-1]
}

func (s *statistics) count(columns core.Columns) estimate {
	type bucket struct{ hash, count uint32 }
	buckets := make([]bucket, 2<<bits.Len(uint(s.size)))
	pairs := 0
	// seen counts the keys that were met at least once, twice and three times.
	var seen [4]float64
	for i := range s.size {
		var hash uint32
		for column := range columns.Each {
			hash = mix(hash, s.sample[column][i])
		}
		at := int(hash) & (len(buckets) - 1)
		for buckets[at].count != 0 && buckets[at].hash != hash {
			at = (at + 1) & (len(buckets) - 1)
		}
		pairs += 2 * int(buckets[at].count)
		seen[min(buckets[at].count, 3)]++
		buckets[at] = bucket{hash, buckets[at].count + 1}
	}
	size, facts := float64(s.size), float64(s.facts)
	e := estimate{columns, seen[0], 1 + float64(pairs)/(size*max(size-1, 1))*(facts-1)}
	if s.size < s.facts {
		// Chao's estimate of the keys that the sample missed, for drawing without replacement.
		once := seen[0] - seen[1]
		twice := seen[1] - seen[2]
		drawn := size / facts
		e.distinct += once * once / (2*twice + once*drawn/(1-drawn) + 1e-9)
		e.distinct = min(max(e.distinct, facts/e.fanout), facts)
	}
	return e
}

// sampled gives the statistics, with a new sample if the relation has doubled or halved since the last.
func (r *Relation) sampled() *statistics {
	s := &r.statistics
	if s.sample != nil && 2*s.facts > r.facts && s.facts < 2*r.facts {
		return s
	}
	t := r.Main
	var rows, members []int32
	if t.HasSets() {
		rows, members = t.factsAt(drawPositions(r.facts))
	} else {
		rows = t.liveRowsAt(drawPositions(r.facts))
	}
	*s = statistics{sample: make([][]Value, min(r.arity, core.MaxColumns)), size: len(rows), facts: r.facts, scans: s.scans}
	room := make([]Value, len(s.sample)*s.size)
	for column := range s.sample {
		s.sample[column] = room[column*s.size:][:s.size]
		if column == t.SetColumn {
			t.Domain.Gather(0, members, s.sample[column])
		} else {
			t.Column(column, rows, s.sample[column])
		}
	}
	return s
}

// drawPositions gives, in order, a few times the square root of the numbers below
// count. With so many, a key's repeats show at any size.
func drawPositions(count int) []int {
	const most = 16 << 10
	size := min(64+3*int(math.Sqrt(float64(count))), most)
	positions := make([]int, min(size, count))
	for i := range positions {
		positions[i] = i
		if size < count {
			scaled, _ := bits.Mul64(uint64(mix(1, Value(mix(0, Value(i)))))<<32, uint64(count))
			positions[i] = int(scaled)
		}
	}
	slices.Sort(positions)
	return slices.Compact(positions)
}

// liveRowsAt gives the rows at some ascending positions among those that are not removed.
func (t *Table) liveRowsAt(positions []int) (rows []int32) {
	row, passed := t.FirstLive, t.FirstLive
	for _, position := range positions {
		for ; row < len(t.Removed) && (t.Removed[row] || row-passed < position); row++ {
			passed += flag(t.Removed[row])
		}
		row = position + passed
		if row < t.Visible {
			rows = append(rows, int32(row))
		}
	}
	return rows
}

// factsAt gives the row and the member of the facts at some ascending positions.
func (t *Table) factsAt(positions []int) (rows, members []int32) {
	var buffer bitset.Buffer
	var listed bitset.Set
	var list []uint32
	before := 0
	countMembers(t.Sets[:t.Visible], func(row, size int) {
		for ; len(positions) > 0 && positions[0] < before+size; positions = positions[1:] {
			if listed != t.Sets[row] {
				listed = t.Sets[row]
				list = buffer.Members(listed)
			}
			rows = append(rows, int32(row))
			members = append(members, int32(list[positions[0]-before]))
		}
		before += size
	})
	return rows, members
}

// Width estimates the mean size of the sets that column would make. A sample misses
// most of the small sets if the sizes are skewed, so this goes through all the facts.
func (r *Relation) Width(column int, scratch *Scratch) float64 {
	t := r.Main
	if column == t.SetColumn {
		return float64(r.facts) / float64(max(t.Visible, 1))
	}
	marks := make([]uint64, 1<<bits.Len(uint(r.facts/256)))
	t.EachBatch(false, t.Domain, scratch, func(columns [][]Value, count int) {
		mark := scratch.Mark()
		keys := scratch.List(len(columns) - 1)
		hashes := scratch.Numbers()[:count]
		copy(keys[copy(keys, columns[:column]):], columns[column+1:])
		hashAll(keys, hashes)
		markHashes(marks, hashes)
		scratch.Release(mark)
	})
	return float64(r.facts) / max(distinctHashes(marks), 1)
}

// SetColumn gives the column that the main table has as sets, or core.NoColumn.
func (r *Relation) SetColumn() int { return r.Main.SetColumn }

// ScanLength gives the number of rows that a scan of the main table visits.
func (r *Relation) ScanLength() int { return r.Main.Visible - r.Main.FirstLive }

// IsDistinct reports whether no fact is there twice.
func (r *Relation) IsDistinct() bool { return r.Distinct || !r.Main.IsPlain() }

func (r *Relation) table(setColumn int) *Table {
	if setColumn == r.Main.SetColumn {
		return r.Main
	}
	if view := r.findView(setColumn); view != nil {
		return view.Table
	}
	return nil
}

// HasLayout reports whether there is a table with that column as sets.
func (r *Relation) HasLayout(setColumn int) bool { return r.table(setColumn) != nil }

// Indexes appends the keys of that table's indexes to keys.
func (r *Relation) Indexes(setColumn int, keys []core.Columns) []core.Columns {
	t := r.table(setColumn)
	if t != nil {
		for _, known := range t.indexes {
			keys = append(keys, known.key)
		}
	}
	if t == nil && setColumn != core.NoColumn || t != nil && t.unique != nil && r.arity <= core.MaxColumns {
		all := core.AllColumns(r.arity) &^ core.Column(setColumn)
		for _, cell := range r.Cells {
			all &^= core.Column(cell.Column)
		}
		keys = append(keys, all)
	}
	return keys
}

// HasSorted reports whether that table has a sorted index.
func (r *Relation) HasSorted(setColumn int, key core.Columns, column int) bool {
	t := r.table(setColumn)
	return t != nil && t.findSorted(key, column) != nil
}

// Scanned gives the number of rows that have been scanned for want of an index on key.
func (r *Relation) Scanned(key core.Columns) int {
	for _, scan := range r.statistics.scans {
		if scan.key == key {
			return scan.index
		}
	}
	return 0
}

// NoteScan adds to Scanned.
func (r *Relation) NoteScan(key core.Columns, rows int) {
	s := &r.statistics
	if at := slices.IndexFunc(s.scans, func(scan keyed[int]) bool { return scan.key == key }); at >= 0 {
		s.scans[at].index += rows
	} else {
		s.scans = append(s.scans, keyed[int]{key, rows})
	}
}

// IsKey reports whether it is certain that no two facts agree on column.
func (r *Relation) IsKey(column int) bool {
	if !r.Main.IsPlain() || r.Fanout(core.Column(column)) > 1 {
		return false
	}
	index := &Index{rows: &r.Main.Rows, columns: []int{column}}
	index.extend(r.Main.Visible)
	return len(index.next) == 0
}
