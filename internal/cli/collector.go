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

	// An input of at least leastHugeInput bytes repays the time that asking for huge pages takes. It is expected
	// to need the headroom and heapPerInputByte for each of its bytes, of which at most maxHugeHeap are asked for.
	leastHugeInput   = 128 << 10
	heapPerInputByte = 24
	maxHugeHeap      = 1 << 30
)

// A collector is the command's hold on the garbage collector. It has none if the user has tuned that.
type collector struct{ held bool }

func holdCollector() collector {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return collector{}
	}
	debug.SetGCPercent(-1)
	return collector{held: true}
}

// expect readies the heap for an input that is about to be parsed.
func (c collector) expect(inputSize int) {
	if c.held && inputSize >= leastHugeInput {
		preferHugePages(min(heapHeadroom+heapPerInputByte*int64(inputSize), maxHugeHeap))
	}
}

// release lets the collector run once the headroom is used up.
func (c collector) release(inputSize int) {
	if !c.held {
		return
	}
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	debug.SetMemoryLimit(int64(stats.Sys-stats.HeapReleased) + heapHeadroom + headroomPerInputByte*int64(inputSize))
	// The clean-up of an unreachable object runs after the first collection.
	runtime.AddCleanup(new(*int), func(percent int) {
		debug.SetGCPercent(percent)
		debug.SetMemoryLimit(math.MaxInt64)
	}, laterGrowth)
}
