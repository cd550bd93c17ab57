package printer

import (
	"encoding/binary"
	"fmt"
	"io"

	"github.com/affinity/affinity/ir"
	"github.com/affinity/affinity/ir/internal/spelling"
)

// resources prints the resources of a bytecode file as a section of metadata.
// Those of one owner are adjacent, and so are the external ones.
func (p *Printer) resources(all []ir.Resource) {
	if len(all) == 0 {
		return
	}
	p.Text("\n{-#\n")
	for i, resource := range all {
		startsKind := i == 0 || all[i-1].External != resource.External
		startsOwner := startsKind || all[i-1].Owner != resource.Owner
		switch {
		case i == 0:
		case startsKind:
			p.Text("\n    }\n  },\n")
		case startsOwner:
			p.Text("\n    },\n")
		default:
			p.Text(",\n")
		}
		if startsKind && resource.External {
			p.Text("  external_resources: {\n")
		} else if startsKind {
			p.Text("  dialect_resources: {\n")
		}
		if startsOwner {
			p.out = append(spelling.AppendName(append(p.out, "    "...), resource.Owner), ": {\n"...)
		}
		p.out = append(spelling.AppendName(append(p.out, "      "...), resource.Key), ": "...)
		p.resourceValue(resource)
	}
	p.Text("\n    }\n  }\n#-}\n")
}

// resourceValue prints a blob in hexadecimal after its alignment, a piece at a time.
func (p *Printer) resourceValue(resource ir.Resource) {
	if resource.Blob == nil {
		p.out = resource.Value.Append(p.out)
		return
	}
	p.Text(`"0x`)
	p.out = spelling.AppendHex(p.out, string(binary.LittleEndian.AppendUint32(nil, resource.Alignment)))
	size := resource.Blob.Size()
	buffer := make([]byte, min(size, flushSize))
	for done := int64(0); done < size && p.err == nil; done += flushSize {
		piece := buffer[:min(size-done, flushSize)]
		if _, err := io.ReadFull(io.NewSectionReader(resource.Blob, done, flushSize), piece); err != nil {
			p.err = fmt.Errorf("cannot read the resource %q: %w", resource.Key, err)
		}
		p.out = spelling.AppendHex(p.out, string(piece))
		p.flush()
	}
	p.Text(`"`)
}
