package outline

import (
	"strings"

	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/solver/internal/syntax"
)

// key is a name with its kind.
type key struct {
	kind Kind
	name string
}

// scope holds the declarations of a component, a program or a library.
type scope struct {
	names map[key]*Declaration
	// outer is the scope around a component, and owner the component.
	outer *scope
	owner *Declaration
	bases []syntax.ComponentRef
	inner map[*syntax.Component]*scope
	// library is behind a program's scope, which sees only what it offers.
	library *scope
	offered map[key]bool
}

func newScope(outer *scope) *scope {
	return &scope{outer: outer, names: map[key]*Declaration{}, inner: map[*syntax.Component]*scope{}, offered: map[key]bool{}}
}

// searched holds the searches that have begun, so that cyclic inheritance ends.
type searched map[search]*Declaration

type search struct {
	scope *scope
	key
}

// resolve finds a name that may be qualified by instances, or gives nil.
func (s *scope) resolve(kind Kind, name string) *Declaration {
	return s.lookUp(key{kind, name}, searched{})
}

// lookUp searches a scope, and then outwards.
func (s *scope) lookUp(k key, seen searched) *Declaration {
	if found := s.member(k, seen); found != nil {
		return found
	}
	switch {
	case s.outer != nil:
		return s.outer.lookUp(k, seen)
	case s.library == nil:
		return nil
	case library.IsInternal(k.name):
		return s.library.member(key{k.kind, library.Bare(k.name)}, seen)
	}
	first, _, isQualified := strings.Cut(k.name, ".")
	if s.library.offered[k] || isQualified && s.library.offered[key{Instance, first}] {
		return s.library.member(k, seen)
	}
	return nil
}

// member searches a scope, its instances and its bases.
func (s *scope) member(k key, seen searched) *Declaration {
	if found := s.names[k]; found != nil {
		return found
	}
	if found, begun := seen[search{s, k}]; begun {
		return found
	}
	seen[search{s, k}] = nil
	var found *Declaration
	if first, rest, isQualified := strings.Cut(k.name, "."); isQualified && s.names[key{Instance, first}] != nil {
		found = s.memberOf(s.names[key{Instance, first}].component.Text, key{k.kind, rest}, seen)
	}
	for _, base := range s.bases {
		if found == nil {
			found = s.outer.memberOf(base.Text, k, seen)
		}
	}
	seen[search{s, k}] = found
	return found
}

// memberOf searches the component that has a name in this scope.
func (s *scope) memberOf(component string, k key, seen searched) *Declaration {
	if found := s.lookUp(key{Component, component}, seen); found != nil {
		return found.members.member(k, seen)
	}
	return nil
}
