package solver

import (
	"iter"
	"slices"

	"github.com/affinity/affinity/solver/internal/core"
)

// Uses says what a solve does with its facts. Whoever keeps those current can then leave out, or
// choose freely, what makes no difference.
type Uses struct {
	program *Program
	wanted  []*core.Relation
	rules   []*core.Rule
}

// Uses describes a solve for the wanted relations. A nil wanted means every relation.
func (p *Program) Uses(wanted []string) (*Uses, error) {
	roots, err := p.find(wanted)
	if err != nil {
		return nil, err
	}
	uses := &Uses{program: p, wanted: roots}
	if wanted == nil {
		uses.wanted = p.core.Relations
	}
	needed := p.prepared.Needs(roots)
	for _, rule := range p.core.Rules {
		if needed[rule.Head.Relation.Index] {
			uses.rules = append(uses.rules, rule)
		}
	}
	return uses, nil
}

// Reads reports whether a column of a relation is wanted, or is more than `_` in some rule.
func (u *Uses) Reads(relation string, column int) bool {
	index, ok := u.program.index(relation)
	if !ok {
		return false
	}
	read := u.program.core.Relations[index]
	for _, rule := range u.rules {
		for literal := range literalsOf(rule) {
			if atom, ok := literal.(*core.Atom); ok && atom.Relation == read && atom.Args[column] != (core.Wildcard{}) {
				return true
			}
		}
	}
	return slices.Contains(u.wanted, read)
}

// literalsOf visits the head and the conditions of a rule, those in aggregates too.
func literalsOf(rule *core.Rule) iter.Seq[core.Literal] {
	return func(yield func(core.Literal) bool) {
		pending := append([]core.Literal{&rule.Head}, rule.Body...)
		if rule.DominatedBy != nil {
			pending = append(pending, rule.DominatedBy)
		}
		for ; len(pending) > 0 && yield(pending[0]); pending = pending[1:] {
			if aggregate, ok := pending[0].(*core.Aggregate); ok {
				pending = append(pending, aggregate.Body...)
			}
		}
	}
}
