//go:build unix

package main

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	smallModule   = "module {}"
	printedModule = "module {\n}\n"
	oldContent    = "old\n"
	// twoOutputs writes a.csv, which is tiny, and then b.csv, which is larger than any pipe's buffer.
	twoOutputs = ".decl a(x: number)\n.decl b(x: number)\n.output a, b\na(1). b(x) :- x = range(0, 100000).\n"
)

// writers are commands that replace out/b.csv with over 100 KB.
var writers = map[string]string{
	"-o": "affinity print large.mlir -o out/b.csv",
	"-D": "affinity run two.dl -D out -j 1",
}

func newOutputWorkspace(t *testing.T) *workspace {
	s := newWorkspace(t)
	s.write("small.mlir", smallModule)
	s.write("large.mlir", fmt.Sprintf("module attributes {a.b = %q} {}", strings.Repeat("x", 1<<20)))
	s.write("two.dl", twoOutputs)
	s.write("out/a.csv", oldContent)
	s.write("out/b.csv", oldContent)
	return s
}

func eachWriter(t *testing.T, test func(s *workspace, command string)) {
	for flag, command := range writers {
		t.Run(flag, func(t *testing.T) { test(newOutputWorkspace(t), command) })
	}
}

func (s *workspace) assertUntouched(folder string) {
	assert.Equal(s, []string{"a.csv", "b.csv"}, s.list(folder))
	assert.Equal(s, oldContent+oldContent, s.read(folder+"/a.csv")+s.read(folder+"/b.csv"))
}

func (s *workspace) assertFails(script, message string) {
	status, printed := s.run(script)
	assert.Equal(s, exitFailed, status, script)
	assert.Equal(s, "affinity: "+message+"\n", printed, script)
}

func TestFullDiskKeepsTheOldFiles(t *testing.T) {
	eachWriter(t, func(s *workspace, command string) {
		const onSmallDisk = "unshare --map-root-user --mount sh -c 'mount -t tmpfs -o size=64k tmpfs out && %s'"
		if status, printed := s.run(fmt.Sprintf(onSmallDisk, "true")); status != 0 {
			s.Skipf("this system lets us mount no small disk: %s", printed)
		}
		s.mustRun("cp -r out before")
		s.assertFails(fmt.Sprintf(onSmallDisk, "cp before/* out && "+command+"; status=$?; cp -r out after; exit $status"),
			"cannot write out/b.csv: no space left on device")
		s.assertUntouched("after")
	})
}

// This fails in mid-write as a full disk does, and needs no mount.
func TestFileSizeLimitKeepsTheOldFiles(t *testing.T) {
	eachWriter(t, func(s *workspace, command string) {
		s.assertFails("ulimit -f 64 && "+command, "cannot write out/b.csv: file too large")
		s.assertUntouched("out")
	})
}

func TestReadOnlyFolderOrFileIsRefused(t *testing.T) {
	eachWriter(t, func(s *workspace, command string) {
		s.dropRoot()
		status, printed := s.run("chmod a-w out; " + command + "; status=$?; chmod u+w out; exit $status")
		assert.Equal(s, exitFailed, status)
		assert.Regexp(s, `^affinity: cannot write out/.\.csv: permission denied; its folder must be writable`, printed)
		s.assertFails("chmod a-w out/b.csv; "+command, "cannot write out/b.csv: permission denied")
		s.assertUntouched("out")
	})
}

func TestModeAndOwnerAreKept(t *testing.T) {
	eachWriter(t, func(s *workspace, command string) {
		_ = os.Chown(s.path("out/b.csv"), 12345, 12345) // only root can, and the mode is worth testing anyway
		const describe = "ls -ln out/b.csv | awk '{print $1, $3, $4}'"
		before := s.mustRun("chmod 664 out/b.csv; " + describe)
		assert.Equal(s, before, s.mustRun("umask 077; "+command+" && "+describe))
		assert.Greater(s, len(s.read("out/b.csv")), 100_000)
	})
}

