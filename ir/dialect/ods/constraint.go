package ods

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// constraint gives the text that states r for a group: a name that the spec
// then declares, or an expression and its summary.
func (w *opWriter) constraint(group string, r *record) string {
	for i := 0; i < maxDepth && r.child("baseAttr") != nil && !r.is("ConfinedAttr"); i++ {
		r = r.child("baseAttr")
	}
	if r.base().is("EnumInfo") { // even if confined, since formats must know that it is an enum
		return w.addEnum(r.base())
	}
	expr := translate(r.child("predicate"))
	if r.base() != nil && r.base().name == "SymbolNameAttr" {
		expr = "symbol_name"
	}
	expr = withSyntax(expr, r)
	if strings.Contains(expr, unchecked) {
		w.unchecked("'" + group + "' must be " + r.summary())
	}
	summary := strconv.Quote(r.summary())
	if r == nil || r.name == "" || r.name[0] < 'A' || r.name[0] > 'Z' {
		return expr + " " + summary
	}
	name := r.name
	if r.dump.hasEnumNamed(name) {
		name += "_Constraint"
	}
	keepBetter(w.named, name, "constraint "+name+" "+summary+" = "+expr+"\n")
	return name
}

// withSyntax makes an expression say what ODS's formats know of a constraint: the one type
// that it builds, and whether the name of a dialect's type or attribute is left out.
func withSyntax(expr string, r *record) string {
	if r == nil {
		return expr
	}
	conjuncts := splitOutside(expr, " & ")
	if len(splitOutside(expr, " | ")) > 1 {
		conjuncts = []string{"(" + expr + ")"}
	}
	first := conjuncts[0]
	class := r.dump.dialectClass(normalize(r.text("cppType")), "")
	if r.is("AttrConstraint") {
		class = r.dump.dialectClass(normalize(r.text("storageType")), "")
	}
	switch isNamed := first[0] == '!' || first[0] == '#'; {
	case isNamed && class == "":
		conjuncts[0] = "qualified(" + first + ")"
	case !isNamed && class != "":
		conjuncts = slices.Insert(conjuncts, 0, class)
	}
	built := r.dump.builtType(normalize(r.text("builderCall")))
	isImplied := built == "" || slices.Contains(conjuncts, built) || strings.Contains(expr, "is(")
	if !isImplied && (strings.Contains(built, "<") || expr == unchecked) {
		conjuncts = slices.DeleteFunc(conjuncts, func(part string) bool { return part == unchecked })
		conjuncts = append(conjuncts, "is("+strconv.Quote(built)+")")
	}
	return unwrap(strings.Join(conjuncts, " & "))
}

// addEnum declares an enum, and gives its name.
func (s *Spec) addEnum(r *record) string {
	name := r.text("className")
	if name == "" || name[0] < 'A' || name[0] > 'Z' {
		name = "Enum_" + name
	}
	if r.dump.enumOf(name) == nil && r.dump.hasEnumNamed(name) { // several namespaces have one
		name += "_" + lastName(r.text("cppNamespace"))
	}
	text := fmt.Sprintf("enum %s i%d", name, field[int](r, "bitwidth"))
	if r.is("BitEnumBase") {
		text += " bits " + strconv.Quote(field[string](r, "separator"))
		if r.flag("printBitEnumPrimaryGroups") {
			text += " groups"
		}
	}
	var cases []string
	for _, c := range r.children("enumerants") {
		spelling := c.text("str")
		if !regexp.MustCompile(`^\w+$`).MatchString(spelling) {
			spelling = strconv.Quote(spelling)
		}
		cases = append(cases, fmt.Sprintf("%s=%d", spelling, field[int64](c, "value")))
	}
	s.named[name] = text + " " + strconv.Quote(r.summary()) + " =\n  " + strings.Join(cases, ", ") + "\n"
	return name
}

