package ods

import (
	"fmt"
	"strings"
)

// opWriter gathers the statements of one op.
type opWriter struct {
	*Spec
	op         *record
	name       string
	statements []string
	effects    []string
	// spellsProperty is set if the format has a property whose parser is C++.
	spellsProperty bool
}

func (s *Spec) addOp(op *record) {
	w := opWriter{Spec: s, op: op, name: op.text("opName")}
	for i, m := range op.members("arguments") {
		w.addValue("operand", i, m)
	}
	for i, m := range op.members("results") {
		w.addValue("result", i, m)
	}
	for i, m := range op.members("regions") {
		w.addGroup("region", nameOr(m.name, "region", i), m.record)
	}
	for i, m := range op.members("successors") {
		w.addGroup("successor", nameOr(m.name, "successor", i), m.record)
	}
	w.addTraits()
	w.statements = append(w.statements, w.effects...)
	if format := op.text("assemblyFormat"); format != "" && !w.spellsProperty {
		w.statements = append(w.statements, "format "+formatLines(format))
	}
	if w.spellsProperty || op.flag("hasCustomAssemblyFormat") || strings.Contains(op.text("assemblyFormat"), "custom<") {
		s.Handwritten = append(s.Handwritten, s.Dialect+"."+w.name)
	}
	s.ops[w.name] = strings.Join(append([]string{"op " + w.name}, w.statements...), "\n  ") + "\n"
}

func nameOr(name, kind string, index int) string {
	if name == "" {
		return fmt.Sprintf("%s_%d", kind, index)
	}
	return name
}

// formatLines keeps a format's line breaks, as continuation lines.
func formatLines(format string) string {
	var lines []string
	for line := range strings.Lines(format) {
		if line = strings.TrimSpace(line); line != "" {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n    ")
}

// addValue adds a member of the arguments or results.
func (w *opWriter) addValue(kind string, index int, m member) {
	name, r := nameOr(m.name, kind, index), m.record
	if r.is("OpVariable") {
		on := " " + name
		if r.child("constraint").is("AttrConstraint") {
			on = "" // a symbol may name any memory
		}
		w.addEffects(r.children("decorators"), on)
		r = r.child("constraint")
	}
	switch {
	case r.is("Property"):
		w.addProperty(name, r)
	case r.is("AttrConstraint"):
		w.addAttribute(name, r)
	default:
		w.addGroup(kind, name, r)
	}
}

func (w *opWriter) addGroup(kind, name string, r *record) {
	arity := ""
	switch {
	case r.is("VariadicOfVariadic"):
		arity = " variadic(" + r.text("segmentAttrName") + ")"
	case r.is("Variadic"), r.is("VariadicRegion"), r.is("VariadicSuccessor"):
		arity = " variadic"
	case r.is("Optional"):
		arity = " optional"
	}
	if base := r.child("baseType"); base != nil && arity != "" {
		r = base
	}
	constraint := ""
	if kind != "successor" {
		constraint = " " + w.constraint(name, r)
	}
	w.statements = append(w.statements, strings.TrimSuffix(kind+" "+name+":"+arity+constraint, ":"))
}

func (w *opWriter) addAttribute(name string, r *record) {
	text := "attribute " + name + ":"
	value, known := defaultOf(r)
	if r.flag("isOptional") || !known {
		text += " optional"
	}
	text += " " + w.constraint(name, r)
	if !known {
		w.unchecked("the default of '" + name + "'")
	} else if value != "" {
		text += " default " + value
	}
	w.statements = append(w.statements, text)
}

// addProperty adds a native property, as the attribute that the generic form shows.
func (w *opWriter) addProperty(name string, r *record) {
	text, ok := map[string]string{
		"bool": "BoolAttr", "int32_t": "I32Attr", "int64_t": "I64Attr", "std::string": "StrAttr",
	}[r.text("storageType")]
	switch {
	case r.summary() == "unit property":
		text = "optional UnitAttr"
	case !ok || r.is("EnumProp"):
		text = "optional unchecked"
		w.unchecked("property '" + name + "'")
		w.spellsProperty = w.spellsProperty || strings.Contains(w.op.text("assemblyFormat"), "$"+name)
	case r.text("defaultValue") != "":
		text = "optional " + text
	}
	w.statements = append(w.statements, "attribute "+name+": "+text)
}

func (w *opWriter) unchecked(what string) {
	w.Unchecked = append(w.Unchecked, w.Dialect+"."+w.name+": "+what)
}

func (w *opWriter) addEffects(effects []*record, on string) {
	for _, effect := range effects {
		action, ok := map[string]string{
			"Read": "reads", "Write": "writes", "Allocate": "allocates", "Free": "frees",
		}[lastName(effect.text("effect"))]
		if ok {
			w.effects = append(w.effects, action+on)
		}
	}
}
