package assign

import (
	"context"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func drawProblem(t *rapid.T, devices int) Problem {
	p := Problem{Nodes: rapid.IntRange(2, 7).Draw(t, "nodes"), Devices: devices, Allowed: map[int][]int{}, Free: map[[2]int]bool{}}
	node, device := rapid.IntRange(0, p.Nodes-1), rapid.IntRange(0, devices-1)
	for i := range p.Nodes {
		switch rapid.IntRange(0, 2).Draw(t, "kind") {
		case 0:
			p.Allowed[i] = []int{device.Draw(t, "allowed")}
		case 1:
			p.Preferred = append(p.Preferred, Preference{i, device.Draw(t, "preferred")})
		}
	}
	for range rapid.IntRange(1, 9).Draw(t, "nets") {
		cost := Transfer(rapid.Int64Range(0, 9).Draw(t, "bytes"), 1, 1)
		served := map[int]Cost{device.Draw(t, "served"): Transfer(rapid.Int64Range(0, 9).Draw(t, "served bytes"), 1, 0)}
		p.Nets = append(p.Nets, Net{node.Draw(t, "source"), rapid.SliceOfN(node, 1, 3).Draw(t, "sinks"), cost, served})
	}
	p.Free[[2]int{device.Draw(t, "from"), device.Draw(t, "to")}] = rapid.Bool().Draw(t, "free")
	return p
}

// costOf prices an assignment from the definition.
func costOf(p Problem, devices []int) (total Cost) {
	for _, net := range p.Nets {
		served := map[int]bool{devices[net.Source]: true}
		for _, sink := range net.Sinks {
			if !served[devices[sink]] && !p.Free[[2]int{devices[net.Source], devices[sink]}] {
				total = total.plus(net.costTo(devices[sink]))
			}
			served[devices[sink]] = true
		}
	}
	for _, preference := range p.Preferred {
		if devices[preference.Node] != preference.Device {
			total[displaced]++
		}
	}
	return total
}

func cheapest(p Problem, devices []int) Cost {
	if len(devices) == p.Nodes {
		return costOf(p, devices)
	}
	best := Impossible()
	for device := range p.Devices {
		if allowed := p.Allowed[len(devices)]; allowed != nil && allowed[0] != device {
			continue
		}
		if cost := cheapest(p, append(devices, device)); cost.less(best) {
			best = cost
		}
	}
	return best
}

func TestTwoDevicesAreExact(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		p := drawProblem(r, 2)
		devices, err := Solve(t.Context(), p)
		require.NoError(r, err)
		require.Equal(r, cheapest(p, nil), costOf(p, devices))
	})
}

func TestMoreDevicesAreCloseToTheBest(t *testing.T) {
	problems := rapid.Custom(func(r *rapid.T) Problem { return drawProblem(r, 4) })
	const trials = 200
	exact := 0
	for seed := range trials {
		p := problems.Example(seed)
		devices, err := Solve(t.Context(), p)
		require.NoError(t, err)
		for node, allowed := range p.Allowed {
			require.Contains(t, allowed, devices[node])
		}
		if cheapest(p, nil)[bytesMoved] == costOf(p, devices)[bytesMoved] {
			exact++
		}
	}
	t.Logf("%d of %d are the best", exact, trials)
	require.GreaterOrEqual(t, exact, trials*95/100)
}

func TestSinksThatOneEditServesAgreeOrGetNoTransfer(t *testing.T) {
	// Nodes 2 and 3 are one operand in two calls. Cutting just one of them would be cheapest.
	p := Problem{
		Nodes: 6, Devices: 2, Allowed: map[int][]int{0: {0}, 1: {0}, 4: {0}, 5: {1}}, Alike: [][]int{{2, 3}},
		Nets: []Net{
			{0, []int{2}, Transfer(1, 1, 1), nil}, {1, []int{3}, Transfer(1, 1, 1), nil},
			{2, []int{4}, Transfer(5, 1, 1), nil}, {3, []int{5}, Transfer(5, 1, 1), nil},
		},
	}
	devices, err := Solve(t.Context(), p)
	require.NoError(t, err)
	require.Equal(t, []int{0, 0, 0, 0, 0, 1}, devices)
}

func TestSolveStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := Solve(ctx, Problem{Nodes: 1, Devices: 2})
	require.ErrorIs(t, err, context.Canceled)
}
