package format

import (
	"slices"
	"strings"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/dialect/constraint"
	"github.com/affinity/affinity/ir/dialect/constraint/satisfy"
	"github.com/affinity/affinity/ir/internal/parser"
	"github.com/affinity/affinity/ir/internal/printer"
)

// typeRule gives the types of a group that the format leaves out.
type typeRule struct {
	to         int
	fixed      string // the one type that the constraint allows, or else:
	from       int
	transform  string
	memberwise bool // each member has the type of its counterpart

	// The last answer, since neighbouring ops mostly have the same types.
	source, derived *ir.Type
}

// planTypes orders rules so that each reads only types that are known by then.
func (c *program) planTypes() {
	candidates := c.traitRules()
	apply := func() {
		for i := 0; i < len(candidates); i++ {
			if rule := candidates[i]; c.needsType(rule.to) && (c.slots[rule.from].typed || c.slots[rule.from].attribute != nil) {
				c.addRule(rule)
				i = -1
			}
		}
	}
	apply()
	for i, s := range c.slots {
		if !c.needsType(i) {
			continue
		}
		e := satisfy.Expr(s.Constraint.Expr)
		fixed := fixedType(e)
		if fixed != "" && (e.Requires("is") != nil || !c.definitions.needsParameters(strings.TrimPrefix(fixed, "!"))) {
			c.addRule(typeRule{to: i, fixed: fixed})
		}
	}
	apply()
}

func (c *program) addRule(rule typeRule) {
	c.rules = append(c.rules, rule)
	c.slots[rule.to].typed = true
}

func (c *program) needsType(index int) bool {
	s := &c.slots[index]
	_, whole := c.groups(s.kind)
	return s.kind <= dialect.Result && index != whole && !s.typed && !c.slots[whole].typed
}

// traitRules gives every way in which a trait lets one group's type follow from another's.
func (c *program) traitRules() []typeRule {
	var rules []typeRule
	add := func(from, to int, transform string, memberwise bool) {
		lists := c.slots[from].Arity >= dialect.Variadic && c.slots[to].Arity >= dialect.Variadic
		rules = append(rules, typeRule{from: from, to: to, transform: transform, memberwise: memberwise && lists})
	}
	for _, trait := range c.spec.Traits {
		var class []int
		switch trait.Name {
		case "SameOperandsAndResultType":
			class = indices(c.firstSlot[dialect.Result+1])
		case "SameTypeOperands":
			class = indices(c.firstSlot[dialect.Operand+1])
		case "AllTypesMatch":
			class = c.slotsNamed(trait.Args)
		case "TypesMatchWith":
			if pair := c.slotsNamed(trait.Args[:2]); trait.Args[2] != "unchecked" {
				add(pair[0], pair[1], trait.Args[2], trait.Args[2] == "same")
			}
		}
		for _, from := range class {
			for _, to := range class {
				add(from, to, "same", trait.Name == "AllTypesMatch")
			}
		}
	}
	// A group that is always there is the better source.
	slices.SortStableFunc(rules, func(a, b typeRule) int {
		return int(min(c.slots[a.from].Arity, 1)) - int(min(c.slots[b.from].Arity, 1))
	})
	return rules
}

func indices(count int) []int {
	all := make([]int, count)
	for i := range all {
		all[i] = i
	}
	return all
}

func (c *program) slotsNamed(names []string) []int {
	found := make([]int, len(names))
	for i, name := range names {
		ref, _ := c.spec.Find(name)
		found[i] = c.slotOf(ref)
	}
	return found
}

// fixedType gives the text of the one type that a constraint allows, or "".
func fixedType(e *constraint.Expr) string {
	if exact := e.Requires("is"); exact != nil {
		return exact.Args[0].Name
	}
	for _, part := range e.Conjuncts() {
		switch {
		case len(e.Conjuncts()) > 1 && (part.Kind == constraint.DialectType || part.Is("qualified")):
			return "" // the other conditions are about its parameters
		case part.Kind == constraint.DialectType:
			return "!" + part.Name
		case part.Is("qualified"):
			return fixedType(part.Args[0])
		case part.Kind == constraint.Word && constraint.IsScalarType(part.Name):
			return part.Name
		}
	}
	return ""
}

// sourceOf gives the type from which a rule derives, or nil if its group is absent.
func sourceOf(m *ir.Module, from *Arg) *ir.Type {
	switch {
	case len(from.Types) > 0:
		return from.Types[0]
	case from.Attr != nil && from.Attr.Type() == nil:
		return m.NoneType()
	}
	return from.Attr.Type()
}

// derive gives the one type that a rule gives to all the members of its group, or nil.
func (r *typeRule) derive(m *ir.Module, source *ir.Type) *ir.Type {
	if r.transform == "same" || source == nil {
		return source
	}
	if source != r.source {
		r.source = source
		r.derived = nil
		if types, ok := satisfy.Transform(nil, m, r.transform, source, 1); ok {
			r.derived = types[0]
		}
	}
	return r.derived
}

