package verify_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/affinity/affinity/internal/oracle"
	"github.com/affinity/affinity/rules/verify"
)

// randomBranches gives a function whose blocks branch anywhere, and of which one uses another's value.
func randomBranches(random *rand.Rand) string {
	blocks := 2 + random.IntN(6)
	target := func() int { return 1 + random.IntN(blocks) }
	user := target()
	var text strings.Builder
	fmt.Fprintf(&text, "func.func @f(%%c: i1) {\n  cf.cond_br %%c, ^b1, ^b%d\n", max(target()-3, 1))
	for block := 1; block <= blocks; block++ {
		fmt.Fprintf(&text, "^b%d:\n  %%v%[1]d = arith.xori %%c, %%c : i1\n", block)
		if block == user {
			fmt.Fprintf(&text, "  scf.if %%c {\n    cf.assert %%v%d, \"used\"\n  }\n", target())
		}
		fmt.Fprintf(&text, "  cf.cond_br %%c, ^b%d, ^b%d\n", target(), target())
	}
	return text.String() + "}\n"
}

func TestDominanceAgreesWithMLIROptOnRandomBranches(t *testing.T) {
	skipIfShort(t)
	opt := oracle.LLVM(t, "mlir-opt")
	check := checkWith(t, verify.Options{StopEarly: true})
	random := rand.New(rand.NewPCG(1, 0))
	programs := make([]string, 150)
	for i := range programs {
		programs[i] = randomBranches(random)
	}
	verdicts := map[string]int{}
	for i, theirs := range theirErrors(t, opt, programs) {
		assert.Equal(t, theirs, strings.Join(ourErrors(t, check, programs[i]), "\n"), programs[i])
		verdicts[theirs]++
	}
	assert.Len(t, verdicts, 2, "some programs are valid and some are not")
}
