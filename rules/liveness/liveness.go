// Package liveness finds the values that are still to be used at the start and
// the end of each block: live_in, live_out and last_use.
//
//	.include "liveness/liveness.dl"
package liveness

import (
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/solver"
)

// Source gives the rules, for rules.Compile.
func Source() solver.Source { return rules.Shipped("liveness/liveness.dl") }