// inferTypes fills in the types that the text left out.
func (c *program) inferTypes(p *parser.Parser, s *parser.State, f *frame) {
	for i := range c.rules {
		rule := &c.rules[i]
		from := &f.args[rule.from]
		to := &f.args[rule.to]
		switch {
		case rule.fixed != "":
			if rule.derived == nil {
				rule.derived = p.TypeOf(rule.fixed)
			}
			to.Types = append(to.Types, rule.derived)
			to.oneType = true
		case rule.memberwise:
			to.Types = from.Types
			to.oneType = from.oneType
		default:
			c.deriveTypes(p, s, rule, from, to)
		}
	}
}

func (c *program) deriveTypes(p *parser.Parser, s *parser.State, rule *typeRule, from, to *Arg) {
	group := &c.slots[rule.from]
	source := sourceOf(p.Module, from)
	if source == nil && group.attribute != nil {
		source = s.Attrs.Get(group.Name).Type()
	}
	if source == nil {
		if c.slots[rule.to].Arity == dialect.Single {
			p.Errorf(s.Offset, "needs '%s' to infer the type of '%s'", group.Name, to.Name)
		}
		return
	}
	if rule.transform != "same" && group.attribute == nil && source != rule.source && !satisfy.Type(group.Constraint.Expr, source) {
		p.Errorf(s.Offset, "'%s' must be %s, but got '%s'", group.Name, group.Summary(), source)
	}
	var ok bool
	if satisfy.IsList(rule.transform) {
		to.Types, ok = satisfy.Transform(to.Types, p.Module, rule.transform, source, max(len(to.Operands), s.NamedResults, maxUnnamedResults))
	} else {
		to.Types = append(to.Types, rule.derive(p.Module, source))
		to.oneType = true
		ok = to.Types[0] != nil
	}
	if !ok {
		p.Errorf(s.Offset, "cannot infer the types of '%s' from '%s'", to.Name, source)
	}
}

// maxUnnamedResults keeps a short text with a huge shape from asking for as many types.
const maxUnnamedResults = 1 << 16

// requireTypes gives up on the custom form if it would be read back with other types.
func (c *program) requireTypes(p *printer.Printer, f *frame) {
	for i := range c.rules {
		rule := &c.rules[i]
		from := &f.args[rule.from]
		types := f.args[rule.to].Types
		switch {
		case rule.memberwise:
			p.Require(slices.Equal(from.Types, types))
			continue
		case satisfy.IsList(rule.transform):
			want, ok := satisfy.Transform(nil, p.Module, rule.transform, sourceOf(p.Module, from), len(types))
			p.Require(ok && slices.Equal(want, types))
			continue
		case rule.fixed == "":
			rule.derived = rule.derive(p.Module, sourceOf(p.Module, from))
		case rule.derived == nil && len(types) > 0 && types[0].String() == rule.fixed:
			rule.derived = types[0]
		}
		for _, t := range types {
			p.Require(t == rule.derived)
		}
	}
}

// typeClass is how one type is written, and what kind it must be. As in MLIR, a
// type of the wrong kind stops the parse, and any other misfit is for the verifier.
type typeClass struct {
	stripped   string            // the dialect type whose name is left out
	definition *definitionSyntax // of that type, if it has a format
	kind       *constraint.Expr
	name       string // of the kind, if diagnostics have one
}

func classOf(defined definitions, e *constraint.Expr, use *element) typeClass {
	if use.qualified || use.arity != dialect.Single {
		return typeClass{}
	}
	first := e.Conjuncts()[0]
	switch {
	case first.Kind == constraint.DialectType:
		return typeClass{stripped: first.Name, definition: defined.find('!', first.Name), kind: first, name: first.Name}
	case first.Kind != constraint.Word:
		return typeClass{}
	case e.Requires("ranked") != nil && (first.Is("tensor") || first.Is("memref")):
		return typeClass{kind: satisfy.Expr(first.Name + " & ranked"), name: "builtin." + first.Name}
	case slices.Contains([]string{"vector", "complex", "function", "integer", "index"}, first.Name):
		return typeClass{kind: satisfy.Expr(first.Name), name: "builtin." + first.Name}
	case slices.Contains([]string{"tensor", "memref", "shaped", "float"}, first.Name):
		return typeClass{kind: satisfy.Expr(first.Name)}
	}
	return typeClass{}
}

func (c *typeClass) parse(p *parser.Parser) *ir.Type {
	if c.kind == nil {
		return p.Type()
	}
	offset := p.Offset()
	var t *ir.Type
	if c.stripped != "" {
		t = c.definition.strippedType(p, c.stripped)
	} else {
		t = p.Type()
	}
	switch {
	case satisfy.TypeExpr(c.kind, t):
	case c.name == "":
		p.Errorf(offset, "invalid kind of type specified")
	default:
		p.Errorf(offset, "invalid kind of type specified: expected %s, but found '%s'", c.name, t)
	}
	return t
}

func (c *typeClass) print(p *printer.Printer, t *ir.Type) {
	p.Require(c.kind == nil || satisfy.TypeExpr(c.kind, t))
	if text := strippedText(c.stripped, t.Name(), t.Body()); c.stripped != "" && text != "" {
		p.Require(c.definition.canStrip(text))
		p.Text(text)
	} else {
		p.Type(t)
	}
}
