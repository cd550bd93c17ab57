package sdy

import (
	"strconv"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/parser"
)

// Factors are numbered from 0, and are written i, j, ..., z, z_1, z_2 and so on.
const factorZ = 'z' - 'i'

func factorName(factor int64) string {
	if factor > factorZ {
		return "z_" + strconv.FormatInt(factor-factorZ, 10)
	}
	return string(rune('i' + factor))
}

// factors reads a word such as `ijz_1`, and gives its factors from major to minor.
func factors(p *parser.Parser) []int64 {
	offset := p.Offset()
	var all []int64
	for word := p.Keyword(); word != ""; {
		numbered, isNumbered := strings.CutPrefix(word, "z_")
		if !isNumbered {
			if word[0] < 'i' || word[0] > 'z' {
				p.Failf(offset, "expecting symbol from 'i' to 'z'. Received: '%c'", word[0])
			}
			all = append(all, int64(word[0]-'i'))
			word = word[1:]
			continue
		}
		word = strings.TrimLeft(numbered, "0123456789")
		digits := numbered[:len(numbered)-len(word)]
		count, err := strconv.ParseInt(digits, 10, 32)
		if err != nil || digits[0] == '0' {
			p.Failf(offset, "expecting a positive integer without leading zeros after 'z_'")
		}
		all = append(all, factorZ+count)
	}
	return all
}

func oneFactor(p *parser.Parser) int64 {
	offset := p.Offset()
	all := factors(p)
	if len(all) != 1 {
		p.Failf(offset, "expecting single factor symbol")
	}
	return all[0]
}

// mappings reads `([i, jk], [])`: for each tensor, for each dimension, its factors.
func mappings(p *parser.Parser) (tensors *ir.Attribute, text string) {
	var texts []string
	tensors = list(p, "(", ")", func(p *parser.Parser) *ir.Attribute {
		var words []string
		dimensions := list(p, "[", "]", func(p *parser.Parser) *ir.Attribute {
			words = append(words, p.Token())
			return numbers(p, factors(p))
		})
		texts = append(texts, "["+strings.Join(words, ", ")+"]")
		return dimensions
	})
	return tensors, "(" + strings.Join(texts, ", ") + ")"
}

// factorSizes reads `{i=8, j=16}`, if it is there.
func factorSizes(p *parser.Parser) (sizes []int64, text string) {
	var items []string
	p.OptionalList("{", "}", func() {
		offset := p.Offset()
		expected := int64(len(sizes))
		if oneFactor(p) != expected {
			p.Failf(offset, "expecting the sizes in the order of their factors, with '%s' next", factorName(expected))
		}
		p.Expect("=")
		size := p.Int()
		sizes = append(sizes, size)
		items = append(items, factorName(expected)+"="+strconv.FormatInt(size, 10))
	})
	return sizes, braced(" ", items)
}

// factorsOfKind reads `kind={i, j}`, if it is there.
func factorsOfKind(p *parser.Parser, kind string) (members []int64, text string) {
	if !p.Accept(kind) {
		return nil, ""
	}
	p.Expect("=")
	var items []string
	p.OptionalList("{", "}", func() {
		items = append(items, p.Token())
		members = append(members, oneFactor(p))
	})
	return members, braced(" "+kind+"=", items)
}

// braced gives `prefix{items}`, or "" if there are no items.
func braced(prefix string, items []string) string {
	if len(items) == 0 {
		return ""
	}
	return prefix + "{" + strings.Join(items, ", ") + "}"
}

// shardingRule reads `<([i, k], [k, j])->([i, j]) {i=8, j=16, k=4} reduction={k}, custom>`.
func shardingRule(p *parser.Parser) *ir.Attribute {
	p.Expect("<")
	operands, operandText := mappings(p)
	p.Expect("->")
	results, resultText := mappings(p)
	sizes, sizeText := factorSizes(p)
	body := "<" + operandText + "->" + resultText + sizeText
	params := []ir.Param{param("operand_mappings", operands), param("result_mappings", results), param("factor_sizes", numbers(p, sizes))}
	for _, kind := range []string{"reduction", "need_replication", "permutation", "blocked_propagation"} {
		members, text := factorsOfKind(p, kind)
		params = append(params, param(kind+"_factors", numbers(p, members)))
		body += text
	}
	isCustom := p.Accept(",")
	if isCustom {
		p.Expect("custom")
		body += ", custom"
	}
	p.Expect(">")
	return attr(p, "op_sharding_rule", body+">", append(params, param("is_custom_rule", p.Module.BoolAttr(isCustom)))...)
}
