package runner

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/affinity/affinity/diag"
	"github.com/affinity/affinity/facts"
	"github.com/affinity/affinity/facts/factfile"
	"github.com/affinity/affinity/facts/factfile/sqlite"
	"github.com/affinity/affinity/internal/phase"
	"github.com/affinity/affinity/solver"
)

// Files is a new database for a program, with the files that its directives name.
type Files struct {
	Facts *facts.Database

	program         *solver.Program
	options         Options
	inputs, outputs []directedFile
}

type directedFile struct {
	*factfile.File
	relation *solver.Relation
	position solver.Position
}

// Open checks a program's directives, and protects its inputs and included files in options.Batch.
func Open(program *solver.Program, options Options) (*Files, error) {
	options.FactDir = cmp.Or(options.FactDir, lastPragma(program, "fact-dir"), ".")
	options.OutputDir = cmp.Or(options.OutputDir, lastPragma(program, "output-dir"), ".")
	f := &Files{Facts: program.NewDatabase(), program: program, options: options}
	for _, relation := range program.Relations() {
		for i, directive := range relation.Directives {
			repeats := func(other solver.Directive) bool {
				return other.Kind == directive.Kind && maps.Equal(other.Parameters, directive.Parameters)
			}
			if slices.ContainsFunc(relation.Directives[:i], repeats) {
				continue
			}
			if err := f.add(relation, directive); err != nil {
				return nil, &diag.Diagnostic{Position: directive.Position, Severity: diag.Error, Message: err.Error()}
			}
		}
	}
	if options.Batch != nil {
		f.protect(options.Batch)
	}
	return f, nil
}

func lastPragma(program *solver.Program, key string) (value string) {
	for _, pragma := range program.Pragmas() {
		if pragma.Key == key {
			value = pragma.Value
		}
	}
	return value
}

func (f *Files) add(relation *solver.Relation, directive solver.Directive) (err error) {
	rows := f.Facts.Relation(relation.Name)
	file := directedFile{relation: relation, position: directive.Position}
	switch directive.Kind {
	case "input":
		file.File, err = factfile.Input(rows, f.options.FactDir, directive.Parameters)
	case "output":
		file.File, err = factfile.Output(rows, f.options.OutputDir, directive.Parameters)
	default:
		file.File = factfile.Size(rows)
	}
	if err != nil {
		return err
	}
	for _, message := range file.Ignored() {
		if f.options.Warn != nil {
			f.options.Warn(&diag.Diagnostic{Position: directive.Position, Severity: diag.Warning, Message: message})
		}
	}
	isSame := func(other directedFile) bool {
		return file.Path() != "" && other.Place() == file.Place() && other.HasFormOf(file.File)
	}
	if directive.Kind == "input" {
		f.inputs = append(f.inputs, file)
	} else if !slices.ContainsFunc(f.outputs, isSame) {
		f.outputs = append(f.outputs, file)
	}
	return nil
}

// Wanted names the relations that the outputs need, after those of Options.Wanted.
func (f *Files) Wanted() []string {
	wanted := append([]string{}, f.options.Wanted...)
	for _, output := range f.outputs {
		wanted = append(wanted, output.relation.Name)
	}
	// The rules of a prelude's relation report something, such as an error.
	for _, relation := range f.program.Relations() {
		if relation.Prelude && relation.Derived {
			wanted = append(wanted, relation.Name)
		}
	}
	return wanted
}

// Read reads the inputs that some relations depend on.
func (f *Files) Read(ctx context.Context, wanted []string) error {
	defer phase.Start(ctx, "read")()
	needs, err := f.program.Needs(wanted)
	if err != nil {
		return err
	}
	needed := map[*solver.Relation]bool{}
	for _, relation := range needs {
		needed[relation] = true
	}
	var files []*factfile.File
	for _, input := range f.inputs {
		if needed[input.relation] {
			files = append(files, input.File)
		}
	}
	return factfile.Read(ctx, f.Facts, files, f.fileOptions())
}

