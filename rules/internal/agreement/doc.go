// Package agreement has only tests. They hold the classic analyses to mlir-opt
// and to an interpreter on generated programs, and the shipped sets to one another.
package agreement
