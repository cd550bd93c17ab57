package eval

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/core"
)

var programs = flag.Uint64("programs", 300, "how many random programs to try")

// eager prepares a program to take, on the smallest input, the paths that are for large ones.
func eager(program *core.Program) *Program {
	p := Prepare(program)
	p.sizes = sizes{task: 2, wave: 200, replanned: 4, relaid: 2, rows: p.sizes.rows}
	return p
}

func sortedRows(relation *facts.Relation) (rows [][]core.Value) {
	for row := range relation.Rows() {
		rows = append(rows, slices.Clone(row))
	}
	slices.SortFunc(rows, slices.Compare)
	return rows
}

// inputs saves the rows of db, and gives a function that puts them back.
func inputs(db *facts.Database) (restore func()) {
	saved := map[*facts.Relation][][]core.Value{}
	for _, relation := range db.Relations() {
		for row := range relation.Rows() {
			saved[relation] = append(saved[relation], slices.Clone(row))
		}
	}
	return func() {
		for _, relation := range db.Relations() {
			relation.Clear()
			for _, row := range saved[relation] {
				relation.Add(row...)
			}
		}
	}
}

func TestRowsComeInTheSameOrderAtAnyThreadCount(t *testing.T) {
	for seed := range *programs / uint64(3+27*oneIf(testing.Short())) {
		var orders [][]table
		for _, threads := range []int{1, 2, 5} {
			g := generate(seed)
			if eager(g.program).Solve(t.Context(), g.db, Options{Threads: threads, MaxFacts: 5000}) != nil {
				break
			}
			var order []table
			for _, relation := range g.db.Relations() {
				var rows table
				for row := range relation.Rows() {
					rows = append(rows, slices.Clone(row))
				}
				order = append(order, rows)
			}
			orders = append(orders, order)
			require.Equal(t, orders[0], order, "seed %d, %d threads", seed, threads)
		}
	}
}

func TestRandomProgramsAgreeWithTheNaiveEvaluator(t *testing.T) {
	count := *programs
	if testing.Short() {
		count /= 10
	}
	var allPlans strings.Builder
	solved := uint64(0)
	for seed := range count {
		g := generate(seed)
		expected, ok := solveNaively(g.program, g.db, 60_000)
		if !ok {
			continue
		}
		solved++
		restore := inputs(g.db)
		for _, disabled := range []Optimizations{0, 1 << (seed % 7), ^Optimizations(0)} {
			restore()
			var plans strings.Builder
			wanted := g.program.Relations[int(seed%2)*len(g.program.Relations)*2/3:]
			err := eager(g.shuffled()).Solve(t.Context(), g.db, Options{Wanted: wanted, Threads: []int{1, 2, 8}[seed%3], Disabled: disabled, Plan: &plans})
			require.NoError(t, err, "seed %d", seed)
			for _, relation := range wanted {
				result := g.db.Relation(relation.Name)
				require.Equal(t, expected[relation.Index], sortedRows(result), "seed %d, disabled %b, %s:\n%s", seed, disabled, relation.Name, &plans)
				require.Equal(t, len(expected[relation.Index]), result.Len(), "seed %d, %s", seed, relation.Name)
			}
			if seed < 1000 {
				allPlans.WriteString(plans.String())
			}
		}
	}
	assert.Greater(t, solved, count/2)
	if !testing.Short() {
		for _, path := range []string{"as sets", "intersect", "subtract", "union-find", "if any", "remove from"} {
			assert.True(t, strings.Contains(allPlans.String(), path), "no plan has %q", path)
		}
	}
}
