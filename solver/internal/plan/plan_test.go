package plan

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/core"
)

// sizes are the statistics of facts whose columns are independent, and have so many values each.
type sizes struct {
	facts   int
	values  []float64
	sets    int
	indexes []core.Columns
}

func rows(count int, values ...float64) sizes { return sizes{count, values, core.NoColumn, nil} }

func (s sizes) asSets(column int) sizes {
	s.sets = column
	return s
}

func (s sizes) indexed(key core.Columns) sizes {
	s.indexes = append(s.indexes, key)
	return s
}

func (s sizes) Combinations(columns core.Columns) float64 {
	product := 1.0
	for column := range columns.Each {
		product *= s.values[column]
	}
	return min(product, float64(s.facts))
}

func (s sizes) Len() int                                       { return s.facts }
func (s sizes) ScanLength() int                                { return s.facts }
func (s sizes) IsDistinct() bool                               { return true }
func (s sizes) IsKey(int) bool                                 { return false }
func (s sizes) Fanout(c core.Columns) float64                  { return float64(s.facts) / s.Combinations(c) }
func (s sizes) Share(c core.Columns, _ []core.Value) float64   { return 1 / s.Combinations(c) }
func (s sizes) SetColumn() int                                 { return s.sets }
func (s sizes) HasLayout(column int) bool                      { return column == s.sets }
func (s sizes) HasSorted(int, core.Columns, int) bool          { return false }
func (s sizes) Scanned(core.Columns) int                       { return 0 }
func (s sizes) Indexes(_ int, k []core.Columns) []core.Columns { return append(k, s.indexes...) }

type catalog map[string]*Relation

func (c catalog) Relation(declared *core.Relation) *Relation { return c[declared.Name] }
func (c catalog) Records(int) *Relation                      { return nil }
func (c catalog) Auxiliary(string, []int32) *Relation        { return nil }

var literals = regexp.MustCompile(`(!?)(\w+)\(([^)]*)\)|(\w+) < (\w+)`)

// flatten reads a rule of atoms and comparisons over variables.
func flatten(text string, statistics map[string]sizes) *Rule {
	relations, source := catalog{}, &core.Rule{}
	variable := func(name string) core.Expr {
		if name == "_" {
			return core.Wildcard{}
		}
		if !slices.Contains(source.Variables, name) {
			source.Variables = append(source.Variables, name)
		}
		return core.Var(slices.Index(source.Variables, name))
	}
	for _, match := range literals.FindAllStringSubmatch(text, -1) {
		name := match[2]
		if name == "" {
			source.Body = append(source.Body, &core.Compare{Op: core.Less, Left: variable(match[4]), Right: variable(match[5])})
			continue
		}
		atom := &core.Atom{Relation: &core.Relation{Name: name}, Negated: match[1] != ""}
		for arg := range strings.SplitSeq(match[3], ", ") {
			atom.Args = append(atom.Args, variable(arg))
		}
		if relations[name] == nil {
			relations[name] = &Relation{Statistics: statistics[name], ID: len(relations), Name: name, Classes: make([]int32, len(atom.Args))}
		}
		source.Body = append(source.Body, atom)
	}
	source.Head, source.Body = *source.Body[0].(*core.Atom), source.Body[1:]
	return Flatten(source, relations, &facts.Database{})
}

func assertPlan(t *testing.T, want string, rule *Rule, request Request) {
	t.Helper()
	plan, err := rule.Plan(request)
	require.NoError(t, err)
	assert.Equal(t, want, "\n"+plan.String())
}

func TestABodyStartsFromItsSmallSideHoweverItIsWritten(t *testing.T) {
	statistics := map[string]sizes{"r": rows(0, 1, 1), "big": rows(1e6, 1e5, 1e5).indexed(core.Column(1)), "few": rows(10, 10)}
	for _, text := range []string{"r(x, y) :- big(x, y), few(y).", "r(x, y) :- few(y), big(x, y)."} {
		assertPlan(t, `
    scan few(y)
    look up big(x, y) by y
    add r(x, y)
`, flatten(text, statistics), Request{})
	}
}

func TestACarriedColumnStaysASet(t *testing.T) {
	rule := flatten("live(p, v) :- next(p, q), live(q, v), !defines(p, v).", map[string]sizes{
		"live": rows(1e6, 1e4, 1e3).asSets(1), "next": rows(1e4, 1e4, 1e4), "defines": rows(1e4, 1e4, 1e3),
	})
	assertPlan(t, `
    new in live(q, {v})
    look up next(p, q) by q
    subtract defines(p, {v}) by p
    add live(p, {v})
`, rule, Request{Delta: rule.Goals[1], DeltaRows: 1000, DeltaFacts: 1e5, Runs: 10})
}

func TestASearchEndsAtItsFirstSolutionIfNothingReadsIt(t *testing.T) {
	assertPlan(t, `
    scan node(x)
    if any:
      look up edge(x, y) by x
      look up marked(y) by y
    add r(x)
`, flatten("r(x) :- node(x), edge(x, y), marked(y).", map[string]sizes{
		"r": rows(0, 1), "node": rows(1e3, 1e3), "edge": rows(1e6, 1e4, 1e6).indexed(core.Column(0)), "marked": rows(5e5, 5e5).indexed(core.Column(0)),
	}), Request{AsWritten: true})
}

func TestAnIntervalUsesASortedIndex(t *testing.T) {
	assertPlan(t, `
    scan span(low, high)
    look up point(x), with x between low and high
    low < x
    x < high
    add r(low, x)
`, flatten("r(low, x) :- span(low, high), point(x), low < x, x < high.", map[string]sizes{
		"r": rows(0, 1, 1), "span": rows(1e4, 1e4, 1e4), "point": rows(1e5, 1e5),
	}), Request{})
}

func TestAnIndexThatMetCrowdedKeysIsGivenUp(t *testing.T) {
	rule := flatten("r(a, c) :- pairs(a, b), triples(a, b, c).", map[string]sizes{
		"r": rows(0, 1, 1), "pairs": rows(1e4, 1e4, 1e4), "triples": rows(1e6, 1e6, 1e3, 1e3).indexed(core.Column(0)),
	})
	const plan = "\n    scan pairs(a, b)\n    look up triples(a, b, c) by KEY\n    add r(a, c)\n"
	assertPlan(t, strings.Replace(plan, "KEY", "a", 1), rule, Request{})
	crowded := Observation{Site: Site{Goal: rule.Goals[1], SetColumn: core.NoColumn}, Key: core.Column(0), Fanout: 1e4}
	planned, err := rule.Plan(Request{Feedback: []Observation{crowded}})
	require.NoError(t, err)
	assert.NotContains(t, planned.String(), "triples(a, b, c) by a\n")
}

func TestAnUnboundVariableHasNoPlan(t *testing.T) {
	_, err := flatten("r(x) :- !a(x).", map[string]sizes{"r": rows(0, 1), "a": rows(1, 1)}).Plan(Request{})
	assert.ErrorIs(t, err, ErrUngrounded)
}
