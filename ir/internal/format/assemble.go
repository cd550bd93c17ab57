package format

import (
	"slices"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/parser"
)

// assemble moves what was read from the frame into the op's state.
func (r *parsing) assemble() {
	s := r.s
	for i := r.firstSlot[dialect.Attribute]; i < len(r.args); i++ {
		arg := &r.args[i]
		if arg.Attr != nil {
			s.Attrs = append(s.Attrs, ir.NamedAttr{Name: arg.Name, Value: arg.Attr})
		}
		if group := &r.slots[i]; group.kind == dialect.Region && group.bound && group.Arity == dialect.Single && len(arg.Regions) == 0 {
			s.Regions = append(s.Regions, r.p.Module.NewRegion())
		}
		s.Regions = append(s.Regions, arg.Regions...)
		s.Successors = append(s.Successors, arg.Successors...)
	}
	r.inferTypes(r.p, s, r.frame)
	r.addOperands()
	r.addResults()
}

func (r *parsing) addOperands() {
	p := r.p
	s := r.s
	start, end := r.groups(dialect.Operand)
	whole := &r.slots[end]
	if whole.bound || whole.typed {
		r.addAllOperands(r.args[start : end+1])
	}
	r.sizes = r.sizes[:0]
	for i := start; i < end && !whole.bound; i++ {
		switch arg := &r.args[i]; {
		case whole.typed:
		case arg.oneType:
			p.AddOperandsOf(s, arg.Operands, arg.Types[0])
		case r.slots[i].typed:
			p.AddOperands(s, arg.Operands, arg.Types)
		default:
			p.AddOperandsOf(s, arg.Operands, nil)
		}
		r.sizes = append(r.sizes, int64(len(r.args[i].Operands)))
		if name := r.slots[i].SizesAttribute; name != "" {
			r.setSizes(name, r.args[i].Sizes)
		}
	}
	if r.operandSegments && !whole.bound {
		r.setSizes(dialect.OperandSegmentSizes, r.sizes)
	}
}

// addAllOperands serves a format that lists all the operands, or all their types, as one.
func (r *parsing) addAllOperands(args []Arg) {
	var operands []parser.Operand
	var types []*ir.Type
	for i := range args {
		operands = append(operands, args[i].Operands...)
	}
	layout := r.spec.OperandLayout(len(operands), r.s.Attrs.Get(dialect.OperandSegmentSizes).Ints())
	for i := range args {
		if args[i].oneType {
			start, end := layout.Span(i)
			types = append(types, slices.Repeat(args[i].Types, end-start)...)
		} else {
			types = append(types, args[i].Types...)
		}
	}
	r.p.AddOperands(r.s, operands, types)
}

func (r *parsing) addResults() {
	if r.infer != nil {
		r.infer(r.p, r.s)
		return
	}
	start, end := r.groups(dialect.Result)
	r.results = r.results[:0]
	r.sizes = r.sizes[:0]
	for i := start; i <= end; i++ {
		r.results = append(r.results, r.args[i].Types...)
		r.sizes = append(r.sizes, int64(len(r.args[i].Types)))
	}
	r.s.ResultTypes = r.results
	if r.resultSegments && !r.slots[end].typed {
		r.setSizes(dialect.ResultSegmentSizes, r.sizes[:end-start])
	}
}

func (r *parsing) setSizes(name string, sizes []int64) {
	if m := r.p.Module; r.lastSizes == nil || !slices.Equal(r.lastSizes.Ints(), sizes) {
		r.lastSizes = m.DenseArrayAttr(m.IntegerType(32), sizes)
	}
	r.s.Set(name, r.lastSizes)
}
