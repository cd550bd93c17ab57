package eval

import (
	"slices"

	"github.com/affinity/affinity/internal/memory"
	"github.com/affinity/affinity/solver/internal/plan"
	"github.com/affinity/affinity/solver/internal/storage"
)

// worklist gives turns to the rows of sets and lattice cells that have grown.
//
// It starts as a queue. If rows keep coming back, it ranks them along the graph
// that their facts flow through, so that a row mostly has all of its growth
// before its turn. It waits to rank until the repeats have cost about as
// much as ranking would.
type worklist struct {
	stratum *stratum
	// next are the turns of the coming sweep, and spare is its other buffer.
	next, spare []turn
	turns       int
	// reviewAt is the number of turns at which to consider ranking.
	reviewAt int
	flow     *plan.Flow

	ranks *ranks
	// sweeping says that a sweep by rank is under way.
	sweeping bool
	// ahead has the turns at or after the current rank, and behind those before
	// it within the same cycle of the graph.
	ahead                      buckets
	behind                     []turn
	rank, cycleStart, cycleEnd int32
}

type turn struct{ target, row int32 }

func (w *worklist) empty() bool { return len(w.next) == 0 }

func (w *worklist) push(t *target, row int) {
	turn := turn{t.index, int32(row)}
	if !w.sweeping {
		w.next = append(memory.Grow(w.next, 1), turn)
		return
	}
	rank := w.ranks.of(turn)
	if rank >= w.rank {
		w.ahead.push(rank, turn)
		return
	}
	if w.rank < w.cycleStart || w.rank >= w.cycleEnd {
		w.cycleStart, w.cycleEnd = w.ranks.cycle(w.rank)
	}
	if rank >= w.cycleStart {
		w.behind = append(w.behind, turn)
	} else {
		w.next = append(w.next, turn)
	}
}

// sweep gives a turn to each row that waits.
func (w *worklist) sweep() {
	if w.empty() {
		return
	}
	if w.turns += len(w.next); w.ranks == nil && w.turns >= w.reviewAt {
		w.review()
	}
	turns := w.next
	w.next, w.spare = w.spare[:0], turns
	if w.ranks != nil {
		w.sweepByRank(turns)
		return
	}
	for i, turn := range turns {
		if i%storage.Batch == 0 && len(turns)-i >= storage.Batch {
			w.scout(turns[i : i+storage.Batch])
		}
		w.take(turn)
	}
}

// sweepByRank goes on to the rows that turns wake further along the graph, and
// round each cycle until it is still.
func (w *worklist) sweepByRank(turns []turn) {
	w.sweeping = true
	scouted := int32(-1)
	for w.enqueue(turns); w.ahead.count > 0 || len(w.behind) > 0; {
		if len(w.behind) > 0 && (w.ahead.count == 0 || w.ahead.first() >= w.cycleEnd) {
			w.enqueue(w.behind)
			w.behind = w.behind[:0]
		}
		if w.rank = w.ahead.first(); w.rank > scouted && w.ahead.count > 4*storage.Batch {
			var batch [storage.Batch]turn
			var upcoming []turn
			upcoming, scouted = w.ahead.peek(batch[:0])
			w.scout(upcoming)
		}
		w.take(w.ahead.pop(w.rank))
	}
	w.sweeping = false
}

func (w *worklist) enqueue(turns []turn) {
	for _, turn := range turns {
		w.ahead.push(w.ranks.of(turn), turn)
	}
}

// scout prepares for a batch of turns, or for those of them that share the first one's target.
func (w *worklist) scout(turns []turn) {
	var batch [storage.Batch]int
	rows := batch[:0]
	for _, v := range w.stratum.targets[turns[0].target].readers {
		if v.scout == nil {
			continue
		}
		rows = rows[:0]
		for _, turn := range turns {
			if turn.target == turns[0].target {
				rows = append(rows, int(turn.row))
			}
		}
		v.scout.overRows(rows)
	}
}

func (w *worklist) take(turn turn) {
	w.stratum.worker.spend(turnWork)
	w.stratum.targets[turn.target].turn(int(turn.row))
}

// review ranks the rows if that now seems worth its cost. A lattice that widens
// is ranked from the start, so that its result does not depend on the moment.
func (w *worklist) review() {
	const never = 1 << 62
	st := w.stratum
	widens := slices.ContainsFunc(st.targets, (*target).widens)
	if st.inRounds || !widens && !st.enabled(FlowOrder) {
		w.reviewAt = never
		return
	}
	rows := 0
	for _, t := range st.targets {
		if t.takesTurns() {
			rows += t.Main.Len()
		}
	}
	repeats := w.turns - rows
	// Each row has one turn anyway, and ranking makes every turn dearer.
	price := fewRepeats + rows
	if w.flow == nil && (widens || repeats >= price) {
		flow := plan.FindFlow(st.rules)
		w.flow = &flow
	}
	if w.flow != nil {
		if len(w.flow.Links) == 0 {
			w.reviewAt = never
			return
		}
		for _, link := range w.flow.Links {
			price += link.Relation.Len() / edgesPerTurn
		}
	}
	if !widens && repeats < price {
		w.reviewAt = w.turns + max(price-repeats, price/16)
		return
	}
	w.ranks = newRanks(st.targets, w.flow)
	w.ahead = newBuckets(int(w.ranks.end()))
	if st.Plan != nil {
		st.explainf("  from here on, keys take their turns in the order of %s\n", w.flow.Links[0].Relation.Name)
	}
}

const (
	fewRepeats   = 8
	edgesPerTurn = 4
)
