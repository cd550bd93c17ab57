//go:build unix

package main

import (
	"context"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"
)

// hung is when a test gives up on a process, so that a fault is no endless test.
const hung = 2 * time.Minute

// workspace is a folder in which the command runs as a process, for what scripts
// cannot arrange: signals, terminals, mounts and users.
type workspace struct {
	*testing.T
	folder     string
	attributes *syscall.SysProcAttr
	env        []string
}

func newWorkspace(t *testing.T) *workspace {
	t.Parallel()
	return &workspace{T: t, folder: t.TempDir()}
}

func (s *workspace) path(name string) string { return filepath.Join(s.folder, name) }

func (s *workspace) write(name, text string) {
	require.NoError(s, os.MkdirAll(filepath.Dir(s.path(name)), 0o777))
	require.NoError(s, os.WriteFile(s.path(name), []byte(text), 0o666))
}

func (s *workspace) read(name string) string {
	data, err := os.ReadFile(s.path(name))
	require.NoError(s, err)
	return string(data)
}

func (s *workspace) list(folder string) []string {
	names, err := fs.Glob(os.DirFS(s.path(folder)), "*")
	require.NoError(s, err)
	return names
}

func (s *workspace) makePipe(name string) {
	if err := unix.Mkfifo(s.path(name), 0o666); err != nil {
		s.Skipf("this system has no named pipes: %v", err)
	}
}

// dropRoot makes permissions count. Root's commands then run as a user who
// owns the workspace and a copy of the binary.
func (s *workspace) dropRoot() {
	const nobody = 65534
	if os.Geteuid() != 0 {
		return
	}
	self, err := os.Executable()
	require.NoError(s, err)
	// A child makes the copy: if we had it open, a fork in another test would keep it busy.
	s.mustRun("mkdir bin && cp '" + self + "' bin/affinity && chmod a+x .. bin bin/affinity")
	if s.shell("chown -R 65534 .").Run() != nil {
		s.Skip("root cannot give files to another user here")
	}
	s.attributes = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	s.env = []string{"PATH=" + s.path("bin") + ":/usr/bin:/bin"}
	if err := s.shell("affinity --version").Run(); err != nil {
		s.Skipf("root cannot run the command as another user here: %v", err)
	}
}

// process is a shell, with what it printed on both streams.
type process struct {
	*exec.Cmd
	printed strings.Builder
}

func (s *workspace) shell(script string) *process {
	ctx, cancel := context.WithTimeout(s.Context(), hung)
	s.Cleanup(cancel)
	p := &process{Cmd: exec.CommandContext(ctx, "sh", "-c", script)}
	p.Dir, p.Env, p.SysProcAttr, p.WaitDelay = s.folder, append(os.Environ(), s.env...), s.attributes, time.Second
	p.Stdout, p.Stderr = &p.printed, &p.printed
	return p
}

func (p *process) wait() (status int) {
	_ = p.Wait() // the status says it all
	return p.ProcessState.ExitCode()
}

func (s *workspace) run(script string) (status int, printed string) {
	p := s.shell(script)
	require.NoError(s, p.Start())
	return p.wait(), p.printed.String()
}

func (s *workspace) mustRun(script string) string {
	status, printed := s.run(script)
	require.Zero(s, status, "%s\n%s", script, printed)
	return printed
}
