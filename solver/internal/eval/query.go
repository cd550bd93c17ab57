package eval

import (
	"math"
	"slices"

	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/plan"
)

// Query finds the matches of a body, for one binding of some of its variables after another.
// A binding, and a match, is a frame: a value for each variable.
//
// Like a rule, it is planned again each time that its work has doubled, so it scans
// while it is seldom run and gets indexes when they pay.
type Query struct {
	session *Session
	body    []core.Literal
	// variables is the size of a frame.
	variables      int
	given, results []core.Var

	rule *plan.Rule
	// slots are those of the given variables, once each, and places has the place of each variable among them.
	slots  []plan.Slot
	places []int
	values []core.Value

	// A run starts from frame. It calls visit if that is set, and otherwise collects at most so many matches.
	frame   []core.Value
	visit   func() bool
	matches [][]core.Value
	most    int
	// taker is take, bound once.
	taker func(columns [][]core.Value, count int) bool

	pipeline             *pipeline
	feedback             []plan.Observation
	runs, work, replanAt int

	// table, if set, reads the matches for all bindings, as they were when the
	// body had tableOf facts to read. The next try at one is at the work tabulateAt.
	table               *Query
	tableOf, tabulateAt int
}

// Query gives a query that reads the given variables from a frame, and sets the results.
// A function that fails has no value in it: the solve has met no such call in a body that holds.
func (x *Session) Query(body []core.Literal, variables int, given, results []core.Var) *Query {
	source := &core.Rule{Head: core.Atom{Args: asExprs(results)}, Body: body, Variables: make([]string, variables)}
	q := &Query{session: x, body: body, variables: variables, given: given, results: results}
	q.rule = plan.Flatten(source, x.solve, x.solve.db)
	q.taker = q.take
	aliases := source.Aliases()
	for _, v := range given {
		slot := plan.Slot(aliases[v])
		if !slices.Contains(q.slots, slot) {
			q.slots = append(q.slots, slot)
		}
		q.places = append(q.places, slices.Index(q.slots, slot))
	}
	return q
}

func asExprs(variables []core.Var) []core.Expr {
	exprs := make([]core.Expr, len(variables))
	for i, v := range variables {
		exprs[i] = v
	}
	return exprs
}

// Each sets frame to one match after another, until visit returns false. Visit must run no query.
func (q *Query) Each(frame []core.Value, visit func() bool) {
	if q = q.ready(frame); q != nil {
		q.frame = frame
		q.visit = visit
		q.most = -1
		q.run(math.MaxInt, q.taker)
	}
}

// Matches gives the first matches, at most so many, as new frames. The list is valid until the query's next run.
func (q *Query) Matches(frame []core.Value, most int) [][]core.Value {
	const allowedExcess = 8
	if q = q.ready(frame); q == nil {
		return nil
	}
	q.frame = frame
	q.visit = nil
	q.most = most
	// A run that takes far longer than its plan said starts again, with the fan-outs that it met.
	limit := float64(4*q.session.solve.sizes.replanned+q.work) + allowedExcess*q.pipeline.Cost
	for !q.run(int(min(limit, math.MaxInt/2)), q.taker) {
		limit *= allowedExcess
		q.replan()
	}
	return q.matches
}

// ready gives the query to run for a binding, which is q or its table, or nil if there is surely no match.
func (q *Query) ready(frame []core.Value) *Query {
	q.session.Poll()
	facts := q.facts()
	if facts < 0 || !q.bind(frame) {
		return nil
	}
	if q.table != nil && facts != q.tableOf {
		q.dropTable()
	}
	if q.table == nil && q.isCostly() {
		q.tabulate(facts)
	}
	if q.table != nil {
		return q.table.ready(frame)
	}
	if q.pipeline == nil || q.work >= q.replanAt || q.pipeline.isStale() {
		q.replan()
	}
	return q
}

