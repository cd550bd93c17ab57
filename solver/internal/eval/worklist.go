package eval

import (
	"slices"

	"github.com/affinity/affinity/internal/hugepage"
	"github.com/affinity/affinity/solver/internal/plan"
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
	// ahead has the turns at or after the current rank, and behind those before
	// it within the same cycle of the graph.
	ahead  buckets
	behind []turn
	rank   int32
}

type turn struct{ target, row int32 }

func (w *worklist) empty() bool { return len(w.next) == 0 }

func (w *worklist) push(t *target, row int) {
	turn := turn{t.index, int32(row)}
	if w.ranks == nil {
		w.next = append(hugepage.Grow(w.next, 1), turn)
		return
	}
	switch rank := w.ranks.of(turn); {
	case rank >= w.rank:
		w.ahead.push(rank, turn)
	case w.ranks.component[rank] == w.ranks.component[w.rank]:
		w.behind = append(w.behind, turn)
	default:
		w.next = append(w.next, turn)
	}
}

// sweep gives a turn to each row that waits. With ranks, it goes on to the rows
// that those wake further along the graph, and round each cycle until it is still.
func (w *worklist) sweep() {
	if w.empty() {
		return
	}
	if w.turns += len(w.next); w.ranks == nil && w.turns >= w.reviewAt {
		w.review()
	}
	turns := w.next
	w.next, w.spare = w.spare[:0], turns
	if w.ranks == nil {
		for _, turn := range turns {
			w.take(turn)
		}
		return
	}
	for component := w.ranks.component; ; {
		for _, turn := range turns {
			w.ahead.push(w.ranks.of(turn), turn)
		}
		if w.ahead.count == 0 {
			break
		}
		for cycle := component[w.ahead.first()]; w.ahead.count > 0 && component[w.ahead.first()] == cycle; {
			w.rank = w.ahead.least
			w.take(w.ahead.pop(w.rank))
		}
		turns, w.behind = w.behind, w.behind[:0]
	}
	// What the rounds of plain rows wake waits for the next sweep.
	w.rank = w.ranks.end()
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
	repeats := w.turns
	for _, t := range st.targets {
		if t.cells != nil || t.Main.Domain != nil {
			repeats -= t.Main.Len()
		}
	}
	price := fewRepeats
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
	w.rank, w.ahead = w.ranks.end(), newBuckets(int(w.ranks.end()))
	if st.Plan != nil {
		st.explainf("  from here on, keys take their turns in the order of %s\n", w.flow.Links[0].Relation.Name)
	}
}

const (
	fewRepeats   = 8
	edgesPerTurn = 4
)
