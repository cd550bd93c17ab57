package preprocess

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/affinity/affinity/diag"
)

// Besides an index into Options.IncludeFS, a file's system is one of these.
const (
	onDisk   = -1
	inMemory = -2
)

// fileKey is a path in a file system.
type fileKey struct {
	system int
	path   string
}

type file struct {
	*diag.Source
	// identity is the same however the file was reached.
	identity fileKey
}

func rootFile(source Source) *file {
	identity := fileKey{inMemory, source.Name}
	if info, err := os.Stat(source.Name); err == nil && !info.IsDir() {
		identity = diskIdentity(source.Name)
	}
	return &file{newSource(source.Name, source.Text), identity}
}

func diskIdentity(name string) fileKey {
	if absolute, err := filepath.Abs(name); err == nil {
		name = absolute
	}
	if resolved, err := filepath.EvalSymlinks(name); err == nil {
		name = resolved
	}
	return fileKey{onDisk, name}
}

// once leaves the file if it was read before.
func (r *reader) once() {
	r.left = r.entered[r.identity]
	r.entered[r.identity] = true
}

func (r *reader) include(name string, at int) error {
	if r.depth >= maxDepth {
		return r.Errorf(at, "includes are nested more than %d deep", maxDepth).
			WithHint("if files include one another, begin each with '#pragma once'")
	}
	r.includes++
	if r.includes > maxIncludes {
		return r.Errorf(at, "more than %d includes", maxIncludes).WithHint("begin each file with '#pragma once'")
	}
	for _, candidate := range r.candidates(name) {
		f, err := r.open(candidate)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err != nil {
			return r.Errorf(at, "cannot include '%s': %v", name, err)
		}
		r.traceInclude(name, at, f)
		if r.entered[f.identity] {
			return nil
		}
		if err := r.process(f, r); err != nil {
			return err
		}
		return r.checkOutput(at)
	}
	if err := r.includeFromLibrary(name, at); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if r.options.Trace != nil {
		return nil
	}
	return r.Errorf(at, "cannot find the included file '%s'", name).WithHint("check the name, or add its folder with -I")
}

// candidates lists where name may be. An embedded file never includes one from disk.
func (r *reader) candidates(name string) []fileKey {
	if filepath.IsAbs(name) {
		return []fileKey{{onDisk, name}}
	}
	var keys []fileKey
	if system := r.identity.system; system >= 0 {
		keys = append(keys, fileKey{system, path.Join(path.Dir(r.Name), name)})
	} else {
		if system == onDisk {
			keys = append(keys, fileKey{onDisk, filepath.Join(filepath.Dir(r.Name), name)})
			// If the file is a link, its neighbours are where it leads.
			keys = append(keys, fileKey{onDisk, filepath.Join(filepath.Dir(r.identity.path), name)})
		}
		for _, dir := range r.options.IncludeDirs {
			keys = append(keys, fileKey{onDisk, filepath.Join(dir, name)})
		}
	}
	for system := range r.options.IncludeFS {
		keys = append(keys, fileKey{system, path.Clean(name)})
	}
	return keys
}

func (p *processor) open(key fileKey) (*file, error) {
	if f := p.files[key]; f != nil {
		return f, nil
	}
	text, err := p.read(key)
	if err != nil {
		return nil, err
	}
	f := &file{newSource(key.path, string(text)), key}
	if key.system == onDisk {
		f.identity = diskIdentity(key.path)
		p.result.Files = append(p.result.Files, key.path)
	}
	p.files[key] = f
	return f, nil
}

func (p *processor) read(key fileKey) ([]byte, error) {
	if key.system != onDisk {
		if !fs.ValidPath(key.path) {
			return nil, fs.ErrNotExist
		}
		return fs.ReadFile(p.options.IncludeFS[key.system], key.path)
	}
	for path, text := range p.options.Unsaved {
		if filepath.Base(path) == filepath.Base(key.path) && diskIdentity(path) == diskIdentity(key.path) {
			return []byte(text), nil
		}
	}
	info, err := os.Stat(key.path)
	switch {
	case errors.Is(err, fs.ErrPermission):
		return nil, err
	case err != nil, info.IsDir():
		return nil, fs.ErrNotExist
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not a regular file")
	case info.Size() > maxOutput:
		return nil, errors.New("it is too large for a program")
	}
	return os.ReadFile(key.path)
}

// includeChain gives the places of the includes that led here, outermost first.
func (r *reader) includeChain() string {
	chain := ""
	for outer := r.includer; outer != nil; outer = outer.includer {
		chain = outer.Position(outer.at).String() + ";" + chain
	}
	return strings.TrimSuffix(chain, ";")
}
