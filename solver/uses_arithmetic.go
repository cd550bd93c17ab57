package solver

import (
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/core"
)

// ComputesWith reports whether some rule may do arithmetic on an id, which is a number of the chosen types.
// To compare two is not to compute. It follows ids into the columns and fields of other types that rules put them in.
func (u *Uses) ComputesWith(isID func(*facts.Type) bool) bool {
	flow := &idFlow{isID: isID, holders: map[*facts.Column]bool{}}
	for known := -1; known < len(flow.holders); {
		known = len(flow.holders)
		for _, rule := range u.rules {
			r := flow.through(rule)
			if r.computes() {
				return true
			}
			r.eachPart(&rule.Head, r.store)
		}
	}
	return false
}

// idFlow finds where ids go in a program.
type idFlow struct {
	isID func(*facts.Type) bool
	// holders are the columns and fields of other types that some rule gives an id.
	holders map[*facts.Column]bool
}

// ruleFlow finds where they go in one rule.
type ruleFlow struct {
	*idFlow
	rule *core.Rule
	// These are by variable. Only the types of records and variants are kept.
	holdsID []bool
	// isRead says that a record comes from the body. Any other is being made, and its fields have only what they are given.
	isRead []bool
	types  []*facts.Type
	grew   bool
}

func (f *idFlow) through(rule *core.Rule) *ruleFlow {
	n := len(rule.Variables)
	r := &ruleFlow{idFlow: f, rule: rule, holdsID: make([]bool, n), isRead: make([]bool, n), types: make([]*facts.Type, n), grew: true}
	for r.grew {
		r.grew = false
		for literal := range literalsOf(rule) {
			r.learn(literal)
		}
	}
	return r
}

func (r *ruleFlow) learn(literal core.Literal) {
	switch literal := literal.(type) {
	case *core.Atom:
		r.eachPart(literal, func(part core.Expr, column *facts.Column) { r.match(part, column, literal != &r.rule.Head) })
	case *core.Compare:
		if literal.Op == core.Equal {
			r.equate(literal.Left, literal.Right)
			r.equate(literal.Right, literal.Left)
		}
	case *core.Member:
		r.note(literal.Element, literal.Type.Member, r.isID(literal.Type.Member) || r.isIDExpr(literal.Set))
	case *core.Aggregate:
		r.equate(literal.Result, literal.Target)
	}
}

// equate passes on to a pattern what is known of an expression.
func (r *ruleFlow) equate(pattern, expr core.Expr) {
	r.note(pattern, nil, r.isIDExpr(expr))
	if v, ok := expr.(core.Var); ok && r.types[v] != nil {
		r.eachField(pattern, &facts.Column{Type: r.types[v]}, func(part core.Expr, column *facts.Column) {
			r.match(part, column, r.isRead[v])
			r.store(part, column)
		})
	}
}

func (r *ruleFlow) match(expr core.Expr, column *facts.Column, isRead bool) {
	r.note(expr, column.Type, r.isID(column.Type) || isRead && r.holders[column])
	if v, ok := expr.(core.Var); ok && isRead && !r.isRead[v] {
		r.isRead[v] = true
		r.grew = true
	}
}

func (r *ruleFlow) note(expr core.Expr, t *facts.Type, isID bool) {
	v, ok := expr.(core.Var)
	if ok && isID && !r.holdsID[v] {
		r.holdsID[v] = true
		r.grew = true
	}
	if ok && r.types[v] == nil && t != nil && (t.Kind == facts.Record || t.Kind == facts.Variant) {
		r.types[v] = t
		r.grew = true
	}
}

func (r *ruleFlow) store(expr core.Expr, column *facts.Column) {
	if r.isIDExpr(expr) && !r.isID(column.Type) {
		r.holders[column] = true
	}
}

// eachPart visits the arguments of an atom with their columns. In place of a record, it visits its fields.
func (r *ruleFlow) eachPart(atom *core.Atom, visit func(core.Expr, *facts.Column)) {
	for i, arg := range atom.Args {
		r.eachField(arg, &atom.Relation.Columns[i], visit)
	}
}

func (r *ruleFlow) eachField(expr core.Expr, column *facts.Column, visit func(core.Expr, *facts.Column)) {
	record, ok := expr.(*core.Record)
	if !ok {
		visit(expr, column)
		return
	}
	fields, columns := record.Fields, column.Type.Fields
	if column.Type.Kind == facts.Variant {
		branch, _ := fields[0].(core.Constant)
		fields = fields[1:]
		columns = column.Type.Branches[branch].Fields
	}
	for i := range min(len(fields), len(columns)) {
		r.eachField(fields[i], &columns[i], visit)
	}
}

// isIDExpr takes an intrinsic functor of an id, such as min or a set of it, to hold one too.
func (r *ruleFlow) isIDExpr(expr core.Expr) bool {
	switch expr := expr.(type) {
	case core.Var:
		return r.holdsID[expr]
	case *core.Call:
		if expr.Function.Result != nil {
			return r.isID(expr.Function.Result)
		}
		return expr.Function.Name != "size" && slices.ContainsFunc(expr.Args, r.isIDExpr)
	default:
		return false
	}
}

// arithmetic has the intrinsic functors whose results depend on more than the order of their arguments.
var arithmetic = []string{"+", "-", "*", "/", "%", "^", "band", "bor", "bxor", "bnot", "bshl", "bshr", "bshru", "to_unsigned", "to_float", "to_string"}

func (r *ruleFlow) computes() (found bool) {
	r.rule.EachExpr(func(expr core.Expr) {
		call, ok := expr.(*core.Call)
		found = found || ok && slices.Contains(arithmetic, call.Function.Name) && slices.ContainsFunc(call.Args, r.isIDExpr)
	})
	for literal := range literalsOf(r.rule) {
		switch literal := literal.(type) {
		case *core.Generate:
			found = found || slices.ContainsFunc(literal.Args, r.isIDExpr) || r.holdsID[literal.Result]
		case *core.Aggregate:
			found = found || literal.Fold != core.Min && literal.Fold != core.Max && r.isIDExpr(literal.Target)
		}
	}
	return found
}
