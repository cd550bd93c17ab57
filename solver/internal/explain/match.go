package explain

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/core"
)

// match is a binding of some of a rule's variables. It spells the parts of the
// rule, with values in place of the variables that have one.
type match struct {
	speller
	rule  *rule
	frame []Value
	bound variables
}

func (m match) goal(g *goal) string {
	switch literal := g.literal.(type) {
	case *core.Atom:
		if literal.Negated {
			return "!" + m.atom(literal.Relation, literal.Args)
		}
		return m.atom(literal.Relation, literal.Args)
	case *core.Compare:
		return m.comparison(literal)
	case *core.Member:
		return membership(m.expr(literal.Element, literal.Type.Member), m.expr(literal.Set, literal.Type), literal.Negated)
	case *core.Generate:
		t := m.rule.types[literal.Result]
		return m.expr(literal.Result, t) + " = " + applied(literal.Generator.Name, m.all(literal.Args, t))
	default:
		return m.aggregate(g)
	}
}

func membership(element, set string, negated bool) string {
	if negated {
		return "!(" + element + " in " + set + ")"
	}
	return element + " in " + set
}

func (m match) atom(relation *core.Relation, args []core.Expr) string {
	return applied(relation.Name, m.fields(args, relation.Columns))
}

func (m match) fields(args []core.Expr, columns []facts.Column) []string {
	texts := make([]string, len(args))
	for i, arg := range args {
		texts[i] = m.expr(arg, typeAt(columns, i))
	}
	return texts
}

func (m match) all(args []core.Expr, t *facts.Type) []string {
	return m.fields(args, slices.Repeat([]facts.Column{{Type: t}}, len(args)))
}

func (m match) comparison(c *core.Compare) string {
	if test, ok := c.Left.(*core.Call); ok && c.Right == core.Expr(core.Constant(0)) && c.Op <= core.NotEqual {
		negated := c.Op == core.Equal
		switch name, args := test.Function.Name, m.arguments(test, nil); {
		case name == "in" && len(args) == 2:
			return membership(args[1], args[0], negated)
		case name == "==":
			return strings.Join(m.all(test.Args, primitives[facts.Float]), map[bool]string{false: " = ", true: " != "}[negated])
		case slices.Contains([]string{"match", "contains", "subset", "may_be"}, name):
			return map[bool]string{true: "!"}[negated] + applied(name, args)
		}
	}
	t := m.rule.commonType(c)
	if constant, ok := c.Right.(*core.Call); ok && constant.Function.Name == "in" && len(constant.Args) == 1 {
		return membership(m.expr(c.Left, t), m.expr(constant.Args[0], nil), false)
	}
	operator := [...]string{"=", "!=", "<", "<=", ">", ">="}[c.Op]
	return m.expr(c.Left, t) + " " + operator + " " + m.expr(c.Right, t)
}

func (m match) aggregate(g *goal) string {
	a, _ := g.literal.(*core.Aggregate)
	inside := m
	inside.bound = make(variables, len(m.bound))
	for _, v := range a.Outer {
		inside.bound[v] = m.bound[v]
	}
	t := m.rule.types[a.Result]
	text := m.expr(a.Result, t) + " = "
	if a.Fold == core.Reduce {
		text += "@" + a.Reducer.Name + " " + inside.expr(a.Target, nil) + " : " + m.expr(a.Initial, t) + ","
	} else if text += [...]string{"count", "sum", "min", "max", "mean"}[a.Fold]; a.Target != nil {
		text += " " + inside.expr(a.Target, primitives[a.Kind]) + " :"
	} else {
		text += " :"
	}
	var body []string
	for _, inner := range g.inner[:len(a.Body)] {
		body = append(body, inside.goal(inner))
	}
	return text + " { " + strings.Join(body, ", ") + " }"
}

// expr spells an expression whose place has type t, if that is known.
func (m match) expr(expr core.Expr, t *facts.Type) string {
	switch expr := expr.(type) {
	case core.Var:
		if t = cmp.Or(m.rule.types[expr], t); m.bound[expr] && t != nil {
			return m.value(t, m.frame[expr], 0)
		}
		if call, ok := m.rule.hoisted[expr]; ok {
			return m.expr(call, t)
		}
		return m.rule.source.Variables[expr]
	case core.Constant:
		return m.value(t, Value(expr), 0)
	case core.Symbol:
		return strconv.Quote(string(expr))
	case core.Counter:
		return "autoinc()"
	case core.Round:
		return "recursive_iteration_cnt()"
	case *core.Record:
		branch, args, columns := shape(expr, t)
		return constructed(branch, m.fields(args, columns))
	case *core.Call:
		return m.call(expr, t)
	}
	return "_"
}

func (m match) call(call *core.Call, t *facts.Type) string {
	switch name, args := call.Function.Name, m.arguments(call, t); {
	case name == "{}":
		return "{" + strings.Join(args, ", ") + "}"
	case name == "as" || name == "flat":
		return args[0]
	case isOperator(name):
		for i, arg := range call.Args {
			if inner, ok := arg.(*core.Call); ok && isOperator(inner.Function.Name) {
				args[i] = "(" + args[i] + ")"
			}
		}
		if len(args) == 1 {
			return applied(name, args)
		}
		return strings.Join(args, " "+name+" ")
	default:
		return applied(name, args)
	}
}

func isOperator(name string) bool {
	return slices.Contains(strings.Fields("+ - * / % ^ band bor bxor bnot bshl bshr bshru land lor lxor lnot"), name)
}

func (m match) arguments(call *core.Call, result *facts.Type) []string {
	texts := make([]string, len(call.Args))
	for i, arg := range call.Args {
		texts[i] = m.expr(arg, m.rule.argumentType(call, i, result))
	}
	return texts
}
