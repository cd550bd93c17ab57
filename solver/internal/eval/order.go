package eval

import (
	"math"
	"slices"

	"github.com/affinity/affinity/solver/internal/bitset"
	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/graph"
	"github.com/affinity/affinity/solver/internal/plan"
	"github.com/affinity/affinity/solver/internal/storage"
)

// flowOrder commits a recursion's rows along the graph that its facts flow through.
//
// In plain rounds, a key at the end of a chain of n grows n times, once for each key
// before it. Here each node has a level: its depth in the graph, back edges aside.
// The levels are swept in order, and a row waits until the sweep comes to its level,
// so it grows once for each sweep. This is iteration in reverse postorder, a level at a time.
type flowOrder struct {
	flow *plan.Flow
	// nodes has the class and the value of each node.
	nodes  *storage.Rows
	levels []int32
	// waiting has the rows of each level, and count their number.
	waiting [][]waitingRow
	count   int
	// ahead has the levels with rows that this sweep has yet to leave, and behind the others.
	level         int32
	ahead, behind bitset.Queue
}

type waitingRow struct {
	relation *relation
	row      uint32
}

// considerOrder starts a flowOrder once a fixpoint's rows keep growing again.
func (f *fixpoint) considerOrder() {
	const regrowth = 4
	st := f.stratum
	if f.order != nil || f.committed < f.orderAt || f.committed < regrowth*f.keys || st.countsRounds || !st.enabled(FlowOrder) {
		return
	}
	f.orderAt = regrowth * f.committed
	flow := plan.FindFlow(f.rules)
	if flow == nil {
		return
	}
	links := 0
	for _, link := range flow.Links {
		links += link.Relation.Len()
	}
	if links > 2*f.committed {
		f.orderAt = links / 2
		return
	}
	f.order = st.newFlowOrder(flow)
	for r := range flow.Nodes {
		// A new layout would renumber the rows that wait.
		st.of(r).relayAt = math.MaxInt64
	}
	st.explainf("  keys are now visited in the order of %s\n", flow.Links[0].Relation.Name)
}

func (s *solve) newFlowOrder(flow *plan.Flow) *flowOrder {
	o := &flowOrder{flow: flow, nodes: storage.NewRows(2)}
	scratch := s.scratch()
	var ends [2][]int32
	for _, link := range flow.Links {
		r := s.of(link.Relation)
		table := r.stored.Main
		table.Rows.EachBatch(0, table.Visible, scratch, func(columns [][]core.Value, count int) {
			mark := scratch.Mark()
			for end, column := range [...]int{link.From, link.To} {
				nodes := scratch.Numbers()[:count]
				o.nodes.Intern(nodeKeys(r.Classes[column], columns[table.Place(column)][:count], scratch), nodes)
				ends[end] = append(ends[end], nodes...)
			}
			scratch.Release(mark)
		})
	}
	edges := graph.New(o.nodes.Len(), ends[0], ends[1])
	postorder, _ := edges.Components()
	o.levels = make([]int32, len(postorder))
	done := make([]bool, len(postorder))
	deepest := int32(0)
	for _, node := range slices.Backward(postorder) {
		done[node] = true
		deepest = max(deepest, o.levels[node])
		for _, next := range edges.From(node) {
			if !done[next] {
				o.levels[next] = max(o.levels[next], o.levels[node]+1)
			}
		}
	}
	o.waiting = make([][]waitingRow, deepest+1)
	o.ahead, o.behind = bitset.NewQueue(len(o.waiting)), bitset.NewQueue(len(o.waiting))
	return o
}

func nodeKeys(class int32, values []core.Value, scratch *storage.Scratch) [][]core.Value {
	keys := scratch.List(2)
	keys[0], keys[1] = scratch.Values(), values
	for i := range values {
		keys[0][i] = core.Value(class)
	}
	return keys
}

// hold makes the rows of a relation that are to be committed wait for their levels.
// It reports false if the relation's rows have none.
func (o *flowOrder) hold(r *relation, scratch *storage.Scratch) bool {
	column, ok := o.flow.Nodes[&r.Relation]
	if !ok || r.stored.Main.IsPlain() {
		return false
	}
	for touched := range slices.Chunk(r.stored.TakeTouched(scratch), batchSize) {
		mark := scratch.Mark()
		nodes, values := scratch.Numbers()[:len(touched)], scratch.Values()[:len(touched)]
		for i, row := range touched {
			nodes[i] = int32(row)
		}
		r.stored.Main.Column(column, nodes, values)
		o.nodes.Find(nodeKeys(r.Classes[column], values, scratch), nodes)
		for i, node := range nodes {
			level := o.level
			if node >= 0 {
				level = o.levels[node]
			}
			if level < o.level {
				o.behind.Add(level)
			} else {
				o.ahead.Add(level)
			}
			o.waiting[level] = append(o.waiting[level], waitingRow{r, touched[i]})
		}
		o.count += len(touched)
		scratch.Release(mark)
	}
	return true
}

// release lets the rows of the next level be committed.
func (o *flowOrder) release(s *solve) {
	if o.count == 0 {
		return
	}
	if o.ahead.Least() < 0 {
		o.ahead, o.behind = o.behind, o.ahead
	}
	o.level = o.ahead.Least()
	o.ahead.Remove(o.level)
	for _, w := range o.waiting[o.level] {
		w.relation.stored.Touch(w.row)
		s.noteChange(w.relation)
	}
	o.count -= len(o.waiting[o.level])
	o.waiting[o.level] = nil
}

// holdBack leaves, of the rows of ordered fixpoints, only those of one level to be committed.
func (s *solve) holdBack() {
	for _, r := range s.changed {
		if f := r.fixpoint; f.order != nil && !f.order.hold(r, s.scratch()) {
			f.unordered = true
		}
	}
	for _, f := range s.active {
		// Facts that are on their way through other relations may yet reach the present level.
		if f.order != nil && !f.unordered {
			f.order.release(s)
		}
		f.unordered = false
	}
}
