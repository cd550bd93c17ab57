package check

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/solver/internal/builtin"
	"github.com/affinity/affinity/solver/internal/expand"
	"github.com/affinity/affinity/solver/internal/syntax"
	"github.com/affinity/affinity/solver/internal/types"
)

// inference is the state of one clause's type inference.
type inference struct {
	values []*Node // each after its arguments
	// waiting are the nodes whose meaning depends on types not yet known.
	waiting       []*Node
	subtypeChecks []subtypeCheck
	learned       bool
}

// subtypeCheck is a value that must lie within a type.
type subtypeCheck struct {
	value *Node
	of    *types.Type
}

// defaults settle what the clause leaves open, from the best founded to the least.
var defaults = [...]func(*checker, *Node){
	(*checker).guessFromColumn, (*checker).guessFromCast, (*checker).guessFromShape, (*checker).guessSet,
	(*checker).guessNumber, (*checker).guessSet, (*checker).guessFirstKind,
}

func (c *checker) solveTypes() {
	c.propagate()
	for _, assume := range defaults {
		if c.failed() {
			return
		}
		for _, n := range c.values {
			assume(c, n)
		}
		c.propagate()
	}
	for _, n := range c.waiting {
		if n.Kind != syntax.Record && !c.failed() {
			c.report.Errorf(n.Pos, "cannot tell the type of %s", n.describe()).WithHint("say it with as(..., Type)")
		}
	}
	for _, n := range c.values {
		c.finishValue(n)
	}
	for _, d := range c.subtypeChecks {
		if found := d.value.Type(); found != nil && !found.Within(d.of) && !c.legacy {
			c.mismatch(d.value, &class{kinds: d.of.Kinds, declared: d.of})
		}
	}
}

func (c *checker) propagate() {
	c.learned = true
	for c.learned && len(c.waiting) > 0 {
		c.learned = false
		c.waiting = slices.DeleteFunc(c.waiting, c.settle)
		slices.Reverse(c.waiting)
	}
}

// settle learns what it can from a waiting node, and reports whether that is all.
func (c *checker) settle(n *Node) bool {
	if n.Kind == syntax.Operator || n.Kind == syntax.Call {
		return c.chooseOverload(n)
	}
	whole := n
	if n.Kind == syntax.Member {
		whole = n.Args[1]
	}
	declared := whole.Type()
	switch {
	case declared == nil:
		return false
	case c.failed():
	case n.Kind == syntax.Member && n.Text == notIn:
		c.fit(n.Args[0], declared.Element)
	case n.Kind == syntax.Member:
		c.narrow(n.Args[0], declared.Element)
	case n.Kind == syntax.Set:
		for _, member := range n.Args {
			c.expect(member, declared.Element)
		}
	case len(n.Args) != len(declared.FieldTypes):
		c.report.Errorf(n.Pos, "record type '%s' has %s, not %d", declared.Name, diag.Count(len(declared.FieldTypes), "field"), len(n.Args))
	default:
		c.constrainCall(n, declared.FieldTypes, declared)
	}
	return true
}

func (c *checker) chooseOverload(n *Node) bool {
	var result types.Kinds
	var chosen *builtin.Overload
	args := make([]types.Kinds, len(n.Args), max(len(n.Args), 4))
	candidates := 0
	for _, overload := range builtin.Overloads(n.Text) {
		if !accepts(overload, n) || overload.Result&n.Kinds() == 0 {
			continue
		}
		chosen = overload
		result |= overload.Result
		candidates++
		for i := range args {
			args[i] |= overload.Parameter(i)
		}
	}
	if candidates == 0 {
		c.reportOverloads(n)
		return true
	}
	c.restrict(n, result)
	for i, arg := range n.Args {
		c.restrict(arg, args[i])
	}
	if candidates == 1 {
		n.Overload = chosen
		c.linkLattices(n)
	}
	return candidates == 1
}

func accepts(overload *builtin.Overload, n *Node) bool {
	if !overload.Takes(len(n.Args)) {
		return false
	}
	for i, arg := range n.Args {
		if overload.Parameter(i)&arg.Kinds() == 0 {
			return false
		}
	}
	return true
}

// linkLattices gives all the sets of a call one type, and its intervals theirs.
func (c *checker) linkLattices(call *Node) {
	var firstSet *Node
	link := func(n *Node, kinds types.Kinds) {
		switch {
		case kinds == types.Interval:
			c.narrow(n, c.Types.Builtin(kinds))
		case kinds&^types.Sets != 0:
		case firstSet == nil:
			firstSet = n
		default:
			c.unify(n, firstSet)
		}
	}
	for i, arg := range call.Args {
		link(arg, call.Overload.Parameter(i))
	}
	link(call, call.Overload.Result)
}

func (c *checker) reportOverloads(n *Node) {
	var results types.Kinds
	for _, overload := range builtin.Overloads(n.Text) {
		if accepts(overload, n) {
			results |= overload.Result
		}
	}
	if results != 0 {
		c.report.Errorf(n.Pos, "%s is %v, but %s is needed here", n.describe(), results, n.root().String())
		return
	}
	args := make([]string, len(n.Args))
	for i, arg := range n.Args {
		args[i] = arg.root().String()
	}
	c.report.Errorf(n.Pos, "'%s' does not apply to %s", n.Text, strings.Join(args, " and ")).
		WithHint("to_number, to_unsigned, to_float and to_string convert between the primitive types")
}

