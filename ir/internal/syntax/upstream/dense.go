package upstream

import (
	"slices"
	"strconv"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/printer"
)

// denseIntsAttr gives `dense<values> : t`, as a splat if all values are equal.
func denseIntsAttr(m *ir.Module, t *ir.Type, values []int64) *ir.Attribute {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = string(m.IntegerAttr(t.Element(), value).AppendValue(nil))
	}
	body := ""
	switch {
	case len(values) == 0:
	case slices.Min(values) == slices.Max(values):
		body = texts[0]
	default:
		body = "[" + strings.Join(texts, ", ") + "]"
	}
	return m.ElementsAttr(ir.DenseElementsAttr, t, body)
}

// denseInts decodes one-dimensional dense integers that are written as numbers.
// The limit keeps a short splat from filling memory.
func denseInts(a *ir.Attribute, limit int) (values []int64, ok bool) {
	if a.Kind() != ir.DenseElementsAttr || len(a.Type().Shape()) != 1 || a.Type().Element().Kind() > ir.IndexType {
		return nil, false
	}
	count := a.Type().Shape()[0]
	if count < 0 || count > int64(limit) {
		return nil, false
	}
	for field := range strings.FieldsFuncSeq(a.Body(), func(r rune) bool { return strings.ContainsRune("[], \t\r\n", r) }) {
		value, err := strconv.ParseInt(field, 10, 64)
		if field == "true" {
			value = 1
		} else if err != nil && field != "false" {
			return nil, false
		}
		values = append(values, value)
	}
	if len(values) == 1 {
		values = slices.Repeat(values, int(count))
	}
	return values, int64(len(values)) == count
}

// indexTensor gives `dense<values> : tensor<Nxindex>`.
func indexTensor(m *ir.Module, values []int64) *ir.Attribute {
	return denseIntsAttr(m, m.TensorType([]int64{int64(len(values))}, m.IndexType(), nil), values)
}

// maxSplat is the longest splat that a custom form spells out.
const maxSplat = 1 << 10

func requireIndexTensor(p *printer.Printer, a *ir.Attribute) []int64 {
	values, ok := denseInts(a, max(maxSplat, len(a.Body())))
	p.Require(ok && a.Type() == indexTensor(p.Module, values).Type())
	return values
}

// requireCaseValues gives the values of a switch's cases, which are a vector of the flag's type, or absent if there are none.
func requireCaseValues(p *printer.Printer, a *ir.Attribute, flag *ir.Type, count int) []int64 {
	if a == nil {
		p.Require(count == 0)
		return nil
	}
	values, ok := denseInts(a, count)
	p.Require(ok && count > 0 && a.Type() == p.Module.VectorType([]int64{int64(count)}, flag, nil))
	return values
}
