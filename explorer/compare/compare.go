// Package compare says what changed between two versions of a model: which findings
// came and went, which traffic, and how much memory.
//
// Start at [Reports]. The versions share no ids, and their values may all have other
// names, so match.go pairs findings and moves by their words and by a diff of the two texts.
package compare

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/explorer/traffic"
	"github.com/affinity/affinity/rules/lint"
	"github.com/affinity/affinity/rules/memory"
)

// Aspect is one of the things that a change can make worse.
type Aspect string

// The aspects.
const (
	// Findings is worse if there is a new finding that is no note.
	Findings Aspect = "findings"
	// Traffic is worse if more bytes move in all, or may.
	Traffic Aspect = "traffic"
	// Memory is worse if a device's peak is higher.
	Memory Aspect = "memory"
)

// Change is the difference between two versions of a model.
type Change struct {
	// Baseline and File name the earlier version and the later.
	Baseline string `json:"baseline"`
	File     string `json:"file"`
	// Worse is empty if nothing is.
	Worse []Regression `json:"worse"`
	// Added are findings of the later version, and Resolved of the earlier.
	Added    []lint.Finding `json:"added_findings"`
	Resolved []lint.Finding `json:"resolved_findings"`
	// Total is all the traffic. Routes and Causes have only what changed, with the largest growth first.
	Total  Delta   `json:"traffic"`
	Routes []Delta `json:"routes"`
	Causes []Delta `json:"causes"`
	// Peaks has each device whose peak of memory changed.
	Peaks []Peak `json:"memory"`
}

// Regression is one way in which the later version is worse.
type Regression struct {
	Aspect Aspect `json:"aspect"`
	Text   string `json:"text"`
	// Line is where to start looking in the later version, or 0.
	Line int `json:"line,omitempty"`
}

// Delta is some traffic in both versions.
type Delta struct {
	// Name is the route, or the cause.
	Name   string         `json:"name,omitempty"`
	Before traffic.Amount `json:"before"`
	After  traffic.Amount `json:"after"`
	// Lines are those of the later version's moves that are new or of another size.
	Lines []int `json:"lines,omitempty"`
}

// Growth is negative if the traffic shrank. It takes each dynamic dimension as 1.
func (d Delta) Growth() int64 { return d.After.Least() - d.Before.Least() }

// Peak is the most memory that a device uses in each version. It is 0 where the device holds nothing.
type Peak struct {
	Device string `json:"device"`
	Before int64  `json:"before"`
	After  int64  `json:"after"`
	// Line is where the later version reaches it.
	Line int `json:"line,omitempty"`
}

// IsWorse reports whether any of some aspects is.
func (c *Change) IsWorse(aspects ...Aspect) bool {
	return slices.ContainsFunc(c.Worse, func(r Regression) bool { return slices.Contains(aspects, r.Aspect) })
}

// Reports compares what [lint.Linter.Lint] gave for two versions of a model.
func Reports(before, after *lint.Report) (*Change, error) {
	if before.Solved() == nil || after.Solved() == nil {
		return nil, errors.New("a report from a log has no module to compare; lint each of the two dumps by itself")
	}
	versions := align(sourceOf(before), sourceOf(after))
	c := &Change{Baseline: versions.before.Name, File: versions.after.Name, Worse: []Regression{}}
	c.compareFindings(versions, before.Findings, after.Findings)
	c.compareTraffic(versions, traffic.Moves(before), traffic.Moves(after))
	c.compareMemory(before.Memory, after.Memory)
	return c, nil
}

func sourceOf(report *lint.Report) *diag.Source {
	return cmp.Or(report.Solved().Index.Module().Source, diag.NewSource("", ""))
}

func (c *Change) regress(aspect Aspect, line int, format string, args ...any) {
	c.Worse = append(c.Worse, Regression{aspect, fmt.Sprintf(format, args...), line})
}

func (c *Change) compareFindings(versions alignment, before, after []lint.Finding) {
	c.Resolved, c.Added = unmatched(versions, before, after, func(f lint.Finding) item {
		// A count or a size in a message may change, and the finding is still the same one.
		return item{f.Name + " " + numberPattern.ReplaceAllString(traffic.General(f.Message), ""), f.Line}
	})
	if warnings := slices.DeleteFunc(slices.Clone(c.Added), lint.Finding.IsNote); len(warnings) > 0 {
		c.regress(Findings, warnings[0].Line, "%s", diag.Count(len(warnings), "new finding"))
	}
}

