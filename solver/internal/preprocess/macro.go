package preprocess

import (
	"slices"
	"strconv"
)

const variadicName = "__VA_ARGS__"

type macro struct {
	name       string
	parameters []string
	body       []token
	function   bool // it is used with brackets
	variadic   bool // its last parameter takes all remaining arguments
	builtin    bool
	expanding  bool
	traced     *Macro
}

func (p *processor) add(m *macro) {
	p.macros[m.name] = m
	p.initials[m.name[0]] = true
}

func (r *reader) define(line []token, at int) error {
	name, err := r.macroName(line, at)
	if err != nil {
		return err
	}
	m := &macro{name: name, body: line[1:]}
	m.function = len(m.body) > 0 && m.body[0].text == "(" && !m.body[0].spaced
	if m.function {
		if !m.takeParameters() {
			return r.Errorf(line[0].at, "bad parameters of macro '%s'", name).WithHint("write distinct names, as in 'F(a, b, ...)'")
		}
	}
	for i, t := range m.body {
		last := i == len(m.body)-1
		switch {
		case t.text == "##" && (i == 0 || last):
			return r.Errorf(t.at, "'##' needs a token on each side")
		case t.text == "#" && m.function && (last || m.parameter(m.body[i+1]) < 0):
			return r.Errorf(t.at, "'#' must be followed by a parameter of the macro")
		}
	}
	r.add(m)
	r.traceDefinition(m, line[0], at)
	return nil
}

// takeParameters moves the list in brackets out of the body, if it is well formed.
func (m *macro) takeParameters() bool {
	closing := slices.IndexFunc(m.body, func(t token) bool { return t.text == ")" })
	if closing < 0 {
		return false
	}
	list := slices.Clip(m.body[1:closing])
	m.body = m.body[closing+1:]
	if n := len(list); n > 0 && list[n-1].text == "..." {
		m.variadic = true
		list = list[:n-1]
		if n == 1 || list[n-2].kind != word {
			list = append(list, token{kind: word, text: variadicName})
		}
	}
	for i, t := range list {
		switch {
		case i%2 == 0 && t.kind == word && m.parameter(t) < 0:
			m.parameters = append(m.parameters, t.text)
		case i%2 == 0, t.text != ",", i == len(list)-1:
			return false
		}
	}
	return true
}

// parameter gives the index of the parameter that t names, or -1.
func (m *macro) parameter(t token) int { return slices.Index(m.parameters, t.text) }

func (r *reader) builtinValue(name token) token {
	switch name.text {
	case "__LINE__":
		name.kind = number
		name.text = strconv.Itoa(r.Position(name.at).Line)
	case "__FILE__":
		name.kind = quoted
		name.text = quote(r.Name)
	default:
		name.kind = quoted
		name.text = quote(r.includeChain())
	}
	return name
}

// substitute gives the body of m with its arguments in place.
func (e *expander) substitute(m *macro, use token, args [][]token) ([]token, error) {
	var out []token
	expanded := make([][]token, len(args))
	body := m.bodyFor(args)
	leftEmpty := false // the operand before a '##' was an empty argument
	for i := 0; i < len(body); i++ {
		pasted := body[i].text == "##" && i+1 < len(body)
		if pasted {
			i++
		}
		t := body[i]
		t.at = use.at
		operand := []token{t}
		index := m.parameter(t)
		switch {
		case t.text == "#" && i+1 < len(body) && m.parameter(body[i+1]) >= 0:
			i++
			operand[0].kind = quoted
			operand[0].text = quote(spell(args[m.parameter(body[i])]))
		case index < 0:
		case pasted || i+1 < len(body) && body[i+1].text == "##":
			operand = args[index]
		default:
			if expanded[index] == nil {
				var err error
				if expanded[index], err = e.expandArgument(args[index], use); err != nil {
					return nil, err
				}
			}
			operand = expanded[index]
		}
		if err := e.charge(operand, use); err != nil {
			return nil, err
		}
		pasted = pasted && !leftEmpty && len(out) > 0
		leftEmpty = len(operand) == 0 && !pasted
		switch {
		case pasted && m.variadic && index == len(args)-1 && out[len(out)-1].text == ",":
			// GNU's ", ## __VA_ARGS__" drops the comma when there are no arguments.
			out = append(out, operand...)
			if len(operand) == 0 {
				out = out[:len(out)-1]
			}
		case len(operand) == 0:
		case pasted:
			out = append(paste(out, operand[0]), operand[1:]...)
		default:
			out = append(out, operand...)
			out[len(out)-len(operand)].spaced = t.spaced
		}
	}
	return out, nil
}

// bodyFor keeps or drops the content of each __VA_OPT__(…).
func (m *macro) bodyFor(args [][]token) []token {
	if !m.variadic {
		return m.body
	}
	var body []token
	keep, depth := len(args[len(args)-1]) > 0, 0
	for i := 0; i < len(m.body); i++ {
		t := m.body[i]
		if depth > 0 {
			depth += nesting(t)
			if depth > 0 && keep {
				body = append(body, t)
			}
		} else if t.text == "__VA_OPT__" && i+1 < len(m.body) && m.body[i+1].text == "(" {
			depth = 1
			i++
		} else {
			body = append(body, t)
		}
	}
	return body
}

// paste joins right to the last of tokens. Two that make no single token stay
// two, with nothing between them.
func paste(tokens []token, right token) []token {
	left := &tokens[len(tokens)-1]
	if joined := firstToken(left.text + right.text); joined.kind != blank && len(joined.text) == len(left.text)+len(right.text) {
		left.kind = joined.kind
		left.text = joined.text
		left.noExpand = false
		return tokens
	}
	right.spaced = false
	return append(tokens, right)
}

func nesting(t token) int {
	switch t.text {
	case "(":
		return 1
	case ")":
		return -1
	default:
		return 0
	}
}
