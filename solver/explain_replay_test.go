package solver_test

import (
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/lattice"
	"github.com/affinity/affinity/solver"
)

var provedPrograms = flag.Uint64("proved", 40, "how many random programs to replay the proofs of")

// replayer checks each step of a proof without the code that found it: the solver
// runs the step's one rule on the step's premises alone.
type replayer struct {
	*testing.T
	program *solver.Program
	db      *facts.Database
	// done is false for the steps that are being checked.
	done  map[*solver.Proof]bool
	kinds map[solver.ProofKind]int
}

func (r *replayer) solve(name string) (rows [][]facts.Value) {
	defer r.db.Relation(name).Clear()
	require.NoError(r, r.program.Solve(r.Context(), r.db, solver.SolveOptions{Wanted: []string{name}, Threads: 1}))
	for row := range r.db.Relation(name).Rows() {
		rows = append(rows, slices.Clone(row))
	}
	return rows
}

// covers reports whether upper has the key of lower, and cells that are no less.
func (r *replayer) covers(relation string, upper, lower []facts.Value) bool {
	for i, column := range r.program.Relation(relation).Columns {
		joined := lower[i]
		if column.Type.Kind == facts.Lattice {
			joined = r.db.Lattice(column.Type).Join(upper[i], lower[i])
		}
		if joined != upper[i] {
			return false
		}
	}
	return true
}

func (r *replayer) check(p *solver.Proof) {
	if done, met := r.done[p]; met {
		require.True(r, done, "%s rests on itself", p.Claim())
		return
	}
	r.done[p] = false
	for _, premise := range p.Premises {
		r.check(premise)
	}
	r.done[p] = true
	r.kinds[p.Kind]++
	switch p.Kind {
	case solver.Derived:
		r.follows(p, fmt.Sprintf("line%d_%s", p.Rule.Line, p.Relation))
	case solver.Joined:
		r.follows(p, "premise_"+p.Relation)
	case solver.Widened:
		assert.True(r, r.covers(p.Relation, p.Row, p.Premises[0].Row), p.Claim())
	case solver.Equivalent:
		at := p.Row[0]
		for _, link := range p.Premises {
			require.Contains(r, link.Row, at, p.Claim())
			at = link.Row[0] + link.Row[1] - at
		}
		assert.True(r, at == p.Row[1] || p.Row[0] == p.Row[1] && len(p.Premises) == 1, p.Claim())
	default:
		require.Contains(r, []solver.ProofKind{solver.Absent, solver.Condition, solver.Aggregated}, p.Kind, p.Claim())
	}
}

// follows checks that a relation has the step's row, given only the step's premises.
func (r *replayer) follows(p *solver.Proof, relation string) {
	for _, premise := range p.Premises {
		if premise.Relation != "" {
			rows := r.db.Relation("premise_" + premise.Relation)
			rows.Add(premise.Row...)
			defer rows.Clear()
		}
	}
	gives := func(row []facts.Value) bool {
		if last := len(row) - 1; last >= 0 && r.program.Relation(p.Relation).Columns[last].Name == leastColumn && int64(row[last]) <= int64(p.Row[last]) {
			row[last] = p.Row[last]
		}
		return r.covers(p.Relation, row, p.Row)
	}
	require.True(r, slices.ContainsFunc(r.solve(relation), gives), "%s does not follow from its premises", p.Claim())
}

func (r *replayer) ask(fact string) *solver.Explanation {
	question, err := r.program.Ask(fact)
	require.NoError(r, err)
	answer, err := question.Explain(r.Context(), r.db, solver.ExplainOptions{MaxProofs: 8})
	require.NoError(r, err)
	require.NoError(r, answer.WriteText(io.Discard, 3))
	require.NoError(r, answer.WriteJSON(io.Discard))
	for _, proof := range answer.Proofs {
		if answer.Matches > 0 {
			r.check(proof)
			continue
		}
		for _, attempt := range proof.Premises {
			if r.kinds[attempt.Kind]++; attempt.Kind == solver.Attempt {
				failure := attempt.Premises[len(attempt.Premises)-1]
				require.Equal(r, solver.Failed, failure.Kind, fact)
				require.NotContains(r, failure.Note, "no round", "the body holds, and nothing keeps %s out", fact)
			}
		}
	}
	return answer
}