// guessFromColumn gives an argument of an unfolded inline relation its column's type.
func (c *checker) guessFromColumn(n *Node) {
	if n.Kind == syntax.Cast && expand.IsImplicitCast(n.Pos, n.Args[0].Pos) {
		c.fitOperand(n)
	}
}

// guessFromCast gives an operand the type that it is cast to, unless it is computed
// from numbers. As in Soufflé, that is done in number, and only the result is cast.
func (c *checker) guessFromCast(n *Node) {
	if n.Kind != syntax.Cast {
		return
	}
	value := n.Args[0]
	if value.Kind == syntax.Variable && value.Variable.Definition != nil {
		value = value.Variable.Definition
	}
	isComputed := value.Kind == syntax.Operator || value.Kind == syntax.Aggregate || value.Kind == syntax.Call && value.Text != "top"
	if !isComputed || value.Kinds()&types.Number == 0 {
		c.fitOperand(n)
	}
}

func (c *checker) fitOperand(cast *Node) {
	if operand := cast.Args[0]; operand.Type() == nil && operand.Kinds()&cast.Kinds() != 0 {
		c.fit(operand, cast.Type())
	}
}

// guessFromShape relates the fields of equal records that have no declared type.
func (c *checker) guessFromShape(n *Node) {
	if n.Kind != syntax.Record || n.Type() != nil {
		return
	}
	if shape := n.root().shape; shape == nil {
		n.root().shape = n
	} else if len(shape.Args) != len(n.Args) {
		c.report.Errorf(n.Pos, "this record has %s, but is compared with one of %d", diag.Count(len(n.Args), "field"), len(shape.Args))
	} else if shape != n {
		for i, field := range n.Args {
			c.unifyShapes(field, shape.Args[i])
		}
	}
}

func (c *checker) unifyShapes(a, b *Node) {
	if a.root() == b.root() {
		return
	}
	first, second := a.root().shape, b.root().shape
	c.unify(a, b)
	if first != nil && second != nil && !c.failed() {
		c.guessFromShape(first)
		c.guessFromShape(second)
	}
}

func (c *checker) guessSet(n *Node) {
	if n.Kind != syntax.Set || n.Type() != nil || len(n.Args) == 0 {
		return
	}
	element := n.Args[0].Type()
	if element == nil {
		element = c.Types.Builtin(n.Args[0].Kinds())
	}
	if element != nil && element.Kinds&types.Opaque == 0 && n.Kinds()&types.Set != 0 {
		c.narrow(n, c.Types.Instance("set", element))
	}
}

func (c *checker) guessNumber(n *Node) {
	if n.Kind == syntax.Integer {
		c.guessFirstKind(n)
	}
}

func (c *checker) guessFirstKind(n *Node) { c.restrict(n, n.Kinds().First()) }

// finishValue makes the checks that need a value's final type.
func (c *checker) finishValue(n *Node) {
	switch {
	case n.Kind == syntax.Integer, n.Kind == syntax.Unsigned, n.Kind == syntax.Float:
		var ok bool
		if n.Number, ok = parseNumber(n.Text, n.Kinds()); !ok {
			c.report.Errorf(n.Pos, "%s does not fit in %v of 64 bits", n.Text, n.Kinds())
		}
	case n.Flat && (n.Kinds()&types.Opaque != 0 || n.Kinds()&types.Ordered == 0 && n.Type() == nil):
		c.report.Errorf(n.Pos, "%s would be a flat value, and %v cannot be one", n.describe(), n.Kinds())
	case n.Kind == syntax.Cast && !castable(n.Args[0], n):
		c.report.Errorf(n.Pos, "%s cannot be cast to %s", n.Args[0].root().String(), n.root().String())
	}
}

// castable keeps arbitrary bits from becoming handles to what does not exist.
func castable(from, to *Node) bool {
	const tabled = types.Sets | types.Interval
	if from.Kinds()&types.Sets != 0 && to.Kinds()&types.Sets != 0 {
		return from.Type() != nil && from.Type().Element.Root() == to.Type().Element.Root()
	}
	return from.Kinds() == to.Kinds() || (from.Kinds()|to.Kinds())&tabled == 0
}

func parseNumber(text string, kind types.Kinds) (uint64, bool) {
	base := 10
	if strings.ContainsAny(text, "xb") {
		base = 0 // The prefix tells.
	}
	if kind == types.Unsigned {
		value, err := strconv.ParseUint(text, base, 64)
		return value, err == nil
	}
	if kind == types.Float && base == 10 {
		value, err := strconv.ParseFloat(text, 64)
		return math.Float64bits(value), err == nil
	}
	value, err := strconv.ParseInt(text, base, 64)
	if kind == types.Float {
		return math.Float64bits(float64(value)), err == nil
	}
	return uint64(value), err == nil
}
