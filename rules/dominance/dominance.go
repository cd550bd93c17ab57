// Package dominance finds the blocks on every path to a block and from it:
// dominators, post_dominators and their trees.
//
//	.include "dominance/dominance.dl"
package dominance

import (
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/solver"
)

// Source gives the rules, for rules.Compile.
func Source() solver.Source { return rules.Shipped("dominance/dominance.dl") }
