package textfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"unsafe"

	"github.com/affinity/affinity/internal/memory"
)

// ReadFile is ReadAll for a path. Its error leaves it to the caller to name the file.
func ReadFile(path string, limit int64) (text string, err error) {
	file, err := os.Open(path)
	if err == nil {
		defer func() { _ = file.Close() }() // it was only read
		text, err = ReadAll(file, limit)
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return "", failure.Err
	}
	return text, err
}

// ReadAll gives the bytes of a file or a stream that has fewer than limit, a
// whole number of GiB. A file that is too large is refused unread.
func ReadAll(r io.Reader, limit int64) (string, error) {
	const leastRoom = 4096
	var all []byte
	for size := sizeOf(r); size < limit; size = int64(len(all)) {
		if len(all) == cap(all) {
			all = append(memory.Make[byte](0, int(min(int64(len(all))+size, limit))+leastRoom), all...)
		}
		count, err := r.Read(all[len(all):cap(all)])
		all = all[:len(all)+count]
		if errors.Is(err, io.EOF) {
			// Nothing else holds the bytes, and a copy would double the memory of a large model.
			return unsafe.String(unsafe.SliceData(all), len(all)), nil
		}
		if err != nil {
			return "", err
		}
	}
	return "", fmt.Errorf("it is larger than the limit of %d GiB", limit>>30)
}

// sizeOf gives the size of a regular file, and zero for anything else.
func sizeOf(r io.Reader) int64 {
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			return info.Size()
		}
	}
	return 0
}
