package upstream

import (
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/format"
	"github.com/affinity/affinity/ir/internal/parser"
)

// resultRule gives the type of an op's one result from those of its operands, or nil if they allow none.
type resultRule func(m *ir.Module, operands []*ir.Type) *ir.Type

// resultRuleOf serves the ops whose format leaves their result's type to C++.
func resultRuleOf(name string) resultRule {
	switch name {
	case "emitc.address_of":
		return func(m *ir.Module, operands []*ir.Type) *ir.Type {
			return rewrapped(m, operands[0], "emitc.lvalue", "emitc.ptr")
		}
	case "emitc.dereference":
		return func(m *ir.Module, operands []*ir.Type) *ir.Type {
			return rewrapped(m, operands[0], "emitc.ptr", "emitc.lvalue")
		}
	case "llvm.cmpxchg":
		return func(m *ir.Module, operands []*ir.Type) *ir.Type {
			return llvmStructType(m, "", operands[2], m.IntegerType(1))
		}
	case "ptr.get_metadata":
		return func(m *ir.Module, operands []*ir.Type) *ir.Type {
			return m.DialectType("ptr.ptr_metadata", "<"+operands[0].String()+">", ir.Param{Type: operands[0]})
		}
	case "ptr.ptr_add":
		return func(m *ir.Module, operands []*ir.Type) *ir.Type {
			if operands[0].IsShaped() {
				return operands[0]
			}
			return m.WithElement(operands[1], operands[0])
		}
	}
	return nil
}

func inferResult(spec *dialect.Op) format.InferFunc {
	rule := resultRuleOf(spec.Name)
	if rule == nil {
		return nil
	}
	return func(p *parser.Parser, s *parser.State) {
		t := rule(p.Module, ir.TypesOf(s.Operands))
		if t == nil {
			p.Errorf(s.Offset, "cannot infer the type of its result")
		}
		s.ResultTypes = []*ir.Type{t}
	}
}

func resultFits(spec *dialect.Op) func(*ir.Operation) bool {
	rule := resultRuleOf(spec.Name)
	return func(op *ir.Operation) bool {
		return op.Results()[0].Type() == rule(op.Module(), ir.TypesOf(op.Operands()))
	}
}
