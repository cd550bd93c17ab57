package solver

import (
	"context"
	"io/fs"
)

// Library is rules that programs build on, and that can grow without breaking them.
//
// A program sees the declarations of the prelude, but for those that a line
// "#pragma internal NAME…" lists. Of the files that it includes, it sees the
// relations, types, functors and macros that a line such as
//
//	#pragma public flow escapes PARENT
//
// lists, and it may include only files that have such a line. Where it declares
// one of those names, its own declaration counts for it, and the library's for the
// library. Whatever it does not see goes by "internal.NAME", and a file that is
// not public by "internal/PATH".
//
// A library's functor NAME calls the Go function "internal.NAME".
type Library struct {
	// Prelude holds declarations that need no include. None of it is warned about.
	Prelude Source
	// Files are searched after all that Options name.
	Files fs.FS
}

// Compile is like the function Compile, for sources that may use the library.
func (l Library) Compile(ctx context.Context, sources []Source, options Options) (*Program, error) {
	return compile(ctx, sources, l, options)
}
