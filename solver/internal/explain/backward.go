package explain

// A candidate takes memory, so it is charged as much work, and one search has only so many.
const (
	candidateWork  = 8
	mostCandidates = 1 << 22
)

// candidate is a derivation that waits for some of its premises to be proved.
type candidate struct {
	derivation
	head    fact
	missing int
}

// backwardSearch goes breadth first through the facts that a goal could rest on,
// so its cost follows the goal's surroundings and not the size of the stratum.
type backwardSearch struct {
	*stratum
	queue []fact
	// waiting has an entry for each fact that has been queued.
	waiting    map[fact][]*candidate
	candidates int
}

// step looks at the derivations of the first fact in the queue: at all of them, or
// only at the earliest once facts have stamps.
func (b *backwardSearch) step() {
	head := b.queue[0]
	if b.queue = b.queue[1:]; b.waiting == nil {
		if b.provesAtOnce(head) {
			return
		}
		b.waiting = map[fact][]*candidate{head: nil}
	}
	if head.table.stamps != nil && !head.proved() {
		if d, found := head.earliest(); found {
			b.consider(head, d)
		}
	}
	for _, r := range head.table.rules {
		if len(r.recursive) > 0 && head.table.stamps == nil && !head.proved() {
			r.derive(head.row, func() bool {
				b.consider(head, r.backward.match())
				return !head.proved()
			})
		}
	}
	if head.proved() {
		b.release(head)
	}
}

// derive calls found for each match of the body that gives a row.
func (r *rule) derive(row int, found op) {
	if r.backward == nil {
		p := r.newPlan()
		isHead := p.matchers(r.head)
		search := p.chain(r.goals, func() op { return func() bool { return p.found() } })
		p.run = func(row int) bool { return !isHead(r.table.row(row)) || search() }
		r.backward = p
	}
	r.backward.spend()
	r.backward.found = found
	r.backward.run(row)
}

// provesAtOnce tries the rules that are not recursive.
func (b *backwardSearch) provesAtOnce(f fact) bool {
	for _, r := range f.table.rules {
		if len(r.recursive) == 0 && !f.proved() {
			r.derive(f.row, func() bool {
				f.table.reasons[f.row] = b.record(r.backward.match())
				return false
			})
		}
	}
	return f.proved()
}

func (b *backwardSearch) consider(head fact, d derivation) {
	b.work, b.candidates = b.work+candidateWork, b.candidates+1
	c := &candidate{derivation: d, head: head}
	for _, g := range d.plan.rule.recursive {
		premise := g.matched(d.frame)
		if premise.proved() {
			continue
		}
		waiting, queued := b.waiting[premise]
		if !queued && b.provesAtOnce(premise) {
			continue
		}
		if !queued {
			b.queue = append(b.queue, premise)
		}
		b.waiting[premise] = append(waiting, c)
		c.missing++
	}
	if c.missing == 0 {
		b.accept(c)
	}
}

// accept keeps any reason that the head has, since other facts may rest on that.
func (b *backwardSearch) accept(c *candidate) {
	if !c.head.proved() {
		c.head.table.reasons[c.head.row] = b.record(c.derivation)
	}
}

// release proves all that was waiting only for a fact that now has a reason.
func (b *backwardSearch) release(first fact) {
	for proved := []fact{first}; len(proved) > 0; proved = proved[1:] {
		for _, c := range b.waiting[proved[0]] {
			if c.missing--; c.missing == 0 {
				b.accept(c)
				proved = append(proved, c.head)
			}
		}
		delete(b.waiting, proved[0])
	}
}
