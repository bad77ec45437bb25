package ir

import (
	"slices"
	"strings"
)

// unknownIntrinsicAttrs returns what may be relied on of an [OtherIntrinsic], given what its declaration says.
//
// LLVM gives an intrinsic its own attributes whatever is written, so front ends may leave any of them out. That is safe
// for one that allows something, such as nounwind. But those that forbid something have to be assumed.
func unknownIntrinsicAttrs(f *Func, stated Attrs) *Attrs {
	m, attrs := f.Module(), stated
	name := strings.TrimPrefix(f.name, "llvm.")
	family, _, _ := strings.Cut(name, ".")
	// LLVM itself declares these with no attributes.
	isPlainCall := name == "coro.resume" || name == "coro.destroy" || strings.HasPrefix(name, "coro.await.suspend.")
	isGPUs := slices.Contains([]string{"amdgcn", "r600", "nvvm", "spv", "dx"}, family) || strings.HasPrefix(name, "experimental.convergence.")
	switch {
	case stated.Fn == nil && !isPlainCall:
		attrs.Fn = m.WithKinds(nil, Convergent, NoDuplicate, NoMerge)
	case isGPUs && !stated.Fn.HasAny(NoSync, Speculatable):
		attrs.Fn = m.WithKinds(stated.Fn, Convergent)
	}

	// A result may be based on an argument that is said not to be captured: llvm.coro.promise moves between a
	// coroutine's handle and its promise, and llvm.coro.free returns the frame that it is given.
	if result := f.Result(); result.Scalar().IsPtr() || result.IsAggregate() {
		for i, param := range stated.Params {
			if captures := param.Captures(); captures != CapturesAll {
				attrs = attrs.WithParam(i, m.WithAttrs(param, MakeCaptures(captures.Other(), CapturesAll.Other()).Attr()))
			}
		}
	}
	return &attrs
}
