package storage

import (
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/solver/internal/core"
)

type team int

func (t team) Threads() int { return int(t) }

func (t team) Run(jobs int, do func(job int, scratch *Scratch)) {
	var running sync.WaitGroup
	for job := range jobs {
		running.Go(func() { do(job, new(Scratch)) })
	}
	running.Wait()
}

type triple = [3]Value

func asBatch(rows []triple) [][]Value {
	columns := make([][]Value, 3)
	for _, row := range rows {
		for at, value := range row {
			columns[at] = append(columns[at], value)
		}
	}
	return columns
}

func listed(r *Relation) (rows []triple) {
	for row := range r.Rows() {
		rows = append(rows, triple(row))
	}
	return rows
}

// absorb adds the rows as three outputs, by a team if it has several threads and may.
func absorb(r *Relation, rows []triple, threads team) {
	scratch := new(Scratch)
	var outputs []*Output
	for part := range slices.Chunk(rows, len(rows)/3+1) {
		out := new(Output)
		out.Reset(3)
		for batch := range slices.Chunk(part, BatchSize) {
			r.Offer(out, asBatch(batch), len(batch), scratch)
		}
		r.Expect(out)
		outputs = append(outputs, out)
	}
	if threads > 1 && r.CanAbsorbTogether() {
		r.AbsorbTogether(threads)
		outputs = nil
	}
	for _, out := range outputs {
		r.Absorb(out, scratch)
	}
	r.EndCommit()
}

// The rows span several pages, and in the end need more than 32 bits.
func TestATableKeepsTheFirstOfEachRowAndFindsThem(t *testing.T) {
	for _, threads := range []team{1, 2, 7} {
		random, r := rand.New(rand.NewPCG(1, 2)), NewRelation(3, nil, Policy{Distinct: true})
		var want []triple
		seen, byKey := map[triple]bool{}, map[[2]Value][]int32{}
		for round, count := range []int{10, 3000, pageRows, pageRows, 100} {
			rows := make([]triple, count)
			for i := range rows {
				rows[i] = triple{random.Uint64N(100), random.Uint64N(100), random.Uint64N(30) << (40 * (round / 4))}
				if key := [2]Value(rows[i][:2]); !seen[rows[i]] {
					seen[rows[i]] = true
					byKey[key] = append(byKey[key], int32(len(want)))
					want = append(want, rows[i])
				}
			}
			absorb(r, rows, threads)
			require.True(t, slices.Equal(want, listed(r)), "%d threads, round %d", threads, round)

			index := r.Index(r.Main, core.AllColumns(2))
			if threads > 1 {
				r.Main.CatchUpTogether(index, threads)
			} else {
				r.Main.CatchUp(index)
			}
			found := map[[2]Value][]int32{}
			for key := range byKey {
				first := []int32{0}
				index.Find([][]Value{key[:1], key[1:]}, first)
				for row := first[0]; row >= 0; row = index.after(row) {
					found[key] = append(found[key], row)
				}
				slices.Reverse(found[key])
			}
			require.True(t, maps.EqualFunc(byKey, found, slices.Equal), "%d threads, round %d", threads, round)
		}
	}
}

func TestDeadRowsDoNotPileUp(t *testing.T) {
	r, scratch := NewRelation(3, nil, Policy{Distinct: true}), new(Scratch)
	r.Finish(scratch)
	r.KeepVersions(scratch)
	for i := range Value(1000) {
		r.Add(asBatch([]triple{{i + 1}}), 1, scratch)
		r.Retract(asBatch([]triple{{i}}), 1, scratch)
		r.EndCommit()
		r.Settle(scratch)
		require.Equal(t, []triple{{i + 1}}, listed(r))
		require.Less(t, r.Main.Len(), 100)
	}
}