func (c *Change) compareTraffic(versions alignment, before, after []traffic.Move) {
	_, added := unmatched(versions, before, after, func(m traffic.Move) item {
		return item{fmt.Sprint(m.Route(), m.Likeness(), m.Amount), m.Line}
	})
	c.Routes = deltas(before, after, added, traffic.Move.Route, traffic.Move.Route)
	c.Causes = deltas(before, after, added, traffic.Move.Likeness, causeName)
	for _, move := range before {
		c.Total.Before.Add(move.Amount)
	}
	for _, move := range after {
		c.Total.After.Add(move.Amount)
	}

	line := 0
	if i := slices.IndexFunc(c.Causes, func(d Delta) bool { return d.Lines != nil }); i >= 0 {
		line = c.Causes[i].Lines[0]
	}
	// Bytes that are known cannot be weighed against those that are not, so each sum is judged alone.
	was, now := c.Total.Before, c.Total.After
	if now.Bytes > was.Bytes {
		c.regress(Traffic, line, "bytes moved grow from %s to %s", diag.Commas(was.Bytes), diag.Commas(now.Bytes))
	}
	switch {
	case now.DynamicBytes > was.DynamicBytes:
		c.regress(Traffic, line, "bytes of dynamic size grow from %s to %s, with each dynamic dimension as 1",
			diag.Commas(was.DynamicBytes), diag.Commas(now.DynamicBytes))
	case now.DynamicBytes == was.DynamicBytes && now.Dynamic > was.Dynamic:
		c.regress(Traffic, line, "transfers of dynamic size grow from %s to %s", diag.Commas(was.Dynamic), diag.Commas(now.Dynamic))
	}
	if now.RepeatedBytes > was.RepeatedBytes {
		c.regress(Traffic, line, "bytes that move an unknown number of times grow from %s to %s",
			diag.Commas(was.RepeatedBytes), diag.Commas(now.RepeatedBytes))
	}
}

func causeName(m traffic.Move) string {
	if m.Collective == nil {
		return m.Cause
	}
	return m.Route() + " for " + m.Cause
}

// deltas adds up the moves of both versions by a key, and keeps the sums that differ.
func deltas(before, after, added []traffic.Move, keyOf, nameOf func(traffic.Move) string) []Delta {
	all := []Delta{}
	places := map[string]int{}
	deltaOf := func(move traffic.Move) *Delta {
		key := keyOf(move)
		name := nameOf(move)
		place, found := places[key]
		if !found {
			place = len(all)
			places[key] = place
			all = append(all, Delta{Name: name})
		}
		all[place].Name = traffic.Common(all[place].Name, name)
		return &all[place]
	}
	for _, move := range before {
		deltaOf(move).Before.Add(move.Amount)
	}
	for _, move := range after {
		deltaOf(move).After.Add(move.Amount)
	}
	for _, move := range added {
		delta := deltaOf(move)
		delta.Lines = append(delta.Lines, move.Line)
	}
	all = slices.DeleteFunc(all, func(d Delta) bool { return d.Before == d.After })
	for i := range all {
		slices.Sort(all[i].Lines)
		all[i].Lines = slices.Compact(all[i].Lines)
	}
	slices.SortFunc(all, func(a, b Delta) int { return cmp.Or(cmp.Compare(b.Growth(), a.Growth()), cmp.Compare(a.Name, b.Name)) })
	return all
}

func (c *Change) compareMemory(before, after []memory.Usage) {
	peaks := map[string]Peak{}
	var highest int64
	for _, usage := range before {
		peaks[usage.Device] = Peak{Device: usage.Device, Before: usage.PeakBytes}
		highest = max(highest, usage.PeakBytes)
	}
	for _, usage := range after {
		peaks[usage.Device] = Peak{usage.Device, peaks[usage.Device].Before, usage.PeakBytes, usage.Line}
	}
	c.Peaks = []Peak{}
	for _, peak := range peaks {
		if peak.Before != peak.After {
			c.Peaks = append(c.Peaks, peak)
		}
	}
	slices.SortFunc(c.Peaks, func(a, b Peak) int { return cmp.Compare(a.Device, b.Device) })
	for _, peak := range c.Peaks {
		// A device that is new, as when a mesh grows, is held to what the fullest one had.
		if was := cmp.Or(peak.Before, highest); peak.After > was {
			c.regress(Memory, peak.Line, "the peak of %s grows from %s to %s bytes", peak.Device, diag.Commas(was), diag.Commas(peak.After))
		}
	}
}
