package check

import (
	"context"
	"slices"
	"strings"

	"github.com/affinity/affinity/solver/internal/expand"
	"github.com/affinity/affinity/solver/internal/syntax"
)

// mode says how much of a clause can be checked.
type mode uint8

const (
	// whole is for a clause that has nothing to do with inline relations.
	whole mode = iota
	// typesOnly is for one that defines or reads an inline relation, whose
	// variables may be bound only once it is unfolded.
	typesOnly
	// unfolded is for what that becomes. Its subtypes were checked before.
	unfolded
)

// Rules checks the rules, and hands each clause that has no fault to emit. The
// clause is valid only during that call.
func (s *Schema) Rules(ctx context.Context, emit func(*Clause)) error {
	if !s.headsFit() {
		return nil
	}
	dependencies := s.dependencies()
	s.stratify(dependencies)
	unfolder := expand.Expander{Inline: s.inlineDefinitions(dependencies)}
	c := s.newChecker()
	c.emit = emit
	var toUnfold []*syntax.Rule
	for _, rule := range s.program.Rules {
		if err := context.Cause(ctx); err != nil || c.exhausted() {
			return err
		}
		c.warnOfLoneVariables(rule)
		if unfolder.Inline != nil && s.involvesInline(rule) {
			toUnfold = append(toUnfold, rule)
			c.checkRule(rule, &expand.Expander{}, typesOnly)
		} else {
			c.checkRule(rule, &expand.Expander{}, whole)
		}
	}
	if s.report.ErrorCount() > 0 {
		return nil
	}
	for _, rule := range toUnfold {
		if err := context.Cause(ctx); err != nil || c.exhausted() {
			return err
		}
		stored := *rule
		stored.Heads = slices.DeleteFunc(slices.Clone(rule.Heads), s.isInline)
		c.checkRule(&stored, &unfolder, unfolded)
	}
	s.warnOfEmptyRelations()
	return nil
}

func (s *Schema) isInline(atom *syntax.Term) bool {
	relation := s.relations[atom.Text]
	return relation != nil && relation.Inline
}

func (s *Schema) involvesInline(rule *syntax.Rule) bool {
	found := slices.ContainsFunc(rule.Heads, s.isInline)
	eachAtom(rule.Body, positive, func(atom *syntax.Term, _ use) { found = found || s.isInline(atom) })
	return found
}

func (c *checker) checkRule(rule *syntax.Rule, expander *expand.Expander, how mode) {
	if len(rule.Heads) == 0 {
		return
	}
	c.report.Instance = rule.Instance
	defer func() { c.report.Instance = syntax.Name{} }()
	alternatives, ok := expander.Alternatives(rule.Body)
	if ok && rule.Body != nil {
		alternatives, ok = c.withMeets(alternatives)
	}
	if !ok {
		c.report.Errorf(rule.Pos, "this rule grows to more than %d conditions once its alternatives are multiplied out", expand.MaxLiterals).
			WithHint("give some of the alternatives a relation of their own, without 'inline'")
		return
	}
	if !c.fits(rule, alternatives) {
		return
	}
	for _, head := range rule.Heads {
		for _, body := range alternatives {
			c.reset()
			c.mode = how
			c.checkClause(rule, head, body)
			if c.failed() {
				break
			}
		}
	}
}

func (c *checker) checkClause(rule *syntax.Rule, head *syntax.Term, body expand.Conjunction) {
	c.Rule = rule
	c.Head = c.build(head)
	if rule.Dominating != nil {
		c.Dominating = c.build(rule.Dominating)
	}
	c.Body = c.buildAll(body)
	if c.failed() {
		return
	}
	if c.mode != unfolded {
		c.checkSubsumption()
	}
	if c.mode == whole {
		c.checkPlans()
	}
	c.checkCounters()
	c.ground()
	c.findFlatValues()
	c.inferTypes()
	if c.failed() || c.mode == typesOnly {
		return
	}
	c.checkMonotone()
	if !c.failed() && !c.impossible {
		c.matchFloatsByValue(c.Body)
		c.numberEnumerations()
		c.emit(&c.Clause)
	}
}

