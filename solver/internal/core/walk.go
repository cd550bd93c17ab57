package core

// EachPart visits expr and every expression within it.
func EachPart(expr Expr, visit func(Expr)) {
	var parts []Expr
	switch expr := expr.(type) {
	case nil:
		return
	case *Record:
		parts = expr.Fields
	case *Call:
		parts = expr.Args
	}
	visit(expr)
	for _, part := range parts {
		EachPart(part, visit)
	}
}

// Uses reports whether wanted occurs in the rule, however deep it is nested.
func (r *Rule) Uses(wanted Expr) (found bool) {
	r.EachExpr(func(expr Expr) { found = found || expr == wanted })
	return found
}

// EachExpr visits every expression in the rule, however deep it is nested.
func (r *Rule) EachExpr(visit func(Expr)) {
	eachExpr([]Literal{&r.Head}, visit)
	eachExpr(r.Body, visit)
	if r.DominatedBy != nil {
		eachExpr([]Literal{r.DominatedBy}, visit)
	}
}

func eachExpr(body []Literal, visit func(Expr)) {
	each := func(exprs ...Expr) {
		for _, expr := range exprs {
			EachPart(expr, visit)
		}
	}
	for _, literal := range body {
		switch literal := literal.(type) {
		case *Atom:
			each(literal.Args...)
		case *Compare:
			each(literal.Left, literal.Right)
		case *Generate:
			each(literal.Args...)
		case *Member:
			each(literal.Element, literal.Set)
		case *Aggregate:
			each(literal.Target, literal.Initial)
			eachExpr(literal.Body, visit)
		}
	}
}

// Aliases gives, for each variable, the one that stands for all that the body
// equates it with. A witness is bound in a scope of its own, so a rule that has
// one has no aliases.
func (r *Rule) Aliases() []Var {
	aliases := make([]Var, len(r.Variables))
	for v := range aliases {
		aliases[v] = Var(v)
	}
	for _, literal := range r.Body {
		if aggregate, ok := literal.(*Aggregate); ok && len(aggregate.Witnesses) > 0 {
			return aliases
		}
	}
	leader := func(v Var) Var {
		for ; aliases[v] != v; v = aliases[v] {
			aliases[v] = aliases[aliases[v]]
		}
		return v
	}
	for _, literal := range r.Body {
		if compare, ok := literal.(*Compare); ok && compare.Op == Equal {
			left, leftIsVar := compare.Left.(Var)
			right, rightIsVar := compare.Right.(Var)
			if leftIsVar && rightIsVar {
				left, right = leader(left), leader(right)
				aliases[max(left, right)] = min(left, right)
			}
		}
	}
	for v := range aliases {
		aliases[v] = leader(Var(v))
	}
	return aliases
}
