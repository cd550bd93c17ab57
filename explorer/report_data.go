package explorer

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/explorer/compare"
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/rules/lint"
)

// none stands for no index, in the page's data.
const none = -1

// pageData is what the page's script reads; page/data.js has the same types. Parts refer to
// one another by index. A large model has a hundred thousand tensors and steps, so those are
// rows of numbers, with each text as its index in Texts.
type pageData struct {
	File      string       `json:"file"`
	Meshes    []string     `json:"meshes,omitempty"`
	Sharded   bool         `json:"sharded"`
	Predicted bool         `json:"predicted"`
	Lanes     []laneData   `json:"lanes"`
	Notices   []noticeData `json:"notices"`
	Change    *changeData  `json:"change,omitempty"`
	Texts     []string     `json:"texts"`
	sourceData
	whyData
	trafficData
	findingsData
}

// laneData is a row of the overview: a device, an axis of a mesh, or a home that is neither.
type laneData struct {
	Name string `json:"name"`
	// Kind is "device", "axis" or "other".
	Kind string `json:"kind"`
	// Size is an axis's.
	Size    int          `json:"size,omitempty"`
	Weights *lint.Amount `json:"weights,omitempty"`
}

type laneKey struct {
	name   string
	isAxis bool
}

// pageBuilder fills a pageData. Each report_*.go file has the methods for one part.
type pageBuilder struct {
	pageData
	linted *lint.Report
	index  *extract.Index

	texts   map[string]int
	lanes   map[laneKey]int
	places  map[placeData]int
	tensors map[facts.Value]int
	steps   map[stepRow]int
	// explainer is for a model with a mesh, or for one with devices.
	explainer explainer
}

func gather(ctx context.Context, linted *lint.Report, change *compare.Change) (*pageData, error) {
	if linted.Solved() == nil {
		return nil, errors.New("a report from a log has no module to show; lint one dump by itself")
	}
	g := &pageBuilder{
		linted: linted, index: linted.Solved().Index,
		texts: map[string]int{}, lanes: map[laneKey]int{}, places: map[placeData]int{}, tensors: map[facts.Value]int{}, steps: map[stepRow]int{},
	}
	g.Sharded = linted.Sharding != nil
	g.Predicted = linted.Predicted
	g.text("") // so that the index of no text is 0
	g.addLanes()
	if err := g.addTensors(ctx); err != nil {
		return nil, err
	}
	for _, add := range []func(){g.addSource, g.addFindings, g.addTraffic, g.addNotices} {
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		add()
	}
	if change != nil {
		g.addChange(change)
	}
	return &g.pageData, nil
}

func (g *pageBuilder) addLanes() {
	if g.Sharded {
		axisPattern := regexp.MustCompile(`"((?:[^"\\]|\\.)*)"=(\d+)`)
		for _, mesh := range g.linted.Sharding.Meshes {
			g.Meshes = append(g.Meshes, diag.Printable(mesh))
			for _, axis := range axisPattern.FindAllStringSubmatch(mesh, -1) {
				lane := g.axisLane(axis[1])
				g.Lanes[lane].Size, _ = strconv.Atoi(axis[2]) // too large a size is the largest
			}
		}
	}
	for _, device := range inNaturalOrder(g.linted.Devices) {
		g.homeLane(lint.Home(device))
	}
	for _, weight := range g.linted.Weights {
		lane := g.homeLane(weight.On)
		g.Lanes[lane].Weights = &weight.Amount
	}
}

func (g *pageBuilder) homeLane(home lint.Home) int {
	lane := laneData{Name: diag.Printable(string(home)), Kind: "other"}
	if home.IsDevice() {
		lane.Kind = "device"
	}
	return intern(g.lanes, &g.Lanes, laneKey{name: string(home)}, lane)
}

// axisLane gives a sub-axis, such as "model:(1)2", the lane of its axis.
func (g *pageBuilder) axisLane(axis string) int {
	if at := strings.LastIndex(axis, ":("); at > 0 {
		axis = axis[:at]
	}
	return intern(g.lanes, &g.Lanes, laneKey{axis, true}, laneData{Name: diag.Printable(axis), Kind: "axis"})
}

// inNaturalOrder puts gpu2 before gpu10.
func inNaturalOrder(names []string) []string {
	stem := func(name string) string { return strings.TrimRight(name, "0123456789") }
	return slices.SortedFunc(slices.Values(names), func(a, b string) int {
		return cmp.Or(cmp.Compare(stem(a), stem(b)), cmp.Compare(len(a), len(b)), cmp.Compare(a, b))
	})
}

func (g *pageBuilder) text(text string) int {
	if place, found := g.texts[text]; found {
		return place
	}
	return intern(g.texts, &g.Texts, text, diag.Printable(text))
}

func (g *pageBuilder) lineOf(op *ir.Operation) int {
	return describe(g.index, extract.OpKind, g.index.OpID(op)).Position.Line
}

// tensorOf gives a value's row, or none if it is no tensor.
func (g *pageBuilder) tensorOf(value facts.Value) int {
	if row, isTensor := g.tensors[value]; isTensor {
		return row
	}
	return none
}

// intern gives the place of a key's entry in a table, adding it if it is new.
func intern[Key comparable, Entry any](places map[Key]int, table *[]Entry, key Key, entry Entry) int {
	place, found := places[key]
	if !found {
		place = len(*table)
		places[key] = place
		*table = append(*table, entry)
	}
	return place
}
