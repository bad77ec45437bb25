package simplifycfg

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
)

// hoistCommon moves the instructions that every successor of b starts with into b.
// Only b leads to each, so every path runs the same instructions as before, in the same order.
func (s *simplifier) hoistCommon(b *ir.Block) bool {
	succs := b.Succs()
	if slices.ContainsFunc(succs, func(succ *ir.Block) bool { return succ.SinglePred() == nil || succ == b || succ.IsPinned() }) {
		return false
	}
	crossed := rewrite.CrossedBefore(succs, (*ir.Block).First)
	for changed := false; ; changed = true {
		v := succs[0].First()
		differs := func(succ *ir.Block) bool { return !v.Identical(succ.First()) || !legal.CanMerge(v, succ.First()) }
		if slices.ContainsFunc(succs, differs) {
			return changed
		}
		upcoming := rewrite.CrossedBefore(succs, func(succ *ir.Block) *ir.Value { return succ.First().Next() })
		rewrite.Hoist(v, b.Term(), rewrite.Common)
		crossed.Hoisted(v)
		crossed = upcoming
		for _, succ := range succs[1:] {
			rewrite.Merge(v, succ.First())
			succ.First().Replace(v)
		}
	}
}

// sinkCommon moves the instructions that every predecessor of b ends with into b, for at most one new phi each.
// Each predecessor leads only to b, so every path runs the same instructions as before. A row holds one of each.
func (s *simplifier) sinkCommon(b *ir.Block) bool {
	preds := b.Preds()
	cannotGive := func(pred *ir.Block) bool { return pred.SingleSucc() == nil || pred.Len() < 2 || pred == b }
	if len(preds) < 2 || len(preds) > maxFanIn || s.headers.Has(b.ID()) || slices.ContainsFunc(preds, cannotGive) {
		return false
	}
	row := make([]*ir.Value, len(preds))
	for i, pred := range preds {
		row[i] = pred.Term().Prev()
		if !legal.CanMerge(row[0], row[i]) {
			return false
		}
	}
	result, ok := commonUser(row, b)
	varying := varyingOperands(row, b)
	repeated := len(varying) == 2 && repeatsAddress(row, b)
	if repeated {
		varying = varying[:1]
	}
	// A second phi is only worth it if the row above will take it away again.
	if !ok || varying == nil || len(varying) > 1 && (result == nil || !feedsFromRowAbove(row, varying)) {
		return false
	}
	kept, crossed := row[0], rewrite.CrossedBefore(preds, (*ir.Block).Term)
	kept.SalvageRecords() // while it has the operands of its own path
	for _, i := range varying {
		phi := b.NewPhi(kept.Arg(i).Type).NameAfter(kept.Arg(i), ".sink")
		for _, v := range row {
			phi.AddIncoming(v.Arg(i), v.Block())
		}
		kept.SetArg(i, phi)
	}
	rewrite.Sink(kept, b.InsertionPoint())
	if repeated {
		address := s.f.Clone(kept.Address(), nil, nil)
		rewrite.Sink(address, kept)
		for _, v := range row[1:] {
			rewrite.Merge(address, v.Address())
		}
		kept.SetArg(1, address)
	}
	if result != nil {
		result.Replace(kept)
	}
	for _, v := range row[1:] {
		rewrite.Merge(kept, v)
		v.Erase()
	}
	crossed.Sunk(kept)
	for _, pred := range preds {
		s.push(pred)
	}
	return true
}

// commonUser returns the phi of b that takes exactly the instructions of a row, which have no other use; or nil if they have none.
func commonUser(row []*ir.Value, b *ir.Block) (*ir.Value, bool) {
	phi := row[0].OnlyUser()
	for _, v := range row {
		onlyFeedsPhi := phi != nil && v.HasOneUse() && phi.Op == ir.OpPhi && phi.Block() == b && phi.ArgFrom(v.Block()) == v
		if !onlyFeedsPhi && (phi != nil || v.IsUsed()) {
			return nil, false
		}
	}
	return phi, true
}

// varyingOperands lists the operands that differ within a row. It is nil if one of those cannot come from a phi.
func varyingOperands(row []*ir.Value, b *ir.Block) []int {
	varying, model := []int{}, row[0]
	for i, arg := range model.Args() {
		if arg.Block() == b {
			return nil // in b it would be the value of the next trip
		}
		if !slices.ContainsFunc(row, func(v *ir.Value) bool { return v.Arg(i) != arg }) {
			continue
		}
		if slices.ContainsFunc(row, func(v *ir.Value) bool { return !canComeFromPhi(v, i) }) {
			return nil
		}
		varying = append(varying, i)
	}
	return varying
}

// canComeFromPhi reports whether an instruction's operand i may be replaced by a phi, at no loss.
func canComeFromPhi(v *ir.Value, i int) bool {
	arg := v.Arg(i)
	base, _ := arg.StripOffsets()
	isValue := !arg.Type.IsToken() && (arg.IsConst() || arg.IsLocal())
	// An unknown intrinsic may need to see where its operand comes from, as SROA does an alloca. A callee should stay known.
	mustBeSeen := v.Intrinsic() == ir.OtherIntrinsic || v.Op == ir.OpCall && i >= v.NumCallArgs() ||
		base.Op == ir.OpAlloca || base.ValueAttr(ir.SwiftErrorAttr) != nil
	// A constant is cheaper than a variable in these places, or must stay one.
	wantsConstant := v.Op == ir.OpGEP && i > 0 || v.Op == ir.OpShuffleVector || v.Op.IsDivision() || v.Intrinsic() != ir.NoIntrinsic
	return isValue && !mustBeSeen && (!wantsConstant || !arg.IsConst())
}

// feedsFromRowAbove reports whether, of two varying operands, one is the instruction just above and can follow.
func feedsFromRowAbove(row []*ir.Value, varying []int) bool {
	return len(varying) == 2 && slices.ContainsFunc(varying, func(i int) bool {
		return !slices.ContainsFunc(row, func(v *ir.Value) bool {
			return v.Arg(i) != v.Prev() || !v.Prev().HasOneUse() || !row[0].Arg(i).IsInstr() || !v.Prev().Identical(row[0].Arg(i))
		})
	})
}

// repeatsAddress reports whether a row of stores compute their addresses alike, from values that are there on entry to b.
func repeatsAddress(row []*ir.Value, b *ir.Block) bool {
	if row[0].Op != ir.OpStore {
		return false
	}
	model := row[0].Address()
	if model.AnyArg(func(arg *ir.Value) bool { return arg.Block() == b }) {
		return false
	}
	return !slices.ContainsFunc(row, func(v *ir.Value) bool { return v.Address().Op != ir.OpGEP || !v.Address().Identical(model) })
}
