// Package components replaces each instance of a component by copies of its
// declarations and rules, under names that start with the instance's.
//
// Start with instantiate.go. The same renaming keeps a library's helpers apart
// from a program's names, in library.go.
package components

import (
	"slices"
	"strings"

	"github.com/affinity/affinity/solver/internal/syntax"
)

// Components can contain themselves, or double at each level.
const (
	maxNesting = 100
	maxCopies  = 1_000_000 // of components, declarations and terms, once for each level that they are in
)

type instantiator struct {
	catalogue
	copies int
}

// Instantiate adds to the program the contents of its instances.
func Instantiate(program *syntax.Block, report *syntax.Reporter) {
	if len(program.Components)+len(program.Instances) == 0 {
		return
	}
	in := instantiator{catalogue: catalogue{
		report:    report,
		enclosing: map[*syntax.Component]*syntax.Component{},
		byName:    map[scopedName]*syntax.Component{},
	}}
	in.add(nil, program.Components)
	for _, component := range in.all {
		in.check(component)
	}
	checkNames(program, report)
	for _, instance := range program.Instances {
		in.resolve(nil, instance.Component, nil)
	}
	for _, instance := range program.Instances {
		in.instantiate(program, instance, place{})
	}
}

// place is where in the nest of instances and bases a component is copied.
type place struct {
	scope      *syntax.Component
	bound      binding
	overridden []syntax.Name
	depth      int
}

func (in *instantiator) instantiate(into *syntax.Block, instance *syntax.Instance, at place) {
	var content syntax.Block
	at.overridden = nil
	in.collect(&content, instance.Component, at)
	if !in.charge(sizeOf(&content), instance.Component) {
		return
	}
	prefix := instance.Text + "."
	names := Renaming{Types: binding{}, Relations: binding{}, Branches: binding{}}
	for _, decl := range content.Types {
		names.Types[decl.Text] = prefix + decl.Text
		for _, branch := range decl.Branches {
			names.Branches[branch.Text] = prefix + branch.Text
		}
	}
	for _, decl := range content.Lattices {
		if decl.Carrier != nil {
			names.Types[decl.Text] = prefix + decl.Text
		}
	}
	for _, decl := range content.Relations {
		names.Relations[decl.Text] = prefix + decl.Text
	}
	for _, rule := range content.Rules {
		rule.Instance = within(instance, rule.Instance)
	}
	for _, decl := range content.Relations {
		decl.Instance = within(instance, decl.Instance)
	}
	names.Copy(into, &content)
}

// within gives the full name of an instance that is inside another, at the outer one's place.
func within(outer *syntax.Instance, inner syntax.Name) syntax.Name {
	if inner.Text == "" {
		return outer.Name
	}
	return syntax.Name{Text: outer.Text + "." + inner.Text, Pos: outer.Pos}
}

// collect copies what a component declares, inherits and instantiates.
func (in *instantiator) collect(into *syntax.Block, ref syntax.ComponentRef, at place) {
	if at.depth > maxNesting && in.report.ErrorCount() == 0 {
		in.report.Errorf(ref.Pos, "component '%s' nests more than %d deep", ref.Text, maxNesting).
			WithHint("a component cannot contain an instance of itself")
	}
	if !in.charge(1, ref) {
		return
	}
	component := in.resolve(at.scope, ref, at.bound)
	if component == nil {
		return
	}
	inner := place{scope: component, bound: at.bound.enter(component, ref), depth: at.depth + 1}
	for _, instance := range component.Instances {
		in.instantiate(into, instance, inner)
	}
	inner.scope = in.enclosing[component]
	inner.overridden = slices.Concat(at.overridden, component.Overrides)
	for _, base := range component.Bases {
		in.collect(into, base, inner)
	}
	own := component.Block
	if !in.charge(sizeOf(&own), ref) {
		return
	}
	own.Rules = withoutOverridden(own.Rules, at.overridden)
	Renaming{Types: inner.bound, Branches: inner.bound}.Copy(into, &own)
}

// charge counts copies against the limit, and reports whether to go on.
func (in *instantiator) charge(copies int, ref syntax.ComponentRef) bool {
	in.copies += copies
	if in.copies > maxCopies && in.report.ErrorCount() == 0 {
		in.report.Errorf(ref.Pos, "with component '%s', instances need more than %d copies of declarations and terms", ref.Text, maxCopies).
			WithHint("use fewer instances, and tell their rows apart by a column")
	}
	return in.report.ErrorCount() == 0
}

func sizeOf(block *syntax.Block) int {
	size := len(block.Lattices) + len(block.Functors) + len(block.Directives)
	for _, decl := range block.Types {
		size += 1 + len(decl.Members) + len(decl.Fields) + len(decl.Branches)
	}
	for _, decl := range block.Relations {
		size += 1 + len(decl.Columns)
	}
	for _, rule := range block.Rules {
		size += rule.Body.Size() + rule.Dominating.Size()
		for _, head := range rule.Heads {
			size += head.Size()
		}
	}
	return size
}

func withoutOverridden(rules []*syntax.Rule, overridden []syntax.Name) []*syntax.Rule {
	if len(overridden) == 0 {
		return rules
	}
	var kept []*syntax.Rule
	for _, rule := range rules {
		rest := *rule
		rest.Heads = slices.DeleteFunc(slices.Clone(rule.Heads), func(head *syntax.Term) bool {
			first, _, _ := strings.Cut(head.Text, ".")
			return hasName(overridden, first)
		})
		if len(rest.Heads) > 0 {
			kept = append(kept, &rest)
		}
	}
	return kept
}
