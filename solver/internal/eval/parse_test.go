package eval

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/solver/internal/core"
)

var (
	literalPattern = regexp.MustCompile(`(!?)(\w+)\(([^)]*)\)|([\w+]+) (!=|<|>=) ([\w+]+)`)
	plus           = &core.Function{
		Name: "plus", Concurrent: true, Inverse: func(_ int, sum, other core.Value) core.Value { return sum - other },
		Bind: arithmetic("", func(a, b int64) (int64, error) { return a + b, nil }).Bind,
	}
	comparisons = map[string]core.Comparison{"!=": core.NotEqual, "<": core.Less, ">=": core.GreaterOrEqual}
)

// sketch is a program from a little text, since the front end is above this package.
type sketch struct {
	core.Program
	named map[string]*core.Relation
}

// parse reads rules of atoms, !=, < and >= over numbers, a line each. An argument is a
// variable, a number, _, a+b or a/b. A last argument that starts with a capital
// is a set, and {x} the set of x.
func parse(text string) *sketch {
	s := &sketch{named: map[string]*core.Relation{}}
	for line := range strings.Lines(strings.TrimSpace(text)) {
		rule := &core.Rule{Text: strings.TrimSpace(line)}
		for i, match := range literalPattern.FindAllStringSubmatch(line, -1) {
			switch {
			case match[2] == "":
				rule.Body = append(rule.Body, &core.Compare{Op: comparisons[match[5]], Left: parseExpr(rule, match[4]), Right: parseExpr(rule, match[6])})
			case i == 0:
				rule.Head = *s.atom(rule, match)
			default:
				rule.Body = append(rule.Body, s.atom(rule, match))
			}
		}
		s.Rules = append(s.Rules, rule)
	}
	return s
}

func (s *sketch) atom(rule *core.Rule, match []string) *core.Atom {
	name, args := match[2], strings.Split(match[3], ", ")
	if s.named[name] == nil {
		relation := &core.Relation{Index: len(s.Relations), Name: name}
		relation.Columns = slices.Repeat([]facts.Column{{Name: "c", Type: numberType}}, len(args))
		if last := len(args) - 1; strings.ContainsAny(args[last][:1], "{ABCDEFGHIJKLMNOPQRSTUVWXYZ") {
			relation.Columns[last].Type, relation.Cells = setType, []core.Cell{{Column: last}}
		}
		s.named[name], s.Relations = relation, append(s.Relations, relation)
	}
	atom := &core.Atom{Relation: s.named[name], Negated: match[1] == "!"}
	for _, arg := range args {
		atom.Args = append(atom.Args, parseExpr(rule, arg))
	}
	return atom
}

func parseExpr(rule *core.Rule, text string) core.Expr {
	for operator, f := range map[string]*core.Function{"+": plus, "/": divide} {
		if a, b, ok := strings.Cut(text, operator); ok {
			return call(f, parseExpr(rule, a), parseExpr(rule, b))
		}
	}
	switch n, err := strconv.Atoi(text); {
	case err == nil:
		return core.Constant(n)
	case text == "_":
		return core.Wildcard{}
	case text[0] == '{':
		return call(elementOf(setType), parseExpr(rule, strings.Trim(text, "{}")))
	case !slices.Contains(rule.Variables, text):
		rule.Variables = append(rule.Variables, text)
	}
	return core.Var(slices.Index(rule.Variables, text))
}

// input gives the relation of that name in db.
func (s *sketch) input(db *facts.Database, name string) *facts.Relation {
	return db.Declare(name, s.named[name].Columns)
}
