package main

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/internal/phase"
	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/ir/dialect"
)

// inputFlags say how a command reads MLIR.
type inputFlags struct {
	specs dialectFlag
	part  string
	split bool
}

func (f *inputFlags) register(command *cobra.Command) {
	f.specs.register(command)
	command.Flags().StringVar(&f.part, "part", "", "read one dump of a log: its number, or the last after a pass (`N|PASS`)")
	command.Flags().BoolVar(&f.split, "split-input-file", false, "read each part between '// -----' lines on its own")
}

// readModules parses a file. Its error has the first mistake of each part.
func (a *app) readModules(ctx context.Context, path string, flags inputFlags) ([]*ir.Module, error) {
	dialects, err := a.loadDialects(flags.specs)
	if err != nil {
		return nil, err
	}
	parts, err := a.readParts(path, flags)
	if err != nil {
		return nil, err
	}
	return a.parseParts(ctx, dialects, parts, flags)
}

func (a *app) parseParts(ctx context.Context, dialects *dialect.Registry, parts []asm.Part, flags inputFlags) ([]*ir.Module, error) {
	defer phase.Start(ctx, "parse")()
	var modules []*ir.Module
	var problems diag.List
	for _, part := range parts {
		m, err := part.Parse(ctx, asm.ParseOptions{Dialects: dialects})
		if err != nil && diag.Of(err) == nil {
			return nil, err
		}
		problems = append(problems, diag.Of(err)...)
		modules = append(modules, m)
	}
	if len(problems) > 0 {
		return nil, problems
	}
	if flags.part != "" && modules[0].Top.Offset == ir.NoOffset && isOfLog(parts[0]) {
		a.report(aboutFile(parts[0], diag.Note, "this dump is not of a whole module, so its globals and callees are unknown").
			WithHint("write the log with --mlir-print-ir-module-scope --mlir-disable-threading"))
	}
	a.noteInexact(modules...)
	return modules, nil
}

func isOfLog(part asm.Part) bool {
	return len(asm.Part{Source: part.Source, End: len(part.Source.Text)}.Dumps()) > 0
}

// readParts gives the spans of a file that the flags ask for, at least one.
func (a *app) readParts(path string, flags inputFlags) ([]asm.Part, error) {
	file, err := a.openFile(path)
	if err != nil {
		return nil, err
	}
	return a.chooseParts(file, flags)
}

func (a *app) openFile(path string) (asm.Part, error) {
	if info, err := os.Stat(path); path != "-" && err == nil && info.Mode().IsRegular() {
		a.paceForText(int(info.Size())) // or reading it would start a collection
		if file, ok := a.openBytecode(path, info.Size()); ok {
			return file, nil
		}
	}
	name, text, err := a.readFile(path)
	if err != nil {
		return asm.Part{}, err
	}
	a.paceForText(len(text))
	if a.analysing {
		faultAhead(text)
	}
	return asm.Open(name, text)
}

// openBytecode reports whether a file is bytecode. If so it stays open until nothing
// refers to it, since its resources are read only if they are printed.
func (a *app) openBytecode(path string, size int64) (asm.Part, bool) {
	file, err := os.Open(path)
	if err != nil {
		return asm.Part{}, false // readFile says why
	}
	part, ok := asm.OpenBytecode(path, file, size)
	if !ok {
		_ = file.Close() // it was only read
	}
	a.outputs.Protect(path)
	return part, ok
}

func (a *app) chooseParts(file asm.Part, flags inputFlags) ([]asm.Part, error) {
	switch dumps := file.Dumps(); {
	case len(dumps) > 0:
		a.partlyRead.Store(true)
		dump, err := a.chooseDump(dumps, flags.part)
		return []asm.Part{dump.Part}, err
	case flags.part != "":
		parts := file.Split()
		a.partlyRead.Store(true)
		if number, err := strconv.Atoi(flags.part); err == nil && number >= 1 && number <= len(parts) {
			return parts[number-1 : number], nil
		}
		return nil, aboutFile(file, diag.Error, "there is no part '%s'", flags.part).
			WithHint(fmt.Sprintf("the file is no log of IR dumps, and its parts are numbered from 1 to %d", len(parts)))
	case flags.split:
		return file.Split(), nil
	default:
		return []asm.Part{file}, nil
	}
}

