package expect_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/ir/expect"
)

// Each text gets one error, "size 12 is (too) big", at the word HERE.
func TestCheck(t *testing.T) {
	const unexpected = "unexpected error: size 12 is (too) big"
	for name, test := range map[string]struct {
		text string
		want []string
	}{
		"same line":  {text: "HERE // expected-error {{12 is}}  \r\n"},
		"forward":    {text: "// expected-error@+2 {{size}}\n\nHERE"},
		"backward":   {text: "HERE\n// expected-error @-1{{}}"},
		"below":      {text: "// expected-error @below {{size}}\n// expected-note @+1 {{x}}\nHERE", want: []string{`2: expected note "x" was not produced`}},
		"above":      {text: "HERE\n// expected-remark @above {{x}}\n// expected-error @above {{size}}", want: []string{`2: expected remark "x" was not produced`}},
		"pattern":    {text: "HERE // expected-error-re {{size {{[0-9]+}} is (too)}}"},
		"no comment": {text: "\nHERE", want: []string{"2: " + unexpected}},
		"wrong line": {text: "// expected-error {{size}}\nHERE", want: []string{`1: expected error "size" was not produced`, "2: " + unexpected}},
		"wrong kind": {text: "HERE // expected-warning {{size}}", want: []string{
			"1: 'error' diagnostic emitted when expecting a 'warning'", `1: expected warning "size" was not produced`,
		}},
		"open pattern": {text: "HERE // expected-error-re {{size {{[0-9]+}}", want: []string{"1: found start of regex with no end '}}'", "1: " + unexpected}},
	} {
		t.Run(name, func(t *testing.T) {
			source := diag.NewSource("a.mlir", test.text)
			found := source.Errorf(strings.Index(test.text, "HERE"), "size 12 is (too) big")
			var got []string
			for _, problem := range expect.Check(source, 0, len(test.text), []*diag.Diagnostic{found}) {
				got = append(got, fmt.Sprintf("%d: %s", problem.Line, problem.Message))
			}
			assert.Equal(t, test.want, got)
		})
	}
}

func TestNotesMustBeExpectedAndOtherPartsAreIgnored(t *testing.T) {
	const other = "// expected-error {{of another part}}\n"
	source := diag.NewSource("a.mlir", other+"x // expected-error {{bad}}\n")
	found := source.Errorf(len(other), "bad").WithNote(source.Errorf(len(other), "because"))
	problems := expect.Check(source, len(other), len(source.Text), []*diag.Diagnostic{found})
	assert.EqualError(t, problems, "a.mlir:2:1: error: unexpected note: because")
}
