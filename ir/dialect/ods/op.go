package ods

import (
	"fmt"
	"slices"
	"strings"

	"github.com/affinity/affinity/ir/dialect"
)

// opWriter gathers the statements of one op.
type opWriter struct {
	*Spec
	op         *record
	name       string
	statements []string
	effects    []string
	format     string

	properties []string // NAME:STORAGE of each native property
	groups     []group
	traits     []string  // as the spec states them
	parents    []*record // that HasParent names; nil for one that is not in the dump
}

func (s *Spec) addOp(op *record) {
	w := opWriter{Spec: s, op: op, name: op.text("opName"), format: op.text("assemblyFormat")}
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
	if len(w.properties) > 0 {
		w.statements = append(w.statements, "data properties = "+strings.Join(w.properties, " "))
	}
	flow := w.deriveFlow()
	for _, statement := range flow {
		w.statements = append(w.statements, "derived "+statement)
	}
	if len(flow) == 0 && slices.ContainsFunc(flowInterfaces, w.has) {
		s.WithoutFlow = append(s.WithoutFlow, s.Dialect+"."+w.name)
	}
	if w.format != "" {
		w.statements = append(w.statements, "format "+formatLines(w.format))
	} else if !op.flag("hasCustomAssemblyFormat") {
		w.statements = append(w.statements, "trait "+dialect.GenericFormOnly)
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
		if line = strings.TrimSpace(line); line != "" && !strings.HasPrefix(line, "//") {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n    ")
}

// addValue adds a member of the arguments or results.
func (w *opWriter) addValue(kind string, index int, m member) {
	name := nameOr(m.name, kind, index)
	r := m.record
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
	nested := r.is("VariadicOfVariadic")
	switch {
	case nested:
		arity = " variadic(" + r.text("segmentAttrName") + ")"
	case r.is("Variadic"), r.is("VariadicRegion"), r.is("VariadicSuccessor"):
		arity = " variadic"
	case r.is("Optional"):
		arity = " optional"
	}
	if base := r.child("baseType"); base != nil && arity != "" {
		r = base
	}
	g := group{kind: kind, name: name, arity: strings.TrimSpace(arity), expr: translate(r.child("predicate"))}
	if nested {
		g.arity = "nested"
	}
	w.groups = append(w.groups, g)
	constraint := ""
	if kind != "successor" {
		constraint = " " + w.constraint(name, r)
	}
	w.statements = append(w.statements, strings.TrimSuffix(kind+" "+name+":"+arity+constraint, ":"))
}

func (w *opWriter) addAttribute(name string, r *record) {
	text := "attribute " + name + ":"
	value, known := defaultOf(r)
	g := group{kind: "attribute", name: name, expr: translate(r.base().child("predicate"))}
	if r.flag("isOptional") || !known {
		g.arity = "optional"
		text += " optional"
	}
	w.groups = append(w.groups, g)
	text += " " + w.constraint(name, r)
	if !known {
		w.unchecked("the default of '" + name + "'")
	} else if value != "" {
		text += " default " + value
	}
	w.statements = append(w.statements, text)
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
