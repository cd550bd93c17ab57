package storage

import (
	"math"
	"math/bits"
	"slices"
)

// sample is an estimate, made when there were so many rows.
type sample struct {
	columns          []int
	rows             int
	fanout, distinct float64
}

// sampled gives a few times the square root of the visible rows, which makes a key's repeats show at any size.
func (t *Table) sampled() []int32 {
	rows := make([]int32, t.sampleSize())
	for i := range rows {
		rows[i] = int32(i)
		if len(rows) < t.Visible {
			scaled, _ := bits.Mul64(mix(mix(0, int32(i)), 1), uint64(t.Visible))
			rows[i] = int32(scaled)
		}
	}
	return rows
}

func (t *Table) sampleSize() int { return min(t.Visible, 64+4*int(math.Sqrt(float64(t.Visible)))) }

// Fanout estimates how many rows agree with a random row on some columns of the keys.
func (t *Table) Fanout(columns []int) float64 { return t.sample(columns).fanout }

// MeanFanout estimates how many rows a key in those columns has, on average.
func (t *Table) MeanFanout(columns []int) float64 {
	return max(float64(t.Visible)/max(t.sample(columns).distinct, 1), 1)
}

func (t *Table) sample(columns []int) sample {
	switch {
	case len(columns) == t.width || t.Visible <= 1:
		return sample{fanout: 1, distinct: float64(t.Visible)}
	case len(columns) == 0:
		return sample{fanout: float64(t.Visible), distinct: 1}
	}
	for _, known := range slices.Backward(t.samples) {
		if slices.Equal(known.columns, columns) && 2*known.rows > t.Visible {
			return known
		}
	}
	if index := t.findIndex(columns); index != nil && !index.Repeats() {
		return sample{fanout: 1, distinct: float64(t.Visible)}
	}
	t.samples = append(t.samples, t.draw(columns))
	return t.samples[len(t.samples)-1]
}

// RepeatsAreFew reports whether a sample of all rows, visible or not, has each about once.
func (t *Table) RepeatsAreFew() bool {
	all := Table{Rows: t.Rows, Visible: t.count}
	return all.draw(t.unique.columns).fanout < 2
}

func (t *Table) draw(columns []int) sample {
	type bucket struct{ hash, count uint32 }
	rows := t.sampled()
	size, codes, hashes := len(rows), make([]int32, len(rows)), make([]uint64, len(rows))
	for _, column := range columns {
		t.Column(column, rows, codes)
		for i, code := range codes {
			hashes[i] = mix(hashes[i], code)
		}
	}
	buckets, pairs := make([]bucket, 2<<bits.Len(uint(size))), 0
	for _, h := range hashes {
		at := int(h>>32) & (len(buckets) - 1)
		for buckets[at].count != 0 && buckets[at].hash != uint32(h) {
			at = (at + 1) & (len(buckets) - 1)
		}
		pairs += 2 * int(buckets[at].count)
		buckets[at] = bucket{uint32(h), buckets[at].count + 1}
	}
	// seen counts the keys that were met never, once, twice and more often.
	var seen [4]float64
	for _, b := range buckets {
		seen[min(b.count, 3)]++
	}
	s := sample{slices.Clone(columns), t.Visible, 1 + float64(pairs)/float64(size), seen[1] + seen[2] + seen[3]}
	if rows := float64(t.Visible); size < t.Visible {
		s.fanout = max(1, rows*float64(pairs)/float64(size*(size-1)))
		// Chao's estimate of the keys that the sample missed.
		s.distinct = min(rows, s.distinct+seen[1]*(seen[1]-1)/(2*seen[2]+2))
	}
	return s
}

// IsClustered reports whether the rows that agree on some columns of the keys mostly lie together.
func (t *Table) IsClustered(columns []int) bool {
	const sampled = 64
	together := 0
	for i := 0; i < sampled && t.Visible > 1; i++ {
		row := int(uint64(i) * uint64(t.Visible-1) / sampled)
		together += flag(!slices.ContainsFunc(columns, func(column int) bool { return t.Row(row)[column] != t.Row(row + 1)[column] }))
	}
	return together > sampled/2
}

// Matching estimates how many rows have the values in some columns of the keys.
func (r *Relation) Matching(columns []int, values []Value) float64 {
	rows := r.Main.sampled()
	size, codes := len(rows), make([]int32, len(rows))
	for i := 0; i < len(columns) && len(rows) > 0; i++ {
		r.Main.Column(columns[i], rows, codes)
		kept, wanted := 0, r.store.Codes.Probe(values[i])
		for j, row := range rows {
			rows[kept] = row
			kept += flag(codes[j] == wanted)
		}
		rows = rows[:kept]
	}
	return (float64(len(rows)) + 0.5) * float64(r.Main.Visible) / float64(max(size, 1))
}

// Fanout estimates how many facts agree with a random fact on the columns that are known.
func (r *Relation) Fanout(known func(column int) bool) float64 {
	t := r.Main
	fanout := t.Fanout(t.Among(known))
	if t.SetColumn != NoColumn {
		if fanout *= float64(r.size) / float64(max(t.Visible, 1)); known(t.SetColumn) {
			fanout /= float64(max(t.Domain.Len(), 1))
		}
	}
	return max(fanout, 1)
}

// Distinct estimates how many combinations of values the chosen columns have.
func (r *Relation) Distinct(chosen func(column int) bool) float64 {
	t := r.Main
	distinct := t.sample(t.Among(chosen)).distinct
	if t.SetColumn != NoColumn && chosen(t.SetColumn) {
		distinct = min(distinct*float64(t.Domain.Len()), float64(r.size))
	}
	return max(distinct, 1)
}

// Among gives the places in the keys of the chosen columns.
func (t *Table) Among(chosen func(column int) bool) []int {
	var places []int
	for i, column := range t.Columns {
		if chosen(column) {
			places = append(places, i)
		}
	}
	return places
}

// IsKey reports whether it is certain that no two facts agree on column.
func (r *Relation) IsKey(column int) bool {
	t := r.Main
	if t.SetColumn != NoColumn || len(t.CellColumns) > 0 {
		return false
	}
	index := t.Index([]int{column})
	for row := range t.Visible {
		if fields := t.Row(row); !slices.Equal(fields, t.Row(index.Find(fields[column:column+1]))) {
			return false
		}
	}
	return true
}

// DeltaWidth gives how many members a Commit has added on average, once there have been enough to tell.
func (r *Relation) DeltaWidth() (width float64, known bool) {
	const enough = 48
	return float64(r.size) / float64(max(r.commits, 1)), r.commits >= enough
}

// Width estimates the size of the sets that column would make.
func (r *Relation) Width(column int) float64 {
	return r.Fanout(func(other int) bool { return other != column })
}
