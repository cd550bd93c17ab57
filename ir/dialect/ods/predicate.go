package ods

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/affinity/affinity/ir/dialect/constraint"
)

const (
	unchecked = "unchecked"
	// maxPredicateNodes bounds the work on one predicate, whose records form a graph.
	maxPredicateNodes = 2000
)

// translate states an ODS predicate in the constraint language.
func translate(predicate *record) string {
	if predicate == nil {
		return "any"
	}
	text, done := predicate.dump.translated[predicate]
	if !done {
		text = unchecked
		budget := maxPredicateNodes
		if expr, err := constraint.Parse(translateNode(predicate, &budget)); err == nil {
			text = simplify(expr).String()
		}
		predicate.dump.translated[predicate] = text
	}
	return text
}

func translateNode(p *record, budget *int) string {
	switch *budget--; {
	case *budget < 0:
		return unchecked
	case p == nil:
		return "any"
	case p.is("CPred"):
		return p.dump.translateCode(normalize(p.text("predExpr")))
	}
	var parts []string
	for _, child := range p.children("children") {
		parts = append(parts, "("+translateNode(child, budget)+")")
	}
	inner := strings.Join(parts, " & ")
	switch {
	case p.is("And"):
		return strings.Join(append(parts, "any"), " & ")
	case p.is("Or"):
		return strings.Join(parts, " | ")
	case p.is("Neg"):
		return "not(" + inner + ")"
	case p.is("SubstLeaves") && p.text("pattern") == "$_self":
		return about(normalize(p.text("replacement")), inner)
	case p.is("Concat"):
		code := normalize(p.text("prefix") + p.text("suffix"))
		if strings.HasPrefix(code, "all_of(cast<ArrayAttr>($_self),") {
			return "array(" + inner + ")"
		}
		if strings.HasPrefix(code, "[](TypeelementType)") && strings.HasSuffix(code, "($_self).getElementType())") {
			return "element(" + inner + ")"
		}
	}
	return unchecked
}

// about states that a constraint holds of the value of a C++ expression.
func about(subject, inner string) string {
	switch {
	case subject == "elementType" || subject == "attr": // the parameter of a lambda that Concat wraps
		return inner
	case subject == "cast<TypeAttr>($_self).getValue()":
		return "type(" + inner + ")"
	case strings.HasPrefix(subject, "cast<") && strings.HasSuffix(subject, ">($_self).getElementType()"):
		return "element(" + inner + ")"
	}
	if term := translateTerm(subject); term != unchecked {
		return "holds(" + term + ", " + inner + ")"
	}
	return unchecked
}

// normalize drops spaces, the usual namespaces, and parentheses around the whole.
func normalize(code string) string {
	code = strings.Join(strings.Fields(code), "")
	for _, namespace := range []string{"::mlir::", "::llvm::", "mlir::", "llvm::"} {
		code = strings.ReplaceAll(code, namespace, "")
	}
	return unwrap(strings.TrimPrefix(code, "::"))
}

func unwrap(code string) string {
	for strings.HasPrefix(code, "(") && strings.HasSuffix(code, ")") && splitOutside(code[1:len(code)-1], "\x00") != nil {
		code = code[1 : len(code)-1]
	}
	return code
}

// splitOutside splits at each operator outside brackets. It gives nil if they do not balance.
func splitOutside(code, operator string) []string {
	var parts []string
	depth, start := 0, 0
	for i := range len(code) {
		switch {
		case code[i] == '(' || code[i] == '{':
			depth++
		case code[i] == ')' || code[i] == '}':
			if depth--; depth < 0 {
				return nil
			}
		case depth == 0 && i >= start && strings.HasPrefix(code[i:], operator):
			parts = append(parts, code[start:i])
			start = i + len(operator)
		}
	}
	return append(parts, code[start:])
}

var isaCall = lazyPattern(`^isa<([\w:,]+)>\((.*)\)$`)

// translateCode translates one normalized C++ condition.
func (d *dump) translateCode(code string) string {
	if text, ok := conditions().apply(code); ok {
		return text
	}
	if match := isaCall().FindStringSubmatch(code); match != nil {
		var classes []string
		for class := range strings.SplitSeq(match[1], ",") {
			classes = append(classes, d.definitionOf(class))
		}
		if match[2] == "$_self" {
			return strings.Join(classes, " | ")
		}
		return about(match[2], strings.Join(classes, " | "))
	}
	var parts []string
	for _, conjunct := range splitOutside(code, "&&") {
		sides := splitOutside(unwrap(conjunct), "==")
		if len(sides) != 2 {
			return unchecked
		}
		terms := []string{translateTerm(unwrap(sides[0])), translateTerm(unwrap(sides[1]))}
		slices.Sort(terms)
		if slices.Contains(terms, unchecked) {
			return unchecked
		}
		parts = append(parts, "same("+strings.Join(terms, ", ")+")")
	}
	return strings.Join(parts, " & ")
}

func translateTerm(code string) string {
	if text, ok := terms().apply(code); ok {
		return text
	}
	return unchecked
}

// definitionOf gives the constraint that a C++ class of types or attributes stands for.
func (d *dump) definitionOf(class string) string {
	if text, ok := handwrittenClasses[strings.TrimPrefix(class, "::")]; ok {
		return "qualified(" + text + ")"
	}
	if text, ok := builtinClasses[class]; ok {
		return text
	}
	if name := d.dialectClass(class, ""); name != "" {
		return name
	}
	for _, enum := range d.all("EnumAttrInfo") {
		if enum.text("specializedAttrClassName") == lastName(class) && !enum.is("BitEnumBase") {
			var values []string
			for _, c := range enum.children("enumerants") {
				values = append(values, strconv.Itoa(field[int](c, "value")))
			}
			return fmt.Sprintf("int(i%d) & one_of(%s)", field[int](enum, "bitwidth"), strings.Join(values, ", "))
		}
	}
	return unchecked
}

// simplify flattens & and |, and drops what another part implies.
func simplify(e *constraint.Expr) *constraint.Expr {
	var args []*constraint.Expr
	chain := e.Kind == constraint.All || e.Kind == constraint.Either
	for _, arg := range e.Args {
		if arg = simplify(arg); chain && arg.Kind == e.Kind {
			args = append(args, arg.Args...)
		} else {
			args = append(args, arg)
		}
	}
	e.Args = args
	if !chain {
		return e
	}
	e.Args = nil
	for _, arg := range args {
		repeated := slices.ContainsFunc(e.Args, func(kept *constraint.Expr) bool { return kept.String() == arg.String() })
		if !repeated && (e.Kind == constraint.Either || !implied(arg, args)) {
			e.Args = append(e.Args, arg)
		}
	}
	switch len(e.Args) {
	case 0:
		return &constraint.Expr{Name: "any"}
	case 1:
		return e.Args[0]
	}
	return e
}

// implied reports whether a conjunct adds nothing, as int does beside int(i64).
func implied(e *constraint.Expr, conjuncts []*constraint.Expr) bool {
	if e.Is("any") || e.String() == "element(any)" {
		return true
	}
	return e.Kind == constraint.Word && len(e.Args) == 0 &&
		slices.ContainsFunc(conjuncts, func(other *constraint.Expr) bool { return other.Is(e.Name) && len(other.Args) > 0 })
}
