package dialect

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/ir/dialect/constraint"
)

// Limits on what named constraints, templates and fragments expand to.
const (
	maxExpansionDepth  = 32
	maxExpansionLength = 1 << 16
)

var anything = &Constraint{Summary: "anything", Expr: "any"}

// constraint reads a named constraint or enum of d, once.
func (d *Dialect) constraint(name string, depth int) (*Constraint, error) {
	s := d.named[name].scan()
	keyword := s.name("a declaration")
	s.name("a name")
	c, started := d.constraints[name]
	switch {
	case c != nil:
		return c, nil
	case started:
		s.failAtLast("'%s' is defined in terms of itself", name)
		return nil, s.problem
	case depth > maxExpansionDepth:
		s.failAtLast("constraints name one another more than %d deep", maxExpansionDepth)
		return nil, s.problem
	}
	d.constraints[name] = nil
	if keyword == "enum" {
		c = readEnum(&s, name)
	} else {
		summary, stated := s.quoted()
		s.expect("=")
		c = d.readExpr(&s, depth+1)
		if stated {
			c = c.withSummary(summary)
		}
	}
	if err := s.finish(); err != nil {
		delete(d.constraints, name)
		return nil, err
	}
	d.constraints[name] = c
	return c, nil
}

func (c *Constraint) withSummary(summary string) *Constraint {
	return &Constraint{Summary: summary, Expr: c.Expr, Enum: c.Enum}
}

// scope gives the dialect that declares a name, and the name within it.
func (d *Dialect) scope(name string) (*Dialect, string) {
	if other, short, qualified := strings.Cut(name, "."); qualified && d.registry.dialects[other] != nil {
		return d.registry.dialects[other].index(), short
	}
	return d, name
}

// resolve finds a named constraint in d, in another dialect, or in the prelude.
func (d *Dialect) resolve(s *scanner, name string, depth int) *Constraint {
	owner, short := d.scope(name)
	if owner.named[short] == nil {
		owner = d.registry.dialects[prelude].index()
	}
	if owner.named[short] == nil {
		s.failUnknown("constraint", name, slices.Values(slices.AppendSeq(slices.Collect(maps.Keys(d.named)), maps.Keys(owner.named))))
		return anything
	}
	c, err := owner.constraint(short, depth)
	if problem, failed := errors.AsType[*diag.Diagnostic](err); failed {
		s.adopt(problem)
		return anything
	}
	return c
}

// readExpr reads an expression, and expands the names in it.
func (d *Dialect) readExpr(s *scanner, depth int) *Constraint {
	s.more()
	s.last = s.at
	expr, length, err := constraint.ParsePrefix(s.text[s.at:])
	if problem, failed := errors.AsType[*constraint.Error](err); failed {
		s.failAt(s.at+problem.Offset, "%s", problem.Message).hint(problem.Hint)
		return anything
	}
	s.at += length
	if expr.Kind == constraint.Named {
		return d.resolve(s, expr.Name, depth)
	}
	c := &Constraint{Summary: expr.String()}
	size := 0
	expr.Walk(func(e *constraint.Expr) {
		if e.Kind != constraint.Named || s.problem != nil {
			return
		}
		named := d.resolve(s, e.Name, depth)
		e.Name = "(" + named.Expr + ")"
		size += len(e.Name)
		if size > maxExpansionLength {
			s.failAtLast("constraint expands to more than %d bytes", maxExpansionLength)
		}
	})
	c.Expr = c.Summary
	if size > 0 {
		if expanded, err := constraint.Parse(expr.String()); err != nil {
			s.failAtLast("%v", err)
		} else {
			c.Expr = expanded.String()
		}
	}
	return c
}

// readEnum reads: TYPE [bits SEPARATOR [groups]] [SUMMARY] = CASE[=VALUE], …
func readEnum(s *scanner, name string) *Constraint {
	e := &Enum{Name: name, Type: s.name("an integer type")}
	if !strings.HasPrefix(e.Type, "i") || !constraint.IsScalarType(e.Type) {
		s.failAtLast("expected an integer type such as i32")
	}
	if s.accept("bits") {
		if e.Separator, _ = s.quoted(); strings.TrimSpace(e.Separator) == "" {
			s.failAtLast(`expected a separator such as "|"`)
		}
		e.Groups = s.accept("groups")
	}
	summary, _ := s.quoted()
	s.expect("=")
	var next, mask uint64
	var values []string
	for more := true; more; more = s.accept(",") {
		c := Case{Name: s.nameOrQuoted("a case"), Value: next}
		if s.accept("=") {
			if s.accept("-") {
				c.Value = -s.number(63)
			} else {
				c.Value = s.number(64)
			}
		}
		e.Cases = append(e.Cases, c)
		values = append(values, strconv.FormatInt(int64(c.Value), 10))
		next = c.Value + 1
		mask = mask | c.Value
	}
	allowed := "one_of(" + strings.Join(values, ", ") + ")"
	if e.Separator != "" {
		allowed = "bits(" + strconv.FormatInt(int64(mask), 10) + ")"
	}
	return &Constraint{Summary: cmp.Or(summary, name), Expr: "int(" + e.Type + ") & " + allowed, Enum: e}
}
