package eval

import (
	"context"
	"fmt"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/solver/internal/bitset"
)

// Work is counted in rows visited. The limits are checked once in each pollWork of it.
const (
	pollWork  = 8192
	roundWork = 32
	turnWork  = 8
)

// worker is the state that the searches of one goroutine share.
type worker struct {
	stratum *stratum
	running *variant
	// from and to bound the rows that are new, and delta has the new members of
	// their set, if they have one.
	from, to int
	delta    bitset.Set
	// work is what has been done, and pollAt when the limits are next checked.
	work, pollAt int
}

func (w *worker) spend(work int) {
	if w.work += work; w.work > w.pollAt {
		w.poll()
	}
}

func (w *worker) poll() {
	st := w.stratum
	if w.pollAt = w.work + pollWork; w.running == nil {
		return
	}
	if st.ctx.Err() != nil {
		w.stop(context.Cause(st.ctx))
	}
	if w != &st.worker {
		return
	}
	st.noteSizes()
	st.checkSize()
	if st.Progress != nil {
		st.Progress(Progress{Relation: w.running.rule.Source.Head.Relation, Facts: st.facts()})
	}
}

// noteSizes keeps up to date the census of a run whose memory is limited.
func (st *stratum) noteSizes() {
	if st.census == nil {
		return
	}
	for _, t := range st.targets {
		if t.declared != nil {
			st.census.Note(t.declared.Name, t.Extent()+st.spreading/len(st.targets))
		}
	}
}

// maxRows keeps the numbers of a table's rows well within 32 bits. Only a test changes it.
var maxRows = 1_000_000_000

func (st *stratum) checkSize() {
	if running := st.worker.running; running != nil && running.head != nil && running.head.Main.Len() > maxRows {
		st.worker.stop(fmt.Errorf("%w: a relation has at most %d rows", ErrTooManyFacts, maxRows))
	}
	if st.MaxFacts > 0 && st.worker.running != nil && st.facts() > st.MaxFacts {
		st.worker.stop(ErrTooManyFacts)
	}
}

func (w *worker) stop(cause error) {
	rule := w.running.rule.Source
	panic(abort{&Stopped{Cause: cause, Rule: rule, Size: w.stratum.relations[rule.Head.Relation.Index].Extent() + w.stratum.spreading}})
}

// abort is the panic that ends a solve from within a search, which so need not
// pass an error back through every link of its chain.
type abort struct{ err error }

// catch, when deferred, turns an abort into an error.
func catch(err *error) {
	switch caught := recover().(type) {
	case nil:
	case abort:
		*err = caught.err
	default:
		panic(caught)
	}
}

// failure is a located error that keeps its cause.
type failure struct {
	*diag.Diagnostic
	cause error
}

func (f failure) Unwrap() []error { return []error{f.Diagnostic, f.cause} }

func fail(at diag.Position, cause error) {
	panic(abort{failure{&diag.Diagnostic{Position: at, Severity: diag.Error, Message: cause.Error()}, cause}})
}
