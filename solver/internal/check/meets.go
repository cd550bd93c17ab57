package check

import (
	"slices"
	"strconv"

	"github.com/affinity/affinity/solver/internal/expand"
	"github.com/affinity/affinity/solver/internal/syntax"
)

// In Soufflé's form of lattice, an atom does not match a cell by equality but by the
// lattice's meet, Glb. This file spells that out in a body, before it is checked:
//
//	r(k, c), c known    becomes  r(k, cell), @glb(cell, c) = c
//	r(k, x), s(k, x)    becomes  r(k, a), s(k, b), x = @glb(b, a), x != Bottom
//	!r(k, c)            becomes  !r(k, _)  or else  r(k, cell), @glb(cell, c) = Bottom

// meet is the Glb and the Bottom of a lattice that has both.
type meet struct{ glb, bottom *syntax.Term }

func (m meet) of(a, b *syntax.Term) *syntax.Term { return m.glb.WithArgs(a, b) }

// meetOf gives that of a column of an atom, if it has one.
func (s *Schema) meetOf(atom *syntax.Term, column int) (m meet, ok bool) {
	relation := s.relations[atom.Text]
	if atom.Kind != syntax.Atom || relation == nil || column >= len(relation.Types) || !IsSouffleLattice(relation.Types[column]) {
		return m, false
	}
	for _, operation := range relation.Types[column].Lattice.Operations {
		switch operation.Text {
		case "Glb":
			m.glb = operation.Value
		case "Bottom":
			m.bottom = operation.Value
		}
	}
	return m, m.glb != nil && m.glb.Kind == syntax.UserCall && m.bottom != nil
}

// meetRewriter rewrites the bodies of one rule.
type meetRewriter struct {
	*Schema
	cells int // counts the variables that it has made
}

// withMeets gives the alternatives that a body comes to, or false if they are too many.
func (s *Schema) withMeets(alternatives []expand.Conjunction) ([]expand.Conjunction, bool) {
	if !slices.ContainsFunc(s.program.Lattices, func(decl *syntax.LatticeDecl) bool { return decl.Carrier == nil }) {
		return alternatives, true
	}
	r := meetRewriter{Schema: s}
	choice := &syntax.Term{Kind: syntax.Or}
	for _, body := range alternatives {
		choice.Args = append(choice.Args, &syntax.Term{Kind: syntax.And, Args: r.rewrite(body)})
	}
	return new(expand.Expander).Alternatives(choice)
}

func (r *meetRewriter) newCell(like *syntax.Term) *syntax.Term {
	r.cells++
	return &syntax.Term{Kind: syntax.Variable, Pos: like.Pos, Text: "cell#" + strconv.Itoa(r.cells)}
}

func comparison(operator string, left, right *syntax.Term) *syntax.Term {
	return &syntax.Term{Kind: syntax.Compare, Pos: left.Pos, Text: operator, Args: []*syntax.Term{left, right}}
}

// columnUse is a variable in a lattice column of an atom that is being rewritten.
type columnUse struct {
	meet
	place **syntax.Term
}

func (r *meetRewriter) rewrite(body expand.Conjunction) (literals []*syntax.Term) {
	known := r.knownVariables(body)
	var names []string
	uses := map[string][]columnUse{}
	for _, literal := range body {
		if literal.Kind == syntax.Not {
			literals = append(literals, r.negation(literal))
			continue
		}
		atom := literal.WithArgs(slices.Clone(literal.Args)...)
		literals = append(literals, atom)
		for i, arg := range atom.Args {
			switch m, ok := r.meetOf(atom, i); {
			case !ok:
			case isKnown(arg, known):
				atom.Args[i] = r.newCell(arg)
				literals = append(literals, comparison("=", m.of(atom.Args[i], arg), arg))
			case arg.Kind == syntax.Variable:
				if uses[arg.Text] == nil {
					names = append(names, arg.Text)
				}
				uses[arg.Text] = append(uses[arg.Text], columnUse{m, &atom.Args[i]})
			}
		}
	}
	for _, name := range names {
		if len(uses[name]) > 1 {
			literals = append(literals, r.shared(uses[name])...)
		}
	}
	return literals
}

// shared makes a variable that stands in several lattice columns their meet.
func (r *meetRewriter) shared(uses []columnUse) []*syntax.Term {
	variable := *uses[0].place
	var value *syntax.Term
	for _, use := range uses {
		*use.place = r.newCell(variable)
		if value == nil {
			value = *use.place
		} else {
			value = use.of(*use.place, value)
		}
	}
	return []*syntax.Term{comparison("=", variable, value), comparison("!=", variable, uses[0].bottom)}
}

func (r *meetRewriter) negation(literal *syntax.Term) *syntax.Term {
	atom := literal.Args[0]
	anyCells := slices.Clone(atom.Args)
	for i, arg := range atom.Args {
		if _, ok := r.meetOf(atom, i); ok {
			anyCells[i] = &syntax.Term{Kind: syntax.Wildcard, Pos: arg.Pos, Text: "_"}
		}
	}
	choice := &syntax.Term{Kind: syntax.Or, Args: []*syntax.Term{literal.WithArgs(atom.WithArgs(anyCells...))}}
	for i, arg := range atom.Args {
		if m, ok := r.meetOf(atom, i); ok && arg.Kind != syntax.Wildcard {
			present := atom.WithArgs(slices.Clone(anyCells)...)
			present.Args[i] = r.newCell(arg)
			disjoint := comparison("=", m.of(present.Args[i], arg), m.bottom)
			choice.Args = append(choice.Args, &syntax.Term{Kind: syntax.And, Args: []*syntax.Term{present, disjoint}})
		}
	}
	return choice
}

// knownVariables gives those that a body binds without its lattice columns.
func (r *meetRewriter) knownVariables(body expand.Conjunction) map[string]bool {
	known := map[string]bool{}
	bind := func(pattern *syntax.Term) {
		pattern.Walk(func(t *syntax.Term) bool {
			if t.Kind == syntax.Variable {
				known[t.Text] = true
			}
			return t.Kind == syntax.Record || t.Kind == syntax.Construct || t.Kind == syntax.Cast
		})
	}
	for before := -1; before != len(known); {
		before = len(known)
		for _, literal := range body {
			for i, arg := range literal.Args {
				_, isCell := r.meetOf(literal, i)
				isEquality := literal.Kind == syntax.Compare && literal.Text == "="
				if literal.Kind == syntax.Atom && !isCell || isEquality && isKnown(literal.Args[1-i], known) {
					bind(arg)
				}
			}
		}
	}
	return known
}

func isKnown(value *syntax.Term, known map[string]bool) bool {
	all := true
	value.Walk(func(t *syntax.Term) bool {
		all = all && t.Kind != syntax.Wildcard && (t.Kind != syntax.Variable || known[t.Text])
		return !t.IsAggregate()
	})
	return all
}
