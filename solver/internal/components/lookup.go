package components

import (
	"slices"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/solver/internal/syntax"
)

// binding maps a component's parameters to its arguments.
type binding map[string]string

func (b binding) resolve(name string) string {
	if argument, ok := b[name]; ok {
		return argument
	}
	return name
}

// enter gives the binding inside a component that ref refers to.
func (b binding) enter(component *syntax.Component, ref syntax.ComponentRef) binding {
	inner := make(binding, len(ref.Arguments))
	for i, parameter := range component.Arguments {
		inner[parameter.Text] = b.resolve(ref.Arguments[i].Text)
	}
	return inner
}

// catalogue finds components by name.
type catalogue struct {
	report    *syntax.Reporter
	all       []*syntax.Component
	enclosing map[*syntax.Component]*syntax.Component
	byName    map[scopedName]*syntax.Component
}

// scopedName is a name within a component, or within the program if that is nil.
type scopedName struct {
	scope *syntax.Component
	name  string
}

func (c *catalogue) add(scope *syntax.Component, components []*syntax.Component) {
	for _, component := range components {
		key := scopedName{scope, component.Text}
		if first := c.byName[key]; first != nil {
			c.report.Redefined("component", component.Name, first.Pos)
			continue
		}
		c.all = append(c.all, component)
		c.byName[key] = component
		c.enclosing[component] = scope
		c.add(component, component.Components)
	}
}

// find looks in scope, in its bases, and then outwards.
func (c *catalogue) find(scope *syntax.Component, name string, bound binding) *syntax.Component {
	return c.search(scope, bound.resolve(name), bound, map[scopedName]*syntax.Component{})
}

// search remembers its answers, which also ends it on cyclic inheritance.
func (c *catalogue) search(scope *syntax.Component, name string, bound binding, known map[scopedName]*syntax.Component) *syntax.Component {
	key := scopedName{scope, name}
	if found := c.byName[key]; found != nil || scope == nil {
		return found
	}
	if found, asked := known[key]; asked {
		return found
	}
	known[key] = nil
	outer := c.enclosing[scope]
	for _, ref := range scope.Bases {
		if base := c.search(outer, bound.resolve(ref.Text), bound, known); base != nil {
			known[key] = c.search(base, name, bound, known)
			if known[key] != nil {
				return known[key]
			}
		}
	}
	known[key] = c.search(outer, name, bound, known)
	return known[key]
}

// resolve finds what ref refers to, or reports why it cannot.
func (c *catalogue) resolve(scope *syntax.Component, ref syntax.ComponentRef, bound binding) *syntax.Component {
	component := c.find(scope, ref.Text, bound)
	name := bound.resolve(ref.Text)
	if component == nil {
		var names []string
		for _, candidate := range c.all {
			names = append(names, candidate.Text)
		}
		c.report.Errorf(ref.Pos, "undefined component '%s'", name).WithHint(c.report.DidYouMean(name, slices.Values(names)))
		return nil
	}
	if len(component.Arguments) != len(ref.Arguments) {
		c.report.Errorf(ref.Pos, "component '%s' takes %s, not %d", name, diag.Count(len(component.Arguments), "parameter"), len(ref.Arguments)).
			WithNote(c.report.Notef(component.Pos, "declared here"))
		return nil
	}
	return component
}
