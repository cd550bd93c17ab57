package regex

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// maxDepth bounds nested groups, and repeats of repeats.
const maxDepth = 500

// translator reads a pattern by recursive descent, and keeps its first error.
type translator struct {
	rest string
	out  []byte
	// glob is the pattern so far, or nil once it is no glob.
	glob glob
	// closed says of each capturing group, from 1, whether it has ended.
	closed []bool
	depth  int
	err    error
}

func translate(pattern string) (*translator, error) {
	t := &translator{rest: pattern, glob: glob{""}, closed: []bool{false}}
	t.alternatives()
	if t.rest != "" {
		t.fail("it has a ')' without a '('")
	}
	return t, t.err
}

func (t *translator) fail(message string) {
	if t.err == nil {
		t.err = errors.New(message)
	}
	t.rest = ""
}

func (t *translator) accept(prefix string) bool {
	rest, found := strings.CutPrefix(t.rest, prefix)
	t.rest = rest
	return found
}

func (t *translator) take() byte {
	if t.rest == "" {
		t.fail("it ends within brackets, or after a backslash")
		return 0
	}
	c := t.rest[0]
	t.rest = t.rest[1:]
	return c
}

// emit writes something that a glob cannot have.
func (t *translator) emit(text string) {
	t.out = append(t.out, text...)
	t.glob = nil
}

func (t *translator) alternatives() {
	for t.rest != "" && t.rest[0] != ')' {
		switch {
		case t.accept("|"):
			t.emit("|")
		case t.accept("^"):
			t.emit(`\A`)
		case t.accept("$"):
			t.emit(`\z`)
		case t.accept(`\b`):
			t.emit(`\b`)
		case t.accept(`\B`):
			t.emit(`\B`)
		case t.accept("(?="):
			t.group("(?=")
		case t.accept("(?!"):
			t.group("(?!")
		default:
			t.repeated()
		}
	}
}

func (t *translator) group(opening string) {
	t.depth++
	if t.depth > maxDepth {
		t.fail("its groups are nested too deep")
	}
	t.emit(opening)
	t.alternatives()
	if !t.accept(")") {
		t.fail("it has a '(' without a ')'")
	}
	t.emit(")")
	t.depth--
}

// repeated reads an atom and its quantifiers.
func (t *translator) repeated() {
	start := len(t.out)
	isDot := t.rest[0] == '.'
	t.atom()
	for count := 0; ; count++ {
		quantifier := t.quantifier()
		switch {
		case quantifier == "":
			return
		case count > maxDepth:
			t.fail("it repeats a repeat too often")
		case count > 0:
			t.out = slices.Insert(t.out, start, []byte("(?:")...)
			t.emit(")" + quantifier)
		case isDot && quantifier[0] == '*' && t.glob != nil:
			part := &t.glob[len(t.glob)-1]
			*part = (*part)[:len(*part)-1]
			t.glob = append(t.glob, "")
			t.out = append(t.out, quantifier...)
		default:
			t.emit(quantifier)
		}
	}
}

func (t *translator) quantifier() string {
	var text string
	switch {
	case t.accept("{"):
		text = t.counts()
	case t.rest != "" && strings.IndexByte("*+?", t.rest[0]) >= 0:
		text = string(t.take())
	default:
		return ""
	}
	if t.accept("?") {
		return text + "?"
	}
	return text
}

func (t *translator) counts() string {
	least, hasLeast := t.number()
	text := "{" + strconv.Itoa(least)
	if t.accept(",") {
		text += ","
		if most, hasMost := t.number(); hasMost && most < least {
			t.fail("it has a count whose least is above its most")
		} else if hasMost {
			text += strconv.Itoa(most)
		}
	}
	if !hasLeast || !t.accept("}") {
		t.fail(`'{' must begin a count such as {2,3}; write '\{' for a brace`)
	}
	return text + "}"
}

func (t *translator) number() (int, bool) {
	rest := strings.TrimLeft(t.rest, "0123456789")
	n, err := strconv.ParseUint(t.rest[:len(t.rest)-len(rest)], 10, 17)
	if err == nil {
		t.rest = rest
	}
	return int(n), err == nil
}

