package syntax

import "strconv"

func (p *parser) rule() *Rule {
	rule := &Rule{Pos: p.token.pos}
	mark := len(p.pending)
	p.separated(",", func() {
		p.skipAnnotations()
		p.push(p.atom())
	})
	rule.Heads = p.store(p.pending[mark:])
	p.pending = p.pending[:mark]
	if len(rule.Heads) == 1 && p.accept("<=") {
		rule.Dominating = p.atom()
	}
	switch {
	case p.accept(":-"):
		p.skipAnnotations()
		rule.Body = p.body()
		if !p.accept(".") {
			p.unexpected("',', ';' or the '.' that ends the rule")
		}
	case len(rule.Heads) > 1 || rule.Dominating != nil:
		p.unexpected("':-'")
	case !p.accept("."):
		p.unexpected("'.' or ':-'")
	}
	rule.Text = p.text[rule.Pos:max(rule.Pos, p.lastEnd)]
	if rule.Body != nil && p.accept(".plan") {
		p.separated(",", func() { rule.Plans = append(rule.Plans, p.plan()) })
	}
	return rule
}

func (p *parser) plan() Plan {
	plan := Plan{Version: p.smallNumber()}
	p.expect(":")
	plan.Pos = p.token.pos
	p.enclosed("(", ")", func() { plan.Order = append(plan.Order, p.smallNumber()) })
	return plan
}

func (p *parser) smallNumber() int {
	number, err := strconv.Atoi(p.token.text)
	if err != nil {
		p.unexpected("a number")
	}
	p.next()
	return number
}

func (p *parser) atom() *Term {
	name := p.qualifiedName("a relation's name")
	return p.arguments(Atom, name, "(", ")")
}

func (p *parser) body() *Term { return p.disjunction(p.condition()) }

// disjunction reads the rest of a body whose first condition has been read.
func (p *parser) disjunction(first *Term) *Term {
	first = p.conjunction(first)
	if !p.at(";") {
		return first
	}
	mark := len(p.pending)
	for p.push(first); p.accept(";"); {
		p.push(p.conjunction(p.condition()))
	}
	return p.closeList(mark, Or, first.Pos, "")
}

func (p *parser) conjunction(first *Term) *Term {
	if !p.at(",") {
		return first
	}
	mark := len(p.pending)
	for p.push(first); p.accept(","); {
		p.push(p.condition())
	}
	return p.closeList(mark, And, first.Pos, "")
}

func (p *parser) condition() *Term { return p.asCondition(p.conditionOrValue()) }

func (p *parser) asCondition(term *Term) *Term {
	if term.Kind < Atom {
		if term.Kind == Variable {
			p.unexpected("'(' or a comparison")
		}
		p.unexpected("a comparison")
	}
	return term
}

// conditionOrValue reads either, since what follows a '(' may be a body or the
// start of a comparison's left side, and only its end tells which.
func (p *parser) conditionOrValue() *Term {
	p.descend()
	defer func() { p.depth-- }()
	start := p.token
	var left *Term
	switch {
	case p.accept("!"):
		return p.term(Not, start.pos, "", p.condition())
	case p.accept("true"):
		return p.term(And, start.pos, "")
	case p.accept("false"):
		return p.term(Or, start.pos, "")
	case p.accept("match"), p.accept("contains"):
		test := p.arguments(Compare, Name{Text: start.text, Pos: start.pos}, "(", ")")
		if len(test.Args) != 2 {
			p.fail(start.pos, "'%s' takes 2 arguments, not %d", start.text, len(test.Args))
		}
		return test
	case p.accept("("):
		left = p.conditionOrValue()
		if left.Kind >= Atom || !p.at(")") {
			left = p.disjunction(p.asCondition(left))
			p.expect(")")
			return left
		}
		p.next()
	case p.atQualifiedName():
		return p.atom()
	default:
		left = p.operand()
		if left.Kind == Call && !isReserved(left.Text) && !isComparison(p.token.text) && bindingPower(p.token.text) == 0 {
			left.Kind = Atom
			return left
		}
	}
	return p.comparison(p.operators(left, 0))
}

func (p *parser) atQualifiedName() bool {
	return p.token.kind == wordToken && p.continuesName(p.token.end(), p.peek())
}

func (p *parser) comparison(left *Term) *Term {
	if !isComparison(p.token.text) {
		return left
	}
	operator := p.next().text
	kind := Compare
	if operator == "in" {
		kind = Member
	}
	return p.term(kind, left.Pos, operator, left, p.value())
}

func isComparison(text string) bool {
	switch text {
	case "=", "!=", "<", "<=", ">", ">=", "in":
		return true
	}
	return false
}
