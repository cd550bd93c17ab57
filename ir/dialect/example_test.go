package dialect_test

import (
	"fmt"

	"github.com/affinity/affinity/ir/dialect"
)

// An scf.for with five operands forwards the last two into its body.
func ExampleLayout_Select() {
	loop := dialect.Builtin().Op("scf.for")
	entry := loop.Flow.Edges[0]
	start, end := loop.OperandLayout(5, nil).Select(entry.With)
	fmt.Printf("operands %d to %d enter '%s' at argument %d\n", start, end-1, entry.To.Name, entry.As.Skip)
	// Output: operands 3 to 4 enter 'region' at argument 1
}

func ExampleRegistry_Load() {
	registry, err := dialect.Builtin().Load("my.spec", `affinity-spec 1
dialect my

op scale
  operand input: tensor(float) "a tensor of floats"
  result output
  tie output to input
`)
	if err != nil {
		fmt.Println(err)
		return
	}
	op := registry.Op("my.scale")
	fmt.Println(op.Operands[0].Summary())
	fmt.Println(op.Flow.Ties[0].Results.Name, "shares", op.Flow.Ties[0].Operands.Name)
	// Output:
	// a tensor of floats
	// output shares input
}
