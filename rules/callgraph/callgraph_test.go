package callgraph_test

import (
	"testing"

	"github.com/affinity/affinity/rules/callgraph"
	"github.com/affinity/affinity/rules/testkit"
)

const questions = `
.decl named(relation: symbol, name: symbol)
named("recursive", name) :- internal.recursive_function(f), symbol_name(f, name).
named("may", name) :- may_recurse(f), symbol_name(f, name).
named("from main", name) :- symbol_name(main, "main"), transitive_callees(main, fs), f in fs, symbol_name(f, name).
`

func TestRules(t *testing.T) {
	testkit.Check(t, callgraph.Source().Text+questions, map[string]testkit.Case{
		"cycles by name and through unseen code": {
			Module: `
				func.func private @outside()
				func.func private @leaf() { return }
				func.func private @even(%c: i1) { scf.if %c { func.call @odd(%c) : (i1) -> () } return }
				func.func private @odd(%c: i1) { func.call @even(%c) : (i1) -> ()  func.call @leaf() : () -> ()  return }
				func.func private @hidden() { func.call @outside() : () -> ()  return }
				func.func @hook(%f: () -> ()) { func.call_indirect %f() : () -> ()  return }
				func.func @main(%c: i1) { func.call @even(%c) : (i1) -> ()  return }`,
			Want: map[string][]string{
				"named": {"from main even", "from main leaf", "from main odd", "may even", "may hook", "may odd", "recursive even", "recursive odd"},
			},
		},
	})
}
