package explorer

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/rules/placement"
)

// Answer says where a tensor is, and why.
type Answer struct {
	Value string `json:"value"`
	extract.Position
	Function string `json:"function,omitempty"`
	Type     string `json:"type"`
	// Source is the place in the original source, then its call sites.
	Source []ir.Frame `json:"source,omitempty"`
	// Calls is set for a tensor in a function that several chains of calls reach.
	Calls     *Calls          `json:"calls,omitempty"`
	State     placement.State `json:"state"`
	Devices   []string        `json:"devices"`
	Predicted bool            `json:"predicted"`
	Summary   string          `json:"summary"`
	Chains    []Chain         `json:"chains"`
}

// String gives the Summary.
func (a Answer) String() string { return a.Summary }

// Chain is a run of steps, each of which follows from the one before.
type Chain struct {
	// Kind is "cause", "meeting", "unknown", "unplaced", "stop" or "wanted".
	Kind   string `json:"kind"`
	Device string `json:"device,omitempty"`
	Title  string `json:"title"`
	// At is where the devices of a "meeting" meet.
	At    *extract.Position `json:"at,omitempty"`
	Steps []Step            `json:"steps"`
}

// Why explains a value, with an answer for each way in which calls place it. If
// the analysis had a placement.Options.Missed, the answers are about that device.
func (c *Causes) Why(value facts.Value) []Answer {
	index, variants := c.result.Index, c.result.Variants(value)
	answers := make([]Answer, len(variants))
	for i, variant := range variants {
		entity := describe(index, extract.ValueKind, value)
		answer := Answer{
			Value: entity.Name, Position: entity.Position, Function: c.result.Function(value),
			Type:   describe(index, extract.TypeKind, facts.Value(index.ValueType(value).ID())).Name,
			Source: SourceOf(c.result, value), Calls: CallsOf(c.result, variants, i),
			State: variant.State, Devices: append([]string{}, variant.Devices...), Predicted: variant.Predicted,
		}
		question := question{c, &answer, variant.Tensors[0]}
		question.answer(c.result.Options.Missed)
		answers[i] = answer
	}
	return answers
}

// question is one tensor whose answer is being written.
type question struct {
	*Causes
	*Answer
	tensor placement.Tensor
}

func (q question) answer(device string) {
	where := map[placement.State]string{
		placement.Placed:  "is on " + diag.Enumerate(q.Devices),
		placement.Default: "falls to the default device, " + diag.Enumerate(q.Devices),
		placement.Nowhere: "is placed nowhere",
		placement.Unknown: "has no known device",
	}[q.State]
	q.Summary = q.Value + " " + where + "."
	switch isThere := slices.Contains(q.Devices, device); {
	case device == "" || isThere && q.State == placement.Default:
		q.explain()
	case isThere:
		q.add("cause", device, "How "+device+" gets there", q.chain(q.last(q.tensor, device)))
	case q.State == placement.Unknown:
		q.Summary = fmt.Sprintf("Whether %s is on %s cannot be known.", q.Value, device)
		q.explain()
	default:
		q.Summary = fmt.Sprintf("%s is not on %s: it %s.", q.Value, device, where)
		q.explainMiss(device)
	}
}

func (q question) add(kind, device, title string, steps []Step) {
	q.Chains = append(q.Chains, Chain{Kind: kind, Device: device, Title: title, Steps: steps})
}

func (q question) explain() {
	switch q.State {
	case placement.Unknown:
		q.add("unknown", "", "Where knowledge is lost", q.chain(q.last(q.tensor, "")))
	case placement.Placed:
		q.explainDevices()
	default:
		q.add("unplaced", "", "Nothing places it", q.chain(q.last(q.tensor, "")))
		q.explainDefault()
	}
}

func (q question) explainDefault() {
	if q.State == placement.Nowhere {
		q.add("cause", "", "There is no default device; declare the devices with --iree-hal-target-device", []Step{})
	}
	for row := range library.Relation(q.result.Facts, "default_cause").Sorted() {
		if device := q.text(row[0]); slices.Contains(q.Devices, device) {
			q.add("cause", device, device+" is the default because "+q.text(row[1]), []Step{})
		}
	}
}

