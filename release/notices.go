package main

import (
	"bytes"
	"context"
	"debug/buildinfo"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

const noticesName = "NOTICES.txt"

const noticesPreface = `affinity is licensed under Apache-2.0 with the LLVM exception; see LICENSE.

Its specs of MLIR's dialects are derived from the ODS files of the LLVM Project,
which has the same licence. The program also contains the Go packages below.
`

var noticeFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)([-._].*)?$`)

// notices gathers the licences of Go and of each module that is linked into binary.
func (r release) notices(ctx context.Context, binary []byte) ([]byte, error) {
	info, err := buildinfo.Read(bytes.NewReader(binary))
	if err != nil {
		return nil, err
	}
	// Distributions move Go's own LICENSE away, so this takes the same text from a module of Go's.
	titles, modules := []string{"The standard library of " + info.GoVersion}, []string{"golang.org/x/sys"}
	for _, module := range info.Deps {
		titles = append(titles, module.Path+" "+module.Version)
		modules = append(modules, module.Path)
	}
	text := []byte(noticesPreface)
	for i, module := range modules {
		folder, err := r.runGo(ctx, nil, "list", "-m", "-f", "{{.Dir}}", module)
		if err != nil {
			return nil, err
		}
		if text, err = appendNotices(text, titles[i], folder); err != nil {
			return nil, err
		}
	}
	return text, nil
}

func appendNotices(text []byte, title, folder string) ([]byte, error) {
	files, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	before := len(text)
	for _, file := range files {
		if file.IsDir() || !noticeFile.MatchString(file.Name()) {
			continue
		}
		content, err := os.ReadFile(filepath.Join(folder, file.Name()))
		if err != nil {
			return nil, err
		}
		text = fmt.Appendf(text, "\n%s\n%s: %s\n\n%s", strings.Repeat("=", 80), title, file.Name(), content)
	}
	if len(text) == before {
		return nil, fmt.Errorf("%s has no licence file, so it cannot be shipped", title)
	}
	return text, nil
}
