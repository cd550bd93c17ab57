package eval

import (
	"context"
	"fmt"
	"slices"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/solver/internal/core"
)

// poll stops the solve if its context has ended, and reports its progress.
func (s *solve) poll() {
	const roundsPerPoll = 64
	s.rounds++
	if s.rounds%roundsPerPoll != 1 || len(s.queue) == 0 {
		return
	}
	v := slices.MaxFunc(s.queue, func(a, b *variant) int { return a.head.counted() - b.head.counted() })
	if s.ctx.Err() != nil {
		s.stop(v.rule.Source, v.head, context.Cause(s.ctx), 0)
	}
	s.reportProgress(v.rule.Source, v.head.counted()*oneIf(v.head.foretells))
}

// reportProgress is for the solving goroutine. The rule has so many facts that are not yet counted.
func (s *solve) reportProgress(rule *core.Rule, uncounted int) {
	if s.Progress != nil {
		s.Progress(Progress{Relation: rule.Head.Relation, Facts: s.derived + int64(uncounted)})
	}
}

// counted gives the number of a relation's rows that stand for facts of the program.
func (r *relation) counted() int { return r.Len() * oneIf(r.declared != nil || r.foretells) }

// countFacts counts the changes that a commit has made to a relation.
func (s *solve) countFacts(r *relation, changes int) {
	if r.declared != nil {
		s.derived += int64(max(changes-r.given, 0))
		r.given = 0
	}
}

// checkSize stops the solve if a relation has taken it past a limit.
func (s *solve) checkSize(r *relation) {
	if r.lastWriter == nil {
		return
	}
	if err := s.excess(r, max(r.stored.Extent()-r.Len()-r.given, 0)); err != nil {
		s.stop(r.lastWriter, r, err, 0)
	}
}

// excess gives the limit that a relation would pass with so many more facts, or nil.
// Any goroutine may call it while the relation does not change.
func (s *solve) excess(r *relation, more int) error {
	if r.stored.Main.Visible+more > s.sizes.rows {
		return fmt.Errorf("%w: a relation has at most %d rows", ErrTooManyFacts, s.sizes.rows)
	}
	return s.excessOfFacts(r, more)
}

// excessOfFacts is excess for facts that need no rows of their own.
func (s *solve) excessOfFacts(r *relation, more int) error {
	if s.census != nil {
		s.census.Note(r.Name, r.Len()+more)
	}
	if r.foretells {
		more += r.Len()
	} else if r.declared == nil {
		return nil
	}
	if s.MaxFacts > 0 && s.derived+int64(more) > s.MaxFacts {
		return ErrTooManyFacts
	}
	return nil
}

// stop ends the solve, whose rule was adding so many more facts to a relation.
func (s *solve) stop(rule *core.Rule, r *relation, cause error, more int) {
	if r != nil && r.declared == nil && !r.foretells {
		r = s.declared[rule.Head.Relation.Index]
	}
	stopped := &Stopped{Cause: cause, Rule: rule, Size: more}
	if r != nil {
		stopped.Size += r.stored.Extent()
	}
	panic(abort{stopped})
}

// abort is the panic that ends a solve from deep within it, so that no error
// need be passed back through every operator.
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

// locatedError is a diagnostic that keeps its cause.
type locatedError struct {
	*diag.Diagnostic
	cause error
}

func (e locatedError) Unwrap() []error { return []error{e.Diagnostic, e.cause} }

func fail(at diag.Position, cause error) {
	panic(abort{locatedError{&diag.Diagnostic{Position: at, Severity: diag.Error, Message: cause.Error()}, cause}})
}
