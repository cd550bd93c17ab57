package solver_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// shape is a kind of relation. A letter stands for each column: n for a number, p for
// a pair, and capitals for lattices.
type shape struct{ columns, qualifier string }

var (
	shapes = []shape{
		{"n", ""}, {"nn", ""}, {"nn", ""}, {"nn", ""}, {"nnn", ""}, {"np", ""}, {"", ""},
		{"nn", "eqrel"}, {"nn", "choice-domain c1"}, {"nn", subsumed},
		{"nS", ""}, {"nS", ""}, {"nD", ""}, {"nM", ""}, {"nF", ""}, {"nI", ""}, {"nSM", ""},
	}
	columnTypes = map[rune]string{
		'n': "number", 'p': "Pair", 'S': "set<number>", 'D': "must_set<number>", 'M': "min<number>", 'F': "flat<number>", 'I': "interval",
	}
)

const (
	subsumed = "btree_delete"
	// leastColumn names a min<number>, whose type does not tell it from a number.
	leastColumn = "least"
	// premiseMark stands before each atom that a proof must have a premise for.
	premiseMark = "§"
)

type randomRelation struct {
	shape
	name  string
	level int
}

func (r randomRelation) declaration(prefix, qualifier string) string {
	var columns []string
	for i, letter := range r.columns {
		name := fmt.Sprint("c", i)
		if letter == 'M' {
			name = leastColumn
		}
		columns = append(columns, name+": "+columnTypes[letter])
	}
	return fmt.Sprintf(".decl %s%s(%s) %s", prefix, r.name, strings.Join(columns, ", "), qualifier)
}

// randomProgram is stratified and monotone, and has one rule a line.
type randomProgram struct {
	*rand.Rand
	relations []randomRelation
	lines     []string
	// bound has the variables of the rule being written, by the letter of their type.
	bound     map[rune][]string
	variables int
}

func newRandomProgram(seed uint64) *randomProgram {
	g := &randomProgram{Rand: rand.New(rand.NewPCG(seed, 8))}
	for level := range 3 {
		for range 2 + g.IntN(2) {
			g.relations = append(g.relations, randomRelation{shapes[g.IntN(len(shapes))], fmt.Sprint("r", len(g.relations)), level})
		}
	}
	for _, r := range g.relations {
		for range []int{8, 1, 0}[r.level] {
			g.bound = nil
			g.lines = append(g.lines, g.head(r)+".")
		}
		for range min(r.level, 1) * (2 + g.IntN(2)) {
			g.addRule(r)
		}
		if r.qualifier == subsumed {
			g.lines = append(g.lines, fmt.Sprintf("%s(k, a) <= %[1]s(k, b) :- b < a.", r.name))
		}
	}
	return g
}

func (g *randomProgram) text() string {
	text := strings.ReplaceAll(strings.Join(g.lines, "\n"), premiseMark, "") + "\n.type Pair = [a: number, b: number]\n"
	for _, r := range g.relations {
		text += r.declaration("", r.qualifier) + "\n"
	}
	return text
}

// checker has, for the rule on line N, a copy that derives lineN_HEAD from premise_ relations.
// Its negations and aggregates read the program's own results.
func (g *randomProgram) checker() string {
	text := g.text()
	for _, r := range g.relations {
		text += r.declaration("premise_", "") + "\n"
		for i, line := range g.lines {
			if prefix := fmt.Sprintf("line%d_", i+1); strings.HasPrefix(line, r.name+"(") && !strings.Contains(line, ") <= ") {
				text += r.declaration(prefix, "") + "\n" + prefix + strings.ReplaceAll(line, premiseMark, "premise_") + "\n"
			}
		}
	}
	return text
}

func (g *randomProgram) oneOf(texts ...string) string { return texts[g.IntN(len(texts))] }

func (g *randomProgram) fresh(letter rune) string {
	g.variables++
	name := fmt.Sprint("_v", g.variables)
	g.bound[letter] = append(g.bound[letter], name)
	return name
}

func (g *randomProgram) number() string {
	if len(g.bound['n']) == 0 || g.IntN(10) == 0 {
		return fmt.Sprint(g.IntN(6))
	}
	return g.oneOf(g.bound['n']...)
}

