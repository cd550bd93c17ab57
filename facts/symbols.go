package facts

import (
	"hash/maphash"
	"unsafe"

	"github.com/affinity/affinity/internal/idtable"
	"github.com/affinity/affinity/internal/memory"
)

const symbolChunk = 32 << 10

// Symbols numbers strings from zero, in the order of their first use.
type Symbols struct {
	texts []string
	ids   idtable.Table
	seed  maphash.Seed
	// chunk is the block that new texts are copied to, which saves an
	// allocation for each and never keeps the caller's buffer alive.
	chunk []byte
}

// Len gives the number of symbols.
func (s *Symbols) Len() int { return len(s.texts) }

// Text gives the string of a symbol.
func (s *Symbols) Text(symbol Value) string { return s.texts[symbol] }

// Find gives the symbol of text, if it has one.
func (s *Symbols) Find(text string) (Value, bool) {
	if len(s.texts) == 0 {
		return 0, false
	}
	return s.ids.Find(maphash.String(s.seed, text), func(id Value) bool { return s.texts[id] == text })
}

// Intern gives the symbol of text, adding it if it is new.
func (s *Symbols) Intern(text string) Value {
	if len(s.texts) == 0 {
		s.seed = maphash.MakeSeed()
	}
	hash := maphash.String(s.seed, text)
	symbol, ok := s.ids.Find(hash, func(id Value) bool { return s.texts[id] == text })
	if ok {
		return symbol
	}
	if len(text) > cap(s.chunk)-len(s.chunk) {
		s.chunk = memory.Make[byte](0, max(len(text), min(2*cap(s.chunk)+256, symbolChunk)))
	}
	s.chunk = append(s.chunk, text...)
	s.texts = append(memory.Grow(s.texts, 1), asString(s.chunk[len(s.chunk)-len(text):]))
	return s.ids.Add(hash)
}

// InternBytes is Intern for a buffer, which it does not keep.
func (s *Symbols) InternBytes(text []byte) Value { return s.Intern(asString(text)) }

func asString(text []byte) string { return unsafe.String(unsafe.SliceData(text), len(text)) }
