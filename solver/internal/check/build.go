package check

import (
	"slices"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/solver/internal/builtin"
	"github.com/affinity/affinity/solver/internal/expand"
	"github.com/affinity/affinity/solver/internal/syntax"
	"github.com/affinity/affinity/solver/internal/types"
)

const iterationCounter = "recursive_iteration_cnt"

// build makes the nodes of a term, and resolves the names in it.
func (c *checker) build(term *syntax.Term) *Node {
	n := &c.nodes.take(1)[0]
	*n = Node{Name: syntax.Name{Text: term.Text, Pos: term.Pos}, Kind: term.Kind, class: class{kinds: types.Any}}
	if term.IsAggregate() {
		term = c.withPlainBody(term)
	}
	n.Args = c.buildAll(term.Args)
	switch n.Kind {
	case syntax.Variable:
		n.Variable = c.named[n.Text]
		if n.Variable == nil {
			n.Variable = c.newVariable(n)
			c.named[n.Text] = n.Variable
		}
	case syntax.Atom:
		c.resolveAtom(n)
	case syntax.Compare:
		if builtin.IsTest(n.Text) {
			n.Kind = syntax.Call
		}
	case syntax.Call:
		c.resolveCall(n)
	case syntax.UserCall:
		c.resolveFunctor(n)
	case syntax.Construct:
		n.Branch = c.Types.Branch(n.Name)
		if n.Branch != nil && len(n.Args) != len(n.Branch.FieldTypes) {
			c.report.Errorf(n.Pos, "branch '%s' has %s, not %d", n.Text, diag.Count(len(n.Branch.FieldTypes), "field"), len(n.Args))
		}
	case syntax.Cast:
		target := c.Types.Named(n.Name).Value()
		n.class = class{kinds: target.Kinds, declared: target, origin: n}
	case syntax.Aggregate:
		n.Scope = &Scope{}
		c.hasAggregates = true
	case syntax.Fold:
		n.Scope = &Scope{}
		c.hasAggregates = true
		c.resolveFunctor(n)
	default:
	}
	return n
}

func (c *checker) buildAll(terms []*syntax.Term) []*Node {
	nodes := c.lists.take(len(terms))
	for i, term := range terms {
		nodes[i] = c.build(term)
	}
	return nodes
}

func (c *checker) newVariable(first *Node) *Variable {
	variable := &c.variables.take(1)[0]
	*variable = Variable{Name: first.Text, Index: len(c.Variables), first: first}
	c.Variables = append(c.Variables, variable)
	return variable
}

// withPlainBody gives the aggregate with a conjunction of literals for its body.
func (c *checker) withPlainBody(aggregate *syntax.Term) *syntax.Term {
	body := &syntax.Term{Kind: syntax.And, Pos: aggregate.Pos}
	if alternatives, _ := new(expand.Expander).Alternatives(aggregate.Args[0]); len(alternatives) == 1 {
		body.Args = withoutRepeats(alternatives[0])
	} else {
		c.report.Errorf(aggregate.Pos, "the body of an aggregate cannot have alternatives").WithHint("give them a relation of their own")
	}
	return aggregate.WithArgs(append([]*syntax.Term{body}, aggregate.Args[1:]...)...)
}

// withoutRepeats drops a literal that is written twice, as Soufflé does. With wildcards, that changes what is counted.
func withoutRepeats(literals []*syntax.Term) []*syntax.Term {
	if len(literals) > maxAtoms {
		return literals
	}
	var kept []*syntax.Term
	for _, literal := range literals {
		if !slices.ContainsFunc(kept, literal.Equal) {
			kept = append(kept, literal)
		}
	}
	return kept
}

func (c *checker) resolveAtom(n *Node) {
	// In a library, a test has the prefix if the program has a relation of its name.
	if c.Head != nil && c.relations[n.Text] == nil && builtin.IsTest(library.Bare(n.Text)) {
		n.Kind = syntax.Call
		n.Text = library.Bare(n.Text)
		c.checkArity(n)
		return
	}
	relation := c.relation(n.Name)
	if relation == nil {
		return
	}
	if len(n.Args) != len(relation.Columns) {
		c.report.Errorf(n.Pos, "relation '%s' has %s, not %d", n.Text, diag.Count(len(relation.Columns), "column"), len(n.Args)).
			WithNote(c.report.Notef(relation.Decl.Pos, "declared here"))
	}
	n.Relation = relation
	c.hasLattices = c.hasLattices || relation.hasLattice()
}

func (c *checker) resolveCall(n *Node) {
	switch n.Text {
	case "autoinc", iterationCounter:
		c.counters = append(c.counters, n)
	case "top":
		c.hasLattices = true
	}
	if builtin.Overloads(n.Text) != nil && !builtin.IsTest(n.Text) {
		c.checkArity(n)
		return
	}
	hint := c.report.DidYouMean(n.Text, builtin.Names())
	switch {
	case c.functors[n.Text] != nil:
		hint = "call a declared functor as '@" + n.Text + "'"
	case c.relations[n.Text] != nil, builtin.IsTest(n.Text):
		hint = "'" + n.Text + "' is a condition, and has no value"
	}
	c.report.Errorf(n.Pos, "undefined function '%s'", n.Text).WithHint(hint)
}

func (c *checker) checkArity(n *Node) {
	if !slices.ContainsFunc(builtin.Overloads(n.Text), func(overload *builtin.Overload) bool { return overload.Takes(len(n.Args)) }) {
		c.report.Errorf(n.Pos, "'%s' cannot take %s", n.Text, diag.Count(len(n.Args), "argument"))
	}
}

func (c *checker) resolveFunctor(n *Node) {
	arguments := len(n.Args)
	if n.Kind == syntax.Fold {
		arguments = 2 // the value so far, and the next
	}
	switch n.Functor = c.functors[n.Text]; {
	case n.Functor == nil:
		hint := nearest(c.report, n.Text, c.functors)
		if hint == "" {
			hint = "declare it with .functor"
		}
		c.report.Errorf(n.Pos, "undefined functor '%s'", n.Text).WithHint(hint)
	case arguments != len(n.Functor.Parameters):
		c.report.Errorf(n.Pos, "functor '%s' takes %s, not %d", n.Text, diag.Count(len(n.Functor.Parameters), "argument"), arguments).
			WithNote(c.report.Notef(n.Functor.Decl.Pos, "declared here"))
	}
}
