package main

import (
	"bufio"
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// The names of the measures that have a target.
const (
	memoryShare       = "share of compiled Soufflé's memory"
	memoryExcess      = "MB above compiled Soufflé's memory"
	reversedCost      = "times slower with bodies reversed"
	tenfoldTime       = "time for ten times the facts"
	tenfoldMemory     = "memory for ten times the facts"
	corpusSpeedUp     = "times faster than Soufflé's interpreter"
	realPrefix        = "real analyses: "
	realMemoryShare   = realPrefix + memoryShare
	realMemoryExcess  = realPrefix + memoryExcess
	tracePrefix       = "editing trace: "
	traceSpeedUp      = tracePrefix + "times faster than compiled Soufflé"
	fasterThanMLIROpt = ": times faster than mlir-opt"
	shareOfMLIROpt    = ": share of mlir-opt's memory"
)

func speedUp(threads int) string {
	return fmt.Sprintf("times faster than Soufflé's best, up to -j%d", threads)
}

func realSpeedUp(threads int) string {
	return fmt.Sprintf("%stimes faster than compiled Soufflé at -j%d", realPrefix, threads)
}

func threadGain(fewer, more int) string {
	return fmt.Sprintf("times faster at -j%d than -j%d", more, fewer)
}

// scope says what a target bounds.
type scope string

const (
	inMean scope = "geometric mean"
	onEach scope = "each"
)

// direction says on which side of its bound a figure should be.
type direction string

const (
	atLeast direction = "at least"
	atMost  direction = "at most"
)

// target is a figure that the project aims for.
type target struct {
	Measure   string    `json:"measure"`
	Scope     scope     `json:"scope"`
	Direction direction `json:"direction"`
	Bound     float64   `json:"bound"`
	// only, if set, matches the workloads that it is about.
	only string
}

// fullModel matches the model of 126 layers on 8 devices.
const fullModel = `/sharded(-126x8)?$`

var targets = []target{
	{speedUp(1), inMean, atLeast, 30, ""},
	{speedUp(1), onEach, atLeast, 5, ""},
	{speedUp(2), inMean, atLeast, 15, ""},
	{threadGain(1, 2), inMean, atLeast, 1.5, ""},
	{memoryShare, inMean, atMost, 0.5, ""},
	{memoryExcess, onEach, atMost, 30, ""},
	{reversedCost, onEach, atMost, 1.5, ""},
	{tenfoldTime, onEach, atMost, 13, ""},
	{tenfoldMemory, onEach, atMost, 13, ""},
	{corpusSpeedUp, onEach, atLeast, 1, ""},
	{traceSpeedUp, onEach, atLeast, 3, ""},
	{realSpeedUp(1), inMean, atLeast, 5, ""},
	{realSpeedUp(1), onEach, atLeast, 2.5, ""},
	{realMemoryShare, inMean, atMost, 0.75, ""},
	{realMemoryExcess, onEach, atMost, 30, ""},
	{realPrefix + threadGain(1, 2), inMean, atLeast, 1.6, ""},
	{medianUpdate, onEach, atLeast, 50, ""},
	{"annotate" + fasterThanMLIROpt, onEach, atLeast, 3, fullModel},
	{"annotate" + shareOfMLIROpt, onEach, atMost, 1, fullModel},
	{lineEdits[0].name + fasterThanLint, onEach, atLeast, 20, fullModel},
	{lineEdits[2].name + fasterThanLint, onEach, atLeast, 20, fullModel},
	{memoryAfterEdits, onEach, atMost, 2, fullModel},
	{rewriteSpeedUp, onEach, atLeast, 1, ""},
	{fasterThanShardy, onEach, atLeast, 5, ""},
	{fasterThanXLA, onEach, atLeast, 40, ""},
	{"annotate" + tenfoldLayers, onEach, atMost, 13, ""},
	{"lint" + tenfoldLayers, onEach, atMost, 13, ""},
	{pageOpening, onEach, atMost, 1, fullModel},
	{pageSlowestJump, onEach, atMost, 100, fullModel},
	{pageSlowestKey, onEach, atMost, 100, fullModel},
}

// outcome says how a target fared.
type outcome string

const (
	met        outcome = "met"
	missed     outcome = "missed"
	unmeasured outcome = "not measured"
)

// verdict is a target, held against the workloads of one origin: seeded, given, corpus or real.
type verdict struct {
	target
	Outcome   outcome `json:"outcome"`
	Origin    string  `json:"origin,omitempty"`
	Workloads int     `json:"workloads"`
	// Value is the geometric mean, or else the figure of Worst.
	Value float64 `json:"value"`
	Worst string  `json:"worst,omitempty"`
}

func (r *report) judge() (verdicts []verdict) {
	for _, t := range targets {
		origins := byOrigin(r.figuresOf(t.Measure), t.only)
		if len(origins) == 0 {
			verdicts = append(verdicts, verdict{target: t, Outcome: unmeasured})
		}
		for _, origin := range slices.Sorted(maps.Keys(origins)) {
			verdicts = append(verdicts, t.judge(origin, origins[origin]))
		}
	}
	return verdicts
}

// figuresOf gives a measure's figures by workload.
func (r *report) figuresOf(measure string) map[string]float64 {
	switch measure {
	case memoryExcess:
		return r.ExcessMB
	case realMemoryExcess:
		return r.RealExcessMB
	}
	if m := r.measure(measure); m != nil {
		return m.ByWorkload
	}
	return nil
}

// byOrigin groups the figures of the workloads that match a pattern.
func byOrigin(figures map[string]float64, pattern string) map[string]map[string]float64 {
	origins := map[string]map[string]float64{}
	wanted := regexp.MustCompile(pattern)
	for workload, figure := range figures {
		if !wanted.MatchString(workload) {
			continue
		}
		origin, _, _ := strings.Cut(workload, "/")
		if origins[origin] == nil {
			origins[origin] = map[string]float64{}
		}
		origins[origin][workload] = figure
	}
	return origins
}

func (t target) judge(origin string, figures map[string]float64) verdict {
	sign := 1.0
	if t.Direction == atMost {
		sign = -1
	}
	v := verdict{target: t, Outcome: missed, Origin: origin, Workloads: len(figures)}
	if t.Scope == inMean {
		v.Value = geometricMean(figures)
	} else {
		v.Worst = slices.MinFunc(slices.Sorted(maps.Keys(figures)), func(a, b string) int { return cmp.Compare(sign*figures[a], sign*figures[b]) })
		v.Value = figures[v.Worst]
	}
	if sign*v.Value >= sign*t.Bound {
		v.Outcome = met
	}
	return v
}

func writeVerdicts(out *bufio.Writer, verdicts []verdict) {
	out.WriteString("\n| Measure | Target | Workloads | Figure | Worst | Outcome |\n|---|---|---|--:|---|---|\n")
	for _, v := range verdicts {
		figures := "| |"
		if v.Outcome != unmeasured {
			figures = fmt.Sprintf("%d %s | %.2f | %s", v.Workloads, v.Origin, v.Value, v.Worst)
		}
		fmt.Fprintf(out, "| %s | %s %s %g | %s | %s |\n", v.Measure, v.Scope, v.Direction, v.Bound, figures, v.Outcome)
	}
}
