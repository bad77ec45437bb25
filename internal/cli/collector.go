package cli

import (
	"math"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// The collector does not run until the process holds heapFloor bytes, plus heapPerInputByte for each byte of input.
// Below that the memory is less than a compiler takes anyway, and collecting would only cost time.
const (
	heapFloor        = 96 << 20
	heapPerInputByte = 8

	// leastGrowth is how far a heap that is near the floor, or above it, grows between collections, in percent.
	leastGrowth = 65

	// A smaller input than leastCollected hardly ever reaches the floor, so nothing is gained by making its dead parts collectable.
	leastCollected = 256 << 10

	// Huge pages repay the asking from leastHugeInput bytes of input, or from leastHugeOptimised if it is to be optimised.
	leastHugeInput     = 256 << 10
	leastHugeOptimised = 4 << 10
	// A small input takes at most so many bytes of heap for each of its own, and asking for more costs time.
	mostHeapPerInputByte = 1024
	maxHugeHeap          = 1 << 30
)

// prepareHeap puts off collections and asks for huge pages, unless the user has tuned the collector.
func prepareHeap(inputSize int, optimising bool) {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	floor := heapFloor + heapPerInputByte*int64(inputSize)
	debug.SetGCPercent(-1)
	if inputSize >= leastHugeInput || optimising && inputSize >= leastHugeOptimised {
		preferHugePages(min(2*floor, mostHeapPerInputByte*int64(inputSize), maxHugeHeap))
	}
	debug.SetMemoryLimit(floor)
	paceAfterCollection(floor)
}

// paceAfterCollection sets, after each collection, how far the heap may grow before the next.
func paceAfterCollection(floor int64) {
	// The clean-up of an unreachable object runs after the next collection.
	runtime.AddCleanup(new(*int), func(floor int64) {
		live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(live)
		debug.SetGCPercent(growthFor(int64(live[0].Value.Uint64()), floor))
		debug.SetMemoryLimit(math.MaxInt64)
		paceAfterCollection(floor)
	}, floor)
}

// growthFor returns by what percentage a heap may grow. The floor counts the runtime's own memory, which is about a tenth.
func growthFor(live, floor int64) int { return max(int(90*floor/max(live, 1))-100, leastGrowth) }
