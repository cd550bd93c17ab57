// Package ir is the in-memory form of an MLIR module: operations, regions,
// blocks and values, with interned types and attributes.
//
// A Module owns everything in it and numbers each kind of thing densely from 0,
// so that clients can keep their own data in slices. Types and attributes of one
// module are equal exactly when their pointers are.
//
// Reading a module and interning types and attributes are safe from many
// goroutines; rewriting is not. Slices that methods return belong to the module
// and must not be changed. Package ir/asm parses and prints.
//
// Start at Module, and follow Top to Operation, Region, Block and Value. build.go makes
// and changes operations, and intern.go keeps types and attributes unique.
package ir

import (
	"iter"
	"slices"
	"strings"
	"sync"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/internal/verbatim"
)

// Source is the named text that a module was read from.
type Source = diag.Source

// NoOffset is the source offset of something that was built and not read.
const NoOffset = -1

// Module is one top-level operation and the storage behind it.
type Module struct {
	// Dialects are the specs that describe its operations; nil means the built-in ones.
	Dialects *dialect.Registry
	// Top is the outermost operation, as a rule a builtin.module.
	Top *Operation
	// Source is the whole file, even if the module is one part of it.
	Source *Source
	// Metadata holds the text between each `{-#` and `#-}` of the file:
	// resources, undecoded.
	Metadata []string
	// FromBytecode reports that the file was bytecode. Source is then a listing of
	// the ops as they were read, without locations, resources or large constants,
	// so it serves to show places and not to edit the program.
	FromBytecode bool
	// Resources are those of a bytecode file.
	Resources []Resource

	ops     arena[Operation]
	values  arena[Value]
	blocks  arena[Block]
	regions arena[Region]

	valueLists slab[*Value]
	attrLists  attrLists

	opNames map[string]*opName

	buildUses sync.Once
	uses      *useLists

	interner
	verbatim [][]verbatim.Piece
}

// opName is what all the ops of one name in one module share.
type opName struct {
	module *Module
	id     uint32
	text   string
}

// NewModule makes a module with no operations. The caller sets Top.
func NewModule(source *Source) *Module {
	if source == nil {
		source = diag.NewSource("", "")
	}
	m := &Module{Source: source, opNames: map[string]*opName{}}
	m.startInterning()
	return m
}

// NumOps bounds the ids of operations, erased and detached ones included.
func (m *Module) NumOps() int { return m.ops.count }

// NumValues bounds the ids of values.
func (m *Module) NumValues() int { return m.values.count }

// NumBlocks bounds the ids of blocks.
func (m *Module) NumBlocks() int { return m.blocks.count }

// NumRegions bounds the ids of regions.
func (m *Module) NumRegions() int { return m.regions.count }

// NumOpNames bounds the results of Operation.NameID.
func (m *Module) NumOpNames() int { return len(m.opNames) }

// Op gives the operation with an id.
func (m *Module) Op(id uint32) *Operation { return m.ops.at(id) }

// Value gives the value with an id.
func (m *Module) Value(id uint32) *Value { return m.values.at(id) }

// Block gives the block with an id.
func (m *Module) Block(id uint32) *Block { return m.blocks.at(id) }

// Region gives the region with an id.
func (m *Module) Region(id uint32) *Region { return m.regions.at(id) }

// Walk visits Top and all that it holds, in the order of the text.
func (m *Module) Walk() iter.Seq[*Operation] { return m.Top.Walk() }

// HasAttribute reports whether an op has an attribute that passes a test, at any depth. The module
// also keeps attributes that no op has, such as those of a text before it was edited.
func (m *Module) HasAttribute(test func(*Attribute) bool) bool {
	m.lock.RLock()
	attrs := m.attrs
	m.lock.RUnlock()
	exists := false
	for a := range attrs.all {
		if exists = test(a); exists {
			break
		}
	}
	if !exists {
		return false
	}
	seen := map[*Attribute]bool{nil: true}
	var holds func(a *Attribute) bool
	holds = func(a *Attribute) bool {
		if seen[a] {
			return false
		}
		seen[a] = true
		return test(a) || slices.ContainsFunc(a.elements, holds) ||
			slices.ContainsFunc(a.entries, func(entry NamedAttr) bool { return holds(entry.Value) }) ||
			slices.ContainsFunc(a.params, func(p Param) bool { return holds(p.Attr) })
	}
	for op := range m.Walk() {
		if slices.ContainsFunc(slices.Concat(op.Properties(), op.Attrs()), func(entry NamedAttr) bool { return holds(entry.Value) }) {
			return true
		}
	}
	return false
}

// InexactDialects lists, sorted, the dialects of the inexact operations.
func (m *Module) InexactDialects() []string {
	var dialects []string
	seen := make([]bool, len(m.opNames))
	for op := range m.ops.all {
		// A name without a dialect is of the one that its inexact parent is of.
		if op.Inexact() && !op.Broken() && !op.Erased() && !seen[op.name.id] && op.Dialect() != op.Name() {
			dialects = append(dialects, op.Dialect())
			seen[op.name.id] = true
		}
	}
	slices.Sort(dialects)
	return slices.Compact(dialects)
}

func (m *Module) opName(text string) *opName {
	name := m.opNames[text]
	if name == nil {
		name = &opName{module: m, id: uint32(len(m.opNames)), text: strings.Clone(text)}
		m.opNames[name.text] = name
	}
	return name
}

func dialectOf(name string) string {
	dialect, _, _ := strings.Cut(name, ".")
	return dialect
}
