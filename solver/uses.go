package solver

import (
	"iter"
	"slices"

	"github.com/affinity/affinity/facts"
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

// ComputesWith reports whether some rule does arithmetic on a number of the chosen types, or
// stores one as a plain number, for which another might. Comparing such numbers is not computing.
func (u *Uses) ComputesWith(chosen func(*facts.Type) bool) bool {
	return slices.ContainsFunc(u.rules, func(rule *core.Rule) bool {
		return newTyping(rule, chosen).computes()
	})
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

// typing finds the variables of a rule that hold a number of the chosen types, or a record or set with one.
type typing struct {
	rule   *core.Rule
	chosen func(*facts.Type) bool
	types  []*facts.Type
	grew   bool
}

func newTyping(rule *core.Rule, chosen func(*facts.Type) bool) *typing {
	t := &typing{rule: rule, chosen: chosen, types: make([]*facts.Type, len(rule.Variables)), grew: true}
	for t.grew {
		t.grew = false
		for literal := range literalsOf(rule) {
			t.learn(literal)
		}
	}
	return t
}

func (t *typing) learn(literal core.Literal) {
	switch literal := literal.(type) {
	case *core.Atom:
		for i, arg := range literal.Args {
			t.match(arg, literal.Relation.Columns[i].Type)
		}
	case *core.Compare:
		t.match(literal.Left, t.typeOf(literal.Right))
		t.match(literal.Right, t.typeOf(literal.Left))
	case *core.Member:
		t.match(literal.Element, literal.Type.Member)
	case *core.Aggregate:
		t.match(literal.Result, t.typeOf(literal.Target))
	}
}

// match notes that a pattern is of a type, which may be nil.
func (t *typing) match(pattern core.Expr, typ *facts.Type) {
	if typ == nil {
		return
	}
	switch pattern := pattern.(type) {
	case core.Var:
		if t.types[pattern] == nil && (t.chosen(typ) || typ.Kind == facts.Record || typ.Kind == facts.Variant) {
			t.types[pattern] = typ
			t.grew = true
		}
	case *core.Record:
		for field, typ := range fieldsOf(pattern, typ) {
			t.match(field, typ)
		}
	}
}

// fieldsOf pairs the fields of a record or a branch with their types.
func fieldsOf(record *core.Record, typ *facts.Type) iter.Seq2[core.Expr, *facts.Type] {
	return func(yield func(core.Expr, *facts.Type) bool) {
		fields, columns := record.Fields, typ.Fields
		if typ.Kind == facts.Variant {
			branch, _ := fields[0].(core.Constant)
			fields = fields[1:]
			columns = typ.Branches[branch].Fields
		}
		for i := range min(len(fields), len(columns)) {
			if !yield(fields[i], columns[i].Type) {
				return
			}
		}
	}
}

func (t *typing) typeOf(expr core.Expr) *facts.Type {
	switch expr := expr.(type) {
	case core.Var:
		return t.types[expr]
	case *core.Call:
		if name := expr.Function.Name; name == "min" || name == "max" {
			return t.typeOf(expr.Args[0])
		}
		return expr.Function.Result
	default:
		return nil
	}
}

func (t *typing) isChosen(expr core.Expr) bool {
	typ := t.typeOf(expr)
	return typ != nil && t.chosen(typ)
}

// arithmetic has the intrinsic functors whose results depend on more than the order of their arguments.
var arithmetic = []string{"+", "-", "*", "/", "%", "^", "band", "bor", "bxor", "bnot", "bshl", "bshr", "bshru", "to_unsigned", "to_float", "to_string"}

func (t *typing) computes() (found bool) {
	t.rule.EachExpr(func(expr core.Expr) {
		call, ok := expr.(*core.Call)
		found = found || ok && slices.Contains(arithmetic, call.Function.Name) && slices.ContainsFunc(call.Args, t.isChosen)
	})
	for literal := range literalsOf(t.rule) {
		switch literal := literal.(type) {
		case *core.Generate:
			found = found || slices.ContainsFunc(literal.Args, t.isChosen) || t.isChosen(literal.Result)
		case *core.Aggregate:
			found = found || literal.Fold != core.Min && literal.Fold != core.Max && t.isChosen(literal.Target)
		}
	}
	for i, arg := range t.rule.Head.Args {
		found = found || t.losesType(arg, t.rule.Head.Relation.Columns[i].Type)
	}
	return found
}

// losesType reports whether an argument puts a chosen number where any number may stand.
func (t *typing) losesType(arg core.Expr, typ *facts.Type) bool {
	if record, ok := arg.(*core.Record); ok {
		for field, typ := range fieldsOf(record, typ) {
			if t.losesType(field, typ) {
				return true
			}
		}
	}
	return typ.Kind == facts.Number && !t.chosen(typ) && t.isChosen(arg)
}
