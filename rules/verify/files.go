package verify

import (
	"bufio"
	"embed"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/dialect"
)

//go:embed *.dl
var checks embed.FS

// subjectsPrefix starts the first line of a file that only some modules need.
const subjectsPrefix = "// For:"

// ruleFile is a file of checks, and the dialects, op names and traits that it is about.
type ruleFile struct {
	path     string
	subjects []string
}

var ruleFiles = sync.OnceValue(func() (files []ruleFile) {
	paths, _ := fs.Glob(checks, "*.dl") // only a bad pattern fails
	for _, path := range paths {
		if subjects, ok := strings.CutPrefix(firstLine(path), subjectsPrefix); ok {
			files = append(files, ruleFile{path, strings.Fields(subjects)})
		}
	}
	return files
})

func firstLine(path string) string {
	file, err := checks.Open(path)
	if err != nil {
		return ""
	}
	defer func() { _ = file.Close() }() // it is embedded
	line, _ := bufio.NewReaderSize(file, 256).ReadString('\n')
	return line
}

// filesFor gives the files that are about any of the words.
func filesFor(words map[string]bool) (paths []string) {
	for _, file := range ruleFiles() {
		if slices.ContainsFunc(file.subjects, func(subject string) bool { return words[subject] }) {
			paths = append(paths, file.path)
		}
	}
	return paths
}

// survey gives the dialects, names and traits of the ops that can be judged, and counts the others.
func survey(module *ir.Module) (words map[string]bool, inexact int) {
	dialects := dialect.OrBuiltin(module.Dialects)
	words = map[string]bool{}
	seen := make([]bool, module.NumOpNames())
	for op := range module.Walk() {
		if len(op.Successors()) > 0 {
			words["+successors"] = true
		}
		switch {
		case op.Inexact():
			inexact++
		case !seen[op.NameID()]:
			seen[op.NameID()] = true
			addWords(words, dialects.Op(op.Name()))
		}
	}
	return words, inexact
}

func addWords(words map[string]bool, spec *dialect.Op) {
	if spec == nil {
		words["+unspecified"] = true
		return
	}
	words[spec.Name], words[spec.Dialect.Name] = true, true
	for _, trait := range spec.Traits {
		words[trait.Name] = true
	}
	flow := &spec.Flow
	for word, applies := range map[string]bool{
		"+region-flow": len(flow.Edges) > 0,
		"+calls":       flow.Callee.IsSet(),
		"+globals":     flow.Loads.IsSet() || flow.Stores.IsSet(),
	} {
		words[word] = words[word] || applies
	}
}
