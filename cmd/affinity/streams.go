package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime"
	"syscall"

	"github.com/affinity/affinity/internal/terminal"
)

// watchStreams makes the standard streams share the terminal with the progress line,
// and keeps the input's control characters away from it.
func (a *app) watchStreams() {
	results := &resultStream{to: a.stdout}
	if isTerminal(a.stdout) {
		results.screen = &terminal.Writer{To: a.stdout}
		results.to = results.screen
	}
	if a.progress != nil {
		a.stderr = a.progress
		if !isRegularFile(a.stdout) {
			results.progress = a.progress
		}
		if file, ok := a.stdin.(*os.File); ok && isTerminal(file) {
			a.stdin = keyboard{file, a.progress}
		}
	}
	a.stdout = results
	a.results = results
}

// resultStream is standard output. It keeps its first failure, so that none passes as success.
type resultStream struct {
	to      io.Writer
	failure error
	// screen is the same as to on a terminal, and otherwise nil: a file or a pipe gets exact bytes.
	screen *terminal.Writer
	// progress ends at the first write, which may reach the terminal, if only through a pipe.
	progress *progressLine
}

func (s *resultStream) Write(data []byte) (int, error) {
	if s.failure != nil {
		return 0, s.failure
	}
	s.progress.stop()
	n, err := s.to.Write(data)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	if err != nil {
		s.failure = fmt.Errorf("cannot write standard output: %w", err)
	}
	return n, s.failure
}

// finish writes what is held back, and gives the first failure.
func (s *resultStream) finish() error {
	if s.screen != nil && s.failure == nil {
		return s.screen.Flush()
	}
	return s.failure
}

// allowColours reports whether results may be coloured, and if so lets colours through from now on.
func (s *resultStream) allowColours() bool {
	if !wantsColour(s) {
		return false
	}
	s.screen.Colours = true
	return true
}

// keyboard is standard input on a terminal, where the progress line would erase what is typed.
type keyboard struct {
	from     io.Reader
	progress *progressLine
}

func (k keyboard) Read(data []byte) (int, error) {
	k.progress.stop()
	return k.from.Read(data)
}

func isClosedPipe(err error) bool {
	const windowsBrokenPipe, windowsNoData = syscall.Errno(109), syscall.Errno(232)
	if runtime.GOOS == "windows" {
		return errors.Is(err, windowsBrokenPipe) || errors.Is(err, windowsNoData)
	}
	return errors.Is(err, syscall.EPIPE)
}

func isRegularFile(w io.Writer) bool {
	file, ok := w.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode().IsRegular()
}

func isTerminal(w io.Writer) bool {
	switch w := w.(type) {
	case *os.File:
		return terminal.Is(w)
	case *resultStream:
		return w.screen != nil
	case *progressLine:
		return true
	}
	return false
}

// takesEscapes says whether colours and cursor movement would be understood.
func takesEscapes(w io.Writer) bool { return os.Getenv("TERM") != "dumb" && isTerminal(w) }

func wantsColour(w io.Writer) bool { return os.Getenv("NO_COLOR") == "" && takesEscapes(w) }
