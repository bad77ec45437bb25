package cli

import (
	"math"
	"os"
	"runtime"
	"runtime/debug"
)

// The collector first runs when the process holds heapFloor bytes, plus heapPerInputByte for each byte of input.
// Until then nearly all that is allocated is still live, so collecting would be wasted.
const (
	heapFloor        = 80 << 20
	heapPerInputByte = 12

	// laterGrowth is how far the heap grows between later collections, in percent.
	laterGrowth = 150

	// maxHugeHeap bounds the address space that is claimed ahead of need.
	maxHugeHeap = 1 << 30
)

// deferCollection delays the first collection, unless the user has tuned the collector.
func deferCollection(inputSize int) {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	floor := heapFloor + heapPerInputByte*int64(inputSize)
	debug.SetGCPercent(-1)
	preferHugePages(min(floor+heapPerInputByte*int64(inputSize), maxHugeHeap))
	debug.SetMemoryLimit(floor)
	// The clean-up of an unreachable object runs after the first collection.
	runtime.AddCleanup(new(*int), func(percent int) {
		debug.SetGCPercent(percent)
		debug.SetMemoryLimit(math.MaxInt64)
	}, laterGrowth)
}
