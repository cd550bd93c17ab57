package labels

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/affinity/affinity/ir"
)

func TestAStrayNumberKeepsItsValueWhenThePagesReachIt(t *testing.T) {
	var table Table
	stray := &ir.Value{}
	table.Cell("%200").Value = stray
	for n := range 300 {
		if cell := table.Cell(fmt.Sprint("%", n)); n != 200 {
			assert.Nil(t, cell.Value, n)
			cell.Value = &ir.Value{}
		}
	}
	assert.Same(t, stray, table.Get("%200"))
	assert.Nil(t, table.Get("%0200"))
	assert.Nil(t, table.Get("%300"))
}
