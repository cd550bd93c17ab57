package bytecode

import (
	"math/big"
	"math/bits"
)

// cursor reads the format's primitives from a part of the file.
type cursor struct {
	data   string
	offset int64 // of data in the file
}

func (c *cursor) failf(format string, args ...any) { panic(damage(c.offset, format, args...)) }

func (c *cursor) atEnd() bool { return c.data == "" }

// expectEnd fails if anything follows what was read.
func (c *cursor) expectEnd(what string) {
	if !c.atEnd() {
		c.failf("%d bytes follow the end of %s", len(c.data), what)
	}
}

// take reads some bytes, and gives a cursor over them.
func (c *cursor) take(size uint64) cursor {
	if size > uint64(len(c.data)) {
		c.failf("%d bytes are needed, and %d are left", size, len(c.data))
	}
	taken := cursor{c.data[:size], c.offset}
	c.data = c.data[size:]
	c.offset += int64(size)
	return taken
}

func (c *cursor) byte() byte { return c.take(1).data[0] }

func (c *cursor) bool() bool { return c.byte() != 0 }

// blob reads a size and that many bytes.
func (c *cursor) blob() cursor { return c.take(c.uint()) }

// tryUint reads a prefix varint, or reports that the data ends first. The
// trailing zeros of its first byte count the bytes that follow.
func (c *cursor) tryUint() (value uint64, ok bool) {
	if c.atEnd() {
		return 0, false
	}
	size := bits.TrailingZeros8(c.data[0]) + 1
	if size > len(c.data) {
		return 0, false
	}
	encoded := c.take(uint64(size)).data
	if size == 9 {
		return littleEndian(encoded[1:]), true
	}
	return littleEndian(encoded) >> size, true
}

func littleEndian(data string) (value uint64) {
	for i := range len(data) {
		value |= uint64(data[i]) << (8 * i)
	}
	return value
}

func (c *cursor) uint() uint64 {
	value, ok := c.tryUint()
	if !ok {
		c.failf("the data ends where a number is needed")
	}
	return value
}

// int reads a signed varint, whose lowest bit is the sign.
func (c *cursor) int() int64 {
	zigzag := c.uint()
	return int64(zigzag>>1) ^ -int64(zigzag&1)
}

// flagged reads a varint whose lowest bit is a flag.
func (c *cursor) flagged() (value uint64, flag bool) {
	value = c.uint()
	return value >> 1, value&1 != 0
}

// count reads the length of a list.
func (c *cursor) count() int { return c.plausible(c.uint()) }

// plausible checks the length of a list before room is made for it: each item takes a byte at least.
func (c *cursor) plausible(count uint64) int {
	if count > uint64(len(c.data)) {
		c.failf("a list of %d items does not fit in the %d bytes that are left", count, len(c.data))
	}
	return int(count)
}

// list reads a length and that many items.
func list[T any](c *cursor, item func() T) []T {
	items := make([]T, c.count())
	for i := range items {
		items[i] = item()
	}
	return items
}

func (c *cursor) ints() []int64 { return list(c, c.int) }

// bitPattern reads an integer or a float whose width is known.
func (c *cursor) bitPattern(width int) *big.Int {
	switch {
	case width <= 8:
		return big.NewInt(int64(c.byte()))
	case width <= 64:
		return new(big.Int).SetUint64(uint64(c.int()))
	}
	words := c.ints()
	bigEndian := make([]byte, 8*len(words))
	for i := range bigEndian {
		bigEndian[len(bigEndian)-1-i] = byte(words[i/8] >> (8 * (i % 8)))
	}
	return new(big.Int).SetBytes(bigEndian)
}

// item gives the member of a table that an index of the file names.
func item[T any](c *cursor, table []T, index uint64, what string) *T {
	if index >= uint64(len(table)) {
		c.failf("there is no %s %d", what, index)
	}
	return &table[index]
}
