//go:build unix

package main

import (
	"bufio"
	"io"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// With a fact of go, these rules search for days.
const waitingRules = `.decl n, go, found(x: number)
n(x) :- x = range(0, 2000).
found(x) :- go(_), n(x), n(y), n(z), n(w), (x * y + z * w) % 1000003 = -1.
`

// await reads up to the end of some text.
func await(t *testing.T, from *bufio.Reader, text string) string {
	var read strings.Builder
	for !strings.HasSuffix(read.String(), text) {
		next, err := from.ReadByte()
		require.NoError(t, err, "no %q in:\n%s", text, &read)
		read.WriteByte(next)
	}
	return read.String()
}

func TestAPromptOnATerminalEditsLinesAndOutlivesCtrlC(t *testing.T) {
	s := newWorkspace(t)
	s.write("rules.dl", waitingRules)
	p := s.shell("exec affinity run rules.dl -i -j 1")
	p.Env, p.Stdout, p.Stderr = append(p.Env, "TERM=xterm"), nil, nil
	keys, err := pty.StartWithSize(p.Cmd, &pty.Winsize{Rows: 24, Cols: terminalWidth})
	if err != nil {
		t.Skipf("this system gives no terminal: %v", err)
	}
	t.Cleanup(func() { _ = keys.Close() })
	screen := bufio.NewReader(keys)
	press := func(typed, answer string) {
		_, err := io.WriteString(keys, typed)
		require.NoError(t, err)
		await(t, screen, answer)
	}
	await(t, screen, promptMark)
	press("mistake\x03+n(5000)\r", "+ n(5000)\r\n"+promptMark)
	press("\x1b[A\r", "no change\r\n"+promptMark)
	press("+go(1)\r", "+go(1)\r\n")
	// A press that comes before the update has begun stops nothing.
	stopped := make(chan struct{})
	go func() {
		for wait := stopGrace / 10; ; wait = 2 * stopGrace {
			select {
			case <-stopped:
				return
			case <-time.After(wait):
				_, _ = io.WriteString(keys, "\x03")
			}
		}
	}()
	await(t, screen, "interrupted; the facts are as they were\r\n"+promptMark)
	close(stopped)
	press("go\r", "no fact matches\r\n"+promptMark)
	press("\x04", "\n")
	assert.Zero(t, p.wait())
}

func TestAPromptOnAPipeOutlivesALimitAndCtrlC(t *testing.T) {
	s := newWorkspace(t)
	s.write("rules.dl", waitingRules+".decl count_up(x: number) count_up(x + 1) :- count_up(x).")
	p := s.shell("exec affinity run rules.dl -i -j 1 --max-facts 5000 2>&1")
	p.Stdout = nil
	commands, err := p.StdinPipe()
	require.NoError(t, err)
	out, err := p.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, p.Start())
	answers := bufio.NewReader(out)

	_, _ = io.WriteString(commands, "+count_up(0)\ncount_up\n")
	assert.Contains(t, await(t, answers, "no fact matches\n"), "too many facts; the facts are as they were")
	require.NoError(t, p.Process.Signal(os.Interrupt))
	_, _ = io.WriteString(commands, "n(7)")
	require.NoError(t, commands.Close())
	await(t, answers, "n(7)\n")
	assert.Equal(t, exitFailed, p.wait())
}
