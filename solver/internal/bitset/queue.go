package bitset

import "math/bits"

// Queue is a set of small numbers that gives its least one quickly.
type Queue struct {
	// words has a bit for each number, and groups one for each word that is not zero.
	words, groups []uint64
	// No number is less than least.
	least int32
}

// NewQueue gives an empty queue for the numbers below size.
func NewQueue(size int) Queue {
	return Queue{words: make([]uint64, size/64+1), groups: make([]uint64, size/4096+1), least: int32(size)}
}

// Add puts number in the queue, if it is not there.
func (q *Queue) Add(number int32) {
	q.words[number>>6] |= 1 << (number & 63)
	q.groups[number>>12] |= 1 << (number >> 6 & 63)
	q.least = min(q.least, number)
}

// Remove takes number out of the queue.
func (q *Queue) Remove(number int32) {
	word := &q.words[number>>6]
	*word &^= 1 << (number & 63)
	q.groups[number>>12] &^= uint64(flag(*word == 0)) << (number >> 6 & 63)
}

// Least gives the least number, or -1 if there is none.
func (q *Queue) Least() int32 {
	word := int(q.least >> 6)
	if q.words[word] == 0 {
		group := word >> 6
		for ; q.groups[group] == 0; group++ {
			if group == len(q.groups)-1 {
				q.least = int32(64*len(q.words) - 1)
				return -1
			}
		}
		word = group*64 + bits.TrailingZeros64(q.groups[group])
	}
	q.least = int32(word*64 + bits.TrailingZeros64(q.words[word]))
	return q.least
}
