// Package parallel spreads independent jobs over goroutines.
package parallel

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
)

// A Panic carries a worker's panic to the goroutine that waited for it.
type Panic struct {
	Value any
	Stack []byte
}

func (p *Panic) Error() string { return fmt.Sprint(p.Value) }

// Workers returns n, or the number of cores if n is not positive.
func Workers(n int) int {
	if n <= 0 {
		return runtime.GOMAXPROCS(0)
	}
	return n
}

// Each calls job for 0 to n-1, starting them in order, and waits.
// If a job panics, no more start, and Each panics with a [*Panic].
func Each(n, workers int, job func(i int)) {
	var next atomic.Int64
	var failure atomic.Pointer[Panic]
	work := func() {
		growStack(false)
		defer func() {
			if value := recover(); value != nil {
				p, nested := value.(*Panic)
				if !nested {
					p = &Panic{value, debug.Stack()}
				}
				failure.CompareAndSwap(nil, p)
			}
		}()
		for i := int(next.Add(1)) - 1; i < n && failure.Load() == nil; i = int(next.Add(1)) - 1 {
			job(i)
		}
	}
	var others sync.WaitGroup
	for range min(Workers(workers), n) - 1 {
		others.Go(work)
	}
	work()
	others.Wait()
	if p := failure.Load(); p != nil {
		panic(p)
	}
}

// growStack has a large frame, so calling it grows the stack at once, while that is shallow.
// To double it again and again, deep in a pass, costs a hundredth of a short run.
//
//go:noinline
func growStack(use bool) byte {
	if !use {
		return 0
	}
	var frame [48 << 10]byte
	return frame[runtime.NumGoroutine()]
}
