package ir

import (
	"slices"
	"strings"
)

// HasHiddenEdges reports whether control may leave or enter f's code in ways that its edges do not show, so that no
// instruction of it may move or go. A coroutine that is yet to be split resumes at each suspension, on any thread.
// Under asynchronous exceptions a handler sees the variables as they were at whichever instruction faulted.
func (f *Func) HasHiddenEdges() bool { return f.IsCoroutine() || f.HasAsyncHandlers() }

// HasAsyncHandlers reports whether any instruction of f may enter one of its handlers.
func (f *Func) HasAsyncHandlers() bool {
	return f.Personality != nil && f.Module().HasAsyncExceptions()
}

// IsCoroutine reports whether f is a coroutine that is yet to be split. Not every front end says so with the attribute.
func (f *Func) IsCoroutine() bool { return f.Suspends || f.Has(PresplitCoroutine) }

// CoroutinePrefix starts the name of each coroutine intrinsic.
const CoroutinePrefix = "llvm.coro."

// UsesCoroutines reports whether the module declares a coroutine intrinsic.
func (m *Module) UsesCoroutines() bool {
	return slices.ContainsFunc(m.Funcs, func(f *Func) bool { return f.Intrinsic == OtherIntrinsic && strings.HasPrefix(f.name, CoroutinePrefix) })
}

// HasAsyncExceptions reports whether a hardware fault is an exception like any other, as under MSVC's /EHa.
func (m *Module) HasAsyncExceptions() bool { return m.flagIsSet("eh-asynch") }

// CatchesFaults reports whether f's handlers also see hardware faults. nounwind says nothing of those, so its invokes must stay.
func (f *Func) CatchesFaults() bool {
	if f.Personality == nil {
		return false
	}
	name := f.Personality.Name()
	return name == "__C_specific_handler" || strings.Contains(name, "_except_handler") || f.Module().HasAsyncExceptions()
}
