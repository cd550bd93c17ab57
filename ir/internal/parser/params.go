package parser

import (
	"strings"

	"github.com/affinity/affinity/ir"
)

// params reads the body of any dialect's type or attribute as a list with commas:
// each item a type, an attribute or else text, perhaps after `name =` or `name:`.
func (p *Parser) params(body string) []ir.Param {
	if len(body) < len("<>") {
		return nil
	}
	params, known := p.bodyParams[body]
	if !known {
		p.Try(func() {
			p.within(body[1:len(body)-1], func() {
				for p.kind != EOF {
					params = append(params, p.param())
					p.Accept(",")
				}
			})
		})
		if params == nil && len(body) > len("<>") {
			params = []ir.Param{{Text: body[1 : len(body)-1]}}
		}
		p.bodyParams[body] = params
	}
	return params
}

func (p *Parser) param() ir.Param {
	var param ir.Param
	if p.kind == Keyword {
		if next := p.peek(); next.At("=") || next.At(":") {
			param.Name = p.take()
			p.Next()
		}
	}
	var value *ir.Attribute
	start := p.lexer
	if p.AtAttribute() && p.Try(func() { value = p.Attribute() }) && (p.kind == EOF || p.At(",")) {
		if value.Kind() == ir.TypeAttr {
			param.Type = value.Type()
		} else {
			param.Attr = value
		}
		return param
	}
	for p.lexer = start; p.kind != EOF && !p.At(","); {
		if p.kind != Punctuation || !strings.Contains("<([{", p.Token()) {
			p.Next()
			continue
		}
		end, failed := p.balancedEnd(p.start)
		if failed != nil {
			panic(failed)
		}
		p.Reset(end)
	}
	param.Text = p.text[start.start:max(start.start, p.previousEnd)]
	return param
}
