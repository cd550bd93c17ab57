package placement_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/rules/affinity"
	"github.com/affinity/affinity/rules/placement"
	"github.com/affinity/affinity/rules/testkit"
)

// ofMain matches the tensors that have one name in both forms of a program.
var ofMain = regexp.MustCompile(`^(%v\d+|@g\d)$`)

func programs() uint64 {
	if testing.Short() {
		return 5
	}
	return 30
}

// placesByIREE spells IREE's own answers as places does.
func placesByIREE(t *testing.T, analysis *affinity.Analyzer, text string) map[string]string {
	result, err := analysis.Analyze(t.Context(), testkit.Parse(t, text), rules.Options{})
	require.NoError(t, err)
	found := map[string]string{}
	for id, p := range result.All() {
		named := placement.Placement{State: placement.Placed}
		for _, device := range p.Devices {
			named.Devices = append(named.Devices, device.Params()[0].Attr.Str())
		}
		slices.Sort(named.Devices)
		switch {
		case p.Unknown:
			named.State = placement.Unknown
		case p.Default:
			named.State = placement.Default
		case p.Devices == nil:
			named.State = placement.Nowhere
		}
		entity, _ := result.Index.Describe(extract.ValueKind, id)
		found[entity.Name] = spell(named)
	}
	return found
}

// onlyInlining leaves IREE nothing else to do to a program: no producer to clone, and no entry point to wrap.
var onlyInlining = strings.NewReplacer(
	"flow.tensor.constant dense<1.0> :", "flow.tensor.dynamic_constant dense<1.0> : tensor<4xf32> ->",
	"%n: index) {", "%n: index) attributes {iree.abi.stub} {",
)

func TestAnswersAreIREEsOnceCallsAreInlined(t *testing.T) {
	iree, err := affinity.New(t.Context())
	require.NoError(t, err)
	for seed := range programs() {
		withCalls, inlined := testkit.PlacedProgram(seed)
		withCalls, inlined = onlyInlining.Replace(withCalls), onlyInlining.Replace(inlined)
		want := placesByIREE(t, iree, inlined)
		require.Equal(t, want, places(analyze(t, inlined, placement.Options{})), inlined)
		for name, found := range places(analyze(t, withCalls, placement.Options{})) {
			if ofMain.MatchString(name) {
				require.Equal(t, want[name], found, "%s in\n%s", name, withCalls)
			}
		}
	}
}

func TestAnAnswerThatIsNoPredictionIsIREEs(t *testing.T) {
	iree, err := affinity.New(t.Context())
	require.NoError(t, err)
	compared := 0
	for seed := range programs() {
		text, _ := testkit.PlacedProgram(seed)
		want, result := placesByIREE(t, iree, text), analyze(t, text, placement.Options{})
		for id := range result.Values() {
			entity, _ := result.Index.Describe(extract.ValueKind, id)
			if p := result.Of(placement.Tensor{Value: id}); !p.Predicted && ofMain.MatchString(entity.Name) {
				require.Equal(t, want[entity.Name], spell(p), "%s in\n%s", entity.Name, text)
				compared++
			}
		}
	}
	require.Positive(t, compared)
}
