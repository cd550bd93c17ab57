package asm

import (
	"errors"
	"slices"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/format"
)

// CheckFormats gives the mistakes in the assembly formats of the dialects that
// were loaded into a registry. Unchecked, a mistake shows only when its op is parsed.
func CheckFormats(registry *dialect.Registry) error {
	dialects := dialect.OrBuiltin(registry)
	var problems diag.List
	note := func(err error) {
		if problem, ok := errors.AsType[*diag.Diagnostic](err); ok {
			problems = append(problems, problem)
		}
	}
	for _, d := range dialects.Loaded() {
		for _, name := range slices.Concat(d.OpNames(), d.OpPatterns()) {
			if spec := dialects.Op(name); spec.Format != "" {
				note(format.Check(spec))
			}
		}
		for _, name := range d.AttrNames() {
			note(format.CheckDefinition(dialects, dialects.Attr(name)))
		}
		for _, name := range d.TypeNames() {
			note(format.CheckDefinition(dialects, dialects.Type(name)))
		}
	}
	return problems.Err()
}

// CheckSyntax lists the ops, attributes and types of a dialect whose own syntax cannot be read, each with the reason.
// Such an op is read inexactly, and such an attribute or type is kept as written.
func CheckSyntax(registry *dialect.Registry, name string) []string {
	dialects := dialect.OrBuiltin(registry)
	d := dialects.Dialect(name)
	if d == nil {
		return nil
	}
	syntax := syntaxOf(dialects)
	var gaps []string
	for _, op := range d.OpNames() {
		switch spec := dialects.Op(op); {
		case syntax.Parser(op, spec) != nil || spec.HasTrait(dialect.GenericFormOnly):
		case spec.Format == "":
			gaps = append(gaps, op+": its syntax is C++")
		default:
			gaps = append(gaps, op+": "+format.Check(spec, formatExtensions()...).Error())
		}
	}
	checkDefinition := func(name string, definition *dialect.Definition) {
		if err := format.CheckDefinition(dialects, definition, formatExtensions()...); err != nil && syntax.Body(name) == nil {
			gaps = append(gaps, name+": "+err.Error())
		}
	}
	for _, attr := range d.AttrNames() {
		checkDefinition("#"+attr, dialects.Attr(attr))
	}
	for _, t := range d.TypeNames() {
		checkDefinition("!"+t, dialects.Type(t))
	}
	return gaps
}
