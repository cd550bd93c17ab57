package affinity_test

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/affinity/affinity/internal/record"
)

func isInternal(path string) bool { return strings.Contains(path+"/", "/internal/") }

// publicPackages loads the packages that another module can import, as the compiler sees them.
func publicPackages(t *testing.T) (packages []*types.Package) {
	// go test caches a result by the files that the test itself looks at, and not by those that go list does.
	require.NoError(t, filepath.WalkDir(".", func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == ".git" && entry.IsDir() {
			return fs.SkipDir
		}
		return err
	}))
	listing, err := exec.CommandContext(t.Context(), "go", "list", "-f", "{{if ne .Name \"main\"}}{{.ImportPath}}{{end}}", "./...").Output()
	require.NoError(t, err)
	var paths []string
	for path := range strings.FieldsSeq(string(listing)) {
		if !isInternal(path) {
			paths = append(paths, path)
		}
	}
	listing, err = exec.CommandContext(t.Context(), "go", append([]string{"list", "-export", "-f", "{{.ImportPath}} {{.Export}}"}, paths...)...).Output()
	require.NoError(t, err)
	files := map[string]string{}
	for line := range strings.Lines(string(listing)) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		files[path] = file
	}
	loader := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(files[path]) })
	for _, path := range paths {
		loaded, err := loader.Import(path)
		require.NoError(t, err)
		packages = append(packages, loaded)
	}
	return packages
}

// surface spells exported declarations, one a line.
type surface struct {
	lines []string
	// aliases gives the public name of each internal type that has one.
	aliases map[*types.TypeName]string
	// leaks are internal types that a line mentions, and that have none.
	leaks []string
}

func shortPath(p *types.Package) string { return strings.TrimPrefix(p.Path(), modulePath) }

// spell leaves out the names of parameters, which are no promise.
func (s *surface) spell(t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		return s.named(t)
	case *types.Pointer:
		return "*" + s.spell(t.Elem())
	case *types.Slice:
		return "[]" + s.spell(t.Elem())
	case *types.Map:
		return "map[" + s.spell(t.Key()) + "]" + s.spell(t.Elem())
	case *types.Signature:
		return "func" + s.signature(t)
	default:
		return t.String()
	}
}

func (s *surface) named(t *types.Named) string {
	object := t.Obj()
	name := object.Name()
	if object.Pkg() != nil {
		name = object.Pkg().Name() + "." + name
	}
	if alias := s.aliases[object]; alias != "" {
		name = alias
	} else if object.Pkg() != nil && (isInternal(object.Pkg().Path()) || !object.Exported()) {
		s.leaks = append(s.leaks, name)
	}
	var arguments []string
	for argument := range t.TypeArgs().Types() {
		arguments = append(arguments, s.spell(argument))
	}
	if arguments != nil {
		name += "[" + strings.Join(arguments, ", ") + "]"
	}
	return name
}

func (s *surface) signature(t *types.Signature) string {
	list := func(tuple *types.Tuple) (spelled []string) {
		for v := range tuple.Variables() {
			spelled = append(spelled, s.spell(v.Type()))
		}
		return spelled
	}
	parameters := list(t.Params())
	if last := len(parameters) - 1; t.Variadic() {
		parameters[last] = "..." + parameters[last][len("[]"):]
	}
	return strings.TrimSuffix("("+strings.Join(parameters, ", ")+") ("+strings.Join(list(t.Results()), ", ")+")", " ()")
}

func (s *surface) add(object types.Object) {
	start := shortPath(object.Pkg()) + "." + object.Name()
	switch object := object.(type) {
	case *types.Const:
		s.lines = append(s.lines, fmt.Sprintf("%s const %s = %s", start, s.spell(object.Type()), object.Val().ExactString()))
	case *types.Var:
		s.lines = append(s.lines, start+" var "+s.spell(object.Type()))
	case *types.Func:
		s.lines = append(s.lines, start+" "+s.spell(object.Type()))
	case *types.TypeName:
		named, isNamed := types.Unalias(object.Type()).(*types.Named)
		if object.IsAlias() && (!isNamed || s.aliases[named.Obj()] != object.Pkg().Name()+"."+object.Name()) {
			s.lines = append(s.lines, start+" = "+s.spell(object.Type()))
		} else {
			s.addType(start, named)
		}
	}
}

func (s *surface) addType(start string, t *types.Named) {
	switch underlying := t.Underlying().(type) {
	case *types.Interface:
		// All methods are in one line, since one more would break whoever implements it.
		var methods []string
		for method := range underlying.Methods() {
			methods = append(methods, method.Name()+s.signature(method.Signature()))
		}
		s.lines = append(s.lines, start+" interface { "+strings.Join(methods, "; ")+" }")
		return
	case *types.Struct:
		s.lines = append(s.lines, start+" struct")
		s.addFields(start, underlying)
	default:
		s.lines = append(s.lines, start+" type "+s.spell(underlying))
	}
	ofValues := types.NewMethodSet(t)
	for selection := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		if method := selection.Obj(); method.Exported() {
			receiver := " pointer method"
			if ofValues.Lookup(method.Pkg(), method.Name()) != nil {
				receiver = " method"
			}
			s.lines = append(s.lines, start+"."+method.Name()+receiver+strings.TrimPrefix(s.spell(method.Type()), "func"))
		}
	}
}

func (s *surface) addFields(start string, t *types.Struct) {
	for i := range t.NumFields() {
		if field := t.Field(i); field.Exported() {
			line := start + "." + field.Name() + map[bool]string{true: " embedded ", false: " field "}[field.Embedded()] + s.spell(field.Type())
			if key, tagged := reflect.StructTag(t.Tag(i)).Lookup("json"); tagged {
				line += " json:" + key
			}
			s.lines = append(s.lines, line)
		}
	}
}

func TestExportedNamesAreOnRecord(t *testing.T) {
	var exported []types.Object
	for _, p := range publicPackages(t) {
		for _, name := range p.Scope().Names() {
			if token.IsExported(name) {
				exported = append(exported, p.Scope().Lookup(name))
			}
		}
	}
	s := surface{aliases: map[*types.TypeName]string{}}
	for _, object := range exported {
		named, isNamed := types.Unalias(object.Type()).(*types.Named)
		if _, isType := object.(*types.TypeName); isType && isNamed && isInternal(named.Obj().Pkg().Path()) && s.aliases[named.Obj()] == "" {
			s.aliases[named.Obj()] = object.Pkg().Name() + "." + object.Name()
		}
	}
	for _, object := range exported {
		s.add(object)
	}
	assert.Empty(t, s.leaks, "the public packages mention types that a user cannot name")
	record.Check(t, "go.txt", s.lines)
}
