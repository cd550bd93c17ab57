package bitset

import "math/bits"

// The word loops. Each hands whole groups of four words to a vector kernel,
// where there is one and the run is long enough to pay for the call.

const shortestVector = 8

// vectorPart gives how many of n words the vector kernels take.
func vectorPart(n int) int {
	if n < shortestVector || !useVectors {
		return 0
	}
	return n &^ 3
}

func or(into, x []uint64) {
	done := vectorPart(len(x))
	into = into[:len(x)]
	if done > 0 {
		orVector(&into[0], &into[0], &x[0], done)
	}
	for i := done; i < len(x); i++ {
		into[i] |= x[i]
	}
}

func and(into, x, y []uint64) {
	done := vectorPart(len(into))
	x, y = x[:len(into)], y[:len(into)]
	if done > 0 {
		andVector(&into[0], &x[0], &y[0], done)
	}
	for i := done; i < len(into); i++ {
		into[i] = x[i] & y[i]
	}
}

func andNot(into, x, y []uint64) {
	done := vectorPart(len(into))
	x, y = x[:len(into)], y[:len(into)]
	if done > 0 {
		andNotVector(&into[0], &x[0], &y[0], done)
	}
	for i := done; i < len(into); i++ {
		into[i] = x[i] &^ y[i]
	}
}

func subset(x, y []uint64) bool {
	done := vectorPart(len(x))
	y = y[:len(x)]
	if done > 0 && !subsetVector(&x[0], &y[0], done) {
		return false
	}
	for i := done; i < len(x); i++ {
		if x[i]&^y[i] != 0 {
			return false
		}
	}
	return true
}

func count(x []uint64) int {
	done := vectorPart(len(x))
	total := 0
	if done > 0 {
		total = countVector(&x[0], done)
	}
	for _, word := range x[done:] {
		total += bits.OnesCount64(word)
	}
	return total
}
