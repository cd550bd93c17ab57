package torch

import (
	"strconv"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/parser"
)

// bodyOf gives the reader of a type's `<...>`, which gives it as torch-mlir prints it.
func bodyOf(name string) parser.BodyFunc {
	switch name {
	case "!" + valueTensorName, "!" + mutableTensorName:
		return tensorBody
	case "!torch.list", "!torch.optional", "!torch.tuple", "!torch.union", "!torch.dict":
		return containerBody
	default:
		return nil
	}
}

// containerBody reads `<int, list<str>>`.
func containerBody(p *parser.Parser) string {
	var members []string
	p.Nested(func() {
		p.List("<", ">", func() { members = append(members, memberType(p)) })
	})
	return "<" + strings.Join(members, ", ") + ">"
}

// memberType reads a type without its `!torch.`, or with it, as older versions wrote it.
func memberType(p *parser.Parser) string {
	if p.Kind() == parser.BangName {
		return strings.TrimPrefix(p.Type().String(), "!torch.")
	}
	name := p.Keyword()
	if !p.At("<") {
		return name
	}
	if body := bodyOf("!torch." + name); body != nil {
		return name + body(p)
	}
	return name + p.RawBody()
}

// tensorInfo is what a tensor type states. Any part may be unknown.
type tensorInfo struct {
	ranked  bool
	shape   []int64
	element *ir.Type
}

// parseTensorInfo reads `<[8,?],f32` or `<*,unk`.
func parseTensorInfo(p *parser.Parser) tensorInfo {
	var info tensorInfo
	p.Expect("<")
	info.ranked = !p.Accept("*")
	if info.ranked {
		p.Expect("[")
		for more := true; more && !p.At("]"); more = p.Accept(",") {
			info.shape = append(info.shape, parseSize(p))
		}
		p.Expect("]")
	}
	p.Expect(",")
	if !p.Accept("unk") {
		info.element = p.Type()
	}
	return info
}

// parseSize reads a size. torch-mlir holds `?` as -1, and reads that too.
func parseSize(p *parser.Parser) int64 {
	if p.Accept("?") {
		return ir.Dynamic
	}
	if size := p.Int(); size >= 0 {
		return size
	}
	return ir.Dynamic
}

func tensorBody(p *parser.Parser) string {
	info := parseTensorInfo(p)
	sparsity := ""
	if p.Accept(",") {
		sparsity = "," + p.Attribute().String()
	}
	p.Expect(">")
	if !info.ranked && info.element == nil {
		return ""
	}
	shape, element := "*", "unk"
	if info.ranked {
		sizes := make([]string, len(info.shape))
		for i, size := range info.shape {
			sizes[i] = "?"
			if size != ir.Dynamic {
				sizes[i] = strconv.FormatInt(size, 10)
			}
		}
		shape = "[" + strings.Join(sizes, ",") + "]"
	}
	if info.element != nil {
		element = info.element.String()
	}
	return "<" + shape + "," + element + sparsity + ">"
}

func contentsOf(name string) parser.ContentsFunc {
	integer := func(width int, sign ir.Signedness) parser.ContentsFunc {
		return func(p *parser.Parser) *ir.Type { return p.Module.IntegerTypeOf(width, sign) }
	}
	switch name {
	case valueTensorName, mutableTensorName:
		return tensorContents
	case "torch.qint8":
		return integer(8, ir.Signed)
	case "torch.quint8":
		return integer(8, ir.Unsigned)
	case "torch.qint16":
		return integer(16, ir.Signed)
	case "torch.qint32":
		return integer(32, ir.Signed)
	default:
		return nil
	}
}

func tensorContents(p *parser.Parser) *ir.Type {
	info := parseTensorInfo(p)
	if info.element == nil {
		info.element = p.Module.NoneType()
	}
	if !info.ranked {
		return p.Module.UnrankedTensorType(info.element)
	}
	return p.Module.TensorType(info.shape, info.element, nil)
}
