// Package constraint is the small language in which dialect specs say what a
// type, an attribute, a region or an op must be. This package reads it;
// package satisfy evaluates it over IR.
//
// Start at [Expr], the tree that [Parse] gives. words.go lists the vocabulary.
package constraint

import (
	"slices"
	"strconv"
	"strings"
)

// Kind says what an expression is.
type Kind uint8

// The kinds of expression.
const (
	Word        Kind = iota // a predicate or function, with its arguments
	All                     // a & b
	Either                  // a | b
	Number                  // 3
	Text                    // "text"
	Group                   // $name
	DialectType             // !dialect.name
	DialectAttr             // #dialect.name
	Named                   // a constraint that a spec declares
)

// Expr is a node of a constraint.
type Expr struct {
	Kind   Kind
	Name   string // the word, name or text, without sigil or quotes
	Number int64
	Args   []*Expr
}

// Is reports whether e is the given word, with or without arguments.
func (e *Expr) Is(word string) bool { return e.Kind == Word && e.Name == word }

// Conjuncts gives the expressions that must all hold for e to hold.
func (e *Expr) Conjuncts() []*Expr {
	if e.Kind != All {
		return []*Expr{e}
	}
	var parts []*Expr
	for _, arg := range e.Args {
		parts = append(parts, arg.Conjuncts()...)
	}
	return parts
}

// Requires gives the conjunct that is the given word, or nil.
func (e *Expr) Requires(word string) *Expr {
	parts := e.Conjuncts()
	if i := slices.IndexFunc(parts, func(part *Expr) bool { return part.Is(word) }); i >= 0 {
		return parts[i]
	}
	return nil
}

// Walk calls visit on e and on everything below it.
func (e *Expr) Walk(visit func(*Expr)) {
	visit(e)
	for _, arg := range e.Args {
		arg.Walk(visit)
	}
}

// String gives text that Parse reads back.
func (e *Expr) String() string {
	switch e.Kind {
	case All:
		return e.join(" & ")
	case Either:
		return e.join(" | ")
	case Number:
		return strconv.FormatInt(e.Number, 10)
	case Text:
		return strconv.Quote(e.Name)
	case Group:
		return "$" + e.Name
	case DialectType:
		return "!" + e.Name
	case DialectAttr:
		return "#" + e.Name
	case Word, Named:
	}
	if len(e.Args) == 0 {
		return e.Name
	}
	return e.Name + "(" + e.join(", ") + ")"
}

func (e *Expr) join(separator string) string {
	parts := make([]string, len(e.Args))
	for i, arg := range e.Args {
		parts[i] = arg.String()
		if e.Kind == All && arg.Kind == Either {
			parts[i] = "(" + parts[i] + ")"
		}
	}
	return strings.Join(parts, separator)
}
