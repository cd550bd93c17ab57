package explorer

import (
	"cmp"
	"slices"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/explorer/internal/layers"
	"github.com/affinity/affinity/explorer/traffic"
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/rules/lint"
	"github.com/affinity/affinity/rules/memory"
	"github.com/affinity/affinity/rules/placement"
)

// trafficData is what moves and what is held, along the program.
type trafficData struct {
	Sections []sectionData `json:"sections"`
	Routes   []routeData   `json:"routes"`
	// Causes has the words for each group of moves.
	Causes []string     `json:"causes"`
	Moves  []moveData   `json:"moves"`
	Memory []memoryData `json:"memory"`
}

type sectionData struct {
	Function string `json:"function"`
	Name     string `json:"name"`
	Inferred bool   `json:"inferred,omitempty"`
	Start    int    `json:"start"`
	End      int    `json:"end"`
	// Line and LastLine are those of its first and last operations that are in no call.
	Line     int `json:"line"`
	LastLine int `json:"last_line"`
	// Work has, for each lane, how many tensors are made on the device or split along the axis.
	Work map[int]int `json:"work"`
}

type routeData struct {
	Name string `json:"name"`
	Kind string `json:"kind"`
	// Lanes are the two ends of a transfer, or the axes of a collective.
	Lanes []int `json:"lanes"`
}

type moveData struct {
	traffic.Amount
	Route  int   `json:"route"`
	Cause  int   `json:"cause"`
	Times  int64 `json:"times"`
	Line   int   `json:"line"`
	Moment int   `json:"moment"`
	Tensor int   `json:"tensor"`
	// Reason and Origin are texts.
	Reason int `json:"reason"`
	Origin int `json:"origin"`
	// Finding is the one at its operation, or none.
	Finding int `json:"finding"`
	// Calls has the lines of the calls that a transfer is in, the innermost first.
	Calls []int `json:"calls,omitempty"`
	// Because has the answers about the tensors that bring it about.
	Because []int `json:"because,omitempty"`
}

type memoryData struct {
	Device  string     `json:"device"`
	Lane    int        `json:"lane"`
	Peak    int64      `json:"peak"`
	Line    int        `json:"line"`
	Dynamic int        `json:"dynamic"`
	Largest []heldData `json:"largest"`
	// Points has a moment, a line and the bytes from there on, for each change.
	Points [][3]int64 `json:"points"`
}

type heldData struct {
	Name   string `json:"name"`
	Line   int    `json:"line"`
	Bytes  int64  `json:"bytes"`
	Tensor int    `json:"tensor"`
}

func (g *pageBuilder) addTraffic() {
	schedule := g.linted.Schedule()
	sections := layers.Split(g.index, schedule)
	moves := traffic.Moves(g.linted)

	// Code that has no place in the schedule, as it is recursive or nothing calls it, is shown after it.
	rest := layers.Section{Function: "other code", Start: len(schedule)}
	for i, move := range moves {
		if move.Moment < 0 || move.Moment >= rest.Start {
			moves[i].Moment = len(schedule)
			schedule = append(schedule, lint.Moment{Op: move.Op})
		}
	}
	rest.End = len(schedule)
	if rest.End > rest.Start {
		sections = append(sections, rest)
	}

	g.addMoves(moves)
	for _, usage := range g.linted.Memory {
		g.addMemory(usage)
	}
	slices.SortStableFunc(g.Memory, func(a, b memoryData) int { return cmp.Compare(a.Lane, b.Lane) })
	splitAlong := g.lanesOfResults()
	for _, section := range sections {
		g.addSection(section, schedule[section.Start:section.End], splitAlong)
	}
}

