package ods

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// addDefinition declares an attribute or a type.
func (s *Spec) addDefinition(r *record) {
	name := r.text("mnemonic")
	if name == "" {
		return
	}
	head := "type " + name
	if r.is("AttrDef") {
		head = "attr " + name
	}
	keepBetter(s.definitions, head, head+s.definitionBody(r)+"\n")
}

// keepBetter stores a declaration, unless an earlier dump, which included other files, has left less of it unchecked.
func keepBetter(declarations map[string]string, key, text string) {
	if old, found := declarations[key]; !found || strings.Count(text, unchecked) <= strings.Count(old, unchecked) {
		declarations[key] = text
	}
}

func (s *Spec) definitionBody(r *record) string {
	format := r.text("assemblyFormat")
	if enum := r.child("enum"); r.is("EnumAttr") {
		named := fmt.Sprintf(" named %s %q", r.name, enum.text("cppNamespace")+"::"+enum.text("className"))
		switch strings.Join(strings.Fields(format), "") {
		case "`<`$value`>`":
			return " enum " + s.addEnum(enum) + named
		case "$value":
			return " enum " + s.addEnum(enum) + " bare" + named
		}
	}
	if all := r.members("parameters"); r.is("AttrDef") && len(all) == 1 && strings.Join(strings.Fields(format), "") == "`<`$"+all[0].name+"`>`" {
		if kind := s.parameter(r.dump, all[0]); strings.HasPrefix(s.named[kind], "enum ") {
			return " enum " + kind
		}
	}
	body := ""
	for _, m := range r.members("parameters") {
		if !m.is("AttributeSelfTypeParameter") {
			body += "\n  parameter " + m.name + ": " + s.parameter(r.dump, m)
		}
	}
	if format != "" {
		body += "\n  format " + formatLines(format)
	}
	return body
}

var (
	optionalType = lazyPattern(`^(?:std::)?optional<(.*)>$`)
	listType     = lazyPattern(`^(?:ArrayRef|SmallVector)<(.*?)(?:,\d+)?>$`)
	integerType  = lazyPattern(`^(u?int(\d+_t)?|unsigned(int)?|size_t|long)$`)
	literal      = lazyPattern(`^(-?\d+|true|false|"[^"\\]*")$`)
)

// parameter gives what follows the colon of a `parameter` statement.
func (s *Spec) parameter(d *dump, m member) string {
	class := normalize(m.class + m.text("cppType"))
	if inner := optionalType().FindStringSubmatch(class); inner != nil {
		return "optional " + s.parameterKind(d, m, inner[1])
	}
	kind := s.parameterKind(d, m, class)
	code := m.text("defaultValue")
	isZero := normalize(code) == class+"()"
	switch enum := d.enumOf(class); {
	case code == "":
		return kind
	case kind == unchecked:
	case literal().MatchString(code) && (kind == "integer" || kind == "bool" || kind == "string"):
		return kind + " default " + code
	case isZero && kind == "integer":
		return kind + " default 0"
	case isZero && kind == "bool":
		return kind + " default false"
	case enumCase(enum, code) != nil:
		return kind + " default " + enumCase(enum, code).text("str")
	}
	return "optional " + kind
}

// parameterKind says how ODS's generated parser reads a C++ type.
func (s *Spec) parameterKind(d *dump, m member, class string) string {
	class = strings.TrimPrefix(class, "::")
	if m.is("EnumParameter") && d.enumOf(class) != nil {
		return s.addEnum(d.enumOf(class))
	}
	if m.text("parser") != "" {
		return unchecked
	}
	if item := listType().FindStringSubmatch(class); item != nil {
		return "list(" + s.parameterKind(d, m, item[1]) + ")"
	}
	switch {
	case integerType().MatchString(class):
		return "integer"
	case class == "bool":
		return "bool"
	case class == "float" || class == "double":
		return "float"
	case class == "StringRef" || class == "std::string":
		return "string"
	case d.enumOf(class) != nil:
		return s.addEnum(d.enumOf(class))
	case strings.HasPrefix(builtinClasses[class], "dense_array(i") && class != "DenseBoolArrayAttr":
		return "array(integer)"
	case strings.HasPrefix(builtinClasses[class], "dense_array("):
		return unchecked
	case builtinClasses[class] != "" && strings.HasSuffix(class, "Type"), d.hasInterface("TypeInterface", class):
		return "type"
	case builtinClasses[class] != "", d.hasInterface("AttrInterface", class):
		return "attribute"
	}
	if name := d.dialectClass(class, s.Dialect); name != "" {
		return name
	}
	return unchecked
}