// facts counts those that the body joins, or gives -1 if it needs one of an empty relation.
func (q *Query) facts() (count int) {
	for _, goal := range q.rule.Goals {
		if !goal.IsPositiveAtom() {
			continue
		}
		if goal.Relation.Len() == 0 {
			return -1
		}
		count += goal.Relation.Len()
	}
	return count
}

// bind takes the values of the given variables. It reports false if two differ that the body equates.
func (q *Query) bind(frame []core.Value) bool {
	q.values = q.values[:0]
	for i, v := range q.given {
		if place := q.places[i]; place == len(q.values) {
			q.values = append(q.values, frame[v])
		} else if q.values[place] != frame[v] {
			return false
		}
	}
	return true
}

func (q *Query) replan() {
	s := q.session.solve
	if q.pipeline != nil {
		q.feedback = q.pipeline.observe(q.feedback, 0)
	}
	planned, err := q.rule.Plan(plan.Request{Given: q.slots, Runs: float64(q.runs + 1), Feedback: q.feedback})
	if err != nil {
		panic(abort{err})
	}
	q.pipeline = s.compile(planned, q.pipeline)
	q.replanAt = q.work + max(q.work, s.sizes.replanned)
}

// take ends the pipeline of a run: it visits each match, or else collects it.
func (q *Query) take(columns [][]core.Value, count int) bool {
	for i := range count {
		frame := q.frame
		if q.visit == nil {
			frame = q.session.Keep(frame)
			q.matches = append(q.matches, frame)
		}
		for at, v := range q.results {
			frame[v] = columns[at][i]
		}
		if q.visit != nil && !q.visit() || len(q.matches) == q.most {
			return false
		}
	}
	return true
}

// run reports false if it was cut short at a limit on its work.
func (q *Query) run(limit int, answer func(columns [][]core.Value, count int) bool) bool {
	s, t := q.session.solve, &q.session.task
	s.mirrorRecords()
	s.require(q.pipeline)
	if len(s.lanes)+len(s.missing) > 0 {
		s.meetNeeds()
	}
	t.start(q.pipeline, 0, 1, limit)
	t.answer = answer
	q.matches = q.matches[:0]
	s.crew.workers[0].runPipeline(t, q.slots, q.values)
	if t.stopped != nil {
		panic(abort{t.stopped})
	}
	q.pipeline.count(t)
	q.runs++
	q.work += t.work
	return !t.cutShort || t.answer == nil
}

// isCostly reports whether the query's runs are many and long, and have doubled since the last try at a table.
func (q *Query) isCostly() bool {
	const manyRuns, longRun = 8, 256
	return q.work >= q.tabulateAt && q.runs >= manyRuns && q.work > longRun*q.runs
}

// tabulate stores the matches for all bindings, if that takes a small part of the work so far.
// No index leads from a function's result back to its arguments: to find y from x in
// x = cat(y, "!"), r(y), each run must go through all of r, while a table does so once.
func (q *Query) tabulate(facts int) {
	const share = 8
	x, limit := q.session, q.work/share
	q.tabulateAt = 2 * q.work
	columns := slices.Concat(q.given, q.results)
	all := x.Query(q.body, q.variables, nil, columns)
	planned, err := all.rule.Plan(plan.Request{})
	if err != nil || planned.Cost > float64(limit) {
		return
	}
	all.pipeline = x.solve.compile(planned, nil)
	declared, table := x.declare("table of a query", make([]int32, len(columns)))
	store := func(columns [][]core.Value, count int) bool {
		table.stored.Add(columns, count, x.solve.scratch())
		return true
	}
	if !all.run(limit, store) {
		table.free()
		return
	}
	table.stored.EndCommit()
	q.table = x.Query([]core.Literal{&core.Atom{Relation: declared, Args: asExprs(columns)}}, q.variables, q.given, q.results)
	q.table.runs, q.table.tabulateAt = q.runs, math.MaxInt
	q.tableOf = facts
}

func (q *Query) dropTable() {
	q.session.solve.of(q.table.rule.Goals[0].Relation).free()
	q.table = nil
}
