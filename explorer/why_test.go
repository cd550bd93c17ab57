package explorer_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/explorer"
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/rules/placement"
	"github.com/affinity/affinity/rules/testkit"
)

// startsOfChains are the kinds of step with which a tensor in each state must be explained.
var startsOfChains = map[placement.State]string{
	placement.Placed:  `^(stated|transfer|pin|abi)`,
	placement.Unknown: `^(unknown_|escaping_|addressed)`,
	placement.Default: `^unplaced`,
	placement.Nowhere: `^unplaced`,
}

func TestEveryTensorOfRandomProgramsHasItsChains(t *testing.T) {
	analysis, seeds := must(placement.New(t.Context())), uint64(25)
	if testing.Short() {
		seeds = 3
	}
	for seed := range seeds {
		text, _ := testkit.PlacedProgram(seed)
		for _, missed := range []string{"", "d1"} {
			result := must(analysis.Analyze(t.Context(), parse(text), placement.Options{Causes: true, Missed: missed}))
			causes := must(explorer.NewCauses(result))
			for value := range result.Values() {
				checkChains(t, result, causes, value)
				checkAnswers(t, causes.Why(value), missed)
				require.False(t, t.Failed(), "value %d of\n%s", value, text)
			}
		}
	}
}

func checkChains(t *testing.T, result *placement.Result, causes *explorer.Causes, value facts.Value) {
	for tensor, p := range result.Copies(value) {
		for _, device := range []string{"d0", "d1", "d2"} {
			step, found := causes.FirstStep(tensor, device)
			if p.State == placement.Placed && !slices.Contains(p.Devices, device) {
				assert.False(t, found)
				continue
			}
			if !assert.True(t, found, "%+v", p) {
				return
			}
			assert.Regexp(t, startsOfChains[p.State], step.Kind)
			if p.State == placement.Placed {
				assert.Contains(t, result.Index.Module().Source.Line(step.Line), "<@"+device+">")
			}
		}
	}
}

func checkAnswers(t *testing.T, answers []explorer.Answer, missed string) {
	for _, answer := range answers {
		var kinds []string
		for _, chain := range answer.Chains {
			kinds = append(kinds, chain.Kind)
			for _, step := range chain.Steps {
				assert.Regexp(t, `^\S+( \S+)+\.$`, step.Text, step.Kind)
				assert.Positive(t, step.Line)
			}
		}
		switch {
		case answer.State == placement.Unknown:
			assert.Contains(t, kinds, "unknown")
		case missed != "" && !slices.Contains(answer.Devices, missed):
			assert.Contains(t, kinds, "stop")
		default:
			assert.NotEmpty(t, kinds)
		}
	}
}

func TestCausesMustBeAskedFor(t *testing.T) {
	result := must(must(placement.New(t.Context())).Analyze(t.Context(), parse(""), placement.Options{}))
	_, err := explorer.NewCauses(result)
	assert.ErrorContains(t, err, "Options.Causes")
}
