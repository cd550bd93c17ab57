package ir

import (
	"encoding/binary"
	"hash/maphash"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/affinity/affinity/internal/idtable"
)

// interner keeps one copy of each type and attribute. The key is made of the
// parts' ids, not of the text, so its cost does not grow with nesting.
type interner struct {
	lock     sync.RWMutex
	key      key
	types    []*Type
	attrs    arena[Attribute]
	typeKeys map[string]*Type
	// attrIDs is keyed by hash, so that a large constant is never copied and the
	// collector has nothing to scan.
	attrIDs idtable.Table
	seed    maphash.Seed
}

func (in *interner) startInterning() {
	in.typeKeys = map[string]*Type{}
	in.seed = maphash.MakeSeed()
}

// NumTypes bounds the ids of types.
func (m *Module) NumTypes() int {
	m.lock.RLock()
	defer m.lock.RUnlock()
	return len(m.types)
}

// NumAttributes bounds the ids of attributes.
func (m *Module) NumAttributes() int {
	m.lock.RLock()
	defer m.lock.RUnlock()
	return m.attrs.count
}

// Type gives the type with an id.
func (m *Module) Type(id uint32) *Type {
	m.lock.RLock()
	defer m.lock.RUnlock()
	return m.types[id]
}

// Attribute gives the attribute with an id.
func (m *Module) Attribute(id uint32) *Attribute {
	m.lock.RLock()
	defer m.lock.RUnlock()
	return m.attrs.at(id)
}

type key []byte

func (k key) int(n int64) key   { return binary.AppendVarint(k, n) }
func (k key) text(s string) key { return append(k.int(int64(len(s))), s...) }

func (k key) ints(list []int64) key {
	k = k.int(int64(len(list)))
	for _, n := range list {
		k = k.int(n)
	}
	return k
}

func (k key) typ(t *Type) key {
	if t == nil {
		return k.int(-1)
	}
	return k.int(int64(t.id))
}

func (k key) attr(a *Attribute) key {
	if a == nil {
		return k.int(-1)
	}
	return k.int(int64(a.id))
}

func (in *interner) internType(d typeData) *Type {
	in.lock.Lock()
	defer in.lock.Unlock()
	k := in.key[:0].int(int64(d.kind)).int(int64(d.number)).int(int64(d.sign)).text(d.name).text(d.body)
	k = k.ints(d.shape).typ(d.element).attr(d.layout).attr(d.space)
	for _, member := range d.members {
		k = k.typ(member)
	}
	for _, scalable := range d.scalable {
		k = k.int(boolToInt(scalable))
	}
	in.key = k
	if t := in.typeKeys[string(k)]; t != nil {
		return t
	}
	d.shape = slices.Clone(d.shape)
	d.members = slices.Clone(d.members)
	d.scalable = slices.Clone(d.scalable)
	t := &Type{typeData: d, id: uint32(len(in.types))}
	t.size = t.measure()
	in.types = append(in.types, t)
	in.typeKeys[string(k)] = t
	return t
}

func (in *interner) internAttr(d attrData) *Attribute {
	in.lock.Lock()
	defer in.lock.Unlock()
	k := in.key[:0].int(int64(d.kind)).int(d.number).text(d.parts.name).typ(d.typ).ints(d.parts.ints)
	for _, element := range d.parts.elements {
		k = k.attr(element)
	}
	for _, entry := range d.parts.entries {
		k = k.text(entry.Name).attr(entry.Value)
	}
	in.key = k
	hash := maphash.Bytes(in.seed, k) + maphash.String(in.seed, d.text)
	if id, found := in.attrIDs.Find(hash, func(id uint64) bool { return in.attrs.at(uint32(id)).is(&d) }); found {
		return in.attrs.at(uint32(id))
	}
	a, id := in.attrs.add()
	a.kind = d.kind
	a.id = id
	a.number = d.number
	a.text = d.text
	a.typ = d.typ
	a.attrParts = blankAttr.attrParts
	if parts := &d.parts; parts.name != "" || parts.affine != nil || len(parts.ints)+len(parts.elements)+len(parts.entries) > 0 {
		a.attrParts = &attrParts{parts.name, slices.Clone(parts.ints), slices.Clone(parts.elements), parts.entries, parts.params, parts.affine}
	}
	a.size = a.measure()
	in.attrIDs.Add(hash)
	return a
}

func (a *Attribute) is(d *attrData) bool {
	return a.kind == d.kind && a.number == d.number && a.typ == d.typ && a.text == d.text && a.name == d.parts.name &&
		slices.Equal(a.ints, d.parts.ints) && slices.Equal(a.elements, d.parts.elements) && slices.Equal(a.entries, d.parts.entries)
}

// TextSize estimates the length of the text without making it. Aliases let a
// small file describe a huge type.
func (t *Type) TextSize() int64 {
	if t == nil {
		return 0
	}
	return t.size
}

// TextSize estimates the length of the text without making it.
func (a *Attribute) TextSize() int64 {
	if a == nil {
		return 0
	}
	return a.size
}

// sizeCeiling keeps sums of sizes from overflowing.
const sizeCeiling = 1 << 36

func (t *Type) measure() int64 {
	size := int64(4+len(t.name)+len(t.body)+2*len(t.shape)) + t.element.TextSize() + t.layout.TextSize() + t.space.TextSize()
	for _, member := range t.members {
		size += member.size
	}
	return min(size, sizeCeiling)
}

func (a *Attribute) measure() int64 {
	size := int64(4+len(a.name)+len(a.text)+2*len(a.ints)) + a.typ.TextSize()
	for _, element := range a.elements {
		size += element.TextSize()
	}
	for _, entry := range a.entries {
		size += int64(len(entry.Name)) + entry.Value.size
	}
	return min(size, sizeCeiling)
}

// textCache holds a text that is made at first need.
type textCache struct{ text atomic.Pointer[string] }

func (c *textCache) get(appendText func([]byte) []byte) string {
	if text := c.text.Load(); text != nil {
		return *text
	}
	text := string(appendText(nil))
	c.text.Store(&text)
	return text
}

func boolToInt(b bool) int64 {
	if b {
		return 1
	}
	return 0
}
