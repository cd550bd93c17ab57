package lower

import (
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/rules/lower/internal/formula"
)

// expansion is one use of a formula.
type expansion struct {
	*rewriter
	operands []*ir.Value
	result   *ir.Type // the first
	built    map[*formula.Term]*ir.Value
}

// expand appends the ops of a formula, and gives its results.
func (r *rewriter) expand(f *formula.Formula, results []*ir.Type, operands ...*ir.Value) []*ir.Value {
	e := expansion{r, operands, results[0], map[*formula.Term]*ir.Value{}}
	values := make([]*ir.Value, len(results))
	for i, term := range f.Results {
		values[i] = e.value(term, results[i])
	}
	return values
}

// expandOne is expand for a formula of one result.
func (r *rewriter) expandOne(f *formula.Formula, result *ir.Type, operands ...*ir.Value) *ir.Value {
	return r.expand(f, []*ir.Type{result}, operands...)[0]
}

// perform appends the ops of a formula for their effects. In it, `:result` stands for t.
func (r *rewriter) perform(f *formula.Formula, t *ir.Type, operands ...*ir.Value) {
	e := expansion{r, operands, t, map[*formula.Term]*ir.Value{}}
	for _, term := range f.Results {
		e.value(term, t)
	}
}

// value builds a term. A literal, or a member of a struct, takes the type of its context.
func (e expansion) value(term *formula.Term, context *ir.Type) *ir.Value {
	switch {
	case term.Kind == formula.Operand:
		return e.operands[term.Index]
	case term.Kind == formula.Literal:
		return e.literal(e.statedType(term, context), term.Text)
	case e.built[term] != nil:
	case term.Kind == formula.Builtin:
		e.built[term] = e.builtin(term.Text)
	case term.Kind == formula.Member:
		e.built[term] = e.lane(e.value(term.Args[0], context), term.Index, context)
	default:
		e.built[term] = e.apply(term)
	}
	return e.built[term]
}

// lane gives a lane of a vector, a member of a struct, or a scalar itself.
func (b *builder) lane(composite *ir.Value, index int, memberType *ir.Type) *ir.Value {
	switch t := composite.Type(); t.Kind() {
	case ir.VectorType:
		return b.member(t.Element(), composite, index)
	case ir.DialectType:
		return b.member(memberType, composite, index)
	default:
		return composite
	}
}

// apply builds an operation, and gives its result if it has one.
func (e expansion) apply(term *formula.Term) *ir.Value {
	args, t := e.arguments(term)
	if substitute := e.substitutes[term.Text]; substitute != nil {
		return e.expandOne(substitute, e.statedType(term, t), args...)
	}
	spec := dialect.Builtin().Op("spirv." + term.Text)
	if spec.HasTrait("Comparison") {
		t = e.module.WithElement(t, e.boolType())
	}
	parts := ir.Parts{Name: spec.Name, Operands: args}
	for i, name := range term.Enums {
		attribute := spec.Attributes[i]
		parts.Properties = parts.Properties.With(attribute.Name, e.attr("%s<%s>", attribute.Constraint.Expr, name))
	}
	if len(spec.Results) == 0 {
		e.add(parts)
		return nil
	}
	parts.ResultTypes = []*ir.Type{e.statedType(term, t)}
	return e.add(parts).Results()[0]
}

// arguments builds those of an operation, and gives the type that it works on: that of the last
// one that is no literal and no condition of a Select, or else that of the result. A pointer
// stands for what it points to.
func (e expansion) arguments(term *formula.Term) ([]*ir.Value, *ir.Type) {
	args := make([]*ir.Value, len(term.Args))
	t := e.result
	for i, arg := range term.Args {
		if arg.Kind == formula.Literal {
			continue
		}
		args[i] = e.value(arg, e.result)
		if i > 0 || term.Text != "Select" {
			t = args[i].Type()
		}
	}
	if pointee := e.pointees[t]; pointee != nil {
		t = pointee
	}
	for i, arg := range term.Args {
		if args[i] == nil {
			args[i] = e.value(arg, t)
		}
	}
	return args, t
}

// statedType gives the type that a term states, or else the one that it would have.
func (e expansion) statedType(term *formula.Term, t *ir.Type) *ir.Type {
	switch term.Type {
	case formula.Result:
		return e.result
	case formula.Mask:
		return e.module.WithElement(e.result, e.boolType())
	case formula.Bits:
		return e.module.WithElement(t, e.module.IntegerType(laneType(t).Width()))
	case formula.Pair:
		return e.structType(t, t)
	case formula.Word:
		return e.wordType()
	case formula.Long:
		return e.module.IntegerType(64)
	default:
		return t
	}
}
