package target

import (
	"strings"

	"github.com/gyre/gyre/internal/triple"
)

// A Cache is one level of data cache, as one core sees it.
type Cache struct {
	Bytes int
	// StreamCycles is what a miss costs if the prefetcher has seen it coming, and JumpCycles what it costs more if not.
	// Both are far below the latency, since a core waits for several lines at once.
	StreamCycles, JumpCycles float64
}

// CacheLine returns the bytes that a cache fetches at once.
func (t *Target) CacheLine() int {
	switch {
	case t.Arch == triple.SystemZ:
		return 256
	case t.Arch == triple.PowerPC || strings.HasPrefix(t.CPU, "apple-"):
		return 128
	}
	return 64
}

// Caches returns the first two levels. Where cores of one kind differ, it gives the smaller ones of the last ten years.
func (t *Target) Caches() [2]Cache {
	const kilobyte = 1 << 10
	first, second := 32*kilobyte, 512*kilobyte
	switch {
	case strings.HasPrefix(t.CPU, "apple-"):
		first, second = 128*kilobyte, 4096*kilobyte
	case t.Arch == triple.SystemZ:
		first, second = 128*kilobyte, 2048*kilobyte
	case t.Arch == triple.X86 && t.Has("avx512f"):
		second = 1024 * kilobyte
	}
	return [...]Cache{{first, 1.5, 1.5}, {second, 3, 12}}
}
