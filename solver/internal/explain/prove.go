package explain

import (
	"math"
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/core"
)

// subject is a row of a lattice as far as a proof needs it.
type subject struct {
	*fact
	// row is the value that is wanted, or numbers those of several cells.
	row Value
	// contribution is the one that gives them, or nil if the proof may join several.
	contribution *contribution
}

func (e *explainer) subject(f *fact, row []Value, from *contribution) subject {
	if cells := f.relation.cells; len(cells) == 1 {
		return subject{f, row[cells[0].Column], from}
	}
	return subject{f, e.rows.Pack(row...), from}
}

// job is a proof whose premises have yet to be filled in.
type job struct {
	proof *Proof
	*fact
	// shares are those that a row of a lattice is made of.
	shares []share
}

// proofOf gives the one proof of a fact, whose cells are to reach those of wanted.
func (e *explainer) proofOf(f *fact, wanted []Value) *Proof {
	if len(f.relation.cells) > 0 {
		return e.cellProof(f, wanted)
	}
	if f.proof == nil {
		f.proof = e.begin(f, f.row, nil)
	}
	return f.proof
}

func (e *explainer) begin(f *fact, row []Value, shares []share) *Proof {
	proof := e.factStep(Unexplained, f.relation.Relation, row, f.isPartial(row))
	e.jobs = append(e.jobs, job{proof, f, shares})
	return proof
}

// factStep makes a step about a fact. Partial says that its set has more members than the row shows.
func (e *explainer) factStep(kind Kind, relation *core.Relation, row []Value, partial bool) *Proof {
	spell := e.speller
	proof := e.answer.add(kind, func() string { return spell.fact(relation, row, partial) })
	proof.Relation = relation.Name
	proof.Row = row
	return proof
}

func (e *explainer) cellProof(f *fact, wanted []Value) *Proof {
	about := e.subject(f, wanted, nil)
	if proof := e.cellProofs[about]; proof != nil {
		return proof
	}
	shares := f.makeUp(wanted)
	if len(shares) == 1 {
		return e.shareProof(f, shares[0])
	}
	e.cellProofs[about] = e.begin(f, wanted, shares)
	return e.cellProofs[about]
}

func (e *explainer) shareProof(f *fact, s share) *Proof {
	if c := s.contribution; slices.Equal(s.row, c.row) {
		if c.proof == nil {
			c.proof = e.begin(f, s.row, []share{s})
		}
		return c.proof
	}
	about := e.subject(f, s.row, s.contribution)
	proof := e.cellProofs[about]
	if proof == nil {
		proof = e.begin(f, s.row, []share{s})
		e.cellProofs[about] = proof
	}
	return proof
}

func (e *explainer) finish(j job) {
	switch t, proof := j.relation, j.proof; {
	case len(j.shares) > 1:
		proof.Kind = Joined
		for _, share := range j.shares {
			proof.Premises = append(proof.Premises, e.shareProof(j.fact, share))
		}
	case len(j.shares) == 1 && j.shares[0].contribution.before != nil:
		proof.Kind = Widened
		proof.Premises = []*Proof{e.cellProof(j.fact, j.shares[0].contribution.before)}
	case len(j.shares) == 1:
		e.justify(proof, t, j.shares[0].contribution.row, j.shares[0].contribution.derivation)
	case len(t.cells) > 0:
	case t.Equivalence && e.linkUp(proof, j.fact):
	default:
		j.derive()
		e.justify(proof, t, j.row, j.derivation)
		if len(t.subsumptions) > 0 && t.find(j.row) == nil {
			proof.Note = "later subsumed"
		}
	}
}

// linkUp proves a pair of an eqrel from others. It reports false for a pair that is a link itself.
func (e *explainer) linkUp(proof *Proof, pair *fact) bool {
	path := pair.relation.path(pair.row[0], pair.row[1])
	if path[0] == pair {
		return false
	}
	proof.Kind = Equivalent
	for _, link := range path {
		proof.Premises = append(proof.Premises, e.proofOf(link, link.row))
	}
	return true
}

// justify fills in a proof from the derivation of a row, of which the proof may be about a part.
func (e *explainer) justify(proof *Proof, t *relation, row []Value, d derivation) {
	if d.search == fromInput.search {
		if source := e.statements.find(t.Relation, row); source != nil {
			d = t.statement(source)
		}
	}
	switch d.search {
	case nil:
	case fromInput.search:
		proof.Kind = Given
	default:
		proof.Kind, proof.Rule, proof.Premises = Derived, d.rule.shown, e.premises(d, proof.Row)
	}
}

// premises gives a proof for each goal that is worth showing. Head is the row that
// is wanted of the rule, or nil within an aggregate.
func (e *explainer) premises(d derivation, head []Value) []*Proof {
	proofs := make([]*Proof, 0, len(d.goals))
	for _, g := range d.goals {
		switch {
		case g.hidden:
		case g.positive():
			f, row := d.premise(g)
			proofs = append(proofs, e.proofOf(f, needed(d, g, row, head)))
		default:
			proof := e.conditionStep(match{e.speller, d.rule, d.frame, d.bound}, g)
			if proof.Kind == Aggregated {
				proof.Premises = e.folded(d, g)
			}
			proofs = append(proofs, proof)
		}
	}
	return proofs
}

// conditionStep makes a step for a goal that holds, and is no positive atom.
func (e *explainer) conditionStep(at match, g *goal) *Proof {
	kind := Condition
	switch g.literal.(type) {
	case *core.Atom:
		kind = Absent
	case *core.Aggregate:
		kind = Aggregated
	}
	at.rule.inferTypes()
	return e.answer.add(kind, func() string { return at.goal(g) })
}

func picksOne(a *core.Aggregate) bool { return a.Fold == core.Min || a.Fold == core.Max }

// folded gives the proofs of what an aggregate took in: each way to satisfy its
// body or, for a least or greatest, one way that attains it.
func (e *explainer) folded(d derivation, g *goal) (premises []*Proof) {
	a, _ := g.literal.(*core.Aggregate)
	wanted, most := request{goals: g.inner, given: a.Outer}, math.MaxInt
	if picksOne(a) {
		wanted.given = slices.Concat(a.Outer, a.Witnesses, []core.Var{a.Result})
		wanted.tests = []core.Literal{&core.Compare{Left: a.Target, Right: a.Result}}
		most = 1
	}
	if g.ways == nil {
		g.ways = d.rule.search(wanted)
	}
	ways := g.ways.Matches(d.frame, most)
	slices.SortFunc(ways, slices.Compare)
	var distinct facts.Records
	seen := map[*Proof]bool{}
	for _, frame := range ways {
		if count := distinct.Len(); a.Distinct != nil && distinct.Pack(valuesOf(a.Distinct, frame)...) <= Value(count) {
			continue
		}
		for _, premise := range e.premises(derivation{g.ways, frame}, nil) {
			if !seen[premise] {
				seen[premise] = true
				premises = append(premises, premise)
			}
		}
	}
	return premises
}

func valuesOf(vars []core.Var, frame []Value) []Value {
	values := make([]Value, len(vars))
	for i, v := range vars {
		values[i] = frame[v]
	}
	return values
}