// explainDevices gives the pins that hold the tensor, then where it comes from, unless that adds nothing.
func (q question) explainDevices() {
	origin := holderOf(q.tensor, originSet)
	var pinned []string
	for _, device := range q.Devices {
		if _, found := q.pins[member{origin, q.symbol(device)}]; found {
			pinned = append(pinned, device)
			q.add("cause", device, "A pin holds it on "+device, q.chain(q.last(q.tensor, device)))
		}
	}
	sources := q.devicesOf(origin)
	if producer := holderOf(q.result.Definition(q.tensor), runsSet); len(sources) < 2 && len(q.devicesOf(producer)) > 1 {
		// The result is tied to one operand, but its operation takes others from elsewhere.
		defer q.explainMeeting(producer, q.devicesOf(producer))
	}
	switch {
	case len(sources) > 1:
		q.explainMeeting(origin, sources)
	case len(sources) == 0 || slices.Contains(pinned, sources[0]):
	case pinned != nil:
		q.addCause(origin, sources[0], "But it comes from "+sources[0])
	default:
		q.addCause(origin, sources[0], "How "+sources[0]+" gets there")
	}
}

func (q question) addCause(h holder, device, title string) {
	q.add("cause", device, title, q.chain(q.cause(h, q.symbol(device))))
}

// devicesOf lists the devices of a set, those with the longest chains first.
func (q question) devicesOf(h holder) []string {
	devices := slices.DeleteFunc(q.result.Devices(), func(device string) bool { return !q.has(h, q.symbol(device)) })
	slices.SortStableFunc(devices, func(a, b string) int { return cmp.Compare(q.length(h, q.symbol(b)), q.length(h, q.symbol(a))) })
	return devices
}

// explainMeeting goes back to where two of a set's devices first come together.
func (q question) explainMeeting(end holder, devices []string) {
	at, onwards := q.meeting(end, q.symbol(devices[0]), q.symbol(devices[1]))
	met := q.devicesOf(at)
	slices.Sort(met)
	for _, device := range met {
		q.addCause(at, device, "From "+device)
	}
	last := q.step(q.shown(q.cause(at, q.symbol(met[0]))))
	title := fmt.Sprintf("%s meet in %s, at line %d", diag.Enumerate(met), q.name(at), last.Line)
	switch {
	case last.previous == noStep && q.chain(q.cause(at, q.symbol(met[1])))[0].Position == last.Position:
		title = fmt.Sprintf("Line %d allows any of them, and IREE will choose at run time", last.Line)
	case at.set() == runsSet && last.Kind == "operand":
		title = fmt.Sprintf("%s meet at the %s of line %d, with no transfer between", diag.Enumerate(met), last.Op, last.Line)
	case at.set() == demandSet:
		position := describe(q.result.Index, extract.ValueKind, at.tensor().Value()).Position
		title, last.Position = fmt.Sprintf("%s meet in %s, at line %d, which each of them wants", diag.Enumerate(met), q.name(at), position.Line), position
	}
	steps := q.steps(onwards)
	if len(steps) > 0 {
		title += ". From there"
	}
	q.Chains = append(q.Chains, Chain{Kind: "meeting", Title: title, At: &last.Position, Steps: steps})
	for _, device := range devices {
		if !slices.Contains(met, device) {
			q.addCause(end, device, "Also from "+device)
		}
	}
}

// meeting follows the chain of either device back for as long as the other comes
// along. It gives the set where neither can go on, and the links that it passed.
func (c *Causes) meeting(at holder, a, b facts.Value) (holder, []stepID) {
	var passed []stepID
	seen := map[holder]bool{at: true} // in a loop, each device's chain can lead to the other's
	for stuck := 0; stuck < 2; {
		id := c.cause(at, a)
		if from := c.links[id].from; c.has(from, b) && !seen[from] {
			at, passed, seen[from], stuck = from, append(passed, id), true, 0
		} else {
			a, b, stuck = b, a, stuck+1
		}
	}
	return at, passed
}

// explainMiss shows how near a device comes to the tensor.
func (q question) explainMiss(device string) {
	symbol, origin := q.symbol(device), holderOf(q.tensor, originSet)
	var passed []stepID
	at := origin
	for id, found := q.misses[at]; found; id, found = q.misses[at] {
		at, passed = q.links[id].from, append(passed, id)
	}
	switch {
	case passed != nil:
		q.addCause(at, device, device+" gets as far as "+q.name(at))
		q.add("stop", device, "There it stops", q.steps(passed))
	case q.has(origin, symbol):
		q.addCause(origin, device, "It comes from "+device)
		for _, pinned := range q.Devices {
			q.add("stop", pinned, "But a pin holds it on "+pinned, q.chain(q.last(q.tensor, pinned)))
		}
	default:
		q.add("stop", device, "Nothing on "+device+" flows into it", []Step{})
		q.explain()
	}
	if demand := q.cause(holderOf(q.tensor, demandSet), symbol); demand != noStep {
		// Why the user is on the device is another question.
		steps := q.chain(demand)
		first := len(steps) - 1
		for first > 0 && steps[first].Kind == "becomes" {
			first--
		}
		q.add("wanted", device, "It is wanted on "+device+", but that does not move it", steps[first:])
	}
}
