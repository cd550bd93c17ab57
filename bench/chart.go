package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strings"
	"text/template"

	_ "embed" // for the chart's template

	"github.com/affinity/affinity/internal/atomicfile"
)

// The chart has a background of its own, since a page's theme need not be the system's.
//
//go:embed chart.svg.tmpl
var chartTemplate string

// The chart's layout, in pixels.
const (
	chartWidth  = 760
	plotLeft    = 200
	plotWidth   = 500
	plotTop     = 84
	legendTop   = 58
	legendPitch = 150
	barPitch    = 13
	rowGap      = 9
)

const (
	seriesColours  = 3
	largestThreads = 1024
	meanName       = "geometric mean"
)

// mark is a text, with the bar or the line that it labels.
type mark struct {
	X, Y, Width, TextX int
	Class, Text        string
}

type chart struct {
	Title, Machine                            string
	Width, Height, CardWidth, CardHeight, Top int
	Ticks, Names, Bars                        []mark

	// The axis runs between these powers of ten.
	least, greatest float64
}

// chartRow is a workload's speed-ups, by thread count.
type chartRow struct {
	name   string
	ratios map[int]float64
}

func (r *report) writeChart(path string) error {
	rows, threads := r.chartRows()
	if len(rows) == 0 {
		return errors.New("there is no speed-up to draw; the souffle suite must run, with souffle on PATH")
	}
	c := newChart(rows, threads)
	c.Machine = r.Machine
	return atomicfile.Write(path, func(out io.Writer) error {
		return template.Must(template.New("chart").Parse(chartTemplate)).Execute(out, c)
	})
}

// chartRows gives each origin's workloads from best to worst and their mean, then the editing traces.
func (r *report) chartRows() (rows []chartRow, threads []int) {
	for count := 1; count <= largestThreads; count++ {
		if r.measure(speedUp(count)) != nil || r.measure(tracePrefix+speedUp(count)) != nil {
			threads = append(threads, count)
		}
	}
	if len(threads) == 0 {
		return nil, nil
	}
	for _, prefix := range []string{"", tracePrefix} {
		origins := byOrigin(r.figuresOf(prefix+speedUp(threads[0])), "")
		for _, origin := range slices.Sorted(maps.Keys(origins)) {
			first := origins[origin]
			row := func(name string, figure func(map[string]float64) float64) {
				ratios := map[int]float64{}
				for _, count := range threads {
					ratios[count] = figure(byOrigin(r.figuresOf(prefix+speedUp(count)), "")[origin])
				}
				rows = append(rows, chartRow{origin + "/" + name, ratios})
			}
			for _, name := range slices.SortedFunc(maps.Keys(first), func(a, b string) int { return cmp.Or(cmp.Compare(first[b], first[a]), cmp.Compare(a, b)) }) {
				row(strings.TrimPrefix(name, origin+"/"), func(figures map[string]float64) float64 { return figures[name] })
			}
			if len(first) > 1 {
				row(meanName, geometricMean)
			}
		}
	}
	return withoutSharedOrigin(rows), threads
}

func withoutSharedOrigin(rows []chartRow) []chartRow {
	origin, _, _ := strings.Cut(rows[0].name, "/")
	if !slices.ContainsFunc(rows, func(row chartRow) bool { return !strings.HasPrefix(row.name, origin+"/") }) {
		for i := range rows {
			rows[i].name = rows[i].name[len(origin)+1:]
		}
	}
	return rows
}

func newChart(rows []chartRow, threads []int) *chart {
	c := &chart{Title: "Times faster than Soufflé at its best (logarithmic)", Width: chartWidth, Top: plotTop - rowGap/2, greatest: 1}
	for _, row := range rows {
		maps.DeleteFunc(row.ratios, func(_ int, ratio float64) bool { return ratio <= 0 || math.IsNaN(ratio) })
		for _, ratio := range row.ratios {
			c.least = min(c.least, math.Floor(math.Log10(ratio)))
			c.greatest = max(c.greatest, math.Ceil(math.Log10(ratio)))
		}
	}
	for i, count := range threads {
		x := plotLeft + i*legendPitch
		c.Bars = append(c.Bars, mark{X: x, Y: legendTop, Width: 11, TextX: x + 16, Class: seriesClass(i), Text: fmt.Sprintf("each with -j %d", count)})
	}
	y := plotTop
	for _, row := range rows {
		c.addRow(row, threads, y)
		y += len(threads)*barPitch + rowGap
	}
	for power := c.least; power <= c.greatest; power++ {
		tick := mark{X: c.x(math.Pow(10, power)), Y: y, Class: "grid", Text: fmt.Sprintf("%g×", math.Pow(10, power))}
		if power == 0 {
			tick.Class = "even"
		}
		c.Ticks = append(c.Ticks, tick)
	}
	c.Height = y + 28
	c.CardWidth = c.Width - 1
	c.CardHeight = c.Height - 1
	return c
}

// addRow draws bars from the line of equal speed: to the left where we are slower.
func (c *chart) addRow(row chartRow, threads []int, y int) {
	name := mark{X: plotLeft - 10, Y: y + len(threads)*barPitch/2 - 1, Class: "normal", Text: row.name}
	if strings.HasSuffix(row.name, meanName) {
		name.Class = "bold"
	}
	c.Names = append(c.Names, name)
	for i, count := range threads {
		ratio, measured := row.ratios[count]
		if !measured {
			continue
		}
		text := fmt.Sprintf("%.2g×", ratio)
		if ratio >= 10 {
			text = fmt.Sprintf("%.0f×", ratio)
		}
		from, to := c.x(min(ratio, 1)), c.x(max(ratio, 1))
		c.Bars = append(c.Bars, mark{X: from, Y: y + i*barPitch, Width: to - from, TextX: to + 5, Class: seriesClass(i), Text: text})
	}
}

func (c *chart) x(ratio float64) int {
	return plotLeft + int(math.Round(plotWidth*(math.Log10(ratio)-c.least)/(c.greatest-c.least)))
}

func seriesClass(index int) string { return fmt.Sprint("series", index%seriesColours) }
