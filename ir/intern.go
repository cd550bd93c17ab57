package ir

import (
	"encoding/binary"
	"slices"
	"sync"
	"sync/atomic"
)

// interner keeps one copy of each type and attribute. The key is made of the
// parts' ids, not of the text, so its cost does not grow with nesting.
type interner struct {
	lock     sync.RWMutex
	key      key
	types    []*Type
	attrs    []*Attribute
	typeKeys map[string]*Type
	attrKeys map[attrKey]*Attribute
}

// attrKey holds text apart, so that a large constant is never copied.
type attrKey struct{ parts, text string }

func (in *interner) init() {
	in.typeKeys, in.attrKeys = map[string]*Type{}, map[attrKey]*Attribute{}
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
	return len(m.attrs)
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
	return m.attrs[id]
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
	d.shape, d.members, d.scalable = slices.Clone(d.shape), slices.Clone(d.members), slices.Clone(d.scalable)
	t := &Type{typeData: d, id: uint32(len(in.types))}
	t.size = t.measure()
	in.types = append(in.types, t)
	in.typeKeys[string(k)] = t
	return t
}

func (in *interner) internAttr(d attrData) *Attribute {
	in.lock.Lock()
	defer in.lock.Unlock()
	k := in.key[:0].int(int64(d.kind)).int(d.number).text(d.name).typ(d.typ).ints(d.ints)
	for _, element := range d.elements {
		k = k.attr(element)
	}
	for _, entry := range d.entries {
		k = k.text(entry.Name).attr(entry.Value)
	}
	in.key = k
	if a := in.attrKeys[attrKey{string(k), d.text}]; a != nil {
		return a
	}
	d.ints, d.elements = slices.Clone(d.ints), slices.Clone(d.elements)
	a := &Attribute{attrData: d, id: uint32(len(in.attrs))}
	a.size = a.measure()
	in.attrs = append(in.attrs, a)
	in.attrKeys[attrKey{string(k), d.text}] = a
	return a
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
