package explorer

import "github.com/affinity/affinity/rules/placement"

// FirstStep gives the start of the chain that puts a tensor on a device, if there is one.
func (c *Causes) FirstStep(t placement.Tensor, device string) (Step, bool) {
	last := c.last(t, device)
	if last == noStep {
		return Step{}, false
	}
	step := c.step(last)
	for step.previous != noStep {
		step = c.step(step.previous)
	}
	return step, true
}
