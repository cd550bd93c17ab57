package lattice_test

import (
	"fmt"

	"github.com/affinity/affinity/lattice"
)

func ExampleSets() {
	var sets lattice.Sets
	both := sets.Join(sets.Of(1, 2), sets.Of(2, 900_000))
	fmt.Println(sets.Len(both), sets.Contains(both, 900_000), sets.Subset(sets.Of(1), both))
	// Output: 3 true true
}
