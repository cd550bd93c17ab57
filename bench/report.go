package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"math"
	"os"
	"regexp"
	"runtime"
	"slices"

	"github.com/affinity/affinity/internal/atomicfile"
)

const reportVersion = 1

// report is all that one run of the harness found.
type report struct {
	Version  int               `json:"version"`
	Machine  string            `json:"machine"`
	Peers    map[string]string `json:"peers"`
	Seed     uint64            `json:"seed"`
	Scale    float64           `json:"scale"`
	Results  []*contender      `json:"results"`
	Measures []*measureRatios  `json:"measures"`
	// ExcessMB is our peak memory less that of compiled Soufflé, by workload.
	ExcessMB     map[string]float64 `json:"excess_mb"`
	RealExcessMB map[string]float64 `json:"real_excess_mb"`
	// Differences are those between two answers that were allowed.
	Differences []string  `json:"differences"`
	Targets     []verdict `json:"targets"`
	Skipped     []string  `json:"skipped"`
	Failures    []string  `json:"failures"`
}

// measureRatios is one kind of ratio, over the workloads that have it.
type measureRatios struct {
	Name          string             `json:"name"`
	GeometricMean float64            `json:"geometric_mean"`
	ByWorkload    map[string]float64 `json:"by_workload"`
}

func newReport(seed uint64, scale float64) report {
	machine := fmt.Sprintf("%d cores, %s/%s, %s", runtime.NumCPU(), runtime.GOOS, runtime.GOARCH, runtime.Version())
	processors, _ := os.ReadFile("/proc/cpuinfo") // only Linux has it
	if model := regexp.MustCompile(`model name\s*: (.*)`).FindSubmatch(processors); model != nil {
		machine = string(model[1]) + ", " + machine
	}
	return report{Version: reportVersion, ExcessMB: map[string]float64{}, RealExcessMB: map[string]float64{}, Machine: machine, Peers: map[string]string{}, Seed: seed, Scale: scale}
}

// add records a ratio, if both of its sides were measured.
func (r *report) add(name, workload string, numerator, denominator float64) {
	if numerator == 0 || denominator == 0 {
		return
	}
	m := r.measure(name)
	if m == nil {
		m = &measureRatios{Name: name, ByWorkload: map[string]float64{}}
		r.Measures = append(r.Measures, m)
	}
	m.ByWorkload[workload] = numerator / denominator
	m.GeometricMean = geometricMean(m.ByWorkload)
}

// measure gives nil if the run has no ratio of that name.
func (r *report) measure(name string) *measureRatios {
	if i := slices.IndexFunc(r.Measures, func(m *measureRatios) bool { return m.Name == name }); i >= 0 {
		return r.Measures[i]
	}
	return nil
}

func geometricMean(ratios map[string]float64) float64 {
	logarithms := 0.0
	for _, ratio := range slices.Sorted(maps.Values(ratios)) {
		logarithms += math.Log(ratio)
	}
	return math.Exp(logarithms / float64(len(ratios)))
}

func (r *report) skip(reason string) {
	if !slices.Contains(r.Skipped, reason) {
		r.Skipped = append(r.Skipped, reason)
	}
}

func (r *report) load(path string) error {
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(text, r); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if r.Version != reportVersion {
		return fmt.Errorf("%s is not what --json writes: its version is %d, not %d", path, r.Version, reportVersion)
	}
	return nil
}

// write prints the report as Markdown, and saves it as JSON if there is a path.
func (r *report) write(to io.Writer, jsonPath string) error {
	out := bufio.NewWriter(to)
	fmt.Fprintf(out, "%s; seed %d, scale %g\n", r.Machine, r.Seed, r.Scale)
	for _, peer := range slices.Sorted(maps.Keys(r.Peers)) {
		fmt.Fprintf(out, "%s: %s\n", peer, r.Peers[peer])
	}
	out.WriteString("\n| Workload | Command | Runs | Median (s) | Spread | Peak (MB) | Compile (s) |\n|---|---|--:|--:|--:|--:|--:|\n")
	for _, c := range r.Results {
		fmt.Fprintf(out, "| %s | %s | %s |\n", c.Workload, c.Name, c.figures())
	}
	for _, m := range r.Measures {
		fmt.Fprintf(out, "\n| Workload | %s |\n|---|--:|\n", m.Name)
		for _, workload := range slices.Sorted(maps.Keys(m.ByWorkload)) {
			fmt.Fprintf(out, "| %s | %.2f |\n", workload, m.ByWorkload[workload])
		}
		fmt.Fprintf(out, "| geometric mean | %.2f |\n", m.GeometricMean)
	}
	r.Targets = r.judge()
	writeVerdicts(out, r.Targets)
	for _, difference := range r.Differences {
		fmt.Fprintf(out, "\nDiffers: %s\n", difference)
	}
	for _, reason := range r.Skipped {
		fmt.Fprintf(out, "\nSkipped: %s\n", reason)
	}
	for _, failure := range r.Failures {
		fmt.Fprintf(out, "\nFailed: %s\n", failure)
	}
	if err := out.Flush(); err != nil || jsonPath == "" {
		return err
	}
	return writeJSON(jsonPath, r)
}

// figures gives a result's cells.
func (c *contender) figures() string {
	compile := ""
	if c.CompileSeconds > 0 {
		compile = fmt.Sprintf("%.0f", c.CompileSeconds)
	}
	if len(c.Seconds) == 0 {
		return fmt.Sprintf("stopped | over %.3f | | | %s", c.StoppedAt, compile)
	}
	spread := ""
	if c.Spread != nil {
		spread = fmt.Sprintf("%.0f%%", *c.Spread*100)
	}
	return fmt.Sprintf("%d | %.3f | %s | %.0f | %s", len(c.Seconds), c.Median, spread, c.PeakMB, compile)
}

func writeJSON[T any](path string, value T) error {
	return atomicfile.Write(path, func(out io.Writer) error {
		encoder := json.NewEncoder(out)
		encoder.SetIndent("", "  ")
		return encoder.Encode(value)
	})
}
