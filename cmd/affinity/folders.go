package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// mlirFiles replaces each folder among paths by the .mlir and .mlirbc files below it, and names no file twice.
func mlirFiles(paths []string) ([]string, error) {
	var files []string
	seen := map[string]bool{}
	for _, path := range paths {
		found := []string{path}
		if info, err := os.Stat(path); path != "-" && err == nil && info.IsDir() {
			if found, err = mlirFilesBelow(path); err != nil {
				return nil, err
			}
		}
		for _, file := range found {
			if clean := filepath.Clean(file); !seen[clean] {
				seen[clean] = true
				files = append(files, file)
			}
		}
	}
	return files, nil
}

func mlirFilesBelow(folder string) (files []string, _ error) {
	// The separator makes the walk enter a folder that is named by a link.
	err := filepath.WalkDir(folder+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && (filepath.Ext(path) == ".mlir" || filepath.Ext(path) == ".mlirbc") {
			files = append(files, path)
		}
		return err
	})
	if err == nil && len(files) == 0 {
		return nil, fmt.Errorf("there is no .mlir file in %s", folder)
	}
	return files, err
}
