package dominance_test

import (
	"testing"

	"github.com/affinity/affinity/rules/dominance"
	"github.com/affinity/affinity/rules/testkit"
)

const questions = `
.decl marked(op: Op, mark: symbol)
marked(op, mark) :- op(op, name), name != "func.func", attribute(op, "mark", attr), attr_string(attr, mark).
.decl before(a: symbol, b: symbol)
before(x, y) :- marked(a, x), marked(b, y), a != b, op_dominates(a, b).
.decl down, up(block: Block, parent: Block)
down(block, parent) :- immediate_dominator(block, parent), block(_, i, parent), i > 0.
up(block, parent) :- immediate_post_dominator(block, parent), block(_, i, block), i > 0, block(_, j, parent), j > 0.
`

func TestRules(t *testing.T) {
	testkit.Check(t, dominance.Source().Text+questions, map[string]testkit.Case{
		"operations, in regions and in blocks out of order": {
			Module: `
				func.func @f(%c: i1) {
				  cf.br ^first
				^second:
				  return {mark = "d"}
				^first:
				  scf.if %c { "test.op"() {mark = "a"} : () -> () }
				  "test.op"() {mark = "b"} : () -> ()
				  scf.if %c { "test.op"() {mark = "c"} : () -> () }
				  cf.br ^second
				}`,
			Want: map[string][]string{
				"before": {"b c", "b d"},
			},
		},
		"a dead predecessor and an endless loop": {
			Module: `
				func.func @f(%c: i1) {
				  cf.br ^fork
				^fork:
				  cf.cond_br %c, ^endless, ^last
				^endless:
				  cf.br ^endless
				^dead:
				  cf.br ^last
				^last:
				  return
				}`,
			Want: map[string][]string{
				"down": {"^endless ^fork", "^last ^fork"},
				"up":   {"^dead ^last"},
			},
		},
	})
}
