package explain

// candidateWork is charged for a candidate, for the memory that it takes.
const candidateWork = 8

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
	waiting map[fact][]*candidate
}

func (s *stratum) searchBack(goal fact) {
	limit := s.work + s.allowance
	b := backwardSearch{stratum: s, waiting: map[fact][]*candidate{}}
	for b.meet(goal); len(b.queue) > 0 && !goal.proved() && s.work < limit; b.queue = b.queue[1:] {
		head := b.queue[0]
		for _, r := range head.table.rules {
			if len(r.recursive) > 0 && !head.proved() {
				r.derive(head.row, func() bool {
					b.consider(head, r.backward)
					return !head.proved() && s.work < limit
				})
			}
		}
	}
	s.allowance = limit - s.work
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

// meet proves a fact at once if that takes no recursion, and otherwise queues it.
func (b *backwardSearch) meet(f fact) {
	if _, met := b.waiting[f]; met || f.proved() {
		return
	}
	for _, r := range f.table.rules {
		if len(r.recursive) > 0 {
			continue
		}
		r.derive(f.row, func() bool {
			f.table.reasons[f.row] = b.record(r.backward.match())
			return false
		})
		if f.proved() {
			return
		}
	}
	b.waiting[f], b.queue = nil, append(b.queue, f)
}

func (b *backwardSearch) consider(head fact, p *plan) {
	b.work += candidateWork
	c := &candidate{derivation: p.match(), head: head}
	for _, g := range p.rule.recursive {
		premise := g.matched(p.frame)
		if b.meet(premise); !premise.proved() {
			b.waiting[premise] = append(b.waiting[premise], c)
			c.missing++
		}
	}
	if c.missing == 0 {
		b.accept(c)
	}
}

// accept proves a candidate's head, and all that was waiting only for that.
func (b *backwardSearch) accept(first *candidate) {
	for ready := []*candidate{first}; len(ready) > 0; ready = ready[1:] {
		head := ready[0].head
		if head.proved() {
			continue
		}
		head.table.reasons[head.row] = b.record(ready[0].derivation)
		for _, c := range b.waiting[head] {
			if c.missing--; c.missing == 0 {
				ready = append(ready, c)
			}
		}
		delete(b.waiting, head)
	}
}
