package expand

import (
	"strconv"
	"strings"

	"github.com/affinity/affinity/solver/internal/syntax"
)

// copyMark separates a variable's name from the number of its copy. No written
// name contains it.
const copyMark = "#"

// Definition is one rule of an inline relation.
type Definition struct {
	Head, Body *syntax.Term
	// Types names the type of each column, which the head would lose in its
	// new place, or is "" if the column needs no cast.
	Types []string
}

// WrittenName gives a variable's name as the program has it.
func WrittenName(variable string) string {
	name, _, _ := strings.Cut(variable, copyMark)
	return name
}

func (e *Expander) unfold(prefixes []Conjunction, atom *syntax.Term, definitions []Definition, holds bool) []Conjunction {
	e.depth++
	if e.depth > syntax.MaxDepth {
		e.budget = -1
	}
	choice := &syntax.Term{Kind: syntax.Or, Pos: atom.Pos}
	for _, definition := range definitions {
		choice.Args = append(choice.Args, e.instance(definition, atom, holds))
	}
	prefixes = e.conjoin(prefixes, choice, holds)
	e.depth--
	return prefixes
}

// instance gives the condition under which one definition yields the atom.
// Under a negation an equality could not bind, so there the head's variables
// are replaced by the atom's arguments.
func (e *Expander) instance(definition Definition, atom *syntax.Term, holds bool) *syntax.Term {
	e.copies++
	suffix := copyMark + strconv.Itoa(e.copies)
	values := map[string]*syntax.Term{}
	substitute := func(term *syntax.Term) *syntax.Term {
		if term.Kind != syntax.Variable {
			return term
		}
		if value := values[term.Text]; value != nil {
			return value
		}
		return term.WithText(term.Text + suffix)
	}
	var unmatched []int
	for i, parameter := range definition.Head.Args {
		argument := atom.Args[i]
		if argument.Kind != syntax.Wildcard && (holds || !match(parameter, cast(argument, definition.Types[i]), values)) {
			unmatched = append(unmatched, i)
		}
	}
	condition := &syntax.Term{Kind: syntax.And, Pos: atom.Pos}
	for _, i := range unmatched {
		parameter := definition.Head.Args[i].Rewrite(substitute)
		condition.Args = append(condition.Args, equality(cast(atom.Args[i], definition.Types[i]), cast(parameter, definition.Types[i])))
	}
	if definition.Body != nil {
		condition.Args = append(condition.Args, definition.Body.Rewrite(substitute))
	}
	return condition
}

// match notes what the variables of a pattern stand for in a value, and reports
// whether that leaves nothing to compare.
func match(pattern, value *syntax.Term, values map[string]*syntax.Term) bool {
	if pattern.Kind == syntax.Variable && values[pattern.Text] == nil {
		values[pattern.Text] = value
		return true
	}
	for value.Kind == syntax.Cast {
		value = value.Args[0]
	}
	compound := pattern.Kind == syntax.Record || pattern.Kind == syntax.Construct
	if !compound || pattern.Kind != value.Kind || pattern.Text != value.Text || len(pattern.Args) != len(value.Args) {
		return false
	}
	all := true
	for i, field := range pattern.Args {
		all = match(field, value.Args[i], values) && all
	}
	return all
}

// IsImplicitCast tells a cast that unfolding has added from one that is written,
// which starts before its operand.
func IsImplicitCast(cast, operand syntax.Pos) bool { return cast == operand }

func cast(value *syntax.Term, typeName string) *syntax.Term {
	if typeName == "" {
		return value
	}
	return &syntax.Term{Kind: syntax.Cast, Pos: value.Pos, Text: typeName, Args: []*syntax.Term{value}}
}