func (a *app) chooseDump(dumps []asm.Dump, choice string) (asm.Dump, error) {
	file := dumps[0].Part
	if choice == "" {
		if len(dumps) == 1 {
			return dumps[0], nil
		}
		return asm.Dump{}, listDumps(dumps, aboutFile(file, diag.Error, "this is a log of %d IR dumps", len(dumps)))
	}
	if number, err := strconv.Atoi(choice); err == nil && number >= 1 && number <= len(dumps) {
		return dumps[number-1], nil
	}
	chosen, count := -1, 0
	for i, dump := range dumps {
		if dump.IsOf(choice) {
			count++
			if chosen < 0 || !dump.Before || dumps[chosen].Before {
				chosen = i
			}
		}
	}
	if chosen < 0 {
		return asm.Dump{}, listDumps(dumps, aboutFile(file, diag.Error, "the log has no dump '%s'", choice))
	}
	if count > 1 {
		a.report(aboutFile(file, diag.Note, "%d dumps are of '%s'; reading the last, --part %d", count, choice, chosen+1))
	}
	return dumps[chosen], nil
}

// listDumps adds to an error the dumps at both ends of a log.
func listDumps(dumps []asm.Dump, problem *diag.Diagnostic) error {
	const shown = 10
	for i, dump := range dumps {
		if i < shown || i >= len(dumps)-shown {
			header := dump.Source.Position(dump.Start - 1)
			header.Column = 1
			problem = problem.WithNote(&diag.Diagnostic{Position: header, Message: fmt.Sprintf("dump %d: %s", i+1, dump.Title)})
		}
	}
	return problem.WithHint(fmt.Sprintf("pick one with --part N (1 to %d) or --part PASS", len(dumps)))
}

func aboutFile(part asm.Part, severity diag.Severity, format string, args ...any) *diag.Diagnostic {
	return &diag.Diagnostic{Position: diag.Position{File: part.Source.Name}, Severity: severity, Message: fmt.Sprintf(format, args...)}
}

// noteInexact says, in one line, which dialects of a file have no spec.
func (a *app) noteInexact(modules ...*ir.Module) {
	var dialects []string
	for _, m := range modules {
		dialects = append(dialects, m.InexactDialects()...)
	}
	if len(dialects) == 0 {
		return
	}
	slices.Sort(dialects)
	a.report(aboutFile(asm.Part{Source: modules[0].Source}, diag.Note,
		"ops of %s have no spec and were read inexactly", strings.Join(slices.Compact(dialects), ", ")).
		WithHint("for an exact reading, have your compiler print with --mlir-print-op-generic, or load a spec with --dialect"))
}

// printFlags say how a command prints MLIR.
type printFlags struct{ generic, locations bool }

func (f *printFlags) register(command *cobra.Command) {
	flags := command.Flags()
	flags.BoolVar(&f.generic, "generic", false, "print ops in generic form")
	flags.BoolVar(&f.generic, "mlir-print-op-generic", false, "the same as --generic")
	flags.BoolVar(&f.locations, "mlir-print-debuginfo", false, "keep the input's loc(...) locations")
}

// writeModules prints the modules that were read to the place that -o names, which may be their own file.
func (a *app) writeModules(ctx context.Context, to outputFlag, modules []*ir.Module, flags printFlags) error {
	a.allowRewriting(modules[0])
	return a.writeOutput(to, func(out *bufio.Writer) error { return printModules(ctx, out, modules, flags) })
}

// printModules writes the modules with a separator line between them.
func printModules(ctx context.Context, out *bufio.Writer, modules []*ir.Module, flags printFlags) error {
	defer phase.Start(ctx, "print")()
	options := asm.PrintOptions{Generic: flags.generic, Locations: flags.locations}
	for i, m := range modules {
		if i > 0 {
			if _, err := out.WriteString("\n" + asm.Separator + "\n"); err != nil {
				return err
			}
		}
		if err := asm.Print(ctx, out, m, options); err != nil {
			return err
		}
	}
	return nil
}
