package triton_test

import (
	"testing"

	"github.com/affinity/affinity/ir/internal/syntax/syntaxtest"
)

func TestFixtures(t *testing.T) {
	syntaxtest.Fixtures(t, "tt", "ttg")
}