func (r *replayer) askAbout(relation randomRelation) {
	rows, open := r.solve(relation.name), slices.Repeat([]string{"_"}, len(relation.columns))
	fact := func() string { return relation.name + "(" + strings.Join(open, ", ") + ")" }
	require.Equal(r, len(rows), r.ask(fact()).Matches, fact())
	for key := range facts.Value(min(len(open), 1) * 4) {
		open[0] = fmt.Sprint(key)
		fitting := slices.DeleteFunc(slices.Clone(rows), func(row []facts.Value) bool { return row[0] != key })
		switch relation.columns {
		case "nn":
			open[1] = "3"
			fitting = slices.DeleteFunc(fitting, func(row []facts.Value) bool { return row[1] != 3 })
		case "nS":
			open[1] = "{3}"
			sets, _ := r.db.Lattice(r.program.Relation(relation.name).Columns[1].Type).(*lattice.Sets)
			fitting = slices.DeleteFunc(fitting, func(row []facts.Value) bool { return !sets.Contains(row[1], 3) })
		}
		require.Equal(r, len(fitting), r.ask(fact()).Matches, fact())
	}
}

func TestProofsOfRandomProgramsFollowFromTheirRules(t *testing.T) {
	kinds := map[solver.ProofKind]int{}
	for seed := range *provedPrograms {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			g := newRandomProgram(seed)
			t.Log(g.text())
			program := compile(t, g.checker(), solver.Options{})
			r := &replayer{t, program, program.NewDatabase(), map[*solver.Proof]bool{}, kinds}
			for _, relation := range g.relations {
				r.askAbout(relation)
			}
		})
	}
	for _, kind := range []solver.ProofKind{
		solver.Derived, solver.Joined, solver.Widened, solver.Equivalent, solver.Absent, solver.Condition, solver.Aggregated, solver.Attempt,
	} {
		assert.Positive(t, kinds[kind], kind)
	}
}

func TestEveryFactOfTheSamplesIsExplained(t *testing.T) {
	for _, source := range fixtures(t, "programs") {
		program := compile(t, source.Text, solver.Options{})
		for _, relation := range program.Relations() {
			fact := relation.Name + "(" + strings.Join(slices.Repeat([]string{"_"}, len(relation.Columns)), ", ") + ")"
			answer := explain(t, program, program.NewDatabase(), fact, 1000)
			var text strings.Builder
			require.NoError(t, answer.WriteJSON(&text))
			assert.NotContains(t, text.String(), solver.Unexplained, "%s in %s", fact, source.Name)
			for _, proof := range answer.Proofs[:answer.Matches] {
				assert.Positive(t, explain(t, program, program.NewDatabase(), proof.Claim(), 1).Matches, "%s in %s", proof.Claim(), source.Name)
			}
		}
	}
}

func explain(t *testing.T, program *solver.Program, db *facts.Database, fact string, proofs int) *solver.Explanation {
	t.Helper()
	question, err := program.Ask(fact)
	require.NoError(t, err)
	answer, err := question.Explain(t.Context(), db, solver.ExplainOptions{MaxProofs: proofs})
	require.NoError(t, err)
	return answer
}

// Each fact of these has so many derivations that a plain search backwards gives up.
func TestProofsInDenseRecursionsFollowFromTheirRules(t *testing.T) {
	for _, rule := range []string{"r1(a, c) :- §r1(a, b), §r1(b, c).", "r1(a + 1, c) :- §r1(a, b), §r1(b, c), a + 1 < c."} {
		g := &randomProgram{
			relations: []randomRelation{{shape{"nn", ""}, "r1", 0}},
			lines:     []string{"r1(a, a + 1) :- a = range(0, 60).", "r1(0, c + 1) :- §r1(0, c), c < 60.", rule},
		}
		program := compile(t, g.checker(), solver.Options{})
		r := &replayer{t, program, program.NewDatabase(), map[*solver.Proof]bool{}, map[solver.ProofKind]int{}}
		assert.Positive(t, r.ask("r1(_, 60)").Matches)
	}
}
