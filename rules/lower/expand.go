package lower

import (
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/rules/lower/internal/formula"
)

// expansion is one use of a formula.
type expansion struct {
	*builder
	operands []*ir.Value
	result   *ir.Type // the first
	built    map[*formula.Term]*ir.Value
}

// expand appends the ops of a formula, and gives its results.
func (b *builder) expand(f *formula.Formula, results []*ir.Type, operands ...*ir.Value) []*ir.Value {
	e := expansion{b, operands, results[0], map[*formula.Term]*ir.Value{}}
	values := make([]*ir.Value, len(results))
	for i, term := range f.Results {
		values[i] = e.value(term, results[i])
	}
	return values
}

// expandOne is expand for a formula of one result.
func (b *builder) expandOne(f *formula.Formula, result *ir.Type, operands ...*ir.Value) *ir.Value {
	return b.expand(f, []*ir.Type{result}, operands...)[0]
}

// value builds a term. A literal or a member takes the type of its context.
func (e expansion) value(term *formula.Term, context *ir.Type) *ir.Value {
	switch term.Kind {
	case formula.Operand:
		return e.operands[term.Index]
	case formula.Literal:
		return e.literal(e.stated(term, context), term.Text)
	case formula.Member:
		return e.member(context, e.value(term.Args[0], context), term.Index)
	default:
		if e.built[term] == nil {
			e.built[term] = e.apply(term)
		}
		return e.built[term]
	}
}

// apply builds an operation. It works on the type of its last argument that has one, not
// counting the condition of a Select, or else on that of the result.
func (e expansion) apply(term *formula.Term) *ir.Value {
	args, t := make([]*ir.Value, len(term.Args)), e.result
	for i, arg := range term.Args {
		if arg.Kind != formula.Literal {
			if args[i] = e.value(arg, e.result); i > 0 || term.Text != "Select" {
				t = args[i].Type()
			}
		}
	}
	for i, arg := range term.Args {
		if args[i] == nil {
			args[i] = e.value(arg, t)
		}
	}
	if spec := dialect.Builtin().Op("spirv." + term.Text); spec != nil && spec.HasTrait("Comparison") {
		t = e.module.WithElement(t, e.module.IntegerType(1))
	}
	return e.compute(term.Text, e.stated(term, t), args...)
}

// stated gives the type that a term states, or else the one that it would have.
func (e expansion) stated(term *formula.Term, t *ir.Type) *ir.Type {
	switch term.Type {
	case formula.Result:
		return e.result
	case formula.Mask:
		return e.module.WithElement(e.result, e.module.IntegerType(1))
	case formula.Bits:
		return e.module.WithElement(t, e.module.IntegerType(laneType(t).Width()))
	case formula.Pair:
		return e.structType(t, t)
	case formula.Word:
		return e.wordType()
	default:
		return t
	}
}
