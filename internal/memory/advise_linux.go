package memory

import "syscall"

const (
	hasHugePages = true
	pageSize     = 2 << 20
)

// advise covers whole huge pages, so it may reach the array's neighbours on the
// heap. It is only a hint: it changes no content, and a refusal does no harm.
func advise(start, size uintptr) {
	first, end := start&^(pageSize-1), (start+size+pageSize-1)&^(pageSize-1)
	_, _, _ = syscall.Syscall(syscall.SYS_MADVISE, first, end-first, syscall.MADV_HUGEPAGE)
}

// populate changes no content either. It takes a page at a time, since other
// threads cannot map memory meanwhile.
func populate(start, size uintptr) {
	const populateWrite = 23 // MADV_POPULATE_WRITE, from Linux 5.14
	for page := start; page+pageSize <= start+size; page += pageSize {
		if _, _, refusal := syscall.Syscall(syscall.SYS_MADVISE, page, pageSize, populateWrite); refusal != 0 {
			return
		}
	}
}
