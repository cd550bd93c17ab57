// Command affinity analyses MLIR with Datalog rules. Run it with --help.
package main

import (
	"context"
	"os"
)

func main() {
	app := &app{stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr}
	os.Exit(app.execute(context.Background(), os.Args[1:]))
}
