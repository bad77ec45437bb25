package cli

import (
	"bytes"
	"errors"
	"io"
	"os"
	"runtime/debug"
	"syscall"
)

// preferHugePages asks for the next stretch of the heap to be backed by huge pages. A fault for each 4 KiB is a fifth
// of a short run's time. Many systems give huge pages only on request, and Go's runtime makes none.
func preferHugePages(size int64) {
	policy, err := os.ReadFile("/sys/kernel/mm/transparent_hugepage/enabled")
	if err != nil || !bytes.Contains(policy, []byte("[madvise]")) {
		return
	}
	// The array is never touched, so it takes no memory. The advice outlasts it, and serves what takes its place.
	_ = syscall.Madvise(make([]byte, size), syscall.MADV_HUGEPAGE) // a refusal costs only speed
	debug.FreeOSMemory()
}

// readRegular returns a regular file's content, which is read-only. A large one is mapped, which spares a copy.
func readRegular(path string, size int64) ([]byte, error) {
	const leastMapped = 64 << 10
	if size < leastMapped {
		return os.ReadFile(path)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	content, err := syscall.Mmap(int(file.Fd()), 0, int(size), syscall.PROT_READ, syscall.MAP_PRIVATE|syscall.MAP_POPULATE)
	if err != nil {
		content, err = io.ReadAll(file) // not every file system can map
	}
	return content, errors.Join(err, file.Close())
}
