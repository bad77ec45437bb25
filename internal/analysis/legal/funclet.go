package legal

import "github.com/gyre/gyre/internal/ir"

// CanSinkInto reports whether an instruction that may move can stand in a later block.
// A call in a funclet has to name it, or the code generator takes the call for unreachable; and one that may move names none.
func CanSinkInto(v *ir.Value, b *ir.Block) bool {
	if b.InsertionPoint() == nil {
		return false
	}
	return v.Op != ir.OpCall || v.Intrinsic().IsPure() || !IsInFunclet(b)
}

// IsInFunclet reports whether a block can be reached from the pad of a funclet that has not returned.
func IsInFunclet(b *ir.Block) bool {
	if b.Func.Personality == nil {
		return false
	}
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
