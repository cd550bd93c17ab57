package facts

import (
	"sync/atomic"
	"unsafe"

	"github.com/affinity/affinity/internal/memory"
)

// textStore holds the bytes of symbols end to end, in chunks. It keeps no pointer
// for each symbol, so the collector has nothing to scan in it.
type textStore struct {
	arrays atomic.Pointer[textArrays]
	count  atomic.Uint32

	// These belong to the goroutine that adds.
	chunks    int
	usedBytes int // of the last chunk
}

// textArrays is allocated ahead of use and filled in order. When an array is full
// it is copied to a new textArrays, so readers never see a slice header change.
type textArrays struct {
	places []textPlace // by symbol
	chunks [][]byte
}

// textPlace packs a chunk's index, an offset in it and a length.
type textPlace uint64

const (
	placeBits = 22
	// maxChunk bounds offsets and lengths. A text of that length or more is a chunk by itself.
	maxChunk = 1<<placeBits - 1
)

func (t *textStore) len() int { return int(t.count.Load()) }

func (a *textArrays) text(symbol Value) string {
	if a == nil || symbol >= Value(len(a.places)) {
		return ""
	}
	place := a.places[symbol]
	text := asString(a.chunks[place>>(2*placeBits)])
	if length := place & maxChunk; length < maxChunk {
		return text[place>>placeBits&maxChunk:][:length]
	}
	return text
}

// add copies a text, and gives its symbol.
func (t *textStore) add(text string) Value {
	symbol := t.len()
	arrays := t.arrays.Load()
	if arrays == nil || symbol == len(arrays.places) || len(text) >= len(arrays.chunks[t.chunks-1])-t.usedBytes {
		arrays = t.makeRoom(len(text))
	}
	copy(arrays.chunks[t.chunks-1][t.usedBytes:], text)
	arrays.places[symbol] = textPlace(t.chunks-1)<<(2*placeBits) | textPlace(t.usedBytes)<<placeBits | textPlace(min(len(text), maxChunk))
	t.usedBytes += len(text)
	t.count.Store(uint32(symbol + 1))
	return Value(symbol)
}

func (t *textStore) makeRoom(length int) *textArrays {
	var arrays textArrays
	lastSize := 0
	if old := t.arrays.Load(); old != nil {
		arrays = *old
		lastSize = len(arrays.chunks[t.chunks-1])
	}
	if t.len() == len(arrays.places) {
		arrays.places = doubled(arrays.places, 64)
	}
	if length >= lastSize-t.usedBytes {
		if t.chunks == len(arrays.chunks) {
			arrays.chunks = doubled(arrays.chunks, 8)
		}
		arrays.chunks[t.chunks] = memory.New[byte](max(length, min(2*lastSize+512, maxChunk)))
		t.chunks++
		t.usedBytes = 0
	}
	t.arrays.Store(&arrays)
	return &arrays
}

func doubled[T any](array []T, least int) []T {
	grown := memory.New[T](max(2*len(array), least))
	copy(grown, array)
	return grown
}

// fetch gives the texts of symbols, and starts to load them into the cache. The first
// loop has no branch that waits for memory, so its misses overlap.
func (t *textStore) fetch(texts []string, symbols []Value) {
	arrays := t.arrays.Load()
	if arrays == nil {
		return
	}
	for i, symbol := range symbols {
		texts[i] = arrays.text(symbol)
	}
	for _, text := range texts[:len(symbols)] {
		if text != "" {
			start := unsafe.Pointer(unsafe.StringData(text))
			memory.Prefetch(start)
			memory.Prefetch(unsafe.Add(start, len(text)-1))
		}
	}
}
