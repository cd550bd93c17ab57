package atomicfile

// TemporaryPath is where the new content is until the commit, for a library that
// wants to open it by name. It is "" for a device or a pipe.
func (f *File) TemporaryPath() string {
	if f.target == "" {
		return ""
	}
	return f.file.Name()
}
