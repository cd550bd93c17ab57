package syntax

import "strings"

// prefixPower is how tightly a prefix operator binds: -x^2 is -(x^2).
const prefixPower = 10

// bindingPower ranks the infix operators, and is 0 for anything else.
func bindingPower(operator string) int {
	switch operator {
	case "lor":
		return 1
	case "lxor":
		return 2
	case "land":
		return 3
	case "bor":
		return 4
	case "bxor":
		return 5
	case "band":
		return 6
	case "bshl", "bshr", "bshru":
		return 7
	case "+", "-":
		return 8
	case "*", "/", "%":
		return 9
	case "^":
		return prefixPower + 1
	}
	return 0
}

func (p *parser) value() *Term { return p.valueAbove(0) }

func (p *parser) valueAbove(floor int) *Term {
	p.descend()
	value := p.operators(p.operand(), floor)
	p.depth--
	return value
}

// operators extends left by the infix operators that bind tighter than floor.
func (p *parser) operators(left *Term, floor int) *Term {
	depth := p.depth
	for power := bindingPower(p.token.text); power > floor; power = bindingPower(p.token.text) {
		p.descend()
		operator := p.next()
		if operator.text == "^" {
			power-- // It groups to the right.
		}
		left = p.term(Operator, operator.pos, operator.text, left, p.valueAbove(power))
	}
	p.depth = depth
	return left
}

func (p *parser) operand() *Term {
	start := p.token
	switch start.kind {
	case wordToken:
		return p.word()
	case integerToken:
		return p.integer()
	case unsignedToken:
		return p.term(Unsigned, start.pos, strings.TrimSuffix(p.next().text, "u"))
	case floatToken:
		return p.term(Float, start.pos, p.next().text)
	case stringToken:
		return p.term(String, start.pos, p.stringValue())
	default:
		return p.punctuated()
	}
}

func (p *parser) integer() *Term {
	number := p.next()
	if !strings.Contains(number.text, ".") {
		return p.term(Integer, number.pos, number.text)
	}
	value, ok := addressValue(number.text)
	if !ok {
		p.fail(number.pos, "'%s' is neither a number nor an IPv4 address", number.text)
	}
	return p.term(Integer, number.pos, value)
}

func (p *parser) punctuated() *Term {
	start := p.token.pos
	switch {
	case p.at("["):
		return p.arguments(Record, Name{Pos: start}, "[", "]")
	case p.at("{"):
		return p.arguments(Set, Name{Pos: start}, "{", "}")
	case p.accept("("):
		inner := p.value()
		p.expect(")")
		return inner
	case p.accept("-"):
		operand := p.valueAbove(prefixPower)
		if (operand.Kind == Integer || operand.Kind == Float) && !strings.HasPrefix(operand.Text, "-") {
			return p.term(operand.Kind, start, "-"+operand.Text)
		}
		return p.term(Operator, start, "-", operand)
	case p.accept("$"):
		if p.token.kind != wordToken || bindingPower(p.token.text) > 0 {
			return p.term(Call, start, "autoinc")
		}
		name := Name{Text: p.qualifiedName("a branch's name").Text, Pos: start}
		return p.arguments(Construct, name, "(", ")")
	case p.accept("@"):
		if p.accept("@") {
			return p.fold(start)
		}
		return p.arguments(UserCall, Name{Text: p.qualifiedName("a functor's name").Text, Pos: start}, "(", ")")
	}
	p.unexpected("a value")
	return p.term(Wildcard, start, "_")
}

func (p *parser) word() *Term {
	name := Name{Text: p.token.text, Pos: p.token.pos}
	if !isReserved(name.Text) {
		p.next()
		if p.at("(") {
			return p.arguments(Call, name, "(", ")")
		}
		return p.term(Variable, name.Pos, name.Text)
	}
	switch {
	case p.accept("_"):
		return p.term(Wildcard, name.Pos, "_")
	case p.accept("nil"):
		return p.term(Nil, name.Pos, "nil")
	case p.accept("bnot"), p.accept("lnot"):
		return p.term(Operator, name.Pos, name.Text, p.valueAbove(prefixPower))
	case p.accept("as"):
		p.expect("(")
		value := p.value()
		p.expect(",")
		target := p.qualifiedName("a type")
		p.expect(")")
		if p.outline != nil {
			p.outline.castTargets[name.Pos] = target.Pos
		}
		return p.term(Cast, name.Pos, target.Text, value)
	case p.accept("count"), p.accept("sum"), p.accept("min"), p.accept("max"), p.accept("mean"):
		return p.aggregate(name)
	case isFunctionWord(name.Text):
		p.next()
		return p.arguments(Call, name, "(", ")")
	}
	p.unexpected("a value").WithHint("that word is reserved")
	return p.term(Wildcard, name.Pos, "_")
}

func (p *parser) arguments(kind Kind, name Name, opening, closing string) *Term {
	mark := len(p.pending)
	p.enclosed(opening, closing, func() { p.push(p.value()) })
	return p.closeList(mark, kind, name.Pos, name.Text)
}

// aggregate reads what follows an aggregate's name, which for min and max may
// turn out to be the arguments of the function of that name.
func (p *parser) aggregate(name Name) *Term {
	var target *Term
	switch {
	case name.Text == "count":
	case p.at("("):
		call := p.arguments(Call, name, "(", ")")
		if len(call.Args) != 1 {
			return call
		}
		target = p.operators(call.Args[0], 0)
	default:
		target = p.value()
	}
	if !p.accept(":") {
		p.unexpected("':' and the body of '" + name.Text + "'")
	}
	if target == nil {
		return p.term(Aggregate, name.Pos, name.Text, p.aggregateBody())
	}
	return p.term(Aggregate, name.Pos, name.Text, p.aggregateBody(), target)
}

func (p *parser) fold(start Pos) *Term {
	functor := p.identifier("a functor's name")
	target := p.value()
	p.expect(":")
	initial := p.value()
	p.expect(",")
	return p.term(Fold, start, functor.Text, p.aggregateBody(), target, initial)
}

func (p *parser) aggregateBody() *Term {
	if !p.accept("{") {
		return p.atom()
	}
	body := p.body()
	p.expect("}")
	return body
}
