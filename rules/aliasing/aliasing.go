// Package aliasing finds which buffers may share memory: points_to and may_alias.
//
//	.include "aliasing/aliasing.dl"
package aliasing

import (
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/solver"
)

// Source gives the rules, for rules.Compile.
func Source() solver.Source { return rules.Shipped("aliasing/aliasing.dl") }
