package dialect

import (
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/affinity/affinity/diag"
)

// Header is the first line of a spec, which states the format's version.
const Header = headerWord + " 1"

const (
	headerWord    = "affinity-spec"
	latestVersion = 1
)

// place is a byte offset in a spec.
type place struct {
	source *diag.Source
	offset int
}

func (p place) position() diag.Position {
	if p.source == nil {
		return diag.Position{}
	}
	return p.source.Position(p.offset)
}

// declaration is a line that starts in column 1, with the indented ones below it.
type declaration struct {
	place
	end   int
	order int // among its dialect's declarations
}

func (d *declaration) text() string { return d.source.Text[d.offset:d.end] }

// section is the declarations under one "dialect" line.
type section struct {
	dialect      string
	declarations []declaration
}

func (s section) has(keyword string) bool {
	return slices.ContainsFunc(s.declarations, func(d declaration) bool { return strings.HasPrefix(d.text(), keyword) })
}

// split finds a spec's declarations without reading them.
func split(source *diag.Source) ([]section, diag.List) {
	var all []declaration
	offset := 0
	for line := range strings.Lines(source.Text) {
		content := strings.TrimSpace(line)
		if content != "" && !strings.HasPrefix(content, "//") {
			if line[0] == content[0] || len(all) == 0 {
				all = append(all, declaration{place: place{source, offset}})
			}
			all[len(all)-1].end = offset + len(strings.TrimRight(line, " \t\r\n"))
		}
		offset += len(line)
	}
	if problem := checkHeader(source, all); problem != nil {
		return nil, diag.List{problem}
	}
	var sections []section
	for _, d := range all[1:] {
		if strings.HasPrefix(d.text(), "dialect") {
			s := d.scan()
			s.expect("dialect")
			sections = append(sections, section{dialect: s.plainName("a dialect's name")})
			if s.finish() != nil {
				return nil, diag.List{s.problem}
			}
			continue
		}
		if len(sections) == 0 {
			return nil, diag.List{source.Errorf(d.offset, "expected 'dialect NAME' before the first declaration")}
		}
		last := &sections[len(sections)-1]
		last.declarations = append(last.declarations, d)
	}
	return sections, nil
}

func checkHeader(source *diag.Source, all []declaration) *diag.Diagnostic {
	if len(all) == 0 || !strings.HasPrefix(all[0].text(), headerWord) {
		return source.Errorf(0, "not a dialect spec").
			WithHint("start with '" + Header + "', or convert ODS with 'affinity dialect import'")
	}
	s := all[0].scan()
	switch version, err := strconv.Atoi(strings.TrimSpace(strings.TrimPrefix(s.rest(), headerWord))); {
	case err != nil || version < 1:
		return source.Errorf(all[0].offset, "expected the version of the spec format").WithHint("write '" + Header + "'")
	case version > latestVersion:
		return source.Errorf(all[0].offset, "this spec has version %d of the format, and this build reads up to %d", version, latestVersion).
			WithHint("use a newer affinity")
	}
	return nil
}

// index finds the dialect's declarations by name, once.
func (d *Dialect) index() *Dialect {
	d.indexed.Do(func() {
		d.ops = map[string]*opEntry{}
		d.patterns = map[string]*opEntry{}
		d.named = map[string]*declaration{}
		d.templates = map[string]*declaration{}
		d.fragments = map[string]*declaration{}
		d.attrs = map[string]*definitionEntry{}
		d.types = map[string]*definitionEntry{}
		d.constraints = map[string]*Constraint{}
		order := 0
		for _, s := range d.sections() {
			for _, found := range s.declarations {
				if len(d.problems) >= maxProblems {
					return
				}
				order++
				found.order = order
				if problem := d.declare(&found); problem != nil {
					d.problems = append(d.problems, problem)
				}
			}
		}
	})
	return d
}

