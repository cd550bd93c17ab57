package explorer

import (
	"context"
	"slices"
	"strings"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/ir/origin"
	"github.com/affinity/affinity/rules/lint"
	"github.com/affinity/affinity/rules/placement"
)

// longestLine keeps a constant of many megabytes out of the page.
const longestLine = 2000

// pageData is what the page's script reads; page/page.js has the same types. A large model
// has a hundred thousand values and steps, so they are rows of numbers, with each
// text as its index in Texts.
type pageData struct {
	File      string       `json:"file"`
	FirstLine int          `json:"first_line"`
	Lines     []string     `json:"lines"`
	Lint      *lint.Report `json:"lint"`
	Texts     []string     `json:"texts"`
	// Placements are few, and values refer to them.
	Placements []placementData `json:"placements"`
	// Values hold a name, a type, a line, a function and an original source. Then, for each
	// variant, come a placement, its calls, and the last step of each of its chains.
	Values [][]int `json:"values"`
	// Steps hold the previous step, a kind, a pattern, its five fields, a line and an original source.
	Steps [][10]int `json:"steps"`
	// Uses lists, for each line, the values that the ops which start there take.
	Uses [][]int `json:"uses"`
}

type placementData struct {
	State     placement.State `json:"state"`
	Devices   []string        `json:"devices"`
	Predicted bool            `json:"predicted"`
}

type placementKey struct {
	state     placement.State
	devices   string
	predicted bool
}

type pageBuilder struct {
	pageData
	result     *placement.Result
	causes     *Causes
	texts      map[string]int
	placements map[placementKey]int
	values     map[facts.Value]int
	steps      map[stepID]int
}

func gather(ctx context.Context, linted *lint.Report) (*pageData, error) {
	causes, err := NewCauses(linted.Placement)
	if err != nil {
		return nil, err
	}
	g := &pageBuilder{
		pageData: pageData{Lint: linted, Texts: []string{}, Placements: []placementData{}, Values: [][]int{}, Steps: [][10]int{}},
		result:   linted.Placement, causes: causes,
		texts: map[string]int{}, placements: map[placementKey]int{}, values: map[facts.Value]int{}, steps: map[stepID]int{},
	}
	g.addLines()
	for id := range g.result.Values() {
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		g.addValue(id)
	}
	g.addUses()
	return &g.pageData, nil
}

// addLines takes the part of the file that the module was read from.
func (g *pageBuilder) addLines() {
	module := g.result.Index.Module()
	g.FirstLine = 1
	g.Lines = []string{}
	if module.Source == nil {
		return
	}
	g.File = module.Source.Name
	inside := 1
	for op := range module.Walk() {
		if op.Offset != ir.NoOffset {
			inside = module.Source.Position(int(op.Offset)).Line
			break
		}
	}
	divides := func(line int) bool {
		text := strings.TrimSpace(module.Source.Line(line))
		return text == asm.Separator || strings.HasPrefix(text, asm.Separator+"//")
	}
	for g.FirstLine = inside; g.FirstLine > 1 && !divides(g.FirstLine-1); {
		g.FirstLine--
	}
	for line := g.FirstLine; line <= module.Source.LineCount() && !divides(line); line++ {
		text := module.Source.Line(line)
		if len(text) > longestLine {
			text = strings.ToValidUTF8(text[:longestLine], "") + " …"
		}
		g.Lines = append(g.Lines, text)
	}
}

func (g *pageBuilder) addValue(id facts.Value) {
	index := g.result.Index
	if owner, position := index.Cell(id); owner != nil && position >= 0 {
		return // a function's result has no name to click
	}
	value, _ := index.Describe(extract.ValueKind, id)
	typ, _ := index.Describe(extract.TypeKind, facts.Value(index.ValueType(id).ID()))
	row := []int{
		g.text(value.Name), g.text(typ.Name), value.Position.Line, g.text(g.result.Function(id)),
		g.text(origin.Stack(SourceOf(g.result, id)).String()),
	}
	variants := g.result.Variants(id)
	for i, variant := range variants {
		calls := ""
		if described := CallsOf(g.result, variants, i); described != nil {
			calls = described.String()
		}
		row = append(row, g.placement(variant.Placement), g.text(calls))
		devices := variant.Devices
		if len(devices) == 0 {
			devices = []string{""}
		}
		for _, device := range devices {
			row = append(row, g.chain(g.causes.last(variant.Tensors[0], device)))
		}
	}
	g.values[id] = len(g.Values)
	g.Values = append(g.Values, row)
}

// chain adds the steps up to last that no earlier chain has, and gives last's row, or -1.
func (g *pageBuilder) chain(last stepID) int {
	row := func(id stepID) (int, bool) {
		found, ok := g.steps[id]
		if id == noStep {
			return -1, true
		}
		return found, ok
	}
	if known, ok := row(last); ok {
		return known
	}
	first := len(g.Steps)
	for id, isLinked := last, false; !isLinked; {
		step := g.causes.step(id)
		g.steps[id] = len(g.Steps)
		var previous int
		previous, isLinked = row(step.previous)
		if !isLinked {
			previous = len(g.Steps) + 1
		}
		g.Steps = append(g.Steps, [10]int{
			previous, g.text(step.Kind), g.text(step.pattern),
			g.text(step.Value), g.text(step.From), g.text(step.Op), g.text(step.symbol), g.text(step.device),
			step.Line, g.text(origin.Stack(step.Source).String()),
		})
		id = step.previous
	}
	return first
}

func (g *pageBuilder) addUses() {
	index := g.result.Index
	g.Uses = slices.Repeat([][]int{{}}, len(g.Lines))
	for op := range index.Module().Walk() {
		if op.Offset == ir.NoOffset {
			continue
		}
		line := index.Module().Source.Position(int(op.Offset)).Line - g.FirstLine
		for _, operand := range op.Operands() {
			if value, isTensor := g.values[index.ValueID(operand)]; isTensor && line >= 0 && line < len(g.Uses) {
				g.Uses[line] = append(g.Uses[line], value)
			}
		}
	}
}

func (g *pageBuilder) text(text string) int {
	return intern(g.texts, &g.Texts, text, text)
}

func (g *pageBuilder) placement(p placement.Placement) int {
	key := placementKey{p.State, strings.Join(p.Devices, "\x00"), p.Predicted}
	return intern(g.placements, &g.Placements, key, placementData{p.State, append([]string{}, p.Devices...), p.Predicted})
}

// intern gives the place of a key's entry in a table, adding it if it is new.
func intern[Key comparable, Entry string | placementData](places map[Key]int, table *[]Entry, key Key, entry Entry) int {
	place, found := places[key]
	if !found {
		place = len(*table)
		places[key] = place
		*table = append(*table, entry)
	}
	return place
}
