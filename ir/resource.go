package ir

import "io"

// Resource is a named value that a bytecode file keeps apart from its ops, as a
// rule the weights that a `dense_resource<key>` attribute refers to.
type Resource struct {
	// Owner is a dialect, such as "builtin", or a tool if External is set.
	Owner    string
	External bool
	Key      string
	// Blob is the part of the file that holds the bytes, which have not been
	// read. It is nil for a string or a boolean. Use ReadAt, or a reader of your
	// own made with io.NewSectionReader, since the module may be shared.
	Blob *io.SectionReader
	// Alignment is that of the blob, in bytes.
	Alignment uint32
	// Value is the string or the boolean, if there is no blob.
	Value *Attribute
}
