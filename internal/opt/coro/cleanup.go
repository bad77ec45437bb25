package coro

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

// Cleanup lowers the intrinsics that were kept for [Elide].
//
//	%h = call ptr @llvm.coro.begin(token %id, ptr %memory)      =>      %memory
//
// It is legal for any coroutine that has been split: its frame is then allocated, as the source says.
var Cleanup = &pass.Pass{
	Name:         "coro-cleanup",
	Summary:      "lower the coroutine intrinsics that are left after splitting and eliding",
	Required:     true,
	KnowsRuntime: true,
	Module:       cleanUp,
}

func cleanUp(m *pass.Module) {
	if !m.UsesCoroutines() {
		return
	}
	for _, f := range m.Definitions() {
		for _, v := range callsOf(f, opPartAddress, opID) {
			if operation(v) == opPartAddress {
				v.Replace(loadPart(ir.Before(v), v.Arg(0), partOf(v)))
			} else if !v.Arg(idParts).IsZero() {
				keepAllocation(v)
			}
		}
	}
}

// partOf returns the part that a call of llvm.coro.subfn.addr asks for.
func partOf(address *ir.Value) part {
	if address.Arg(1).IsZero() {
		return resumePart
	}
	return destroyPart
}

// keepAllocation lowers a ramp's llvm.coro.id, and the intrinsics that take it, for a frame that is allocated.
func keepAllocation(id *ir.Value) {
	for _, alloc := range usersOf(id, opAlloc) {
		decide(alloc, alloc.Type.Bool(true))
	}
	for _, v := range slices.Concat(usersOf(id, opFree), usersOf(id, opBegin)) {
		v.Replace(v.Arg(1))
	}
	id.Replace(id.Type.Zero())
}

// dropAllocation is [keepAllocation] for a frame that lies in the given memory.
func dropAllocation(id, memory *ir.Value) {
	for _, begin := range usersOf(id, opBegin) {
		begin.Replace(memory)
	}
	for _, v := range slices.Concat(usersOf(id, opAlloc), usersOf(id, opFree)) {
		decide(v, v.Type.Zero())
	}
	id.Replace(id.Type.Zero())
}
