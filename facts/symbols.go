package facts

import (
	"hash/maphash"
	"slices"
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
	return s.intern(s.hash(text), text)
}

// InternAll appends to symbols that of each text, as Intern would give it. With
// many symbols it is quicker, since the texts' cache misses overlap.
func (s *Symbols) InternAll(symbols []Value, texts []string) []Value {
	const batch = 64
	var hashes, guesses [batch]uint64
	for texts := range slices.Chunk(texts, batch) {
		for i, text := range texts {
			hashes[i] = s.hash(text)
		}
		likely := s.ids.Guess(guesses[:0], hashes[:len(texts)])
		for _, symbol := range likely {
			memory.Prefetch(unsafe.Pointer(&s.texts[symbol]))
		}
		for _, symbol := range likely {
			memory.Prefetch(unsafe.Pointer(unsafe.StringData(s.texts[symbol])))
		}
		for i, text := range texts {
			symbols = append(symbols, s.intern(hashes[i], text))
		}
	}
	return symbols
}

func (s *Symbols) hash(text string) uint64 {
	if s.seed == (maphash.Seed{}) {
		s.seed = maphash.MakeSeed()
	}
	return maphash.String(s.seed, text)
}

func (s *Symbols) intern(hash uint64, text string) Value {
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