func (g *pageBuilder) addMoves(moves []traffic.Move) {
	findings := map[facts.Value]int{}
	for i, finding := range slices.Backward(g.linted.Findings) {
		if !finding.IsNote() {
			findings[finding.Op] = i
		}
	}
	routes := map[string]int{}
	for _, move := range moves {
		data := moveData{
			Amount: move.Amount, Times: move.Times, Line: move.Line, Moment: move.Moment, Tensor: g.tensorOf(move.Value), Finding: none,
			Route:  intern(routes, &g.Routes, move.Route(), g.routeOf(move)),
			Reason: g.text(move.Cause), Origin: g.text(move.Source.String()), Because: g.explainer.because(move),
		}
		if move.Lint != "" {
			data.Finding = findings[move.Op]
		}
		if move.Collective == nil {
			for _, call := range g.linted.Placement.Calls(placement.Site{Op: move.Op, Copy: move.Copy}) {
				data.Calls = append(data.Calls, g.lineOf(call))
			}
		}
		g.Moves = append(g.Moves, data)
	}
	for i, group := range traffic.ByCause(moves) {
		g.Causes = append(g.Causes, diag.Printable(group.Cause))
		for _, member := range group.Members {
			g.Moves[member].Cause = i
		}
	}
}

func (g *pageBuilder) routeOf(move traffic.Move) routeData {
	route := routeData{Name: diag.Printable(move.Route()), Kind: move.Kind}
	if move.Collective == nil {
		route.Lanes = []int{g.homeLane(move.From), g.homeLane(move.To)}
		return route
	}
	for _, axis := range move.Collective.Axes {
		route.Lanes = append(route.Lanes, g.axisLane(axis))
	}
	if route.Lanes == nil {
		route.Lanes = []int{g.axisLane("(no axis)")}
	}
	slices.Sort(route.Lanes)
	route.Lanes = slices.Compact(route.Lanes)
	return route
}

func (g *pageBuilder) addMemory(usage memory.Usage) {
	data := memoryData{
		Device: diag.Printable(usage.Device), Lane: none, Peak: usage.PeakBytes, Line: usage.Line, Dynamic: usage.Dynamic,
		Largest: []heldData{}, Points: [][3]int64{},
	}
	if !g.Sharded {
		data.Lane = g.homeLane(lint.Home(usage.Device))
	}
	for _, t := range usage.Largest {
		data.Largest = append(data.Largest, heldData{diag.Printable(t.Name), t.Line, t.Bytes, g.tensorOf(t.Value)})
	}
	for _, point := range usage.Timeline {
		data.Points = append(data.Points, [3]int64{int64(point.Moment), int64(g.lineOf(g.index.Op(point.Op))), point.Bytes})
	}
	g.Memory = append(g.Memory, data)
}

// lanesOfResults gives, for each operation of a model with a mesh, the axes that split what it makes.
func (g *pageBuilder) lanesOfResults() map[facts.Value][]int {
	lanes := map[facts.Value][]int{}
	if !g.Sharded {
		return lanes
	}
	for _, t := range g.linted.Sharding.Tensors {
		op := g.index.Value(t.Value).Op()
		if op == nil {
			continue
		}
		id := g.index.OpID(op)
		for _, axis := range slices.Concat(t.Dimensions...) {
			if lane := g.axisLane(axis); !slices.Contains(lanes[id], lane) {
				lanes[id] = append(lanes[id], lane)
			}
		}
	}
	return lanes
}

func (g *pageBuilder) addSection(section layers.Section, moments []lint.Moment, splitAlong map[facts.Value][]int) {
	data := sectionData{
		Function: diag.Printable(section.Function), Name: diag.Printable(section.Name), Inferred: section.Inferred,
		Start: section.Start, End: section.End, Work: map[int]int{},
	}
	var first, last *lint.Moment
	for i, moment := range moments {
		if moment.Depth < 0 {
			continue
		}
		if first == nil || moment.Depth < first.Depth {
			first = &moments[i]
		}
		if moment.Depth == first.Depth {
			last = &moments[i]
		}
		for _, device := range moment.Devices {
			data.Work[g.homeLane(lint.Home(device))]++
		}
		for _, lane := range splitAlong[moment.Op] {
			data.Work[lane]++
		}
	}
	if first != nil {
		data.Line = g.lineOf(g.index.Op(first.Op))
		data.LastLine = g.lineOf(g.index.Op(last.Op))
	}
	g.Sections = append(g.Sections, data)
}