func (c *checker) checkSubsumption() {
	relation := c.Head.Relation
	switch {
	case c.Dominating == nil:
	case c.Dominating.Relation != relation:
		c.report.Errorf(c.Rule.Pos, "a subsumption compares rows of one relation, not of '%s' and '%s'", relation.Name, c.Dominating.Text)
	case len(relation.Columns) == 0:
		c.report.Errorf(relation.Decl.Pos, "'%s' has no columns, so its subsumption has nothing to compare", relation.Name)
	case relation.hasLattice(), relation.Inline, relation.Decl.Qualifiers&(syntax.Eqrel|syntax.Brie|syntax.BTree) != 0:
		c.report.Errorf(relation.Decl.Pos, "'%s' has a subsumption, so it cannot have a lattice column or be eqrel, brie, btree or inline", relation.Name).
			WithNote(c.report.Notef(c.Rule.Pos, "the subsumption is here"))
	}
}

func (c *checker) isRecursive(atom *Node) bool {
	return atom.Kind == syntax.Atom && atom.Relation.stratum == c.Head.Relation.stratum
}

func (c *checker) checkCounters() {
	for _, counter := range c.counters {
		switch {
		case c.Rule.Body == nil:
			c.report.Errorf(counter.Pos, "a fact holds only constants, and %s() is none", counter.Text)
		case counter.Text == "autoinc" && slices.ContainsFunc(c.Body, c.isRecursive):
			c.report.Errorf(counter.Pos, "autoinc() cannot be used in a recursive rule").WithHint("each round would make new facts, without end")
		}
	}
}

// warnOfLoneVariables finds the usual sign of a misspelt variable.
func (c *checker) warnOfLoneVariables(rule *syntax.Rule) {
	if rule.Body == nil {
		return
	}
	uses := c.uses[:0]
	note := func(term *syntax.Term) bool {
		if term.Kind == syntax.Variable && !strings.HasPrefix(term.Text, "_") {
			uses = append(uses, term)
		}
		return true
	}
	rule.Body.Walk(note)
	inBody := len(uses)
	for _, head := range rule.Heads {
		head.Walk(note)
	}
	rule.Dominating.Walk(note)
	c.uses = uses
	// Nearly every rule is short, and then comparing names is cheaper than hashing them.
	isRepeated := func(use *syntax.Term) bool {
		return slices.ContainsFunc(uses, func(other *syntax.Term) bool { return other != use && other.Text == use.Text })
	}
	if len(uses) > mostUsesToCompare {
		counts := map[string]int{}
		for _, use := range uses {
			counts[use.Text]++
		}
		isRepeated = func(use *syntax.Term) bool { return counts[use.Text] > 1 }
	}
	for _, use := range uses[:inBody] {
		if !isRepeated(use) {
			c.report.Warnf(use.Pos, "variable '%s' occurs only once", use.Text).WithHint("if any value will do, write '_'")
		}
	}
}

const mostUsesToCompare = 64

func (s *Schema) warnOfEmptyRelations() {
	var quiet []string
	for _, pragma := range s.program.Pragmas {
		if pragma.Key.Text == "suppress-warnings" {
			quiet = append(quiet, strings.Split(pragma.Value, ",")...)
		}
	}
	for _, relation := range s.Relations {
		if relation.Derived || relation.Has("input") || !relation.read && relation.Directives == nil ||
			slices.Contains(quiet, "*") || slices.Contains(quiet, relation.Name) {
			continue
		}
		s.report.Warnf(relation.Decl.Pos, "relation '%s' is read but never filled", relation.Name).WithHint("give it a rule, a fact or an .input")
	}
}
