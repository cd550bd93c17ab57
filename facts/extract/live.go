package extract

import (
	"context"
	"errors"
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/ir"
)

// Live keeps the facts of a module current while an asm.Document changes it.
//
// An update numbers the module again, keeping ids where it can (renumber.go), and finds the ops whose facts
// may differ (fingerprints.go). It runs the usual extractors on those alone, and compares their rows with
// the earlier ones (stated.go). Unlike Fill, it states only the types and attributes that ops refer to (usage.go).
type Live struct {
	options   LiveOptions
	index     *Index
	prints    []uint64
	usage     usage
	relations []*stated
	symbols   *facts.Symbols
	// defined has the ops that define a symbol.
	defined map[facts.Value]symbolEntry
	// forms is nil unless a relation needs it.
	forms *forms
	// scratch takes the rows of each extraction.
	scratch facts.Database
}

// LiveOptions say what rules need. Each of the two flags makes an added or removed line change the facts of all after it.
type LiveOptions struct {
	// Relations are those to fill, as for Index.Fill.
	Relations []string
	// ConsecutiveIDs asks for the ids of NewIndex. Otherwise they have that order, but gaps.
	ConsecutiveIDs bool
	// BlockPositions asks for the last column of op_block. Otherwise it is 0.
	BlockPositions bool
	// IsWatched, if set, tells the ops of which more is known than their facts. One that is edited gets a new id if it can.
	IsWatched func(op facts.Value) bool
}

// Sink takes the facts that have changed. A solver.Live is one.
type Sink interface {
	Add(relation string, row ...facts.Value) error
	Retract(relation string, row ...facts.Value) error
}

// Change says which ids an update has touched.
type Change struct {
	// Changed has the ids that may stand for something else than they did, or whose part has other
	// neighbours, ancestors or contents. Removed has those that now stand for nothing.
	Changed, Removed map[Kind][]facts.Value
	// Symbols says that a reference to a symbol may have another meaning.
	Symbols bool
}

// ErrStartOver is how Update says that a new Live would be cheaper. The old one must not be used again.
var ErrStartOver = errors.New("too much of the module has changed")

// NewLive fills relations of db, and prepares to follow the module.
func NewLive(ctx context.Context, module *ir.Module, db *facts.Database, options LiveOptions) (*Live, error) {
	x := NewIndex(module)
	has := func(name string) bool { return includes(options.Relations, name) }
	if !options.ConsecutiveIDs {
		x.spaceOut()
	}
	l := &Live{
		options: options, index: x, prints: x.fingerprints(), symbols: &db.Symbols, defined: map[facts.Value]symbolEntry{},
		usage: usage{module: module, typeParameters: has("type_parameter"), attrParameters: has("attr_parameter")},
	}
	// Every module has these two, and functions give them out.
	l.usage.typ(module.IndexType(), 1)
	l.usage.typ(module.NoneType(), 1)
	for _, op := range x.whole.ops.items {
		l.usage.op(op, 1)
	}
	l.takeUsage(&x.whole)
	for _, d := range x.whole.definitions() {
		l.defined[d.op] = x.symbolEntry(x.Op(d.op))
	}
	x.tables() // they cannot be built once the module has changed
	if has("first_of_form") || has("same_form") {
		l.forms = x.forms()
	}

	// The caller's own rows of these relations are not the Live's to retract.
	for _, name := range options.Relations {
		if relation := db.Relation(name); relation != nil && relation.Len() > 0 {
			return nil, errors.New("a live run cannot be given facts of " + name + ", which come from the module")
		}
	}
	if err := x.fill(ctx, db, options.Relations, l.extractorOf); err != nil {
		return nil, err
	}
	for _, name := range options.Relations {
		l.scratch.Declare(name, db.Relation(name).Columns())
		l.relations = append(l.relations, newStated(db.Relation(name), l.extractorOf(name)))
	}
	return l, nil
}

// Index gives the numbering of the module as of the last update.
func (l *Live) Index() *Index { return l.index }

func (l *Live) extractorOf(name string) extractor {
	if library.Bare(name) != "op_block" || l.options.BlockPositions {
		return extractorOf(name)
	}
	return func(w *writer) {
		for id, op := range w.ops.all {
			if op.Block() != nil {
				w.Add(number(id), w.BlockID(op.Block()), 0)
			}
		}
	}
}

// isGlobal reports whether an edit anywhere may change any row of a relation.
func (l *Live) isGlobal(relation *stated) bool {
	switch library.Bare(relation.name) {
	case "root", "call_position", "op_position":
		return true
	case "op_block":
		return l.options.BlockPositions
	default:
		return false
	}
}

// Update gives a sink the facts that the module has gained and lost.
func (l *Live) Update(to Sink) (*Change, error) {
	old := l.index
	x := NewIndex(l.index.module)
	if !l.options.ConsecutiveIDs && !x.renumber(old, l.options.IsWatched) {
		return nil, ErrStartOver
	}
	prints := x.fingerprints()
	touched := newSelection(x, old, prints, l.prints)
	l.index = x
	l.prints = prints
	if touched.isLarge() {
		return nil, ErrStartOver
	}
	change := &Change{Removed: removedIDs(&old.whole, &x.whole)}
	l.countUsage(old)
	change.Symbols = l.followSymbols(old, touched, change.Removed[OpKind])
	l.followForms(touched)
	if touched.isLarge() {
		return nil, ErrStartOver
	}

	part := touched.scope()
	change.Changed = part.ids()
	change.Changed[TypeKind], change.Changed[AttrKind] = l.takeUsage(part)
	return change, l.restate(part, change, !slices.Equal(old.specs, x.specs), to)
}

