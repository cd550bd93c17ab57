package printer

import "github.com/affinity/affinity/ir"

const (
	// pieceSize is how much of the source one core prints at a turn.
	pieceSize = 128 << 10
	// heldFlushes bounds the text that waits for its turn to be written.
	heldFlushes = 32
)

// operations prints the ops from first up to end, each on its line. Several
// cores print a long run of small ops, and the text is the same.
func (p *Printer) operations(first, end *ir.Operation) {
	for first != end && p.err == nil {
		stop, isFull := p.piece(first, end)
		if !isFull {
			if stop == first {
				stop = first.Next()
			}
			p.run(first, stop)
			first = stop
			continue
		}
		var texts []<-chan []byte
		next := stop
		for len(texts) < p.cores-1 && isFull && next != end {
			from := next
			next, isFull = p.piece(from, end)
			texts = append(texts, p.fork(len(texts)).start(from, next))
		}
		p.alone(func() { p.run(first, stop) })
		p.collect(texts)
		first = next
	}
}

// piece finds the end of a run of small ops, going by their places in the
// source, and says whether the run is long enough to be worth a core.
func (p *Printer) piece(first, end *ir.Operation) (stop *ir.Operation, isFull bool) {
	if p.cores == 1 {
		return end, false
	}
	size := int32(0)
	for stop = first; stop != end && stop.Next() != nil && size < pieceSize; stop = stop.Next() {
		length := stop.Next().Offset - stop.Offset
		if length > pieceSize {
			break // its own regions can be shared out
		}
		size += min(max(length, 1), pieceSize)
	}
	return stop, size >= pieceSize
}

func (p *Printer) run(first, end *ir.Operation) {
	for op := first; op != end && p.err == nil; op = op.Next() {
		p.Newline()
		p.operation(op)
		if len(p.out) > flushSize {
			p.flush()
		}
	}
}

// alone keeps work from using the forks, which are busy.
func (p *Printer) alone(work func()) {
	cores := p.cores
	p.cores = 1
	work()
	p.cores = cores
}

// fork gives an idle printer that would print as p does now.
func (p *Printer) fork(i int) *Printer {
	if i == len(p.forks) {
		p.forks = append(p.forks, &Printer{
			Module: p.Module, Dialects: p.Dialects, options: p.options, names: p.names,
			kinds: make([]*opKind, len(p.kinds)), syntax: p.options.NewSyntax(), cores: 1,
			spare: make(chan []byte, heldFlushes),
		})
	}
	fork := p.forks[i]
	fork.indent = p.indent
	fork.defaultDialect = p.defaultDialect
	return fork
}

// start prints a run of ops in the background. The channel closes when it is done.
func (p *Printer) start(first, end *ir.Operation) <-chan []byte {
	text := make(chan []byte, heldFlushes)
	p.writer = sender{text, p.spare}
	go func() {
		defer close(text)
		p.run(first, end)
		p.flush()
	}()
	return text
}

// collect writes what the forks print, in their order.
func (p *Printer) collect(texts []<-chan []byte) {
	p.flush()
	for i, text := range texts {
		for part := range text {
			if p.err == nil {
				_, p.err = p.writer.Write(part)
			}
			select {
			case p.forks[i].spare <- part:
			default:
			}
		}
		if p.err == nil {
			p.err = p.forks[i].err
		}
	}
}

// sender passes on a copy of each text, in a spare buffer if there is one.
type sender struct {
	texts chan<- []byte
	spare <-chan []byte
}

func (s sender) Write(data []byte) (int, error) {
	var buffer []byte
	select {
	case buffer = <-s.spare:
	default:
	}
	s.texts <- append(buffer[:0], data...)
	return len(data), nil
}
