package satisfy

import (
	"slices"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/dialect/constraint"
)

// Trait reports whether op meets a trait that states a condition:
// AllTypesMatch, TypesMatchWith, or any with an expression. Others are met.
func Trait(spec *dialect.Op, trait *dialect.Trait, op *ir.Operation) bool {
	s := subject{spec, op}
	switch {
	case trait.Expr != "":
		return judge(Expr(trait.Expr), s, opAtom) != no
	case trait.Name == "AllTypesMatch":
		return s.allMatch(trait.Args)
	case trait.Name == "TypesMatchWith":
		return s.matchWith(s.types(trait.Args[0]), s.types(trait.Args[1]), trait.Args[2])
	}
	return true
}

// Values gives the operands or results that a reference names.
func Values(spec *dialect.Op, op *ir.Operation, ref dialect.Ref) []*ir.Value {
	if ref.Kind == dialect.Result {
		start, end := spec.ResultLayout(len(op.Results()), op.Attr(dialect.ResultSegmentSizes).Ints()).Select(ref)
		return op.Results()[start:end]
	}
	start, end := spec.OperandLayout(len(op.Operands()), op.Attr(dialect.OperandSegmentSizes).Ints()).Select(ref)
	return op.Operands()[start:end]
}

type subject struct {
	spec *dialect.Op
	op   *ir.Operation
}

// types gives those of a group of values, or that of an attribute.
func (s subject) types(name string) []*ir.Type {
	ref, _ := s.spec.Find(name)
	if ref.Kind == dialect.Operand || ref.Kind == dialect.Result {
		return ir.TypesOf(Values(s.spec, s.op, ref))
	}
	switch a := s.op.Attr(name); {
	case a.Type() != nil:
		return []*ir.Type{a.Type()}
	case a.Kind() == ir.StringAttr:
		return []*ir.Type{s.op.Module().NoneType()}
	}
	return nil
}

// allMatch compares variadic groups member by member, and one type with all.
func (s subject) allMatch(names []string) bool {
	var first []*ir.Type
	for _, name := range names {
		types := s.types(name)
		switch {
		case len(types) == 0 || slices.Equal(first, types):
		case first == nil:
			first = types
		case min(len(first), len(types)) > 1 || len(slices.Compact(slices.Concat(first, types))) > 1:
			return false
		}
	}
	return true
}

func (s subject) matchWith(from, to []*ir.Type, transform string) bool {
	if len(from) == 0 || transform == "unchecked" {
		return true
	}
	want, ok := Transform(nil, s.op.Module(), transform, from[0], len(to))
	if !ok || IsList(transform) {
		return ok && slices.Equal(want, to)
	}
	return !slices.ContainsFunc(to, func(t *ir.Type) bool { return t != want[0] })
}

func opAtom(e *constraint.Expr, s subject) verdict {
	switch {
	case e.Is("present"):
		return when(s.typeOf(e.Args[0]) != nil || e.Args[0].Kind == constraint.Group && s.op.Attr(e.Args[0].Name) != nil)
	case e.Is("holds"):
		if s.spec.Attribute(e.Args[0].Name) != nil {
			return judgeAttribute(e.Args[1], s.op.Attr(e.Args[0].Name))
		}
		if t := s.typeOf(e.Args[0]); t != nil {
			return judgeType(e.Args[1], t)
		}
	case e.Is("same"):
		return s.same(e.Args)
	case e.Is("divides"):
		if a, b := s.measure(e.Args[0]), s.measure(e.Args[1]); len(a) == 1 && len(b) == 1 && a[0] != 0 {
			return when(b[0]%a[0] == 0)
		}
	}
	return maybe
}

func (s subject) same(terms []*constraint.Expr) verdict {
	result := yes
	for _, term := range terms[1:] {
		if a, b := s.measure(terms[0]), s.measure(term); a != nil && b != nil {
			result = min(result, when(slices.Equal(a, b)))
		} else {
			result = min(result, maybe)
		}
	}
	return result
}

// typeOf gives the type that a term stands for, or nil.
func (s subject) typeOf(e *constraint.Expr) *ir.Type {
	var values []*ir.Value
	switch {
	case e.Kind == constraint.Group:
		if types := s.types(e.Name); len(types) > 0 {
			return types[0]
		}
	case e.Is("element"):
		if t := s.typeOf(e.Args[0]); t != nil {
			return elementOrSelf(t)
		}
	case e.Is("operand"):
		values = s.op.Operands()
	case e.Is("result"):
		values = s.op.Results()
	}
	if len(values) > 0 && e.Args[0].Number >= 0 && e.Args[0].Number < int64(len(values)) {
		return values[e.Args[0].Number].Type()
	}
	return nil
}

// measure gives a term as numbers to compare, a type by its id, or nil if it has no value.
func (s subject) measure(e *constraint.Expr) []int64 {
	switch t := s.typeOf(e); {
	case t != nil:
		return []int64{int64(t.ID())}
	case e.Kind == constraint.Number:
		return []int64{e.Number}
	case e.Kind != constraint.Word || len(e.Args) != 1:
		return nil
	case e.Is("count_of"):
		return []int64{int64(len(s.types(e.Args[0].Name)))}
	case e.Is("value_of") && s.op.Attr(e.Args[0].Name).Kind() == ir.IntegerAttr:
		return []int64{s.op.Attr(e.Args[0].Name).Int()}
	}
	if t := s.typeOf(e.Args[0]); t != nil {
		return measureShape(e.Name, t)
	}
	return nil
}

func measureShape(word string, t *ir.Type) []int64 {
	shape := t.Shape()
	count, static := t.NumElements()
	switch {
	case word == "shape_of" || word == "tensor_shape_of" && t.Kind() == ir.TensorType:
		return append([]int64{}, shape...)
	case word == "tensor_shape_of":
		return []int64{}
	case word == "rank_of" && t.HasRank():
		return []int64{int64(len(shape))}
	case word == "size_of" && static:
		return []int64{count}
	case word == "last_size_of" && len(shape) > 0:
		return shape[len(shape)-1:]
	}
	return nil
}
