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
