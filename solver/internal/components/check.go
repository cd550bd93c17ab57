package components

import (
	"slices"

	"github.com/affinity/affinity/solver/internal/syntax"
)

// check finds the faults of a component, whether or not it has an instance.
func (c *catalogue) check(component *syntax.Component) {
	for _, base := range component.Bases {
		if !c.isParameter(component, base.Text) {
			c.resolve(c.enclosing[component], base, nil)
		}
	}
	for _, instance := range component.Instances {
		if !c.isParameter(component, instance.Component.Text) {
			c.resolve(component, instance.Component, nil)
		}
	}
	ancestors := c.ancestors(component)
	if slices.Contains(ancestors, component) {
		c.report.Errorf(component.Pos, "component '%s' inherits from itself", component.Text)
		return
	}
	for _, relation := range component.Relations {
		if overrides(component, relation.Text) {
			c.report.Errorf(relation.Pos, "component '%s' overrides '%s', which it does not inherit", component.Text, relation.Text)
		}
	}
	for _, ancestor := range ancestors {
		for _, relation := range ancestor.Relations {
			if overrides(component, relation.Text) && relation.Qualifiers&syntax.Overridable == 0 {
				c.report.Errorf(component.Pos, "component '%s' overrides '%s', which is not overridable", component.Text, relation.Text).
					WithNote(c.report.Notef(relation.Pos, "add 'overridable' to this declaration"))
			}
		}
	}
}

func overrides(component *syntax.Component, relation string) bool {
	return hasName(component.Overrides, relation)
}

func hasName(names []syntax.Name, text string) bool {
	return slices.ContainsFunc(names, func(name syntax.Name) bool { return name.Text == text })
}

func (c *catalogue) isParameter(scope *syntax.Component, name string) bool {
	for ; scope != nil; scope = c.enclosing[scope] {
		if hasName(scope.Arguments, name) {
			return true
		}
	}
	return false
}

// ancestors gives the bases of a component, theirs, and so on.
func (c *catalogue) ancestors(component *syntax.Component) []*syntax.Component {
	queue := []*syntax.Component{component}
	seen := map[*syntax.Component]bool{}
	for i := 0; i < len(queue); i++ {
		for _, ref := range queue[i].Bases {
			base := c.find(c.enclosing[queue[i]], ref.Text, nil)
			if base != nil && !seen[base] && !c.isParameter(queue[i], ref.Text) {
				seen[base] = true
				queue = append(queue, base)
			}
		}
	}
	return queue[1:]
}

// checkNames reports components and instances that share a name with anything
// else at the top of the program.
func checkNames(program *syntax.Block, report *syntax.Reporter) {
	taken := map[string]syntax.Pos{}
	for _, decl := range program.Types {
		taken[decl.Text] = decl.Pos
	}
	for _, decl := range program.Relations {
		taken[decl.Text] = decl.Pos
	}
	claim := func(name syntax.Name) {
		if first, ok := taken[name.Text]; ok {
			report.Redefined("the name", name, first)
		}
		taken[name.Text] = name.Pos
	}
	for _, component := range program.Components {
		claim(component.Name)
	}
	for _, instance := range program.Instances {
		claim(instance.Name)
	}
}
