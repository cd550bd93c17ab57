package agreement

import (
	"cmp"
	"fmt"
	"os"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/rules/testkit"
)

// An op of the fixture that gives an integer, which is an index unless the line ends in i32.
var launchValue = regexp.MustCompile(`(?m)^ {4}(%\w+) = .*?(i32)?$`)

func TestRangesOfGPUIdsAreThoseOfMLIR(t *testing.T) {
	data, err := os.ReadFile("testdata/launches.mlir")
	require.NoError(t, err)
	probed := launchValue.ReplaceAllStringFunc(string(data), func(line string) string {
		found := launchValue.FindStringSubmatch(line)
		name, typ := found[1], cmp.Or(found[2], "index")
		return fmt.Sprintf("%s\n%s_seen = test.reflect_bounds %[2]s : %[3]s\n\"probe.value\"(%[2]s_seen) {name = %[2]q} : (%[3]s) -> ()", line, name, typ)
	})
	stdout, _ := mlirOpt(t, []string{probed}, "--int-range-optimizations", "--mlir-print-op-generic")
	theirs := probedSpans(testkit.Parse(t, stdout))
	require.Len(t, theirs, len(launchValue.FindAll(data, -1)))
	theirs["%register"] = span{0, 63} // MLIR 22 includes the end of the range, which LLVM leaves out
	ours := spansOf(integerSolver(t)(string(data)), "ranges")
	for name, want := range theirs {
		assert.Equal(t, want, ours[name], name)
	}
}