// namesClass reports whether a C++ name, which may lack namespaces, is that of a class.
func namesClass(name, class string) bool {
	return strings.HasSuffix("::"+normalize(class), "::"+strings.TrimPrefix(name, "::"))
}

// enumOf gives the one enum that a C++ name stands for, or nil.
func (d *dump) enumOf(class string) *record {
	var found *record
	for _, enum := range d.all("EnumInfo") {
		if !namesClass(class, enum.text("cppNamespace")+"::"+enum.text("className")) {
			continue
		}
		if found != nil && found.text("cppNamespace") != enum.text("cppNamespace") {
			return nil
		}
		found = enum
	}
	return found
}

func (d *dump) hasEnumNamed(name string) bool {
	return slices.ContainsFunc(d.all("EnumInfo"), func(enum *record) bool { return enum.text("className") == name })
}

func (d *dump) hasInterface(kind, class string) bool {
	for _, r := range d.all(kind) {
		if namesClass(class, r.text("cppNamespace")+"::"+r.text("cppInterfaceName")) {
			return true
		}
	}
	return false
}

// dialectClass gives #dialect.name or !dialect.name for a C++ class that ODS defines, or "".
// Of several, it prefers that of the given dialect.
func (d *dump) dialectClass(class, preferred string) string {
	found := oftenOmittedClasses[strings.TrimPrefix(class, "::")]
	for _, r := range d.all("AttrOrTypeDef") {
		if r.text("mnemonic") == "" || r.dialectName() == "builtin" || !namesClass(class, r.text("cppType")) {
			continue
		}
		if found == "" || r.dialectName() == preferred {
			found = "!" + r.dialectName() + "." + r.text("mnemonic")
			if r.is("AttrDef") {
				found = "#" + found[1:]
			}
		}
	}
	return found
}

var (
	builtByClass   = lazyPattern(`^(?:\$_builder\.getType<([\w:]+)>\((\d*)\)|([\w:]+)::get\(\$_builder\.getContext\(\)\))$`)
	builtInteger   = lazyPattern(`^\$_builder\.get(?:IntegerType\((\d+)\)|I(\d+)Type\(\))$`)
	builtFloat     = lazyPattern(`^\$_builder\.get(B?F\d+)Type\(\)$`)
	builtVector    = lazyPattern(`^VectorType::get\(\{([\d,]+)\},(.*)\);?$`)
	smallFloatType = lazyPattern(`^Float(\d+E\w+)Type$`)
)

// builtType gives the text of the type that a constraint's builderCall makes, or "".
func (d *dump) builtType(code string) string {
	if match := builtInteger().FindStringSubmatch(code); match != nil {
		return "i" + match[1] + match[2]
	}
	if match := builtFloat().FindStringSubmatch(code); match != nil {
		return strings.ToLower(match[1])
	}
	if match := builtVector().FindStringSubmatch(code); match != nil {
		if element := d.builtType(match[2]); element != "" {
			return "vector<" + strings.ReplaceAll(match[1], ",", "x") + "x" + element + ">"
		}
	}
	match := builtByClass().FindStringSubmatch(code)
	if match == nil {
		return ""
	}
	class := strings.TrimPrefix(match[1]+match[3], "::")
	if float := smallFloatType().FindStringSubmatch(class); float != nil {
		return "f" + float[1]
	}
	text := strings.TrimSuffix(strings.TrimPrefix(d.definitionOf(class), "qualified("), ")")
	switch number, _ := strconv.Atoi(match[2]); {
	case text == unchecked || strings.ContainsAny(text, " ("):
		return ""
	case number != 0: // as in !llvm.ptr<3>
		return text + "<" + match[2] + ">"
	}
	return text
}
