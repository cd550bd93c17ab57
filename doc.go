// Package affinity is the root of a dataflow analysis framework for MLIR. It has
// no code of its own. Start with these:
//
//   - [github.com/affinity/affinity/ir/asm] parses and prints MLIR.
//   - [github.com/affinity/affinity/rules/placement] finds the devices of each tensor.
//   - [github.com/affinity/affinity/rules] runs Datalog over a module.
//   - [github.com/affinity/affinity/solver] runs Datalog over any facts.
package affinity