// ReadAll reads every input, for a prompt, which keeps the standard input for its commands.
// A run does not read a file that no output depends on, so a fault in one is only a warning.
func (f *Files) ReadAll(ctx context.Context) error {
	for _, input := range f.inputs {
		if input.Path() == "" {
			return &diag.Diagnostic{
				Position: input.position, Severity: diag.Error, Hint: "put its facts in a file",
				Message: input.relation.Name + " reads the standard input, which has the prompt's commands",
			}
		}
	}
	wanted := f.Wanted()
	if len(f.outputs) == 0 {
		wanted = nil // no run of these rules shows which files matter
	}
	needs, err := f.program.Needs(wanted)
	if err != nil {
		return err
	}
	if err := f.Read(ctx, wanted); err != nil {
		return err
	}
	for _, relation := range f.program.Relations() {
		if slices.Contains(needs, relation) {
			continue
		}
		if err := f.readSpare(ctx, relation); err != nil {
			return err
		}
	}
	return nil
}

// readSpare reads the files of a relation, or else leaves it empty and warns.
func (f *Files) readSpare(ctx context.Context, relation *solver.Relation) error {
	for _, input := range f.inputs {
		if input.relation != relation {
			continue
		}
		err := factfile.Read(ctx, f.Facts, []*factfile.File{input.File}, f.fileOptions())
		if err == nil {
			continue
		}
		if ctx.Err() != nil {
			return err
		}
		f.Facts.Relation(relation.Name).Clear()
		if f.options.Warn != nil {
			cause, _, _ := strings.Cut(err.Error(), "\n")
			message := fmt.Sprintf("%s, which no output needs, starts with no facts: %s", relation.Name, cause)
			f.options.Warn(&diag.Diagnostic{Position: input.position, Severity: diag.Warning, Message: message})
		}
		break
	}
	return nil
}

// Write writes the outputs. Names may be nil.
func (f *Files) Write(ctx context.Context, names factfile.Names) error {
	defer phase.Start(ctx, "write")()
	options := f.fileOptions()
	options.Names = names
	if options.Batch == nil {
		options.Batch = &factfile.Batch{}
		defer options.Batch.Discard()
		f.protect(options.Batch)
	}
	if err := f.allowUpdates(options.Batch); err != nil {
		return err
	}
	files := make([]*factfile.File, len(f.outputs))
	for i, output := range f.outputs {
		files[i] = output.File
	}
	if err := factfile.Write(ctx, f.Facts, files, options); err != nil || f.options.Batch != nil {
		return err
	}
	return options.Batch.Commit()
}

func (f *Files) fileOptions() factfile.Options {
	o := f.options
	return factfile.Options{Stdin: o.Stdin, Stdout: o.Stdout, Threads: o.Threads, Warn: o.Warn, Batch: o.Batch, SQLite: sqlite.Engine{}}
}

func (f *Files) protect(batch *factfile.Batch) {
	for _, path := range f.program.Includes() {
		batch.Protect(path)
	}
	for _, input := range f.inputs {
		if input.Path() != "" {
			batch.Protect(input.Path())
		} else if stdin, ok := f.options.Stdin.(*os.File); ok {
			if info, err := stdin.Stat(); err == nil {
				batch.ProtectInfo("<stdin>", info)
			}
		}
	}
}

// allowUpdates lifts the protection of an input in the two cases where an output
// loses nothing of it: it is another table of the database, or the same relation
// written back in the same form. With ReplaceInputs it does so in all cases.
func (f *Files) allowUpdates(batch *factfile.Batch) error {
	var inputs []os.FileInfo
	for _, output := range f.outputs {
		old, err := os.Stat(output.Path())
		if err != nil || !old.Mode().IsRegular() {
			continue
		}
		if inputs == nil {
			inputs = f.statInputs()
		}
		for i, input := range f.inputs {
			if inputs[i] == nil || !os.SameFile(old, inputs[i]) {
				continue
			}
			from := input.Place()
			to := output.Place()
			isOtherTable := from.Table != to.Table && from.Table != "" && to.Table != ""
			isWrittenBack := output.HasFormOf(input.File) && !input.DropsFields()
			if !isOtherTable && !isWrittenBack && !f.options.ReplaceInputs {
				return &diag.Diagnostic{
					Position: output.position, Severity: diag.Error,
					Message: fmt.Sprintf("the output of %s would replace %s, the input of %s", output.relation.Name, input.Path(), input.relation.Name),
					Hint:    "write to another folder with -D or, if that is meant, pass --replace-inputs",
				}
			}
			batch.Unprotect(input.Path())
		}
	}
	return nil
}

func (f *Files) statInputs() []os.FileInfo {
	infos := make([]os.FileInfo, len(f.inputs))
	for i, input := range f.inputs {
		infos[i], _ = os.Stat(input.Path()) // what is not there cannot be replaced
	}
	return infos
}
