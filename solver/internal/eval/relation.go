package eval

import (
	"fmt"
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/rowstore"
	"github.com/affinity/affinity/lattice"
	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/plan"
	"github.com/affinity/affinity/solver/internal/storage"
)

// relation is a relation that a solve uses.
type relation struct {
	plan.Relation
	stored *storage.Relation
	// declared is nil for a relation that a rewrite made.
	declared *core.Relation
	// givenTo is the relation of a live database whose given facts it has.
	givenTo *core.Relation
	// touchedIn is the last update that has changed it.
	touchedIn int
	// foretells says that each row of such a relation stands for a fact that is to come.
	foretells bool
	// version counts the changes of its tables, each of which makes plans over them stale.
	version int
	// given counts the rows of its input that have yet to be committed.
	given int
	// loaded says that it has rows from its input, or facts that the program states.
	loaded bool

	// fixpoint is the one that the relation grows in.
	fixpoint *fixpoint
	// writers derive its facts, and users read it. Readers and removers are those that run on its new ones.
	writers, users, readers, removers []*variant
	// log, if set, takes each of its deltas.
	log *log
	// lastWriter is the rule to blame for its size.
	lastWriter *core.Rule
	// matches counts those of its writers. When they reach relayAt, its layout is chosen again.
	matches, relayAt int64
	// firstRound is that of its fixpoint in which it got its first facts.
	firstRound int
	// incoming counts the rows that the wave has for it, and absorbed says that it has taken those in.
	incoming int
	absorbed bool
	// changed says that it has something to commit.
	changed bool
	own     lane
}

// domain is a storage.Domain, with the lane of the jobs that add to it.
type domain struct {
	members *storage.Domain
	lane    lane
}

// catalog has the relations of a solve.
type catalog struct {
	all []*relation
	// declared has those of the program that are in use, by index.
	declared []*relation
	domains  map[int32]*domain
	// records has, by their number of fields, the records among the first mirrored of the database.
	records  map[int]*relation
	mirrored int
}

func (s *solve) of(r *plan.Relation) *relation { return s.all[r.ID] }

// Relation gives a declared relation. One that no stratum has made is empty.
func (s *solve) Relation(declared *core.Relation) *plan.Relation {
	if s.declared[declared.Index] == nil {
		s.create(declared, false, false).finish(s.scratch())
	}
	return &s.declared[declared.Index].Relation
}

// Auxiliary makes a relation for a rewrite.
func (s *solve) Auxiliary(name string, classes []int32) *plan.Relation {
	return &s.add(name, classes, storage.Policy{Distinct: true}).Relation
}

func (s *solve) add(name string, classes []int32, policy storage.Policy) *relation {
	r := &relation{relayAt: s.sizes.relaid, firstRound: -1}
	r.stored = storage.NewRelation(len(classes), func(column int) *storage.Domain { return s.domain(classes[column]).members }, policy)
	r.Relation = plan.Relation{Statistics: r.stored, ID: len(s.all), Name: name, Classes: classes, Cells: r.stored.Main.CellColumns, Growing: true}
	r.RowsOnly = policy.Subsumed || !r.fitsSets()
	s.all = append(s.all, r)
	return r
}

// addPlain makes a relation that belongs to no recursion, and is only ever read as plain rows.
func (s *solve) addPlain(name string, classes []int32, policy storage.Policy) *relation {
	r := s.add("("+name+")", classes, policy)
	r.Growing = false
	r.RowsOnly = true
	return r
}

func (s *solve) create(declared *core.Relation, recursive, subsumed bool) *relation {
	policy := storage.Policy{Choices: declared.Choices, Equivalence: declared.Equivalence, Recursive: recursive, Subsumed: subsumed, Distinct: true}
	for _, cell := range declared.Cells {
		policy.Cells = append(policy.Cells, cellOf(s.db, declared, cell))
	}
	r := s.add(declared.Name, s.classes.of(declared), policy)
	r.declared = declared
	s.declared[declared.Index] = r
	return r
}

