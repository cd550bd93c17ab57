package plan

import (
	"math"
	"slices"

	"github.com/affinity/affinity/solver/internal/core"
)

const (
	// The cost of testing a row in a scan, and of visiting one that an index has found.
	scanCost, visitCost = 0.25, 1
	// The cost, for each row, of building an index, and of sorting.
	indexCost, sortCost = 2, 30
	// The cost of building a view, for each fact and for each key.
	viewCost, viewKeyCost = 10, 30
	// The cost of listing a fact, for a view with no sets.
	listingCost = 3
	// The sets of a growing relation are taken to get at least this wide, which
	// keeps them open if little is lost.
	promisedWidth = 2
)

func (s *search) canView(atom *Goal, column int) bool {
	relation := atom.Relation
	return relation.SetColumn() == column || !relation.RowsOnly && atom != s.Delta && !s.AsWritten && atom.Result == Any
}

// canIntersect reports whether column has an open variable that its sets can be combined with.
func (s *search) canIntersect(atom *Goal, column int) bool {
	slot := atom.Args[column]
	return s.isOpen(slot) && occurrences(atom.Args, slot) == 1 && s.slots[slot].class == atom.Relation.Classes[column]
}

// price weighs the ways to read one atom against one another.
func (s *search) price(m *move) float64 {
	const laterCost = 4
	later := m.fanout * laterCost
	if m.keepsOpen() && m.set != s.kept && s.needed(m.set, m.goal) {
		later *= m.width
	}
	return s.rows*(m.cost+later) + m.setup/s.Runs
}

// cheapestRead reads an atom from its main table, or from a view if that plainly pays.
func (s *search) cheapestRead(atom *Goal) move {
	relation := atom.Relation
	best := s.read(atom, atom, relation.SetColumn())
	for column, arg := range atom.Args {
		promising := s.canIntersect(atom, column) || s.isFree(arg) && (arg == s.kept && arg != Any || best.Use == Probe && relation.isWide(column))
		if column == relation.SetColumn() || !promising || !s.canView(atom, column) {
			continue
		}
		if m := s.read(atom, atom, column); s.price(&m) < s.price(&best) {
			best = m
		}
	}
	if best.Use == Probe && s.canView(atom, core.NoColumn) {
		if m := s.read(atom, atom, core.NoColumn); s.price(&m) < s.price(&best) {
			best = m
		}
	}
	return best
}

// appendOtherTables appends the moves that read the atom of m from its other tables.
func (s *search) appendOtherTables(moves []move, m *move) []move {
	atom := m.atom
	for column := core.NoColumn; column < len(atom.Args); column++ {
		isMain := column == atom.Relation.SetColumn()
		if column == m.SetColumn || !isMain && (column < 0 || !s.canView(atom, column) || !s.isWorthOpening(atom, column)) {
			continue
		}
		other := s.read(atom, atom, column)
		other.rank = max(other.rank, math.Mod(m.rank, rankUnconnected))
		moves = append(moves, other)
	}
	return moves
}

func (s *search) isWorthOpening(atom *Goal, column int) bool {
	slot := atom.Args[column]
	return slot != Any && !s.isBound(slot) && (slot == s.kept || s.wanted(slot, atom)) && atom.Relation.width(column) >= 1.5
}

// isWide reports whether a column's sets would take less room than plain rows.
func (r *Relation) isWide(column int) bool { return r.width(column) >= 4 }

// reading estimates what lookups in one table of an atom find.
type reading struct {
	*search
	atom      *Goal
	relation  *Relation
	setColumn int
	// keys are the table's key columns, known those of all columns that have a value, and constants some of those.
	keys, known, constants core.Columns
	// tableRows is the size of the table, and width that of a set that a join meets.
	tableRows, width float64
}

