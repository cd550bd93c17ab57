package ir_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/affinity/affinity/ir"
)

func TestCallStacks(t *testing.T) {
	m := ir.NewModule(nil)
	inner, outer := m.NameLoc("add", m.FileLoc("a.py", 3, 4)), m.FileLoc("b.py", 9)
	fused := m.FusedLoc(nil, []*ir.Attribute{inner, m.UnknownLoc(), m.NameLoc("bare", nil)})
	assert.Equal(t, "[[a.py:3:4 (add) b.py:9] [bare b.py:9]]", fmt.Sprint(m.CallSiteLoc(fused, outer).CallStacks()))
	assert.Equal(t, "[[b.py:9]]", fmt.Sprint(m.CallSiteLoc(m.UnknownLoc(), outer).CallStacks()))
	assert.Empty(t, m.UnknownLoc().CallStacks())

	doubling := outer
	for range 100 {
		doubling = m.CallSiteLoc(doubling, doubling)
	}
	assert.Less(t, len(doubling.CallStacks()[0]), 1024)
}
