package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/affinity/affinity/ir/asm"
	"github.com/affinity/affinity/ir/dialect"
	"github.com/affinity/affinity/ir/dialect/ods"
)

type importFlags struct {
	tblgen   string
	includes []string
	only     []string
	output   outputFlag
}

func (a *app) dialectImportCommand() *cobra.Command {
	var flags importFlags
	command := &cobra.Command{
		Use:   "import FILE…",
		Short: "Turn ODS into a dialect spec",
		Long: "Turn ODS into a dialect spec. FILE is a .td file, on which llvm-tblgen is run,\n" +
			"or the output of llvm-tblgen --dump-json.",
		Example: "  affinity dialect import MyOps.td -I include -o my.spec\n" +
			"  llvm-tblgen --dump-json -I include MyOps.td | affinity dialect import -",
		Args: cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, paths []string) error {
			return a.importDialects(command.Context(), paths, flags)
		},
	}
	command.Flags().StringVar(&flags.tblgen, "tblgen", "", "run `PROGRAM` on .td files (default llvm-tblgen-22, else llvm-tblgen)")
	command.Flags().StringArrayVarP(&flags.includes, "include-dir", "I", nil, "look in `DIR` for included .td files")
	command.Flags().StringArrayVar(&flags.only, "only", nil, "import `DIALECT` alone (default: those that are not embedded, if any)")
	flags.output.register(command)
	return command
}

func (a *app) importDialects(ctx context.Context, paths []string, flags importFlags) error {
	dumps := make([][]byte, len(paths))
	for i, path := range paths {
		var err error
		if dumps[i], err = a.readDump(ctx, path, flags); err != nil {
			return err
		}
	}
	specs, err := ods.Import(dumps...)
	if err == nil {
		specs, err = chooseSpecs(specs, flags.only)
	}
	if err != nil {
		return fmt.Errorf("cannot import: %w", err)
	}
	text := ods.Text(specs...)
	registry, err := dialect.Builtin().Load("<imported>", text)
	if err != nil {
		return err
	}
	for _, spec := range specs {
		a.listWhatIsLeft(spec, asm.CheckSyntax(registry, spec.Dialect))
	}
	return a.writeOutput(flags.output, func(w *bufio.Writer) error {
		_, err := w.WriteString(text)
		return err
	})
}

func (a *app) listWhatIsLeft(spec *ods.Spec, unreadable []string) {
	for _, item := range spec.Unchecked {
		a.say("note: left unchecked, as it is C++: %s\n", item)
	}
	for _, item := range unreadable {
		a.say("note: left to write: %s\n", item)
	}
	for _, op := range spec.WithoutFlow {
		a.say("note: left to write: %s: its flow is C++\n", op)
	}
	if len(unreadable)+len(spec.WithoutFlow) > 0 {
		a.say("note: state these in an overlay; until then such an op is read as without a spec, and an attribute or type is kept as written\n")
	}
}

func (a *app) readDump(ctx context.Context, path string, flags importFlags) ([]byte, error) {
	isODS := filepath.Ext(path) == ".td"
	if !isODS && (flags.tblgen != "" || len(flags.includes) > 0) {
		return nil, usageError("-I and --tblgen have no effect unless FILE is a .td file; leave them out")
	}
	_, text, err := a.readFile(path)
	if err != nil || !isODS {
		return []byte(text), err
	}
	candidates := []string{"llvm-tblgen-22", "llvm-tblgen"}
	if flags.tblgen != "" {
		candidates = []string{flags.tblgen}
	}
	for _, candidate := range candidates {
		if tblgen, err := exec.LookPath(candidate); err == nil {
			includes := slices.Concat(flags.includes, []string{filepath.Dir(path)}, installedIncludes(tblgen))
			return ods.Dump(ctx, tblgen, path, includes)
		}
	}
	return nil, errors.New("cannot find " + candidates[0] + "; name it with --tblgen, or give the output of its --dump-json")
}

// installedIncludes gives the folder of MLIR's own ODS, if it is installed beside a program.
func installedIncludes(program string) []string {
	resolved, err := filepath.EvalSymlinks(program)
	if err != nil {
		return nil
	}
	folder := filepath.Join(filepath.Dir(resolved), "..", "include")
	if _, err := os.Stat(filepath.Join(folder, "mlir")); err != nil {
		return nil
	}
	return []string{folder}
}

// chooseSpecs leaves out embedded dialects that a file merely includes: their
// ops would replace the embedded ones, and lose their flow.
func chooseSpecs(specs []*ods.Spec, only []string) ([]*ods.Spec, error) {
	for _, name := range only {
		if !slices.ContainsFunc(specs, func(s *ods.Spec) bool { return s.Dialect == name }) {
			return nil, fmt.Errorf("it defines no ops of '%s'", name)
		}
	}
	chosen := slices.DeleteFunc(slices.Clone(specs), func(s *ods.Spec) bool {
		if len(only) > 0 {
			return !slices.Contains(only, s.Dialect)
		}
		return slices.Contains(dialect.Builtin().Names(), s.Dialect)
	})
	if len(chosen) == 0 {
		return specs, nil
	}
	return chosen, nil
}