// The run is held between its two files: the second is a pipe that nobody reads.
func TestSignalInMidWriteKeepsTheOldFile(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGKILL, syscall.SIGINT, syscall.SIGTERM} {
		t.Run(signal.String(), func(t *testing.T) {
			s := newOutputWorkspace(t)
			require.NoError(t, os.Remove(s.path("out/b.csv")))
			s.makePipe("out/b.csv")
			p := s.shell("exec " + writers["-D"])
			require.NoError(t, p.Start())
			require.Eventually(t, func() bool { return len(s.list("out")) == 3 }, hung, time.Millisecond)

			require.NoError(t, p.Process.Signal(signal))
			status := p.wait()

			assert.Equal(t, oldContent, s.read("out/a.csv"))
			if signal != syscall.SIGKILL {
				assert.Equal(t, exitFailed, status)
				assert.Contains(t, p.printed.String(), signal.String()+" signal received")
				assert.Equal(t, []string{"a.csv", "b.csv"}, s.list("out"))
			}
		})
	}
}

// Wherever the kill lands, the file is the old one or the whole new one.
func TestKillLeavesNoHalfWrittenOutput(t *testing.T) {
	s := newOutputWorkspace(t)
	s.write("large.mlir", fmt.Sprintf("module attributes {a.b = %q} {}", strings.Repeat("x", 8<<20)))
	whole := s.mustRun("affinity print large.mlir")
	p := s.shell("exec " + writers["-o"])
	require.NoError(t, p.Start())
	require.Eventually(t, func() bool { return len(s.list("out")) == 3 || s.read("out/b.csv") != oldContent }, hung, 100*time.Microsecond)
	require.NoError(t, p.Process.Kill())
	p.wait()
	assert.True(t, slices.Contains([]string{oldContent, whole}, s.read("out/b.csv")))
}

func TestOutputPathsOfEachKind(t *testing.T) {
	for name, c := range map[string]struct{ script, want string }{
		"the input":            {"affinity print small.mlir -o small.mlir && cat small.mlir", printedModule},
		"the input, by a pipe": {"affinity print - -o small.mlir < small.mlir && cat small.mlir", printedModule},
		"the null device":      {"affinity print small.mlir -o /dev/null && test -c /dev/null", ""},
		"a link":               {"ln -s out/a.csv link && affinity print small.mlir -o link && test -L link && cat out/a.csv", printedModule},
		"a named pipe":         {"mkfifo pipe && { cat pipe & affinity print small.mlir -o pipe && wait && test -p pipe; }", printedModule},
		"an appended stream":   {"affinity print small.mlir -o /dev/stdout >> out/a.csv && cat out/a.csv", oldContent + printedModule},
		"a shared stream":      {"{ echo a; affinity print small.mlir -o /dev/stdout; echo b; } > log && cat log", "a\n" + printedModule + "b\n"},
	} {
		t.Run(name, func(t *testing.T) { assert.Equal(t, c.want, newOutputWorkspace(t).mustRun(c.script)) })
	}
}

func TestClosedPipeEndsQuietly(t *testing.T) {
	s := newOutputWorkspace(t)
	for _, command := range []string{"print large.mlir", "print large.mlir -o /dev/stdout", "run two.dl -D -"} {
		printed := s.mustRun("{ affinity " + command + "; echo $? >&2; } | head -c 1 > /dev/null")
		assert.Equal(t, fmt.Sprintln(exitClosedPipe), printed, command)
	}
}

func TestFailedStandardOutputIsAnError(t *testing.T) {
	if _, err := os.Stat("/dev/full"); err != nil {
		t.Skip("this system has no /dev/full")
	}
	s := newOutputWorkspace(t)
	for _, command := range []string{"print small.mlir", "analyze small.mlir", "run two.dl -D -", "dialect list", "--help", "--version", "completion bash"} {
		s.assertFails("affinity "+command+" > /dev/full", "cannot write standard output: no space left on device")
	}
}
