package facts

import (
	"cmp"
	"hash/maphash"
	"math/bits"
	"slices"
	"strings"
	"sync/atomic"
	"unsafe"

	"github.com/affinity/affinity/internal/memory"
)

// NoSymbol is what FindAll gives for a text that has no symbol.
const NoSymbol = ^Value(0)

// Symbols numbers strings from zero, in the order of their first use.
//
// One goroutine at a time may intern. Meanwhile any number of others may call
// the other methods, which take no lock.
type Symbols struct {
	texts textStore
	// index is a hash table with linear probing. A slot holds the upper half of
	// a text's hash above its symbol plus one. The table is replaced when it
	// grows, so a reader that still has the old one only misses the newest symbols.
	index atomic.Pointer[[]atomic.Uint64]
}

var symbolSeed = maphash.MakeSeed()

// Len gives the number of symbols.
func (s *Symbols) Len() int { return s.texts.len() }

// Text gives the string of a symbol, or "" for a value that is no symbol.
func (s *Symbols) Text(symbol Value) string {
	start, rest := s.Parts(symbol)
	if start == "" {
		return rest
	}
	return start + rest
}

// Parts is Text in the two parts in which a long one may be stored. It never allocates.
func (s *Symbols) Parts(symbol Value) (start, rest string) {
	return s.texts.arrays.Load().parts(symbol)
}

// AppendText appends the string of a symbol to a buffer.
func (s *Symbols) AppendText(buffer []byte, symbol Value) []byte {
	start, rest := s.Parts(symbol)
	return append(append(buffer, start...), rest...)
}

// Compare orders two symbols by their texts, as strings.Compare does.
func (s *Symbols) Compare(a, b Value) int {
	x, afterX := s.Parts(a)
	y, afterY := s.Parts(b)
	for {
		if x == "" {
			x, afterX = afterX, ""
		}
		if y == "" {
			y, afterY = afterY, ""
		}
		length := min(len(x), len(y))
		if length == 0 {
			return cmp.Compare(len(x), len(y))
		}
		if order := strings.Compare(x[:length], y[:length]); order != 0 {
			return order
		}
		x, y = x[length:], y[length:]
	}
}

// Find gives the symbol of text, if it has one.
func (s *Symbols) Find(text string) (Value, bool) {
	symbol, _ := s.probe(s.slots(), maphash.String(symbolSeed, text), text)
	if symbol == NoSymbol {
		return 0, false
	}
	return symbol, true
}

// Intern gives the symbol of text, adding a copy of it if it is new.
func (s *Symbols) Intern(text string) Value {
	slots := s.slots()
	if s.Len() >= len(slots)/8*5 {
		slots = s.growIndex()
	}
	hash := maphash.String(symbolSeed, text)
	symbol, free := s.probe(slots, hash, text)
	if symbol == NoSymbol {
		symbol = s.texts.add(text)
		slots[free].Store(hash>>32<<32 | (symbol + 1))
	}
	return symbol
}

// InternBytes is Intern for a buffer, which it does not keep.
func (s *Symbols) InternBytes(text []byte) Value { return s.Intern(asString(text)) }

// FindAll appends to symbols that of each text, or NoSymbol. In a large table it
// is several times as fast as Find, since the cache misses of many texts overlap.
func (s *Symbols) FindAll(symbols []Value, texts []string) []Value {
	const batchSize = 64
	slots := s.slots()
	if len(slots) == 0 {
		return append(symbols, slices.Repeat([]Value{NoSymbol}, len(texts))...)
	}
	// Each pass over a batch loads into the cache what the next one reads.
	for batch := range slices.Chunk(texts, batchSize) {
		var hashes [batchSize]uint64
		for i, text := range batch {
			hashes[i] = maphash.String(symbolSeed, text)
			memory.Prefetch(unsafe.Pointer(&slots[firstSlot(hashes[i], len(slots))]))
		}
		start := len(symbols)
		for _, hash := range hashes[:len(batch)] {
			symbols = append(symbols, firstWithHash(slots, hash))
		}
		found := symbols[start:]
		arrays := s.texts.arrays.Load()
		if arrays == nil {
			continue
		}
		arrays.fetch(found)
		for i, text := range batch {
			if found[i] != NoSymbol && !arrays.has(found[i], text) {
				found[i], _ = s.probe(slots, hashes[i], text)
			}
		}
	}
	return symbols
}

// firstWithHash gives the symbol that most likely has a hash, or NoSymbol if none has.
func firstWithHash(slots []atomic.Uint64, hash uint64) Value {
	for i := firstSlot(hash, len(slots)); ; i = (i + 1) & (len(slots) - 1) {
		if slot := slots[i].Load(); slot == 0 || slot>>32 == hash>>32 {
			return Value(uint32(slot)) - 1
		}
	}
}

func (s *Symbols) slots() []atomic.Uint64 {
	if slots := s.index.Load(); slots != nil {
		return *slots
	}
	return nil
}

// firstSlot takes the top bits of a hash, so that growing the table goes through it in order.
func firstSlot(hash uint64, slots int) int {
	index, _ := bits.Mul64(hash, uint64(slots))
	return int(index)
}

// probe gives the symbol of text, or NoSymbol and the free slot where it belongs.
func (s *Symbols) probe(slots []atomic.Uint64, hash uint64, text string) (symbol Value, free int) {
	if len(slots) == 0 {
		return NoSymbol, 0
	}
	for i := firstSlot(hash, len(slots)); ; i = (i + 1) & (len(slots) - 1) {
		slot := slots[i].Load()
		if slot == 0 {
			return NoSymbol, i
		}
		if symbol := Value(uint32(slot) - 1); slot>>32 == hash>>32 && s.texts.arrays.Load().has(symbol, text) {
			return symbol, i
		}
	}
}

func (s *Symbols) growIndex() []atomic.Uint64 {
	old := s.slots()
	// No reader sees the new table yet, so it is filled with plain stores.
	grown := memory.New[uint64](max(64, 2*len(old)))
	for i := range old {
		slot := old[i].Load()
		if slot == 0 {
			continue
		}
		at := firstSlot(slot, len(grown))
		for grown[at] != 0 {
			at = (at + 1) & (len(grown) - 1)
		}
		grown[at] = slot
	}
	slots := unsafe.Slice((*atomic.Uint64)(unsafe.Pointer(&grown[0])), len(grown))
	s.index.Store(&slots)
	return slots
}

func asString(text []byte) string { return unsafe.String(unsafe.SliceData(text), len(text)) }
