package assign

import (
	"context"
	"slices"
)

// graph is a problem in which each class of tied nodes is one node.
type graph struct {
	Problem
	classOf []int
	// allowed is by class, and nil for any device.
	allowed [][]int
	// contradictions counts the ties between nodes that allow no device in common.
	contradictions int64
}

func contract(p Problem) *graph {
	leader := make([]int, p.Nodes)
	for node := range leader {
		leader[node] = node
	}
	find := func(node int) int {
		for leader[node] != node {
			leader[node] = leader[leader[node]]
			node = leader[node]
		}
		return node
	}
	for _, tie := range p.Ties {
		a, b := find(tie[0]), find(tie[1])
		leader[max(a, b)] = min(a, b)
	}
	g := &graph{Problem: p, classOf: make([]int, p.Nodes)}
	for node := range leader {
		if first := find(node); first < node {
			g.classOf[node] = g.classOf[first]
		} else {
			g.classOf[node] = len(g.allowed)
			g.allowed = append(g.allowed, nil)
		}
		g.restrict(g.classOf[node], p.Allowed[node])
	}
	return g
}

func (g *graph) restrict(class int, devices []int) {
	if devices == nil {
		return
	}
	common := slices.DeleteFunc(slices.Clone(devices), func(device int) bool { return !g.allows(class, device) })
	if len(common) == 0 {
		g.contradictions++
		return
	}
	g.allowed[class] = common
}

func (g *graph) allows(class, device int) bool {
	return g.allowed[class] == nil || slices.Contains(g.allowed[class], device)
}

// start puts each class where it would rather be.
func (g *graph) start() []int {
	devices := make([]int, len(g.allowed))
	for class, allowed := range g.allowed {
		if allowed != nil {
			devices[class] = allowed[0]
		}
	}
	for _, p := range g.Preferred {
		if class := g.classOf[p.Node]; g.allows(class, p.Device) {
			devices[class] = p.Device
		}
	}
	return devices
}

// sinksByDevice divides the classes of a net's sinks by their devices, into a buffer with an entry for each device.
func (g *graph) sinksByDevice(net Net, devices []int, buffer [][]int) {
	for device := range buffer {
		buffer[device] = buffer[device][:0]
	}
	for _, sink := range net.Sinks {
		class := g.classOf[sink]
		buffer[devices[class]] = append(buffer[devices[class]], class)
	}
}

func (g *graph) cost(devices []int) (total Cost) {
	sinks := make([][]int, g.Devices)
	for _, net := range g.Nets {
		g.sinksByDevice(net, devices, sinks)
		for device, there := range sinks {
			if len(there) > 0 && g.needsTransfer(devices[g.classOf[net.Source]], device) {
				total = total.plus(net.costTo(device))
			}
		}
	}
	for _, p := range g.Preferred {
		if devices[g.classOf[p.Node]] != p.Device {
			total[displaced]++
		}
	}
	return total
}

// expand gives the cheapest assignment in which each class stays or moves to the target.
//
// Those on the source's side of the cut move. A net's transfer to the target is paid if a sink moves and its tensor
// stays: edges lead from the sinks through one extra vertex to the tensor, so a cut pays once however many sinks move.
// Its transfer to any other device is paid as long as a sink stays there, which is the same with the edges reversed.
func (g *graph) expand(ctx context.Context, devices []int, target int) ([]int, error) {
	n := newNetwork()
	vertex := make([]int, len(devices))
	for class, device := range devices {
		switch {
		case device == target:
			vertex[class] = source
		case !g.allows(class, target):
			vertex[class] = sink
		default:
			vertex[class] = n.addVertex()
		}
	}
	sinks := make([][]int, g.Devices)
	for _, net := range g.Nets {
		from := g.classOf[net.Source]
		if g.needsTransfer(devices[from], target) {
			anyMoves := n.junction(vertex[g.classOf[net.Sinks[0]]], len(net.Sinks))
			n.addEdge(anyMoves, vertex[from], net.costTo(target))
			for _, node := range net.Sinks {
				n.addEdge(vertex[g.classOf[node]], anyMoves, net.costTo(target))
			}
		}
		g.sinksByDevice(net, devices, sinks)
		for device, there := range sinks {
			payer, isPaid := g.payer(vertex[from], devices[from], target, device)
			if len(there) == 0 || !isPaid {
				continue
			}
			allMove := n.junction(vertex[there[0]], len(there))
			n.addEdge(payer, allMove, net.costTo(device))
			for _, class := range there {
				n.addEdge(allMove, vertex[class], net.costTo(device))
			}
		}
	}
	for _, p := range g.Preferred {
		switch class := g.classOf[p.Node]; p.Device {
		case target:
			n.addEdge(source, vertex[class], Cost{displaced: 1})
		case devices[class]:
			n.addEdge(vertex[class], sink, Cost{displaced: 1})
		}
	}

	moves, err := n.minimumCut(ctx)
	if err != nil {
		return nil, err
	}
	moved := slices.Clone(devices)
	for class := range moved {
		if moves[vertex[class]] {
			moved[class] = target
		}
	}
	return moved, nil
}

// payer gives the vertex whose move makes a tensor pay for the sinks that stay on a device. One that pays already
// is taken to pay wherever it goes; if it could stop by a move, no cut can say so, and the move is only underrated.
func (g *graph) payer(tensor, from, target, device int) (vertex int, isPaid bool) {
	if device != target && g.needsTransfer(from, device) {
		return source, true
	}
	return tensor, g.needsTransfer(target, device)
}
