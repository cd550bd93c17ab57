// Package constants does sparse conditional constant propagation: constant,
// constant_attribute and executable_block.
//
//	.include "constants/constants.dl"
package constants

import (
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/solver"
)

// Source gives the rules, for rules.Compile.
func Source() solver.Source { return rules.Shipped("constants/constants.dl") }
