package preprocess

import (
	"strconv"
	"strings"
)

var precedences = map[string]int{
	"?": 1, "||": 2, "&&": 3, "|": 4, "^": 5, "&": 6, "==": 7, "!=": 7,
	"<": 8, "<=": 8, ">": 8, ">=": 8, "<<": 9, ">>": 9, "+": 10, "-": 10, "*": 11, "/": 11, "%": 11,
}

const unaryPrecedence = 12

// evaluate says whether the expression of an #if holds.
func (r *reader) evaluate(line []token, at int) (bool, error) {
	tokens, err := r.expandLine(r.resolveDefined(line))
	if err != nil {
		return false, err
	}
	c := &calculator{reader: r, rest: tokens, last: at}
	value := c.expression(1, true)
	if len(c.rest) > 0 {
		c.fail("unexpected '" + c.take().text + "' in the condition")
	}
	return value != 0, c.err
}

// resolveDefined replaces "defined NAME" and "defined(NAME)" before NAME can expand.
func (r *reader) resolveDefined(line []token) []token {
	var out []token
	for i := 0; i < len(line); i++ {
		t := line[i]
		rest := line[i+1:]
		name := ""
		switch {
		case t.text != "defined":
		case len(rest) > 0 && rest[0].kind == word:
			name = rest[0].text
			i++
		case len(rest) > 2 && rest[0].text == "(" && rest[2].text == ")":
			name = rest[1].text
			i += 3
		}
		if name != "" {
			t.kind = number
			t.text = strconv.FormatInt(truth(r.macros[name] != nil), 10)
		}
		out = append(out, t)
	}
	return out
}

// calculator works out a condition, and keeps its first error.
type calculator struct {
	reader *reader
	rest   []token
	last   int // the offset of the token taken last
	depth  int
	err    error
}

func (c *calculator) fail(message string) {
	c.rest = nil
	if c.err == nil {
		c.err = c.reader.Errorf(c.last, "%s", message)
	}
}

func (c *calculator) take() token {
	if len(c.rest) == 0 {
		return token{}
	}
	t := c.rest[0]
	c.rest = c.rest[1:]
	c.last = t.at
	return t
}

func (c *calculator) expect(text string) {
	if c.take().text != text {
		c.fail("expected '" + text + "' in the condition")
	}
}

// expression reads the operators of at least a precedence. It is not live on
// the side of '&&', '||' or '?' that does not count.
func (c *calculator) expression(least int, live bool) int64 {
	c.depth++
	if c.depth > maxDepth {
		c.fail("the condition is nested more than " + strconv.Itoa(maxDepth) + " deep")
	}
	left := c.operand(live)
	for len(c.rest) > 0 && precedences[c.rest[0].text] >= least {
		operator := c.take().text
		if operator == "?" {
			then := c.expression(1, live && left != 0)
			c.expect(":")
			if otherwise := c.expression(1, live && left == 0); left == 0 {
				then = otherwise
			}
			left = then
			continue
		}
		decided := operator == "&&" && left == 0 || operator == "||" && left != 0
		right := c.expression(precedences[operator]+1, live && !decided)
		if right != 0 || operator != "/" && operator != "%" {
			left = apply(operator, left, right)
		} else if live {
			c.fail("division by zero in the condition")
		}
	}
	c.depth--
	return left
}

func (c *calculator) operand(live bool) int64 {
	switch t := c.take(); {
	case t.kind == word:
		return 0
	case t.text == "'" && len(c.rest) > 1 && len(c.rest[0].text) == 1:
		defer c.expect("'")
		return int64(c.take().text[0])
	case t.kind == number:
		n, err := strconv.ParseUint(strings.TrimRight(t.text, "uUlL"), 0, 64)
		if err != nil {
			c.fail("'" + t.text + "' is not an integer")
		}
		return int64(n)
	case t.text == "(":
		defer c.expect(")")
		return c.expression(1, live)
	case t.text == "!":
		return truth(c.expression(unaryPrecedence, live) == 0)
	case t.text == "~":
		return ^c.expression(unaryPrecedence, live)
	case t.text == "-", t.text == "+":
		return apply(t.text, 0, c.expression(unaryPrecedence, live))
	default:
		c.fail("expected a value in the condition")
		return 0
	}
}

func apply(operator string, a, b int64) int64 {
	switch operator {
	case "|":
		return a | b
	case "^":
		return a ^ b
	case "&":
		return a & b
	case "<<":
		return a << uint64(b)
	case ">>":
		return a >> uint64(b)
	case "+":
		return a + b
	case "-":
		return a - b
	case "*":
		return a * b
	case "/":
		return a / b
	case "%":
		return a % b
	default:
		return truth(map[string]bool{
			"||": a != 0 || b != 0, "&&": a != 0 && b != 0,
			"==": a == b, "!=": a != b, "<": a < b, "<=": a <= b, ">": a > b, ">=": a >= b,
		}[operator])
	}
}

func truth(holds bool) int64 {
	if holds {
		return 1
	}
	return 0
}
