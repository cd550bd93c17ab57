//go:build unix

package main

import (
	"bufio"
	"io"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/creack/pty"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// endlessRules need little memory, and days of searching.
const endlessRules = `.decl n(x: number)
n(0). n(x + 1) :- n(x), x < 2000.
.decl a_relation_whose_name_is_wider_than_the_terminal(x: number)
a_relation_whose_name_is_wider_than_the_terminal(x) :- n(x), n(y), n(z), n(w), (x * y + z * w) % 1000003 = -1.
.printsize a_relation_whose_name_is_wider_than_the_terminal
`

const terminalWidth = 50

// onTerminal starts a script on a terminal of its own, and gives what appears there.
func onTerminal(t *testing.T, s *workspace, script string) (*process, *bufio.Reader) {
	screen, terminal, err := pty.Open()
	if err != nil {
		t.Skipf("this system gives no terminal: %v", err)
	}
	t.Cleanup(func() { _ = screen.Close() })
	require.NoError(t, pty.Setsize(screen, &pty.Winsize{Rows: 24, Cols: terminalWidth}))
	p := s.shell(script)
	p.Env = append(p.Env, "TERM=xterm", "NO_COLOR=1")
	p.Stdin, p.Stdout, p.Stderr = terminal, terminal, terminal
	require.NoError(t, p.Start())
	require.NoError(t, terminal.Close())
	return p, bufio.NewReader(screen)
}

// awaitLine reads until a drawing of the progress line matches.
func awaitLine(t *testing.T, screen *bufio.Reader, pattern string) string {
	for wanted := regexp.MustCompile(pattern); ; {
		text, err := screen.ReadString('\r')
		require.NoError(t, err, "the command ended with no line like %s", pattern)
		if line := strings.TrimSuffix(strings.TrimPrefix(text, eraseLine[1:]), "\r"); wanted.MatchString(line) {
			return line
		}
	}
}

// remains gives what is on the screen once the command has ended.
func remains(screen *bufio.Reader) string {
	rest, _ := io.ReadAll(screen) // Linux ends a terminal with an error
	var lines []string
	for line := range strings.SplitSeq(string(rest), "\r\n") {
		drawings := strings.Split(line, eraseLine[1:])
		lines = append(lines, drawings[len(drawings)-1])
	}
	return strings.Join(lines, "\n")
}

func TestProgressLineFitsAndGivesWayToAMessage(t *testing.T) {
	s := newWorkspace(t)
	s.write("endless.dl", endlessRules)
	p, screen := onTerminal(t, s, "exec affinity run endless.dl -j 1")
	line := awaitLine(t, screen, `^\d+ s: solve, 2001 facts, at a_relation`)
	assert.Len(t, line, terminalWidth-1)

	require.NoError(t, p.Process.Signal(os.Interrupt))
	assert.Regexp(t, `^affinity: [^\n]*interrupt signal received\n$`, remains(screen))
	assert.Equal(t, exitFailed, p.wait())
}

func TestProgressLineGivesWayToTheResult(t *testing.T) {
	s := newWorkspace(t)
	s.makePipe("slow.mlir")
	p, screen := onTerminal(t, s, "exec affinity print slow.mlir")
	awaitLine(t, screen, `^\d+ s: working$`)

	s.write("slow.mlir", "module {}")
	assert.Equal(t, "module {\n}\n", remains(screen))
	assert.Equal(t, exitDone, p.wait())
}
