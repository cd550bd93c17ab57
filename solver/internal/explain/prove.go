package explain

import (
	"slices"

	"github.com/affinity/affinity/solver/internal/core"
)

// subject is a row of a lattice as far as a proof needs it.
type subject struct {
	fact
	// values numbers the row that is wanted.
	values Value
	// contribution is the one that gives values, or whole.
	contribution int
}

const whole = -1

// job is a proof whose premises have yet to be filled in.
type job struct {
	proof *Proof
	fact
	// shares are those that a row of a lattice is made of.
	shares []share
}

// proofOf gives the one proof of a fact, whose cells are to reach those of wanted.
func (e *explainer) proofOf(f fact, wanted []Value) *Proof {
	t := f.table
	if len(t.Cells) > 0 {
		return e.cellProof(f, wanted)
	}
	if len(t.proofs) <= f.row {
		t.proofs = append(t.proofs, make([]*Proof, t.count-len(t.proofs))...)
	}
	if t.proofs[f.row] == nil {
		t.proofs[f.row] = e.begin(f, wanted, nil)
	}
	return t.proofs[f.row]
}

func (e *explainer) begin(f fact, values []Value, shares []share) *Proof {
	proof := e.factStep(Unexplained, f, values)
	e.jobs = append(e.jobs, job{proof, f, shares})
	return proof
}

// factStep makes a step about a fact. A set that is only a part of the fact's is shown so.
func (e *explainer) factStep(kind Kind, f fact, values []Value) *Proof {
	relation, spell := f.table.Relation, e.speller
	partial := f.table.sets != nil && !slices.Equal(values, f.values())
	proof := e.answer.add(kind, func() string { return spell.fact(relation, values, partial) })
	proof.Relation, proof.Row = relation.Name, values
	return proof
}

func (e *explainer) cellProof(f fact, wanted []Value) *Proof {
	about, t := subject{f, e.rows.Pack(wanted...), whole}, f.table
	if proof := e.cellProofs[about]; proof != nil {
		return proof
	}
	for (t.cells == nil || !t.cells.reached(f.row, wanted)) && t.stratum.advance() {
	}
	var shares []share
	if t.cells.reached(f.row, wanted) {
		shares = t.cells.makeUp(f.row, wanted)
	}
	if len(shares) == 1 {
		return e.shareProof(f, shares[0])
	}
	e.cellProofs[about] = e.begin(f, wanted, shares)
	return e.cellProofs[about]
}

func (e *explainer) shareProof(f fact, s share) *Proof {
	about := subject{f, e.rows.Pack(s.values...), s.contribution}
	proof := e.cellProofs[about]
	if proof == nil {
		proof = e.begin(f, s.values, []share{s})
		e.cellProofs[about] = proof
	}
	return proof
}

func (e *explainer) finish(j job) {
	switch t, proof := j.table, j.proof; {
	case len(j.shares) > 1:
		proof.Kind = Joined
		for _, share := range j.shares {
			proof.Premises = append(proof.Premises, e.shareProof(j.fact, share))
		}
	case len(j.shares) == 1:
		if c := t.cells.histories[j.row].contributions[j.shares[0].contribution]; c.before != nil {
			proof.Kind, proof.Premises = Widened, []*Proof{e.cellProof(j.fact, c.before)}
		} else {
			e.justify(proof, c.reason)
		}
	case t.Equivalence && !j.proved():
		proof.Kind = Equivalent
		for _, row := range t.classes.path(proof.Row[0], proof.Row[1]) {
			proof.Premises = append(proof.Premises, e.proofOf(fact{t, row}, t.row(row)))
		}
	case len(t.Cells) == 0:
		t.stratum.prove(j.fact)
		if e.justify(proof, t.reasons[j.row]); j.row >= t.final {
			proof.Note = "later subsumed"
		}
	}
}

func (e *explainer) justify(proof *Proof, why reason) {
	switch why {
	case unknown:
	case given:
		proof.Kind = Given
	default:
		d := e.derivations[why]
		proof.Kind, proof.Rule, proof.Premises = Derived, d.plan.rule.shown, e.premises(d, d.plan.rule.goals, proof.Row)
	}
}

// premises gives a proof for each goal that is worth showing. Head is the row that
// is wanted of the rule, or nil within an aggregate.
func (e *explainer) premises(d derivation, goals []*goal, head []Value) (proofs []*Proof) {
	at := scene{e.speller, d.plan.rule, d.frame, d.plan.bound}
	proofs = make([]*Proof, 0, len(goals))
	for _, g := range goals {
		switch {
		case g.hidden || g.ofResult || slices.Contains(d.plan.skipped, g):
		case g.positive():
			proofs = append(proofs, e.proofOf(g.matched(d.frame), e.needed(d, g, head)))
		default:
			proof := e.conditionStep(at, g)
			if proof.Kind == Aggregated {
				proof.Premises = e.folded(at, g)
			}
			proofs = append(proofs, proof)
		}
	}
	return proofs
}

// conditionStep makes a step for a goal that holds, and is no positive atom.
func (e *explainer) conditionStep(at scene, g *goal) *Proof {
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
