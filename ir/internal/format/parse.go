package format

import (
	"runtime"
	"slices"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/parser"
)

// parsing runs a program over the text of one op.
type parsing struct {
	*program
	*frame
	p *parser.Parser
	s *parser.State
}

func (c *program) parse(p *parser.Parser, s *parser.State) {
	r := parsing{c, c.acquire(), p, s}
	r.sequence(c.elements)
	r.assemble()
	c.idle = append(c.idle, r.frame)
}

// directive runs Go code that trusts its arguments. A user's spec may give it
// others, or mean a directive of its own that has the same name.
func (r *parsing) directive(e *element) {
	if r.p.Dialects.HasLoaded() {
		defer func() {
			problem := recover()
			if _, misused := problem.(runtime.Error); misused {
				r.p.Errorf(r.p.Offset(), "cannot be read: custom<%s> does not take the arguments that the format at %s gives it", e.text, r.spec.FormatPosition())
			} else if problem != nil {
				panic(problem)
			}
		}()
	}
	e.directive.Parse(r.p, r.s, r.frame.arguments[e.slot])
}

func (r *parsing) sequence(elements []*element) {
	for _, e := range elements {
		r.element(e)
	}
}

func (r *parsing) element(e *element) {
	switch p := r.p; e.kind {
	case literal:
		p.Expect(e.text)
	case variable:
		r.variable(e, &r.args[e.slot])
	case typeOf:
		r.types(e, &r.args[e.slot])
	case functionalType:
		offset := p.Offset()
		t := p.Type()
		if t.Kind() != ir.FunctionType {
			p.Errorf(offset, "invalid kind of type specified: expected builtin.function, but found '%s'", t)
		}
		r.args[e.children[0].slot].Types = slices.Clip(t.Inputs())
		r.args[e.children[1].slot].Types = slices.Clip(t.Results())
	case attrDict:
		r.attrDict(e)
	case propDict:
		if p.Accept("<") {
			r.s.Attrs = append(r.s.Attrs, p.Dictionary()...)
			p.Expect(">")
		}
	case custom:
		r.directive(e)
	case optional:
		r.optional(e)
	case oilist:
		r.oilist(e)
	default:
	}
}

func (r *parsing) attrDict(e *element) {
	offset := r.p.Offset()
	before := len(r.s.Attrs)
	if e.text == "" {
		r.keyedAttributes()
		r.p.AttrDict(r.s)
	} else {
		r.p.AttrDictWithKeyword(r.s)
	}
	r.p.CheckInherentAttrs(r.s, r.s.Attrs[before:], offset)
}

func (r *parsing) variable(e *element, arg *Arg) {
	switch p := r.p; {
	case e.silent:
		arg.Attr = p.Module.UnitAttr()
	case e.ref.Kind == dialect.Operand:
		r.operands(e, arg)
	case e.ref.Kind == dialect.Attribute:
		arg.Attr = e.attribute.parse(p, e)
	case e.arity != dialect.Single && !r.isNext(e):
	case e.arity == dialect.Variadic:
		p.Commas(func() { r.member(e, arg) })
	default:
		r.member(e, arg)
	}
}

// member reads one region or successor.
func (r *parsing) member(e *element, arg *Arg) {
	if e.ref.Kind == dialect.Successor {
		arg.Successors = append(arg.Successors, r.p.Successor())
		return
	}
	region := r.p.Region(nil)
	if r.terminator != "" {
		r.p.EnsureTerminator(region, r.terminator)
	} else if r.singleBlock {
		r.p.EnsureBlock(region)
	}
	arg.Regions = append(arg.Regions, region)
}

func (r *parsing) operands(e *element, arg *Arg) {
	switch p := r.p; e.arity {
	case dialect.Single, dialect.Optional:
		if e.arity == dialect.Single || p.Kind() == parser.ValueName {
			arg.Operands = append(arg.Operands, p.Operand())
		}
	case dialect.Variadic:
		arg.Operands = p.Operands()
	case dialect.VariadicOfVariadic:
		for more := true; more && p.At("("); more = p.Accept(",") {
			list := p.OperandsIn("(", ")")
			arg.Operands = append(arg.Operands, list...)
			arg.Sizes = append(arg.Sizes, int64(len(list)))
		}
	}
}

func (r *parsing) types(e *element, arg *Arg) {
	p := r.p
	one := func() { arg.Types = append(arg.Types, e.typeClass.parse(p)) }
	switch e.arity {
	case dialect.Single, dialect.Optional:
		if e.arity == dialect.Single || p.AtType() {
			one()
		}
	case dialect.Variadic:
		// An empty list prints as nothing, so it must be read from nothing.
		if p.AtType() || len(arg.Operands) > 0 || e.ref.Kind == dialect.Result && r.s.NamedResults > 0 {
			p.Commas(one)
		}
	case dialect.VariadicOfVariadic:
		for more := true; more && p.At("("); more = p.Accept(",") {
			p.List("(", ")", one)
		}
	}
}

// isNext reports whether a literal or a variable is at the current token.
func (r *parsing) isNext(e *element) bool {
	switch p := r.p; {
	case e.kind == literal:
		return p.At(e.text)
	case e.ref.Kind == dialect.Attribute:
		return e.attribute.isNext(p, e)
	case e.ref.Kind == dialect.Region:
		return p.At("{")
	case e.ref.Kind == dialect.Successor:
		return p.Kind() == parser.BlockName
	case e.arity == dialect.VariadicOfVariadic:
		return p.At("(")
	default:
		return p.Kind() == parser.ValueName
	}
}

func (r *parsing) optional(e *element) {
	first := e.first()
	offset := r.p.Offset()
	if first.kind == custom || r.isNext(first) {
		r.element(first)
	}
	if r.p.Offset() == offset {
		r.sequence(e.otherwise)
	} else {
		r.sequence(e.children[slices.Index(e.children, first)+1:])
	}
}

func (r *parsing) oilist(e *element) {
	seen := make([]*element, 0, 8)
	for {
		i := slices.IndexFunc(e.children, func(clause *element) bool { return r.isNext(clause.children[0]) })
		if i < 0 {
			return
		}
		clause := e.children[i]
		if slices.Contains(seen, clause) {
			r.p.Errorf(r.s.Offset, "`%s` clause can appear at most once in the expansion of the oilist directive", clause.children[0].text)
		}
		seen = append(seen, clause)
		r.sequence(clause.children)
	}
}
