package rules_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestErrorsNameTheShippedFileThatIsLacking(t *testing.T) {
	for text, hint := range map[string]string{
		`remark(op, "") :- flow(_, _, _, op, _).`:              `the shipped rules have it: .include "controlflow/controlflow.dl"`,
		`remark(op, "") :- op(op, _), @has_attr(op, "a") = 1.`: `.include "ir/functions.dl"`,
		`.include "controlflow.dl"`:                            `the shipped rules have it: .include "controlflow/controlflow.dl"`,
		`.include "mine.dl"`:                                   "add its folder with -I",
		`remark(op, "") :- operandd(op, _, _).`:                "did you mean 'operand'?",
		`remark(op, "") :- nothing_like_it(op).`:               "affinity facts --list",
	} {
		_, err := compile(t, text)
		assert.ErrorContains(t, err, hint, text)
	}
}
