package inline

import (
	"github.com/gyre/gyre/internal/ir"
)

// Under the exception handling of Windows and WebAssembly, each handler is a funclet. Its pad names the pad that it
// lies within, and its calls name their own pad in a "funclet" bundle. What is outermost in the callee moves into the call's funclet:
//
//	call void @f() [ "funclet"(token %outer) ]      =>      call void @g() [ "funclet"(token %outer) ]
//	                                                        %inner = cleanuppad within %outer []
//
// All exceptions that leave one funclet must go to one place. So once a funclet is known to unwind to a pad of its
// own function, nothing in it can unwind to the caller, whatever it says; and no edge may be added that would say otherwise.

// enclosingPad returns the pad of the funclet that a call, a pad or a cleanupret lies directly within, or nil.
func enclosingPad(v *ir.Value) *ir.Value {
	pad := bundleArg(v, funcletBundle)
	if isFuncletPad(v) || v.Op == ir.OpCleanupRet {
		pad = v.Arg(0)
	}
	if pad == nil || !isFuncletPad(pad) {
		return nil
	}
	return pad
}

func isFuncletPad(v *ir.Value) bool { return v.Op.IsPad() && v.Op != ir.OpLandingPad }

// unwindsToCaller reports whether v is a cleanupret or a catchswitch that names no pad to unwind to.
func unwindsToCaller(v *ir.Value) bool {
	return v.Op == ir.OpCleanupRet && len(v.Blocks()) == 0 || v.Op == ir.OpCatchSwitch && v.Has(ir.UnwindToCaller)
}

// localUnwinders is the set of a function's funclets that an edge leaves for a pad of the same function.
type localUnwinders map[*ir.Value]bool

func findLocalUnwinders(f *ir.Func) localUnwinders {
	found := localUnwinders{}
	for b := range f.Blocks() {
		term := b.Term()
		mayUnwind := term.Op == ir.OpInvoke || term.Op == ir.OpCleanupRet || term.Op == ir.OpCatchSwitch
		if !mayUnwind || unwindsToCaller(term) {
			continue
		}
		left := term
		if term.Op != ir.OpCatchSwitch {
			left = enclosingPad(term)
		}
		// The edge leaves each funclet up to the one that its target lies within.
		stop := enclosingPad(term.Succ(len(term.Blocks()) - 1).FirstNonPhi())
		for ; left != nil && left != stop && !found[left]; left = enclosingPad(left) {
			found[left] = true
		}
	}
	return found
}

// enclose reports whether an instruction lies, however deep, within one of the funclets.
func (found localUnwinders) enclose(v *ir.Value) bool {
	if len(found) == 0 {
		return false
	}
	// Each pad has a block of its own, so a longer chain is a cycle in unreachable code.
	for range v.Func().LiveBlocks() {
		v = enclosingPad(v)
		if v == nil || found[v] {
			break
		}
	}
	return found[v]
}

// nestInFunclet puts the copy of a pad or a cleanupret into the call's funclet, and notes whether it leaves the callee.
func (c *copier) nestInFunclet(original, copied *ir.Value) {
	if c.funclet != nil && copied.Arg(0).Op == ir.OpNone {
		copied.SetArg(0, c.funclet)
	}
	if c.unwinders == nil {
		c.unwinders = findLocalUnwinders(c.callee)
	}
	if unwindsToCaller(original) && !c.unwinders.enclose(original) {
		c.unwindingOut = append(c.unwindingOut, copied)
	}
}

// closeCleanups deals with the cleanuprets that would unwind through a call that has no handler, when the call's funclet cannot be left so.
func (c *copier) closeCleanups() {
	if c.funclet == nil || len(c.unwindingOut) == 0 {
		return
	}
	unwinders := findLocalUnwinders(c.caller)
	for _, v := range c.unwindingOut {
		if v.Op == ir.OpCleanupRet && unwinders.enclose(v) {
			ir.Before(v).Unreachable()
		}
	}
}

// needsFuncletBundle reports whether a call in a funclet must say so. The code generator takes one that does not for unreachable.
func needsFuncletBundle(call *ir.Value) bool {
	if call.Op == ir.OpCallBr {
		return false // it may not name a pad
	}
	callee := call.Callee()
	becomesNoCall := callee != nil && callee.Intrinsic != ir.NoIntrinsic && callee.AttrsSeenBy(nil).Fn.Has(ir.NoUnwind) && !isNamed(callee, "objc.")
	return !becomesNoCall
}
