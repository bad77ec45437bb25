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
	heapFloor        = 112 << 20
	heapPerInputByte = 16

	// laterGrowth is how far the heap grows between later collections, in percent.
	laterGrowth = 150

	// Huge pages repay the asking from leastHugeInput bytes of input, or from leastHugeOptimised if it is to be optimised.
	leastHugeInput     = 2 << 20
	leastHugeOptimised = 64 << 10
	// A small input takes at most so many bytes of heap for each of its own, and asking for more costs time.
	mostHeapPerInputByte = 256
	maxHugeHeap          = 1 << 30
)

// prepareHeap delays the first collection and asks for huge pages, unless the user has tuned the collector.
func prepareHeap(inputSize int, optimising bool) {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	floor := heapFloor + heapPerInputByte*int64(inputSize)
	debug.SetGCPercent(-1)
	if inputSize >= leastHugeInput || optimising && inputSize >= leastHugeOptimised {
		preferHugePages(min(floor+floor/2, mostHeapPerInputByte*int64(inputSize), maxHugeHeap))
	}
	debug.SetMemoryLimit(floor)
	// The clean-up of an unreachable object runs after the first collection.
	runtime.AddCleanup(new(*int), func(percent int) {
		debug.SetGCPercent(percent)
		debug.SetMemoryLimit(math.MaxInt64)
	}, laterGrowth)
}
