package dialect

import (
	"iter"
	"slices"
	"strings"
)

var statementWords = []string{
	"operand", "result", "attribute", "region", "successor", "trait", "format", "data", "use", "derived",
	"flow", "yields", "returns", "branch", "reduces", "calls", "callable",
	"global", "loads", "stores", "addresses", "tie", "chooses", "passes", "views",
	"placeable", "pin", "transfer", "device", "pure", "recursive", "reads", "writes", "allocates", "frees",
}

// statesFlow reports whether a statement is about flow, and not about effects or devices.
func statesFlow(s scanner) bool {
	return !slices.Contains([]string{"device", "pure", "recursive", "reads", "writes", "allocates", "frees"}, s.name("a statement"))
}

// readFlow reads a statement about flow or memory effects.
func (r *opReader) readFlow(s *scanner) {
	f := &r.Flow
	switch keyword := s.name("a statement"); keyword {
	case "flow":
		f.Edges = append(f.Edges, r.readEdge(s))
	case "yields":
		f.IsYield = true
		f.Yields = r.refIf(s.more(), s, Operand)
	case "returns":
		f.Returns = r.ref(s, Operand)
	case "branch":
		f.Branches = append(f.Branches, Branch{To: r.ref(s, Successor), With: r.refIf(s.accept("with"), s, Operand)})
	case "reduces":
		f.Reduces = r.ref(s, Operand)
		f.Reducers = r.refAfter("in", s, Region)
	case "calls":
		f.Callee = r.ref(s, Attribute, Operand)
		f.Arguments = r.refIf(s.accept("with"), s, Operand)
	case "callable":
		f.IsCallable = true
		f.Body = r.refIf(s.more(), s, Region)
	case "loads":
		f.Loads = r.ref(s, Attribute, Operand)
	case "stores":
		f.Stores = r.ref(s, Operand)
		f.StoresTo = r.refAfter("to", s, Attribute, Operand)
	case "addresses":
		f.Addresses = r.ref(s, Attribute)
	case "tie":
		f.Ties = append(f.Ties, r.readTie(s))
	case "chooses":
		for more := true; more; more = s.more() {
			f.Chooses = append(f.Chooses, r.ref(s, Operand))
		}
	case "passes":
		f.Passes = r.ref(s, Operand)
	case "views":
		f.Views = r.ref(s, Operand)
	case "device":
		for more := true; more; more = s.more() {
			f.Devices = append(f.Devices, s.name("an attribute"))
		}
	default:
		r.readEffect(s, keyword)
	}
}

func (r *opReader) readEffect(s *scanner, keyword string) {
	e := &r.Effects
	e.Known = true
	switch action := Action(keyword); action {
	case "pure":
		e.Recursive = false
		e.List = nil
	case "recursive":
		e.Recursive = true
	case Reads, Writes, Allocates, Frees:
		for more := true; more; more = s.more() {
			e.List = append(e.List, Effect{action, r.refIf(s.more(), s, Operand, Result)})
		}
	default:
		s.failUnknown("statement", keyword, slices.Values(statementWords))
	}
}

// readEdge reads: FROM -> TO [with OPERANDS] [as VALUES]
func (r *opReader) readEdge(s *scanner) Edge {
	e := Edge{From: r.ref(s, Region, Parent), To: r.refAfter("->", s, Region, Parent)}
	target := Argument
	if e.To.Kind == Parent {
		target = Result
	}
	switch {
	case e.From.Kind == Region && s.accept("with"):
		s.failAtLast("an edge from a region forwards what its terminator yields").hint("drop 'with', and give the terminator 'yields'")
	case e.From.Kind == Region:
		e.As = r.refIf(s.accept("as"), s, target)
	case s.accept("with"):
		e.With = r.ref(s, Operand)
		e.As = r.refAfter("as", s, target)
	}
	return e
}

// readTie reads: RESULTS to [tensors] OPERANDS, or: [RESULTS] by ATTRIBUTE over OPERANDS
func (r *opReader) readTie(s *scanner) Tie {
	t := Tie{Results: Ref{Kind: Result, Name: "results", Group: -1}}
	indexed := s.accept("by")
	if !indexed {
		t.Results = r.ref(s, Result)
		indexed = s.accept("by")
	}
	if indexed {
		t.By = s.name("an attribute")
		t.Operands = r.refAfter("over", s, Operand)
		return t
	}
	s.expect("to")
	if ahead := *s; ahead.accept("tensors") && ahead.more() {
		t.TensorsOnly = s.accept("tensors")
	}
	t.Operands = r.ref(s, Operand)
	return t
}

func (r *opReader) refIf(present bool, s *scanner, kinds ...Kind) Ref {
	if !present {
		return Ref{}
	}
	return r.ref(s, kinds...)
}

func (r *opReader) refAfter(token string, s *scanner, kinds ...Kind) Ref {
	s.expect(token)
	return r.ref(s, kinds...)
}

// wholeName gives the word that refers to everything of a kind.
func wholeName(kind Kind) string {
	return [...]string{Operand: "operands", Result: "results", Argument: "args", Parent: "parent"}[kind]
}

// ref reads: NAME, NAME[N], NAME[N:], args[first] or args[last]
func (r *opReader) ref(s *scanner, kinds ...Kind) Ref {
	words := make([]string, len(kinds))
	for i, kind := range kinds {
		words[i] = kind.String()
	}
	what := strings.Join(words, " or ")
	name := s.name("the name of the " + what)
	ref, found := r.find(name, kinds...)
	for _, kind := range kinds {
		if !found && name == wholeName(kind) {
			ref = Ref{Kind: kind, Name: name, Group: -1}
			found = true
		}
	}
	if !found {
		s.failUnknown(what, name, r.groupNames(kinds...))
	}
	if s.accept("[") {
		switch {
		case ref.Kind == Argument && s.accept("first"):
			ref.First = true
		case ref.Kind == Argument && s.accept("last"):
			ref.Last = true
		default:
			ref.Skip = int(s.number(16))
			ref.One = !s.accept(":")
		}
		s.expect("]")
	}
	return ref
}

func (r *opReader) groupNames(kinds ...Kind) iter.Seq[string] {
	var names []string
	for _, kind := range kinds {
		names = append(names, wholeName(kind))
		for _, g := range r.Groups(kind) {
			names = append(names, g.Name)
		}
	}
	return slices.Values(names)
}
