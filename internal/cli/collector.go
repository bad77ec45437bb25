package cli

import (
	"math"
	"os"
	"runtime"
	"runtime/debug"
)

// Nearly all that reading allocates stays live, so collecting then would be wasted. The collector first
// runs when the heap has grown by a further heapHeadroom, plus headroomPerInputByte for each byte of input.
const (
	heapHeadroom         = 80 << 20
	headroomPerInputByte = 4

	// laterGrowth is how far the heap grows between later collections, in percent.
	laterGrowth = 150

	// A run is expected to need the headroom and heapPerInputByte for each byte of input. No more than maxClaim is claimed ahead.
	heapPerInputByte = 24
	maxClaim         = 1 << 30
)

// deferCollection stops the collector, unless the user has tuned it. Call the result once the input has been parsed.
func deferCollection(inputSize int) (parsed func()) {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return func() {}
	}
	debug.SetGCPercent(-1)
	preferHugePages(min(heapHeadroom+heapPerInputByte*int64(inputSize), maxClaim))
	return func() {
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		debug.SetMemoryLimit(int64(stats.Sys-stats.HeapReleased) + heapHeadroom + headroomPerInputByte*int64(inputSize))
		// The clean-up of an unreachable object runs after the first collection.
		runtime.AddCleanup(new(*int), func(percent int) {
			debug.SetGCPercent(percent)
			debug.SetMemoryLimit(math.MaxInt64)
		}, laterGrowth)
	}
}
