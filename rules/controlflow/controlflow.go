// Package controlflow derives where control and values go in a module, from the
// flow that dialect specs state. Other rule sets build on it:
//
//	.include "controlflow/controlflow.dl"
package controlflow

import (
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/solver"
)

// Source gives the rules, for rules.Compile.
func Source() solver.Source { return rules.Shipped("controlflow/controlflow.dl") }
