package explorer

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/explorer/traffic"
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/ir/origin"
	"github.com/affinity/affinity/rules/lint"
	"github.com/affinity/affinity/rules/placement"
	"github.com/affinity/affinity/rules/sharding"
)

// whyData is the tensors, and for each the answers of the command why.
type whyData struct {
	Places []placeData `json:"places"`
	// Tensors hold a name, a type, a line, a column, a function and an original source, and then their answers.
	Tensors [][]int `json:"tensors"`
	// Answers hold a tensor, a place, the words after its name, a remark and the line of an annotation or 0.
	// Then each chain has a title, a lane, the line of a meeting or 0, and its last step.
	Answers [][]int   `json:"answers"`
	Steps   []stepRow `json:"steps"`
}

// firstAnswerColumn is where the answers start in a tensor's row.
const firstAnswerColumn = 6

// stepRow holds the previous step, a kind, a pattern, its five fields, a line and an original source.
type stepRow [10]int

// placeData is where a tensor is: its devices, or its sharding.
type placeData struct {
	Text string `json:"text"`
	// Legend is the entry of the legend that it counts for.
	Legend string `json:"legend"`
	// State is a placement.State, or "several", "split" or "replicated".
	State string `json:"state"`
	// Tone numbers its colour, or is none. That of a device or a lone axis is its lane.
	Tone int `json:"tone"`
}

// explainer adds answers to a page.
type explainer interface {
	addTensors(ctx context.Context) error
	// because gives the answers about the tensors that bring a move about.
	because(move traffic.Move) []int
}

func (g *pageBuilder) addTensors(ctx context.Context) error {
	if g.Sharded {
		if g.linted.Sharding.Tensors == nil {
			return errNoCauses
		}
		g.explainer = &shardingExplainer{g, g.linted.Sharding, map[sharding.Link]int{}, map[string]int{}}
		return g.explainer.addTensors(ctx)
	}
	causes, err := NewCauses(g.linted.Placement)
	if err != nil {
		return err
	}
	g.explainer = &placementExplainer{g, causes, map[stepID]int{}}
	return g.explainer.addTensors(ctx)
}

func (g *pageBuilder) addTensor(value facts.Value, name, typ, function string, line, column int, source origin.Stack) int {
	g.tensors[value] = len(g.Tensors)
	g.Tensors = append(g.Tensors, []int{g.text(name), g.text(typ), line, column, g.text(function), g.text(source.String())})
	return len(g.Tensors) - 1
}

func (g *pageBuilder) addAnswer(row []int) int {
	g.Answers = append(g.Answers, row)
	return len(g.Answers) - 1
}

func (g *pageBuilder) place(p placeData) int {
	p.Text = diag.Printable(p.Text)
	p.Legend = diag.Printable(p.Legend)
	return intern(g.places, &g.Places, p, p)
}

func (g *pageBuilder) addStep(previous int, step Step) int {
	row := stepRow{
		previous, g.text(step.Kind), g.text(step.pattern),
		g.text(step.Value), g.text(step.From), g.text(step.Op), g.text(step.symbol), g.text(step.device),
		step.Line, g.text(origin.Stack(step.Source).String()),
	}
	return intern(g.steps, &g.Steps, row, row)
}

// addChain adds the steps up to a link that no earlier chain has, and gives the last one's row.
// follow gives a link's step, and the link before it if there is one.
func addChain[Link comparable](g *pageBuilder, rows map[Link]int, last Link, follow func(Link) (Step, Link, bool)) int {
	var links []Link
	var steps []Step
	row := none
	for link, more := last, true; more; {
		if known, isKnown := rows[link]; isKnown {
			row = known
			break
		}
		links = append(links, link)
		var step Step
		step, link, more = follow(link)
		steps = append(steps, step)
	}
	for i, step := range slices.Backward(steps) {
		row = g.addStep(row, step)
		rows[links[i]] = row
	}
	return row
}

// placementExplainer is for a model whose tensors are on devices.
type placementExplainer struct {
	*pageBuilder
	causes *Causes
	rows   map[stepID]int
}

func (e *placementExplainer) addTensors(ctx context.Context) error {
	for id := range e.causes.result.Values() {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		if owner, position := e.index.Cell(id); owner != nil && position >= 0 {
			continue // a function's result has no name to click
		}
		answers := e.causes.outline(id)
		first := answers[0]
		tensor := e.addTensor(id, first.Value, first.Type, first.Function, first.Line, first.Column, first.Source)
		for _, answer := range answers {
			e.Tensors[tensor] = append(e.Tensors[tensor], e.answer(tensor, answer))
		}
	}
	return nil
}

func (e *placementExplainer) answer(tensor int, answer Answer) int {
	var remarks []string
	if answer.Calls != nil {
		remarks = append(remarks, answer.Calls.String())
	}
	if answer.Predicted {
		remarks = append(remarks, "a prediction")
	}
	verdict := strings.TrimPrefix(answer.Summary, answer.Value)
	row := []int{tensor, e.placeOf(answer), e.text(verdict), e.text(strings.Join(remarks, "; ")), 0}
	for _, chain := range answer.Chains {
		lane := none
		line := 0
		last := none
		if chain.Device != "" {
			lane = e.homeLane(lint.Home(chain.Device))
		}
		if chain.At != nil {
			line = chain.At.Line
		}
		if chain.last != noStep {
			last = addChain(e.pageBuilder, e.rows, chain.last, e.follow)
		}
		row = append(row, e.text(chain.Title), lane, line, last)
	}
	return e.addAnswer(row)
}

