package eval

import (
	"slices"

	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/plan"
	"github.com/affinity/affinity/solver/internal/storage"
)

// A recursion of more relations than this records its history as it is first solved. It is
// most of its program, so a proof nearly always enters it, and a second solve would double the memory.
const largeRecursion = 16

// History says in which round each fact of a recursion came. A fact has a derivation from
// facts of earlier rounds, so rounds lead a proof to its end (Zhao et al., TOPLAS 2020).
//
// Most recursions are solved again for it, in plain rounds, and only as far as is asked.
// Where the result depends on the order of the facts, the first solve records it.
type History struct {
	session *Session
	members []*core.Relation
	sources []*core.Rule
	// logs is nil until the history has started.
	logs map[*core.Relation]*log
	// paused has the work of a second solve that is not done, and copies are its relations.
	paused *scheduler
	copies []*relation
}

// log has the facts of a relation, each with its round as a last column. A lattice row is there once for each value.
type log struct {
	declared *core.Relation
	*relation
	// rounds are those that have facts, and deltaRows adds up the rows of their deltas.
	rounds    []int32
	deltaRows int
	links     []Link
}

// Link is a pair that brought an element into an equivalence relation, or joined two of its classes.
type Link struct {
	Pair  [2]core.Value
	Round int
}

// History gives that of a relation's stratum, or nil if that has no recursion and no equivalence relation.
func (x *Session) History(r *core.Relation) *History { return x.histories[r.Index] }

// noteStart is told of each stratum whose relations and rules are made.
func (x *Session) noteStart(st *stratum) {
	first := st.relations[0]
	if h := x.histories[first.declared.Index]; h != nil {
		h.record(st)
		return
	}
	if !first.stored.Recursive && !first.stored.Equivalence {
		return
	}
	h := &History{session: x, members: st.members, sources: st.sources}
	for _, member := range st.members {
		x.histories[member.Index] = h
	}
	// The graph solver has no rounds to record.
	st.countsRounds = st.countsRounds || len(st.members) > largeRecursion || slices.ContainsFunc(st.rules, (*plan.Rule).Numbers)
	if st.countsRounds || slices.ContainsFunc(st.relations, func(r *relation) bool { return r.widens() || r.stored.Equivalence }) {
		h.record(st)
	}
}

// record gives each relation of a stratum a log.
func (h *History) record(st *stratum) {
	const roundClass = -1
	h.logs = map[*core.Relation]*log{}
	for _, r := range st.relations {
		l := new(log)
		l.declared, l.relation = h.session.declare("log of "+r.Name, append(slices.Clip(r.Classes), roundClass))
		h.logs[r.declared], r.log = l, l
		if r.stored.Equivalence {
			r.stored.OnLink(func(a, b core.Value) { l.links = append(l.links, Link{[2]core.Value{a, b}, r.round()}) })
		}
	}
}

// round gives the round whose facts the relation is taking. Its input comes before its fixpoint begins.
func (r *relation) round() int {
	if r.fixpoint == nil {
		return 0
	}
	return r.fixpoint.round
}

// logDelta adds to a relation's log what a commit has added to the relation.
func (s *solve) logDelta(r *relation) {
	l := r.log
	main := r.stored.Main
	round := r.round()
	scratch := s.scratch()
	l.rounds = append(l.rounds, int32(round))
	l.deltaRows += main.Delta.Len()
	// A round often adds one member to each set, and rows are then smaller.
	const leastWidth = 4
	if main.HasSets() && l.stored.Main.IsPlain() && l.Len()+main.Delta.Facts >= leastWidth*l.deltaRows && l.fitsSets() {
		s.keepAsSets(l.relation, main.SetColumn)
	}
	main.EachBatch(true, main.Domain, scratch, func(columns [][]core.Value, count int) {
		mark := scratch.Mark()
		stamped := scratch.List(len(columns) + 1)
		rounds := scratch.Values()
		for i := range count {
			rounds[i] = core.Value(round)
		}
		stamped[copy(stamped, columns)] = rounds
		l.stored.Add(stamped, count, scratch)
		scratch.Release(mark)
	})
	commitAlone(l.stored, scratch)
}

func commitAlone(r *storage.Relation, scratch *storage.Scratch) {
	chunks, _ := r.StartCommit(scratch)
	for chunk := range chunks {
		r.CommitChunk(chunk, scratch)
	}
	r.EndCommit()
}

// Members gives the relations of the stratum.
func (h *History) Members() []*core.Relation { return h.members }

// Started reports whether there are logs.
func (h *History) Started() bool { return h.logs != nil }

// Complete reports whether the logs have all rounds.
func (h *History) Complete() bool { return h.Started() && h.paused == nil }

// Log gives a relation with the facts of r so far, and their rounds as one more column. The history must have started.
func (h *History) Log(r *core.Relation) *core.Relation { return h.logs[r].declared }

// Grew reports whether the log of r has facts of a round.
func (h *History) Grew(r *core.Relation, round int) bool {
	_, found := slices.BinarySearch(h.logs[r].rounds, int32(round))
	return found
}

// Links gives those of an equivalence relation. They form a forest, but for an element's link to itself.
func (h *History) Links(r *core.Relation) []Link { return h.logs[r].links }

// Advance adds some rounds to the logs, and reports false if they are complete. Each
// call makes them a fixed part larger, so a caller may search them after each.
func (h *History) Advance() bool {
	const part = 8
	if h.Complete() {
		return false
	}
	s := h.session.solve
	own := s.scheduler
	if h.Started() {
		s.scheduler = *h.paused
	} else {
		s.scheduler = scheduler{crew: own.crew}
		h.solveAgain()
	}
	for enough := h.facts() + h.facts()/part; len(s.active) > 0 && h.facts() <= enough; {
		h.session.Poll()
		s.round()
	}
	h.paused = new(s.scheduler)
	if len(s.active) == 0 {
		h.end()
	}
	s.scheduler = own
	return true
}

func (h *History) facts() (count int) {
	for _, r := range h.copies {
		count += r.log.Len()
	}
	return count
}

// solveAgain starts the stratum on new relations. Queries go on reading the finished ones.
func (h *History) solveAgain() {
	s := h.session.solve
	s.Disabled |= SplitBodies | FlowOrder | Graphs
	finished := make([]*relation, len(h.members))
	for i, member := range h.members {
		finished[i] = s.declared[member.Index]
	}
	st := &stratum{solve: s, members: h.members, sources: h.sources}
	for _, member := range h.members {
		s.strata[member.Index] = st
	}
	st.start()
	h.copies = st.relations
	// Its end must release nothing.
	st.members, st.sources = nil, nil
	for i, member := range h.members {
		s.declared[member.Index] = finished[i]
	}
}

func (h *History) end() {
	for _, r := range h.copies {
		r.free()
	}
	h.paused, h.copies = nil, nil
}
