package format

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/dialect/constraint"
)

// maxNesting bounds how deep the groups and directives of a format may be.
const maxNesting = 50

var punctuation = []string{"->", ":", ",", "=", "<", ">", "(", ")", "{", "}", "[", "]", "?", "+", "-", "*", "|", "/", "..."}

// subject is the op, attribute or type that a format belongs to.
type subject struct {
	name  string
	scope interface {
		Find(name string) (dialect.Ref, bool)
		GroupNames() []string
		FormatPosition() diag.Position
	}
	isOp bool
}

func opSubject(spec *dialect.Op) subject { return subject{name: spec.Name, scope: spec, isOp: true} }

// reader reads the text of an assembly format. After a mistake it is at its end.
type reader struct {
	subject
	rest    string
	depth   int
	problem *diag.Diagnostic
}

func (s subject) errorf(format string, args ...any) *diag.Diagnostic {
	return &diag.Diagnostic{
		Position: s.scope.FormatPosition(), Severity: diag.Error,
		Message: "in the format of '" + s.name + "': " + fmt.Sprintf(format, args...),
	}
}

func (r *reader) fail(format string, args ...any) *element {
	if r.problem == nil {
		r.problem = r.errorf(format, args...)
	}
	r.rest = ""
	return &element{}
}

func (r *reader) at(token string) bool {
	r.rest = strings.TrimLeft(r.rest, " \t\r\n")
	return strings.HasPrefix(r.rest, token)
}

func (r *reader) accept(token string) bool {
	found := r.at(token)
	if found {
		r.rest = r.rest[len(token):]
	}
	return found
}

func (r *reader) expect(token string) {
	if !r.accept(token) {
		r.fail("expected '%s' before %.20q", token, r.rest)
	}
}

func (r *reader) word() string {
	r.at("")
	length := 0
	for length < len(r.rest) && (constraint.IsNameByte(r.rest[length]) || r.rest[length] == '-') {
		length++
	}
	word := r.rest[:length]
	r.rest = r.rest[length:]
	return word
}

// read gives the elements of a whole format.
func (s subject) read(format string) ([]*element, error) {
	r := reader{subject: s, rest: format}
	elements := r.sequence(nil)
	if r.rest != "" {
		r.fail("unexpected '%.1s'", r.rest)
	}
	if r.problem != nil {
		return nil, r.problem
	}
	return elements, nil
}

// sequence reads elements up to the end of a group. Group takes the anchor, if it may have one.
func (r *reader) sequence(group *element) []*element {
	var elements []*element
	for !r.at(")") && !r.at("|") && r.rest != "" {
		e := r.element()
		if r.accept("^") {
			if group == nil || group.anchor != nil {
				r.fail("'^' marks one element of an optional group")
				break
			}
			group.anchor = e
		}
		if e.readOnly || e.kind == quoted || e.kind == variable && e.ref.Kind == dialect.Result {
			r.fail("results need type(…), and ref(…) and strings are for custom directives")
		}
		elements = append(elements, e)
	}
	return elements
}

func (r *reader) element() *element {
	r.depth++
	if r.depth > maxNesting {
		return r.fail("it is nested more than %d deep", maxNesting)
	}
	defer func() { r.depth-- }()
	switch {
	case r.accept("`"):
		return r.literal()
	case r.accept("$"):
		return r.variable(r.word())
	case r.accept("("):
		return r.optional()
	case r.at(`"`):
		text, err := strconv.QuotedPrefix(r.rest)
		if err != nil {
			return r.fail("malformed string")
		}
		r.rest = r.rest[len(text):]
		text, _ = strconv.Unquote(text)
		return &element{kind: quoted, text: text}
	}
	return r.directive(r.word())
}

func (r *reader) literal() *element {
	text, rest, closed := strings.Cut(r.rest, "`")
	r.rest = rest
	switch {
	case !closed:
		return r.fail("a literal lacks its closing '`'")
	case text == "":
		return &element{kind: noSpace}
	case text == " ":
		return &element{kind: space}
	case text == `\n`:
		return &element{kind: newline}
	case !IsKeyword(text) && !slices.Contains(punctuation, text):
		return r.fail("`%s` is neither a keyword nor punctuation", text)
	}
	return &element{kind: literal, text: text}
}

// IsKeyword reports whether a text can be written without quotes.
func IsKeyword(text string) bool {
	for i := range len(text) {
		if c := text[i]; c != '$' && !constraint.IsNameByte(c) || i == 0 && c < 'A' {
			return false
		}
	}
	return text != ""
}

