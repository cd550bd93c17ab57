package dialect

import (
	"maps"
	"slices"
	"strings"

	"github.com/affinity/affinity/ir/dialect/constraint"
)

// opReader builds an op from its declaration and overlays.
type opReader struct {
	*Op
	// scope resolves names: the op's dialect, or that of the template being read.
	scope *Dialect
	// flow holds the statements that name groups, read once all are declared.
	flow []scanner
	// derived holds the flow that an importer found, which yields to any that is stated.
	derived []scanner
	// typeTraits holds the traits that name groups, by where they were stated.
	typeTraits []statedTrait
	uses       int
}

type statedTrait struct {
	index int
	at    scanner
}

// maxTemplateUses bounds the work of templates that use one another.
const maxTemplateUses = 100

func (d *Dialect) readOp(name string, declarations []*declaration) (*Op, error) {
	r := opReader{Op: &Op{Name: name, Dialect: d}, scope: d}
	all := slices.Concat(declarations, d.overlays)
	slices.SortFunc(all, func(a, b *declaration) int { return a.order - b.order })
	for _, found := range all {
		if s := found.head(); s.accept("extend") && s.accept("having") && !r.HasTrait(s.name("a trait")) {
			continue
		}
		r.declarations = append(r.declarations, found)
		if err := r.readBody(found); err != nil {
			return nil, err
		}
	}
	if !slices.ContainsFunc(r.flow, statesFlow) {
		r.flow = append(r.flow, r.derived...)
	}
	for i := range r.flow {
		r.readFlow(&r.flow[i])
		if err := r.flow[i].finish(); err != nil {
			return nil, err
		}
	}
	return r.Op, r.checkTypeTraits()
}

func (r *opReader) readBody(found *declaration) error {
	for _, s := range found.statements() {
		start := s
		switch keyword := s.name("a statement"); keyword {
		case "operand":
			r.readGroup(&s, Operand)
		case "result":
			r.readGroup(&s, Result)
		case "attribute":
			r.readGroup(&s, Attribute)
		case "region":
			r.readGroup(&s, Region)
		case "successor":
			r.readGroup(&s, Successor)
		case "trait":
			for more := true; more; more = s.accept(",") {
				r.readTrait(&s)
			}
		case "placeable", "pin", "transfer", "global":
			r.Traits = append(r.Traits, Trait{Name: keyword})
		case "format":
			r.formatAt = s.place
			r.Format = r.scope.expandFragments(&s, s.rest(), 0)
		case "data":
			r.readData(&s)
		case "derived":
			r.derived = append(r.derived, s)
			continue
		case "use":
			if err := r.readUse(&s); err != nil {
				return err
			}
		default:
			r.flow = append(r.flow, start)
			continue
		}
		if err := s.finish(); err != nil {
			return err
		}
	}
	return nil
}

// maxGroups keeps cheap the search for a group by its name.
const maxGroups = 1000

// readGroup reads: NAME [: [ARITY] [CONSTRAINT [SUMMARY]] [default TEXT]]
func (r *opReader) readGroup(s *scanner, kind Kind) {
	g := Group{Name: s.name("a name"), Constraint: anything}
	if len(r.Groups(kind)) >= maxGroups {
		s.failAtLast("an op may have at most %d groups of %ss", maxGroups, kind)
	}
	if other, taken := r.Find(g.Name); taken && other.Kind != kind {
		s.failAtLast("'%s' already names a group of %ss", g.Name, other.Kind)
	}
	if s.accept(":") {
		readArity(s, kind, &g)
		if s.more() {
			g.Constraint = r.scope.readExpr(s, 0)
			if summary, stated := s.quoted(); stated {
				g.Constraint = g.Constraint.withSummary(summary)
			}
		}
		if kind == Attribute && s.accept("default") {
			if g.Default = s.rest(); g.Default == "" {
				s.failAtLast("expected an attribute after 'default'")
			}
		}
	}
	groups := r.groups(kind)
	if i := indexOf(*groups, g.Name); i >= 0 {
		(*groups)[i] = g
	} else {
		*groups = append(*groups, g)
	}
}

