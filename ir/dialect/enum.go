package dialect

import (
	"slices"
	"strings"
)

// Enum names the values of an integer.
type Enum struct {
	Name  string
	Type  string // the integer type that stores it, such as "i32"
	Cases []Case
	// Separator joins the cases of a bit enum. It is "" for any other enum.
	Separator string
	// Groups makes a bit enum print a case of several bits in place of them.
	Groups bool
}

// Case is one named value of an enum.
type Case struct {
	Name  string
	Value uint64
}

// Value gives the value that a text spells: a case, or several for a bit enum.
func (e *Enum) Value(text string) (uint64, bool) {
	if e.Separator == "" {
		return e.caseValue(text)
	}
	var bits uint64
	for name := range strings.SplitSeq(text, strings.TrimSpace(e.Separator)) {
		value, ok := e.caseValue(strings.TrimSpace(name))
		if !ok {
			return 0, false
		}
		bits |= value
	}
	return bits, true
}

func (e *Enum) caseValue(name string) (uint64, bool) {
	for _, c := range e.Cases {
		if c.Name == name {
			return c.Value, true
		}
	}
	return 0, false
}

// Text spells a value, if the enum has it.
func (e *Enum) Text(value uint64) (string, bool) {
	if e.Separator == "" || value == 0 {
		for _, c := range e.Cases {
			if c.Value == value {
				return c.Name, true
			}
		}
		return "", e.Separator != ""
	}
	var names []string
	take := func(c Case) {
		if c.Value != 0 && value&c.Value == c.Value {
			names = append(names, c.Name)
			value &^= c.Value
		}
	}
	for _, c := range slices.Backward(e.Cases) {
		if e.Groups && !c.isOneBit() {
			take(c)
		}
	}
	for _, c := range e.Cases {
		if c.isOneBit() {
			take(c)
		}
	}
	return strings.Join(names, e.Separator), value == 0
}

func (c Case) isOneBit() bool { return c.Value&(c.Value-1) == 0 }
