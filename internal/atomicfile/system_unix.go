//go:build unix

package atomicfile

import (
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"syscall"

	"golang.org/x/sys/unix"
)

// openDescriptor gives a copy of the descriptor that a path such as /dev/fd/1
// names, or nil for any other path. To replace the file behind it would undo
// the shell's ">>".
func openDescriptor(path string) (*os.File, error) {
	folder, name := filepath.Split(path)
	number, err := strconv.Atoi(name)
	if err != nil || folder != "/dev/fd/" && folder != "/proc/self/fd/" {
		return nil, nil
	}
	copied, err := unix.FcntlInt(uintptr(number), unix.F_DUPFD_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	return os.NewFile(uintptr(copied), path), nil
}

func checkWritable(path string) error { return unix.Access(path, unix.W_OK) }

// keepOwner keeps what it may: only root can give a file away, but a member of
// its group can keep that.
func keepOwner(file *os.File, old fs.FileInfo) {
	if stat, ok := old.Sys().(*syscall.Stat_t); ok && file.Chown(int(stat.Uid), int(stat.Gid)) != nil {
		_ = file.Chown(-1, int(stat.Gid))
	}
}
