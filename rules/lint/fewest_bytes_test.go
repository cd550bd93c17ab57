package lint_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/rules/lint"
	"github.com/affinity/affinity/rules/testkit"
)

// The devices of a node, other than 0 and 1.
const (
	unplaced       = -1
	sameAsPrevious = -2
)

// node is a tensor of a generated program, with the op that gives it.
type node struct {
	name                   string
	device, elements, runs int
	// takes are the nodes that must be brought to its device.
	takes []int
}

func (n node) typeText() string { return fmt.Sprintf("tensor<%dxi8>", n.elements) }

// twoDeviceProgram is a random function, both as text and as a graph that knows nothing of the rules.
type twoDeviceProgram struct {
	*rand.Rand
	text  strings.Builder
	nodes []node
}

func newTwoDeviceProgram(seed uint64) *twoDeviceProgram {
	p := &twoDeviceProgram{Rand: rand.New(rand.NewPCG(seed, 1))}
	p.line("util.func public @main(%%view: !hal.buffer_view) {")
	for _, n := range []int{0, 1, 3, 7} {
		p.line("%%c%d = arith.constant %d : index", n, n)
	}
	var inSight []int
	for device := range 3 {
		n := p.add(node{device: device % 2, elements: p.size(), runs: 1})
		p.line("%s = hal.tensor.import on(%s) %%view : !hal.buffer_view -> %s", p.nodes[n].name, promise(device%2), p.nodes[n].typeText())
		inSight = append(inSight, n)
	}
	last := p.block(inSight, 6, 1)
	device := p.IntN(2)
	p.add(node{device: device, takes: []int{last}})
	p.line("%%out = hal.tensor.export on(%s) %s : %s -> !hal.buffer_view", promise(device), p.nodes[last].name, p.nodes[last].typeText())
	p.line("util.return\n}")
	return p
}

func promise(device int) string { return fmt.Sprintf("#hal.device.promise<@d%d>", device) }

func (p *twoDeviceProgram) line(format string, args ...any) {
	_, _ = fmt.Fprintf(&p.text, format+"\n", args...)
}

func (p *twoDeviceProgram) size() int { return 1 + p.IntN(1<<p.IntN(8)) }

func (p *twoDeviceProgram) add(n node) int {
	n.name = "%v" + strconv.Itoa(len(p.nodes))
	p.nodes = append(p.nodes, n)
	return len(p.nodes) - 1
}

func (p *twoDeviceProgram) block(inSight []int, steps, runs int) int {
	inSight = inSight[:len(inSight):len(inSight)]
	for range steps {
		if len(p.nodes) < 8 && runs < 9 && p.IntN(5) == 0 {
			inSight = append(inSight, p.loop(inSight, runs))
		} else {
			inSight = append(inSight, p.dispatch(inSight, p.size(), runs))
		}
	}
	return inSight[len(inSight)-1]
}

func (p *twoDeviceProgram) dispatch(inSight []int, elements, runs int) int {
	n := node{device: unplaced, elements: elements, runs: runs, takes: []int{inSight[len(inSight)-1-p.IntN(2)]}}
	for range p.IntN(3) {
		n.takes = append(n.takes, inSight[p.IntN(len(inSight))])
	}
	var names, types []string
	for _, taken := range n.takes {
		names = append(names, p.nodes[taken].name)
		types = append(types, p.nodes[taken].typeText())
	}
	attributes := ""
	if p.IntN(4) == 0 {
		n.device = p.IntN(2)
		attributes = "{stream.affinity = " + promise(n.device) + "}"
	}
	added := p.add(n)
	p.line("%s = flow.dispatch @k::@k(%s) %s : (%s) -> %s", p.nodes[added].name, strings.Join(names, ", "), attributes, strings.Join(types, ", "), n.typeText())
	return added
}

// loop gives its result, which is on the device of what it carries.
func (p *twoDeviceProgram) loop(inSight []int, runs int) int {
	start, trips := inSight[p.IntN(len(inSight))], []int{3, 7}[p.IntN(2)]
	elements := p.nodes[start].elements
	carried := p.add(node{device: unplaced, elements: elements, runs: runs * trips, takes: []int{start}})
	result := p.add(node{device: sameAsPrevious, elements: elements, runs: runs})
	tensor := p.nodes[start].typeText()
	p.line("%s = scf.for %%i%d = %%c0 to %%c%d step %%c1 iter_args(%s = %s) -> (%s) {",
		p.nodes[result].name, carried, trips, p.nodes[carried].name, p.nodes[start].name, tensor)
	inside := append(inSight[:len(inSight):len(inSight)], carried)
	next := p.dispatch(append(inside, p.block(inside, 1, runs*trips)), elements, runs*trips)
	p.nodes[carried].takes = append(p.nodes[carried].takes, next)
	p.line("scf.yield %s : %s\n}", p.nodes[next].name, tensor)
	return result
}

// fewestBytes tries each device for each unplaced node after those that have one.
func (p *twoDeviceProgram) fewestBytes(devices []int) int {
	if len(devices) == len(p.nodes) {
		return p.bytes(devices)
	}
	best := math.MaxInt
	for device := range 2 {
		if stated := p.nodes[len(devices)].device; stated == unplaced || stated == device || stated == sameAsPrevious && devices[len(devices)-1] == device {
			best = min(best, p.fewestBytes(append(devices, device)))
		}
	}
	return best
}

// bytes counts one transfer for each time that a tensor is made which the other device takes.
func (p *twoDeviceProgram) bytes(devices []int) (total int) {
	moved := map[int]bool{}
	for user, n := range p.nodes {
		for _, taken := range n.takes {
			if devices[taken] != devices[user] && !moved[taken] {
				moved[taken] = true
				total += p.nodes[taken].elements * p.nodes[taken].runs
			}
		}
	}
	return total
}

// bytesTransferred adds up the transfers of such a program, each as often as its loops run.
func bytesTransferred(t *testing.T, text string) (total int) {
	t.Helper()
	for op := range testkit.Parse(t, text).Walk() {
		if op.Name() != "flow.tensor.transfer" {
			continue
		}
		var bytes int
		_, err := fmt.Sscanf(op.Results()[0].Type().String(), "tensor<%dxi8>", &bytes)
		require.NoError(t, err)
		for loop := op.Parent(); loop.Name() == "scf.for"; loop = loop.Parent() {
			trips, err := strconv.Atoi(strings.TrimPrefix(loop.Operands()[1].Name(), "%c"))
			require.NoError(t, err)
			bytes *= trips
		}
		total += bytes
	}
	return total
}

func TestFixMovesAsFewBytesAsAnExhaustiveSearch(t *testing.T) {
	for seed := range 2 * seeds() {
		p := newTwoDeviceProgram(seed)
		fixed := fixText(t, p.text.String(), lint.Options{}).Text
		require.Empty(t, lintText(t, fixed, lint.Options{}).Findings, "seed %d:\n%s", seed, fixed)
		require.Equal(t, p.fewestBytes(nil), bytesTransferred(t, fixed), "seed %d:\n%s", seed, fixed)
	}
}
