package dialect

import (
	"errors"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/internal/textfile"
)

// prelude is the pseudo-dialect whose constraints every spec may name.
const prelude = "prelude"

// maxProblems ends the reading of a dialect. Each hint costs a search of all its names.
const maxProblems = 50

// Registry is a set of dialect specs. It is safe for concurrent use.
type Registry struct {
	dialects map[string]*Dialect
	loaded   []section  // of the specs that a user has added
	building sync.Mutex // held while a declaration is read
}

// Dialect is the spec of one dialect, with its overlays.
type Dialect struct {
	Name string

	registry *Registry
	files    []string // embedded
	indexed  sync.Once
	partial  bool
	problems diag.List

	ops       map[string]*opEntry // by full name
	patterns  map[string]*opEntry // by the prefix before the '*'
	unlisted  sync.Map            // of the ops that a pattern has matched, from name to *opEntry
	overlays  []*declaration      // those that select ops by a trait
	named     map[string]*declaration
	templates map[string]*declaration
	fragments map[string]*declaration
	attrs     map[string]*definitionEntry // by full name
	types     map[string]*definitionEntry

	constraints map[string]*Constraint // read so far; nil while being read
}

type opEntry struct {
	declarations []*declaration
	op           atomic.Pointer[Op]
}

type definitionEntry struct {
	declaration *declaration
	definition  atomic.Pointer[Definition]
}

func newRegistry(loaded []section) *Registry {
	r := &Registry{dialects: map[string]*Dialect{}, loaded: loaded}
	files, _ := fs.ReadDir(embedded, "specs")
	for _, file := range files {
		name, suffix, _ := strings.Cut(file.Name(), ".")
		d := r.add(name)
		at := 0
		if suffix != "spec" {
			at = len(d.files)
		}
		d.files = slices.Insert(d.files, at, file.Name())
	}
	for _, s := range loaded {
		r.add(s.dialect)
	}
	return r
}

func (r *Registry) add(name string) *Dialect {
	if r.dialects[name] == nil {
		r.dialects[name] = &Dialect{Name: name, registry: r}
	}
	return r.dialects[name]
}

// Load gives a registry that has r's specs and one more. The spec may declare
// dialects, add to those that r has, and replace their ops. Name is the file's
// name for errors, which are located.
func (r *Registry) Load(name, text string) (*Registry, error) {
	sections, problems := split(diag.NewSource(name, textfile.Decode(text)))
	if len(problems) > 0 {
		return nil, problems
	}
	extended := newRegistry(slices.Concat(r.loaded, sections))
	checked := map[string]bool{}
	for _, s := range sections {
		if !checked[s.dialect] {
			checked[s.dialect] = true
			problems = append(problems, extended.dialects[s.dialect].index().check()...)
		}
	}
	if len(problems) > 0 {
		return nil, problems
	}
	return extended, nil
}

// Dialect gives the dialect of a name, or nil.
func (r *Registry) Dialect(name string) *Dialect {
	if d := r.dialects[name]; d != nil && name != prelude {
		return d.index()
	}
	return nil
}

// Names gives the names of the dialects, sorted.
func (r *Registry) Names() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(r.dialects)), func(name string) bool { return name == prelude })
}

// HasLoaded reports whether a user has added any spec.
func (r *Registry) HasLoaded() bool { return len(r.loaded) > 0 }

// Loaded gives the dialects that [Registry.Load] has declared or added to.
func (r *Registry) Loaded() []*Dialect {
	var loaded []*Dialect
	for _, s := range r.loaded {
		if d := r.Dialect(s.dialect); d != nil && !slices.Contains(loaded, d) {
			loaded = append(loaded, d)
		}
	}
	return loaded
}

func (r *Registry) owner(fullName string) *Dialect {
	name, _, _ := strings.Cut(fullName, ".")
	return r.Dialect(name)
}

