package upstream

import (
	"slices"
	"strconv"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/spelling"
)

// Inside one of llvm's types another may leave out its `!llvm.`, and is printed so.
// Their parameters have the names that those of the like builtin types have.

const (
	llvmArray    = "llvm.array"
	llvmFunction = "llvm.func"
	llvmStruct   = "llvm.struct"
	llvmVoid     = "llvm.void"
	ellipsis     = "..."
)

var shortLLVMTypes = []string{"void", "ppc_fp128", "token", "label", "metadata", "func", "ptr", "array", "struct", "target", "x86_amx"}

func llvmTypeBody(name string) parser.BodyFunc {
	switch name {
	case "array":
		return parseLLVMArray
	case "func":
		return parseLLVMFunctionType
	case "struct":
		return parseLLVMStruct
	case "target":
		return parseLLVMTarget
	}
	return nil
}

func parseInnerType(p *parser.Parser) *ir.Type {
	if p.AtType() {
		return p.Type()
	}
	offset := p.Offset()
	name := p.Keyword()
	if !slices.Contains(shortLLVMTypes, name) {
		p.Errorf(offset, "unknown LLVM type: %s", name)
	}
	if !p.At("<") {
		return p.DialectType("llvm."+name, "")
	}
	var t *ir.Type
	p.Nested(func() { t = p.StrippedType("llvm." + name) })
	return t
}

func innerText(t *ir.Type) string { return strings.TrimPrefix(t.String(), "!llvm.") }

func innerTexts(types []*ir.Type) []string {
	texts := make([]string, len(types))
	for i, t := range types {
		texts[i] = innerText(t)
	}
	return texts
}

func typeParams(name string, types []*ir.Type) []ir.Param {
	params := make([]ir.Param, len(types))
	for i, t := range types {
		params[i] = ir.Param{Name: name, Type: t}
	}
	return params
}

func llvmArrayType(m *ir.Module, count int64, element *ir.Type) *ir.Type {
	size := strconv.FormatInt(count, 10)
	return m.DialectType(llvmArray, "<"+size+" x "+innerText(element)+">", ir.Param{Name: "dim", Text: size}, ir.Param{Name: "element", Type: element})
}

// <4 x type>
func parseLLVMArray(p *parser.Parser) string {
	p.Expect("<")
	count := p.Int()
	p.Expect("x")
	t := llvmArrayType(p.Module, count, parseInnerType(p))
	p.Expect(">")
	return t.Body()
}

// llvmFunctionType takes no result, or one.
func llvmFunctionType(m *ir.Module, inputs []*ir.Type, variadic bool, results []*ir.Type) *ir.Type {
	texts := innerTexts(inputs)
	params := slices.Concat(typeParams("result", results), typeParams("input", inputs))
	if variadic {
		texts = append(texts, ellipsis)
		params = append(params, ir.Param{Text: ellipsis})
	}
	result := "void"
	if len(results) > 0 {
		result = innerText(results[0])
	}
	return m.DialectType(llvmFunction, "<"+result+" ("+strings.Join(texts, ", ")+")>", params...)
}

func isVariadic(function *ir.Type) bool { return strings.HasSuffix(function.Body(), ellipsis+")>") }

func withoutVoid(results []*ir.Type) []*ir.Type {
	if len(results) == 1 && results[0].Name() == llvmVoid {
		return nil
	}
	return results
}

// <result (inputs, ...)>
func parseLLVMFunctionType(p *parser.Parser) string {
	p.Expect("<")
	results := withoutVoid([]*ir.Type{parseInnerType(p)})
	var inputs []*ir.Type
	variadic := false
	p.List("(", ")", func() {
		if variadic {
			p.Errorf(p.Offset(), "expected ')' after '...'")
		}
		variadic = p.Accept(ellipsis)
		if !variadic {
			inputs = append(inputs, parseInnerType(p))
		}
	})
	p.Expect(">")
	return llvmFunctionType(p.Module, inputs, variadic, results).Body()
}

// llvmStructType takes as its prefix what comes before the members, such as `"name", packed `.
func llvmStructType(m *ir.Module, prefix string, members ...*ir.Type) *ir.Type {
	return m.DialectType(llvmStruct, "<"+prefix+"("+strings.Join(innerTexts(members), ", ")+")>", typeParams("member", members)...)
}

// <["name",] [packed] (members)>, <"name", opaque>, or <"name"> inside itself
func parseLLVMStruct(p *parser.Parser) string {
	p.Expect("<")
	prefix := ""
	if p.Kind() == parser.String {
		prefix = string(spelling.AppendString(nil, p.Str()))
		if p.Accept(">") {
			return "<" + prefix + ">"
		}
		p.Expect(",")
		prefix += ", "
	}
	if offset := p.Offset(); p.Accept("opaque") {
		if prefix == "" {
			p.Errorf(offset, "only identified structs can be opaque")
		}
		p.Expect(">")
		return "<" + prefix + "opaque>"
	}
	if p.Accept("packed") {
		prefix += "packed "
	}
	var members []*ir.Type
	p.List("(", ")", func() { members = append(members, parseInnerType(p)) })
	p.Expect(">")
	return llvmStructType(p.Module, prefix, members...).Body()
}

// <"name", types, integers>
func parseLLVMTarget(p *parser.Parser) string {
	p.Expect("<")
	parts := []string{string(spelling.AppendString(nil, p.Str()))}
	for p.Accept(",") {
		if p.AtInt() {
			parts = append(parts, strconv.FormatInt(p.Int(), 10))
		} else {
			parts = append(parts, parseInnerType(p).String())
		}
	}
	p.Expect(">")
	return "<" + strings.Join(parts, ", ") + ">"
}

// memberAt gives the type at a position in nested arrays and structs, or nil.
func memberAt(t *ir.Type, position []int64) *ir.Type {
	for _, index := range position {
		if t.Kind() != ir.DialectType || index < 0 {
			return nil
		}
		switch params := t.Params(); {
		case t.Name() == llvmArray && len(params) == 2:
			if size, _ := params[0].Int(); index >= size {
				return nil
			}
			t = params[1].Type
		case t.Name() == llvmStruct && index < int64(len(params)) && params[index].Name == "member":
			t = params[index].Type
		default:
			return nil
		}
	}
	return t
}
