package main

import (
	"encoding/xml"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func savedReport(t *testing.T) string {
	r := newReport(1, 1)
	r.add(speedUp(1), "given/fast", 1000, 1)
	r.add(speedUp(1), "given/a<b", 1, 2)
	r.add(speedUp(1), "seeded/steady", 10, 1)
	r.add(workload{name: "given/crdt"}.measure(speedUp(1)), "given/crdt", 4, 1)
	r.add(reversedCost, "given/fast", 1, 1)
	r.add(reversedCost, "given/a<b", 2, 1)
	r.add("annotate"+fasterThanMLIROpt, "given/sharded-126x8", 4, 1)
	r.add("annotate"+fasterThanMLIROpt, "given/sharded-8x2", 2, 1)
	r.ExcessMB = map[string]float64{"given/fast": -100, "given/a<b": 30}
	timed := &contender{Workload: "given/fast", Name: "affinity"}
	for _, seconds := range []float64{1, 4, 2} {
		timed.addRun(seconds, 7)
	}
	r.Results = append(r.Results, timed)
	path := filepath.Join(t.TempDir(), "saved.json")
	require.NoError(t, writeJSON(path, r))
	return path
}

func TestSpreadAndVerdictsAreInTheTableAndTheJSON(t *testing.T) {
	table, found, err := runBench(t, "--from", savedReport(t))
	require.NoError(t, err)
	for _, row := range []string{
		"| given/fast | affinity | 3 | 2.000 | 150% | 7 |",
		"| geometric mean at least 30 | 2 given | 22.36 |  | missed |",
		"| geometric mean at least 30 | 1 seeded | 10.00 |  | missed |",
		"| each at least 5 | 2 given | 0.50 | given/a<b | missed |",
		"| each at most 1.5 | 2 given | 2.00 | given/a<b | missed |",
		"| each at most 30 | 2 given | 30.00 | given/a<b | met |",
		"| each at least 3 | 1 given | 4.00 | given/sharded-126x8 | met |",
		"| geometric mean at least 15 | | | | not measured |",
	} {
		assert.Contains(t, table, row)
	}
	assert.InDelta(t, 1.5, *found.Results[0].Spread, 1e-9)
	assert.Equal(t, verdict{target: targets[0], Outcome: missed, Origin: "seeded", Workloads: 1, Value: geometricMean(map[string]float64{"": 10})}, found.Targets[1])
}

func TestChartIsDrawnToScale(t *testing.T) {
	path := filepath.Join(t.TempDir(), "chart.svg")
	_, _, err := runBench(t, "--from", savedReport(t), "--chart", path)
	require.NoError(t, err)
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	var svg struct {
		Texts []string `xml:"text"`
		Boxes []struct {
			X     float64 `xml:"x,attr"`
			Width float64 `xml:"width,attr"`
		} `xml:"rect"`
	}
	require.NoError(t, xml.Unmarshal(text, &svg))

	assert.Subset(t, svg.Texts, []string{"given/a<b", "0.5×", "given/geometric mean", "22×", "given/crdt", "4×"})
	bars := svg.Boxes[2:] // after the card and the legend
	require.Len(t, bars, 5)
	thousand, half, ten := bars[0], bars[1], bars[3]
	assert.InDelta(t, 3*ten.Width, thousand.Width, 2)
	assert.InDelta(t, ten.X, half.X+half.Width, 0)
	assert.ErrorContains(t, (&report{}).writeChart(path), "no speed-up to draw")
}
