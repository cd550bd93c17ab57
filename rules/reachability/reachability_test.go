package reachability_test

import (
	"testing"

	"github.com/affinity/affinity/rules/reachability"
	"github.com/affinity/affinity/rules/testkit"
)

const questions = `
.decl dead(name: symbol)
dead(name) :- dead_function(f), symbol_name(f, name).
`

func TestRules(t *testing.T) {
	testkit.Check(t, reachability.Source().Text+questions, map[string]testkit.Case{
		"dead callers, and functions that are only named": {
			Module: `
				func.func private @called_by_dead() { return }
				func.func private @taken() { return }
				func.func private @listed() { return }
				func.func private @in_opaque_region() { return }
				func.func @main() {
				  %f = func.constant @taken : () -> ()
				  "test.table"() ({ func.call @in_opaque_region() : () -> () }) {entries = [@listed]} : () -> ()
				  return
				^dead:
				  func.call @called_by_dead() : () -> ()
				  return
				}`,
			Want: map[string][]string{
				"dead":       {"called_by_dead"},
				"dead_block": {"^dead"},
			},
		},
		"nothing runs after a call that never returns": {
			Module: `
				func.func private @spin() { cf.br ^again ^again: cf.br ^again }
				func.func private @after() { return }
				func.func @main() {
				  func.call @spin() : () -> ()
				  func.call @after() : () -> ()
				  return
				}`,
			Want: map[string][]string{
				"dead": {"after"},
			},
		},
	})
}
