package format

import (
	"slices"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/printer"
)

// printing runs a program over one op.
type printing struct {
	*program
	*frame
	p  *printer.Printer
	op *ir.Operation
}

func (c *program) print(p *printer.Printer, op *ir.Operation) {
	w := printing{c, c.acquire(), p, op}
	w.load()
	c.requireTypes(p, w.frame)
	p.Require(c.resultsFit == nil || c.resultsFit(op))
	w.sequence(c.elements)
	// An absent anchor must not take the rest of its group with it.
	for i := range c.slots {
		if c.slots[i].bound && !w.args[i].shown {
			p.Require(!w.isFilled(i))
		}
	}
	c.idle = append(c.idle, w.frame)
}

// load divides the op among the frame's slots.
func (w *printing) load() {
	op := w.op
	spec := w.spec
	var operandSizes, resultSizes []int64
	if w.operandSegments {
		operandSizes = op.Attr(dialect.OperandSegmentSizes).Ints()
	}
	if w.resultSegments {
		resultSizes = op.Attr(dialect.ResultSegmentSizes).Ints()
	}
	operands := spec.OperandLayout(len(op.Operands()), operandSizes)
	results := spec.ResultLayout(len(op.Results()), resultSizes)
	for i := range w.slots {
		s := &w.slots[i]
		arg := &w.args[i]
		if !s.bound && !s.typed && s.attribute == nil {
			continue
		}
		ref := dialect.Ref{Kind: s.kind, Group: i - w.firstSlot[s.kind]}
		if _, whole := w.groups(s.kind); i == whole {
			ref.Group = -1
		}
		switch s.kind {
		case dialect.Operand:
			w.loadValues(s, arg, pick(op.Operands(), operands, ref))
		case dialect.Result:
			w.loadValues(s, arg, pick(op.Results(), results, ref))
		case dialect.Region:
			arg.Regions = pick(op.Regions(), spec.RegionLayout(len(op.Regions())), ref)
		case dialect.Successor:
			arg.Successors = pick(op.Successors(), spec.SuccessorLayout(len(op.Successors())), ref)
		default:
			arg.Attr = op.Attr(s.Name)
		}
	}
}

func pick[T any](all []T, layout dialect.Layout, ref dialect.Ref) []T {
	start, end := layout.Select(ref)
	return all[start:end:end]
}

func (w *printing) loadValues(s *slot, arg *Arg, values []*ir.Value) {
	arg.Values = values
	for _, v := range values {
		arg.Types = append(arg.Types, v.Type())
	}
	if s.SizesAttribute != "" {
		arg.Sizes = w.op.Attr(s.SizesAttribute).Ints()
		left := int64(len(values))
		for _, size := range arg.Sizes {
			w.p.Require(0 <= size && size <= left)
			left -= size
		}
		w.p.Require(left == 0)
	}
}

// isFilled reports whether a slot holds anything that the text must state.
func (w *printing) isFilled(index int) bool {
	switch s, arg := &w.slots[index], &w.args[index]; {
	case s.attribute != nil:
		return s.attribute.isStated(arg.Attr)
	case s.kind == dialect.Region && s.Arity == dialect.Single:
		return arg.Regions[0].Entry() != nil
	default:
		return len(arg.Values)+len(arg.Sizes)+len(arg.Regions)+len(arg.Successors) > 0
	}
}

// isPresent reports whether an anchor or a clause has anything to say.
func (w *printing) isPresent(e *element) bool {
	switch e.kind {
	case variable, typeOf:
		return !e.readOnly && w.isFilled(e.slot)
	case functionalType:
		return w.isPresent(e.children[0])
	default:
		return slices.ContainsFunc(e.children, w.isPresent)
	}
}

func (w *printing) sequence(elements []*element) {
	for _, e := range elements {
		if e.spaced {
			w.p.Text(" ")
		}
		w.element(e)
	}
}

func (w *printing) element(e *element) {
	switch p := w.p; e.kind {
	case literal:
		p.Text(e.text)
	case space:
		p.Text(" ")
	case newline:
		p.Newline()
	case variable:
		w.variable(e, &w.args[e.slot])
	case typeOf:
		w.types(e, &w.args[e.slot])
	case functionalType:
		p.FunctionType(w.args[e.children[0].slot].Types, w.args[e.children[1].slot].Types)
	case attrDict:
		w.attrDict(e)
	case propDict:
		w.propDict()
	case custom:
		args := w.frame.arguments[e.slot]
		for _, arg := range args {
			arg.shown = true
		}
		e.directive.Print(p, w.op, args)
	case optional:
		if w.isPresent(e.anchor) != e.inverted {
			w.sequence(e.children)
		} else {
			w.sequence(e.otherwise)
		}
	case oilist:
		w.sequence(e.children)
	case clause:
		if w.isPresent(e) {
			w.sequence(e.children)
		}
	case noSpace, quoted, paramList, structOf:
	}
}

func (w *printing) variable(e *element, arg *Arg) {
	arg.shown = true
	switch p := w.p; {
	case e.silent:
		p.Require(arg.Attr.Kind() == ir.UnitAttr)
	case e.ref.Kind == dialect.Attribute:
		e.attribute.print(p, e, arg.Attr)
	case e.ref.Kind == dialect.Region:
		p.Commas(len(arg.Regions), func(i int) { p.Region(arg.Regions[i], w.regionStyle) })
	case e.ref.Kind == dialect.Successor:
		p.Commas(len(arg.Successors), func(i int) { p.Successor(arg.Successors[i]) })
	case e.arity == dialect.VariadicOfVariadic:
		w.sublists(arg, p.Values)
	default:
		p.Values(arg.Values)
	}
}

func (w *printing) types(e *element, arg *Arg) {
	switch e.arity {
	case dialect.Single:
		e.typeClass.print(w.p, arg.Types[0])
	case dialect.VariadicOfVariadic:
		w.sublists(arg, w.p.TypesOf)
	default:
		w.p.Types(arg.Types)
	}
}

func (w *printing) sublists(arg *Arg, list func([]*ir.Value)) {
	rest := arg.Values
	w.p.Commas(len(arg.Sizes), func(i int) {
		w.p.Text("(")
		list(rest[:arg.Sizes[i]])
		w.p.Text(")")
		rest = rest[arg.Sizes[i]:]
	})
}

func (w *printing) attrDict(e *element) {
	w.p.RequireSoundProperties(w.op, w.spelled...)
	switch attrs := w.op.Attrs(); {
	case w.hasPropDict:
		if e.text != "" && len(attrs) > 0 {
			w.p.Text(" attributes")
		}
		w.p.Dict(attrs)
	case e.text == "":
		w.p.AttrDict(w.op, w.spelled...)
	default:
		w.p.AttrDictWithKeyword(w.op, w.spelled...)
	}
}

func (w *printing) propDict() {
	properties := slices.DeleteFunc(w.p.Remaining(w.op, w.spelled...), func(a ir.NamedAttr) bool {
		return w.op.Properties().Get(a.Name) == nil
	})
	if len(properties) > 0 {
		w.p.Text(" <" + string(properties.Append(nil)) + ">")
	}
}
