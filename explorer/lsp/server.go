// Package lsp is a language server for MLIR and for Datalog rules. docs/editor.md describes what it answers.
//
// Start at [Serve]. One goroutine reads the editor's messages in order, applies edits, and ties
// each request to the text as it is at that moment; all slow work runs beside it. Each text of an
// open file is a revision (document.go), whose work ends as soon as a newer text arrives. requests.go
// turns the protocol's questions into those of a reading, which mlir.go and datalog.go provide.
//
// The server only reads files. It loads no functor library, and runs no program of rules
// but the checks and lints that a project file names.
package lsp

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"sync"
	"time"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/affinity/affinity/solver"
)

// DefaultTimeout is how long one analysis may take, unless Options say otherwise.
const DefaultTimeout = time.Minute

// Options steer a server. The zero value is ready to use.
type Options struct {
	// Version is what the server tells the editor of itself.
	Version string
	// Timeout stops one analysis of a file. Zero means DefaultTimeout.
	Timeout time.Duration
	// MaxFacts stops a solve that has a project's own rules in it. Zero means a limit that grows with the file.
	MaxFacts int64
	// MaxMemory, if not zero, stops an analysis as [solver.WithMemoryLimit] does.
	MaxMemory uint64
	// Threads bounds the goroutines of one solve. Zero means one for each core.
	Threads int
	// Log, if set, receives the faults that no request can be told of.
	Log io.Writer
}

// ErrNoShutdown is the error of a session that the editor ended without asking for a shutdown first.
var ErrNoShutdown = errors.New("the editor left without a shutdown request")

// Serve speaks the Language Server Protocol until the editor exits, in ends, or the context does.
// It closes neither stream, so a Read of in may still be waiting when it returns.
func Serve(ctx context.Context, in io.Reader, out io.Writer, options Options) error {
	session, stop := context.WithCancel(ctx)
	defer stop()
	s := newServer(session, options)
	s.conn = newConnection(in, out)
	s.conn.Go(session, s.handle)
	select {
	case <-ctx.Done():
	case <-s.exited:
	case <-s.conn.Done():
	}
	stop()
	wasShutDown := s.shutDown()
	s.work.Wait()
	switch {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case wasShutDown:
		return nil
	case s.conn.Err() != nil:
		return fmt.Errorf("cannot talk to the editor: %w", s.conn.Err())
	}
	return ErrNoShutdown
}

// server is one session with an editor.
type server struct {
	ctx     context.Context
	options Options
	conn    jsonrpc2.Conn
	exited  chan struct{}
	// work counts the goroutines that Serve waits for.
	work     sync.WaitGroup
	projects *projects
	// client is set by the initialize request, before anything reads it.
	client client

	// publishing orders the check that diagnostics are current with their sending.
	publishing sync.Mutex
	logging    sync.Mutex

	// mutex guards the fields below, and those of each document.
	mutex     sync.Mutex
	stage     stage
	documents map[uri.URI]*document
	// running can cancel each request that has not been answered.
	running map[jsonrpc2.ID]context.CancelCauseFunc
}

// stage is how far a session has come.
type stage uint8

const (
	starting stage = iota
	serving
	stopped
)

func newServer(ctx context.Context, options Options) *server {
	options.Timeout = cmp.Or(options.Timeout, DefaultTimeout)
	if options.Log == nil {
		options.Log = io.Discard
	}
	return &server{
		ctx: ctx, options: options, exited: make(chan struct{}, 1), projects: &projects{ctx: ctx, loaded: map[string]*toolset{}},
		documents: map[uri.URI]*document{}, running: map[jsonrpc2.ID]context.CancelCauseFunc{},
	}
}

// handler decodes and answers one method. Its result is encoded as JSON.
type handler func(ctx context.Context, s *server, request *jsonrpc2.Request) (any, error)