// read is the move that reads an atom from the table with setColumn as its sets.
// The atom is goal, or stands for it.
func (s *search) read(goal, atom *Goal, setColumn int) move {
	s.effort++
	m := move{op: Read, goal: goal, atom: atom, set: Any}
	m.Access = Access{Delta: atom == s.Delta, SetColumn: setColumn, Bounds: unbounded}
	r := s.newReading(atom, setColumn)
	staysOpen := Any
	if setColumn != core.NoColumn {
		m.set = atom.Args[setColumn]
		m.Use = s.useOf(atom, setColumn)
		if m.Use == Intersect {
			staysOpen = m.set
			r.known &^= core.Column(setColumn)
		}
	}
	m.spread = s.spreadOf(goal, staysOpen)
	found := r.rowsFound(r.known & r.keys)
	work := r.chooseIndex(&m, found)
	if m.IsBounded() {
		found = r.withinBounds(found, &m.Bounds)
	}
	if m.Delta {
		found *= min(s.DeltaRows/r.tableRows, 1)
		r.width = max(s.DeltaFacts/max(s.DeltaRows, 1), 1)
	}
	found, setWork := r.useSet(&m, found)
	m.site = Site{atom, r.known, setColumn, m.IsBounded(), s.before}
	if m.Delta {
		found = s.observed(m.site, found/s.DeltaRows) * s.DeltaRows
	} else {
		found = s.observed(m.site, found)
	}
	found = min(found, mostFanout)
	m.cost = m.spread*(work+setWork+found*visitCost) + (m.spread-1)*expandCost
	r.rank(&m, found)
	return m
}

func (s *search) newReading(atom *Goal, setColumn int) reading {
	relation := atom.Relation
	r := reading{search: s, atom: atom, relation: relation, setColumn: setColumn, keys: relation.keyColumns(setColumn), width: 1}
	for column, arg := range atom.Args {
		if !s.isFree(arg) {
			r.known |= core.Column(column)
			if s.rule.Constant[arg] {
				r.constants |= core.Column(column)
			}
		}
	}
	r.tableRows = float64(max(relation.Len(), 1))
	if setColumn != core.NoColumn {
		r.tableRows = relation.Combinations(r.keys)
		r.width = relation.width(setColumn)
		if r.known&^r.constants&r.keys != 0 {
			r.width = r.fanout(r.keys)
		}
	}
	return r
}

func (s *search) useOf(atom *Goal, setColumn int) SetUse {
	switch slot := atom.Args[setColumn]; {
	case slot == Any:
		return NonEmpty
	case s.canIntersect(atom, setColumn) && (!atom.Negated || s.canSubtract(atom, setColumn)):
		return Intersect
	case !s.isFree(slot) || occurrences(atom.Args, slot) > 1:
		return Probe
	}
	return Open
}

// fanout estimates the facts for a key that a join meets. That lies between the
// mean of all keys, and that of the key of a random fact.
func (r *reading) fanout(columns core.Columns) float64 {
	return math.Sqrt(r.relation.Fanout(columns) * max(float64(r.relation.Len())/r.relation.Combinations(columns), 1))
}

// chance estimates how often some fact has the values of the variables in columns, and
// the share of the facts that have the constants there.
func (r *reading) chance(columns core.Columns) float64 {
	chance := 1.0
	for column := range (columns &^ r.constants).Each {
		if drawnFrom := r.slots[r.atom.Args[column]].values; drawnFrom > 1 {
			chance = min(chance, r.relation.Combinations(core.Column(column))/drawnFrom)
		}
	}
	if constants := columns & r.constants; constants != 0 {
		chance *= r.share(constants)
	}
	return chance
}

func (r *reading) share(columns core.Columns) float64 {
	for _, known := range r.shares {
		if known.atom == r.atom && known.columns == columns {
			return known.share
		}
	}
	values := make([]core.Value, len(r.atom.Args))
	for column := range columns.Each {
		values[column] = r.rule.Values[r.atom.Args[column]]
	}
	r.shares = append(r.shares, share{r.atom, columns, r.relation.Share(columns, values)})
	return r.shares[len(r.shares)-1].share
}

// share is the part of a relation's facts that have an atom's constants in some columns.
type share struct {
	atom    *Goal
	columns core.Columns
	share   float64
}