func (t *translator) atom() {
	switch c := t.take(); {
	case c == '(' && t.accept("?:"):
		t.group("(?:")
	case c == '(' && t.accept("?"):
		t.fail("only ':', '=' and '!' may follow '(?'")
	case c == '(':
		number := len(t.closed)
		t.closed = append(t.closed, false)
		t.group("(")
		t.closed[number] = true
	case c == '.':
		t.out = append(t.out, `[^\n\r]`...)
		t.extendGlob(anyByte)
	case c == '[':
		t.oneOf(t.bracket())
	case c == '\\' && t.rest != "" && t.rest[0] >= '1' && t.rest[0] <= '9':
		t.backReference()
	case c == '\\':
		t.oneOf(t.escape())
	case strings.IndexByte("*+?{", c) >= 0:
		t.fail(fmt.Sprintf("'%c' has nothing to repeat", c))
	default:
		t.oneOf(byteRange(c, c))
	}
}

func (t *translator) extendGlob(c byte) {
	const longest = 1000
	if t.glob != nil && len(t.glob[len(t.glob)-1]) < longest {
		t.glob[len(t.glob)-1] += string([]byte{c})
	} else {
		t.glob = nil
	}
}

func (t *translator) backReference() {
	number, ok := t.number()
	if !ok || number >= len(t.closed) || !t.closed[number] {
		t.fail("it refers back to a group that has not ended")
	}
	// Unlike ECMAScript, C++ lets a reference fail if its group has not matched.
	t.emit(fmt.Sprintf(`(?(%d)\%d|(?!))`, number, number))
}

// oneOf writes a set of bytes as a class.
func (t *translator) oneOf(set byteSet) {
	if c, ok := set.only(); ok && c != '\n' && c != '\r' {
		t.extendGlob(c)
	} else {
		t.glob = nil
	}
	t.out = set.appendClass(t.out)
}

// escape reads what follows a backslash.
func (t *translator) escape() byteSet {
	const letters, meanings = "0bfnrtv", "\x00\b\f\n\r\t\v"
	c := t.take()
	switch index := strings.IndexByte(letters, c); {
	case index >= 0:
		c = meanings[index]
	case c == 'd', c == 's', c == 'w':
		return namedClass(string(c))
	case c == 'D', c == 'S', c == 'W':
		return namedClass(string(c)).complement()
	case c == 'c':
		c = t.take() // GNU's library takes the letter itself, not its control character
	case c == 'x':
		c = t.hexadecimal(2)
	case c == 'u':
		c = t.hexadecimal(4)
	}
	return byteRange(c, c)
}

func (t *translator) hexadecimal(digits int) byte {
	n, err := strconv.ParseUint(t.rest[:min(digits, len(t.rest))], 16, 16)
	if err != nil || len(t.rest) < digits {
		t.fail(`'\x' takes two hexadecimal digits, and '\u' four`)
		return 0
	}
	t.rest = t.rest[digits:]
	return byte(n)
}

// bracket reads what follows a '['.
func (t *translator) bracket() byteSet {
	var set byteSet
	negated := t.accept("^")
	for t.err == nil && !t.accept("]") {
		item := t.bracketItem()
		if !strings.HasPrefix(t.rest, "-]") && t.accept("-") {
			low, isLow := item.only()
			high, isHigh := t.bracketItem().only()
			if !isLow || !isHigh || low > high {
				t.fail("it has a range that is not from one character up to another")
			}
			item = byteRange(low, high)
		}
		set = set.union(item)
	}
	if negated {
		return set.complement()
	}
	return set
}

func (t *translator) bracketItem() byteSet {
	c := t.take()
	switch {
	case c == '\\':
		return t.escape()
	case c != '[' || t.rest == "" || strings.IndexByte(":.=", t.rest[0]) < 0:
		return byteRange(c, c)
	}
	mark := t.take()
	name, rest, found := strings.Cut(t.rest, string(mark)+"]")
	t.rest = rest
	set := namedClass(name)
	if mark != ':' && len(name) == 1 {
		set = byteRange(name[0], name[0])
	}
	if !found || set == (byteSet{}) {
		t.fail("it has an unknown class of characters")
	}
	return set
}