// defaultOf spells an attribute's default in MLIR's syntax, or gives "" if it
// has none. It fails if only C++ can compute it.
func defaultOf(r *record) (string, bool) {
	code := r.text("defaultValue")
	base := r.base()
	expr := translate(base.child("predicate"))
	switch {
	case code == "" || expr == "unit":
		return "", true
	case base.is("EnumInfo"):
		c := enumCase(base, code)
		return fmt.Sprintf("%d : i%d", field[int64](c, "value"), field[int](base, "bitwidth")), c != nil
	case base.is("EnumAttr"):
		c := enumCase(base.child("enum"), code)
		name := base.text("mnemonic")
		switch strings.Join(strings.Fields(base.text("assemblyFormat")), "") {
		case "$value":
			return fmt.Sprintf("#%s<%s %s>", base.dialectName(), name, c.text("str")), c != nil
		case "`(`$value`)`":
			return fmt.Sprintf("#%s<%s(%s)>", base.dialectName(), name, c.text("str")), c != nil
		}
		return fmt.Sprintf("#%s.%s<%s>", base.dialectName(), name, c.text("str")), c != nil
	}
	if built := regexp.MustCompile(`^([\w:]+)::get\(\$_builder.getContext\(\)\)$`).FindStringSubmatch(r.text("constBuilderCall")); built != nil {
		attr := r.dump.definitionOf(normalize(built[1]))
		return attr, attr != unchecked
	}
	return literalDefault(expr, regexp.MustCompile(`static_cast<\w+>\((-?\d+)\)`).ReplaceAllString(oneLine(code), "$1"))
}

func enumCase(enum *record, code string) *record {
	for _, c := range enum.children("enumerants") {
		if c.text("symbol") == lastName(code) || code == "{}" && field[int64](c, "value") == 0 {
			return c
		}
	}
	return nil
}

// literalDefault spells a C++ literal as an attribute that satisfies expr.
func literalDefault(expr, code string) (string, bool) {
	const list = `\{ ?(-?\d+(?:, ?-?\d+)*) ?\}`
	text := expr + " = " + canonicalLiteral(expr, code)
	for _, known := range [...]struct{ pattern, spelling string }{
		{`^bool = (true|false)$`, "$1"},
		{`^string = ("[^"\\]*")$`, "$1"},
		{`^int\((\w+)\)[^=]* = (-?\d+)[uUlL]*$`, "$2 : $1"},
		{`^real\((\w+)\) = (-?\d+\.\d*(?:e[-+]?\d+)?)$`, "$2 : $1"},
		{`^array\b[^=]* = \{\}$`, "[]"},
		{`^array\(int\(i64\)\) = ` + list + `$`, "[$1]"},
		{`^dense_array\((\w+)\)[^=]* = \{\}$`, "array<$1>"},
		{`^dense_array\((\w+)\)[^=]* = ` + list + `$`, "array<$1: $2>"},
		{`^.*dense\(element\((\w+)\)\) & dense\(shape\((\d+)\)\) = ` + list + `$`, "dense<[$3]> : tensor<${2}x$1>"},
		{`^.*dense\(element\((\w+)\)\) & dense\(shape\((\d+)\)\) = (-?\d+)$`, "dense<$3> : tensor<${2}x$1>"},
	} {
		if pattern := regexp.MustCompile(known.pattern); pattern.MatchString(text) {
			return pattern.ReplaceAllString(text, known.spelling), true
		}
	}
	return "", false
}

// canonicalLiteral spells floats and splats as MLIR prints them, since the
// printer knows a default by its text.
func canonicalLiteral(expr, code string) string {
	if value, err := strconv.ParseFloat(strings.TrimSuffix(code, "f"), 64); err == nil && strings.HasPrefix(expr, "real(") {
		short := strconv.FormatFloat(value, 'e', 6, 64)
		if again, _ := strconv.ParseFloat(short, 64); again == value {
			return short
		}
		return strconv.FormatFloat(value, 'e', -1, 64)
	}
	members := slices.Compact(strings.FieldsFunc(code, func(c rune) bool { return strings.ContainsRune("{}, ", c) }))
	if len(members) == 1 && strings.HasPrefix(expr, "dense(") {
		return members[0]
	}
	if value, err := strconv.ParseInt(code, 0, 64); err == nil && strings.HasPrefix(code, "0x") {
		return strconv.FormatInt(value, 10)
	}
	return code
}
