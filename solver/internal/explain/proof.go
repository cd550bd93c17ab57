package explain

import (
	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/facts"
)

// Explanation is the answer to a question.
type Explanation struct {
	// Matches counts the facts that fit the question.
	Matches int
	// Proofs are those of the first matches. If there are none, the one proof is
	// of kind Missing.
	Proofs []*Proof

	// steps has every proof, by its id.
	steps []*Proof
	spare bulk[Proof]
}

// Proof is one step of reasoning, with the steps that it rests on. Steps share
// their premises, and never form a cycle. A chain of them can be millions long.
type Proof struct {
	Kind Kind
	// Relation and Row are set if the step is about one fact. A lattice column has
	// the value that was needed, which may be less than the cell's last.
	Relation string
	Row      []facts.Value
	// Rule is the rule that the step applies or tries, if any.
	Rule     *Rule
	Premises []*Proof
	// Note adds to the kind, for people.
	Note string

	id int
	// claim is put off, since a long proof is seldom shown in full.
	claim func() string
}

// Claim spells what the step is about: a fact, or a condition with its values.
func (p *Proof) Claim() string { return p.claim() }

// Rule is a rule as its author wrote it.
type Rule struct {
	diag.Position
	Text string `json:"text"`
}

// Kind says what sort of step a Proof is.
type Kind string

// The kinds of step that show why a fact holds.
const (
	Given       Kind = "given"       // a fact of the input
	Derived     Kind = "derived"     // by Rule, with a premise for each part of its body
	Joined      Kind = "joined"      // a lattice cell, from the contributions that make it up
	Widened     Kind = "widened"     // a lattice cell, from its value before widening
	Equivalent  Kind = "equivalent"  // a pair of an eqrel, from the pairs that link its ends
	Absent      Kind = "absent"      // a negated atom
	Condition   Kind = "condition"   // a comparison, a test or a range
	Aggregated  Kind = "aggregated"  // an aggregate, from what it folds
	Unexplained Kind = "unexplained" // a fact that the rules do not give a second time
)

// The kinds of step that show why a fact does not hold.
const (
	Missing Kind = "missing" // the fact asked about, with an Attempt for each rule
	Attempt Kind = "attempt" // the furthest that Rule gets; its last premise has Failed
	Present Kind = "present" // a fact that holds, without its proof
	Failed  Kind = "failed"  // what stops a rule, with any fact that is to blame
)

func (x *Explanation) add(kind Kind, claim func() string) *Proof {
	proof := x.spare.new(Proof{Kind: kind, id: len(x.steps), claim: claim})
	x.steps = append(x.steps, proof)
	return proof
}

// bulk allocates many values at a time, and more as it goes on.
type bulk[T any] struct{ made []T }

func (b *bulk[T]) new(value T) *T {
	const most = 512
	if len(b.made) == cap(b.made) {
		b.made = make([]T, 0, min(2*cap(b.made)+4, most))
	}
	b.made = append(b.made, value)
	return &b.made[len(b.made)-1]
}