func (e *placementExplainer) follow(id stepID) (Step, stepID, bool) {
	step := e.causes.step(id)
	return step, step.previous, step.previous != noStep
}

func (e *placementExplainer) placeOf(answer Answer) int {
	p := placeData{Text: strings.Join(answer.Devices, ", "), State: string(answer.State), Tone: none}
	switch {
	case answer.State == placement.Unknown || len(answer.Devices) == 0:
		p.Text = p.State
	case len(answer.Devices) > 1:
		p.State = "several"
	default:
		p.Tone = e.homeLane(lint.Home(answer.Devices[0]))
	}
	if answer.State == placement.Default {
		p.Text += " (default)"
	}
	p.Legend = p.Text
	return e.place(p)
}

func (e *placementExplainer) because(move traffic.Move) []int {
	tensor := e.tensorOf(move.Value)
	for i, variant := range e.causes.result.Variants(move.Value) {
		if tensor != none && slices.Contains(variant.Tensors, placement.Tensor{Value: move.Value, Copy: move.Copy}) {
			return []int{e.Tensors[tensor][firstAnswerColumn+i]}
		}
	}
	return nil
}

// shardingExplainer is for a model whose tensors are split over a mesh.
type shardingExplainer struct {
	*pageBuilder
	result *sharding.Result
	rows   map[sharding.Link]int
	// mixtures numbers the sets of several axes, which each get a colour.
	mixtures map[string]int
}

// shardingSentences has the pattern of each kind of step. The field {device} holds the sharding.
var shardingSentences = map[string]string{
	"stated":   "{op} states that {value} is {device}.",
	"forward":  "{op} passes it forward: {value} is {device}.",
	"backward": "{op} passes it backward: {value} is {device}.",
	"across":   "{op} passes it across: {value} is {device}.",
}

func (e *shardingExplainer) addTensors(ctx context.Context) error {
	for _, t := range e.result.Tensors {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		tensor := e.tensorOf(t.Value)
		if tensor == none {
			typ := describe(e.index, extract.TypeKind, facts.Value(e.index.ValueType(t.Value).ID())).Name
			tensor = e.addTensor(t.Value, t.Name, typ, t.Function, t.Line, t.Column, origin.Of(locationOf(e.index, t.Value)))
		}
		e.Tensors[tensor] = append(e.Tensors[tensor], e.answer(tensor, e.result.Outline(t)))
	}
	return nil
}

func (e *shardingExplainer) answer(tensor int, explanation sharding.Explanation) int {
	t := explanation.Tensor
	verdict := " is " + t.Sharding
	remark := ""
	stated := 0
	switch {
	case explanation.Annotation != nil:
		stated = explanation.Annotation.Line
		verdict += fmt.Sprintf(", as line %d states", stated)
	case t.IsReplicated():
		verdict += ", as no axis reaches it"
	}
	if t.Bytes != nil {
		remark = diag.Commas(*t.Bytes) + " bytes on each device"
	}
	row := []int{tensor, e.placeOf(t), e.text(verdict + "."), e.text(remark), stated}
	for _, chain := range explanation.Chains {
		title := fmt.Sprintf("%s splits dimension %d", chain.Axis, chain.Dimension)
		row = append(row, e.text(title), e.axisLane(chain.Axis), 0, addChain(e.pageBuilder, e.rows, chain.Last, e.follow))
	}
	last := none
	for _, stop := range explanation.Stops {
		last = e.addStep(last, Step{
			Kind: "stop", pattern: "{device} of {from} stops at {op}: {symbol}.", Position: extract.Position{Line: stop.Line},
			From: stop.Neighbour, Op: stop.OpName, Source: stop.Source, symbol: stop.Reason, device: stop.Axis,
		})
	}
	if last != none {
		row = append(row, e.text("Where an axis stops"), none, 0, last)
	}
	return e.addAnswer(row)
}

func (e *shardingExplainer) follow(link sharding.Link) (Step, sharding.Link, bool) {
	step, before, hasBefore := e.result.Follow(link)
	return Step{
		Kind: step.Kind, pattern: shardingSentences[step.Kind], Position: extract.Position{Line: step.Line},
		Value: step.Name, Op: step.OpName, Source: step.Source, device: step.Sharding,
	}, before, hasBefore
}

func (e *shardingExplainer) placeOf(t sharding.Tensor) int {
	axes := slices.Sorted(slices.Values(slices.Concat(t.Dimensions...)))
	p := placeData{Text: strings.ReplaceAll(t.Sharding, `"`, ""), Legend: strings.Join(axes, ", "), State: "split"}
	switch len(axes) {
	case 0:
		p = placeData{Text: "replicated", Legend: "replicated", State: "replicated", Tone: none}
	case 1:
		p.Tone = e.axisLane(axes[0])
	default:
		if e.mixtures[p.Legend] == 0 {
			e.mixtures[p.Legend] = len(e.Lanes) + len(e.mixtures)
		}
		p.Tone = e.mixtures[p.Legend]
	}
	return e.place(p)
}

func (e *shardingExplainer) because(move traffic.Move) (answers []int) {
	if move.Collective == nil {
		return nil
	}
	for _, explanation := range e.result.OutlineCollective(*move.Collective) {
		if tensor := e.tensorOf(explanation.Tensor.Value); tensor != none {
			answers = append(answers, e.answer(tensor, explanation))
		}
	}
	return answers
}
