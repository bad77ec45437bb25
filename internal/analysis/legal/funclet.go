package legal

import "github.com/gyre/gyre/internal/ir"

// Under the exception handling of Windows and WebAssembly, each handler is a funclet. A call there has to name
// its pad in a bundle, or the code generator takes it for unreachable. Only an intrinsic that cannot unwind need not.

// CanSinkInto reports whether an instruction that may move, and so has no bundle, can stand in a later block.
func CanSinkInto(v *ir.Value, b *ir.Block) bool {
	if b.InsertionPoint() == nil {
		return false
	}
	return v.Op != ir.OpCall || v.Intrinsic().IsPure() || CanAddCall(b)
}

// CanAddCall reports whether a block may gain a call that has no bundle.
func CanAddCall(b *ir.Block) bool { return !HasFunclets(b.Func) || !isInFunclet(b) }

// CanAddCallBeside is [CanAddCall] for the place of a call, which needs no search: one that does not name a pad is in no funclet.
// If the place is not known, call is nil.
func CanAddCallBeside(f *ir.Func, call *ir.Value) bool {
	return !HasFunclets(f) || call != nil && call.Op == ir.OpCall && call.Intrinsic() == ir.NoIntrinsic && len(call.Site().Bundles) == 0
}

// HasFunclets reports whether a function's personality is one whose handlers are funclets.
func HasFunclets(f *ir.Func) bool {
	if f.Personality == nil {
		return false
	}
	switch f.Personality.Name() {
	case "__CxxFrameHandler3", "__CxxFrameHandler4", "__C_specific_handler", "_except_handler3", "_except_handler4",
		"__gxx_wasm_personality_v0", "ProcessCLRException":
		return true
	}
	return false
}

// isInFunclet reports whether a block can be reached from the pad of a funclet that has not returned.
func isInFunclet(b *ir.Block) bool {
	var seen ir.Set
	for work := []*ir.Block{b}; len(work) > 0; work = work[1:] {
		if work[0].IsPad() {
			return work[0].FirstNonPhi().Op != ir.OpLandingPad // a function has pads of one kind
		}
		for _, pred := range work[0].Preds() {
			if !endsOutermostCatch(pred.Term()) && seen.Add(pred.ID()) {
				work = append(work, pred)
			}
		}
	}
	return false
}

func endsOutermostCatch(term *ir.Value) bool {
	if term.Op != ir.OpCatchRet {
		return false
	}
	dispatch := term.Arg(0).Arg(0)
	return dispatch.Arg(0).Op == ir.OpNone
}
