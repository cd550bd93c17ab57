package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"unsafe"
)

// ReadFile is ReadAll for a path. Its error leaves it to the caller to name the file.
func ReadFile(path string, limit int64) (text string, err error) {
	file, err := os.Open(path)
	if err == nil {
		defer file.Close()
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
	size := sizeOf(r)
	var all bytes.Buffer
	if size < limit {
		all = *bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
		var err error
		if size, err = all.ReadFrom(io.LimitReader(r, limit)); err != nil {
			return "", err
		}
	}
	if size >= limit {
		return "", fmt.Errorf("it is larger than the limit of %d GiB", limit>>30)
	}
	// Nothing else holds the bytes, and a copy would double the memory of a large model.
	return unsafe.String(unsafe.SliceData(all.Bytes()), all.Len()), nil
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
