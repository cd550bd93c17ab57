package affine_test

import (
	"fmt"

	"github.com/affinity/affinity/ir/affine"
)

func Example() {
	row := affine.Mul(affine.Dim(0), affine.Constant(8))
	fmt.Println(affine.Add(row, affine.Symbol(0)))
	fmt.Println(affine.Add(affine.Constant(2), affine.Constant(3)))
	// Output:
	// d0 * 8 + s0
	// 5
}
