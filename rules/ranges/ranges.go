// Package ranges finds the least and the greatest number that each integer can
// be: value_range.
//
//	.include "ranges/ranges.dl"
package ranges

import (
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/solver"
)

// Source gives the rules, for rules.Compile.
func Source() solver.Source { return rules.Shipped("ranges/ranges.dl") }
