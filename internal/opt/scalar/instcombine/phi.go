package instcombine

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/narrow"
	"github.com/gyre/gyre/internal/rewrite/rules"
)

// deadCycle deletes a phi that feeds only itself, as an unused counter does.
func (c *combiner) deadCycle(v *ir.Value) *ir.Value {
	if !v.HasOneUse() || v.OnlyUser().NumUses() > 1 {
		return nil
	} else if deleted := rewrite.DeleteDeadCycle(v); deleted {
		return v
	}
	return nil
}

func (c *combiner) soleValue(v *ir.Value) *ir.Value { return rewrite.SoleValueOfWeb(v, c.dom) }

func (c *combiner) intoPhi(v, phi *ir.Value) *ir.Value {
	// A phi for each member is better than one of aggregates, even while that has other users, and wherever they are.
	isMember := v.Op == ir.OpExtractValue
	if !isMember && !phi.HasOneUse() || phi.NumArgs() > maxPhiEntries {
		return nil
	}
	results, odd := make([]*ir.Value, 0, 8), -1
	for i, entry := range phi.Args() {
		results = append(results, foldedWith(v, phi, entry))
		if results[i] != nil || undoes(v, entry) {
			continue
		}
		// The operation moves only to a path that leads straight to it, and never round a loop, where it could go on moving.
		from := phi.Incoming(i)
		leadsHere := from.SingleSucc() != nil && (isMember || v.Block() == phi.Block())
		if odd >= 0 || !leadsHere || !c.dom.Reachable(from) || c.dom.Dominates(phi.Block(), from) {
			return nil
		}
		odd = i
	}
	if odd >= 0 {
		// narrowPhi takes a condition's extension the other way.
		worseType := v.Op.IsCast() && !rules.IsGoodType(v.Type, phi.Type) || v.Op == ir.OpZExt && phi.Type.IsBool()
		if phi.NumArgs() == 1 || worseType || c.closesCycle(phi.Block()) {
			return nil
		}
		results[odd] = rebuild(ir.AtEnd(phi.Incoming(odd)), v, phi, phi.Arg(odd))
	}
	merged := phi.Block().NewPhi(v.Type)
	merged.Loc = phi.Loc
	for i, result := range results {
		if result == nil {
			result = rebuild(ir.After(phi.Arg(i)), v, phi, phi.Arg(i))
		}
		merged.AddIncoming(result, phi.Incoming(i))
	}
	return merged
}

// closesCycle reports whether an edge into b goes backwards in reverse post-order, as one of any cycle does.
func (c *combiner) closesCycle(b *ir.Block) bool {
	if c.order == nil {
		c.order = make(ir.Table[int32], c.f.NumBlocks())
		for i, block := range c.f.Flow.RPO() {
			c.order[block.ID()] = int32(i)
		}
	}
	return slices.ContainsFunc(b.Preds(), func(pred *ir.Block) bool { return c.order[pred.ID()] >= c.order[b.ID()] })
}

// outOfPhi does once, after a phi, the operation that each of its entries does for it alone.
//
//	phi (add %a, %k), (add %b, %k)   =>   add (phi %a, %b), %k
//
// One operand may differ, or there would be more phis than before. The others must be available after the join.
func (c *combiner) outOfPhi(v *ir.Value) *ir.Value {
	model, at := v.Arg(0), v.Block().InsertionPoint()
	movable := model.Op.IsBinary() || model.Op.IsCast() || model.Op.IsCompare() || model.Op == ir.OpFNeg ||
		model.Op == ir.OpGEP || model.Op == ir.OpExtractValue
	if !movable || at == nil || v.NumArgs() < 2 {
		return nil
	}
	varying := -1
	for _, entry := range v.Args() {
		mayStay := entry.Op == ir.OpExtractValue // it costs nothing
		if !entry.IsInstr() || !entry.HasOneUse() && !mayStay || !legal.CanMerge(model, entry) {
			return nil
		}
		for i, arg := range entry.Args() {
			if arg != model.Arg(i) {
				if varying >= 0 && varying != i || !mayVary(model, arg) || !mayVary(model, model.Arg(i)) {
					return nil
				}
				varying = i
			}
		}
	}
	for i, arg := range model.Args() {
		if i != varying && arg.IsInstr() && !c.dom.StrictlyDominates(arg.Block(), v.Block()) {
			return nil
		}
	}
	// A counter is easier to analyse with its step inside the loop.
	if !model.Op.IsCast() && c.closesCycle(v.Block()) {
		return nil
	}
	return c.mergeEntries(v, varying, at)
}

