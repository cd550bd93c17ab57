// Package affinity is a dataflow analysis framework for MLIR. This package does the
// common jobs in a call each:
//
//   - [ParseFile] reads a module.
//   - [Analyze], [Lint] and [Verify] do what the commands of those names do.
//   - [Run] solves your Datalog rules over a module.
//   - [Solve] solves Datalog over Go values, without MLIR.
//
// Each call compiles its rules anew. To compile once for many modules, or for
// what these calls leave out, use the packages that they are made of:
//
//   - [github.com/affinity/affinity/ir/asm] parses and prints MLIR.
//   - [github.com/affinity/affinity/rules/placement] finds the devices of each tensor.
//   - [github.com/affinity/affinity/rules] runs Datalog over a module.
//   - [github.com/affinity/affinity/solver] runs Datalog over any facts.
package affinity
