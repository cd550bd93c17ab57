package factfile

import (
	"bytes"
	"context"
	"encoding/binary"
	"math"
	"math/bits"
	"os"
	"sync"
	"sync/atomic"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/internal/rowstore"
)

const (
	// blockSize fits a core's cache, so a file is never in memory as a whole.
	blockSize = 128 << 10
	// blockSlack lets the parser load whole words at the end of a block.
	blockSlack = 16
)

// block is a run of whole lines of a file.
type block struct {
	offset         int64
	length         int
	firstRow, rows int
}

// readIntegers is the fast way through the commonest file: plain lines of small
// integers, read on several threads straight into the relation's own form. At
// anything else it gives false and adds nothing, and lineReader takes over.
func (f *File) readIntegers(ctx context.Context, threads int) bool {
	arity := len(f.fields)
	if arity == 0 || f.layout != delimited || f.headers || f.skipsFields || len(f.delimiter) != 1 || !f.hasOnly(facts.Number, facts.Unsigned) {
		return false
	}
	// Opening a pipe would use it up.
	info, err := os.Stat(f.path)
	if err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := os.Open(f.path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }() // it was only read
	buffer := make([]byte, min(info.Size(), blockSize)+blockSlack)
	blocks, rows := findBlocks(file, info.Size(), buffer)
	if rows == 0 || 2*int64(rows)*int64(arity) > info.Size()+1 {
		return false
	}
	values, signed := make([]int32, rows*arity), f.hasOnly(facts.Number)
	var next atomic.Int64
	var failed atomic.Bool
	work := func(buffer []byte) {
		for i := next.Add(1); i <= int64(len(blocks)) && !failed.Load(); i = next.Add(1) {
			b := blocks[i-1]
			_, err := file.ReadAt(buffer[:b.length], b.offset)
			copy(buffer[b.length:], "\n\x00")
			if err != nil || ctx.Err() != nil || !parseIntegers(buffer, values[b.firstRow*arity:][:b.rows*arity], arity, f.delimiter[0], signed) {
				failed.Store(true)
			}
		}
	}
	var helpers sync.WaitGroup
	for range min(threads, len(blocks)) - 1 {
		helpers.Go(func() { work(make([]byte, len(buffer))) })
	}
	work(buffer)
	if helpers.Wait(); failed.Load() {
		return false
	}
	rowstore.Of(f.relation).AddPacked(values)
	return true
}

// findBlocks cuts a file at line ends, and counts its lines. It gives none if it cannot.
func findBlocks(file *os.File, size int64, buffer []byte) (blocks []block, rows int) {
	for offset := int64(0); offset < size; {
		text := buffer[:min(size-offset, blockSize)]
		if _, err := file.ReadAt(text, offset); err != nil {
			return nil, 0
		}
		if offset+int64(len(text)) < size {
			text = text[:bytes.LastIndexByte(text, '\n')+1]
		}
		if len(text) == 0 {
			return nil, 0
		}
		lines := 1 + bytes.Count(text[:len(text)-1], []byte("\n"))
		blocks = append(blocks, block{offset, len(text), rows, lines})
		offset, rows = offset+int64(len(text)), rows+lines
	}
	return blocks, rows
}

// parseIntegers fills values from text, if that holds just such rows.
func parseIntegers(text []byte, values []int32, arity int, delimiter byte, signed bool) bool {
	at, column := 0, 0
	for i := range values {
		negative := text[at] == '-' && signed
		if negative {
			at++
		}
		n, length := leadingDigits(binary.LittleEndian.Uint64(text[at:]))
		if at += length; length == 8 {
			for ; text[at]-'0' <= 9 && n <= math.MaxInt32; at++ {
				n = n*10 + uint64(text[at]-'0')
			}
		}
		end := delimiter
		if column++; column == arity {
			if column, end = 0, '\n'; text[at] == '\r' {
				at++
			}
		}
		if length == 0 || n > math.MaxInt32 || text[at] != end {
			return false
		}
		at++
		if values[i] = int32(n); negative {
			values[i] = -int32(n)
		}
	}
	return true
}

// leadingDigits reads the digits that eight bytes begin with, all at once: a
// loop would mispredict its end at every number.
func leadingDigits(word uint64) (n uint64, length int) {
	word ^= 0x3030303030303030
	length = bits.TrailingZeros64((word|(word+0x0606060606060606))&0xf0f0f0f0f0f0f0f0) / 8
	word <<= uint(64 - 8*length)
	word = (word*10 + word>>8) & 0x00ff00ff00ff00ff
	word = (word*100 + word>>16) & 0x0000ffff0000ffff
	return (word*10000 + word>>32) & 0xffffffff, length
}