func (l *Live) restate(part *scope, change *Change, specsChanged bool, to Sink) (err error) {
	for _, relation := range l.relations {
		changed, isOfPart := change.Changed[relation.kind]
		switch {
		case l.isGlobal(relation) || !isOfPart && specsChanged:
			err = relation.replaceAll(l.rows(relation, &l.index.whole), to)
		case isOfPart:
			err = relation.replace(slices.Concat(changed, change.Removed[relation.kind]), l.rows(relation, part), to)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (l *Live) rows(relation *stated, of *scope) []facts.Value {
	rows := l.scratch.Relation(relation.name)
	defer rows.Clear()
	relation.extract(&writer{Index: l.index, scope: of, Relation: rows, symbols: l.symbols})
	return relation.read(rows)
}

// countUsage counts the new ops before it discounts those that are gone, so that little flips twice.
func (l *Live) countUsage(old *Index) {
	var gone []*ir.Operation
	was := old.whole.ops.items
	for _, op := range l.index.whole.ops.items {
		switch {
		case len(was) > 0 && op == was[0]:
			was = was[1:]
		case int(op.ID()) >= len(old.opIDs):
			l.usage.op(op, 1)
		default:
			skipped := slices.Index(was, op)
			gone = append(gone, was[:max(skipped, 0)]...)
			was = was[skipped+1:]
		}
	}
	for _, op := range append(gone, was...) {
		l.usage.op(op, -1)
	}
}

// takeUsage puts in a scope the types and attributes that have come into use. It gives their ids, and those of the ones that have gone.
func (l *Live) takeUsage(s *scope) (typeIDs, attrIDs []facts.Value) {
	types, attrs := l.usage.take()
	for _, t := range types {
		typeIDs = append(typeIDs, number(t.ID()))
	}
	for _, a := range attrs {
		attrIDs = append(attrIDs, number(a.ID()))
	}
	s.types = slices.Values(slices.DeleteFunc(types, func(t *ir.Type) bool { return l.usage.types[t.ID()] == 0 }))
	s.attrs = slices.Values(slices.DeleteFunc(attrs, func(a *ir.Attribute) bool { return l.usage.attrs[a.ID()] == 0 }))
	return typeIDs, attrIDs
}

// symbolEntry is all that a reference to a symbol sees of its definition. It is zero for an op that defines none.
type symbolEntry struct {
	symbol  *ir.Attribute
	holder  facts.Value
	name    uint32
	inexact bool
}

func (x *Index) symbolEntry(op *ir.Operation) symbolEntry {
	if op == nil || op.Attr("sym_name").Kind() != ir.StringAttr {
		return symbolEntry{}
	}
	return symbolEntry{op.Attr("sym_name"), x.holderOf(op), op.NameID(), op.Inexact()}
}

// followSymbols touches the ops that refer to a name whose definitions have changed, and reports whether any have.
func (l *Live) followSymbols(old *Index, touched *selection, removed []facts.Value) bool {
	x, names := l.index, map[string]bool{}
	for _, id := range append(touched.ids(), removed...) {
		was := l.defined[id]
		now := x.symbolEntry(x.Op(id))
		if was == now {
			continue
		}
		names[was.symbol.Str()] = true
		names[now.symbol.Str()] = true
		l.defined[id] = now
	}
	if len(names) == 0 {
		x.tables = old.tables
		return false
	}
	// An op without a spec becomes a table with its first symbol, and then hides all those around it.
	hidesOthers := func(a, b symbolTables) bool {
		for holder := range a {
			if op := x.Op(holder); op != nil && b[holder] == nil && x.specOf(op) == nil {
				return true
			}
		}
		return false
	}
	all := hidesOthers(old.tables(), x.tables()) || hidesOthers(x.tables(), old.tables())
	isChanged := func(reference *ir.Attribute) bool {
		return all || slices.ContainsFunc(reference.Symbols(), func(name string) bool { return names[name] })
	}
	within := referenceLists{}
	for place, op := range x.whole.ops.items {
		for entry := range attributesOf(op) {
			if entry.Value.Kind() == ir.SymbolRefAttr && isChanged(entry.Value) ||
				entry.Value.Kind() != ir.SymbolRefAttr && slices.ContainsFunc(within.of(entry.Value), isChanged) {
				touched.add(place)
			}
		}
	}
	return true
}

// followForms touches the ops whose form has another first op.
func (l *Live) followForms(touched *selection) {
	if l.forms == nil {
		return
	}
	x, firsts := l.index, l.forms.firsts
	x.forms = func() *forms { return l.forms }
	l.forms.update(x, touched.ops())
	if slices.Equal(firsts[1:], l.forms.firsts[1:len(firsts)]) {
		return
	}
	for place, op := range x.whole.ops.items {
		if n := int(l.forms.ofOp[op.ID()]); n != 0 && n < len(firsts) && firsts[n] != l.forms.firsts[n] {
			touched.add(place)
		}
	}
}
