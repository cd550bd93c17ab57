package storage

import (
	"math"
	"math/bits"
	"slices"
)

// sample is an estimate, made when there were so many rows.
type sample struct {
	columns []int
	rows    int
	fanout  float64
}

// eachSampled visits a few times the square root of the visible rows, which
// makes a key's repeats show at any size. It gives their number.
func (t *Table) eachSampled(visit func(fields []int32)) int {
	size := t.sampleSize()
	for i := range size {
		row := i
		if size < t.Visible {
			scaled, _ := bits.Mul64(hash([]int32{int32(i), 1}), uint64(t.Visible))
			row = int(scaled)
		}
		visit(t.Row(row))
	}
	return size
}

func (t *Table) sampleSize() int { return min(t.Visible, 64+4*int(math.Sqrt(float64(t.Visible)))) }

// Fanout estimates how many rows agree with a random row on some columns of the keys.
func (t *Table) Fanout(columns []int) float64 {
	switch {
	case len(columns) == t.width || t.Visible <= 1:
		return 1
	case len(columns) == 0:
		return float64(t.Visible)
	}
	for _, known := range slices.Backward(t.samples) {
		if slices.Equal(known.columns, columns) && 2*known.rows > t.Visible {
			return known.fanout
		}
	}
	type bucket struct{ hash, count uint32 }
	buckets, key, pairs := make([]bucket, 2<<bits.Len(uint(t.sampleSize()))), make([]int32, len(columns)), 0
	size := t.eachSampled(func(fields []int32) {
		for i, column := range columns {
			key[i] = fields[column]
		}
		h := hash(key)
		at := int(h>>32) & (len(buckets) - 1)
		for buckets[at].count != 0 && buckets[at].hash != uint32(h) {
			at = (at + 1) & (len(buckets) - 1)
		}
		pairs += 2 * int(buckets[at].count)
		buckets[at] = bucket{uint32(h), buckets[at].count + 1}
	})
	fanout := 1 + float64(pairs)/float64(size)
	if size < t.Visible {
		fanout = max(1, float64(t.Visible)*float64(pairs)/float64(size*(size-1)))
	}
	t.samples = append(t.samples, sample{slices.Clone(columns), t.Visible, fanout})
	return fanout
}

// Matching estimates how many rows have the values in some columns of the keys.
func (r *Relation) Matching(columns []int, values []Value) float64 {
	hits := 0.5
	size := r.Main.eachSampled(func(fields []int32) {
		for i, column := range columns {
			if fields[column] != r.store.Codes.Probe(values[i]) {
				return
			}
		}
		hits++
	})
	return hits * float64(r.Main.Visible) / float64(max(size, 1))
}

// Fanout estimates how many facts agree with a random fact on the columns that are known.
func (r *Relation) Fanout(known func(column int) bool) float64 {
	t := r.Main
	columns := make([]int, 0, 8)
	for i, column := range t.Columns {
		if known(column) {
			columns = append(columns, i)
		}
	}
	fanout := t.Fanout(columns)
	if t.SetColumn != NoColumn {
		if fanout *= float64(r.size) / float64(max(t.Visible, 1)); known(t.SetColumn) {
			fanout /= float64(max(t.Domain.Len(), 1))
		}
	}
	return max(fanout, 1)
}

// Width estimates the size of the sets that column would make.
func (r *Relation) Width(column int) float64 {
	return r.Fanout(func(other int) bool { return other != column })
}
