package ir

import (
	"strings"
	"unsafe"
)

// Mark is a moment in the making of a module. It is for the parser.
type Mark struct{ ops, values, blocks, types, attrs, verbatim int }

// Mark gives the present moment.
func (m *Module) Mark() Mark {
	return Mark{m.ops.count, m.values.count, m.blocks.count, m.NumTypes(), m.NumAttributes(), len(m.verbatim)}
}

// EraseSince erases the ops that were made after a mark, and those in blocks that were. It is for the parser.
func (m *Module) EraseSince(mark Mark) {
	erase := func(op *Operation) {
		if !op.Erased() {
			op.Erase()
		}
	}
	for id := m.ops.count - 1; id >= mark.ops; id-- {
		erase(m.Op(uint32(id)))
	}
	for id := mark.blocks; id < m.blocks.count; id++ {
		for op := range m.Block(uint32(id)).Ops() {
			erase(op)
		}
	}
}

// ReleaseSource gives all that was made after a mark its own copy of the words that it took from
// the source, and estimates how many bytes it holds. Otherwise one name from each version
// of a text would keep them all in memory. It is for the parser.
func (m *Module) ReleaseSource(mark Mark) (size int) {
	c := copier{source: m.Source.Text}
	for id := mark.ops; id < m.ops.count; id++ {
		op := m.Op(uint32(id))
		c.entries(op.Properties())
		c.entries(op.Attrs())
		c.size += int(unsafe.Sizeof(*op))
	}
	for id := mark.values; id < m.values.count; id++ {
		c.text(&m.Value(uint32(id)).label)
		c.size += int(unsafe.Sizeof(Value{}))
	}
	for id := mark.blocks; id < m.blocks.count; id++ {
		c.text(&m.Block(uint32(id)).Name)
		c.size += int(unsafe.Sizeof(Block{}) + unsafe.Sizeof(Region{}) + unsafe.Sizeof(rareParts{}))
	}
	for _, pieces := range m.verbatim[mark.verbatim:] {
		for i := range pieces {
			c.text(&pieces[i].Text)
			c.size += int(unsafe.Sizeof(pieces[i]))
		}
	}
	m.lock.Lock()
	defer m.lock.Unlock()
	for _, t := range m.types[mark.types:] {
		c.text(&t.name)
		c.text(&t.body)
		c.params(t.params)
		c.size += int(unsafe.Sizeof(*t))
	}
	for id := mark.attrs; id < m.attrs.count; id++ {
		a := m.attrs.at(uint32(id))
		c.text(&a.text)
		c.text(&a.name)
		c.entries(a.entries)
		c.params(a.params)
		c.size += int(unsafe.Sizeof(*a))
	}
	return c.size
}

// copier replaces strings that are a part of the source with copies.
type copier struct {
	source string
	size   int
}

func (c *copier) text(s *string) {
	offset := uintptr(unsafe.Pointer(unsafe.StringData(*s))) - uintptr(unsafe.Pointer(unsafe.StringData(c.source)))
	if offset < uintptr(len(c.source)) {
		*s = strings.Clone(*s)
		c.size += len(*s)
	}
}

func (c *copier) entries(list NamedAttrs) {
	for i := range list {
		c.text(&list[i].Name)
	}
}

func (c *copier) params(list []Param) {
	for i := range list {
		c.text(&list[i].Name)
		c.text(&list[i].Text)
	}
}
