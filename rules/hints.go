package rules

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/affinity/affinity/diag"
)

// withIncludeHints adds to a failed compilation's errors the shipped file that
// they seem to lack. The solver cannot: it reads only what is included.
func withIncludeHints(err error) error {
	missing := regexp.MustCompile(`^(undefined [a-z -]+|cannot find the included file) '(.*)'$`)
	publicNames := publicNamesByFile()
	for _, d := range diag.Of(err) {
		match := missing.FindStringSubmatch(d.Message)
		if match == nil {
			continue
		}
		what, name := match[1], match[2]
		var files []string
		for file, names := range publicNames {
			if strings.HasSuffix(what, "file") && stem(file) == stem(name) || slices.Contains(names, strings.TrimPrefix(name, "@")) {
				files = append(files, `.include "`+file+`"`)
			}
		}
		switch slices.Sort(files); {
		case files != nil:
			d.Hint = "the shipped rules have it: " + strings.Join(files, " or ")
		case d.Hint == "" && what == "undefined relation":
			d.Hint = "declare it with .decl, or find the IR's relations with 'affinity facts --list'"
		}
	}
	return err
}

func stem(file string) string { return strings.TrimSuffix(path.Base(file), ".dl") }

// publicNamesByFile has only the files that a user may include.
func publicNamesByFile() map[string][]string {
	names := map[string][]string{}
	files, _ := fs.Glob(shipped, "*/*.dl") // only a bad pattern fails
	for _, file := range files {
		text, _ := shipped.ReadFile(file) // it is embedded
		for line := range strings.Lines(string(text)) {
			if listed, ok := strings.CutPrefix(line, "#pragma public"); ok {
				names[file] = append(names[file], strings.Fields(listed)...)
			}
		}
	}
	return names
}
