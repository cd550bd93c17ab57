package lint

import (
	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/origin"
	"github.com/affinity/affinity/rules"
	"github.com/affinity/affinity/rules/memory"
	"github.com/affinity/affinity/rules/placement"
	"github.com/affinity/affinity/rules/sharding"
)

// Report is what the lints found in one module. Devices go by their names without the "@".
type Report struct {
	// Findings are in the order of the text.
	Findings []Finding `json:"findings"`
	// Devices are those that are declared or that place something, sorted.
	Devices []string `json:"devices"`
	// Traffic has a route for each source and device that a transfer joins.
	Traffic []Route `json:"traffic"`
	// Transfers are what Traffic adds up, in the order in which they run.
	Transfers []Transfer `json:"-"`
	// Weights has the tensor globals of each device.
	Weights []Weight `json:"weights"`
	// Collectives are those of a model that is sharded over a mesh.
	Collectives []sharding.Collective `json:"collectives"`
	// Memory has the peak of each device.
	Memory []memory.Usage `json:"memory"`
	// Sharding is the analysis of a sharded model, or nil.
	Sharding *sharding.Result `json:"-"`
	// Predicted says that the placement rests on what IREE has yet to do.
	Predicted bool `json:"predicted"`
	// Placement is the analysis that the lints read. It is nil for a sharded model that names
	// no device, unless rules were added or Options.Causes is set.
	Placement *placement.Result `json:"-"`
}

// Diagnostics gives what the rules reported apart from the findings.
func (r *Report) Diagnostics() diag.List {
	if r.Placement == nil {
		return nil
	}
	return r.Placement.Diagnostics()
}

// Finding is one mistake or waste, at its root.
type Finding struct {
	// Name is the lint's stable name, such as "mixed-devices".
	Name string `json:"name"`
	// The Diagnostic has the cause as its Message and the fix as its Hint. Its
	// Severity is "warning", or "note" if nothing needs to change.
	*rules.Diagnostic
	// Source is the place in the original source, then its call sites, if loc(...) gives one.
	Source []ir.Frame `json:"source,omitempty"`
	// Op is the operation's id in the Index.
	Op facts.Value `json:"-"`
}

// IsNote reports that the finding only informs.
func (f Finding) IsNote() bool { return f.Severity == diag.Note }

// Located gives a copy of the diagnostic whose notes start with the original source.
func (f Finding) Located() *rules.Diagnostic {
	d := *f.Diagnostic
	d.Notes = append(origin.Stack(f.Source).Notes(), d.Notes...)
	return &d
}

// Named gives a copy of the diagnostic whose message starts with the lint's name, in brackets.
func (f Finding) Named() *rules.Diagnostic {
	d := *f.Diagnostic
	d.Message = "[" + f.Name + "] " + d.Message
	return &d
}

// Home is a device, or the reason why tensors are on no single one.
type Home string

// The homes that are no devices.
const (
	// Unplaced tensors fall to the default device, or to none.
	Unplaced Home = "(unplaced)"
	// Several is for tensors on more than one device.
	Several Home = "(several)"
	// Unknown is for tensors whose devices cannot be known.
	Unknown Home = "(unknown)"
)

// IsDevice reports that the home is a device's name.
func (h Home) IsDevice() bool { return h != Unplaced && h != Several && h != Unknown }

// Amount measures some tensors.
type Amount struct {
	// Count is how many there are.
	Count int `json:"count"`
	// Bytes is the size of those whose size is static.
	Bytes int64 `json:"bytes"`
	// Dynamic is how many have a size that only a run will tell. Bytes leaves them out.
	Dynamic int `json:"dynamic"`
}

// Route is the transfers from one home to one device. A transfer counts once for
// each chain of calls that reaches it. One whose ends are the same moves nothing, and is in no route.
type Route struct {
	From Home `json:"from"`
	To   Home `json:"to"`
	Amount
	// InLoops is how many of the transfers are in a loop. Each counts as if it ran once.
	InLoops int `json:"in_loops"`
}

// Weight is the tensor globals that are kept in one home.
type Weight struct {
	On Home `json:"on"`
	Amount
}

// Counts gives the number of findings of each lint, leaving out the notes.
func (r *Report) Counts() map[string]int {
	counts := map[string]int{}
	for _, f := range r.Findings {
		if !f.IsNote() {
			counts[f.Name]++
		}
	}
	return counts
}

// Summary counts the findings in words, as in "2 findings, 1 note".
func (r *Report) Summary() string {
	notes := 0
	for _, f := range r.Findings {
		if f.IsNote() {
			notes++
		}
	}
	text := diag.Count(len(r.Findings)-notes, "finding")
	if notes > 0 {
		text += ", " + diag.Count(notes, "note")
	}
	return text
}

// Moved measures the transfers from one device to another, and apart from them those with an end on no single device.
func (r *Report) Moved() (between, apart Amount) {
	for _, route := range r.Traffic {
		total := &apart
		if route.From.IsDevice() && route.To.IsDevice() {
			total = &between
		}
		total.Count += route.Count
		total.Bytes += route.Bytes
		total.Dynamic += route.Dynamic
	}
	return between, apart
}
