package bytecode

import (
	"strconv"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/spelling"
)

// Types and dialects' attributes are decoded to their text, which the parser then
// reads. Each method here reads one field and gives its text. Go evaluates the calls
// of an expression from left to right, so a decoder lists its fields as they are stored.

// textOf gives the text of an attribute, or "" for nil.
func (d decoder) textOf(a *ir.Attribute) string {
	if a == nil {
		return ""
	}
	d.charge(a.TextSize())
	return a.String()
}

func (d decoder) attrText() string { return d.textOf(d.attr()) }

func (d decoder) optionalAttrText() string { return d.textOf(d.optionalAttr()) }

func (d decoder) bodyText() string { return d.symbolAt(d.uint()).body }

func (d decoder) typeText() string {
	t := d.typ()
	d.charge(t.TextSize())
	return t.String()
}

func (d decoder) stringText() string {
	text := d.string()
	d.charge(int64(len(text)))
	return string(spelling.AppendString(nil, text))
}

func (d decoder) intText() string { return strconv.FormatInt(d.int(), 10) }

func (d decoder) uintText() string { return strconv.FormatUint(d.uint(), 10) }

func (d decoder) boolText() string { return strconv.FormatBool(d.bool()) }

func (d decoder) doubleText() string {
	return string(d.module.FloatAttrOfBits(d.module.FloatType("f64"), d.bitPattern(64)).AppendValue(nil))
}

// listText reads a list, and joins the texts of its items with commas.
func (d decoder) listText(itemText func() string) string {
	return strings.Join(list(d.cursor, itemText), ", ")
}

// unless gives "" in place of a default, which is not written.
func unless(byDefault, text string) string {
	if text == byDefault {
		return ""
	}
	return text
}

// keyed spells `<key = value, ...>` from alternating keys and values, without the empty values.
func keyed(mnemonic string, keysAndValues ...string) symbol {
	var fields []string
	for i := 0; i < len(keysAndValues); i += 2 {
		if value := keysAndValues[i+1]; value != "" {
			fields = append(fields, keysAndValues[i]+" = "+value)
		}
	}
	return symbol{mnemonic, "<" + strings.Join(fields, ", ") + ">"}
}

// prefixed gives prefix and text, or "" if text is empty.
func prefixed(prefix, text string) string {
	if text == "" {
		return ""
	}
	return prefix + text
}

// ifPresent reads a flag, and a field if that is set.
func (d decoder) ifPresent(fieldText func() string) string {
	if !d.bool() {
		return ""
	}
	return fieldText()
}

func (d decoder) optionalUintText() string {
	value, present := d.flagged()
	if !present {
		return ""
	}
	return strconv.FormatUint(value, 10)
}

// caseOf names a value of an enum. The cases count up from zero, or from the last NAME=VALUE.
func (d decoder) caseOf(cases string, value uint64) string {
	next := uint64(0)
	for word := range strings.FieldsSeq(cases) {
		name, number, hasNumber := strings.Cut(word, "=")
		if hasNumber {
			next, _ = strconv.ParseUint(number, 0, 64)
		}
		if next == value {
			return name
		}
		next++
	}
	panic(refusal(asText, "the attribute that ends at byte %d has an enum with the unknown value %d", d.offset, value))
}
