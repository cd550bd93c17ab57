// Package lastwrite finds, for each read of a buffer, the operations that may
// have written to it last: last_write and last_write_unknown.
//
//	.include "lastwrite/lastwrite.dl"
package lastwrite

import (
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/solver"
)

// Source gives the rules, for rules.Compile.
func Source() solver.Source { return rules.Shipped("lastwrite/lastwrite.dl") }
