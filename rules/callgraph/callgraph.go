// Package callgraph finds which functions call which: call_edge,
// transitive_callees and may_recurse.
//
//	.include "callgraph/callgraph.dl"
package callgraph

import (
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/solver"
)

// Source gives the rules, for rules.Compile.
func Source() solver.Source { return rules.Shipped("callgraph/callgraph.dl") }
