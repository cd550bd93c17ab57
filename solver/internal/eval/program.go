package eval

import (
	"slices"
	"time"

	"github.com/affinity/affinity/solver/internal/core"
	"github.com/affinity/affinity/solver/internal/storage"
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

// sizes say from where on some fast paths pay.
type sizes struct {
	// renumbered is the rows of an input, and chunk those that a thread takes at once.
	renumbered, chunk int
	// scouted is the rows of a table that is worth prefetching, and blocked those worth taking in blocks.
	scouted, blocked int
	// followed is the links of a recursion from which on only those that are reached may be sought.
	followed int
	// tolerated is the rows of a relation that may keep its repeats, if they are few.
	tolerated int
	// A search goes on alone for this long. Adding matches is serial, so it
	// calls in other threads only if each match takes that long to find.
	alone, perMatch time.Duration
}

var measuredSizes = sizes{
	renumbered: 32 << 10, chunk: 512, scouted: storage.CachedRows, blocked: 64,
	followed: 128 << 10, tolerated: 1024, alone: 3 * time.Millisecond, perMatch: 60 * time.Nanosecond,
}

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
			needed[index], work = true, append(work, index)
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

// liveRules gives each relation's rules, without those that need a relation
// that is sure to stay empty. What only they read is then never computed.
func (p *Program) liveRules(hasInput func(*core.Relation) bool) [][]*core.Rule {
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
