package eval

import (
	"slices"

	"github.com/affinity/affinity/solver/internal/core"
)

// Program is a checked program with the analysis that all its solves share.
type Program struct {
	core   *core.Program
	strata [][]int
	// rules has the rules of each relation, by its index.
	rules [][]*core.Rule
	// counted marks the relations in which a repeated row would change a result.
	counted []bool
	classes *classes
	sizes   sizes
}

// sizes are the amounts from which on the evaluator does something. Work is in the
// units of a plan's cost. Tests make them small, so that small inputs take every path.
type sizes struct {
	// task is the work of one task, and wave that of the tasks whose outputs wait together.
	task, wave float64
	// shared is the least work that other threads are called in for.
	shared float64
	// divided is the least number of rows that several threads add to one table or index.
	divided int
	// replanned is the least work after which a rule is planned again.
	replanned int
	// relaid is the least number of matches after which a relation's layout is chosen again.
	relaid int64
	// updated is the work that any update of a stratum may take before it is solved again instead.
	updated int
	// rows bounds those of a table, so that their numbers stay well within 32 bits.
	rows int
}

var measuredSizes = sizes{task: 24 << 10, wave: 2 << 20, shared: 8 << 10, divided: 8 << 10, replanned: 16 << 10, relaid: 512, updated: 32 << 10, rows: 1_000_000_000}

// Prepare readies program for solving. Rules are planned only when they run.
func Prepare(program *core.Program) *Program {
	p := &Program{
		core: program, strata: program.Strata(), classes: newClasses(program), sizes: measuredSizes,
		rules: make([][]*core.Rule, len(program.Relations)), counted: make([]bool, len(program.Relations)),
	}
	for _, rule := range program.Rules {
		head := rule.Head.Relation.Index
		p.rules[head] = append(p.rules[head], rule)
		numbers := rule.Uses(core.Counter{})
		core.EachAtom(rule.Body, func(atom *core.Atom, aggregated bool) {
			if aggregated || numbers {
				p.counted[atom.Relation.Index] = true
			}
		})
	}
	return p
}

// Needs reports, by index, which relations a solve for wanted reads or computes.
func (p *Program) Needs(wanted []*core.Relation) []bool {
	if wanted == nil {
		wanted = p.core.Relations
	}
	return p.needs(wanted, p.rules)
}

func (p *Program) needs(wanted []*core.Relation, rules [][]*core.Rule) []bool {
	needed := make([]bool, len(p.core.Relations))
	var work []int
	need := func(index int) {
		if !needed[index] {
			needed[index] = true
			work = append(work, index)
		}
	}
	for _, relation := range wanted {
		need(relation.Index)
	}
	for len(work) > 0 {
		index := work[0]
		work = work[1:]
		eachRead(rules[index], need)
	}
	return needed
}

func eachRead(rules []*core.Rule, visit func(index int)) {
	for _, rule := range rules {
		core.EachAtom(rule.Body, func(atom *core.Atom, _ bool) { visit(atom.Relation.Index) })
	}
}

// rulesThatMayHold gives each relation's rules, without those that need a relation
// that is sure to stay empty. What only they read is then never computed.
func (p *Program) rulesThatMayHold(hasInput func(*core.Relation) bool) [][]*core.Rule {
	mayHold, live := make([]bool, len(p.rules)), make([][]*core.Rule, len(p.rules))
	isIdle := func(rule *core.Rule) bool {
		return needsEmpty(rule, func(relation *core.Relation) bool { return !mayHold[relation.Index] })
	}
	isLive := func(rule *core.Rule) bool { return rule.DominatedBy == nil && !isIdle(rule) }
	for _, stratum := range p.strata {
		seeded := slices.ContainsFunc(stratum, func(index int) bool {
			return hasInput(p.core.Relations[index]) || slices.ContainsFunc(p.rules[index], isLive)
		})
		if !seeded {
			continue
		}
		for _, index := range stratum {
			mayHold[index] = true
		}
		for _, index := range stratum {
			live[index] = slices.DeleteFunc(slices.Clone(p.rules[index]), isIdle)
		}
	}
	return live
}

// needsEmpty reports whether the rule's body needs a row of an empty relation.
func needsEmpty(rule *core.Rule, isEmpty func(*core.Relation) bool) bool {
	for _, literal := range rule.Body {
		if atom, ok := literal.(*core.Atom); ok && !atom.Negated && isEmpty(atom.Relation) {
			return true
		}
	}
	return false
}
