// Package formula reads the notation in which rules say what SPIR-V operations
// compute a value, such as "q = UDiv(a, b); Select(IEqual(q, 0), 1, q)". Parse
// gives a graph of terms, in which a name is the term that it was given to.
package formula

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// Kind tells terms apart.
type Kind uint8

// The kinds of term.
const (
	Operand Kind = iota // a, b, c, d or $N, by Index
	Literal             // Text is a number, "inf", "nan" or "sign"
	Apply               // the operation spirv.Text, with Enums and Args
	Member              // member Index of Args[0]
	Builtin             // the built-in variable Text
)

// The types that a term may state after a colon.
const (
	Result = "result" // that of the first result
	Mask   = "mask"   // a boolean for each lane of the first result
	Bits   = "bits"   // integers as wide as the lanes of the first argument
	Pair   = "pair"   // a struct of the first argument's type, twice
	Word   = "i32"
	Long   = "i64"
)

// Term is one step of a formula. A step that has a name is shared by its uses.
type Term struct {
	Kind  Kind
	Text  string
	Index int
	// Enums are the cases of the operation's attributes, in the order of its spec.
	Enums []string
	Args  []*Term
	// Type is one of the constants above, or "" if it follows from the context.
	Type string
}

// Formula is a term for each result. Those of an op without results are built for their effects.
type Formula struct {
	Results []*Term
	// Operands counts those up to the last that a term reads.
	Operands int
	// Steps are all the terms that apply an operation or read a built-in variable.
	Steps []*Term
}

const (
	operandNames = "abcd"
	longestText  = 1 << 14 // which also bounds the depth
)

var tokenPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`@?[A-Za-z]\w*(?:\.[A-Za-z]\w*)?|\$\d+|-?\d+(?:\.\d+)?|<[^>]*>|\S`)
})

// Parse reads a formula.
func Parse(text string) (*Formula, error) {
	if len(text) > longestText {
		return nil, fmt.Errorf("a formula has at most %d characters", longestText)
	}
	r := reader{tokens: tokenPattern().FindAllString(text, -1), named: map[string]*Term{}}
	r.definitions()
	r.formula.Results = r.terms()
	r.expect("")
	if r.problem != "" {
		return nil, fmt.Errorf("in the formula %q: %s", text, r.problem)
	}
	return &r.formula, nil
}

type reader struct {
	tokens  []string
	named   map[string]*Term
	formula Formula
	problem string
}

// fail keeps the first problem, and skips to the end.
func (r *reader) fail(wanted, found string) {
	if r.problem == "" {
		r.problem = fmt.Sprintf("expected %s, found %q", wanted, found)
	}
	r.tokens = nil
}

// peek gives a token ahead, or "" past the end.
func (r *reader) peek(distance int) string {
	if distance >= len(r.tokens) {
		return ""
	}
	return r.tokens[distance]
}

func (r *reader) take() string {
	token := r.peek(0)
	r.tokens = r.tokens[min(1, len(r.tokens)):]
	return token
}

func (r *reader) accept(token string) bool {
	if r.peek(0) != token {
		return false
	}
	r.take()
	return true
}

func (r *reader) expect(token string) {
	if found := r.take(); found != token {
		r.fail(strconv.Quote(token), found)
	}
}

// definitions reads any number of `name = term;`.
func (r *reader) definitions() {
	for r.peek(1) == "=" {
		name := r.take()
		r.take()
		r.named[name] = r.term()
		r.expect(";")
	}
}

func (r *reader) terms() []*Term {
	terms := []*Term{r.term()}
	for r.accept(",") {
		terms = append(terms, r.term())
	}
	return terms
}

func (r *reader) term() *Term {
	term := r.atom()
	if !r.accept(".") {
		return term
	}
	token := r.take()
	index, err := strconv.Atoi(token)
	if err != nil || index < 0 {
		r.fail("the number of a member", token)
	}
	return &Term{Kind: Member, Index: index, Args: []*Term{term}}
}

func (r *reader) atom() *Term {
	token := r.take()
	switch {
	case r.named[token] != nil:
		return r.named[token]
	case token == "(":
		return r.group()
	case len(token) == 1 && strings.Contains(operandNames, token):
		return r.operand(strings.Index(operandNames, token))
	case len(token) > 1 && token[0] == '$':
		index, _ := strconv.Atoi(token[1:])
		return r.operand(min(index, longestText))
	case len(token) > 1 && token[0] == '@':
		return r.step(&Term{Kind: Builtin, Text: token[1:]})
	case r.peek(0) == "(" || strings.HasPrefix(r.peek(0), "<"):
		return r.typed(r.application(token), Result, Mask, Word, Long, Bits, Pair)
	}
	if _, err := strconv.ParseFloat(token, 64); err != nil && token != "sign" {
		r.fail("an operand, a number, a name or an operation", token)
	}
	return r.typed(&Term{Kind: Literal, Text: token}, Result, Mask, Word, Long)
}

// group reads the rest of `(name = term; term)`, whose names end with it.
func (r *reader) group() *Term {
	outer := r.named
	r.named = maps.Clone(outer)
	r.definitions()
	term := r.term()
	r.expect(")")
	r.named = outer
	return term
}

func (r *reader) operand(index int) *Term {
	r.formula.Operands = max(r.formula.Operands, index+1)
	return &Term{Kind: Operand, Index: index}
}

func (r *reader) step(term *Term) *Term {
	r.formula.Steps = append(r.formula.Steps, term)
	return term
}

// application reads the rest of `Name<Case, Case>(term, term)`.
func (r *reader) application(name string) *Term {
	term := &Term{Kind: Apply, Text: name}
	if strings.HasPrefix(r.peek(0), "<") {
		term.Enums = strings.FieldsFunc(r.take(), func(c rune) bool { return strings.ContainsRune("<>, ", c) })
	}
	r.expect("(")
	if !r.accept(")") {
		term.Args = r.terms()
		r.expect(")")
	}
	return r.step(term)
}

func (r *reader) typed(term *Term, allowed ...string) *Term {
	if r.accept(":") {
		term.Type = r.take()
		if !slices.Contains(allowed, term.Type) {
			r.fail("one of the types "+strings.Join(allowed, ", "), term.Type)
		}
	}
	return term
}
