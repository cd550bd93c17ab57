package main

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

// printedName is the file that takes a command's standard output.
const printedName = "standard output"

// digest stands for the lines of a file, in any order.
type digest struct {
	Lines int
	Sum   uint64
}

// digests holds those of a folder, by file name.
type digests map[string]digest

// answer is what all runs on one workload must agree on. The first run sets it.
type answer struct{ want digests }

func (a *answer) check(got digests) error {
	if a.want == nil {
		a.want = got
	}
	for _, name := range slices.Concat(slices.Sorted(maps.Keys(a.want)), slices.Sorted(maps.Keys(got))) {
		if a.want[name] != got[name] {
			return fmt.Errorf("the answers differ in %s (%d lines against %d)", name, got[name].Lines, a.want[name].Lines)
		}
	}
	return nil
}

func digestFolder(dir string) (digests, error) {
	entries, err := os.ReadDir(dir)
	all := digests{}
	for _, entry := range entries {
		if all[entry.Name()], err = digestFile(filepath.Join(dir, entry.Name())); err != nil {
			break
		}
	}
	return all, err
}

func digestFile(path string) (d digest, err error) {
	file, err := os.Open(path)
	if err != nil {
		return d, err
	}
	defer func() { _ = file.Close() }() // it was only read
	var text io.Reader = file
	if filepath.Ext(path) == ".gz" {
		if text, err = gzip.NewReader(file); errors.Is(err, io.EOF) {
			return d, nil
		} else if err != nil {
			return d, err
		}
	}
	lines := bufio.NewScanner(text)
	lines.Buffer(make([]byte, 1<<16), 1<<30)
	for lines.Scan() {
		d.Lines++
		d.Sum += hashLine(withoutQuoting(lines.Bytes()))
	}
	return d, lines.Err()
}

// withoutQuoting drops the quotes that we put around some symbols within records, and Soufflé does not.
func withoutQuoting(line []byte) []byte {
	if bytes.IndexByte(line, '[') < 0 && bytes.IndexByte(line, '$') < 0 {
		return line
	}
	return slices.DeleteFunc(line, func(c byte) bool { return c == '"' || c == '\\' })
}

// hashLine is the same in every process, as digests are cached. Each step mixes
// high bits into low ones, or sums of similar lines would collide.
func hashLine(line []byte) uint64 {
	hash := uint64(len(line)) + 1
	for _, c := range line {
		hash = (hash ^ uint64(c)) * 0x9e3779b97f4a7c15
		hash ^= hash >> 29
	}
	return hash
}
