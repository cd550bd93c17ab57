package solver

import (
	"context"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/phase"
	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/eval"
	"github.com/affinity/affinity/solver/internal/explain"
)

// Explanation answers a [Question]. Matches counts the facts that fit it, and Proofs
// has the proofs of the first few or, if there are none, one proof of kind [Missing].
// Its methods WriteText(w, limit) and WriteJSON(w) show it.
type Explanation = explain.Explanation

// Proof is one step of reasoning. It has a Kind, the Relation and Row of its fact
// if it is about one, the Rule that it applies, and its Premises. Claim spells it.
// Steps share premises and form no cycle, but a chain can be too long for recursion.
type Proof = explain.Proof

// ProofRule is the Position and the Text of a rule, as its author wrote it.
type ProofRule = explain.Rule

// ProofKind says what sort of step a [Proof] is.
type ProofKind = explain.Kind

// The kinds of step, which docs/run.md describes.
const (
	Given       = explain.Given
	Derived     = explain.Derived
	Joined      = explain.Joined
	Widened     = explain.Widened
	Equivalent  = explain.Equivalent
	Absent      = explain.Absent
	Condition   = explain.Condition
	Aggregated  = explain.Aggregated
	Unexplained = explain.Unexplained
	Missing     = explain.Missing
	Attempt     = explain.Attempt
	Present     = explain.Present
	Failed      = explain.Failed
)

// Names are what people call the numbers that stand for something else, such as
// the values of an IR. Name(t, v) spells one, and Lookup(t, text) finds one.
type Names = explain.Names

// Question asks why a fact holds, or why it does not. It is safe for concurrent use.
type Question struct {
	program *Program
	parsed  *explain.Question
}

// ExplainOptions steer one explanation.
type ExplainOptions struct {
	// SolveOptions steer the solve that comes first. Wanted is not used.
	SolveOptions
	// MaxProofs bounds how many of the facts that match are proved; zero means one.
	MaxProofs int
	// Names, if set, are used in the question and in the proofs.
	Names Names
}

// Ask reads a fact such as path(1, _), where _ matches anything. A set in it
// matches any that has those members.
func (p *Program) Ask(fact string) (*Question, error) {
	parsed, err := explain.Parse(fact, func(yield func(*core.Relation) bool) {
		for index, relation := range p.core.Relations {
			if p.relations[index] != nil && !yield(relation) {
				return
			}
		}
	})
	if err != nil {
		return nil, err
	}
	return &Question{p, parsed}, nil
}

// Relation names the relation that is asked about.
func (q *Question) Relation() string { return q.parsed.Relation.Name }

// Explain solves what the question needs from the facts in db, and answers it.
// It leaves the relations of db as they were, so db can be asked about again. The
// explanation reads db's symbols and records whenever it is shown.
func (q *Question) Explain(ctx context.Context, db *facts.Database, options ExplainOptions) (*Explanation, error) {
	return q.explain(ctx, q.program.prepared, db, options, nil)
}

// explain is Explain by rules that lack some statements, whose facts db has instead.
func (q *Question) explain(
	ctx context.Context, rules *eval.Program, db *facts.Database, options ExplainOptions, statements *explain.Statements,
) (answer *Explanation, err error) {
	p := q.program
	stopSolving := phase.Start(ctx, "solve")
	resolved, err := q.parsed.Resolve(db, options.Names)
	if err != nil {
		return nil, err
	}
	options.Wanted = []string{q.Relation()}
	err = p.withSettings(db, options.SolveOptions, func(settings eval.Options) error {
		return rules.Inspect(ctx, db, settings, q.parsed.Relation, func(session *eval.Session) {
			stopSolving()
			defer phase.Start(ctx, "explain")()
			answer = resolved.Answer(session, max(options.MaxProofs, 1), statements)
		})
	})
	return answer, err
}
