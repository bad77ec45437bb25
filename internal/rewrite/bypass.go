package rewrite

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

// maxBypassedFan bounds the edges of a switch whose empty cases are bypassed, if they lead to phis: each takes a search of both.
// It also bounds the edges into a block that are searched for a loop's pragmas.
const maxBypassedFan = 1024

// Bypass sends the predecessors of a block that holds only phis and a jump straight
// to its successor, and deletes the block. It reports whether it could.
func Bypass(b *ir.Block) bool {
	jump, to := b.Term(), b.SingleSucc()
	if to == nil || b.FirstNonPhi() != jump || to == b || b == b.Func.Entry() || b.IsPinned() || !canBypass(b, to) {
		return false
	}
	DissolveRecords(b)
	preds := slices.Clone(b.Preds())
	for phi := range to.Phis() {
		i := phi.IndexFrom(b)
		value := phi.Arg(i)
		phi.RemoveIncoming(i)
		if value.Op == ir.OpPhi && value.Block() == b {
			for j, entry := range value.Args() {
				phi.AddIncoming(entry, value.Incoming(j))
			}
			continue
		}
		for _, pred := range preds {
			phi.AddIncoming(value, pred)
		}
	}
	for _, pred := range preds {
		takeOverBackEdge(pred, b)
	}
	for _, pred := range preds {
		pred.Term().ReplaceBlock(b, to)
	}
	b.Erase()
	return true
}

// canBypass reports whether the phis of to can take over from those of b, and the loops keep their nodes.
func canBypass(b, to *ir.Block) bool {
	// The phis of b go with it, so only the phis that absorb their entries may use them.
	for phi := range b.Phis() {
		for use := range phi.Uses() {
			if use.User().Op != ir.OpPhi || use.User().Block() != to || use.Block() != b {
				return false
			}
		}
	}
	// Two loops that came to share a header would be one, with the pragmas of neither.
	mayJoinLoops := len(b.Preds()) > 1 && len(to.Preds()) > 1 && b.Term().Meta(ir.MetaLoop) == nil
	if mayJoinLoops && (len(to.Preds()) > maxBypassedFan || hasPragma(b) || hasPragma(to)) {
		return false
	}
	isHinted := b.Term().Meta(ir.MetaLoop) != nil
	for _, pred := range b.Preds() {
		if !CanRedirect(pred) || isHinted && !canTakeOverBackEdge(pred, b) {
			return false
		}
		if to.HasPhis() && min(len(pred.Succs()), len(to.Preds())) > maxBypassedFan {
			return false
		}
		if !to.HasPhis() || !HasEdge(pred, to) {
			continue
		}
		// A phi has one value for each predecessor, however many edges come from that.
		if !ir.All(to.Phis(), func(phi *ir.Value) bool { return phi.ArgFrom(pred) == TranslatePhi(phi.ArgFrom(b), b, pred) }) {
			return false
		}
	}
	return true
}

// HasEdge reports whether one block branches to another.
func HasEdge(from, to *ir.Block) bool {
	if len(from.Succs()) <= len(to.Preds()) {
		return slices.Contains(from.Succs(), to)
	}
	return slices.Contains(to.Preds(), from)
}

// TranslatePhi returns what a value at the end of b is when b is entered from pred, as far as phis decide that.
func TranslatePhi(v *ir.Value, b, pred *ir.Block) *ir.Value {
	if v.Op == ir.OpPhi && v.Block() == b {
		return v.ArgFrom(pred)
	}
	return v
}

// DropDefault sends a switch whose cases cover every value to an unreachable by default, and reports whether it did not go to one yet.
func DropDefault(term *ir.Value) bool {
	if term.Succ(0).FirstNonPhi().Op == ir.OpUnreachable {
		return false
	}
	never := term.Block().NewAfter(".default")
	ir.AtEnd(never).Unreachable()
	leaveEdge(term, 0)
	term.SetSucc(0, never)
	return true
}
