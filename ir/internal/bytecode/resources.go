package bytecode

import (
	"io"

	"github.com/affinity/affinity/ir"
)

// The kinds of resource.
const (
	blobResource = iota
	boolResource
	stringResource
)

// maxResourceHeader is the most that an alignment and a size take.
const maxResourceHeader = 9 + 9

// readResources reads the index of the resources: groups that tools own, then
// groups that dialects own. Their values lie in the same order in another section.
func (r *reader) readResources(c *cursor, values *io.SectionReader) {
	file, next, size := values.Outer()
	end := next + size
	for externalGroups := c.count(); !c.atEnd(); externalGroups-- {
		resource := ir.Resource{External: externalGroups > 0}
		if resource.External {
			resource.Owner = r.string(c)
		} else {
			resource.Owner = *item(c, r.dialects, c.uint(), "dialect")
		}
		for range c.count() {
			r.checkContext()
			resource.Key = r.string(c)
			size := c.uint()
			kind := c.byte()
			if size > uint64(end-next) {
				c.failf("the resource %q runs past the end of its section", resource.Key)
			}
			if !resource.External {
				r.resourceKeys = append(r.resourceKeys, resource.Key)
			}
			if size > 0 { // otherwise the writer elided the value
				value := io.NewSectionReader(file, next, int64(size))
				r.module.Resources = append(r.module.Resources, r.withValue(resource, kind, value))
			}
			next += int64(size)
		}
	}
}

func (r *reader) withValue(resource ir.Resource, kind byte, value *io.SectionReader) ir.Resource {
	file, start, size := value.Outer()
	c := load(file, start, min(size, maxResourceHeader))
	switch kind {
	case blobResource:
		resource.Alignment = c.alignment()
		length := c.uint()
		if length > uint64(start+size-c.offset) {
			c.failf("the resource %q is shorter than its %d bytes", resource.Key, length)
		}
		// Padding comes first, so the bytes are the last of the value.
		resource.Blob = io.NewSectionReader(file, start+size-int64(length), int64(length))
	case boolResource:
		resource.Value = r.module.BoolAttr(c.bool())
	case stringResource:
		resource.Value = r.module.StringAttr(r.string(c))
	default:
		c.failf("the resource %q is of the unknown kind %d", resource.Key, kind)
	}
	r.charge(int64(len(resource.Key)) + resource.Value.TextSize())
	return resource
}
