// Package library spells the names of what a library of rules keeps to itself.
//
// A helper of the shipped rules goes by "internal.NAME", and so does a public
// name of theirs that a user's file declares for itself. Go code that feeds or
// reads shipped rules goes through this package, and so finds the right relation
// in either case.
package library

import "strings"

// Prefix starts a name that only the library's own rules know without it.
const Prefix = "internal."

// PathPrefix starts an include of a library's file that is not public.
const PathPrefix = "internal/"

// IsInternal reports whether a name has the Prefix.
func IsInternal(name string) bool { return strings.HasPrefix(name, Prefix) }

// Bare gives a name as the library's rules write it.
func Bare(name string) string { return strings.TrimPrefix(name, Prefix) }

// Wanted adds relations of the library to those that a solve is asked for.
func Wanted(asked []string, relations ...string) []string {
	wanted := make([]string, 0, len(asked)+len(relations))
	for _, name := range relations {
		wanted = append(wanted, Prefix+name)
	}
	return append(wanted, asked...)
}

// Relation finds a relation that the library declares, in a database or a program.
func Relation[R any](db interface{ Relation(name string) *R }, name string) *R {
	if relation := db.Relation(Prefix + name); relation != nil {
		return relation
	}
	return db.Relation(name)
}
