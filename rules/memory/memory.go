// Package memory estimates how much memory each device uses along a program.
//
// The estimate is the component Memory of buffers.dl, which adds up the tensors that are
// alive at each operation; timeline.dl puts the operations of all calls in one order. An
// analysis that knows where tensors are makes an instance of it, as memory.dl does for
// IREE's placement, and this package reads that instance's answers.
// docs/sharding.md says what the estimate leaves out.
package memory

import (
	"cmp"
	"slices"

	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/facts/extract"
	"github.com/affinity/affinity/internal/library"
	"github.com/affinity/affinity/ir/origin"
	"github.com/affinity/affinity/rules"
)

// mostListed is how many of the tensors at a peak are listed.
const mostListed = 5

// Usage is the memory of one device, or of each device of a mesh.
type Usage struct {
	// Device is a name without its "@", or for a mesh "each of 8".
	Device    string `json:"device"`
	PeakBytes int64  `json:"peak_bytes"`
	// Line is that of the first operation at which the peak is reached.
	Line   int          `json:"line"`
	Source origin.Stack `json:"source,omitempty"`
	// Largest has the largest tensors that are alive there, from the largest down.
	Largest []Tensor `json:"largest"`
	// Dynamic is how many tensors of the device have a size that only a run will tell. They are left out.
	Dynamic int `json:"dynamic"`
	// Op is that operation's id in the Index.
	Op facts.Value `json:"-"`
	// Timeline has a point wherever the use changes, in the order of execution.
	Timeline []Point `json:"-"`
}

// Tensor is a tensor that takes memory on a device.
type Tensor struct {
	Name  string `json:"name"`
	Line  int    `json:"line"`
	Bytes int64  `json:"bytes"`
	// Value is its id in the Index.
	Value facts.Value `json:"-"`
}

// Point gives the bytes in use from an operation on.
type Point struct {
	// Moment is the operation's number in the program with its calls inlined.
	Moment int
	// Op is its id in the Index.
	Op    facts.Value
	Bytes int64
}

// Instance is the name of an instance of the component Memory.
type Instance string

// OfPlacement is the instance of memory.dl.
const OfPlacement Instance = "device_memory"

// Relations names what a run must derive for Read.
func (i Instance) Relations() []string {
	return []string{string(i) + ".peak", string(i) + ".at_peak", string(i) + ".use_at"}
}

// Read gives the usage of each device that holds something, sorted by name.
func (i Instance) Read(result *rules.Result) []Usage {
	timelines := map[facts.Value][]Point{}
	for row := range library.Relation(result.Facts, string(i)+".use_at").Rows() {
		timelines[row[0]] = append(timelines[row[0]], Point{Moment: int(row[1]), Op: row[2], Bytes: int64(row[3])})
	}
	alive := map[facts.Value][]Tensor{}
	for row := range library.Relation(result.Facts, string(i)+".at_peak").Rows() {
		alive[row[0]] = append(alive[row[0]], Tensor{Value: row[2], Bytes: int64(row[3])})
	}
	usages := []Usage{}
	for row := range library.Relation(result.Facts, string(i)+".peak").Rows() {
		device, op := row[0], row[2]
		entity, _ := result.Index.Describe(extract.OpKind, op)
		slices.SortFunc(timelines[device], func(a, b Point) int { return cmp.Compare(a.Moment, b.Moment) })
		usages = append(usages, Usage{
			Device:    result.Facts.Symbols.Text(device),
			PeakBytes: int64(row[3]),
			Line:      entity.Position.Line,
			Source:    origin.OfOp(result.Index.Op(op)),
			Largest:   largest(result.Index, alive[device]),
			Dynamic:   int(row[4]),
			Op:        op,
			Timeline:  timelines[device],
		})
	}
	slices.SortFunc(usages, func(a, b Usage) int { return cmp.Compare(a.Device, b.Device) })
	return usages
}

// largest keeps the largest tensors, and names them.
func largest(index *extract.Index, tensors []Tensor) []Tensor {
	slices.SortFunc(tensors, func(a, b Tensor) int { return cmp.Or(cmp.Compare(b.Bytes, a.Bytes), cmp.Compare(a.Value, b.Value)) })
	kept := append([]Tensor{}, tensors[:min(len(tensors), mostListed)]...)
	for i := range kept {
		entity, _ := index.Describe(extract.ValueKind, kept[i].Value)
		kept[i].Name = entity.Name
		kept[i].Line = entity.Position.Line
	}
	return kept
}
