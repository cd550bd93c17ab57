package facts

import (
	"encoding/binary"
	"sync/atomic"
	"unsafe"

	"github.com/affinity/affinity/internal/memory"
)

// textStore holds the bytes of symbols end to end, in chunks. It keeps no pointer
// for each symbol, so the collector has nothing to scan in it.
//
// The names in real facts are long, and one mostly starts like those just before it,
// as with a method's variables. Such a text is stored as the place of that start in
// an earlier text, followed by its own end.
type textStore struct {
	arrays atomic.Pointer[textArrays]
	count  atomic.Uint32

	// These belong to the goroutine that adds.
	chunks    int
	usedBytes int // of the last chunk
	// base is the last text that was stored whole and is long enough to share its start.
	base textPlace
}

// textArrays is allocated ahead of use and filled in order. When an array is full
// it is copied to a new textArrays, so readers never see a slice header change.
type textArrays struct {
	places []textPlace // by symbol
	chunks [][]byte
}

// textPlace packs a chunk's index, an offset in it and a length, and may have the bit sharesStart.
type textPlace uint64

const (
	placeBits = 22
	// maxChunk bounds offsets and lengths. A text of that length or more is a chunk by itself.
	maxChunk = 1<<placeBits - 1
	// sharesStart says that the stored bytes begin with the textPlace of the text's start.
	sharesStart textPlace = 1 << 63
	placeSize             = 8
	// A start is shared if it has at least leastShared bytes, of a text with at most longestSharing.
	leastShared, longestSharing = 32, 512
)

func (t *textStore) len() int { return int(t.count.Load()) }

// stored gives the bytes at a place.
func (a *textArrays) stored(place textPlace) string {
	text := asString(a.chunks[place&^sharesStart>>(2*placeBits)])
	if length := place & maxChunk; length < maxChunk {
		return text[place>>placeBits&maxChunk:][:length]
	}
	return text
}

// parts gives the start that a symbol's text shares with another, which may be empty, and the rest.
func (a *textArrays) parts(symbol Value) (start, rest string) {
	if a == nil || symbol >= Value(len(a.places)) {
		return "", ""
	}
	place := a.places[symbol]
	rest = a.stored(place)
	if place&sharesStart == 0 {
		return "", rest
	}
	return a.stored(textPlace(binary.LittleEndian.Uint64([]byte(rest[:placeSize])))), rest[placeSize:]
}

// has reports whether a symbol has a text.
func (a *textArrays) has(symbol Value, text string) bool {
	start, rest := a.parts(symbol)
	return len(text) == len(start)+len(rest) && text[len(start):] == rest && text[:len(start)] == start
}

// add copies a text, and gives its symbol.
func (t *textStore) add(text string) Value {
	symbol := t.len()
	arrays := t.arrays.Load()
	shared := 0
	size := len(text)
	mayShare := len(text) >= leastShared && len(text) <= longestSharing
	if mayShare && t.base != 0 {
		shared = commonStart(arrays.stored(t.base), text)
	}
	// A text that is mostly new is likely to be a better start for the next ones.
	shares := shared >= leastShared && 5*shared >= 2*len(text)
	if shares {
		size += placeSize - shared
	}
	if arrays == nil || symbol == len(arrays.places) || size >= len(arrays.chunks[t.chunks-1])-t.usedBytes {
		arrays = t.makeRoom(size)
	}
	room := arrays.chunks[t.chunks-1][t.usedBytes:]
	place := textPlace(t.chunks-1)<<(2*placeBits) | textPlace(t.usedBytes)<<placeBits | textPlace(min(size, maxChunk))
	if shares {
		binary.LittleEndian.PutUint64(room, uint64(t.base&^maxChunk|textPlace(shared)))
		copy(room[placeSize:], text[shared:])
		place |= sharesStart
	} else {
		copy(room, text)
	}
	if mayShare && !shares {
		t.base = place
	}
	arrays.places[symbol] = place
	t.usedBytes += size
	t.count.Store(uint32(symbol + 1))
	return Value(symbol)
}

// commonStart gives the length of the start that two texts have in common.
func commonStart(a, b string) int {
	const word = 8
	length := 0
	most := min(len(a), len(b))
	for length+word <= most && a[length:length+word] == b[length:length+word] {
		length += word
	}
	for length < most && a[length] == b[length] {
		length++
	}
	return length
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

// fetch starts to load the texts of at most 64 symbols into the cache. The first
// loop has no branch that waits for memory, so its misses overlap.
func (a *textArrays) fetch(symbols []Value) {
	var places [64]textPlace
	for i, symbol := range symbols {
		if symbol < Value(len(a.places)) {
			places[i] = a.places[symbol]
		}
	}
	for _, place := range places[:len(symbols)] {
		if text := a.stored(place); text != "" {
			memory.PrefetchBoth(unsafe.Pointer(unsafe.StringData(text)), uintptr(len(text)-1))
		}
	}
}
