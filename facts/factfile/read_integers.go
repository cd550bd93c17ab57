package factfile

import (
	"encoding/binary"
	"math"
	"math/bits"
)

// parseIntegers fills values from text, if that holds just rows of integers of 32 bits.
// It reads up to a word past the last line.
func parseIntegers(text []byte, values []int32, arity int, delimiter byte, signed bool) bool {
	at, column := 0, 0
	for i := range values {
		negative := text[at] == '-' && signed
		if negative {
			at++
		}
		n, length := leadingDigits(binary.LittleEndian.Uint64(text[at:]))
		at += length
		if length == 8 {
			for ; text[at]-'0' <= 9 && n <= math.MaxInt32; at++ {
				n = n*10 + uint64(text[at]-'0')
			}
		}
		end := delimiter
		column++
		if column == arity {
			column = 0
			end = '\n'
			if text[at] == '\r' {
				at++
			}
		}
		if length == 0 || n > math.MaxInt32 || text[at] != end {
			return false
		}
		at++
		values[i] = int32(n)
		if negative {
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
