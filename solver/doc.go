// Package solver compiles and solves Datalog: Soufflé's language, with lattices.
//
// [Compile] checks rules once and gives a [Program]. Each solve takes a
// database from [Program.NewDatabase], which the caller fills with facts, and
// [Program.Solve] leaves the derived relations in it. A program never changes,
// so any number of goroutines may solve it at once, each with its own database.
//
// The language is described in docs/language.md.
package solver