// narrowPhi merges values before they are extended, if the phi's other entries are constants that fit.
// A C++ bool that lived in memory comes back this way, as a condition on which jumps can be threaded.
//
//	phi i8 (zext i1 %c), 0   =>   zext (phi i1 %c, false)
func (c *combiner) narrowPhi(v *ir.Value) *ir.Value {
	if !v.Type.IsInt() || v.NumArgs() > maxPhiEntries || v.Block().InsertionPoint() == nil {
		return nil
	}
	extensions := 0
	for _, entry := range v.Args() {
		if entry.Op == ir.OpZExt && entry.Arg(0).Type.IsBool() && entry.HasOneUse() {
			extensions++
		} else if !entry.IsZero() && !entry.IsOne() {
			return nil
		}
	}
	wantsNumber := func(user *ir.Value) bool { return !user.Type.IsBool() || user.Op != ir.OpTrunc && user.Op != ir.OpICmp }
	if extensions == 0 || ir.Any(v.Users(), wantsNumber) {
		return nil
	}
	narrowed := narrow.Rebuild(v, v.Type.WithBits(1), nil)
	narrowed.Loc = v.Loc
	return ir.After(v).Cast(ir.OpZExt, narrowed, v.Type)
}

// mayVary reports whether an operand of an instruction is as good when it comes from a phi.
func mayVary(v, arg *ir.Value) bool {
	switch {
	case arg.IsConst() || arg.Op == ir.OpAlloca:
		return false
	case v.Op.IsCast() && v.Type.IsInt() && arg.Type.IsInt():
		return rules.IsGoodType(arg.Type, v.Type) && v.Op != ir.OpTrunc
	}
	return v.Op != ir.OpExtractValue || isException(arg)
}

// isException reports whether v is what a landing pad caught, or a merge of such. It is best passed on whole, since a resume wants it so.
func isException(v *ir.Value) bool {
	const maxJoins = 8
	for range maxJoins {
		if v.Op == ir.OpPhi && v.NumArgs() > 1 {
			v = v.Arg(0)
		}
	}
	return v.Op == ir.OpLandingPad
}

func (c *combiner) mergeEntries(v *ir.Value, varying int, at *ir.Value) *ir.Value {
	merged := c.f.Clone(v.Arg(0), nil, nil)
	if varying >= 0 {
		phi := v.Block().NewPhi(merged.Arg(varying).Type).NameAfter(v, ".in")
		for i, entry := range v.Args() {
			phi.AddIncoming(entry.Arg(varying), v.Incoming(i))
		}
		merged.SetArg(varying, phi)
	}
	for _, entry := range v.Args() {
		rewrite.Merge(merged, entry)
	}
	rewrite.Sink(merged, at)
	return merged
}

// phiOfCondition recognises a phi of true and false that repeats the branch which chose between them.
func (c *combiner) phiOfCondition(v *ir.Value) *ir.Value {
	if !v.Type.IsBool() || v.NumArgs() > bigPhi || v.Block().InsertionPoint() == nil {
		return nil
	}
	var way guards.Guard // each entry's is of the same condition
	var agree, disagree bool
	for i, entry := range v.Args() {
		way = guards.AtJoin(v.Incoming(i), v.Block(), c.dom)
		if entry.Op != ir.OpInt || way.Cond == nil {
			return nil
		}
		agree, disagree = agree || entry.IsOne() == way.Holds, disagree || entry.IsOne() != way.Holds
	}
	switch {
	case !disagree:
		return way.Cond
	case !agree:
		return ir.After(v).Not(way.Cond)
	}
	return nil
}

// selectToPhi replaces a select whose condition is decided by the edge on which its block is entered, as after a search loop.
func (c *combiner) selectToPhi(v *ir.Value) *ir.Value {
	b, cond := v.Block(), v.Arg(0)
	isPhi := func(x *ir.Value) bool { return x.Op == ir.OpPhi && x.Block() == b }
	isOnEdges := func(x *ir.Value) bool { return x.Block() != b || isPhi(x) }
	mayBeDecided := isPhi(cond) || !cond.HasOneUse() // by a constant entry, or by a branch on it
	if len(b.Preds()) < 2 || len(b.Preds()) > bigPhi || !mayBeDecided || !isOnEdges(cond) || !isOnEdges(v.Arg(1)) || !isOnEdges(v.Arg(2)) {
		return nil
	}
	arms := make([]*ir.Value, 0, 8)
	for _, from := range b.Preds() {
		entry := rewrite.TranslatePhi(cond, b, from)
		taken, known := entry.IsOne(), entry.Op == ir.OpInt
		if !known {
			way := guards.AtJoin(from, b, c.dom)
			if way.Cond != cond {
				return nil
			}
			taken = way.Holds
		}
		arm := v.Arg(2)
		if taken {
			arm = v.Arg(1)
		}
		arms = append(arms, rewrite.TranslatePhi(arm, b, from))
	}
	phi := b.NewPhi(v.Type)
	phi.Loc = v.Loc
	for i, from := range b.Preds() {
		phi.AddIncoming(arms[i], from)
	}
	return phi
}
