// Package formula reads the notation in which rules say what SPIR-V operations
// compute a value, such as "q = UDiv(a, b); Select(IEqual(q, 0), 1, q)".
package formula

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Kind tells terms apart.
type Kind uint8

// The kinds of term.
const (
	Operand Kind = iota // a, b, c or d, by Index
	Literal             // Text is a number, "inf", "nan" or "sign"
	Apply               // the operation spirv.Text, on Args
	Member              // member Index of Args[0]
)

// The types that a term may state after a colon.
const (
	Result = "result" // that of the first result
	Mask   = "mask"   // a boolean for each lane of the first result
	Bits   = "bits"   // integers as wide as the lanes of the first argument
	Pair   = "pair"   // a struct of the first argument's type, twice
	Word   = "i32"
)

// Term is one step of a formula. A step that has a name is shared by its uses.
type Term struct {
	Kind  Kind
	Text  string
	Index int
	Args  []*Term
	// Type is one of the constants above, or "" if it follows from the context.
	Type string
}

// Formula is a term for each result.
type Formula struct {
	Results []*Term
	// Operands counts those up to the last that a term reads.
	Operands int
}

const (
	operandNames = "abcd"
	longestText  = 1 << 14 // which also bounds the depth
	tokenPattern = `[A-Za-z]\w*(?:\.[A-Za-z]\w*)?|-?\d+(?:\.\d+)?|\S`
)

// Parse reads a formula.
func Parse(text string) (*Formula, error) {
	if len(text) > longestText {
		return nil, fmt.Errorf("a formula has at most %d characters", longestText)
	}
	r := reader{tokens: regexp.MustCompile(tokenPattern).FindAllString(text, -1), named: map[string]*Term{}}
	for len(r.tokens) > 1 && r.tokens[1] == "=" {
		name := r.take()
		r.take()
		r.named[name] = r.term()
		r.expect(";")
	}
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

// take gives the next token, or "" at the end.
func (r *reader) take() (token string) {
	if len(r.tokens) > 0 {
		token, r.tokens = r.tokens[0], r.tokens[1:]
	}
	return token
}

func (r *reader) accept(token string) bool {
	return len(r.tokens) > 0 && r.tokens[0] == token && r.take() != ""
}

func (r *reader) expect(token string) {
	if found := r.take(); found != token {
		r.fail(strconv.Quote(token), found)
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
	if r.accept(".") {
		token := r.take()
		index, err := strconv.Atoi(token)
		if err != nil || index < 0 {
			r.fail("the number of a member", token)
		}
		return &Term{Kind: Member, Index: index, Args: []*Term{term}}
	}
	return term
}

func (r *reader) atom() *Term {
	token := r.take()
	if term := r.named[token]; term != nil {
		return term
	}
	if index := strings.Index(operandNames, token); len(token) == 1 && index >= 0 {
		r.formula.Operands = max(r.formula.Operands, index+1)
		return &Term{Kind: Operand, Index: index}
	}
	term, types := &Term{Kind: Literal, Text: token}, []string{Result, Mask, Word}
	if r.accept("(") {
		term.Kind, term.Args, types = Apply, r.terms(), append(types, Bits, Pair)
		r.expect(")")
	} else if _, err := strconv.ParseFloat(token, 64); err != nil && token != "sign" {
		r.fail("an operand, a number, a name or an operation", token)
	}
	if r.accept(":") {
		if term.Type = r.take(); !slices.Contains(types, term.Type) {
			r.fail("one of the types "+strings.Join(types, ", "), term.Type)
		}
	}
	return term
}
