package check

import (
	"github.com/gyre/gyre/internal/interp"
	"github.com/gyre/gyre/internal/ir"
)

// The events of a thread that acquires.
const (
	acquires       = "acquires"
	acquiringFence = "runs a fence that acquires"
)

// bytesPerThread is how much of an object another thread changes.
const bytesPerThread = 64

// synchronise plays the other threads. A program has no data race, so they can have used an object only if this thread
// has left it alone since its last release, and that shows only when it next acquires. At that point they have seen
// all such objects and may have changed them. An access may thus move into a critical section, but not out of one.
func (w *world) synchronise(address interp.Value, isAcquire, isRelease bool) {
	what, args, types := acquiringFence, []interp.Value(nil), []*ir.Type(nil)
	if address != nil {
		o := w.m.ObjectOf(address[0])
		if !w.isShared(o) || o.Kind == interp.Static && o.Global.Constant {
			return
		}
		what, args, types = acquires, []interp.Value{address}, []*ir.Type{w.m.Module().Ptr(0)}
	}
	if isAcquire {
		w.acquire(w.happen(what, args, types))
	}
	if isRelease {
		w.releasedAt = w.m.Now()
	}
}

func (w *world) acquire(e *event) {
	if w.replaying {
		w.compareShared(e, "when it acquires")
	} else {
		w.decideForThreads(e)
	}
	for _, change := range e.answer.writes {
		w.apply(change, interp.Call{})
	}
}

func (w *world) decideForThreads(e *event) {
	n := len(w.events)
	// With nothing seen between them, two fences may become one.
	e.optional = e.what == acquiringFence && n > 1 && w.events[n-2].what == acquiringFence
	if e.optional || n > callsWithMemory {
		return
	}
	w.openNamedGlobals()
	d := w.in.seed.withText(e.what).with(uint64(n))
	for _, o := range w.m.Touched() {
		if o.UsedSince(w.releasedAt) || !w.isWithinReach(o) {
			continue
		}
		if o.Written {
			e.memory = append(e.memory, objectImage{w.nameOf(o), o.Base, w.image(o.Pointer(), bytesPerObject, 0)})
		}
		start := o.Base
		if o.Kind == interp.Buffer {
			start = max(start, interp.BufferAddress(o.Index)+anchor)
		}
		size := min(bytesPerThread, o.Size-int64(start-o.Base))
		if !w.in.tame && size > 0 && o.Origins == nil && w.mayChange(o.PointerTo(start), size) {
			change := write{arg: -1, escaped: -1, address: start, data: make([]byte, size)}
			w.in.style(&d).fill(change.data, d, 0, w.before.Layout.BigEndian)
			e.answer.writes = append(e.answer.writes, change)
		}
	}
}

// openNamedGlobals touches the variables that the function accesses by name, so that other threads may change one before it is first read.
func (w *world) openNamedGlobals() {
	for v := range w.entry.Instrs() {
		if address := v.Address(); address != nil && address.Op == ir.OpGlobalVar {
			w.m.Open(w.m.Global(address.Global()))
		}
	}
}