// Op gives the spec of an op such as "scf.for", or nil.
func (r *Registry) Op(name string) *Op {
	d := r.owner(name)
	if d == nil {
		return nil
	}
	entry := d.ops[name]
	if entry == nil {
		entry = d.unlistedEntry(name)
	}
	if entry == nil {
		return nil
	}
	// A user's spec was checked by Load, and the embedded ones are by a test.
	op, _ := d.op(name, entry)
	return op
}

// Attr gives a declared attribute such as "arith.fastmath", or nil.
func (r *Registry) Attr(name string) *Definition {
	d := r.owner(name)
	if d == nil || d.attrs[name] == nil {
		return nil
	}
	definition, _ := d.definition(d.attrs[name])
	return definition
}

// Type gives a declared type such as "llvm.ptr", or nil.
func (r *Registry) Type(name string) *Definition {
	d := r.owner(name)
	if d == nil || d.types[name] == nil {
		return nil
	}
	definition, _ := d.definition(d.types[name])
	return definition
}

// IsPartial reports whether the dialect may have ops that its spec lacks.
func (d *Dialect) IsPartial() bool { return d.partial }

// OpNames gives the full names of the dialect's ops, sorted.
func (d *Dialect) OpNames() []string { return slices.Sorted(maps.Keys(d.ops)) }

// AttrNames gives the full names of the attributes that the dialect declares, sorted.
func (d *Dialect) AttrNames() []string { return slices.Sorted(maps.Keys(d.attrs)) }

// TypeNames gives the full names of the types that the dialect declares, sorted.
func (d *Dialect) TypeNames() []string { return slices.Sorted(maps.Keys(d.types)) }

// Enum gives the dialect's enum of a name, or nil.
func (d *Dialect) Enum(name string) *Enum {
	if d.named[name] == nil {
		return nil
	}
	if c, err := d.lockedConstraint(name); err == nil {
		return c.Enum
	}
	return nil
}

func (d *Dialect) lockedConstraint(name string) (*Constraint, error) {
	d.registry.building.Lock()
	defer d.registry.building.Unlock()
	return d.constraint(name, 0)
}

func (d *Dialect) op(name string, entry *opEntry) (*Op, error) {
	return buildOnce(d, &entry.op, func() (*Op, error) { return d.readOp(strings.Clone(name), entry.declarations) })
}

func (d *Dialect) definition(entry *definitionEntry) (*Definition, error) {
	return buildOnce(d, &entry.definition, func() (*Definition, error) { return d.readDefinition(entry.declaration) })
}

func buildOnce[T any](d *Dialect, slot *atomic.Pointer[T], build func() (*T, error)) (*T, error) {
	if built := slot.Load(); built != nil {
		return built, nil
	}
	d.registry.building.Lock()
	defer d.registry.building.Unlock()
	if built := slot.Load(); built != nil {
		return built, nil
	}
	built, err := build()
	if err != nil {
		return nil, err
	}
	slot.Store(built)
	return built, nil
}

// check reads every declaration, and gives each mistake once.
func (d *Dialect) check() diag.List {
	problems := slices.Clone(d.problems)
	seen := map[diag.Position]bool{}
	note := func(err error) {
		if problem, ok := errors.AsType[*diag.Diagnostic](err); ok && !seen[problem.Position] {
			seen[problem.Position] = true
			problems = append(problems, problem)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(d.named)) {
		_, err := d.lockedConstraint(name)
		note(err)
	}
	for _, entries := range []map[string]*definitionEntry{d.attrs, d.types} {
		for _, name := range slices.Sorted(maps.Keys(entries)) {
			_, err := d.definition(entries[name])
			note(err)
		}
	}
	for _, name := range d.OpNames() {
		if len(problems) >= maxProblems {
			break
		}
		_, err := d.op(name, d.ops[name])
		note(err)
	}
	for _, prefix := range slices.Sorted(maps.Keys(d.patterns)) {
		_, err := d.op(prefix+"*", d.patterns[prefix])
		note(err)
	}
	slices.SortStableFunc(problems, func(a, b *diag.Diagnostic) int { return a.Line - b.Line })
	return problems
}

// Registry gives the registry that the dialect belongs to.
func (d *Dialect) Registry() *Registry { return d.registry }
