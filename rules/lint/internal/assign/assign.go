// Package assign gives each node of a graph a device, so that the transfers between them cost least.
//
// The method is alpha-expansion (Boykov, Veksler and Zabih): for one device after another, a
// minimum cut finds the best set of nodes to move there. With two devices the cost is submodular,
// so one move to each gives the cheapest assignment of all. With more the problem is NP-hard,
// and the moves are repeated a few times, while they save anything.
//
// Start with this file. expand.go builds the graph of one move, and flow.go cuts it.
package assign

import (
	"context"
	"slices"
)

// Problem is a graph whose nodes and devices are numbered from 0.
type Problem struct {
	Nodes, Devices int
	// Ties are pairs of nodes that share a device.
	Ties [][2]int
	// Allowed has the devices among which a node must choose, if not all.
	Allowed map[int][]int
	// Preferred has where nodes would rather be, if all else is equal.
	Preferred []Preference
	Nets      []Net
	// Free has the pairs of devices, source first, between which a net needs no transfer.
	Free map[[2]int]bool
	// Alike are sets of sinks that one edit serves. If any of them needs a transfer, all must be on one device.
	Alike [][]int
}

// Preference is a node and a device for it.
type Preference struct{ Node, Device int }

// Net is a tensor and its users. It is transferred once to each other device that has a sink.
type Net struct {
	Source int
	Sinks  []int
	Cost   Cost
	// Served has other costs for some devices: those to which the program already transfers it.
	Served map[int]Cost
}

func (n Net) costTo(device int) Cost {
	if cost, has := n.Served[device]; has {
		return cost
	}
	return n.Cost
}

// Solve gives each node's device. There must be at least one device.
func Solve(ctx context.Context, p Problem) ([]int, error) {
	best, err := relax(ctx, p)
	// Each round settles the sets that the last one broke: either they share a device, or none gets a transfer.
	for err == nil {
		broken, kept := p.brokenSets(best.devices)
		if len(broken) == 0 {
			return best.devices, nil
		}
		p.Alike = kept
		tied := p.WithTied(broken)
		uncut := p.withUncut(broken)
		var other solution
		if best, err = relax(ctx, tied); err != nil {
			break
		}
		other, err = relax(ctx, uncut)
		p = tied
		if other.cost.less(best.cost) {
			p = uncut
			best = other
		}
	}
	return nil, err
}

type solution struct {
	devices []int
	cost    Cost
}

// mostSweeps bounds how often each device is tried. Nearly all is saved in the first sweep.
const mostSweeps = 3

// relax solves a problem without regard to Alike.
func relax(ctx context.Context, p Problem) (solution, error) {
	g := contract(p)
	devices := g.start()
	cost := g.cost(devices)
	sweeps := mostSweeps
	if p.Devices == 2 {
		sweeps = 1
	}
	for move, unimproved := 0, 0; move < sweeps*p.Devices && unimproved < p.Devices; move++ {
		moved, err := g.expand(ctx, devices, move%p.Devices)
		if err != nil {
			return solution{}, err
		}
		unimproved++
		if after := g.cost(moved); after.less(cost) {
			devices = moved
			cost = after
			unimproved = 1
		}
	}
	all := make([]int, p.Nodes)
	for node := range all {
		all[node] = devices[g.classOf[node]]
	}
	cost[impossible] += g.contradictions
	return solution{all, cost}, nil
}

func (p Problem) needsTransfer(from, to int) bool { return from != to && !p.Free[[2]int{from, to}] }

// brokenSets divides Alike into the sets that an assignment does not satisfy, and the others.
func (p Problem) brokenSets(devices []int) (broken, kept [][]int) {
	isCut := make([]bool, p.Nodes)
	for _, net := range p.Nets {
		for _, sink := range net.Sinks {
			isCut[sink] = isCut[sink] || p.needsTransfer(devices[net.Source], devices[sink])
		}
	}
	for _, set := range p.Alike {
		differs := slices.ContainsFunc(set, func(node int) bool { return devices[node] != devices[set[0]] })
		if differs && slices.ContainsFunc(set, func(node int) bool { return isCut[node] }) {
			broken = append(broken, set)
		} else {
			kept = append(kept, set)
		}
	}
	return broken, kept
}

// WithTied gives the problem in which the nodes of each set share a device.
func (p Problem) WithTied(sets [][]int) Problem {
	p.Ties = slices.Clone(p.Ties)
	for _, set := range sets {
		for _, node := range set[1:] {
			p.Ties = append(p.Ties, [2]int{set[0], node})
		}
	}
	return p
}

func (p Problem) withUncut(sets [][]int) Problem {
	isMember := make([]bool, p.Nodes)
	for _, node := range slices.Concat(sets...) {
		isMember[node] = true
	}
	nets := slices.Clone(p.Nets)
	for _, net := range p.Nets {
		for _, sink := range net.Sinks {
			if isMember[sink] {
				nets = append(nets, Net{Source: net.Source, Sinks: []int{sink}, Cost: Impossible()})
			}
		}
	}
	p.Nets = nets
	return p
}
