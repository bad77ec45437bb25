package pass

import "github.com/gyre/gyre/internal/flow"

// A Lifetime says how long an analysis's result holds.
type Lifetime uint8

// The lifetimes. None outlasts the phase in which a worker has the function.
const (
	UntilEdited      Lifetime = iota // any edit of the function ends it
	UntilFlowChanges                 // only an edit of the control flow does
	SelfUpdating                     // the result reads the function's journal, and keeps itself right
)

// An Analysis describes something that is computed for a function when a pass asks, and kept while it holds.
// Each has a method of [Func] that asks for it.
type Analysis[T any] struct {
	Name    string
	Lasts   Lifetime
	Compute func(*Func) T
}

type cached struct {
	name    string
	version int
	result  any
}

// Of returns the analysis's result for f as it is now.
func (a *Analysis[T]) Of(f *Func) T {
	version, slot := a.version(f), f.slot(a.Name)
	if f.cache[slot].version == version {
		f.Flow.Note(a.Name, flow.Reused)
		return f.cache[slot].result.(T)
	}
	if f.cache[slot].result != nil {
		f.Flow.Note(a.Name, flow.Invalidated)
	}
	f.Flow.Note(a.Name, flow.Computed)
	result := a.Compute(f) // may ask for others, and so move the cache
	f.cache[slot].result, f.cache[slot].version = result, version
	return result
}

// version returns a number that changes when the analysis's result ceases to hold.
func (a *Analysis[T]) version(f *Func) int {
	return [...]int{UntilEdited: f.Version(), UntilFlowChanges: f.Flow.Version(), SelfUpdating: 0}[a.Lasts]
}

func (f *Func) slot(name string) int {
	for i := range f.cache {
		if f.cache[i].name == name {
			return i
		}
	}
	f.cache = append(f.cache, cached{name: name, version: -1})
	return len(f.cache) - 1
}