// handle runs on the goroutine that reads messages, until a handler lets that go on.
func (s *server) handle(ctx context.Context, request *jsonrpc2.Request) (result any, err error) {
	err = s.guard(func() (err error) {
		result, err = s.dispatch(ctx, request)
		return err
	})
	if err != nil && !request.IsCall() {
		// Nobody waits for an answer, and to return the error would end the connection.
		s.log("%s: %v", request.Method(), err)
		return nil, nil
	}
	return result, err
}

func (s *server) dispatch(ctx context.Context, request *jsonrpc2.Request) (any, error) {
	s.mutex.Lock()
	stage := s.stage
	s.mutex.Unlock()
	method := request.Method()
	switch answer := handlerOf(method); {
	case method == protocol.MethodExit:
		select {
		case s.exited <- struct{}{}:
		default:
		}
		return nil, nil
	case stage == starting && method != protocol.MethodInitialize:
		return nil, jsonrpc2.NewError(jsonrpc2.ServerNotInitialized, "the first request must be initialize")
	case stage == stopped && request.IsCall(), stage == serving && method == protocol.MethodInitialize:
		return nil, jsonrpc2.NewError(jsonrpc2.InvalidRequest, "the session is past that request")
	case stage == stopped, answer == nil:
		return jsonrpc2.MethodNotFoundHandler(ctx, request)
	default:
		return answer(ctx, s, request)
	}
}

func handlerOf(method string) handler {
	switch method {
	case protocol.MethodInitialize:
		return initialize
	case protocol.MethodInitialized:
		return initialized
	case protocol.MethodShutdown:
		return shutdown
	case protocol.MethodCancelRequest:
		return notification((*server).cancelRequest)
	case protocol.MethodTextDocumentDidOpen:
		return notification((*server).didOpen)
	case protocol.MethodTextDocumentDidChange:
		return notification((*server).didChange)
	case protocol.MethodTextDocumentDidSave:
		return notification((*server).didSave)
	case protocol.MethodTextDocumentDidClose:
		return notification((*server).didClose)
	case protocol.MethodWorkspaceDidChangeWatchedFiles:
		return notification((*server).didChangeWatchedFiles)
	}
	return questionOf(method)
}

// notification makes a handler that acts before the next message is read.
func notification[Params any](act func(*server, *Params)) handler {
	return func(_ context.Context, s *server, request *jsonrpc2.Request) (any, error) {
		var params Params
		if err := decode(request, &params); err != nil {
			return nil, err
		}
		s.mutex.Lock()
		defer s.mutex.Unlock()
		if s.stage == serving {
			act(s, &params)
		}
		return nil, nil
	}
}

func decode[Params any](request *jsonrpc2.Request, params *Params) error {
	if err := protocol.Unmarshal(request.Params(), params); err != nil {
		return jsonrpc2.NewError(jsonrpc2.InvalidParams, err.Error())
	}
	return nil
}

// errInternal marks a panic.
var errInternal = jsonrpc2.NewError(jsonrpc2.InternalError, "internal error")

// guard turns a panic into an error, so that a fault in one answer does not cost the user the session.
func (s *server) guard(work func() error) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			s.log("panic: %v\n%s", fault, debug.Stack())
			err = fmt.Errorf("%w: %v; the server's log has the details", errInternal, fault)
		}
	}()
	return work()
}

func (s *server) log(format string, args ...any) {
	s.logging.Lock()
	defer s.logging.Unlock()
	_, _ = fmt.Fprintf(s.options.Log, format+"\n", args...) // there is nowhere else to say it
}

// limited runs one analysis under the limits on time and memory.
func (s *server) limited(ctx context.Context, analyse func(context.Context) error) error {
	ctx, cancel := context.WithTimeoutCause(ctx, s.options.Timeout, fmt.Errorf("the limit of %s has passed", s.options.Timeout))
	defer cancel()
	if s.options.MaxMemory > 0 {
		ctx, cancel = solver.WithMemoryLimit(ctx, s.options.MaxMemory)
		defer cancel()
	}
	err := s.guard(func() error { return analyse(ctx) })
	if err != nil && errors.Is(err, ctx.Err()) {
		return context.Cause(ctx)
	}
	return err
}