// rowsFound estimates the rows of the table that have the values in some key columns.
func (r *reading) rowsFound(columns core.Columns) float64 {
	rows := r.tableRows
	if variables := columns &^ r.constants; variables == r.keys {
		rows = 1
	} else if variables != 0 && r.setColumn == core.NoColumn {
		rows = r.fanout(variables)
	} else if variables != 0 {
		rows = max(r.fanout(variables)/r.fanout(r.keys), 1)
	}
	if columns == r.keys {
		return min(rows*r.chance(columns), 1)
	}
	return rows * r.chance(columns)
}

// useSet gives the rows that are left of those found once their sets are used, and the work of that.
func (r *reading) useSet(m *move, found float64) (rows, work float64) {
	if m.Use == NoSet || m.Use == NonEmpty {
		return found, 0
	}
	if m.Use == Open {
		m.width = r.width
		if r.relation.Growing {
			m.width = max(m.width, promisedWidth)
		}
		return found, found
	}
	// The same estimate as for plain rows keeps plans with and without sets comparable.
	members := r.relation.Combinations(core.Column(r.setColumn))
	known := r.known | core.Column(r.setColumn)
	likelihood := min(r.fanout(known&^r.constants)*r.chance(known)/r.rowsFound(r.known&r.keys), 1)
	if m.Use == Probe {
		return found * likelihood, 1 + 2*found
	}
	open := r.slots[m.set].width
	m.width = max(open*likelihood, 1)
	// Wide sets are met more often than narrow ones, and each time cost more.
	met := max(r.relation.Fanout(r.keys), r.width)
	return found * min(open*likelihood, 1), found * (4 + min(open+met, max(members/32, 16))/4)
}

// observed corrects an estimate by what a step like it met. After other goals
// the rows differ, so there an observation only raises it.
func (s *search) observed(site Site, estimate float64) float64 {
	for _, seen := range slices.Backward(s.Feedback) {
		if seen.Site == site && seen.Key == 0 {
			return seen.Fanout
		}
	}
	for _, seen := range s.Feedback {
		seen.Before = site.Before
		if seen.Site == site && seen.Key == 0 && seen.Fanout > estimate {
			estimate = math.Sqrt(estimate * seen.Fanout)
		}
	}
	return estimate
}

// rank sets the move's fan-out and rank. The rank counts a set as the square root
// of its members, so that variables are opened early and expanded late.
func (r *reading) rank(m *move, found float64) {
	m.facts = found
	switch m.Use {
	case Open:
		m.facts *= m.width
	case Intersect:
		m.facts *= m.width / r.slots[m.set].width
	default:
	}
	var binds, keepsExpanded bool
	expansions := 0
	for _, arg := range r.atom.Args {
		switch {
		case arg == Any || arg == m.set && m.keepsOpen():
		case r.isOpen(arg):
			expansions++
			keepsExpanded = keepsExpanded || r.needed(arg, m.goal)
		case r.isFree(arg):
			binds = binds || r.needed(arg, m.goal)
		}
	}
	opens := m.keepsOpen() && r.needed(m.set, m.goal)
	if !binds && !opens && !r.counting && r.atom.Result == Any {
		found = min(found, 0.9)
	}
	m.fanout = m.spread * found
	m.rank = found * math.Sqrt(m.spread)
	switch {
	case opens && m.Use == Intersect:
		m.rank *= math.Sqrt(m.width / r.slots[m.set].width)
	case opens && expansions == 1 && !binds && !keepsExpanded:
		// The sets that the members lead to are united.
		m.cost += m.fanout * setCost(m.width) / 2
		m.width = max(min(m.width*m.fanout, r.relation.Combinations(core.Column(r.setColumn))), 1)
		m.fanout = min(m.fanout, 1)
		m.rank *= math.Sqrt(r.width)
	case opens:
		m.rank *= math.Sqrt(m.width)
	}
	// Of two moves with a like fan-out, the cheaper comes first.
	m.rank = min(m.rank+(m.cost+m.setup/(r.Runs*max(r.rows, 1e-3)))/400, mostFanout)
}
