package cli

import (
	"bytes"
	"os"
	"runtime"
	"runtime/debug"
	"strings"
	"syscall"
	"unsafe"
)

// preferHugePages asks for the next stretch of the heap to be backed by huge pages. A fault for each 4 KiB is a fifth
// of a short run's time. Many systems give huge pages only on request, and Go's runtime makes none.
func preferHugePages(size int64) {
	policy, err := os.ReadFile("/sys/kernel/mm/transparent_hugepage/enabled")
	if err != nil || !bytes.Contains(policy, []byte("[madvise]")) {
		return
	}
	// The array is never touched, so it takes no memory. The advice outlasts it, and serves what takes its place.
	// Unlike a builder, make would clear all of it whenever it happens to start on a page that has been used.
	var array strings.Builder
	array.Grow(int(size))
	array.WriteByte(0)
	_ = syscall.Madvise(unsafe.Slice(unsafe.StringData(array.String()), size), syscall.MADV_HUGEPAGE) // a refusal costs only speed
	// On several threads, this would spin while it waits for one that a busy machine has put off.
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	debug.FreeOSMemory()
}
