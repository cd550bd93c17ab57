// Command affinity analyses MLIR with Datalog rules. Run it with --help.
//
// It holds flags, printing, and all that concerns the process as a whole; the work is
// in the library. Start with app.go, which runs a command and turns its error into an
// exit status. Each command has a file of its name. They share input.go and files.go
// for reading and writing, solve.go for the solver's flags, and watchdog.go for limits.
package main

import (
	"context"
	"os"
)

func main() {
	spareAddresses()
	app := &app{stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr}
	os.Exit(app.execute(context.Background(), asSouffle(os.Args)))
}