func (g *randomProgram) head(r randomRelation) string {
	var args []string
	for _, letter := range r.columns {
		args = append(args, g.value(letter))
	}
	return r.name + "(" + strings.Join(args, ", ") + ")"
}

func (g *randomProgram) value(letter rune) string {
	n := g.number()
	if letter == 'n' {
		return g.oneOf(n, n, n, n, "("+n+" + 1) % 7")
	}
	made := map[rune]string{'p': "[" + n + ", " + g.number() + "]", 'S': "{" + n + "}", 'D': "{1, " + n + "}", 'M': n, 'F': n, 'I': "interval(" + n + ", 6)"}[letter]
	if len(g.bound[letter]) == 0 || g.IntN(6) == 0 {
		return made
	}
	v := g.oneOf(g.bound[letter]...)
	return g.oneOf(v, map[rune]string{
		'p': made, 'S': g.oneOf("union", "difference", "intersection") + "(" + v + ", " + made + ")", 'D': "union(" + v + ", " + made + ")",
		'M': v + " + 1", 'F': v + " * " + n, 'I': v + " + interval(0, 1)",
	}[letter])
}

func (g *randomProgram) pick(highest int) randomRelation {
	count := slices.IndexFunc(append(g.relations, randomRelation{level: highest + 1}), func(r randomRelation) bool { return r.level > highest })
	return g.relations[g.IntN(count)]
}

func (g *randomProgram) atom(r randomRelation, negated bool) string {
	var args []string
	for _, letter := range r.columns {
		switch isKey := letter == 'n' || letter == 'p'; {
		case g.IntN(10) == 0 || negated && !isKey:
			args = append(args, "_")
		case letter == 'p' && (negated || g.IntN(2) == 0):
			args = append(args, "["+g.number()+", _]")
		case letter == 'n' && (negated || len(g.bound['n']) > 1 && g.IntN(5) < 2):
			args = append(args, g.value('n'))
		default:
			args = append(args, g.fresh(letter))
		}
	}
	return r.name + "(" + strings.Join(args, ", ") + ")"
}

func (g *randomProgram) addRule(head randomRelation) {
	g.bound = map[rune][]string{}
	var body []string
	for range 1 + g.IntN(2) {
		r := g.pick(head.level)
		if g.IntN(4) == 0 {
			r = head
		}
		body = append(body, premiseMark+g.atom(r, false))
	}
	for g.IntN(2) == 0 {
		body = append(body, g.condition(head.level))
	}
	g.lines = append(g.lines, g.head(head)+" :- "+strings.Join(body, ", ")+".")
}

func (g *randomProgram) condition(level int) string {
	a, b := g.number(), g.number()
	switch choice := g.IntN(7); {
	case choice == 0:
		return "!" + g.atom(g.pick(level-1), true)
	case choice == 1:
		return a + g.oneOf(" < ", " != ", " >= ") + b
	case choice == 2:
		return g.fresh('n') + " = " + g.oneOf("range(0, "+a+" % 3)", "("+a+" * 2 + "+b+") % 5")
	case len(g.bound['S']) > 0:
		set := g.oneOf(g.bound['S']...)
		if choice == 3 {
			return "size(" + set + ") > 1"
		}
		return g.fresh('n') + " in " + set
	}
	outside := g.bound
	g.bound = map[rune][]string{'n': slices.Clone(outside['n'])}
	body := g.atom(g.pick(level-1), false)
	if g.IntN(3) == 0 {
		body += ", " + g.atom(g.pick(level-1), false)
	}
	fold, locals := "count", g.bound['n'][len(outside['n']):]
	if len(locals) > 0 {
		fold = g.oneOf("count", "sum "+locals[0], "min "+locals[0], "max "+locals[0])
	}
	witness := ""
	if g.bound = outside; len(locals) > 1 && fold[0] == 'm' {
		g.bound['n'], witness = append(g.bound['n'], locals[1]), ", "+locals[1]+" >= 0"
	}
	return fmt.Sprintf("%s = %s : { %s }%s", g.fresh('n'), fold, body, witness)
}
