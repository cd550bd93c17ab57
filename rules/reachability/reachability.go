// Package reachability finds the code that branches, regions and calls lead to:
// reachable_block, dead_block and dead_function.
//
//	.include "reachability/reachability.dl"
package reachability

import (
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/solver"
)

// Source gives the rules, for rules.Compile.
func Source() solver.Source { return rules.Shipped("reachability/reachability.dl") }
