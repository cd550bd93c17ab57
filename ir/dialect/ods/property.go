package ods

import (
	"fmt"
	"regexp"
	"strconv"
)

// addProperty adds a native property, as the attribute that the generic form shows.
// Where the format writes it otherwise than that attribute, a directive takes its place.
func (w *opWriter) addProperty(name string, r *record) {
	base := r
	for i := 0; i < maxDepth && base.child("baseProperty") != nil; i++ {
		base = base.child("baseProperty")
	}
	w.properties = append(w.properties, name+":"+storageOf(r, base))
	text, isPlain := map[string]string{
		"bool": "BoolAttr", "int32_t": "I32Attr", "int64_t": "I64Attr", "std::string": "StrAttr",
	}[r.text("storageType")]
	switch enum := base.child("enum"); {
	case r.summary() == "unit property":
		text = "unit | bool default false"
	case enum != nil:
		text = w.addEnum(enum)
		if c := enumCase(enum, r.text("defaultValue")); c != nil {
			text += fmt.Sprintf(" default %d : i%d", field[int64](c, "value"), field[int](enum, "bitwidth"))
		}
		arguments := ""
		if keyword := regexp.MustCompile(`<< "(\w+)<"`).FindStringSubmatch(r.text("printer")); keyword != nil {
			arguments = ", " + strconv.Quote(keyword[1])
		}
		w.wrapInDirective(name, "Keyword", arguments)
	case r.text("storageType") == "std::optional<int64_t>":
		text = "array(int(i64)) default []"
		w.wrapInDirective(name, "Integers", "")
	case !isPlain:
		text = "optional unchecked"
		w.unchecked("property '" + name + "'")
		w.wrapInDirective(name, "Property", "")
	case r.text("defaultValue") != "":
		text = "optional " + text
	}
	w.statements = append(w.statements, "attribute "+name+": "+text)
}

// storageOf says how bytecode holds a property, of which base is the form without a default.
func storageOf(r, base *record) string {
	if enum := base.child("enum"); enum != nil {
		return "i" + strconv.Itoa(field[int](enum, "bitwidth"))
	}
	class := r.text("storageType")
	mark := ""
	if inner := optionalType().FindStringSubmatch(class); inner != nil {
		class = inner[1]
		mark = "?"
	}
	switch width := regexp.MustCompile(`^u?int(\d+)_t$`).FindStringSubmatch(class); {
	case r.summary() == "unit property":
		return "unit"
	case width != nil:
		return mark + "i" + width[1]
	case class == "bool":
		return mark + "bool"
	case class == "std::string":
		return mark + "string"
	}
	return "unknown"
}

// wrapInDirective makes the format read a variable by custom<directive>, unless a directive has it already.
func (w *opWriter) wrapInDirective(name, directive, arguments string) {
	variable := `\$` + regexp.QuoteMeta(name) + `\b`
	if !regexp.MustCompile(`custom<\w+>\([^)]*` + variable).MatchString(w.format) {
		w.format = regexp.MustCompile(variable).ReplaceAllLiteralString(w.format, "custom<"+directive+">($"+name+arguments+")")
	}
}
