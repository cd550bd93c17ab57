package explorer_test

import (
	"context"
	"fmt"
	"iter"
	"log"

	"github.com/affinity/affinity/explorer"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/rules/placement"
)

const counter = `util.global private mutable @total : i32
util.func private @double(%n: i32) -> i32 {
  %twice = arith.addi %n, %n : i32
  util.return %twice : i32
}
util.func public @count(%again: i1) {
  %one = arith.constant 1 : i32
  %last = scf.while (%now = %one) : (i32) -> i32 {
    scf.condition(%again) %now : i32
  } do {
  ^body(%old: i32):
    %new = util.call @double(%old) : (i32) -> i32
    scf.yield %new : i32
  }
  cf.cond_br %again, ^done(%last : i32), ^done(%one : i32)
^done(%kept: i32):
  util.global.store %kept, @total : i32
  %read = util.global.load @total : i32
  util.return
}`

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func parse(text string) *ir.Module {
	return must(asm.Parse(context.Background(), "model.mlir", text, asm.ParseOptions{}))
}

// walk gives a Walker over a module, and the module's operations by line.
func walk(text string) (*explorer.Walker, map[int]*ir.Operation) {
	module, lines := parse(text), map[int]*ir.Operation{}
	for op := range module.Walk() {
		lines[lineOf(op)] = op
	}
	return must(explorer.NewWalker(context.Background(), module, rules.Options{})), lines
}

func lineOf(op *ir.Operation) int { return op.Module().Source.Position(int(op.Offset)).Line }

func show(ops iter.Seq[*ir.Operation], complete bool) {
	for op := range ops {
		fmt.Println(lineOf(op), op.Name())
	}
	fmt.Println("complete:", complete)
}

func ExampleWalker_DefiningOps() {
	walker, lines := walk(counter)
	show(walker.DefiningOps(lines[8].Results()[0])) // %last
	// Output:
	// 3 arith.addi
	// 7 arith.constant
	// complete: true
}

func ExampleWalker_TransitiveUses() {
	walker, lines := walk(counter)
	uses, complete := walker.TransitiveUses(lines[8].Results()[0]) // %last
	for use := range uses {
		fmt.Println(use.Op.Name(), "operand", use.Index)
	}
	fmt.Println("complete:", complete)
	// Output:
	// cf.cond_br operand 1
	// util.global.store operand 0
	// complete: true
}

func ExampleWalker_ReturningTerminators() {
	walker, lines := walk(counter)
	show(walker.ReturningTerminators(lines[8])) // the scf.while
	// Output:
	// 9 scf.condition
	// complete: true
}

func ExampleWalker_IncomingBranches() {
	walker, lines := walk(counter)
	branches, complete := walker.IncomingBranches(lines[17].Block()) // ^done
	for branch := range branches {
		fmt.Println(branch.Op.Name(), "brings", branch.Operands[0].Name())
	}
	fmt.Println("complete:", complete)
	// Output:
	// cf.cond_br brings %last
	// cf.cond_br brings %one
	// complete: true
}

func ExampleWalker_Callers() {
	walker, lines := walk(counter)
	show(walker.Callers(lines[2])) // @double
	show(walker.Callers(lines[6])) // @count is public
	// Output:
	// 12 util.call
	// complete: true
	// complete: false
}

func ExampleWalker_Loads() {
	walker, lines := walk(counter)
	show(walker.Loads(lines[1]))
	show(walker.Stores(lines[1]))
	// Output:
	// 18 util.global.load
	// complete: true
	// 17 util.global.store
	// complete: true
}

func ExampleCauses_Why() {
	module := parse(`func.func @f(%x: tensor<4xf32> {iree.abi.affinity = #hal.device.promise<@gpu>}) {
  %y = math.exp %x : tensor<4xf32>
  return
}`)
	ctx := context.Background()
	result := must(must(placement.New(ctx)).Analyze(ctx, module, placement.Options{Causes: true}))
	y := must(explorer.Find(result, "%y"))[0]
	for _, answer := range must(explorer.NewCauses(result)).Why(y) {
		fmt.Println(answer.Summary)
		for _, step := range answer.Chains[0].Steps {
			fmt.Println(step.Line, step.Text)
		}
	}
	// Output:
	// %y is on gpu.
	// 1 iree.abi.affinity pins %x to gpu.
	// 2 math.exp computes %y from %x.
}
