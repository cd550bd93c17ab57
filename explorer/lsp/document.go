package lsp

import (
	"context"
	"errors"
	"path/filepath"
	"sync"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/affinity/affinity/diag"
)

// document is a file that is open in the editor.
type document struct {
	// path is "" for a buffer that is no file.
	path     string
	language language
	current  *revision
}

func (d *document) isDatalog() bool {
	_, is := d.language.(*datalog)
	return is
}

// language keeps what the analysis of one document carries from one text to the next.
type language interface {
	// read parses a revision. Nothing uses an earlier reading by then, so it may change what those refer to.
	read(*revision) (reading, error)
	// reset frees all that is kept.
	reset()
}

// reading answers questions about one revision, from several goroutines. Offsets are into the text's content.
type reading interface {
	// check is called once. It reports its findings as they come, and ends with the revision.
	check(report func(...finding))
	hover(ctx context.Context, offset int) (*hover, error)
	definitions(offset int) []protocol.Location
	references(offset int) []protocol.Location
	symbols() []protocol.DocumentSymbol
}

// revision is one text of a document, and the work on it.
//
// Revisions of a document take turns: one starts when all users of the one before have left,
// which they do soon, since its context has ended. So of edits that arrive faster than they
// are solved only the last is read, and no answer mixes two texts.
type revision struct {
	server *server
	path   string
	text   *text
	// openRules has the other rule files as they were in the editor, by path.
	openRules map[string]*text

	// ctx ends when there is a newer revision.
	ctx       context.Context
	supersede context.CancelCauseFunc
	users     sync.WaitGroup

	// read is closed once reading or failure is set.
	read    chan struct{}
	reading reading
	failure error
}

// revise starts the work on a document's newest text. The server's mutex is held.
func (s *server) revise(d *document, newest *text) {
	r := &revision{server: s, path: d.path, text: newest, openRules: s.openRules(), read: make(chan struct{})}
	r.ctx, r.supersede = context.WithCancelCause(s.ctx)
	previous := d.current
	d.current = r
	if previous != nil {
		previous.supersede(protocol.ErrContentModified)
	}
	r.users.Go(func() {
		if previous != nil {
			previous.users.Wait()
		}
		if r.ctx.Err() == nil {
			r.analyse(d.language)
		}
	})
}

// close forgets a document, if it is open. The server's mutex is held.
func (s *server) close(address uri.URI) {
	d := s.documents[address]
	if d == nil {
		return
	}
	delete(s.documents, address)
	d.current.supersede(protocol.ErrContentModified)
	s.work.Go(func() {
		d.current.users.Wait()
		d.language.reset()
	})
}

// analyse reads and checks the revision, and publishes what is found.
func (r *revision) analyse(l language) {
	found := r.startPublishing()
	defer found.finish()
	r.failure = r.server.guard(func() (err error) {
		r.reading, err = l.read(r)
		return err
	})
	if errors.Is(r.failure, errInternal) {
		l.reset() // the panic may have left it half updated
	}
	close(r.read)
	err := r.failure
	if err == nil {
		err = r.server.guard(func() error {
			r.reading.check(found.add)
			return nil
		})
	}
	found.add(failureOf("reading", err)...)
}

// folder gives the folder whose project the document is in, or "".
func (r *revision) folder() string {
	if r.path == "" {
		return r.server.client.root
	}
	return filepath.Dir(r.path)
}

// await waits for a channel to close, or a context to end.
func await(ctx context.Context, done <-chan struct{}) error {
	select {
	case <-done:
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// onDemand gives a function that starts an analysis of a revision at its first call, and waits for it. A caller
// that gives up leaves it running, since the next hover will want it too. Only a user of the revision may call it.
func onDemand[T any](r *revision, analyse func(context.Context) (T, error)) func(context.Context) (T, error) {
	var result T
	var failure error
	done := make(chan struct{})
	start := sync.OnceFunc(func() {
		r.users.Go(func() {
			defer close(done)
			failure = r.server.limited(r.ctx, func(ctx context.Context) (err error) {
				result, err = analyse(ctx)
				return err
			})
		})
	})
	return func(ctx context.Context) (none T, _ error) {
		start()
		if err := await(ctx, done); err != nil {
			return none, err
		}
		return result, failure
	}
}

// failureOf gives the findings that say why an activity, such as "lint", has no result. It gives none for nil.
func failureOf(activity string, err error) []finding {
	if err == nil {
		return nil
	}
	located := diag.Of(err)
	if located == nil {
		located = diag.List{{Severity: diag.Error, Message: activity + " stopped: " + err.Error()}}
	}
	return findingsOf(activity, located)
}
