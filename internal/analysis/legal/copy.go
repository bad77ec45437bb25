package legal

import (
	"strings"

	"github.com/gyre/gyre/internal/ir"
)

// isConvergent reports whether v is a call that communicates with the threads which run it together with this one.
// Which those are depends on the branches that lead to it, so it must not come to depend on more of them, or fewer.
func isConvergent(v *ir.Value) bool { return v.Op.IsCall() && v.HasFnAttr(ir.Convergent) }

// CanRegroupThreads reports whether the threads that reach an instruction together may come to reach it apart, or the reverse.
func CanRegroupThreads(v *ir.Value) bool { return !isConvergent(v) }

// CanRepeat reports whether an instruction may be written out several times in a row, as unrolling does.
// The threads that shared one execution still share one.
func CanRepeat(v *ir.Value) bool {
	if v.Type.IsToken() {
		// No phi can merge the copies of a token, and one that anchors convergence must stay the only one.
		if isConvergent(v) || !ir.All(v.Users(), func(user *ir.Value) bool { return user.Block() == v.Block() }) {
			return false
		}
	}
	return v.Op != ir.OpIndirectBr && v.Op != ir.OpCallBr && !MustStayUnique(v)
}

// MustStayUnique reports whether v is a call of which the whole module may hold no second copy.
func MustStayUnique(v *ir.Value) bool { return v.Op.IsCall() && v.HasFnAttr(ir.NoDuplicate) }

// CanCopy reports whether an instruction may be copied so that some paths take one copy, and some the other.
func CanCopy(v *ir.Value) bool { return CanRepeat(v) && CanRegroupThreads(v) }

// FinalCall returns the call that a block must return from at once, or nil: one marked musttail, or of llvm.experimental.deoptimize.
func FinalCall(b *ir.Block) *ir.Value {
	if b.Term().Op != ir.OpRet {
		return nil
	}
	call := b.Term().Prev()
	if call != nil && call.Op == ir.OpBitCast {
		call = call.Prev()
	}
	if call == nil || call.Op != ir.OpCall {
		return nil
	}
	if call.Has(ir.MustTail) || call.Intrinsic() == ir.OtherIntrinsic && strings.HasPrefix(call.Callee().Name(), "llvm.experimental.deoptimize") {
		return call
	}
	return nil
}

// HasFinalCall reports whether some block of a function has a [FinalCall], which ties the function's result, and
// the way in which its arguments are passed, to those of a callee.
func HasFinalCall(f *ir.Func) bool {
	return ir.Any(f.Blocks(), func(b *ir.Block) bool { return FinalCall(b) != nil })
}
