package factfile

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"io"

	"github.com/klauspost/compress/flate"
)

// A gzip file is one deflate stream. Its pieces are compressed apart, each ending
// on a whole byte, so that threads can share the work and the results be joined.

// compressor compresses one piece after another.
type compressor struct {
	deflate *flate.Writer
	packed  bytes.Buffer
}

func (c *compressor) compress(text []byte) error {
	c.packed.Reset()
	if len(text) == 0 {
		return nil
	}
	if c.deflate == nil {
		c.deflate, _ = flate.NewWriter(nil, flate.BestSpeed) // the level is valid
	}
	c.deflate.Reset(&c.packed)
	if _, err := c.deflate.Write(text); err != nil {
		return err
	}
	return c.deflate.Flush()
}

// gzipStream puts the frame of RFC 1952 around compressed pieces.
type gzipStream struct{ checksum, size uint32 }

const (
	gzipHeader = gzipMark + "\x08\x00\x00\x00\x00\x00\x04\xff"
	// lastDeflateBlock is empty, and marked as the last.
	lastDeflateBlock = "\x03\x00"
)

func (g *gzipStream) write(out io.Writer, p *piece) error {
	if p.first {
		*g = gzipStream{}
		if _, err := io.WriteString(out, gzipHeader); err != nil {
			return err
		}
	}
	g.checksum = crc32.Update(g.checksum, crc32.IEEETable, p.text)
	g.size += uint32(len(p.text))
	packed := p.compressor.packed.Bytes()
	if p.last {
		packed = append(packed, lastDeflateBlock...)
		packed = binary.LittleEndian.AppendUint32(packed, g.checksum)
		packed = binary.LittleEndian.AppendUint32(packed, g.size)
	}
	_, err := out.Write(packed)
	return err
}
