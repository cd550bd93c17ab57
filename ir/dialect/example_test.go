package dialect_test

import (
	"context"
	"fmt"
	"log"

	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/ir/dialect"
)

func ExampleRegistry_Load() {
	dialects, err := dialect.Builtin().Load("my.spec", `affinity-spec 1
dialect my

op token
  result token: Index
  format attr-dict
`)
	if err != nil {
		log.Fatal(err)
	}
	module, err := asm.Parse(context.Background(), "input.mlir", "%t = my.token", asm.ParseOptions{Dialects: dialects})
	if err != nil {
		log.Fatal(err)
	}
	op := module.Top.Regions()[0].Entry().First()
	fmt.Println(op.Name(), op.Results()[0].Type(), op.Inexact())
	// Output: my.token index false
}
