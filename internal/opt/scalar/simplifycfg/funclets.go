package simplifycfg

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
)

// Under the exception handling of Windows and WebAssembly each clean-up is a funclet, which costs a function or a try block of its own.
//
// All exceptions that leave one funclet must go to one place. That stays so here, because all the edges into a pad are changed alike.

// simplifyCleanup deals with the end of a clean-up.
func (s *simplifier) simplifyCleanup(ret *ir.Value) bool {
	// Where faults are caught, the pads also mark the extent of each scope.
	return ret.Arg(0).Op == ir.OpCleanupPad && !s.f.CatchesFaults() && (bypassCleanup(ret) || joinCleanups(ret))
}

// bypassCleanup leads the exceptions past a clean-up that does nothing.
//
//	  invoke void @f() to label %ok unwind label %empty
//	empty:                                                  =>      invoke void @f() to label %ok unwind label %next
//	  %pad = cleanuppad within none []
//	  cleanupret from %pad unwind label %next
func bypassCleanup(ret *ir.Value) bool {
	b, pad := ret.Block(), ret.Arg(0)
	if pad.Block() != b || pad.NumArgs() > 1 || len(b.Preds()) == 0 {
		return false
	}
	for v := pad.Next(); v != ret; v = v.Next() {
		if v.Intrinsic() != ir.LifetimeEnd {
			return false
		}
	}
	if len(ret.Blocks()) == 0 {
		for len(b.Preds()) > 0 {
			unwindToCaller(b.Preds()[0].Term())
		}
		return true
	}
	next := ret.Succ(0)
	if next == b || !ir.All(b.Phis(), func(phi *ir.Value) bool { return onlyFeedsPhisOf(next, phi) }) {
		return false
	}
	// A terminator unwinds to one place, so none of these has an edge to next already.
	for _, pred := range slices.Clone(b.Preds()) {
		for phi := range next.Phis() {
			entry := phi.ArgFrom(b)
			if entry.Op == ir.OpPhi && entry.Block() == b {
				entry = entry.ArgFrom(pred)
			}
			phi.AddIncoming(entry, pred)
		}
		b.RemoveFromPhis(pred)
		pred.Term().SetSucc(len(pred.Succs())-1, next)
	}
	return true
}

// onlyFeedsPhisOf reports whether a value is only used by the phis of a block, on the edge from its own.
func onlyFeedsPhisOf(next *ir.Block, v *ir.Value) bool {
	return ir.All(v.Users(), func(user *ir.Value) bool {
		if user.Op != ir.OpPhi || user.Block() != next {
			return false
		}
		for i, entry := range user.Args() {
			if entry == v && user.Incoming(i) != v.Block() {
				return false
			}
		}
		return true
	})
}

// unwindToCaller takes the unwind edge from an invoke, a cleanupret or a catchswitch.
func unwindToCaller(term *ir.Value) {
	if term.Op == ir.OpInvoke {
		rewrite.InvokeToCall(term)
		return
	}
	term.Succ(len(term.Blocks()) - 1).RemoveFromPhis(term.Block())
	term.RemoveLastSucc()
	if term.Op == ir.OpCatchSwitch {
		term.SetFlags(term.Flags() | ir.UnwindToCaller)
	}
}

// joinCleanups makes one funclet of two, if the second runs only after the first, and lies within the same pad.
//
//	  cleanupret from %first unwind label %next                 br label %next
//	next:                                               =>    next:
//	  %second = cleanuppad within none []
//	  call void @f() [ "funclet"(token %second) ]               call void @f() [ "funclet"(token %first) ]
func joinCleanups(ret *ir.Value) bool {
	if len(ret.Blocks()) == 0 || ret.Succ(0).SinglePred() == nil {
		return false
	}
	next := ret.Succ(0)
	first, second := ret.Arg(0), next.FirstNonPhi()
	if second.Op != ir.OpCleanupPad || second == first || second.Arg(0) != first.Arg(0) || first.NumArgs() > 1 || second.NumArgs() > 1 {
		return false
	}
	second.Replace(first)
	ir.Before(ret).Br(next)
	return true
}

// cutUnwindEdges removes the edges into a clean-up that is undefined behaviour, and reports whether there were any.
func cutUnwindEdges(b *ir.Block) bool {
	changed := len(b.Preds()) > 0
	for len(b.Preds()) > 0 {
		switch from := b.Preds()[0].Term(); from.Op {
		case ir.OpInvoke:
			rewrite.AddCallAttrs(rewrite.InvokeToCall(from), ir.NoUnwind)
		case ir.OpCleanupRet:
			rewrite.MakeUnreachable(from)
		default:
			unwindToCaller(from) // a catchswitch has no other way to say that nothing gets past it
		}
	}
	return changed
}
