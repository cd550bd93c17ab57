//go:build !unix

package atomicfile

import (
	"io/fs"
	"os"
)

func openDescriptor(string) (*os.File, error) { return nil, nil }

func checkWritable(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return file.Close()
}

func keepOwner(*os.File, fs.FileInfo) {}