// cellOf gives the operations of a lattice column, over the tables of db.
func cellOf(db *facts.Database, relation *core.Relation, cell core.Cell) storage.Cell {
	if cell.Join != nil {
		return storage.Cell{Column: cell.Column, Join: joinOf(db, relation, cell.Join), Widen: joinOf(db, relation, cell.Widen)}
	}
	instance := db.Lattice(relation.Columns[cell.Column].Type)
	made := storage.Cell{Column: cell.Column, Join: instance.Join, Lattice: instance}
	if widener, ok := instance.(lattice.Widener); ok {
		made.Widen = widener.Widen
	}
	return made
}

func (s *solve) domain(class int32) *domain {
	if s.domains[class] == nil {
		s.domains[class] = &domain{members: storage.NewRows(1)}
	}
	return s.domains[class]
}

// Records gives the records of the database as a relation, so that they can be found by their fields.
func (s *solve) Records(fields int) *plan.Relation {
	if s.records[fields] == nil {
		r := s.addPlain(fmt.Sprintf("records of %d", fields), make([]int32, fields+1), storage.Policy{})
		s.records[fields] = r
		s.mirror(r, 0)
	}
	return &s.records[fields].Relation
}

// mirrorRecords brings the relations of records up to date.
func (s *solve) mirrorRecords() {
	if first := s.mirrored; first < s.db.Records.Len() && len(s.records) > 0 {
		s.mirrored = s.db.Records.Len()
		for _, r := range s.records {
			s.mirror(r, first)
		}
	}
}

// mirror adds the records after the first so many that have the relation's number of fields.
func (s *solve) mirror(r *relation, first int) {
	rows := s.newLoader(r)
	for record := core.Value(first + 1); record <= core.Value(s.mirrored); record++ {
		if fields := s.db.Records.Unpack(record); len(fields)+1 == len(r.Classes) {
			rows.columns[0][rows.count] = record
			rows.add(1, fields)
		}
	}
	rows.close()
	r.stored.EndCommit()
}

// loader adds rows to a relation a batch at a time.
type loader struct {
	relation *storage.Relation
	scratch  *storage.Scratch
	mark     storage.Mark
	columns  [][]core.Value
	count    int
}

func (s *solve) newLoader(r *relation) loader {
	r.loaded = true
	l := loader{relation: r.stored, scratch: s.scratch(), mark: s.scratch().Mark()}
	l.columns = l.scratch.Columns(len(r.Classes))
	return l
}

// add completes a row with values, from a column on.
func (l *loader) add(column int, values []core.Value) {
	for at, value := range values {
		l.columns[column+at][l.count] = value
	}
	l.count++
	if l.count == storage.BatchSize {
		l.relation.Add(l.columns, l.count, l.scratch)
		l.count = 0
	}
}

func (l *loader) close() {
	l.relation.Add(l.columns, l.count, l.scratch)
	l.scratch.Release(l.mark)
}

// load adds a relation's input, for the next commit.
func (s *solve) load(r *relation, input *rowstore.Store) {
	r.given = input.Len()
	s.addRows(r, input)
	s.noteChange(r)
}

func (s *solve) addRows(r *relation, input *rowstore.Store) {
	rows := s.newLoader(r)
	for row := range input.Rows() {
		rows.add(0, row)
	}
	rows.close()
}

// addFact adds the head of a rule with no body.
func (s *solve) addFact(r *relation, rule *plan.Rule) {
	fact := s.newLoader(r)
	for column, arg := range rule.HeadArgs {
		fact.columns[column][0] = rule.Values[arg]
	}
	fact.count = 1
	fact.close()
}

// pour hands the facts of a relation to a method of another.
func (s *solve) pour(from *relation, to func(columns [][]core.Value, count int, scratch *storage.Scratch)) {
	table := from.stored.Main
	table.EachBatch(false, table.Domain, s.scratch(), func(columns [][]core.Value, count int) { to(columns, count, s.scratch()) })
}

