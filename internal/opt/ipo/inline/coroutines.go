package inline

import (
	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/ir"
)

// ownerThreshold is what a call for which [destroysLocalCoroutine] holds may cost, however seldom it runs.
const ownerThreshold = 150

// destroysLocalCoroutine reports whether a call looks like the destructor of a local object that owns a coroutine.
// The coroutine's frame can be elided only if all those are inlined, even the ones that only an exception reaches.
func destroysLocalCoroutine(call *ir.Value) bool {
	partAddress := call.Module().Lookup(ir.CoroutinePrefix + "subfn.addr")
	if partAddress == nil || call.NumCallArgs() == 0 || pointers.Object(call.Arg(0)).Op != ir.OpAlloca {
		return false
	}
	const destroyPart = 1
	callee := call.Callee()
	return callee.Len() <= ownerThreshold &&
		ir.Any(callee.Instrs(), func(v *ir.Value) bool { return v.Callee() == partAddress.Func && v.Arg(1).IsInt(destroyPart) })
}