func readArity(s *scanner, kind Kind, g *Group) {
	switch {
	case s.accept("optional"):
		g.Arity = Optional
	case s.accept("variadic"):
		g.Arity = Variadic
		if kind == Attribute {
			s.failAtLast("an attribute cannot be variadic").hint("use array(…)")
		}
		if kind == Operand && strings.HasPrefix(s.text[s.at:], "(") {
			s.expect("(")
			g.Arity = VariadicOfVariadic
			g.SizesAttribute = s.name("the attribute that holds the sizes")
			s.expect(")")
		}
	}
}

// readTrait reads: NAME [(ARG, …)] [SUMMARY] [= CONDITION]
func (r *opReader) readTrait(s *scanner) {
	t := Trait{Name: s.name("a trait")}
	stated := statedTrait{len(r.Traits), *s}
	if s.accept("(") {
		for more := true; more; more = s.accept(",") {
			t.Args = append(t.Args, s.nameOrQuoted("an argument"))
		}
		s.expect(")")
	}
	t.Summary, _ = s.quoted()
	if s.accept("=") {
		t.Expr = r.scope.readExpr(s, 0).Expr
	}
	// An overlay may state the condition of a trait that was imported unchecked.
	restated := slices.IndexFunc(r.Traits, func(old Trait) bool { return old.Name == t.Name && old.Summary == t.Summary })
	if restated >= 0 && t.Expr != "" && t.Summary != "" && r.Traits[restated].Expr == "unchecked" {
		r.Traits[restated].Expr = t.Expr
		return
	}
	if t.Name == "AllTypesMatch" || t.Name == "TypesMatchWith" {
		r.typeTraits = append(r.typeTraits, stated)
	}
	r.Traits = append(r.Traits, t)
}

// checkTypeTraits checks the traits from which the parser infers types.
func (r *opReader) checkTypeTraits() error {
	for _, stated := range r.typeTraits {
		t := r.Traits[stated.index]
		s := stated.at
		names := t.Args
		if t.Name == "TypesMatchWith" {
			if len(names) != 3 {
				s.failAtLast("expected TypesMatchWith(FROM, TO, TRANSFORM)")
				return s.problem
			}
			if !slices.Contains(constraint.Transforms, names[2]) {
				s.failUnknown("transform", names[2], slices.Values(constraint.Transforms))
				return s.problem
			}
			names = names[:2]
		}
		for _, name := range names {
			if _, ok := r.find(name, Operand, Result, Attribute); !ok {
				s.failUnknown("operand, result or attribute", name, r.groupNames(Operand, Result, Attribute))
				return s.problem
			}
		}
	}
	return nil
}

func (r *opReader) readData(s *scanner) {
	key := s.name("a key")
	s.expect("=")
	if r.Data == nil {
		r.Data = map[string]string{}
	}
	r.Data[key] = s.rest()
}

func (r *opReader) readUse(s *scanner) error {
	for more := true; more; more = s.accept(",") {
		owner, name := r.scope.scope(s.name("a template"))
		template := owner.templates[name]
		if template == nil {
			s.failUnknown("template", name, maps.Keys(owner.templates))
			return s.problem
		}
		r.uses++
		if r.uses > maxTemplateUses {
			s.failAtLast("an op may use at most %d templates", maxTemplateUses).hint("does '" + name + "' use itself?")
			return s.problem
		}
		r.declarations = append(r.declarations, template)
		user := r.scope
		r.scope = owner
		if err := r.readBody(template); err != nil {
			return err
		}
		r.scope = user
	}
	return nil
}

// expandFragments replaces each @NAME outside a literal.
func (d *Dialect) expandFragments(s *scanner, format string, depth int) string {
	var out strings.Builder
	literal := false
	for i := 0; i < len(format) && s.problem == nil; i++ {
		if format[i] == '`' {
			literal = !literal
		}
		if literal || format[i] != '@' {
			out.WriteByte(format[i])
			continue
		}
		start := i + 1
		for i+1 < len(format) && constraint.IsNameByte(format[i+1]) {
			i++
		}
		switch owner, name := d.scope(format[start : i+1]); {
		case owner.fragments[name] == nil:
			s.failUnknown("fragment", name, maps.Keys(owner.fragments))
		case depth > maxExpansionDepth || out.Len() > maxExpansionLength:
			s.failAtLast("fragment '%s' expands without end", name)
		default:
			body := owner.fragments[name].scan()
			_, text, _ := strings.Cut(body.rest(), "=")
			out.WriteString(owner.expandFragments(s, strings.TrimSpace(text), depth+1))
		}
	}
	return out.String()
}
