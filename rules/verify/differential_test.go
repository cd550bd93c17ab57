package verify_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/internal/oracle"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/rules/rulestest"
	"github.com/affinity/affinity/rules/verify"
)

var (
	changeCount  = flag.Int("changes", 60, "how many changed programs to check")
	changeSeed   = flag.Uint64("seed", 1, "the seed of the changes")
	validPattern = flag.String("programs", "testdata/valid/*.mlir", "the valid programs to change")
)

const (
	batchSize = 100
	// crashed stands for the message of a program on which mlir-opt dies.
	crashed = "(crash)"
)

func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("it verifies over a hundred programs")
	}
}

// changedPrograms gives distinct programs in generic form, each one small change from a valid one.
func changedPrograms(t *testing.T) []string {
	t.Helper()
	paths, err := filepath.Glob(*validPattern)
	require.NoError(t, err)
	var valid []asm.Part
	for _, path := range paths {
		file, err := asm.Open(path, readFile(t, path))
		require.NoError(t, err)
		valid = append(valid, file.Split()...)
	}
	require.NotEmpty(t, valid)
	random := rand.New(rand.NewPCG(*changeSeed, 0))
	programs := map[string]bool{}
	for tries := 0; len(programs) < *changeCount && tries < 20**changeCount; tries++ {
		module, err := valid[random.IntN(len(valid))].Parse(t.Context(), asm.ParseOptions{})
		require.NoError(t, err)
		if (changer{random, module}).change() {
			var text strings.Builder
			require.NoError(t, asm.Print(t.Context(), &text, module, asm.PrintOptions{Generic: true}))
			programs[text.String()] = true
		}
	}
	require.Len(t, programs, *changeCount)
	return slices.Sorted(maps.Keys(programs))
}

// ourErrors gives the messages for a program, none if it is valid.
func ourErrors(t *testing.T, check rulestest.Check, program string) (messages []string) {
	t.Helper()
	module, err := asm.Parse(t.Context(), "changed.mlir", program, asm.ParseOptions{})
	found := diag.Of(err)
	if err == nil {
		found, err = check(t.Context(), module)
		require.NoError(t, err, program)
	}
	for _, d := range found {
		messages = append(messages, d.Message)
	}
	return messages
}

var errorLine = regexp.MustCompile(`(?m)^<stdin>:(\d+):\d+: error: (.*)$`)

// theirErrors gives mlir-opt's first message for each program, or "". It halves a batch that crashes.
func theirErrors(t *testing.T, opt oracle.Tool, programs []string) []string {
	t.Helper()
	_, stderr, err := opt.Try(t, strings.Join(programs, asm.Separator+"\n"),
		"--split-input-file", "--allow-unregistered-dialect", "--mlir-disable-threading",
		"--mlir-print-op-on-diagnostic=false", "--mlir-print-op-generic")
	if err != nil && err.Error() != "exit status 1" {
		if half := len(programs) / 2; half > 0 {
			return append(theirErrors(t, opt, programs[:half]), theirErrors(t, opt, programs[half:])...)
		}
		return []string{crashed}
	}
	var programOfLine []int
	for i, program := range programs {
		programOfLine = append(programOfLine, slices.Repeat([]int{i}, strings.Count(program, "\n")+1)...)
	}
	messages := make([]string, len(programs))
	for _, match := range slices.Backward(errorLine.FindAllStringSubmatch(stderr, -1)) {
		line, err := strconv.Atoi(match[1])
		require.NoError(t, err)
		messages[programOfLine[line-1]] = match[2]
	}
	return messages
}

// particulars are the parts of a message that differ between faults of one kind.
var particulars = regexp.MustCompile(`'[^' .]*'|-?\d+`)

func TestChangedProgramsGetMLIROptsVerdict(t *testing.T) {
	skipIfShort(t)
	opt := oracle.LLVM(t, "mlir-opt")
	check := checkWith(t, verify.Options{StopEarly: true})
	t.Setenv("LLVM_DISABLE_SYMBOLIZATION", "1") // a crash is quick without its stack
	kinds := map[string][]string{}
	var judged, rejected, sameVerdict, sameMessage int
	for batch := range slices.Chunk(changedPrograms(t), batchSize) {
		for i, theirs := range theirErrors(t, opt, batch) {
			ours := ourErrors(t, check, batch[i])
			kind := difference(ours, theirs)
			if kind != "" {
				kind = particulars.ReplaceAllString(kind, "_")
				kinds[kind] = append(kinds[kind], fmt.Sprintf("%sours: %q\ntheirs: %s", batch[i], ours, theirs))
			}
			assert.True(t, len(ours) > 0 || theirs == "" || theirs == crashed, "only mlir-opt says %s of\n%s", theirs, batch[i])
			judged++
			if (len(ours) == 0) == (theirs == "") {
				sameVerdict++
			}
			if theirs != "" && theirs != crashed {
				if rejected++; kind == "" {
					sameMessage++
				}
			}
		}
	}
	for _, kind := range slices.Sorted(maps.Keys(kinds)) {
		t.Logf("%d × %s\n%s", len(kinds[kind]), kind, kinds[kind][0])
	}
	t.Logf("the same verdict for %d of %d; the same message for %d of the %d that mlir-opt rejects", sameVerdict, judged, sameMessage, rejected)
	// We reject a few programs on purpose, and a short run may meet more than its share.
	assert.LessOrEqual(t, judged-sameVerdict, max(judged/100, 5))
}

// difference names the way in which we differ from mlir-opt, or gives "".
func difference(ours []string, theirs string) string {
	switch {
	case len(ours) == 0 && theirs == "", slices.Contains(ours, theirs):
		return ""
	case len(ours) == 0:
		return "only mlir-opt rejects: " + theirs
	case theirs == "":
		return "only we reject: " + ours[0]
	case theirs == crashed:
		return "mlir-opt crashes, and we say: " + ours[0]
	default:
		return "other words for: " + theirs
	}
}

// No IR that parses may make a rule or a function fail, and both ways to report must agree on the verdict.
func TestChangedProgramsGetOneVerdict(t *testing.T) {
	skipIfShort(t)
	first := checkWith(t, verify.Options{StopEarly: true})
	every := checkWith(t, verify.Options{})
	for _, program := range changedPrograms(t) {
		early, all := ourErrors(t, first, program), ourErrors(t, every, program)
		assert.Subset(t, all, early, program)
		assert.Equal(t, len(early) == 0, len(all) == 0, program)
	}
}
