package eval

import (
	"slices"

	"github.com/affinity/affinity/solver/internal/bitset"
	"github.com/affinity/affinity/solver/internal/plan"
)

// gather compiles the union of the sets that the members of an open variable
// look up, which is a row of a product of Boolean matrices. The union is kept
// for as long as its inputs stay the same.
func (c *compiler) gather(step *plan.Step, rest func() op) op {
	through, read := step.Inner[0].Set, &step.Inner[1]
	source, r := c.registers[through], c.newReader(read, &binder{step: read})
	varying := slices.Index(r.sources, &c.frame[through])
	_, result := c.reopen(read.Set, r.table)
	next := rest()
	var (
		union   bitset.Union
		buffer  bitset.Buffer
		version = -1
	)
	return func() bool {
		stale := version != source.version
		for i, value := range r.sources {
			if i != varying {
				code := r.codes.Probe(*value)
				stale, r.key[i] = stale || code != r.key[i], code
			}
		}
		if stale {
			members := buffer.Members(source.Set)
			r.worker.spend(len(members))
			for _, member := range members {
				r.key[varying] = source.domain.Code(member)
				for row := r.index.Find(r.key); row >= 0 && row < r.table.Visible; row = r.index.Next(row) {
					union.Add(r.table.Set(row))
				}
			}
			version = source.version
			result.load(union.Take())
		}
		return result.Empty() || next()
	}
}
