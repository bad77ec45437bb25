package simplifycfg

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
)

// cutAtUndefined ends a block at undefined behaviour, or after a call that does not return.
func cutAtUndefined(b *ir.Block) {
	for v := range b.Instrs() {
		switch {
		case v.Op == ir.OpStore && isUndefinedWith(v, 1, v.Arg(1)),
			v.Op == ir.OpCall && !v.Has(ir.MustTail) && isUndefinedWith(v, v.NumArgs()-1, v.Called()),
			v.Intrinsic() == ir.Assume && (v.Arg(0).IsZero() || v.Arg(0).IsUndefOrPoison()):
			rewrite.MakeUnreachable(v)
			return
		case v.Op == ir.OpCall && v.Next().Op != ir.OpUnreachable && !v.Has(ir.MustTail) && v.HasFnAttr(ir.NoReturn):
			rewrite.MakeUnreachable(v.Next())
			return
		}
	}
}

// isUndefinedWith reports whether an instruction is undefined behaviour if its operand i is c.
func isUndefinedWith(v *ir.Value, i int, c *ir.Value) bool {
	// A volatile access to null may be a crash that the program wants.
	if c.Op != ir.OpNull && !c.IsUndefOrPoison() || v.Has(ir.Volatile) || !facts.PoisonIsUndefined(v, i) {
		return false
	}
	dereferences := v.Address() != nil || v.Op.IsCall() && i == v.NumArgs()-1
	return c.Op != ir.OpNull || dereferences && !v.Func().NullIsValid(c.Type.AddrSpace)
}

// cutUndefinedEntries removes an edge on which a phi takes a constant that its block goes on to misuse.
func cutUndefinedEntries(b *ir.Block) bool {
	for phi := range b.Phis() {
		for i, entry := range phi.Args() {
			if i == maxFanIn {
				break
			}
			if entry.Op != ir.OpNull && !entry.IsUndefOrPoison() || !misuses(phi, entry) {
				continue
			}
			switch term := phi.Incoming(i).Term(); term.Op {
			case ir.OpBr:
				rewrite.MakeUnreachable(term)
				return true
			case ir.OpCondBr:
				avoid(term, b)
				return true
			}
		}
	}
	return false
}

// misuses reports whether a phi's block is guaranteed to reach undefined behaviour if the phi is a given constant.
func misuses(phi, entry *ir.Value) bool {
	const maxScan = 8
	for v, n := phi.Block().FirstNonPhi(), 0; v != nil && n < maxScan; v, n = v.Next(), n+1 {
		for i, arg := range v.Args() {
			// A return is left alone: a function that falls off its end is only wrong if its caller looks.
			if arg == phi && v.Op != ir.OpRet && isUndefinedWith(v, i, entry) {
				return true
			}
		}
		if !v.FallsThrough() {
			break
		}
	}
	return false
}

// avoid makes a conditional branch go the other way than to b, and assumes the condition that this takes.
func avoid(branch *ir.Value, b *ir.Block) {
	at, cond, other := fold.Before(branch), branch.Arg(0), branch.Succ(0)
	if other == b {
		cond, other = at.Not(cond), branch.Succ(1)
	}
	if other == b {
		rewrite.MakeUnreachable(branch)
		return
	}
	at.Intrinsic(ir.Assume, cond)
	rewrite.KeepEdge(branch.Block(), other)
}

// cutBeforeUnreachable deletes what is guaranteed to run into an unreachable, and then the edges to it.
func cutBeforeUnreachable(b *ir.Block) bool {
	changed, term := false, b.Term()
	for v := term.Prev(); v != nil && v.FallsThrough() && !v.Op.IsPad() && !v.Type.IsToken(); v = term.Prev() {
		if v.IsUsed() {
			v.ReplaceUses(v.Type.Poison())
		}
		v.Erase()
		changed = true
	}
	// A pad that catches must stay: the unwinder's search for a handler sees it before it runs.
	first := b.FirstNonPhi()
	if first.Op == ir.OpCleanupPad && first.Next() == term && !b.Func.CatchesFaults() {
		return cutUnwindEdges(b) || changed
	}
	if isEmpty := first == term || first.Op == ir.OpLandingPad && first.Next() == term && onlyCleansUp(first); !isEmpty {
		return changed
	}
	for _, pred := range slices.Clone(b.Preds()) {
		switch from := pred.Term(); {
		case !rewrite.HasEdge(pred, b):
			continue
		case from.Op == ir.OpBr:
			rewrite.MakeUnreachable(from)
		case from.Op == ir.OpCondBr:
			avoid(from, b)
		case from.Op == ir.OpInvoke && from.Succ(1) == b:
			rewrite.InvokeToCall(from)
		case from.Op == ir.OpSwitch && from.Succ(0) != b:
			rewrite.RemoveCases(from, func(i int) bool { return from.Succ(i) == b })
		default:
			continue
		}
		changed = true
	}
	return changed
}

func onlyCleansUp(pad *ir.Value) bool { return pad.NumArgs() == 0 }

// simplifyInvoke removes the edge that an invoke of a nounwind or noreturn function cannot take.
func (s *simplifier) simplifyInvoke(v *ir.Value) bool {
	normal := v.Succ(0)
	switch {
	case v.HasFnAttr(ir.NoUnwind) && !s.f.CatchesFaults():
		rewrite.DeleteIfDead(rewrite.InvokeToCall(v))
		return true
	case v.HasFnAttr(ir.NoReturn) && normal.First().Op != ir.OpUnreachable:
		never := v.Block().NewAfter(".noreturn")
		ir.AtEnd(never).Unreachable()
		normal.RemoveFromPhis(v.Block())
		v.SetSucc(0, never)
		if v.IsUsed() {
			v.ReplaceUses(v.Type.Placeholder())
		}
		return true
	}
	return false
}

// emptyCleanups turns into calls the invokes whose landing pad only passes the exception on.
func emptyCleanups(resume *ir.Value) bool {
	b, exception := resume.Block(), resume.Arg(0)
	if exception.Block() != b || !onlyMarkersBetween(b.InsertionPoint(), resume) {
		return false
	}
	pads := []*ir.Value{exception}
	if exception.Op == ir.OpPhi {
		pads = exception.AppendArgs(nil)
	}
	changed := false
	for _, pad := range pads {
		from := pad.Block()
		if pad.Op != ir.OpLandingPad || !onlyCleansUp(pad) || !onlyMarkersBetween(pad.Next(), from.Term()) ||
			from != b && (from.SingleSucc() != b || exception.ArgFrom(from) != pad) {
			continue
		}
		for len(from.Preds()) > 0 {
			rewrite.InvokeToCall(from.Preds()[0].Term())
			changed = true
		}
	}
	return changed
}

func onlyMarkersBetween(first, end *ir.Value) bool {
	for first != end && first.Intrinsic().IsLifetime() {
		first = first.Next()
	}
	return first == end
}
