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

// report is all that one run of the harness found.
type report struct {
	Version  int               `json:"version"`
	Machine  string            `json:"machine"`
	Peers    map[string]string `json:"peers"`
	Seed     uint64            `json:"seed"`
	Scale    float64           `json:"scale"`
	Results  []*contender      `json:"results"`
	Measures []*measureRatios  `json:"measures"`
	Skipped  []string          `json:"skipped"`
	Failures []string          `json:"failures"`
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
	return report{Version: 1, Machine: machine, Peers: map[string]string{}, Seed: seed, Scale: scale}
}

// add records a ratio, if both of its sides were measured.
func (r *report) add(name, workload string, numerator, denominator float64) {
	if numerator == 0 || denominator == 0 {
		return
	}
	index := slices.IndexFunc(r.Measures, func(m *measureRatios) bool { return m.Name == name })
	if index < 0 {
		index, r.Measures = len(r.Measures), append(r.Measures, &measureRatios{Name: name, ByWorkload: map[string]float64{}})
	}
	m := r.Measures[index]
	m.ByWorkload[workload] = numerator / denominator
	logarithms := 0.0
	for _, ratio := range m.ByWorkload {
		logarithms += math.Log(ratio)
	}
	m.GeometricMean = math.Exp(logarithms / float64(len(m.ByWorkload)))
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

// figures gives a result's cells. The spread is from the least time to the greatest.
func (c *contender) figures() string {
	compile := ""
	if c.CompileSeconds > 0 {
		compile = fmt.Sprintf("%.0f", c.CompileSeconds)
	}
	if len(c.Seconds) == 0 {
		return fmt.Sprintf("stopped | over %.3f | | | %s", c.StoppedAt, compile)
	}
	spread := ""
	if len(c.Seconds) > 1 {
		spread = fmt.Sprintf("%.0f%%", 100*(slices.Max(c.Seconds)-slices.Min(c.Seconds))/c.Median)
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
