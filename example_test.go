package affinity_test

import (
	"context"
	"fmt"
	"log"

	"github.com/affinity/affinity"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/rules/lint"
	"github.com/affinity/affinity/solver"
)

var ctx = context.Background()

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func ExampleAnalyze() {
	module, err := affinity.ParseFile(ctx, "examples/lit/transfer.mlir")
	check(err)
	placed, err := affinity.Analyze(ctx, module, affinity.ModelOptions{})
	check(err)
	for _, group := range placed.Groups {
		for _, tensor := range group.Tensors {
			fmt.Println(group.Function, tensor.Name, tensor.Devices)
		}
	}
	// Output:
	// @main %x [gpu0]
	// @main %moved [gpu1]
	// @main %again [gpu1]
}

func ExampleLint() {
	module, err := affinity.ParseFile(ctx, "examples/lit/transfer.mlir")
	check(err)
	report, err := affinity.Lint(ctx, module, affinity.ModelOptions{Devices: []string{"gpu0=hip[0]", "gpu1=hip[1]"}})
	check(err)
	for _, finding := range report.Findings {
		fmt.Println(finding.Line, finding.Name)
	}
	// Output: 9 needless-transfer
}

func ExampleVerify() {
	module, err := affinity.ParseFile(ctx, "examples/dialect/pipe.mlir", "examples/dialect/pipe.spec")
	check(err)
	report, err := affinity.Verify(ctx, module)
	check(err)
	fmt.Println(len(report.Diagnostics), "faults;", report.InexactOps, "ops without a spec")
	// Output: 0 faults; 0 ops without a spec
}

func ExampleRun() {
	const rules = `
		warning(op, cat(@value_name(value), " is never used")) :-
		    result(op, _, value), !operand(_, _, value).`
	module, err := affinity.ParseFile(ctx, "examples/lit/transfer.mlir")
	check(err)
	result, err := affinity.Run(ctx, rules, module, affinity.RuleOptions{})
	check(err)
	for _, diagnostic := range result.Diagnostics() {
		fmt.Println(diagnostic)
	}
	// Output: examples/lit/transfer.mlir:9:12: warning: %again is never used
}

func ExampleSolve() {
	const rules = `
		.decl edge(from: symbol, to: symbol)
		.input edge
		.decl distance(node: symbol, hops: min<number>)
		distance("entry", 0).
		distance(to, hops + 1) :- edge(from, to), distance(from, hops).`
	type edge struct{ From, To string }
	type distance struct {
		Node string
		Hops int
	}
	edges := affinity.Facts("edge", edge{"entry", "loop"}, edge{"loop", "loop"}, edge{"loop", "exit"})
	db, err := affinity.Solve(ctx, rules, affinity.RuleOptions{Inputs: []affinity.Input{edges}})
	check(err)
	distances, err := affinity.Rows[distance](db, "distance")
	check(err)
	fmt.Println(distances)
	// Output: [{entry 0} {loop 1} {exit 2}]
}

func Example_updating() {
	const rules = `
		.decl edge, path(from: number, to: number)
		.input edge
		path(a, b) :- edge(a, b).
		path(a, c) :- path(a, b), edge(b, c).`
	program, err := solver.Compile(ctx, []solver.Source{{Name: "path.dl", Text: rules}}, solver.Options{})
	check(err)
	db := program.NewDatabase()
	db.Relation("edge").Add(1, 2)
	db.Relation("edge").Add(2, 3)
	live, err := program.Open(ctx, db, solver.SolveOptions{Wanted: []string{"path"}})
	check(err)
	defer live.Close()

	check(live.Retract("edge", 2, 3))
	check(live.Add("edge", 2, 4))
	changes, err := live.Update(ctx)
	check(err)
	fmt.Println(changes[0].Added, changes[0].Removed)
	// Output: [[2 4] [1 4]] [[2 3] [1 3]]
}

func Example_editing() {
	document := asm.NewDocument("f.mlir", "", asm.ParseOptions{})
	linter, err := lint.New(ctx)
	check(err)
	live := linter.Live(lint.Options{})
	defer live.Close()

	const first = "%t = flow.tensor.transfer %x : tensor<4xf32> to #hal.device.promise<@a>\n"
	const second = "%u = flow.tensor.transfer %t : tensor<4xf32> to #hal.device.promise<@a>\n"
	for _, lines := range []string{first + second[:37], first + second} {
		document.SetText("func.func @f(%x: tensor<4xf32>) {\n" + lines + "\nreturn\n}")
		check(document.Update(ctx))
		report, err := live.Update(ctx, document.Modules()[0])
		check(err)
		fmt.Println(len(document.Diagnostics()), report.Counts()["needless-transfer"])
	}
	// Output:
	// 1 0
	// 0 1
}
