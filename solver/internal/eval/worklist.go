package eval

import (
	"slices"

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
	ahead   heap
	behind  []turn
	rank    int32
	arrived uint32
}

type turn struct{ target, row int32 }

func (w *worklist) empty() bool { return len(w.next) == 0 }

func (w *worklist) push(t *target, row int) {
	turn := turn{t.index, int32(row)}
	if w.ranks == nil {
		w.next = append(w.next, turn)
		return
	}
	switch rank := w.ranks.of(turn); {
	case rank >= w.rank:
		w.enqueue(turn, rank)
	case w.ranks.component[rank] == w.ranks.component[w.rank]:
		w.behind = append(w.behind, turn)
	default:
		w.next = append(w.next, turn)
	}
}

func (w *worklist) enqueue(turn turn, rank int32) {
	w.arrived++
	w.ahead.push(ranked{uint64(rank)<<32 | uint64(w.arrived), turn})
}

// sweep gives a turn to each row that waits. With ranks, it goes on to the rows
// that those wake further along the graph, and round each cycle until it is still.
func (w *worklist) sweep() {
	if w.empty() {
		return
	}
	if w.ranks == nil && w.turns >= w.reviewAt {
		w.review()
	}
	turns := w.next
	w.next, w.spare = w.spare[:0], turns
	if w.ranks == nil {
		w.turns += len(turns)
		for _, turn := range turns {
			w.take(turn)
		}
		return
	}
	w.arrived = 0
	for component := w.ranks.component; ; {
		for _, turn := range turns {
			w.enqueue(turn, w.ranks.of(turn))
		}
		if len(w.ahead) == 0 {
			break
		}
		for cycle := component[w.ahead[0].rank()]; len(w.ahead) > 0 && component[w.ahead[0].rank()] == cycle; {
			first := w.ahead.pop()
			w.rank = first.rank()
			w.take(first.turn)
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
			repeats -= t.Main.Visible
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
	w.rank = w.ranks.end()
	if st.Plan != nil {
		st.explainf("  from here on, keys take their turns in the order of %s\n", w.flow.Links[0].Relation.Name)
	}
}

const (
	fewRepeats   = 8
	edgesPerTurn = 4
)

// ranked is a turn with its rank above its order of arrival.
type ranked struct {
	order uint64
	turn  turn
}

func (r ranked) rank() int32 { return int32(r.order >> 32) }

// heap is a binary min-heap. That of container/heap allocates for each element.
type heap []ranked

func (h *heap) push(item ranked) {
	*h = append(*h, item)
	h.raise(len(*h)-1, item)
}

func (h heap) raise(at int, item ranked) {
	for ; at > 0 && h[(at-1)/2].order > item.order; at = (at - 1) / 2 {
		h[at] = h[(at-1)/2]
	}
	h[at] = item
}

func (h *heap) pop() ranked {
	items := *h
	first, last := items[0], len(items)-1
	at := 0
	for child := 1; child < last; child = 2*at + 1 {
		if items[child+1].order < items[child].order {
			child++
		}
		if child == last {
			break
		}
		items[at], at = items[child], child
	}
	items.raise(at, items[last])
	*h = items[:last]
	return first
}