func (d *Dialect) sections() []section {
	var all []section
	for _, file := range d.files {
		text, _ := fs.ReadFile(embedded, "specs/"+file)
		sections, problems := split(diag.NewSource(file, string(text)))
		all = append(all, sections...)
		d.problems = append(d.problems, problems...)
	}
	isForeign := func(s section) bool { return s.dialect != d.Name }
	all = slices.DeleteFunc(all, isForeign)
	loaded := slices.DeleteFunc(slices.Clone(d.registry.loaded), isForeign)
	return append(all, withoutRepeats(loaded, all)...)
}

// withoutRepeats drops from imported specs the declarations that an embedded spec has word for word.
// Importing an embedded dialect again would otherwise replace its ops, and lose their overlays.
func withoutRepeats(loaded, embedded []section) []section {
	if len(loaded) == 0 {
		return nil
	}
	known := map[string]bool{}
	for _, s := range embedded {
		for _, found := range s.declarations {
			known[found.text()] = found.text() != "partial"
		}
	}
	for i, s := range loaded {
		if s.has("partial") && !s.has("extend") {
			loaded[i].declarations = slices.DeleteFunc(slices.Clone(s.declarations), func(found declaration) bool { return known[found.text()] })
		}
	}
	return loaded
}

var declarationWords = []string{"op", "extend", "constraint", "enum", "attr", "type", "template", "fragment", "partial", "dialect"}

func (d *Dialect) declare(found *declaration) *diag.Diagnostic {
	s := found.head()
	switch keyword := s.name("a declaration"); keyword {
	case "op":
		for more := true; more; more = s.more() {
			table, name := d.opName(&s)
			if old := table[name]; old != nil {
				s.checkFresh(old.declarations[0], name)
			}
			table[name] = &opEntry{declarations: []*declaration{found}}
		}
	case "partial":
		d.partial = true
		_ = s.finish()
	case "extend":
		d.declareOverlay(&s, found)
	case "constraint", "enum":
		name := s.plainName("a name")
		if name != "" && (name[0] < 'A' || name[0] > 'Z') {
			s.failAtLast("the name of a constraint or an enum starts with a capital letter")
		}
		s.declareIn(d.named, name, found)
	case "template":
		s.declareIn(d.templates, s.name("a name"), found)
	case "fragment":
		s.declareIn(d.fragments, s.name("a name"), found)
	case "attr":
		d.attrs[d.Name+"."+s.name("a name")] = &definitionEntry{declaration: found}
	case "type":
		d.types[d.Name+"."+s.name("a name")] = &definitionEntry{declaration: found}
	default:
		s.failUnknown("declaration", keyword, slices.Values(declarationWords))
	}
	return s.problem
}

func (d *Dialect) declareOverlay(s *scanner, found *declaration) {
	if s.accept("having") {
		s.name("a trait")
		_ = s.finish()
		d.overlays = append(d.overlays, found)
		return
	}
	for more := true; more; more = s.more() {
		table, name := d.opName(s)
		if table[name] == nil {
			if pattern := d.pattern(name); pattern != nil {
				table[name] = &opEntry{declarations: slices.Clone(pattern.declarations)}
			}
		}
		if entry := table[name]; entry != nil {
			entry.declarations = append(entry.declarations, found)
		} else {
			s.failUnknown("op", name, maps.Keys(d.ops))
		}
	}
}

func (s *scanner) declareIn(table map[string]*declaration, name string, found *declaration) {
	if old := table[name]; old != nil {
		s.checkFresh(old, name)
	}
	table[name] = found
}

// checkFresh refuses a second declaration in one file. A later file may replace one.
func (s *scanner) checkFresh(old *declaration, name string) {
	if old.source == s.source {
		s.failAtLast("'%s' is declared twice", name).note(old.place, "first declared here")
	}
}

// Source gives the dialect's declarations as one spec, overlays last.
func (d *Dialect) Source() string {
	var out strings.Builder
	out.WriteString(Header + "\ndialect " + d.Name + "\n")
	wasLong := true
	for _, s := range d.sections() {
		for _, found := range s.declarations {
			long := strings.Contains(found.text(), "\n")
			if long || wasLong {
				out.WriteByte('\n')
			}
			out.WriteString(found.text() + "\n")
			wasLong = long
		}
	}
	return out.String()
}
