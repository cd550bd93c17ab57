package dialect

import (
	"maps"
	"slices"
	"strings"
)

// A pattern such as `op aten.*` describes the ops that have no entry of their own.

// OpPatterns gives the dialect's patterns, such as "torch.aten.*", sorted.
// [Registry.Op] takes one as it takes a name.
func (d *Dialect) OpPatterns() []string {
	patterns := slices.Sorted(maps.Keys(d.patterns))
	for i := range patterns {
		patterns[i] += "*"
	}
	return patterns
}

// Lists reports whether an op has an entry of its own, and is not merely matched by a pattern.
func (d *Dialect) Lists(name string) bool { return d.ops[name] != nil }

// opName reads a name or a pattern. It gives the table that holds such entries, and the key.
func (d *Dialect) opName(s *scanner) (map[string]*opEntry, string) {
	if s.accept("*") {
		return d.patterns, d.Name + "."
	}
	name := d.Name + "." + s.name("an op's name")
	if strings.HasPrefix(s.text[s.at:], "*") {
		s.at++
		return d.patterns, name
	}
	return d.ops, name
}

// pattern gives the entry of the longest pattern that matches a name, or nil.
func (d *Dialect) pattern(name string) *opEntry {
	longest := ""
	for prefix := range d.patterns {
		if len(prefix) > len(longest) && len(prefix) < len(name) && strings.HasPrefix(name, prefix) {
			longest = prefix
		}
	}
	return d.patterns[longest]
}

// unlistedEntry gives an op its own entry, so that its spec has its name. It is nil if no pattern matches.
func (d *Dialect) unlistedEntry(name string) *opEntry {
	if len(d.patterns) == 0 {
		return nil
	}
	stored, found := d.unlisted.Load(name)
	if !found {
		pattern := d.pattern(name)
		if pattern == nil {
			return nil
		}
		stored, _ = d.unlisted.LoadOrStore(strings.Clone(name), &opEntry{declarations: pattern.declarations})
	}
	entry, _ := stored.(*opEntry)
	return entry
}