func (r *reader) variable(name string) *element {
	ref, found := r.scope.Find(name)
	if !found && r.problem == nil {
		if r.isOp {
			r.fail("the op has no '$%s'", name)
		} else {
			r.fail("there is no parameter '$%s'", name)
		}
		r.problem.Hint = diag.DidYouMean(name, slices.Values(r.scope.GroupNames()))
	}
	return &element{kind: variable, ref: ref}
}

func (r *reader) optional() *element {
	e := &element{kind: optional}
	e.children = r.sequence(e)
	r.expect(")")
	if r.accept(":") {
		e.inverted = e.anchor == nil
		r.expect("(")
		e.otherwise = r.sequence(e)
		r.expect(")")
	}
	r.expect("?")
	switch first := e.first(); {
	case e.anchor == nil || !slices.Contains([]elementKind{variable, typeOf, functionalType, custom, paramList, structOf}, e.anchor.kind):
		return r.fail("an optional group needs a variable, a type or a custom directive marked with '^'")
	case first == nil || !slices.Contains([]elementKind{literal, variable, custom, paramList, structOf}, first.kind):
		return r.fail("an optional group must start with a literal, a variable or a custom directive")
	}
	return e
}

func (r *reader) directive(name string) *element {
	switch {
	case name == "qualified" || name == "ref":
		e := r.arguments(1)[0]
		e.qualified = e.qualified || name == "qualified"
		e.readOnly = e.readOnly || name == "ref"
		return e
	case name == "custom":
		return r.custom()
	case r.isOp:
		return r.opDirective(name)
	case name == "params":
		return r.params()
	case name == "struct":
		return r.structOf()
	}
	return r.fail("expected a literal, a parameter or a directive before %.20q", name+r.rest)
}

func (r *reader) params() *element {
	e := &element{kind: paramList}
	for _, name := range r.scope.GroupNames() {
		e.children = append(e.children, r.variable(name))
	}
	return e
}

func (r *reader) structOf() *element {
	fields := r.arguments(0)
	if len(fields) == 1 && fields[0].kind == paramList {
		fields = fields[0].children
	}
	for _, field := range fields {
		wrapsOne := field.kind == custom && len(field.children) == 1 && field.children[0].kind == variable
		if field.kind != variable && !wrapsOne {
			return r.fail("struct takes params, parameters, and custom directives of one parameter")
		}
	}
	return &element{kind: structOf, children: fields}
}

func (r *reader) opDirective(name string) *element {
	switch name {
	case "attr-dict":
		return &element{kind: attrDict}
	case "attr-dict-with-keyword":
		return &element{kind: attrDict, text: "attributes"}
	case "prop-dict":
		return &element{kind: propDict}
	case "type":
		return r.typeOf(r.arguments(1)[0])
	case "functional-type":
		args := r.arguments(2)
		return &element{kind: functionalType, children: []*element{r.typeOf(args[0]), r.typeOf(args[1])}}
	case "oilist":
		return r.oilist()
	}
	for kind := dialect.Operand; kind <= dialect.Successor; kind++ {
		if name == kind.String()+"s" && kind != dialect.Attribute {
			return &element{kind: variable, ref: dialect.Ref{Kind: kind, Name: name, Group: -1}}
		}
	}
	return r.fail("expected a literal, a variable or a directive before %.20q", name+r.rest)
}

// arguments reads a parenthesised list, of count elements unless that is 0.
func (r *reader) arguments(count int) []*element {
	var args []*element
	r.expect("(")
	for more := count > 0 || !r.at(")"); more; more = r.accept(",") {
		args = append(args, r.element())
	}
	r.expect(")")
	if count > 0 && len(args) != count {
		return slices.Repeat([]*element{r.fail("expected %d arguments, and not %d", count, len(args))}, count)
	}
	return args
}

func (r *reader) typeOf(e *element) *element {
	if e.kind != variable || e.ref.Kind != dialect.Operand && e.ref.Kind != dialect.Result {
		return r.fail("only operands and results have types")
	}
	e.kind = typeOf
	return e
}

func (r *reader) custom() *element {
	r.expect("<")
	e := &element{kind: custom, text: r.word()}
	r.expect(">")
	e.children = r.arguments(0)
	for _, arg := range e.children {
		if !slices.Contains([]elementKind{variable, typeOf, attrDict, propDict, quoted}, arg.kind) {
			return r.fail("custom<%s> takes variables, types, attr-dict, prop-dict and strings", e.text)
		}
	}
	return e
}

func (r *reader) oilist() *element {
	e := &element{kind: oilist}
	r.expect("(")
	for more := true; more; more = r.accept("|") {
		elements := r.sequence(nil)
		if len(elements) == 0 || elements[0].kind != literal {
			return r.fail("each clause of an oilist starts with a literal")
		}
		e.children = append(e.children, &element{kind: clause, children: elements})
	}
	r.expect(")")
	return e
}
