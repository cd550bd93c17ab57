package explain

import (
	"cmp"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/core"
)

// primitives has the plain type of each kind that has one.
var primitives = [facts.Lattice + 1]*facts.Type{
	facts.Number:   {Name: "number", Kind: facts.Number},
	facts.Unsigned: {Name: "unsigned", Kind: facts.Unsigned},
	facts.Float:    {Name: "float", Kind: facts.Float},
	facts.Symbol:   {Name: "symbol", Kind: facts.Symbol},
}

// inferTypes recovers enough of the variables' types to spell their values. A core
// rule does not keep them, so that compiling pays nothing for proofs.
func (r *rule) inferTypes() {
	if r.types != nil {
		return
	}
	r.types = make([]*facts.Type, r.slots)
	// Columns say the most, so they come first.
	core.EachAtom(r.source.Body, func(atom *core.Atom, _ bool) { r.assignAll(atom.Args, atom.Relation.Columns) })
	r.assignAll(r.head, r.relation.Columns)
	r.inferFrom(r.goals)
}

func (r *rule) inferFrom(goals []*goal) {
	for _, g := range goals {
		switch literal := g.literal.(type) {
		case *core.Atom:
			r.assignAll(literal.Args, literal.Relation.Columns)
		case *core.Member:
			r.assign(literal.Set, literal.Type)
			r.assign(literal.Element, literal.Type.Member)
		case *core.Compare:
			t := r.commonType(literal)
			r.assign(literal.Left, t)
			r.assign(literal.Right, t)
		case *core.Generate:
			r.assign(literal.Result, cmp.Or(r.typeOf(literal.Args[0]), r.typeOf(literal.Args[len(literal.Args)-1]), primitives[facts.Number]))
		case *core.Aggregate:
			if r.inferFrom(g.inner); literal.Fold == core.Mean {
				r.assign(literal.Result, primitives[facts.Float])
			} else if picksOne(literal) {
				r.assign(literal.Result, r.typeOf(literal.Target))
			}
			r.assign(literal.Result, primitives[literal.Kind])
		}
	}
}

func (r *rule) commonType(c *core.Compare) *facts.Type {
	return cmp.Or(r.typeOf(c.Left), r.typeOf(c.Right), primitives[c.Kind])
}

func (r *rule) typeOf(expr core.Expr) *facts.Type {
	switch expr := expr.(type) {
	case core.Var:
		return r.types[expr]
	case *core.Call:
		return expr.Function.Result
	}
	return nil
}

func (r *rule) assignAll(exprs []core.Expr, columns []facts.Column) {
	for i, expr := range exprs {
		r.assign(expr, typeAt(columns, i))
	}
}

func (r *rule) assign(expr core.Expr, t *facts.Type) {
	switch expr := expr.(type) {
	case core.Var:
		r.types[expr] = cmp.Or(r.types[expr], t)
	case *core.Record:
		_, args, columns := shape(expr, t)
		r.assignAll(args, columns)
	}
}

func typeAt(columns []facts.Column, i int) *facts.Type {
	if i < len(columns) {
		return columns[i].Type
	}
	return nil
}

// shape takes a record or a branch apart, as far as its type is known.
func shape(record *core.Record, t *facts.Type) (branch string, args []core.Expr, columns []facts.Column) {
	if t == nil {
		return "", record.Fields, nil
	}
	if len(record.Fields) > 0 && t.Kind == facts.Variant {
		if index, ok := record.Fields[0].(core.Constant); ok && index < core.Constant(len(t.Branches)) {
			return t.Branches[index].Name, record.Fields[1:], t.Branches[index].Fields
		}
	}
	return "", record.Fields, t.Fields
}

// argumentType gives the type for an argument that has none of its own, such as a constant.
func (r *rule) argumentType(call *core.Call, i int, result *facts.Type) *facts.Type {
	switch name := call.Function.Name; {
	case i < len(call.Function.Parameters):
		return call.Function.Parameters[i]
	case name == "as":
		return result
	case result != nil && result.Member != nil && (name == "{}" || name == "flat"):
		return result.Member
	}
	t := result
	if !isOperator(call.Function.Name) && call.Function.Name != "min" && call.Function.Name != "max" && (t == nil || t.Kind != facts.Lattice) {
		t = nil
	}
	for _, sibling := range call.Args {
		t = cmp.Or(r.typeOf(sibling), t)
	}
	if _, isConstant := call.Args[i].(core.Constant); isConstant && t != nil {
		if t = cmp.Or(t.Member, t); t.Kind != facts.Float && t.Kind != facts.Unsigned {
			return nil
		}
	}
	return t
}