// fitsSets reports whether one of the relation's columns could be kept as sets.
func (r *relation) fitsSets() bool { return len(r.Cells) == 0 && len(r.Classes) <= core.MaxColumns }

// isOrdinary reports whether the relation is just a set of rows, in any layout.
func (r *relation) isOrdinary() bool {
	return !r.RowsOnly && len(r.stored.Choices) == 0 && !r.stored.Equivalence
}

// lane gives the lane of the jobs that merge facts into the relation.
func (s *solve) lane(r *relation) *lane {
	switch column := r.stored.SetColumn(); {
	case column != core.NoColumn:
		return &s.domain(r.Classes[column]).lane
	case len(r.Cells) > 0:
		return &s.latticeLane
	}
	return &r.own
}

// keepAsSets changes the relation's layout.
func (s *solve) keepAsSets(r *relation, column int) {
	if column == r.stored.SetColumn() {
		return
	}
	r.stored.KeepAsSets(column, s.scratch())
	r.version++
}

// reconsiderLayout lets the planner pick a growing relation's set column, from the work so far.
func (s *solve) reconsiderLayout(r *relation) {
	const growth, leastShare = 3, 100
	r.relayAt = growth * r.matches
	if !r.isOrdinary() || !s.enabled(SetColumns) {
		return
	}
	total := 0
	for _, v := range r.users {
		total += v.work
	}
	var uses []plan.Use
	for _, v := range r.users {
		if v.work*leastShare > total {
			uses = append(uses, plan.Use{Rule: v.rule, Delta: v.delta, Work: float64(v.work)})
		}
	}
	var writers []plan.Writer
	for _, v := range r.writers {
		if v.matches*leastShare > r.matches {
			writers = append(writers, plan.Writer{Rule: v.rule, Weight: float64(v.matches)})
		}
	}
	measure := func(column int) float64 { return r.stored.Width(column, s.scratch()) }
	if column := plan.BetterSetColumn(&r.Relation, writers, uses, measure); column != r.stored.SetColumn() {
		s.keepAsSets(r, column)
		r.fixpoint.keys += r.stored.Main.Visible
		r.fixpoint.stratum.explainLayout(r, "now ")
	}
}

func (r *relation) finish(scratch *storage.Scratch) {
	main := r.stored.Main
	r.stored.Finish(scratch)
	if r.stored.Main != main {
		r.version++
	}
	r.Growing = false
	r.RowsOnly = !r.fitsSets()
	r.fixpoint = nil
	r.writers = nil
	r.users = nil
	r.readers = nil
	r.removers = nil
}

// free drops the relation's rows.
func (r *relation) free() { *r = relation{} }

// forgetFreed drops from the catalog the freed relations among those from first on.
func (c *catalog) forgetFreed(first int) {
	for id := first; id < len(c.all); id++ {
		if c.all[id].stored == nil {
			c.all[id] = nil
		}
	}
	for len(c.all) > first && c.all[len(c.all)-1] == nil {
		c.all = c.all[:len(c.all)-1]
	}
}

func (r *relation) widens() bool {
	return slices.ContainsFunc(r.stored.Cells, func(cell storage.Cell) bool { return cell.Widen != nil })
}

func (r *relation) describeLayout() string {
	switch column := r.stored.SetColumn(); {
	case r.stored.Equivalence:
		return "a union-find"
	case len(r.Cells) > 0:
		return "lattice cells, joined in place"
	case column == core.NoColumn:
		return "plain rows"
	case r.declared == nil:
		return fmt.Sprintf("made by the planner, with column %d as sets", column+1)
	default:
		return fmt.Sprintf("column '%s' as sets", r.declared.Columns[column].Name)
	}
}

// hasOnly reports whether all of the relation's facts come from one variant.
func (r *relation) hasOnly(v *variant) bool {
	return len(r.writers) == 1 && r.writers[0] == v && !r.loaded
}
