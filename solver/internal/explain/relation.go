package explain

import (
	"iter"
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/lattice"
	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/eval"
	"github.com/affinity/affinity/solver/internal/storage"
)

// relation is a relation that an answer has met, with those of its facts that it has met.
type relation struct {
	*core.Relation
	*explainer
	// history is nil outside a recursion.
	history *eval.History
	// keys are the columns that are not lattices, and cells has the operations of the others.
	keys  []int
	cells []storage.Cell
	// sets is the lattice of a relation whose one cell is a set.
	sets *lattice.Sets

	// ids numbers the keys of facts.
	ids   facts.Records
	facts []*fact
	spare bulk[fact]
	key   []Value

	// The rest is made when it is first needed. Seeds and recursive derive rows, and subsumptions remove them.
	prepared                       bool
	seeds, recursive, subsumptions []*rule
	// stated has the rules with no body that give a fact.
	stated map[*fact][]*core.Rule
	// input has the given rows, if there are any.
	input *core.Relation
	// inResult, inInput and inLog find rows by their keys.
	inResult, inInput, inLog *eval.Query
	elements                 map[Value]*element
}

// fact is a row of a relation or, with lattices, the row of some key as it grows.
type fact struct {
	relation *relation
	row      []Value
	// round is that in which it came, or unknownRound.
	round int

	// A plain fact has one derivation and one proof.
	derivation derivation
	proof      *Proof
	// reached is set once a search backwards has come to it.
	reached *reached
	// versions are the values of a lattice row so far.
	versions []version
}

const unknownRound = -1

func (e *explainer) relation(declared *core.Relation) *relation {
	if t := e.relations[declared]; t != nil {
		return t
	}
	t := &relation{Relation: declared, explainer: e, history: e.session.History(declared), cells: e.session.Cells(declared)}
	for column := range declared.Columns {
		if !isCell(declared, column) {
			t.keys = append(t.keys, column)
		}
	}
	if len(t.cells) == 1 {
		t.sets, _ = t.cells[0].Lattice.(*lattice.Sets)
	}
	e.relations[declared] = t
	return t
}

// prepare reads the relation's rules and input.
func (t *relation) prepare() {
	if t.prepared {
		return
	}
	t.prepared = true
	t.stated = map[*fact][]*core.Rule{}
	if t.input = t.session.Input(t.Relation); t.input != nil {
		t.inInput = t.lookup(t.input, t.keys)
	}
	for _, source := range t.session.Rules(t.Relation) {
		t.session.Poll()
		if isStated(source) {
			// A program may state a great many facts, so each is found by its key.
			if row, ok := t.statedRow(source); ok {
				f := t.fact(row)
				t.stated[f] = append(t.stated[f], source)
			}
			continue
		}
		switch r := t.newRule(source); {
		case source.DominatedBy != nil:
			t.subsumptions = append(t.subsumptions, r)
		case len(r.recursive) > 0:
			t.recursive = append(t.recursive, r)
		default:
			t.seeds = append(t.seeds, r)
		}
	}
}

func (t *relation) statedRow(source *core.Rule) ([]Value, bool) {
	return t.evaluators(source.Head.Args).row(nil)
}

// fact gives the one fact with the key of row.
func (t *relation) fact(row []Value) *fact {
	t.key = t.key[:0]
	for _, column := range t.keys {
		t.key = append(t.key, row[column])
	}
	at := int(t.ids.Pack(t.key...)) - 1
	if at == len(t.facts) {
		t.facts = append(t.facts, t.spare.new(fact{relation: t, row: t.session.Keep(row), round: unknownRound}))
	}
	return t.facts[at]
}

// lookup gives a query for the rows that have known values in some columns. Its frames are rows of
// source, which is the relation itself, its input or its log.
func (t *relation) lookup(source *core.Relation, known []int) *eval.Query {
	arity := len(t.Columns)
	if t.history != nil && t.history.Started() && source == t.history.Log(t.Relation) {
		arity++
	}
	atom := &core.Atom{Relation: source}
	var given, results []core.Var
	for column := range core.Var(arity) {
		atom.Args = append(atom.Args, column)
		if slices.Contains(known, int(column)) {
			given = append(given, column)
		} else {
			results = append(results, column)
		}
	}
	return t.session.Query([]core.Literal{atom}, arity, given, results)
}

// find gives the row of the result that has the key of row, or nil.
func (t *relation) find(row []Value) []Value {
	if t.inResult == nil {
		t.inResult = t.lookup(t.Relation, t.keys)
	}
	return first(t.inResult, row)
}

// logged gives the rows of the log that have the key of row, each followed by its round.
func (t *relation) logged(row []Value, most int) [][]Value {
	if !t.history.Started() {
		return nil
	}
	if t.inLog == nil {
		t.inLog = t.lookup(t.history.Log(t.Relation), t.keys)
	}
	t.key = append(append(t.key[:0], row...), 0)
	return t.inLog.Matches(t.key, most)
}

// rowsOf yields the rows of source that have the keys which a question spells out, in a buffer that it reuses.
func (t *relation) rowsOf(source *core.Relation, asked []*pattern) iter.Seq[[]Value] {
	known := slices.DeleteFunc(slices.Clone(t.keys), func(column int) bool { return !asked[column].exact })
	return func(yield func([]Value) bool) {
		row := exactValues(asked)
		t.lookup(source, known).Each(row, func() bool { return yield(row) })
	}
}

// exactValues gives a row with the value of each pattern that has just one.
func exactValues(asked []*pattern) []Value {
	row := make([]Value, len(asked))
	for column, p := range asked {
		row[column] = p.value
	}
	return row
}

// withSet gives row, or a copy of it, with a set in its one cell.
func (t *relation) withSet(row []Value, set Value) []Value {
	if row[t.cells[0].Column] == set {
		return row
	}
	row = t.session.Keep(row)
	row[t.cells[0].Column] = set
	return row
}

// first gives the first match of a query, or nil.
func first(q *eval.Query, frame []Value) []Value {
	if matches := q.Matches(frame, 1); len(matches) > 0 {
		return matches[0]
	}
	return nil
}

// evaluators give the values of some expressions.
type evaluators struct {
	each   []eval.Evaluator
	values []Value
}

func (s speller) evaluators(exprs []core.Expr) *evaluators {
	all := &evaluators{make([]eval.Evaluator, len(exprs)), make([]Value, len(exprs))}
	for i, expr := range exprs {
		all.each[i] = eval.Compile(s.db, expr)
	}
	return all
}

// row gives the values in a buffer that it reuses. It reports false if a function has none. A pattern always has one.
func (all *evaluators) row(frame []Value) (row []Value, ok bool) {
	for i, evaluate := range all.each {
		var err error
		if all.values[i], err = evaluate(frame); err != nil {
			return nil, false
		}
	}
	return all.values, true
}
