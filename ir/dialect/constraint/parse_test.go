package constraint_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/ir/dialect/constraint"
)

func TestTextIsCanonical(t *testing.T) {
	for text, want := range map[string]string{
		"(i1|index)&not( ranked )":    "(i1 | index) & not(ranked)",
		"i1 | (tensor & rank(0x2))":   "i1 | tensor & rank(2)",
		`is("!a.b<\"c\">") | #a.b`:    `is("!a.b<\"c\">") | #a.b`,
		"same($a,element($b))&util.X": "same($a, element($b)) & util.X",
		"min(-3)":                     "min(-3)",
	} {
		e, err := constraint.Parse(text)
		require.NoError(t, err)
		assert.Equal(t, want, e.String())
	}
}

func TestMistakesAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"":                        "expected a constraint",
		"i1 |":                    "expected a constraint",
		"tensor(i1":               "expected ')'",
		"rank":                    "'rank' cannot take 0 arguments",
		"is(i1)":                  "'is' takes quoted text",
		"i1 i2":                   "expected '&', '|' or the end",
		"i1x":                     "unknown constraint",
		strings.Repeat("(", 1000): "nested more than 200 deep",
	} {
		_, err := constraint.Parse(text)
		assert.ErrorContains(t, err, want)
	}
}
