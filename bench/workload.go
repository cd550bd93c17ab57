package main

import (
	"context"
	"embed"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

//go:embed rules/*.dl
var programs embed.FS

const (
	seededPrefix = "seeded/"
	givenPrefix  = "given/"
)

// workload is a Datalog program in a folder with its facts.
type workload struct{ name, dir, path, program string }

// isEditingTrace picks the workloads that have a target of their own.
func (w workload) isEditingTrace() bool { return strings.Contains(w.name, editingTrace) }

// measure keeps an editing trace out of the means of the dataflow workloads.
func (w workload) measure(name string) string {
	if w.isEditingTrace() {
		return tracePrefix + name
	}
	return name
}

// generator makes a workload whose derived facts grow about in step with the scale.
type generator struct {
	name, rules string
	fill        func(t *tables, scale float64)
}

func (g generator) fullName() string { return seededPrefix + g.name }

// tables gathers the text of fact files.
type tables struct {
	*rand.Rand
	// prefix goes before each id, to make it a symbol.
	prefix string
	texts  map[string][]byte
}

func (t *tables) add(relation string, row ...int) {
	text := t.texts[relation]
	for _, id := range row {
		text = append(strconv.AppendInt(append(text, t.prefix...), int64(id), 10), '\t')
	}
	text[len(text)-1] = '\n'
	t.texts[relation] = text
}

// eachWorkload compares on the generated workloads, then on those of --workloads.
func (b *bench) eachWorkload(ctx context.Context, suite string, compare func(workload) error) {
	try := func(name string, load func() (workload, error)) {
		b.attempt(ctx, suite, name, func() error {
			w, err := load()
			if err != nil {
				return err
			}
			return compare(w)
		})
	}
	for _, g := range generators {
		try(g.fullName(), func() (workload, error) { return b.generate(g, b.scale) })
	}
	for _, name := range b.givenNames() {
		path := filepath.Join(b.workloadDir, name, name+".dl")
		if _, err := os.Stat(path); err == nil {
			try(givenPrefix+name, func() (workload, error) { return loadWorkload(givenPrefix+name, path) })
		}
	}
}

// givenNames lists the folder of --workloads.
func (b *bench) givenNames() (names []string) {
	entries, _ := os.ReadDir(b.workloadDir) // checked with the flags; without one, there are none
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func loadWorkload(name, path string) (workload, error) {
	program, err := os.ReadFile(path)
	return workload{name, filepath.Dir(path), path, string(program)}, err
}

func (b *bench) generate(g generator, scale float64) (workload, error) {
	dir := filepath.Join(b.scratch, fmt.Sprint(g.name, "-", scale))
	path := filepath.Join(dir, g.rules)
	if w, err := loadWorkload(g.fullName(), path); err == nil {
		return w, nil
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return workload{}, err
	}
	t := &tables{Rand: rand.New(rand.NewPCG(b.seed, hashLine([]byte(g.name)))), texts: map[string][]byte{}}
	g.fill(t, scale)
	for relation, text := range t.texts {
		if err := os.WriteFile(filepath.Join(dir, relation+".facts"), text, 0o666); err != nil {
			return workload{}, err
		}
	}
	program, err := programs.ReadFile("rules/" + g.rules)
	if err != nil {
		return workload{}, err
	}
	return workload{g.fullName(), dir, path, string(program)}, os.WriteFile(path, program, 0o666)
}
