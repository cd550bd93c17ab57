package factfile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/klauspost/compress/gzip"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/affinity/affinity/internal/memory"
)

const (
	// blockSize fits a core's cache.
	blockSize = 128 << 10
	// blockSlack is spare capacity that lets a parser load whole words at the end of a block.
	blockSlack = 16
	// maxBlock bounds what must be in memory at once: a line, or a JSON file.
	maxBlock = 1 << 30

	gzipMark = "\x1f\x8b"
)

// source cuts the text of a file into blocks of whole lines.
type source struct {
	file *os.File // nil for standard input
	text io.Reader
	// size is the length of the text, or zero if that is not known.
	size int64
	// rest is the start of a line that the last block left out.
	rest []byte
}

// unpacker holds the buffers between a file and its text, which are reused from file to file.
type unpacker struct {
	raw, unpacked *bufio.Reader
	gzip          *gzip.Reader
}

// open gives the file's text, unpacked and decoded.
func (f *File) open(stdin io.Reader, u *unpacker) (*source, error) {
	s := &source{text: stdin}
	switch {
	case f.path != "":
		file, err := os.Open(f.path)
		if err != nil {
			return nil, err
		}
		s = &source{file: file, text: file}
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			s.size = info.Size()
		}
	case stdin == nil:
		return nil, errors.New("there is no standard input")
	}
	if err := s.unpack(u); err != nil {
		s.close()
		return nil, err
	}
	return s, nil
}

func (s *source) unpack(u *unpacker) error {
	if u.raw == nil {
		*u = unpacker{raw: bufio.NewReader(nil), unpacked: bufio.NewReader(nil)}
	}
	text := u.raw
	text.Reset(s.text)
	start, err := text.Peek(len(gzipMark))
	if string(start) == gzipMark {
		if u.gzip == nil {
			u.gzip = new(gzip.Reader)
		}
		if err := u.gzip.Reset(text); err != nil {
			return err
		}
		s.size = 0
		text = u.unpacked
		text.Reset(u.gzip)
		start, err = text.Peek(1)
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	s.text = text
	// A byte-order mark is never ASCII. Other text is spared the decoder's copying.
	if len(start) > 0 && start[0] >= 0x80 {
		s.text = transform.NewReader(text, unicode.BOMOverride(transform.Nop))
	}
	return nil
}

// fill gives b the next lines, or all the rest.
func (s *source) fill(b *block, all bool) {
	b.size = s.size
	b.text = append(b.text, s.rest...)
	for room := blockSize; ; room = len(b.text) {
		if len(b.text) >= maxBlock {
			b.err = fmt.Errorf("it has a line, or a JSON array, longer than the limit of %d GiB", maxBlock>>30)
			return
		}
		searched := len(b.text)
		b.text, b.err = readMore(s.text, b.text, room)
		if b.err != nil {
			break
		}
		if newline := bytes.LastIndexByte(b.text[searched:], '\n'); !all && newline >= 0 {
			end := searched + newline + 1
			s.rest = append(s.rest[:0], b.text[end:]...)
			b.text = b.text[:end]
			b.last = false
			return
		}
	}
	if b.err == io.EOF { //nolint:errorlint // a reader ends with this very value
		b.err = nil
	}
	if b.first && bytes.IndexByte(b.text, '\n') < 0 {
		replaceCarriageReturns(b.text)
	}
}

// readMore appends that many bytes to text, or fewer with an error.
func readMore(r io.Reader, text []byte, count int) ([]byte, error) {
	end := len(text) + count
	if cap(text) < end+blockSlack {
		const usualRest = 4 << 10
		text = append(memory.Make[byte](0, end+usualRest+blockSlack), text...)
	}
	for len(text) < end {
		n, err := r.Read(text[len(text):end])
		text = text[:len(text)+n]
		if err != nil {
			return text, err
		}
	}
	return text, nil
}

// replaceCarriageReturns is for a file whose lines all end in a lone CR.
func replaceCarriageReturns(text []byte) {
	for i, c := range text {
		if c == '\r' {
			text[i] = '\n'
		}
	}
}

func (s *source) close() {
	if s != nil && s.file != nil {
		_ = s.file.Close() // it was only read
	}
}
