package explain

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/core"
)

// scene spells the parts of a rule, with their values in place of the variables that have one.
type scene struct {
	speller
	rule  *rule
	frame []Value
	bound []bool
}

func (s scene) goal(g *goal) string {
	switch literal := g.literal.(type) {
	case *core.Atom:
		if literal.Negated {
			return "!" + s.atom(literal.Relation, literal.Args)
		}
		return s.atom(literal.Relation, literal.Args)
	case *core.Compare:
		return s.comparison(literal)
	case *core.Member:
		return membership(s.expr(literal.Element, literal.Type.Member), s.expr(literal.Set, literal.Type), literal.Negated)
	case *core.Generate:
		t := s.rule.types[literal.Result]
		return s.expr(literal.Result, t) + " = " + applied(literal.Generator.Name, s.all(literal.Args, t))
	default:
		return s.aggregate(g)
	}
}

func membership(element, set string, negated bool) string {
	if negated {
		return "!(" + element + " in " + set + ")"
	}
	return element + " in " + set
}

func (s scene) atom(relation *core.Relation, args []core.Expr) string {
	return applied(relation.Name, s.fields(args, relation.Columns))
}

func (s scene) fields(args []core.Expr, columns []facts.Column) []string {
	texts := make([]string, len(args))
	for i, arg := range args {
		texts[i] = s.expr(arg, typeAt(columns, i))
	}
	return texts
}

func (s scene) all(args []core.Expr, t *facts.Type) []string {
	return s.fields(args, slices.Repeat([]facts.Column{{Type: t}}, len(args)))
}

func (s scene) comparison(c *core.Compare) string {
	if test, ok := c.Left.(*core.Call); ok && c.Right == core.Expr(core.Constant(0)) && c.Op <= core.NotEqual {
		negated := c.Op == core.Equal
		switch name, args := test.Function.Name, s.arguments(test, nil); {
		case name == "in" && len(args) == 2:
			return membership(args[1], args[0], negated)
		case name == "==":
			return strings.Join(s.all(test.Args, primitives[facts.Float]), map[bool]string{false: " = ", true: " != "}[negated])
		case slices.Contains([]string{"match", "contains", "subset", "may_be"}, name):
			return map[bool]string{true: "!"}[negated] + applied(name, args)
		}
	}
	t := s.rule.commonType(c)
	if constant, ok := c.Right.(*core.Call); ok && constant.Function.Name == "in" && len(constant.Args) == 1 {
		return membership(s.expr(c.Left, t), s.expr(constant.Args[0], nil), false)
	}
	operator := [...]string{"=", "!=", "<", "<=", ">", ">="}[c.Op]
	return s.expr(c.Left, t) + " " + operator + " " + s.expr(c.Right, t)
}

func (s scene) aggregate(g *goal) string {
	a, _ := g.literal.(*core.Aggregate)
	inside := s
	inside.bound = make([]bool, len(s.bound))
	for _, v := range a.Outer {
		inside.bound[v] = s.bound[v]
	}
	t := s.rule.types[a.Result]
	text := s.expr(a.Result, t) + " = "
	if a.Fold == core.Reduce {
		text += "@" + a.Reducer.Name + " " + inside.expr(a.Target, nil) + " : " + s.expr(a.Initial, t) + ","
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
func (s scene) expr(expr core.Expr, t *facts.Type) string {
	switch expr := expr.(type) {
	case core.Var:
		if t = cmp.Or(s.rule.types[expr], t); s.bound[expr] && t != nil {
			return s.value(t, s.frame[expr], 0)
		}
		if call, ok := s.rule.hoisted[expr]; ok {
			return s.expr(call, t)
		}
		return s.rule.source.Variables[expr]
	case core.Constant:
		return s.value(t, Value(expr), 0)
	case core.Symbol:
		return strconv.Quote(string(expr))
	case core.Counter:
		return "autoinc()"
	case core.Round:
		return "recursive_iteration_cnt()"
	case *core.Record:
		branch, args, columns := shape(expr, t)
		return constructed(branch, s.fields(args, columns))
	case *core.Call:
		return s.call(expr, t)
	}
	return "_"
}

func (s scene) call(call *core.Call, t *facts.Type) string {
	switch name, args := call.Function.Name, s.arguments(call, t); {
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

func (s scene) arguments(call *core.Call, result *facts.Type) []string {
	texts := make([]string, len(call.Args))
	for i, arg := range call.Args {
		texts[i] = s.expr(arg, s.rule.argumentType(call, i, result))
	}
	return texts
}
