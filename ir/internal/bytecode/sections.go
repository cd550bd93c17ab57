package bytecode

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/affinity/affinity/ir/dialect"
)

// The ids of sections.
const (
	stringSection = iota
	dialectSection
	entrySection
	entryOffsetSection
	irSection
	resourceSection
	resourceOffsetSection
	dialectVersionSection
	propertySection
	sectionCount
)

const (
	// maxHeader bounds the magic number, the version and the producer's name.
	maxHeader = 4096
	// maxSectionHeader is the most that an id, a size and an alignment take.
	maxSectionHeader = 1 + 9 + 9
	// maxLoaded bounds the sections that are held in memory: all but the resources.
	maxLoaded = 2 << 30
)

// sections holds where each section is, by its id, or nil.
type sections [sectionCount]*io.SectionReader

// readSections reads the header, and finds the sections without reading them.
func (r *reader) readSections(file *io.SectionReader) *sections {
	c := load(file, 0, maxHeader)
	c.take(uint64(len(Magic)))
	r.version = c.uint()
	r.producer = c.terminated()
	if r.version > newestVersion {
		panic(refusal("write it with --emit-bytecode-version=6, or as text",
			"the bytecode is of version %d, from %q, and the newest that can be read is %d", r.version, r.producer, newestVersion))
	}
	found := &sections{}
	loaded := int64(0)
	for offset := c.offset; offset < file.Size(); {
		c = load(file, offset, maxSectionHeader)
		id, size, padding := c.sectionHeader()
		start := c.offset + padding
		switch {
		case id >= sectionCount:
			c.failf("%d is not the id of a section", id)
		case found[id] != nil:
			c.failf("section %d occurs twice", id)
		case start > file.Size() || size > uint64(file.Size()-start):
			c.failf("section %d has %d bytes, and runs past the end of the file", id, size)
		}
		found[id] = io.NewSectionReader(file, start, int64(size))
		offset = start + int64(size)
		if id != resourceSection {
			loaded += int64(size)
		}
	}
	if loaded > maxLoaded {
		panic(refusal("keep large constants in resources", "apart from its resources, the file is larger than the limit of 2 GiB"))
	}
	r.textLimit = min(textBase+textPerByte*loaded, maxText)
	return found
}

// terminated reads a text that ends in a zero byte.
func (c *cursor) terminated() string {
	length := strings.IndexByte(c.data, 0)
	if length < 0 {
		c.failf("a text has no end")
	}
	return c.take(uint64(length) + 1).data[:length]
}

// sectionHeader reads up to the padding that aligns a section's data in the file.
func (c *cursor) sectionHeader() (id byte, size uint64, padding int64) {
	const isAligned = 0x80
	id = c.byte()
	size = c.uint()
	if id&isAligned != 0 {
		alignment := c.alignment()
		padding = -c.offset & (int64(alignment) - 1)
	}
	return id &^ isAligned, size, padding
}

func (c *cursor) alignment() uint32 {
	alignment := c.uint()
	if alignment == 0 || alignment&(alignment-1) != 0 || alignment > 1<<31 {
		c.failf("%d is not an alignment", alignment)
	}
	return uint32(alignment)
}

// section reads a section that is nested in another.
func (c *cursor) section(want byte) cursor {
	id, size, padding := c.sectionHeader()
	if id != want {
		c.failf("section %d is where section %d belongs", id, want)
	}
	c.take(uint64(padding))
	return c.take(size)
}

func (s *sections) get(id int) *io.SectionReader {
	if s[id] == nil {
		panic(damage(0, "section %d is missing", id))
	}
	return s[id]
}

func (s *sections) load(id int) *cursor {
	file, start, size := s.get(id).Outer()
	return load(file, start, size)
}

// load reads size bytes of a file, or fewer at its end.
func load(file io.ReaderAt, offset, size int64) *cursor {
	var data strings.Builder
	data.Grow(int(size))
	if _, err := io.Copy(&data, io.NewSectionReader(file, offset, size)); err != nil && !errors.Is(err, io.EOF) {
		panic(refusal("", "cannot read the file: %v", err))
	}
	return &cursor{data.String(), offset}
}

// readStrings reads the lengths of the strings, which come last to first, and then the strings.
func (r *reader) readStrings(c *cursor) {
	sizes := list(c, c.uint)
	r.strings = make([]string, len(sizes))
	for i := range r.strings {
		r.strings[i] = strings.TrimSuffix(c.take(sizes[len(sizes)-1-i]).data, "\x00")
	}
	c.expectEnd("the strings")
}

func (r *reader) string(c *cursor) string { return *item(c, r.strings, c.uint(), "string") }

// flaggedString reads a string that has a flag from some version on.
func (r *reader) flaggedString(c *cursor, since uint64) (text string, flag bool) {
	if r.version < since {
		return r.string(c), false
	}
	index, flag := c.flagged()
	return *item(c, r.strings, index, "string"), flag
}

// opName is an entry of the table of op names.
type opName struct {
	name string
	spec *dialect.Op
	// registered reports that the writer knew the op, and so left out the names of its properties.
	registered bool
	layout     *layout // of the properties, once it is needed
}

func (r *reader) readDialects(c *cursor) {
	r.dialects = list(c, func() string {
		name, hasVersion := r.flaggedString(c, withDialectVersions)
		if hasVersion {
			c.section(dialectVersionSection) // the encodings that we know only ever add codes
		}
		return name
	})
	if slices.Contains(r.dialects, "vhlo") {
		panic(unknownDialect("vhlo", "types and attributes").WithHint(
			"this is a portable artifact of StableHLO, so get its text with `stablehlo-translate --deserialize`, or with mlir_module() of JAX's Exported"))
	}
	if r.version >= withOptionalLocs {
		c.uint() // the number of op names
	}
	for !c.atEnd() {
		prefix := *item(c, r.dialects, c.uint(), "dialect")
		for range c.count() {
			suffix, registered := r.flaggedString(c, withProperties)
			r.charge(int64(len(prefix) + len(suffix)))
			name := prefix
			if suffix != "" {
				name += "." + suffix
			}
			if name == "" || strings.Contains(name, "\x00") {
				c.failf("%q is not the name of an op", name)
			}
			r.opNames = append(r.opNames, &opName{name: name, spec: r.specs.Op(name), registered: registered})
		}
	}
}
