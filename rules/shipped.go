package rules

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"

	"github.com/affinity/affinity/solver"
)

// The files are embedded here, and not by their own packages, so that any rule
// file can include any of them.
//
//go:embed */*.dl
var shipped embed.FS

// Shipped gives a source that stands for a shipped file, such as "affinity/affinity.dl".
func Shipped(path string) solver.Source {
	return solver.Source{Name: "<" + path + ">", Text: fmt.Sprintf(".include %q\n", path)}
}

// Names lists the shipped rule sets, sorted. The whole of each is the file NAME/NAME.dl.
func Names() []string {
	var names []string
	folders, _ := shipped.ReadDir(".") // the root of an embedded tree is always there
	for _, folder := range folders {
		if _, err := fs.Stat(shipped, folder.Name()+"/"+folder.Name()+".dl"); err == nil {
			names = append(names, folder.Name())
		}
	}
	return names
}

// PublicFiles lists the shipped files that rules may include, sorted.
func PublicFiles() []string {
	var files []string
	all, _ := fs.Glob(shipped, "*/*.dl") // only a bad pattern fails
	for _, file := range all {
		text, _ := shipped.ReadFile(file) // it is embedded
		if bytes.Contains(text, []byte("#pragma public")) {
			files = append(files, file)
		}
	}
	return files
}
